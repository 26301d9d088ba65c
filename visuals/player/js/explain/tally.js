// "How sure is it?": what the moves of the same search on other seeds mean.

import { say, tinted, whole } from "./format.js";
import { clipped } from "./text-width.js";
/** @import { Repeats, Run } from "../replay/types.js" */
/** @import { Phrase } from "./format.js" */

const NEARLY_ALL = 0.8;

/**
 * The runs by their move after one of the budgets. The answer's come first, and then the commonest.
 * @param {Run[]} runs @param {number} row @param {string | null} answer
 */
export function groupsOf(runs, row, answer) {
  const moves = new Set(runs.map((run) => run.moves[row]));
  const groups = [...moves].map((move) => ({ move, runs: runs.filter((run) => run.moves[row] === move) }));
  return groups.sort((a, b) => +(b.move === answer) - +(a.move === answer) || b.runs.length - a.runs.length);
}

/** @param {string | null} move @param {string} colour */
function moveText(move, colour) {
  return move === null ? "no move" : tinted(clipped(move, 120), colour);
}

/** @param {Repeats} repeats @param {string | null} answer The move of the search that is questioned. @returns {Phrase} */
export function tallySentence({ runs, total, budgets }, answer) {
  if (runs.length < total) return say`Repeating the search with other random choices: ${runs.length} of ${total} runs.`;
  if (new Set(runs.map(({ checksum, moves }) => JSON.stringify([checksum, moves]))).size === 1)
    return say`Chance has no part in this search: all ${total} runs are the same, so their agreement shows nothing.`;
  const agreeing = (/** @type {number} */ row) => runs.filter(({ moves }) => moves[row] === answer).length;
  const [last, move] = [budgets.length - 1, moveText(answer, "accent")];
  const other = groupsOf(runs, last, answer).find((group) => group.move !== answer);
  if (!other) {
    const early =
      agreeing(0) < total
        ? `, which ${agreeing(0) ? `only ${agreeing(0)}` : "none"} had found after ${whole(budgets[0])}`
        : "";
    return say`All ${total} runs end on ${move}${early}: this answer is not luck, but runs that agree can still all be wrong.`;
  }
  const split = say`${agreeing(last)} of ${total} runs ${agreeing(last) === 1 ? "ends" : "end"} on ${move}`;
  if (agreeing(last) >= NEARLY_ALL * total) return say`${split}: this is the usual answer, but luck can change it.`;
  return say`Only ${split}, and the commonest other move is ${moveText(other.move, "ink")}: luck decides, so either the moves are about as good, or the search needs longer to tell.`;
}
