// "Why not this move?": why a root move is not the search's answer.

import { bestChild, meanOf } from "../../replay/final-move.js";
import { DRAW, ROOT, UNDECIDED } from "../../replay/types.js";
import { counted, decimalsFor, fixed, say, tinted, whole } from "../format.js";
import { capital, moveName, named, scoreDecimals, scores, shownMean } from "../phrases.js";
import { candidates, heedsC, showsScores } from "./scores.js";
import { hasReplies } from "./turning-points.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */

const FEW_VISITS = 10;

/** Few visits, and fewer than the answer; or too few to try each reply where the answer has had far more. @param {Scene} scene @param {number} node @param {number} best */
function isHardlyTried(scene, node, best) {
  const isOpen = hasReplies(scene.model, node) && scene.untried(node).length > 0;
  return (
    scene.visits(node) < Math.min(FEW_VISITS, scene.visits(best)) ||
    (isOpen && 2 * scene.visits(node) < scene.visits(best))
  );
}

/** @param {Scene} scene @param {number} node */
function bestReply(scene, node) {
  return hasReplies(scene.model, node) ? bestChild(scene, node) : undefined;
}

/** What selection would ask of a move before it tried it again. @param {Scene} scene @param {number} node */
function bonusNeeded(scene, node) {
  if (!heedsC(scene.trace) || scene.trace.formula || !showsScores(scene, ROOT)) return "";
  const force = scene.model.period(scene.iteration + 1)?.force ?? -1;
  if (force >= 0) return scene.trace.move[node] === force ? "" : " Another move is forced, so no bonus would help it.";
  const all = candidates(scene, ROOT);
  const own = all.find((each) => each.node === node);
  const highest = Math.max(...all.map(({ score }) => score));
  if (!own || scene.untried(ROOT).length || highest === Infinity) return " Moves that were never tried come first.";
  if (own.score === highest) return " Its bonus has now grown enough for the next try.";
  const needed = highest - own.exploit;
  const decimals = decimalsFor([needed, own.explore], scoreDecimals(scene, [own]));
  const [needs, has] = [needed, own.explore].map((bonus) => tinted(fixed(bonus, decimals), "explore-ink"));
  return say` To be tried${scene.visits(node) ? " again" : ""} it needs a bonus of ${needs}, and it has ${has}.`;
}

/** @param {Scene} scene @param {number} node */
function proven(scene, node) {
  const [proof, reply] = [scene.proof(node), bestReply(scene, node)];
  const result = proof === DRAW ? "draw" : proof === scene.trace.player ? "win" : "lose";
  const isAnswered = reply !== undefined && result !== "win" && scene.proof(reply) === proof;
  return say`It is proven to ${result}${isAnswered ? say`: ${scene.mover(reply)} replies ${moveName(scene, reply)}` : ""}.`;
}

/** A move's mean beside that of the answer. @param {Scene} scene @param {number} node @param {number} best */
function standing(scene, node, best) {
  const own = say`${scores(scene, node)} after it, in ${counted(scene.visits(node), "visit")}`;
  if (node === best || !scene.visits(best)) return say`${own}.`;
  if (scene.proof(best) !== UNDECIDED)
    return say`${own}, but ${named(scene, best)} is proven to ${scene.proof(best) === DRAW ? "draw" : "win"}.`;
  const other = say`${shownMean(scene, meanOf(scene, best))} after ${named(scene, best)}`;
  if (meanOf(scene, node) < meanOf(scene, best)) return say`${own}, against ${other}.`;
  if (scene.visits(node) >= scene.visits(best)) return say`${own}, level with ${other}, so a tie was broken.`;
  return say`${own}, but the search goes by visits, and ${named(scene, best)} has ${whole(scene.visits(best))}.`;
}

/** @param {Scene} scene @param {number} node A move of the root. @returns {Phrase} */
export function whyNot(scene, node) {
  const best = bestChild(scene, ROOT) ?? node;
  if (scene.proof(node) !== UNDECIDED) return proven(scene, node);
  if (!scene.visits(node)) {
    const hasScore = scene.inTree(node) && !scene.untried(ROOT).length && scene.trace.prior.length > 0;
    return say`It has not been tried, so the search knows nothing of it.${hasScore ? bonusNeeded(scene, node) : ""}`;
  }
  const [reply, means] = [bestReply(scene, node), standing(scene, node, best)];
  const again = node === best || scene.proof(ROOT) !== UNDECIDED ? "" : bonusNeeded(scene, node);
  if (node !== best && isHardlyTried(scene, node, best)) return say`It was hardly tried: ${means}${again}`;
  if (reply === undefined) return say`${capital(means)}${again}`;
  if (scene.untried(node).length || scene.visits(reply) < 2)
    return say`${means} That is too few to tell ${scene.mover(reply)}'s best reply.${again}`;
  return say`${means} ${scene.mover(reply)}'s best reply is ${moveName(scene, reply)}, which got ${whole(scene.visits(reply))} of those visits.`;
}
