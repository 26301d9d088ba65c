// One player's rollout: its rewards add up to a return, until the episode ends or the horizon cuts it.

import { UNDECIDED } from "../../replay/types.js";
import { amount, counted, say, tinted } from "../format.js";
import { latestMove, movesPlayed, rolloutSoFar } from "../monte-carlo/narration.js";
import { howMovesArePicked, rolloutChips } from "../monte-carlo/panels.js";
import { named } from "../phrases.js";
import { discountText, equals, factor } from "./arithmetic.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */
/** @import { Panel } from "../types.js" */
/** @typedef {{reward: number, power: number}} Term A reward, and the power of γ that it counts with. */

const MOST_TERMS = 4;
const SAME = 1e-9;

/** Whether the rollout ends the episode. Undefined until Python has described it. @param {Scene} scene */
function endsEpisode({ length, rollout, model, child }) {
  const last = length ? rollout?.at(-1) : model.detail(child);
  return last && last[3] !== UNDECIDED;
}

/** @param {Scene} scene */
function isCut(scene) {
  return scene.trace.hasRollouts && endsEpisode(scene) === false;
}

/** The rewards so far that are not 0. An outcome belongs to the step of the move before it. @param {Scene} scene @returns {Term[]} */
function termsOf({ rollout = [], model, child }) {
  let power = model.isChance(child) ? 0 : -1;
  return rollout.flatMap(([, , , , , step]) => {
    if (!step?.probability) power++;
    return step?.reward ? [{ reward: step.reward, power }] : [];
  });
}

/** @param {Scene} scene @param {Term[]} terms */
function sumOf({ trace }, terms) {
  return terms.reduce((sum, { reward, power }) => sum + reward * trace.discount ** power, 0);
}

/** What the evaluation function added for the rest of a rollout that was cut. @param {Scene} scene */
function guessOf(scene) {
  const guess = isCut(scene) ? scene.result - sumOf(scene, termsOf(scene)) : 0;
  return Math.abs(guess) > SAME * Math.abs(scene.result) ? guess : 0;
}

/** Such as "G = −1 + 0.9·(−1) + … + 0.9⁷·10 ≈ −0.434". @param {Scene} scene */
function working(scene) {
  const [terms, isWhole] = [termsOf(scene), scene.played === scene.length];
  const parts = terms.map(({ reward, power }, i) => {
    if (!power || scene.trace.discount === 1) return i ? factor(reward) : amount(reward);
    const raised = power === 1 ? "" : `${power}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);
    return `${discountText(scene)}${raised}·${factor(reward)}`;
  });
  if (parts.length > MOST_TERMS) parts.splice(MOST_TERMS - 2, parts.length - MOST_TERMS + 1, "…");
  if (isWhole && guessOf(scene)) parts.push(`${factor(guessOf(scene))} (guessed)`);
  const total = isWhole ? scene.result : sumOf(scene, terms);
  const isPlain = !parts.length || parts.join() === amount(total);
  return `G ${isPlain ? "" : `= ${parts.join(" + ")} `}${equals(total)}`;
}

/** @param {Scene} scene @returns {Phrase} */
export function simulation(scene) {
  const { played, length, settings } = scene;
  const [start, worth] = [named(scene, scene.child), tinted(`G ${equals(scene.result)}`, "accent")];
  if (played < length) {
    const reward = scene.rollout?.at(-1)?.[5]?.reward;
    return say`${rolloutSoFar(scene)}${reward ? `, for a reward of ${amount(reward)}` : ""}. The tree does not keep it.`;
  }
  if (isCut(scene)) {
    const rest = guessOf(scene) ? "the evaluation function guesses the rest" : "the rest counts as 0";
    const horizon = tinted(`cut at the horizon of ${counted(settings.cutoff ?? 0, "move")}`, "ink");
    return say`The episode goes on, but the rollout from ${start} is ${horizon}, and ${rest}. Its return is ${worth}.`;
  }
  if (!endsEpisode(scene)) return say`The rollout from ${start} comes back with a return of ${worth}.`;
  if (!length) return say`The episode is over at ${start}, so no reward is still to come: ${worth}, with no rollout.`;
  const sum = scene.trace.discount === 1 ? "The rewards" : "The discounted rewards";
  return say`${latestMove(scene)} and the episode ends. ${sum} after ${start} add up to the return ${worth}.`;
}

/** @param {Scene} scene */
export function rolloutEnd(scene) {
  return `${isCut(scene) ? "cut: " : ""}G = ${amount(scene.result)}`;
}

/** @param {Scene} scene @returns {Panel} */
export function rolloutPanel(scene) {
  const { played, length } = scene;
  const moves = counted(movesPlayed(scene), "move");
  return {
    title: length ? "Rollout" : "No rollout moves",
    note: !length ? "" : played === length && isCut(scene) ? `cut after ${moves}` : moves,
    intro: say`${played < length ? "So far" : "Return"}: ${tinted(working(scene), "ink")}`,
    remarks: played < length ? [say`${howMovesArePicked(scene)}`] : [],
    chips: rolloutChips(scene),
  };
}
