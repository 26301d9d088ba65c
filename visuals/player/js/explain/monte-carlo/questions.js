// Predict, then reveal: what can be asked of a beat, its answers, and the working.

import { BACKPROPAGATION, ROOT } from "../../replay/types.js";
import { constant, fixed, given, plain, short } from "../format.js";
import { answers, markCounts, markMove, markNumber, readMove } from "../marking.js";
import { scoreDecimals } from "../phrases.js";
import { cameBy } from "./narration.js";
import { candidates, heedsC, isForced, scoreOf, whyNoScores } from "./scores.js";
import { exactSolution, roundedSolutions } from "./solutions.js";
import { ruleOf } from "../rules/rules.js";
import { isRemark } from "../rules/wording.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Score } from "../rules/rules.js" */
/** @import { Question } from "../types.js" */
/** @import { Flip } from "./solutions.js" */

const NEVER = -1; // in place of a value of c

/** A child's working on one line. @param {Scene} scene @param {Score} score @param {number} decimals */
function workingLine(scene, score, decimals) {
  const lines = ruleOf(scene.trace).working(scene, score, decimals);
  const joined = lines.map((line) => `${isRemark(line) ? ", where" : ""} ${plain(line)}`).join("");
  return `${scene.name(score.node)}: ${joined.slice(" = ".length)}`;
}

/** @param {Scene} scene @param {Flip[]} flips @param {Flip[][]} rounded @returns {Question} */
function flipQuestion(scene, flips, rounded) {
  const name = scene.name(scene.active);
  const equations = flips.map(({ mine, other, c }) => {
    const [left, right] = [mine, other].map(({ exploit, explore }) => `${fixed(exploit, 4)} + ${fixed(explore, 4)}·c`);
    return `${name} = ${scene.name(other.node)} when ${left} = ${right}, so c ≈ ${fixed(c, 3)}`;
  });
  const values = (/** @type {Flip[]} */ each) => (each.length ? each.map(({ c }) => c) : [NEVER]);
  /** @param {string} typed @param {number[]} right */
  const mark = (typed, right) => {
    const numbers = right.filter((c) => c !== NEVER);
    return /^\s*(never|none|no)\s*$/i.test(typed)
      ? right.includes(NEVER)
      : markNumber(typed, numbers, "0.85, or never");
  };
  return {
    id: "flip",
    prompt: "At which c does the choice flip? (Or: never.)",
    working: flips.length ? equations : [`No other child beats ${name} on either term.`],
    spoils: ["child", "score"],
    ...answers(values(flips), rounded.flatMap(values), (c) => (c === NEVER ? "never" : fixed(c, 3)), mark),
  };
}

/** @param {Scene} scene @returns {Question[]} */
function selectionQuestions(scene) {
  const node = scene.active;
  const parent = scene.model.parent[node];
  const all = candidates(scene, parent);
  const rule = ruleOf(scene.trace);
  const [exact, rounded] = [exactSolution(scene, parent), roundedSolutions(scene, parent)];
  const decimals = scoreDecimals(scene, all);
  const namesOf = (/** @type {number[]} */ nodes) => nodes.map((each) => scene.name(each));
  const withC = heedsC(scene.trace) ? `, with c = ${constant(scene.settings.c)}` : "";
  const names = namesOf(scene.model.children(parent));
  /** @type {Question[]} */
  const questions = [
    {
      id: "child",
      prompt: `Which child of ${parent === ROOT ? "the root" : scene.name(parent)} does ${scene.mover(node)} select${withC}?`,
      working: all.map((each) => workingLine(scene, each, decimals)),
      brief: (typed) =>
        all
          .filter((each) => each.node === exact.best[0] || scene.name(each.node) === readMove(typed, names))
          .map((each) => `${scene.name(each.node)} scores ${fixed(each.score, decimals)}`)
          .join(", and "),
      spoils: ["score"],
      ...answers(
        namesOf(exact.best),
        namesOf([...new Set(rounded.flatMap(({ best }) => best))]),
        String,
        (typed, right) => markMove(typed, right, names),
      ),
    },
    {
      id: "score",
      prompt: `What is the selected child's ${rule.name} score?`,
      working: [workingLine(scene, scoreOf(scene, node), decimals)],
      spoils: ["child"],
      ...answers(
        [exact.score],
        rounded.map(({ score }) => score),
        (score) => fixed(score, decimals),
        (typed, right) => markNumber(typed, right, "1.25, or inf"),
      ),
    },
  ];
  if (exact.score === -Infinity) return questions.slice(0, 1); // a formula may rule out every child
  const roundedFlips = rounded.map(({ flips }) => flips).filter((flips) => flips !== null);
  return exact.flips ? [...questions, flipQuestion(scene, exact.flips, roundedFlips)] : questions;
}

/** @param {Scene} scene @returns {Question} */
export function updateQuestion(scene) {
  const node = scene.active;
  const [reward, visits, gain] = [scene.reward(node), scene.visits(node), scene.gain(node)];
  const result = `${short(scene.model.rewardFor(0, scene.result))} for ${scene.trace.players[0]}`;
  const rounded = +(reward - gain).toFixed(2) + +gain.toFixed(2);
  const sum = `${short(reward - gain)} + ${short(gain)} ${short(rounded) === short(reward) ? "=" : "≈"} ${short(reward)}`;
  return {
    id: "counts",
    prompt: `The result is ${result}. What does Q/N of ${scene.name(node)} become?`,
    working: [`${cameBy(scene, node)} ${scene.name(node)}, so Q = ${sum} and N = ${visits - 1} + 1 = ${visits}`],
    spoils: [],
    ...answers(
      [reward],
      [rounded],
      (q) => `${short(q)}/${visits}`,
      (typed, right) => markCounts(typed, right, visits),
    ),
  };
}

/** The table of a worksheet's question about an update shows these nodes. @param {Scene} scene */
export function nodesAround({ path, depth }) {
  return path.slice(Math.max(depth - 2, 1), depth + 2);
}

/** @param {Scene} scene */
export function updateGivens(scene) {
  const { model, trace } = scene;
  const rows = nodesAround(scene).map((node) => [
    scene.name(node),
    model.isOutcome(node) ? `chance, for ${scene.mover(node)}` : scene.mover(node),
    given(model.reward[node]),
    `${model.visits[node]}`,
  ]);
  const rewards = trace.signed
    ? "+1 for a win, 0 for a draw and −1 for a loss"
    : "1 for a win, ½ for a draw and 0 for a loss";
  return {
    facts: [
      `Rewards are ${rewards}`,
      ...(Number.isInteger(2 * scene.result) ? [] : [`The two players' rewards add up to ${trace.signed ? 0 : 1}`]),
      "The result has come up to the shaded node. The table has the path's counts from before this iteration",
    ],
    table: [["Move", "Played by", "Q", "N"], ...rows],
  };
}

/** @param {Scene} scene With its outcome shown. */
export function hasQuestions(scene) {
  if (scene.empty) return false;
  if (!scene.choosing) return scene.phase === BACKPROPAGATION && scene.active !== ROOT;
  const scoresDecide = !isForced(scene, scene.active) && !ruleOf(scene.trace).ignoresResults;
  const parent = scene.model.parent[scene.active];
  return scoresDecide && !whyNoScores(scene, parent) && candidates(scene, parent).length > 1;
}

/** @param {Scene} scene With its outcome shown. @param {(scene: Scene) => Question} aboutUpdate @returns {Question[]} */
export function questionsAt(scene, aboutUpdate) {
  if (!hasQuestions(scene)) return [];
  return scene.choosing ? selectionQuestions(scene) : [aboutUpdate(scene)];
}
