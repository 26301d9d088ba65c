// The selection rules. A test holds them equal to mcts/selection.py.

import { ROOT, UNDECIDED } from "../../replay/types.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @typedef {{node: number, exploit: number, explore: number, score: number}} Terms */

/** The visits under the logarithm, or under PUCT's root. @param {Scene} scene @param {number} parent */
export function parentVisits(scene, parent) {
  const ofRoot = scene.settings.rootLogarithm && scene.trace.method !== "puct";
  return Math.max(scene.visits(ofRoot ? ROOT : parent), 1);
}

/** @param {Scene} scene @param {number} parent */
export function raveBeta(scene, parent) {
  return Math.sqrt(scene.settings.raveK / (3 * scene.visits(parent) + scene.settings.raveK));
}

/** @param {Scene} scene @param {number} node @param {number} [c] @returns {Terms} */
export function terms(scene, node, c = scene.settings.c) {
  const { method, prior } = scene.trace;
  const parent = scene.model.parent[node];
  const visits = scene.visits(node);
  let exploit = visits ? scene.reward(node) / visits : 0;
  let explore = visits ? c * Math.sqrt(Math.log(parentVisits(scene, parent)) / visits) : Infinity;
  if (method === "puct") {
    if (!visits) exploit = scene.model.rewardFor(0, 0.5);
    explore = (c * prior[node] * Math.sqrt(parentVisits(scene, parent))) / (1 + visits);
  } else if (method === "flat") {
    explore = 0;
  } else if (method === "rave" && scene.amaf(node).visits) {
    const beta = raveBeta(scene, parent);
    exploit = (1 - beta) * exploit + beta * (scene.amaf(node).reward / scene.amaf(node).visits);
  }
  return { node, exploit, explore, score: exploit + explore };
}

/** The children that selection chooses among. @param {Scene} scene @param {number} parent */
export function candidates(scene, parent) {
  const open = scene.children(parent).filter((child) => scene.proof(child) === UNDECIDED);
  return open.map((child) => terms(scene, child));
}

/** The decimals that it takes to tell the best score from the next. @param {Terms[]} all */
export function decimalsFor(all) {
  const [best, next] = [...new Set(all.map(({ score }) => score))].sort((a, b) => b - a);
  let decimals = 2;
  while (decimals < 7 && next !== undefined && best.toFixed(decimals) === next.toFixed(decimals)) decimals++;
  return decimals;
}

/**
 * A function from terms to the lengths of their two bars, from 0 to 1.
 * Bars start at the lowest reward, and an infinite bonus fills the rest.
 * @param {Scene} scene @param {Terms[]} all
 * @returns {(terms: Terms) => [number, number]}
 */
export function barScale(scene, all) {
  const low = scene.trace.signed ? -1 : 0;
  const span = Math.max(1, ...all.map(({ score }) => score).filter(Number.isFinite)) - low;
  return ({ exploit, explore }) => (explore === Infinity ? [0, 1] : [(exploit - low) / span, explore / span]);
}

/** @param {Scene} scene @param {number} node */
export function isForced(scene, node) {
  return scene.model.parent[node] === ROOT && scene.trace.move[node] === scene.settings.force;
}
