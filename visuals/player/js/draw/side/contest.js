// The search's best text so far, beside those of other ways to decode that have had as many model calls.

import { amount, counted, plain, say, tinted } from "../../explain/format.js";
import { clipped, wrapped } from "../../explain/text-width.js";
import { element, group, rect, text } from "../svg.js";
/** @import { Box, Contest } from "../../replay/types.js" */

const LINE = 20; // px

/** On so many lines at most. @param {string} words @param {number} width @param {number} most */
function linesOf(words, width, most) {
  const lines = wrapped(say`${words}`, width).map(plain);
  return lines.length > most ? [...lines.slice(0, most - 1), clipped(lines.slice(most - 1).join(""), width)] : lines;
}

/** @param {Contest} contest @param {number} iteration @param {Box} box */
export function drawContest({ calls, entries }, iteration, { x, y, width, height }) {
  const spent = calls[iteration];
  const pitch = (height - LINE - 4) / entries.length;
  const found = entries.map(({ results }) => results.findLast((each) => each.calls <= spent));
  const best = Math.max(...found.map((result) => result?.score ?? 0));
  const rows = entries.map(({ title, until = Infinity }, i) => {
    const result = found[i];
    const when =
      until < spent ? `known up to ${counted(until, "call")}` : result ? `after ${counted(result.calls, "call")}` : "";
    const heading =
      width > 350 || until < spent ? say`${tinted(title, "ink")}${when && `, ${when}`}` : say`${tinted(title, "ink")}`;
    const lines = linesOf(
      result?.text ?? "No text is finished yet.",
      width - 16,
      Math.max(Math.floor(pitch / LINE - 1.3), 1),
    );
    const row = group(
      0,
      LINE + 4 + i * pitch,
      rect(0, 0, width, Math.floor(pitch - 4), result?.score === best ? "accent-wash" : "panel", { rx: 7 }),
      text(8, 18, heading),
      result && text(width - 8, 18, `score ${amount(result.score)}`, { colour: "exploit", bold: true, anchor: "end" }),
      lines.map((line, j) => text(8, 18 + (j + 1) * LINE, line, { colour: result ? "ink" : "muted" })),
    );
    row.attributes["data-entry"] = title;
    return row;
  });
  const caption = text(0, 15, `The best text within ${counted(spent, "model call")}`, { colour: "muted" });
  return element("g", { "data-role": "contest" }, group(x, y, caption, rows));
}
