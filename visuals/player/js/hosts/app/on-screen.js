// What is on screen, for downloads and bookmarks. The page knows less of it, and later.

import { lookOf } from "../common/look.js";
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Params } from "../../replay/types.js" */
/** @import { Look } from "../common/look.js" */
/** @typedef {{link?: Params, look?: Look, file?: string}} Shown */

/** The latest player, and the saved search that it has opened. */
export const onScreen = { screen: /** @type {Screen | null} */ (null), file: "" };

/** Waits for what has just been typed into the player, with or without Enter. @param {(shown: Shown) => void} use */
export function withShown(use) {
  const { screen } = onScreen;
  if (!screen?.root.isConnected || !screen.player.models.length) return use({});
  /** @type {HTMLElement | null} */ (screen.root.querySelector("input:focus"))?.blur();
  screen.player.whenSettled(() => {
    const [{ player }, look] = [screen, lookOf(screen)];
    use({ link: player.params(), look, file: player.models[0].key.includes("#file") ? onScreen.file : "" });
  });
}
