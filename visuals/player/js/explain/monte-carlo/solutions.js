// Which child selection takes, and at which c it would take another: worked out exactly,
// and as someone would who has only the rounded numbers on screen.

import { briefDecimals, GIVEN_DECIMALS, read } from "../format.js";
import { meanValue, rewardText } from "../phrases.js";
import { candidates } from "./scores.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Score } from "../rules/rules.js" */
/** @typedef {{mine: Score, other: Score, c: number}} Flip The scores are those at c = 1. */
/** @typedef {{best: number[], score: number, flips: Flip[] | null}} Solution A tie or an infinite score has no flips,
 *   and nor has someone's own formula, whose terms at another c are unknown. */

const SAME = 1e-12; // scores that differ by less would be equal on paper

/** The values of c nearest to the present one, below and above, at which another child overtakes. @param {Score[]} all At c = 1. @param {number} node */
function flipsOf(all, node) {
  const mine = /** @type {Score} */ (all.find((each) => each.node === node));
  const crossings = all
    .map((other) => ({ other, mine, c: (mine.exploit - other.exploit) / (other.explore - mine.explore) }))
    .filter(({ c }) => c > 0 && Number.isFinite(c))
    .sort((a, b) => a.c - b.c);
  const below = crossings.findLast(({ other }) => other.explore < mine.explore);
  const above = crossings.find(({ other }) => other.explore > mine.explore);
  return [below, above].filter((flip) => flip !== undefined);
}

/** @param {Scene} scene @param {number} parent @param {number} c @param {number} tolerance @returns {Solution} */
function solve(scene, parent, c, tolerance) {
  const all = candidates(scene, parent, c);
  const score = Math.max(...all.map((each) => each.score));
  const best = all.filter((each) => each.score >= score - tolerance).map(({ node }) => node);
  const isClear = best.length === 1 && Number.isFinite(score) && !scene.trace.formula;
  return { best, score, flips: isClear ? flipsOf(candidates(scene, parent, 1), best[0]) : null };
}

/** The scene with its numbers as the panel, the cards or their percentages give them. @param {Scene} scene @returns {Scene[]} */
function readings(scene) {
  const inPanel = (/** @type {number} */ value) => +value.toFixed(GIVEN_DECIMALS);
  const onTag = (/** @type {number} */ value) => +value.toFixed(briefDecimals(value));
  /** @type {((node: number) => number)[]} */
  const rewards = [(node) => inPanel(scene.reward(node)), (node) => read(rewardText(scene, scene.reward(node)))];
  if (scene.hasOnePlayer) rewards.push((node) => read(meanValue(scene, node)) * scene.visits(node));
  else if (!scene.trace.signed)
    rewards.push((node) => (Math.round(100 * (scene.reward(node) / scene.visits(node))) / 100) * scene.visits(node));
  return rewards.flatMap((reward) =>
    (scene.trace.formula ? [inPanel] : [inPanel, onTag]).map((asRead) =>
      Object.assign(Object.create(scene), { reward, asRead }),
    ),
  );
}

/** @param {Scene} scene @param {number} parent */
export function exactSolution(scene, parent) {
  return solve(scene, parent, scene.settings.c, 0);
}

/** @param {Scene} scene @param {number} parent */
export function roundedSolutions(scene, parent) {
  const { c } = scene.settings;
  const constants = [...new Set([c, +c.toFixed(3)])]; // as in the question, and as beside the slider
  return readings(scene).flatMap((reading) => constants.map((each) => solve(reading, parent, each, SAME)));
}

/** The children in the order in which a short list must keep them, to hold the answers. @param {Scene} scene @param {number} parent */
export function byImportance(scene, parent) {
  const solutions = [exactSolution(scene, parent), ...roundedSolutions(scene, parent)];
  const decisive = solutions.flatMap(({ best, flips }) => [best[0], ...(flips ?? []).map(({ other }) => other.node)]);
  const ranked = candidates(scene, parent).sort((a, b) => b.score - a.score);
  return [...new Set([...decisive, ...ranked.map(({ node }) => node)])];
}
