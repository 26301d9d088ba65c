// "How sure is it?": what the moves of the same search on other seeds mean.

import { say, tinted } from "./format.js";
import { clipped } from "./text-width.js";
/** @import { Repeats, Run } from "../replay/types.js" */
/** @import { Phrase } from "./format.js" */
/** @typedef {{answer: string | null, isProven: boolean}} Questioned The move of the search that is repeated. */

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

/** @param {Repeats & Questioned} repeats @returns {Phrase} */
export function tallySentence({ runs, total, budgets, answer, isProven }) {
  if (runs.length < total) return say`Repeating the search: ${runs.length} of ${total} runs.`;
  if (new Set(runs.map(({ checksum, moves }) => JSON.stringify([checksum, moves]))).size === 1)
    return say`The seed changes nothing here: all ${total} runs are the same search, so they cannot disagree.`;
  const last = budgets.length - 1;
  const [count, move] = [runs.filter(({ moves }) => moves[last] === answer).length, moveText(answer, "accent")];
  if (answer === null) return say`${count} of ${total} runs end without a move: the search needs a larger budget.`;
  const ending = say`${count === total ? "All" : `${count} of`} ${total} runs ${count === 1 ? "ends" : "end"} on ${move}`;
  if (isProven) return say`${ending}, which is proven to be a best move: that does not rest on luck.`;
  const other = groupsOf(runs, last, answer).find((group) => group.move !== answer);
  if (!other) return say`${ending}: it is no fluke, which visits alone cannot show, though all could still be wrong.`;
  const rival = moveText(other.move, "ink");
  if (count >= NEARLY_ALL * total) return say`${ending}: that is the usual move, but luck can change it.`;
  if (other.runs.length >= NEARLY_ALL * total)
    return say`${ending}: that move was a fluke, and the usual one is ${rival}.`;
  return say`Only ${ending}, and the commonest other move is ${rival}: whatever the visits say, luck decides, so either the moves are about as good, or the search needs longer to tell.`;
}
