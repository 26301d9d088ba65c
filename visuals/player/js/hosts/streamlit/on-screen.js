// Each component is a script of its own, so the player shares its link through a global.

/** @import { Params } from "../../replay/types.js" */

const shared = /** @type {{mctsLinkOnScreen?: () => Params}} */ (globalThis);

/** @param {() => Params} link */
export function shareLink(link) {
  shared.mctsLinkOnScreen = link;
}

/** The search and the moment that the player shows now, which Python hears of only later. */
export function linkOnScreen() {
  return shared.mctsLinkOnScreen?.();
}
