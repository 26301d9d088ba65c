// A text in the board's place. What the tree's moves have added to a line is marked, and the rollout's part is grey.

import { TEXT, clipped, wrapped } from "../explain/text-width.js";
import { element, rect, text } from "./svg.js";
/** @import { Box, Move, Position } from "../replay/types.js" */
/** @import { Phrase } from "../explain/format.js" */

const SIZES = [24, 20, TEXT];
const PADDING = 10;
const LINE = 1.25; // of the font's size
const DRAWN = /[|#─-╿]|--| {2}/;
const LONGEST_WORD = /\S{18}(?=\S)/gu;

/** One line at the root, at the end of the tree's path, and now. @param {string} first @param {string} second @param {string} now @returns {Phrase} */
function spansOf(first, second, now) {
  const [atRoot, inTree] = [first, second].map((line) => line.replace(/ ?…$/, "")); // an unfinished line may end so
  if (!(now.startsWith(inTree) && inTree.startsWith(atRoot))) return [{ text: now }];
  const added = { text: inTree.slice(atRoot.length), colour: "accent" };
  return [{ text: atRoot }, added, { text: now.slice(inTree.length), colour: "muted" }].filter((span) => span.text);
}

/** Rows with borders or gaps are a drawing, whose characters must stand in columns. @param {string[]} rows @param {Box} box */
function inColumns(rows, { x, y, width, height }) {
  const columns = Math.max(...rows.map((row) => [...row].length));
  const size = SIZES.find((each) => rows.length * each * 1.1 <= height && columns * each * 0.8 <= width);
  const isEven = rows.length > 2 && rows.every((row) => row.length === rows[0].length);
  if (!size || !(isEven || rows.filter((row) => DRAWN.test(row)).length > 1)) return null;
  return rows.flatMap((row, i) =>
    [...row].flatMap((mark, j) =>
      mark === " "
        ? []
        : text(x + (j + 0.5) * size * 0.8, y + (i + 0.85) * size * 1.1, mark, { size, anchor: "middle" }),
    ),
  );
}

/** In the largest size that fits. It says so if lines are left out. @param {Phrase[]} phrases @param {Box} box */
function inLines(phrases, { x, y, width, height }) {
  const linesAt = (/** @type {number} */ size) => phrases.flatMap((phrase) => wrapped(phrase, width, size));
  const size = SIZES.find((each) => linesAt(each).length * each * LINE <= height) ?? TEXT;
  const [lines, room] = [linesAt(size), Math.max(Math.floor(height / (size * LINE)), 1)];
  if (lines.length > room)
    lines.splice(room - 1, Infinity, [{ text: clipped(`… and ${lines.length - room + 1} more lines`, width) }]);
  return lines.map((line, i) => text(x, y + (i + 0.8) * size * LINE, line, { size }));
}

/** @param {Position} position @param {Box} box @param {{tree?: Move[], rollout?: Move[]}} [played] */
export function drawText(position, box, { tree = [], rollout = [] } = {}) {
  const [atRoot, inTree, now] = [[], tree, [...tree, ...rollout]].map((moves) =>
    (moves.at(-1)?.[5]?.text ?? position.text).split("\n"),
  );
  const inner = {
    x: box.x + PADDING,
    y: box.y + PADDING,
    width: box.width - 2 * PADDING,
    height: box.height - 2 * PADDING,
  };
  const phrases = now.map((_, i) => {
    const [first, second, third] = [atRoot, inTree, now].map((lines) => (lines[i] ?? "").replace(LONGEST_WORD, "$& "));
    return spansOf(first, second, third);
  });
  return element(
    "g",
    { "data-role": "text-picture" },
    rect(box.x, box.y, box.width, box.height, "panel", { rx: 9 }),
    inColumns(now, inner) ?? inLines(phrases, inner),
  );
}
