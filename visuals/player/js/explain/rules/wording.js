// The parts from which a rule puts its working and its sentence together.

import { counted, decimalsFor, fixed, say, tinted, whole } from "../format.js";
import { forMover, named, scoreDecimals } from "../phrases.js";
/** @import { Phrase } from "../format.js" */
/** @import { Choice, Score } from "./rules.js" */

const EXPLOIT = tinted("exploit", "exploit");
const EXPLORE = tinted("explore", "explore-ink");

/** Two terms, each in its colour. @param {string} exploit @param {string} explore */
export function sum(exploit, explore) {
  return say`${tinted(exploit, "exploit")} + ${tinted(explore, "explore-ink")}`;
}

/** The last line of a working. @param {Score} score @param {number} decimals */
export function total({ exploit, explore, score }, decimals) {
  return say`≈ ${sum(fixed(exploit, decimals), fixed(explore, decimals))} ≈ ${tinted(fixed(score, decimals), "ink")}`;
}

/** Whether a line of a working starts with a letter, and so does not continue the sum. @param {Phrase} line */
export function isRemark(line) {
  return /^\p{L}/u.test(line[0].text);
}

/** How each sentence about a choice begins. @param {Choice} choice */
export function picks({ scene, chosen }) {
  return say`${scene.mover(chosen.node)} picks ${named(scene, chosen.node)}`;
}

/** A word for a claim about "the moves", where selection skips some that are proven. @param {Choice} choice */
export function unproven({ scene, chosen, all }) {
  return all.length < scene.children(scene.model.parent[chosen.node]).length ? "unproven " : "";
}

/** @param {Choice} choice */
function tiedWith({ chosen, all }) {
  return all.filter((other) => other.node !== chosen.node && other.score === chosen.score);
}

/** The child that the sentence sets against the chosen one: its equal, or else the best by the first term. @param {Choice} choice */
export function rival(choice) {
  const others = choice.all.filter((other) => !(other.parts && other.node === choice.chosen.node)); // a formula's runner-up
  return tiedWith(choice)[0] ?? (others.length ? others : choice.all).reduce((a, b) => (b.exploit > a.exploit ? b : a));
}

/** The sentence for an only move, an infinite score or a tie, or else null. @param {Choice} choice @returns {Phrase | null} */
export function withoutTradeOff(choice) {
  const { scene, chosen, all } = choice;
  if (all.length === 1) return say`${picks(choice)}, the only ${unproven(choice)}move here.`;
  const tied = tiedWith(choice);
  const broken = scene.settings.firstTie ? "the tie goes to the first" : "the tie is broken at random";
  if (chosen.explore === Infinity)
    return say`${picks(choice)} to ${EXPLORE}: it is unvisited, so its score is infinite${tied.length ? `; ${broken}` : ""}.`;
  if (!tied.length) return null;
  const others = tied.length === 1 ? named(scene, tied[0].node, "ink") : counted(tied.length, "other move");
  const score = fixed(chosen.score, scoreDecimals(scene, all));
  return say`${picks(choice)}: it ties with ${others} at ${score}${forMover(scene, chosen.node)}, and ${broken}.`;
}

/**
 * The sentence that says whether the choice exploits or explores.
 * @param {Choice} choice
 * @param {{value?: string, has?: string}} [words] The name of the first term, and the words before the child's visits.
 */
export function tradeOff(choice, { value = "mean", has = "has had only" } = {}) {
  const { scene, chosen, all } = choice;
  const { node } = chosen;
  const [forPlayer, visits] = [forMover(scene, node), scene.visits(node)];
  const [unvisited, whose] = scene.hasOnePlayer ? ["0", "the"] : ["a draw", `${scene.mover(node)}'s`];
  const decimals = scoreDecimals(scene, all);
  const best = rival(choice);
  const isBest = chosen.exploit === best.exploit;
  const bestValue = `the best ${unproven(choice)}${value}${forPlayer}, ${fixed(chosen.exploit, decimals)}`;
  if (isBest && all.filter((other) => other.exploit === chosen.exploit).length === 1) {
    if (!visits)
      return say`${picks(choice)} to ${EXPLORE}: unvisited, it counts as ${unvisited}, which beats ${whose} other ${unproven(choice)}moves so far.`;
    const rest = scene.settings.c ? "no other move's bonus makes up the gap" : "with c = 0 nothing else counts";
    return say`${picks(choice)} to ${EXPLOIT}: it has ${bestValue}, and ${rest}.`;
  }
  const parentVisits = counted(scene.visits(scene.model.parent[node]), "visit");
  const reason = `${has} ${visits ? `${whole(visits)} of the ${parentVisits}` : "no visits yet"}`;
  if (isBest) return say`${picks(choice)} to ${EXPLORE}: it shares ${bestValue}, and ${reason}.`;
  const finer = Math.max(decimals, decimalsFor([best.exploit, chosen.exploit]));
  const values = `${fixed(best.exploit, finer)} against ${fixed(chosen.exploit, finer)}`;
  if (!scene.visits(best.node))
    return say`${picks(choice)}: the unvisited ${named(scene, best.node, "ink")} counts as ${unvisited}, which is better${forPlayer} (${values}), but ${named(scene, node)} ${reason}.`;
  return say`${picks(choice)} to ${EXPLORE}: ${named(scene, best.node, "ink")} has a better ${value}${forPlayer} (${values}), but ${named(scene, node)} ${reason}.`;
}
