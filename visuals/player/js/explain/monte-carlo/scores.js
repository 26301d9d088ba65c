// The children's scores under the search's selection rule, as the screen shows them.

import { ROOT, UNDECIDED } from "../../replay/types.js";
import { ruleOf } from "../rules/rules.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Trace } from "../../replay/types.js" */
/** @import { Givens, Score } from "../rules/rules.js" */

/** @param {Scene} scene @param {number} node @param {number} [c] @returns {Score} */
export function scoreOf(scene, node, c = scene.settings.c) {
  const rule = ruleOf(scene.trace);
  const terms = (rule.shownTerms ?? rule.terms)(scene, node, c);
  return { node, ...terms, score: terms.exploit + terms.explore };
}

/** Why the scores of a node's children are not known, or null if they are. @param {Scene} scene @param {number} parent */
export function whyNoScores(scene, parent) {
  return ruleOf(scene.trace).whyNoScores?.(scene, parent) ?? null;
}

/** @param {Scene} scene @param {number} parent */
export function showsScores(scene, parent) {
  return !scene.model.isChance(parent) && scene.showsScoresBelow(parent) && !whyNoScores(scene, parent);
}

/** @param {Trace} trace */
export function heedsC(trace) {
  const { ignoresResults, ignoresC } = ruleOf(trace);
  return !(ignoresResults || ignoresC);
}

/** The children that selection chooses among. @param {Scene} scene @param {number} parent @param {number} [c] */
export function candidates(scene, parent, c = scene.settings.c) {
  const open = scene.children(parent).filter((child) => scene.proof(child) === UNDECIDED);
  return open.map((child) => scoreOf(scene, child, c));
}

/** What a question about a choice must state beside Q, N and c. @param {Scene} scene @param {number} parent @returns {Givens} */
export function givensOf(scene, parent) {
  const givens = ruleOf(scene.trace).givens?.(scene, parent) ?? { facts: [`N(parent) = ${scene.visits(parent)}`] };
  const skips = scene.children(parent).some((child) => scene.proof(child) !== UNDECIDED);
  return { ...givens, facts: [...givens.facts, ...(skips ? ["Proven moves are skipped"] : [])] };
}

/**
 * A function from a score to the lengths of its two bars, from 0 to 1.
 * Bars start at the lowest reward, or with one player at 0 or a little below the lowest mean, and
 * an infinite bonus fills the rest.
 * @param {Scene} scene @param {Score[]} all
 * @returns {(score: Score) => [number, number]}
 */
export function barScale(scene, all) {
  const finite = all.filter(({ score }) => Number.isFinite(score));
  const low = scene.trace.signed ? -1 : Math.min(0, ...finite.map(({ exploit }) => 1.25 * exploit));
  const span = Math.max(scene.hasOnePlayer ? low : 1, ...finite.map(({ score }) => score)) - low || 1;
  return ({ exploit, explore }) => (explore === Infinity ? [0, 1] : [(exploit - low) / span, explore / span]);
}

/** @param {Scene} scene @param {number} node */
export function isForced(scene, node) {
  return scene.model.parent[node] === ROOT && scene.trace.move[node] === scene.settings.force;
}
