// The player without Python: it answers its own requests from searches made in advance.

import { wireControls } from "./controls.js";
import { searchOf } from "./lesson.js";
import { Screen } from "./screen.js";
import { unpack } from "./wire.js";
/** @import { Message, Request } from "./types.js" */

/** @param {Message} message */
function cOf({ link }) {
  return link.c === undefined ? Math.SQRT2 : +link.c;
}

/** The prepared search with the nearest c. @param {Message[]} searches @param {Request} request @returns {Message} */
function answer(searches, { id, link, change }) {
  const current = searches.find((search) => searchOf(search.link) === searchOf(link, ...VIEW)) ?? searches[0];
  const c = change.c === undefined ? cOf(current) : parseFloat(change.c.replace(",", "."));
  if (!(c >= 0 && c < Infinity))
    return { ...current, reply: id, error: `c cannot be “${change.c}”: it must be a number from 0.` };
  const alike = searches.filter((search) => searchOf(search.link, "c") === searchOf(current.link, "c"));
  return { ...alike.reduce((a, b) => (Math.abs(cOf(b) - c) < Math.abs(cOf(a) - c) ? b : a)), reply: id };
}

const VIEW = ["at", "phase", "beat", "view", "step", "keep", "infinity", "hide"];

/**
 * @param {HTMLElement} root
 * @param {string} packed Base64 of gzip of a packed list of messages. The first one opens.
 */
export async function start(root, packed) {
  const zipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {Message[]} */
  const searches = unpack(new Uint8Array(await new Response(stream).arrayBuffer()));
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => (root.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", followTheme);
  followTheme();
  const send = (/** @type {Request} */ request) =>
    queueMicrotask(() => screen.player.receive(answer(searches, request)));
  const screen = new Screen(root, { send, live: false });
  wireControls(screen);
  screen.player.receive(searches[0]);
}
