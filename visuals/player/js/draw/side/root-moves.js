// The root's moves with their visits and values: on the board itself, and as a table under it.

import { ROOT } from "../../replay/types.js";
import { algorithmOf } from "../../explain/algorithms.js";
import { whole } from "../../explain/format.js";
import { clipped, textWidth } from "../../explain/text-width.js";
import { centreOf } from "../board.js";
import { element, group, paint, rect, round, stroke, text } from "../svg.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Box } from "../../replay/types.js" */
/** @import { Frame } from "../board.js" */
/** @import { Spot } from "../card.js" */
/** @import { Element } from "../svg.js" */
/** @typedef {{drawn: Element, spots: Spot[]}} Pointable */

const ROW = 24;
const MOST_VALUES = 9; // on a board: more would cover the discs and the pieces
const WIDE_CELL = 34; // px: a finer board takes fewer still

/** The move that the search would play first, then the others by their visits. @param {Scene} scene */
function ranked(scene) {
  const best = algorithmOf(scene.trace).bestChild(scene, ROOT);
  const nodes = scene.children(ROOT).sort((a, b) => +(b === best) - +(a === best) || scene.visits(b) - scene.visits(a));
  return { best, nodes, most: Math.max(1, ...nodes.map((node) => scene.visits(node))) };
}

/** @param {Box} one @param {Box} other Each by its centre. */
function collide(one, other) {
  return Math.abs(one.x - other.x) < (one.width + other.width) / 2 && Math.abs(one.y - other.y) < one.height;
}

/**
 * On each move's cell, a disc whose area shows its visits, and its value. A piece that travels has a line to it.
 * @param {Scene} scene @param {Frame} frame @returns {Pointable}
 */
export function marksOnBoard(scene, frame) {
  const { board } = scene.trace;
  const { best, nodes, most } = ranked(scene);
  /** @type {Element[][]} */
  const [discs, values] = [[], []];
  /** @type {Spot[]} */
  const spots = [];
  /** @type {Box[]} */
  const written = [];
  const piecesTravel = scene.trace.legal.some(({ source }) => source >= 0);
  const mostValues = frame.scale >= WIDE_CELL && !piecesTravel ? MOST_VALUES : scene.answer ? 3 : 1;
  for (const node of nodes) {
    const { source = -1, target = -1 } = scene.model.rootMove(node) ?? {};
    if (target < 0) continue;
    const [x, y] = centreOf(board, frame, target);
    const share = Math.sqrt(scene.visits(node) / most);
    const strength = node === best ? 1 : 0.45;
    if (source >= 0 && share > 0.4) {
      const line = `M${centreOf(board, frame, source).map(round)}L${round(x)} ${round(y)}`;
      discs.push(stroke(line, "accent", round(0.2 * frame.scale * share), { "stroke-opacity": strength }));
    }
    const disc = { cx: round(x), cy: round(y), r: round(0.46 * frame.scale * share), fill: paint("accent") };
    discs.push(element("circle", { ...disc, "fill-opacity": strength, "data-share-of": scene.name(node) }));
    spots.push({ node, x, y: y - frame.scale / 2, width: frame.scale, height: frame.scale });

    const words = algorithmOf(scene.trace).moveValue(scene, node);
    const width = textWidth(words, 16, node === best);
    const fitsDisc = width <= 2 * disc.r;
    const box = { x, y: fitsDisc ? y : Math.max(y - Math.max(disc.r, 4) - 9, frame.top + 6), width, height: 17 };
    if (!words || written.length >= mostValues || written.some((other) => collide(box, other))) continue;
    written.push(box);
    const colour = !fitsDisc ? "exploit" : node === best ? "on-accent" : "ink";
    if (!fitsDisc)
      values.push(rect(x - width / 2 - 1, box.y - 8, width + 2, 16, "paper", { rx: 5, "fill-opacity": 0.9 }));
    values.push(text(x, box.y + 6, words, { colour, bold: node === best, anchor: "middle", role: "move-value" }));
  }
  return { drawn: element("g", {}, element("g", {}, discs), element("g", {}, values)), spots };
}

/** @param {Scene} scene @param {Box} box @param {number | null} pointed @returns {Pointable} */
export function rootTable(scene, { x, y, width, height }, pointed) {
  const algorithm = algorithmOf(scene.trace);
  const { best, nodes, most } = ranked(scene);
  const room = Math.max(Math.floor(height / ROW) - 1, 1);
  const shown = nodes.slice(0, nodes.length > room ? Math.max(room - 1, 1) : room);
  const names = Math.min(Math.max(44, ...shown.map((node) => textWidth(scene.name(node), 16, true))), 100) + 12;
  const track = width - names - textWidth(whole(most)) - 62;
  const rows = shown.map((node, i) => {
    const length = (track * scene.visits(node)) / most;
    const row = group(
      0,
      (i + 1) * ROW,
      rect(-6, 0, width + 10, ROW, node === pointed ? "accent-wash" : "none", { rx: 6 }),
      text(0, 18, clipped(scene.name(node), names - 8), { bold: true }),
      rect(names, 3, length, ROW - 6, "accent", { "fill-opacity": node === best ? 1 : 0.45 }),
      text(names + length + 6, 18, whole(scene.visits(node)), { role: "visits" }),
      text(width, 18, algorithm.moveValue(scene, node), {
        colour: "exploit",
        bold: true,
        anchor: "end",
        role: "value",
      }),
    );
    row.attributes["data-root-move"] = scene.name(node);
    return row;
  });
  const [visits, value] = algorithm.columns(scene);
  const muted = { colour: "muted" };
  const rest = nodes.length - shown.length;
  const drawn = group(
    x,
    y,
    text(0, 17, "move", muted),
    text(names, 17, visits, muted),
    text(width, 17, value, { ...muted, anchor: "end" }),
    element("g", {}, rows),
    rest > 0 && room > 1 && text(0, (shown.length + 1) * ROW + 18, `and ${rest} more`, muted),
  );
  drawn.attributes["data-role"] = "panel";
  return {
    drawn,
    spots: shown.map((node, i) => ({ node, x: x + width / 2, y: y + (i + 1) * ROW, width, height: ROW })),
  };
}
