// The move that a Monte Carlo search would play. Mirrors mcts/final_move.py.

import { DRAW, ROOT, UNDECIDED } from "./types.js";
/** @import { Scene } from "./scene.js" */
/** @typedef {Pick<Scene, "model" | "trace" | "visits" | "reward" | "proof">} Counts */

/** Q/N. An unvisited node's is below any other. @param {Counts} counts @param {number} node */
export function meanOf(counts, node) {
  return counts.visits(node) ? counts.reward(node) / counts.visits(node) : -Infinity;
}

/** The best of some siblings, whatever is proven. @param {Counts} counts @param {number[]} nodes @returns {number | undefined} */
export function bestOf(counts, nodes) {
  const { model, trace } = counts;
  const prior = (/** @type {number} */ node) => trace.prior[node] ?? 0;
  const rank = (/** @type {number} */ node) =>
    model.parent[node] === ROOT ? trace.tieOrder[node - trace.firstChild[ROOT]] : -node;
  /** Each criterion breaks the ties of the last. @param {number} a @param {number} b */
  const lead = (a, b) => {
    const [mean, visits] = [meanOf(counts, a) - meanOf(counts, b), counts.visits(a) - counts.visits(b)];
    return (trace.playsBestMean ? mean || visits : visits || mean) || prior(a) - prior(b) || rank(a) - rank(b);
  };
  return nodes.reduce((best, node) => (lead(node, best) > 0 ? node : best), nodes[0]);
}

/**
 * The move to play at a node, if any has been tried, or the outcome that is more likely than not.
 * @param {Counts} counts @param {number} parent
 */
export function bestChild(counts, parent) {
  const { model, trace } = counts;
  const all = model.children(parent);
  if (!all.some((node) => counts.visits(node) || counts.proof(node) !== UNDECIDED)) return undefined;
  if (model.isChance(parent))
    return parent === ROOT ? undefined : all.find((node) => counts.visits(node) && trace.probability[node] > 0.5);
  const [win, draw, open] = [trace.mover[all[0]], DRAW, UNDECIDED].map((proof) => {
    const proven = all.filter((node) => counts.proof(node) === proof);
    return bestOf(counts, proven);
  });
  // Visits to a proven draw stop, so it is compared by value.
  const beatsDraw = open !== undefined && meanOf(counts, open) > model.rewardFor(0, 0.5);
  return win ?? (beatsDraw ? open : (draw ?? open)) ?? bestOf(counts, all);
}
