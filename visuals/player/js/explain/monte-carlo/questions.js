// Predict, then reveal: what can be asked of a beat, its answers, and the working.

import { BACKPROPAGATION, ROOT } from "../../replay/types.js";
import { constant, decimalsFor, fixed, plain, short } from "../format.js";
import { candidates, isForced, scoreOf } from "./scores.js";
import { ruleOf } from "../rules/rules.js";
import { definesSymbol } from "../rules/wording.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Score } from "../rules/rules.js" */
/** @import { Question } from "../types.js" */

const INFINITE = /^\+?(∞|inf|infinite|infinity)$/i;

/** @param {string} typed @returns {{value: number, decimals: number} | null} */
function readNumber(typed) {
  const words = typed
    .trim()
    .replace(",", ".")
    .replace("−", "-")
    .replace(/^(\d*)\s*½$/, "$1.5");
  if (INFINITE.test(words)) return { value: Infinity, decimals: 0 };
  const match = /^[+-]?(?=\.?\d)\d*(?:\.(\d*))?$/.exec(words);
  return match && { value: +words, decimals: match[1]?.length ?? 0 };
}

/**
 * Right to the decimals given, from one decimal on. From two on, the last may be off by one,
 * as happens when the terms are rounded before they are added.
 * @param {string} typed @param {number[]} right @param {string} example
 */
function markNumber(typed, right, example) {
  const number = readNumber(typed);
  if (!number) return `“${typed}” is not a number. Type one such as ${example}.`;
  const slack = number.decimals < 2 ? [0.005, 0.05][number.decimals] : 10 ** -Math.min(number.decimals, 3);
  return right.some((value) => value === number.value || Math.abs(value - number.value) <= slack + 1e-12);
}

/** The values of c nearest to the present one, below and above, at which another child overtakes. @param {Scene} scene @param {number} node */
function flips(scene, node) {
  const mine = scoreOf(scene, node, 1);
  const crossings = candidates(scene, scene.model.parent[node])
    .map((other) => scoreOf(scene, other.node, 1))
    .map((other) => ({ other, mine, c: (mine.exploit - other.exploit) / (other.explore - mine.explore) }))
    .filter(({ c }) => c > 0 && Number.isFinite(c))
    .sort((a, b) => a.c - b.c);
  const below = crossings.findLast(({ other }) => other.explore < mine.explore);
  const above = crossings.find(({ other }) => other.explore > mine.explore);
  return [below, above].filter((flip) => flip !== undefined);
}

/** A child's working on one line. @param {Scene} scene @param {Score} score @param {number} decimals */
function workingLine(scene, score, decimals) {
  const lines = ruleOf(scene.trace).working(scene, score, decimals);
  const joined = lines.map((line) => `${definesSymbol(line) ? ", where" : ""} ${plain(line)}`).join("");
  return `${scene.name(score.node)}: ${joined.slice(" = ".length)}`;
}

/** @param {Scene} scene @returns {Question[]} */
function selectionQuestions(scene) {
  const node = scene.active;
  const parent = scene.model.parent[node];
  const all = candidates(scene, parent);
  const rule = ruleOf(scene.trace);
  if (all.length < 2 || isForced(scene, node) || rule.ignoresResults) return [];
  const chosen = scoreOf(scene, node);
  const { score } = chosen;
  const decimals = decimalsFor(all.map((each) => each.score));
  const best = all.filter((each) => each.score === score).map((each) => scene.name(each.node));
  const names = scene.model.children(parent).map((each) => scene.name(each));
  /** @type {Question[]} */
  const questions = [
    {
      id: "child",
      prompt: `Which child of ${parent === ROOT ? "the root" : scene.name(parent)} does ${scene.mover(node)} select, with c = ${constant(scene.settings.c)}?`,
      answer: best.join(" or "),
      working: all.map((each) => workingLine(scene, each, decimals)),
      mark: (typed) => {
        const name =
          names.find((each) => each === typed.trim()) ??
          names.find((each) => each.toLowerCase() === typed.trim().toLowerCase());
        return name === undefined ? `“${typed}” is not one of these moves.` : best.includes(name);
      },
    },
    {
      id: "score",
      prompt: `What is the selected child's ${rule.name} score?`,
      answer: fixed(score, decimals),
      working: [workingLine(scene, chosen, decimals)],
      mark: (typed) => markNumber(typed, [score], "1.25, or inf"),
    },
  ];
  const turns = best.length === 1 && Number.isFinite(score) ? flips(scene, node) : null;
  if (!turns) return questions;
  const equations = turns.map(({ mine, other, c }) => {
    const [left, right] = [mine, other].map(({ exploit, explore }) => `${fixed(exploit, 4)} + ${fixed(explore, 4)}·c`);
    return `${scene.name(node)} = ${scene.name(other.node)} when ${left} = ${right}, so c ≈ ${fixed(c, 3)}`;
  });
  const flip = {
    id: "flip",
    prompt: "At which c does the choice flip? (Or: never.)",
    answer: turns.map(({ c }) => fixed(c, 3)).join(" or ") || "never",
    working: turns.length ? equations : [`No other child beats ${scene.name(node)} on either term.`],
    mark: (/** @type {string} */ typed) =>
      /^\s*(never|none|no)\s*$/i.test(typed)
        ? !turns.length
        : markNumber(
            typed,
            turns.map(({ c }) => c),
            "0.85, or never",
          ),
  };
  return [...questions, flip];
}

/** @param {Scene} scene @returns {Question} */
function updateQuestion(scene) {
  const node = scene.active;
  const [reward, visits, gain] = [scene.reward(node), scene.visits(node), scene.gain(node)];
  const result = `${short(scene.model.rewardFor(0, scene.result))} for ${scene.trace.players[0]}`;
  return {
    id: "counts",
    prompt: `The result is ${result}. What does Q/N of ${scene.name(node)} become?`,
    answer: `${short(reward)}/${visits}`,
    working: [
      `${scene.mover(node)} moved into ${scene.name(node)}, so Q = ${short(reward - gain)} + ${short(gain)} = ${short(reward)} and N = ${visits - 1} + 1 = ${visits}`,
    ],
    mark: (typed) => {
      const [q, n, ...more] = typed
        .trim()
        .split(/\s*[/;]\s*|,?\s+(?!½)/)
        .map(readNumber);
      if (!q || !n || more.length) return `“${typed}” is not Q and N. Type both, such as 2.5/4.`;
      return (
        n.value === visits &&
        Math.abs(q.value - reward) <= (q.decimals ? Math.max(0.5 * 10 ** -q.decimals, 0.01) : 0.01)
      );
    },
  };
}

/** @param {Scene} scene With its outcome shown. @returns {Question[]} */
export function questionsAt(scene) {
  if (scene.empty) return [];
  if (scene.choosing) return selectionQuestions(scene);
  return scene.phase === BACKPROPAGATION && scene.active !== ROOT ? [updateQuestion(scene)] : [];
}
