// Phrases that many sentences share.

import { DRAW, ROOT } from "../replay/types.js";
import { say, short, tinted } from "./format.js";
import { clipped } from "./text-width.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Phrase } from "./format.js" */

/** @param {Scene} scene @param {number} node @param {string} [colour] */
export function named(scene, node, colour = "accent") {
  return node === ROOT ? say`the ${tinted("root", colour)}` : say`${tinted(clipped(scene.name(node), 160), colour)}`;
}

/** @param {Phrase} phrase @returns {Phrase} */
export function capital([first, ...rest]) {
  return [first.text.startsWith("the ") ? { ...first, text: `T${first.text.slice(1)}` } : first, ...rest];
}

/** @param {Scene} scene @param {number} winner */
export function outcome({ trace }, winner) {
  return winner === DRAW ? "a draw" : `a win for ${trace.players[winner]}`;
}

/** A node's Q/N, as a fraction. @param {Scene} scene @param {number} node */
export function meanText(scene, node) {
  return `${short(scene.reward(node))}/${scene.visits(node)}`;
}
