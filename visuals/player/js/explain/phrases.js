// Phrases that many sentences share.

import { DRAW, ROOT, UNDECIDED } from "../replay/types.js";
import { amount, decimalsFor, fixed, percent, say, short, tinted } from "./format.js";
import { clipped } from "./text-width.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Position } from "../replay/types.js" */
/** @import { Phrase } from "./format.js" */

/** @param {Scene} scene @param {number} node @param {string} [colour] */
export function named(scene, node, colour = "accent") {
  return node === ROOT ? say`the ${tinted("root", colour)}` : say`${tinted(clipped(scene.name(node), 160), colour)}`;
}

/** A move other than the one that the sentence is about. @param {Scene} scene @param {number} node */
export function moveName(scene, node) {
  return named(scene, node, "ink");
}

/** @param {Phrase} phrase @returns {Phrase} */
export function capital([first, ...rest]) {
  return [first.text.startsWith("the ") ? { ...first, text: `T${first.text.slice(1)}` } : first, ...rest];
}

/** @param {{trace: Position}} scene @param {number} winner */
export function outcome({ trace }, winner) {
  return winner === DRAW ? "a draw" : `a win for ${trace.players[winner]}`;
}

/** Says whose value is meant, where that needs saying. @param {Scene} scene @param {number} node */
export function forMover(scene, node) {
  return scene.hasOnePlayer ? "" : ` for ${scene.mover(node)}`;
}

/** A reward, or a total of them. @param {Scene} scene @param {number} value */
export function rewardText(scene, value) {
  return (scene.hasOnePlayer ? amount : short)(value);
}

/** A value on the scale of Q/N: a percentage where rewards run from 0 to 1. @param {Scene} scene @param {number} value */
export function valueText(scene, value) {
  return (scene.hasOnePlayer ? amount : scene.trace.signed ? fixed : percent)(value);
}

/** A root move's true value, if it is known. @param {Scene} scene @param {number} node */
export function trueValue(scene, node) {
  const value = scene.model.parent[node] === ROOT ? scene.trace.truth?.values[scene.name(node)] : undefined;
  return typeof value === "number" ? valueText(scene, value) : typeof value === "string" ? value : "";
}

/** The true values of some root moves, in brackets. The largest group goes unnamed. @param {Scene} scene @param {number[]} nodes */
export function trueValues(scene, nodes) {
  const values = [...new Set(nodes.map((node) => trueValue(scene, node)))];
  if (!values.every(Boolean)) return "";
  const [largest, ...others] = values
    .map((value) => ({ value, moves: nodes.filter((node) => trueValue(scene, node) === value) }))
    .sort((a, b) => b.moves.length - a.moves.length);
  const named = others.map(({ value, moves }) => `${moves.map((node) => scene.name(node)).join(", ")} ${value}; `);
  return ` (true value: ${named.join("")}${others.length ? "the rest " : ""}${largest.value})`;
}

/** Enough to tell the best score from the next, and to show small returns. @param {Scene} scene @param {{exploit: number, score: number}[]} all */
export function scoreDecimals(scene, all) {
  const largest = scene.hasOnePlayer ? Math.max(...all.map(({ exploit }) => Math.abs(exploit))) : 0;
  const forMeans = largest ? Math.min(1 - Math.floor(Math.log10(largest)), 6) : 0;
  return decimalsFor(
    all.map(({ score }) => score),
    Math.max(forMeans, 2),
  );
}

/** A node's Q/N, as a fraction. @param {Scene} scene @param {number} node */
export function meanText(scene, node) {
  return `${rewardText(scene, scene.reward(node))}/${scene.visits(node)}`;
}

/** A node's Q/N as one number. @param {Scene} scene @param {number} node */
export function meanValue(scene, node) {
  if (!scene.visits(node)) return "";
  return valueText(scene, scene.reward(node) / scene.visits(node));
}

/** @param {Scene} scene @param {number} mean */
export function shownMean(scene, mean) {
  return tinted(valueText(scene, mean), "exploit");
}

/** "Blue scores 64%". @param {Scene} scene @param {number} node */
export function scores(scene, node) {
  const mean = shownMean(scene, scene.reward(node) / scene.visits(node));
  return scene.hasOnePlayer ? say`the mean return is ${mean}` : say`${scene.mover(node)} scores ${mean}`;
}

/** "Blue's score after 7". @param {Scene} scene @param {number} node */
export function meanAfter(scene, node) {
  return say`${scene.mover(node)}'s score after ${moveName(scene, node)}`;
}

/** What the search is asked. @param {Scene} scene */
export function question({ trace }) {
  if (trace.winner !== UNDECIDED) return isOver(trace);
  return trace.chanceMoves
    ? "Chance moves next"
    : trace.question || `Where should ${trace.players[trace.player]} play?`;
}

/** @param {Position} position */
export function isOver({ players }) {
  return `The ${players.length === 1 ? "episode" : "game"} is over`;
}

/** The sentence for a finished position. @param {Position} position */
export function ending(position) {
  return `${isOver(position)}${position.players.length === 1 ? "" : `: ${outcome({ trace: position }, position.winner)}`}.`;
}
