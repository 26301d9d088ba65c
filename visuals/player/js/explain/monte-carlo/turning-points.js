// Why a search changed its mind, as far as its trace shows.

import { bestChild, meanOf } from "../../replay/final-move.js";
import { leadsOf, replay } from "../../replay/leads.js";
import { DRAW, ROOT, UNDECIDED } from "../../replay/types.js";
import { say, whole } from "../format.js";
import { meanAfter, moveName, named, outcome, shownMean } from "../phrases.js";
/** @import { Counts } from "../../replay/final-move.js" */
/** @import { TurningPoint } from "../../replay/leads.js" */
/** @import { Model } from "../../replay/model.js" */
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */
/** @typedef {Map<number, {visits: number, reward: number, mean: number, proof: number}>} Snapshot Of some nodes. */
/** @typedef {{peak: Snapshot, end: Snapshot, bestReply: number | undefined}} Evidence */

const CLOSE = 0.1; // of the rewards' range
const LEAST_FALL = 0.02;
const FEWEST_VISITS = 5; // that a reply must gain, to be called the cause

/** @type {WeakMap<TurningPoint, Evidence>} */
const known = new WeakMap();

/** Whether the other player answers a move. @param {Model} model @param {number} node */
export function hasReplies(model, node) {
  const { mover, firstChild, childCount } = model.trace;
  return childCount[node] > 0 && !model.isChance(node) && mover[firstChild[node]] !== mover[node];
}

/**
 * The two moves and the old one's replies at the turning point, and at the old one's peak: its highest mean while it
 * led. Only the later half of its visits counts, as a few lucky rollouts make any move peak.
 * @param {Model} model @param {TurningPoint} point @returns {Evidence}
 */
function evidenceOf(model, point) {
  const { at, to, from } = point;
  const held = known.get(point);
  if (held) return held;
  /** @param {Counts} counts @returns {Snapshot} */
  const snapshot = (counts) =>
    new Map(
      [to, from.node, ...model.children(from.node)].map((node) => {
        const [visits, reward, proof] = [counts.visits(node), counts.reward(node), counts.proof(node)];
        return [node, { visits, reward, proof, mean: meanOf(counts, node) }];
      }),
    );
  /** @type {Evidence} */
  const found = { peak: new Map(), end: new Map(), bestReply: undefined };
  replay(model, at, at, (counts) => {
    found.peak = found.end = snapshot(counts);
    found.bestReply = hasReplies(model, from.node) ? bestChild(counts, from.node) : undefined;
  });
  const half = countsIn(found.end, from.node).visits / 2;
  replay(model, from.first, from.last, (counts) => {
    const isHigher = meanOf(counts, from.node) > countsIn(found.peak, from.node).mean;
    if (isHigher && counts.visits(from.node) >= half) found.peak = snapshot(counts);
  });
  known.set(point, found);
  return found;
}

/** @param {Snapshot} snapshot @param {number} node */
function countsIn(snapshot, node) {
  return snapshot.get(node) ?? { visits: 0, reward: 0, mean: -Infinity, proof: UNDECIDED };
}

/**
 * The reply that explains the old move's fall since its peak: it is the best, it took most of the visits since, and its
 * results make up most of what was lost.
 * @param {Model} model @param {TurningPoint} point
 */
function refutation(model, point) {
  const { peak, end, bestReply: node } = evidenceOf(model, point);
  if (node === undefined) return undefined;
  /** @param {number} each @param {"visits" | "reward"} count */
  const gained = (each, count) => countsIn(end, each)[count] - countsIn(peak, each)[count];
  const [old, range] = [point.from.node, model.trace.signed ? 2 : 1];
  const [before, after] = [countsIn(peak, old).mean, countsIn(end, old).mean];
  const [visits, of] = [gained(node, "visits"), gained(old, "visits")];
  const fromReply = (model.trace.signed ? 0 : visits) - gained(node, "reward"); // for the root's player
  const [lost, lostToReply] = [before * of - gained(old, "reward"), before * visits - fromReply];
  const tookOver = visits >= FEWEST_VISITS && 2 * visits > of && 2 * lostToReply > lost;
  return tookOver && before - after >= LEAST_FALL * range ? { node, visits, of, before, after } : undefined;
}

