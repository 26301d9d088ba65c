// The words that a sentence must have, and the search's best text so far, beside those of other ways to decode
// that have had as many model calls.

import { amount, counted, plain, say, tinted } from "../../explain/format.js";
import { clipped, textWidth, wrapped } from "../../explain/text-width.js";
import { element, group, rect, text } from "../svg.js";
/** @import { Box, Contest } from "../../replay/types.js" */

const LINE = 20; // px
const PADDING = 8;

/** @param {Contest} contest @param {number} width */
function taskLines({ words }, width) {
  return wrapped(say`Words to use: ${tinted(words.join(", "), "ink")}`, width);
}

/** The task at the top of a box, and the rest of the box. @param {Contest} contest @param {Box} box */
export function drawTask(contest, box) {
  const lines = taskLines(contest, box.width).map((line, i) =>
    text(box.x, box.y + 15 + i * LINE, line, { role: "task" }),
  );
  const used = lines.length * LINE + 2;
  return { lines, rest: { ...box, y: box.y + used, height: box.height - used } };
}

/** Each entry with its best text, in lines. @param {Contest} contest @param {number} iteration @param {number} width */
function rowsOf({ calls, entries }, iteration, width) {
  return entries.map((entry) => {
    const result = entry.results.findLast((each) => each.calls <= calls[iteration]);
    const lines = wrapped(say`${result?.text ?? "No text is finished yet."}`, width - PADDING).map(plain);
    return { ...entry, result, lines };
  });
}

/** With the caption. @param {{lines: string[]}[]} rows */
function heightOf(rows) {
  return rows.reduce((sum, { lines }) => sum + (lines.length + 1) * LINE + PADDING, LINE + 2);
}

/** What the task and the whole texts take. @param {Contest} contest @param {number} iteration @param {number} width */
export function contestHeight(contest, iteration, width) {
  return taskLines(contest, width).length * LINE + 2 + heightOf(rowsOf(contest, iteration, width));
}

/** In a box that is too low, the longest texts lose their ends. @param {Contest} contest @param {number} iteration @param {Box} box */
export function drawContest(contest, iteration, { x, y, width, height }) {
  const spent = contest.calls[iteration];
  const rows = rowsOf(contest, iteration, width);
  while (heightOf(rows) > height) {
    const { lines } = rows.reduce((a, b) => (b.lines.length > a.lines.length ? b : a));
    if (lines.length === 1) break;
    lines.push(clipped(lines.splice(-2).join(""), width - 2 * PADDING));
  }
  const best = Math.max(...rows.map(({ result }) => result?.score ?? 0));
  const drawn = rows.map(({ title, until = Infinity, result, lines }, i) => {
    const score = result ? `score ${amount(result.score)}` : "";
    const when =
      until < spent ? `known up to ${counted(until, "call")}` : result ? `after ${counted(result.calls, "call")}` : "";
    const hasRoom = until < spent || textWidth(`${title}, ${when} ${score}`, 16, true) < width - 2 * PADDING;
    const row = group(
      0,
      heightOf(rows.slice(0, i)),
      rect(0, 0, width, (lines.length + 1) * LINE + 5, result?.score === best ? "accent-wash" : "panel", { rx: 7 }),
      text(PADDING, 18, say`${tinted(title, "ink")}${when && hasRoom ? `, ${when}` : ""}`),
      text(width - PADDING, 18, score, { colour: "exploit", bold: true, anchor: "end" }),
      lines.map((line, j) => text(PADDING, 18 + (j + 1) * LINE, line, { colour: result ? "ink" : "muted" })),
    );
    row.attributes["data-entry"] = title;
    return row;
  });
  const caption = text(0, 15, `The best text within ${counted(spent, "model call")}`, { colour: "muted" });
  return element("g", { "data-role": "contest" }, group(x, y, caption, drawn));
}
