// Phrases that many sentences share.

import { DRAW, ROOT, UNDECIDED } from "../replay/types.js";
import { fixed, percent, say, short, tinted } from "./format.js";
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

/** A node's Q/N as one number: a percentage where rewards run from 0 to 1. @param {Scene} scene @param {number} node */
export function meanValue(scene, node) {
  if (!scene.visits(node)) return "";
  return (scene.trace.signed ? fixed : percent)(scene.reward(node) / scene.visits(node));
}

/** What the search is asked. @param {Scene} scene */
export function question({ trace }) {
  return trace.winner === UNDECIDED ? `Where should ${trace.players[trace.player]} play?` : "The game is over";
}
