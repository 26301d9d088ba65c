// What a Monte Carlo search has found: how good a node looks, and one sentence on its move.

import { bestChild, bestOf, meanOf } from "../../replay/final-move.js";
import { leadsOf } from "../../replay/leads.js";
import { DRAW, ROOT, UNDECIDED } from "../../replay/types.js";
import { counted, say, whole } from "../format.js";
import { forMover, meanValue, moveName, named, outcome, scores, shownMean } from "../phrases.js";
import { narrateTurn, recallTurn, turningPointAt, turningPointOf } from "./turning-points.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */

export const DOUBT = 4; // drawn games that pull a mean toward ½, so that one rollout does not look like knowledge
const FEW_VISITS = 4; // up to here, a score and a change of mind are mostly luck

/** How good a node looks for the first player, from 0 to 1. @param {Scene} scene @param {number} node */
export function value(scene, node) {
  const proof = scene.proof(node);
  if (proof !== UNDECIDED) return proof === DRAW ? 0.5 : 1 - proof;
  const [visits, reward] = [scene.visits(node), scene.reward(node)];
  const mean = ((scene.trace.signed ? (reward + visits) / 2 : reward) + DOUBT / 2) / (visits + DOUBT);
  return scene.trace.mover[node] ? 1 - mean : mean;
}

/** How the move stands to the next best, where the search has not changed its mind. @param {Scene} scene @param {number} best */
function againstRunnerUp(scene, best) {
  const others = scene.model.children(ROOT).filter((node) => node !== best);
  const open = others.filter((node) => scene.visits(node) && scene.proof(node) === UNDECIDED);
  const next = bestOf(scene, open);
  if (!others.length) return say`It is the only move.`;
  if (next === undefined)
    return others.some((node) => scene.proof(node) !== UNDECIDED)
      ? say`The others that were tried are proven to ${others.some((node) => scene.proof(node) === DRAW) ? "draw at best" : "lose"}.`
      : say`No other move has been tried.`;
  const [own, visits] = [scene.visits(best), scene.visits(next)];
  const rival = say`The runner-up, ${moveName(scene, next)}, has ${shownMean(scene, meanOf(scene, next))}`;
  if (meanValue(scene, next) === meanValue(scene, best)) return say`${rival} too, so the two are close.`;
  if (meanOf(scene, next) > meanOf(scene, best))
    return say`${rival}, but from only ${counted(visits, "visit")} against ${whole(own)}.`;
  const since = leadsOf(scene.model).all.findLast(({ first }) => first <= scene.iteration)?.first ?? 1;
  return say`${rival}, and ${named(scene, best)} has led ${since > 1 ? `since iteration ${whole(since)}` : "all along"}.`;
}

/** @param {Scene} scene @returns {Phrase} */
export function answer(scene) {
  const best = bestChild(scene, ROOT);
  const after = `After ${counted(scene.iteration, "iteration")}`;
  if (scene.model.isChance(ROOT))
    return say`Chance moves first, so there is nothing to choose. ${after} the mean${forMover(scene, ROOT)} is ${meanValue(scene, ROOT)}.`;
  if (best === undefined) return say`${after} the search has not tried a move yet.`;
  const [move, point] = [named(scene, best), turningPointOf(scene)];
  const turn = point && recallTurn(scene, point);
  if (scene.proof(ROOT) !== UNDECIDED)
    return say`${after} the position is proven to be ${outcome(scene, scene.proof(ROOT))}, and the search plays ${move}.${turn ? say` ${turn}` : ""}`;
  if (point && turningPointAt(scene)) return narrateTurn(scene, point);
  const isLast = scene.iteration === scene.model.iterations && !scene.trace.partial;
  const plays = isLast ? say`The search plays ${move}` : say`${after} the search would play ${move}`;
  if (scene.proof(best) !== UNDECIDED)
    return say`${plays}: it is proven to be ${outcome(scene, scene.proof(best))}, and no other move looks better for ${scene.mover(best)}.`;
  if (!scene.visits(best)) return say`${plays}: it is untried, but every move tried so far is proven to lose.`;
  const score = say`${plays}: ${scores(scene, best)} after it`;
  if (scene.visits(best) > FEW_VISITS) return say`${score}. ${turn ?? againstRunnerUp(scene, best)}`;
  return say`${score}, from only ${counted(scene.visits(best), "visit")}. ${againstRunnerUp(scene, best)}`;
}
