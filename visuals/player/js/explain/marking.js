// Reads a typed answer, and says whether it is right.

import { say, tinted } from "./format.js";
/** @import { Phrase } from "./format.js" */
/** @import { Question } from "./types.js" */

const INFINITE = /^\+?(∞|inf|infinite|infinity)$/i;
const BETWEEN_ANSWERS = /\s+(?:or|and)\s+|[,;]\s+/i;
const FLOAT_ERROR = 1e-9;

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
export function markNumber(typed, right, example) {
  const number = readNumber(typed);
  if (!number) return `“${typed}” is not a number. Type one such as ${example}.`;
  const slack = number.decimals < 2 ? [0.005, 0.05][number.decimals] : 10 ** -Math.min(number.decimals, 3);
  return right.some((value) => value === number.value || Math.abs(value - number.value) <= slack + FLOAT_ERROR);
}

/** @param {string} typed @param {string[]} names Of all the moves. */
export function readMove(typed, names) {
  const words = typed.trim();
  return names.find((each) => each === words) ?? names.find((each) => each.toLowerCase() === words.toLowerCase());
}

/** @param {string} typed @param {string[]} right @param {string[]} names Of all the moves. */
export function markMove(typed, right, names) {
  const name = readMove(typed, names);
  return name === undefined ? `“${typed}” is not one of these moves.` : right.includes(name);
}

/** @param {string} typed @param {number[]} rewards The values of Q that are right. @param {number} visits @param {number} [scale] Of one reward. */
export function markCounts(typed, rewards, visits, scale = 1) {
  const [q, n, ...more] = typed
    .trim()
    .split(/\s*[/;]\s*|,?\s+(?!½)/)
    .map(readNumber);
  if (!q || !n || more.length) return `“${typed}” is not Q and N. Type both, such as 2.5/4.`;
  const slack = scale * (q.decimals === 1 ? 0.05 : 0.01);
  return n.value === visits && rewards.some((reward) => Math.abs(q.value - reward) <= slack + FLOAT_ERROR);
}

/**
 * The parts of a question that follow from its right values.
 * @template T
 * @param {T[]} exact @param {T[]} rounded Those that the rounded numbers on screen lead to.
 * @param {(value: T) => string} write @param {(typed: string, right: T[]) => boolean | string} mark
 * @returns {Pick<Question, "answer" | "roundedAnswers" | "mark" | "isExact">}
 */
export function answers(exact, rounded, write, mark) {
  /** One answer, or several that must all be right. What is printed as right always is. @param {string} typed @param {T[]} right */
  const markAll = (typed, right) => {
    const markOne = (/** @type {string} */ one) =>
      right.some((value) => write(value) === one.trim()) || mark(one, right);
    const whole = typed.trim() === exact.map(write).join(" or ") || markOne(typed);
    const marks = typed.trim().split(BETWEEN_ANSWERS).map(markOne);
    return typeof whole === "string" && marks.every((each) => typeof each === "boolean") ? marks.every(Boolean) : whole;
  };
  const isExact = (/** @type {string} */ typed) => markAll(typed, exact) === true;
  return {
    answer: exact.map(write).join(" or "),
    roundedAnswers: [...new Set(rounded.map(write))].filter((answer) => !isExact(answer)),
    mark: (typed) => markAll(typed, [...exact, ...rounded]),
    isExact,
  };
}

/**
 * What is said of an answer. The working waits while it would spoil a question that is still open.
 * @param {Question} question @param {string} typed @param {string[]} unanswered The ids of those questions.
 * @returns {Phrase}
 */
export function marking(question, typed, unanswered) {
  const mark = question.mark(typed);
  if (typeof mark === "string") return say`${mark}`;
  if (mark && !question.isExact(typed))
    return say`${tinted("Right", "ink")} from the rounded numbers. Without rounding it is ${question.answer}.`;
  const verdict = mark ? tinted("Right.", "ink") : tinted(`No: ${question.answer}.`, "second");
  if (question.spoils.some((id) => unanswered.includes(id))) return say`${verdict}`;
  return say`${verdict} ${question.brief?.(typed) ?? question.working.join("; ")}`;
}
