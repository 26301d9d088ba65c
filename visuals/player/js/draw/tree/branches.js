// The whole tree's branches: width shows visits and colour shows value. A subtree narrower than a
// pixel is one line down to its deepest node, so the work depends on the picture's size, not the tree's.

import { ROOT } from "../../replay/types.js";
import { algorithmOf } from "../../explain/algorithms.js";
import { keyOf } from "../card.js";
import { animated, clamp, round, stroke } from "../svg.js";
/** @import { Element } from "../svg.js" */
/** @import { Place, TreeLayout } from "./layout.js" */
/** @typedef {Pick<CanvasPath, "moveTo" | "lineTo" | "bezierCurveTo">} Pen */
/** @typedef {{colour: string, width: number, ends: number[]}} Batch Branches that look alike, as x and y of both ends. */

export const SHADES = 5; // on each side of "even", as in visuals/theme.py
const CONTRAST = 2.5; // most means lie near ½
const [THINNEST, THICKEST] = [0.6, 13];
const FEW_VISITS = 40; // a smaller tree is not drawn as thick as a grown one
const FINEST = 1; // px
const DOT = 9; // px: the largest dot on a node

/** @param {number} value For the first player, from 0 to 1. */
export function shadeOf(value) {
  return SHADES + Math.round(SHADES * clamp((2 * value - 1) * CONTRAST, -1, 1));
}

/** Leaves straight down and arrives straight down, clear of any cards. @param {Pen} pen @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
export function curve(pen, x1, y1, x2, y2) {
  const straight = clamp((y2 - y1 - 50) * 0.6, 0, 38);
  const middle = (y1 + y2) / 2;
  pen.moveTo(x1, y1);
  pen.lineTo(x1, y1 + straight);
  pen.bezierCurveTo(x1, middle, x2, middle, x2, y2 - straight);
  pen.lineTo(x2, y2);
}

/** @param {Pen} pen @param {Batch} batch */
export function outline(pen, { ends }) {
  for (let i = 0; i < ends.length; i += 4) {
    if (Math.abs(ends[i] - ends[i + 2]) > 4) curve(pen, ends[i], ends[i + 1], ends[i + 2], ends[i + 3]);
    else {
      pen.moveTo(ends[i], ends[i + 1]); // as good as straight, and far quicker
      pen.lineTo(ends[i + 2], ends[i + 3]);
    }
  }
}

/** SVG path data of what `draw` does with a pen. @param {(pen: Pen) => void} draw */
export function pathData(draw) {
  let d = "";
  const command =
    (/** @type {string} */ letter) =>
    (/** @type {number[]} */ ...numbers) =>
      (d += letter + numbers.map(round).join(" "));
  draw({ moveTo: command("M"), lineTo: command("L"), bezierCurveTo: command("C") });
  return d;
}

/** @param {{x: number, y: number}[]} points From the top down. */
export function through(...points) {
  return pathData((pen) =>
    points.forEach(({ x, y }, i) => void (i && curve(pen, points[i - 1].x, points[i - 1].y, x, y))),
  );
}

/**
 * Calls `draw` for each branch, and for each dot as a branch of no length.
 * @param {TreeLayout} layout
 * @param {(node: number, shade: number, width: number, x1: number, y1: number, x2: number, y2: number) => void} draw
 */
function eachBranch(layout, draw) {
  const { scene, camera, height, growth } = layout;
  const { value } = algorithmOf(scene.trace);
  const { visits } = scene.model;
  const { born } = scene.trace;
  const all = Math.max(visits[ROOT] + growth, FEW_VISITS);
  const ys = Array.from({ length: height[ROOT] + 2 }, (_, depth) => layout.y(depth));
  const thinnest = THINNEST + 1 / Math.sqrt(all / FEW_VISITS);

  /** @param {Place} parent @param {number} node @param {number} x @param {number} span */
  const branch = (parent, node, x, span) => {
    const depth = parent.depth + 1;
    const [shade, y] = [shadeOf(value(scene, node)), ys[depth]];
    const count = visits[node] + (scene.path[depth] === node ? growth : 0);
    const width = thinnest + THICKEST * Math.sqrt(Math.min((Math.max(count - 1, 0) * camera.zoom) / all, 1));
    const grown = born[node] === scene.iteration ? growth : 1;
    const [endX, endY] = [parent.x + (x - parent.x) * grown, parent.y + (y - parent.y) * grown];
    if (y > parent.y) draw(node, shade, width, parent.x, parent.y, endX, endY);
    if (span < FINEST && height[node]) draw(-1, shade, width, x, y, x, ys[depth + height[node]]);
    const dot = Math.min(span * 0.6, (y - parent.y - 36) / 3, DOT);
    if (dot > width + 1) draw(-node, shade, dot, endX, endY, endX, endY + 0.01);
  };

  // Of the narrow siblings in one pixel, the tallest stands for them all.
  /** @type {Place | null} */
  let above = null;
  let [tallest, column] = [0, 0];
  const flush = () => {
    if (above) branch(above, tallest, column, 0);
    above = null;
  };
  layout.search((node, left, right, parent) => {
    const span = layout.visibleWidth(left, right);
    if (span <= 0 || parent.y >= layout.bottom || !scene.inTree(node)) return false;
    const x = layout.middle(left, right);
    if (span >= FINEST) {
      branch(parent, node, x, span);
      return height[node];
    }
    if (parent !== above || x - column >= FINEST) {
      flush();
      [above, tallest, column] = [parent, node, x];
    } else if (height[node] > height[tallest]) tallest = node;
    return false;
  });
  flush();
}

/** The thin ones first, so that the thick ones lie on top. @param {TreeLayout} layout @returns {Batch[]} */
export function batches(layout) {
  /** @type {Map<number, Batch>} */
  const found = new Map();
  eachBranch(layout, (_, shade, exact, x1, y1, x2, y2) => {
    const fifths = Math.round(5 * exact);
    let batch = found.get(100 * fifths + shade);
    if (!batch) found.set(100 * fifths + shade, (batch = { colour: `value-${shade}`, width: fifths / 5, ends: [] }));
    batch.ends.push(x1, y1, x2, y2);
  });
  return [...found].sort(([a], [b]) => a - b).map(([, batch]) => batch);
}

/** For a large tree in a picture that has no canvas. @param {TreeLayout} layout */
export function batchedBranches(layout) {
  return batches(layout).map((batch) =>
    stroke(
      pathData((pen) => outline(pen, batch)),
      batch.colour,
      batch.width,
    ),
  );
}

/** For a small tree: each branch moves to its new place by itself. @param {TreeLayout} layout */
export function animatedBranches(layout) {
  /** @type {Element[]} */
  const drawn = [];
  eachBranch(layout, (node, shade, width, x1, y1, x2, y2) => {
    const [from, to] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    const key = `${node === -1 ? drawn.length : keyOf(layout.scene, Math.abs(node))} ${Math.sign(node)}`;
    drawn.push(animated(key, stroke(through(from, to), `value-${shade}`, round(width)), { d: through(from, from) }));
  });
  return drawn;
}
