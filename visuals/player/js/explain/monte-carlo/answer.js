// What a Monte Carlo search has found: its move, the line of play that it expects, and one sentence.

import { DRAW, ROOT, UNDECIDED } from "../../replay/types.js";
import { counted, percent, say } from "../format.js";
import { forMover, meanValue, named, outcome } from "../phrases.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */

export const DOUBT = 4; // drawn games that pull a mean toward ½, so that one rollout does not look like knowledge

/** How good a node looks for the first player, from 0 to 1. @param {Scene} scene @param {number} node */
export function value(scene, node) {
  const proof = scene.proof(node);
  if (proof !== UNDECIDED) return proof === DRAW ? 0.5 : 1 - proof;
  const [visits, reward] = [scene.visits(node), scene.reward(node)];
  const mean = ((scene.trace.signed ? (reward + visits) / 2 : reward) + DOUBT / 2) / (visits + DOUBT);
  return scene.trace.mover[node] ? 1 - mean : mean;
}

/**
 * The move to play at a node, if any has been tried, or the outcome that is more likely than not. Mirrors mcts/final_move.py.
 * @param {Scene} scene @param {number} parent
 */
export function bestChild(scene, parent) {
  const { trace } = scene;
  const all = scene.model.children(parent);
  if (!all.some((node) => scene.visits(node) || scene.proof(node) !== UNDECIDED)) return undefined;
  if (scene.model.isChance(parent))
    return parent === ROOT ? undefined : all.find((node) => scene.visits(node) && trace.probability[node] > 0.5);
  const mean = (/** @type {number} */ node) =>
    scene.visits(node) ? scene.reward(node) / scene.visits(node) : -Infinity;
  const visits = (/** @type {number} */ node) => scene.visits(node);
  /** @type {((node: number) => number)[]} Each breaks the ties of the last. */
  const criteria = [
    ...(trace.playsBestMean ? [mean, visits] : [visits, mean]),
    (node) => trace.prior[node] ?? 0,
    (node) => (parent === ROOT ? trace.tieOrder[node - all[0]] : -node),
  ];
  /** @param {number[]} nodes @returns {number | undefined} */
  const best = (nodes) =>
    criteria.reduce((tied, criterion) => {
      const highest = Math.max(...tied.map(criterion));
      return tied.filter((node) => criterion(node) === highest);
    }, nodes)[0];
  const [win, draw, open] = [trace.mover[all[0]], DRAW, UNDECIDED].map((proof) =>
    best(all.filter((node) => scene.proof(node) === proof)),
  );
  // Visits to a proven draw stop, so it is compared by value.
  const beatsDraw = open !== undefined && mean(open) > scene.model.rewardFor(0, 0.5);
  return win ?? (beatsDraw ? open : (draw ?? open)) ?? best(all);
}

/** A move that is proven to lose may have more visits than the best. @param {Scene} scene @param {number} best */
function shareOfVisits(scene, best) {
  const [own, all] = [scene.visits(best), scene.children(ROOT).map((node) => scene.visits(node))];
  const share = percent(own / all.reduce((sum, visits) => sum + visits));
  if (own < Math.max(...all)) return `it has ${share} of the visits`;
  return `it ${all.filter((visits) => visits === own).length > 1 ? "ties for" : "has"} the most visits (${share})`;
}

/** @param {Scene} scene @returns {Phrase} */
export function answer(scene) {
  const best = bestChild(scene, ROOT);
  const after = `After ${counted(scene.iteration, "iteration")}`;
  if (scene.model.isChance(ROOT))
    return say`Chance moves first, so there is nothing to choose. ${after} the mean${forMover(scene, ROOT)} is ${meanValue(scene, ROOT)}.`;
  if (best === undefined) return say`${after} the search has not tried a move yet.`;
  const [move, player] = [say`move ${named(scene, best)}`, scene.mover(best)];
  const proof = scene.proof(ROOT);
  if (proof !== UNDECIDED)
    return say`${after} the position is proven to be ${outcome(scene, proof)}, and the search plays ${move}.`;
  const reason =
    scene.proof(best) !== UNDECIDED
      ? `it is proven to be ${outcome(scene, scene.proof(best))}, and no other looks better for ${player}`
      : !scene.visits(best)
        ? "it is untried, but every move tried so far is proven to lose"
        : scene.trace.playsBestMean
          ? `its mean${forMover(scene, best)} is ${meanValue(scene, best)}`
          : shareOfVisits(scene, best);
  const { depth } = scene.extent();
  const reach = scene.trace.hasChance
    ? `is ${counted(depth, "level")} deep`
    : `reaches ${counted(depth, "move")} ahead`;
  return say`${after} the search favours ${move}: ${reason}, and the tree ${reach}.`;
}
