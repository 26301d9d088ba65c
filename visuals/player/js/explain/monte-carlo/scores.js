// The selection rules. A test holds them equal to mcts/selection.py.

import { ROOT, UNDECIDED } from "../../replay/types.js";
import { constant, fixed, say, short, tinted } from "../format.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */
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

/** @param {string} exploit @param {string} explore @returns {Phrase} */
function sum(exploit, explore) {
  return say`${tinted(exploit, "exploit")} + ${tinted(explore, "explore-ink")}`;
}

/** @param {Scene} scene */
export function scoreName({ trace }) {
  return trace.method === "flat" ? "Mean" : trace.method.toUpperCase();
}

/** The selection rule in symbols. @param {Scene} scene @returns {Phrase} */
export function formula(scene) {
  const bonus = `c·√(ln N(${scene.settings.rootLogarithm ? "root" : "parent"}) / N)`;
  if (scene.trace.method === "flat") return say`${tinted("Q/N", "exploit")}`;
  if (scene.trace.method === "puct") return sum("Q/N", "c·P·√N(parent) / (1 + N)");
  return sum(scene.trace.method === "rave" ? "(1−β)·Q/N + β·AMAF" : "Q/N", bonus);
}

/** The rule with one node's numbers, then its value. @param {Scene} scene @param {number} node @param {number} decimals @returns {Phrase[]} */
export function working(scene, node, decimals) {
  const { method, prior } = scene.trace;
  const parent = scene.model.parent[node];
  const { exploit, explore, score } = terms(scene, node);
  const [visits, above, c] = [scene.visits(node), parentVisits(scene, parent), constant(scene.settings.c)];
  const mean = `${short(scene.reward(node))}/${visits}`;
  const value = say`≈ ${sum(fixed(exploit, decimals), fixed(explore, decimals))} ≈ ${tinted(fixed(score, decimals), "ink")}`;
  if (method === "flat") return [say`= ${tinted(mean, "exploit")} ${visits ? `≈ ${fixed(exploit, decimals)}` : ""}`];
  if (method === "puct") {
    const bonus = `${c}·${fixed(prior[node], 3)}·√${above} / ${1 + visits}`;
    return [say`= ${sum(visits ? mean : `${short(exploit)} (unvisited)`, bonus)}`, value];
  }
  if (!visits) return [say`= ${tinted("∞", "explore-ink")}, because N = 0`];
  const bonus = `${c}·√(ln ${above} / ${visits})`;
  if (method !== "rave") return [say`= ${sum(mean, bonus)}`, value];
  const [amaf, beta] = [scene.amaf(node), raveBeta(scene, parent)];
  const blend = amaf.visits ? `${fixed(1 - beta)}·${mean} + ${fixed(beta)}·${short(amaf.reward)}/${amaf.visits}` : mean;
  const betaLine = say`β = √(k / (3·${scene.visits(parent)} + k)) ≈ ${fixed(beta)}, with k = ${short(scene.settings.raveK)}`;
  return [say`= ${tinted(blend, "exploit")}`, say`+ ${tinted(bonus, "explore-ink")}`, value, betaLine];
}