/** A proof, or a move that was forced. @param {Scene} scene @param {TurningPoint} point @returns {Phrase | undefined} */
function plainCause(scene, point) {
  const { model, trace } = scene;
  const { end, bestReply } = evidenceOf(model, point);
  const [old, next] = [point.from.node, point.to];
  const [oldProof, nextProof] = [countsIn(end, old).proof, countsIn(end, next).proof];
  if (nextProof === trace.player) return say`${named(scene, next)} was proven to win`;
  if (oldProof === DRAW) return say`${moveName(scene, old)} was proven to be no more than a draw`;
  if (oldProof !== UNDECIDED) {
    const reply = bestReply !== undefined && countsIn(end, bestReply).proof === oldProof ? bestReply : undefined;
    const how = reply === undefined ? "" : say` to ${scene.mover(reply)}'s reply ${moveName(scene, reply)}`;
    return say`${moveName(scene, old)} was proven to lose${how}`;
  }
  if (nextProof === DRAW)
    return say`${named(scene, next)} is proven to be ${outcome(scene, DRAW)}, and ${moveName(scene, old)} stood no better, at ${shownMean(scene, countsIn(end, old).mean)}`;
  if (trace.move[next] === model.period(point.at)?.force)
    return say`the search was forced to try ${named(scene, next)}`;
  return undefined;
}

/** Where nothing but their means tells the moves apart. @param {Scene} scene @param {TurningPoint} point */
function standing(scene, point) {
  const { end } = evidenceOf(scene.model, point);
  const [old, next] = [countsIn(end, point.from.node).mean, countsIn(end, point.to).mean];
  const range = scene.hasOnePlayer ? 2 * Math.max(Math.abs(old), Math.abs(next)) : scene.trace.signed ? 2 : 1;
  const means = say`${shownMean(scene, next)} after ${named(scene, point.to)} and ${shownMean(scene, old)} after ${moveName(scene, point.from.node)}`;
  const verdict = Math.abs(next - old) <= CLOSE * range ? "The moves were close, with" : "The means were then";
  const hasNoReply = hasReplies(scene.model, point.from.node) && scene.children(point.from.node).length > 0;
  return say`${verdict} ${means}${hasNoReply ? ", and no one reply explains the change" : ""}`;
}

/** The last turning point so far, if the move that it brought still leads. @param {Scene} scene */
export function turningPointOf(scene) {
  const point = leadsOf(scene.model).turningPoints.findLast(({ at }) => at <= scene.iteration);
  return point?.to === bestChild(scene, ROOT) ? point : undefined;
}

/** The turning point at the scene's own iteration. The end of a search is its answer instead. @param {Scene} scene */
export function turningPointAt(scene) {
  const point = turningPointOf(scene);
  return point?.at === scene.iteration && scene.iteration < scene.model.iterations ? point : undefined;
}

/** The node to show at a turning point: the reply that is its cause. @param {Scene} scene */
export function causeAt(scene) {
  const point = turningPointAt(scene);
  if (!point) return undefined;
  const isRefuted = scene.proof(point.from.node) === 1 - scene.trace.player;
  return isRefuted ? evidenceOf(scene.model, point).bestReply : refutation(scene.model, point)?.node;
}

/** What happens at a turning point. @param {Scene} scene @param {TurningPoint} point @returns {Phrase} */
export function narrateTurn(scene, point) {
  const old = moveName(scene, point.from.node);
  const [{ at, from }, next] = [point, named(scene, point.to)];
  const opening =
    from.last === at - 1
      ? say`At iteration ${whole(at)} the search turns from ${old} to ${next}`
      : say`At iteration ${whole(at)} the search turns to ${next}, after an earlier lead of ${old}`;
  const [cause, reply] = [plainCause(scene, point), refutation(scene.model, point)];
  if (cause) return say`${opening}, because ${cause}.`;
  if (!reply) return say`${opening}. ${standing(scene, point)}.`;
  const { node, visits, of, before, after } = reply;
  return say`${opening}. ${scene.mover(node)}'s reply ${moveName(scene, node)} has had ${visits < of ? whole(visits) : "all"} of the last ${whole(of)} visits beneath ${old}, and ${meanAfter(scene, point.from.node)} has fallen from ${shownMean(scene, before)} to ${shownMean(scene, after)}.`;
}

/** The same, looking back. @param {Scene} scene @param {TurningPoint} point @returns {Phrase} */
export function recallTurn(scene, point) {
  const { at, from } = point;
  const when = from.last === at - 1 ? `Until iteration ${whole(at)} it` : `Before iteration ${whole(at)} it had`;
  const opening = say`${when} favoured ${moveName(scene, from.node)}`;
  const [cause, reply] = [plainCause(scene, point), refutation(scene.model, point)];
  if (cause) return say`${opening}, but ${cause}.`;
  if (!reply) return say`${opening}. ${standing(scene, point)}.`;
  const now = meanOf(scene, from.node); // the number in the table
  const [fell, lowest] = now <= reply.after ? ["has now fallen", now] : ["fell", reply.after];
  return say`${opening}, but ${scene.mover(reply.node)} has a good reply to that, ${moveName(scene, reply.node)}, and ${meanAfter(scene, from.node)} ${fell} from ${shownMean(scene, reply.before)} to ${shownMean(scene, lowest)}.`;
}
