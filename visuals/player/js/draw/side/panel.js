// The panel under the board, which explains the current phase or the node under the pointer.

import { ROOT } from "../../replay/types.js";
import { clipped, textWidth, wrapped } from "../../explain/text-width.js";
import { LINE, drawScores } from "./score-panel.js";
import { element, group, rect, round, stroke, text } from "../svg.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Box } from "../../replay/types.js" */
/** @import { Phrase } from "../../explain/format.js" */
/** @import { Chip, Panel, PathTable } from "../../explain/types.js" */

const CHIP_ROW = 31; // px

/** Each phrase starts a new line. @param {Phrase[]} phrases @param {number} width @param {string} [colour] */
function paragraph(phrases, width, colour = "ink") {
  return phrases.flatMap((phrase) => wrapped(phrase, width)).map((line, i) => text(0, 16 + i * LINE, line, { colour }));
}

/** @param {Chip[]} chips @param {number} width */
function rowsOf(chips, width) {
  /** @type {{chip: Chip, x: number, width: number}[][]} */
  const rows = [[]];
  let x = 0;
  for (const chip of chips) {
    const needs = Math.max(textWidth(chip.words, 16, true) + 14, 30);
    if (x + needs > width && x) [x, rows[rows.length]] = [0, []];
    rows[rows.length - 1].push({ chip, x, width: needs });
    x += needs + 5;
  }
  return rows;
}

/** The chips of the lowest ranks, or else the rows up to the marked chip. @param {Chip[]} chips @param {number} width @param {number} room In rows. */
function cutRows(chips, width, room) {
  if (chips[0].rank === undefined) {
    const rows = rowsOf(chips, width);
    const first = Math.max(rows.findIndex((row) => row.some(({ chip }) => chip.marked)) + 1 - room, 0);
    return rows.slice(first, first + room);
  }
  /** @param {number} count */
  const keeping = (count) =>
    rowsOf(
      chips.filter(({ rank = 0 }) => rank < count),
      width,
    );
  let count = 0;
  while (keeping(count + 1).length <= room) count++;
  return keeping(count);
}

/**
 * A paragraph, then as many chips as fit, and the count of the others.
 * @param {Phrase[]} paragraphs @param {Panel} panel @param {number} width @param {number} height
 */
function drawChips(paragraphs, { chips = [], whenCut = "" }, width, height) {
  const lines = paragraph(paragraphs, width, "muted").slice(0, Math.floor(height / LINE));
  const top = lines.length * LINE + 8;
  const all = rowsOf(chips, width);
  const isCut = chips.length > 0 && all.length * CHIP_ROW > height - top + 5;
  const rows = isCut ? cutRows(chips, width, Math.max(Math.floor((height - top - LINE + 5) / CHIP_ROW), 0)) : all;
  const placed = rows.flatMap((row, i) => row.map((each) => ({ ...each, y: top + i * CHIP_ROW })));
  const grounds = [false, true].map((isMarked) => {
    // One path for all, as a rollout has dozens. Its wide outline rounds the corners.
    const boxes = placed.filter(({ chip }) => !!chip.marked === isMarked);
    const d = boxes.map(({ x, y, width }) => `M${round(x + 7)} ${y + 7}h${round(width - 14)}v12H${round(x + 7)}z`);
    return stroke(d.join(""), isMarked ? "accent" : "panel", 14);
  });
  const drawn = placed.map(({ chip, x, y, width }) => {
    const colour = chip.marked ? "on-accent" : chip.colour;
    return text(x + width / 2, y + 19, chip.words, { colour, bold: true, anchor: "middle", role: "chip" });
  });
  const more = `+ ${chips.length - drawn.length} more${whenCut}`;
  const note =
    isCut && drawn.length ? [text(0, top + rows.length * CHIP_ROW + 13, more, { colour: "muted", role: "more" })] : [];
  return [...lines, element("g", {}, grounds, drawn), ...note];
}

/**
 * As many rows as fit, kept around the active node. The last is always that of the path's end.
 * @param {Scene} scene @param {PathTable} table @param {number} width @param {number} height
 */
function drawTable(scene, { cells, columns }, width, height) {
  const room = Math.max(Math.floor(height / 27), 1);
  const first = Math.max(Math.min(scene.depth - 1, scene.reachedDepth + 1 - room), scene.depth + 1 - room, 0);
  const path = scene.path.slice(first, scene.reachedDepth + 1);
  const skipped = path.length > room && room > 3 ? path.splice(room - 2, path.length - room + 1, -1).length : 0;
  return path.slice(0, room).map((node, i) => {
    if (node < 0) return text(0, i * 27 + 19, `+ ${skipped} levels`, { colour: "muted" });
    const [name, ...rest] = [clipped(scene.name(node), columns[0] * width - 6), ...cells(node)];
    const colour = node === ROOT ? "muted" : scene.trace.colours[scene.trace.mover[node]];
    return group(
      0,
      i * 27,
      node === scene.active && rect(-6, 0, width + 10, 26, "accent-wash", { rx: 6 }),
      text(0, 19, name, { colour, bold: true }),
      rest.map((cell, j) => text(columns[j] * width, 19, cell, { anchor: columns[j] === 1 ? "end" : undefined })),
    );
  });
}

/** @param {Scene} scene @param {Panel} panel @param {number} width @param {number} height */
function drawBody(scene, panel, width, height) {
  const { intro, remarks = [], table, facts, scoresOf } = panel;
  if (intro) return drawChips([intro, ...remarks], panel, width, height);
  if (table) return drawTable(scene, table, width, height);
  const lines = facts ? paragraph([facts, ...remarks], width) : [];
  if (scoresOf === undefined) return lines;
  if (!facts) return drawScores(scene, scoresOf, width, height);
  const top = lines.length * LINE + 2;
  return [...lines, group(0, top, drawScores(scene, scoresOf, width, height - top))];
}

/** @param {Scene} scene @param {Panel} panel @param {Box} box */
export function drawPanel(scene, panel, box) {
  const { title, note } = panel;
  const room = box.width - textWidth(title, 20, true) - 8;
  const drawn = group(
    box.x,
    box.y,
    text(0, 18, title, { size: 20, bold: true, role: "title" }),
    note && text(box.width, 18, clipped(note, room + 20), { colour: "muted", anchor: "end" }),
    group(0, 28, drawBody(scene, panel, box.width, box.height - 28)),
  );
  drawn.attributes["data-role"] = "panel";
  return drawn;
}
