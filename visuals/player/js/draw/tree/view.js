// The whole tree, fitted to its box: every branch, the best line, the iteration's path, and labels.

import { ROOT } from "../../replay/types.js";
import { algorithmOf, bestLine } from "../../explain/algorithms.js";
import { CARD_HEIGHT, LABEL_HEIGHT, NAME_HEIGHT, drawCard, drawName, drawRoot, keyOf, placed } from "../card.js";
import { gains, pathEdge, tail } from "../iteration.js";
import { animated, element, paint, round, stroke } from "../svg.js";
import { drawAbsent } from "./absent.js";
import { animatedBranches, batchedBranches, through } from "./branches.js";
import { Camera } from "./camera.js";
import { Labels } from "./labels.js";
import { TreeLayout } from "./layout.js";
import { SCALE_WIDTH, bestLinePen, drawDepths, drawLegend, legendHeight } from "./legend.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Box } from "../../replay/types.js" */
/** @import { Spot } from "../card.js" */
/** @import { PictureOptions, TreePicture } from "../picture.js" */
/** @import { Place } from "./layout.js" */

const READABLE = 54; // px a leaf
const MOST_ANIMATED = 120; // nodes: the branches of a larger tree hardly move in one step
const BELOW = 22; // px under the deepest level, for a label or the rollout's result

/** Whether every node can have its label. @param {Scene} scene @param {Box} box */
export function fitsWhole(scene, box) {
  return (algorithmOf(scene.trace).expectedLeaves?.(scene) ?? Infinity) * READABLE <= box.width;
}

/** Where a point stands in the camera's window, from 0 to 1. @param {TreeLayout} layout @param {number} x @param {number} y @returns {[number, number]} */
export function inWindow({ box, top, bottom }, x, y) {
  return [(x - box.x) / box.width, (y - top) / (bottom - top)];
}

/** Where a node stands in the camera's window, in view or not. @param {TreeLayout} layout @param {number} node */
export function nodeInWindow(layout, node) {
  const { left, right, depth } = layout.pathTo(node).at(-1) ?? layout.root;
  return inWindow(layout, (left + right) / 2, layout.level(depth));
}

/** The part of a line of play that is in view. @param {TreeLayout} layout @param {number} end */
function visiblePath(layout, end) {
  return layout.pathTo(end).filter(({ left, right }) => layout.visibleWidth(left, right) > 0);
}

/** A node without a label is a point. @param {Labels} labels @param {Place} place @returns {Spot} */
function spotOf(labels, { node, x, y }) {
  return labels.spots.get(node) ?? { node, x, y, width: 0, height: 0 };
}

/** A node's forms have keys of their own, so that one fades into the next. @param {Labels} labels @param {number[]} marked */
function drawLabels({ spots, layout: { scene } }, marked) {
  const { barsBelow } = algorithmOf(scene.trace);
  const inOrder = [...spots.values()].sort((a, b) => a.node - b.node); // so that no step moves them in the page
  return inOrder.map((spot) => {
    if (spot.node === ROOT) return placed(scene, spot, undefined, drawRoot(scene, spot));
    const [parent, isMarked] = [scene.model.parent[spot.node], marked.includes(spot.node)];
    const bars = spot.height === CARD_HEIGHT && !scene.answer ? barsBelow?.(scene, parent) : undefined;
    const drawn = spot.height === NAME_HEIGHT ? drawName(scene, spot, isMarked) : drawCard(scene, spot, bars, isMarked);
    const key = `${keyOf(scene, spot.node)} ${spot.height}`;
    return { ...placed(scene, { ...spot, key }, spots.get(parent), drawn), fades: true };
  });
}

/** The way to the node under the pointer, and a ring on it if it has no label. @param {Labels} labels @param {Place[]} places */
function drawInspected(labels, places) {
  const { x, y, width } = spotOf(labels, places[places.length - 1]);
  const ring = { cx: round(x), cy: round(y), r: 6, fill: paint("paper"), stroke: paint("ink"), "stroke-width": 2.5 };
  return [
    stroke(through(...places), "ink", 2),
    ...(width ? [] : [element("circle", { ...ring, "data-role": "inspected" })]),
  ];
}

/** @param {Scene} scene @param {Box} box @param {PictureOptions} options @returns {TreePicture} */
export function treeView(scene, box, options) {
  const { view, camera = new Camera(), levels = 0, animate = 1, inspected = null, canvas, growing } = options;
  const legend = { ...box, y: box.y + box.height - legendHeight(scene, box.width) + 4 };
  const room = { x: box.x + SCALE_WIDTH, y: box.y, width: box.width - SCALE_WIDTH, height: legend.y - box.y };
  const layout = new TreeLayout(scene, { ...room, height: room.height - BELOW }, camera, levels, view === "proof");
  if (camera.follows && camera.zoom > 1 && !scene.hidesPath) camera.reveal(...nodeInWindow(layout, scene.active));

  // The best line would give away the answer to a question.
  const line = scene.predicting || view === "proof" ? [ROOT] : bestLine(scene, ROOT);
  const best = visiblePath(layout, line[line.length - 1]).filter(({ node }) => !layout.isGrowing(node));
  const path = visiblePath(layout, scene.path[scene.reachedDepth]);
  const wide = layout.search((_, left, right) => layout.visibleWidth(left, right) >= NAME_HEIGHT / 2);

  // Those that matter most choose their room first.
  const labels = new Labels(layout, legend.y);
  if (path[scene.depth]) labels.add(path[scene.depth], LABEL_HEIGHT);
  for (const place of path) labels.add(place, NAME_HEIGHT);
  const pathSpots = path.map((place) => spotOf(labels, place));
  const hangsTo = layout.y(layout.extent.depth) + 60;
  const marks = [tail(scene, pathSpots, room, hangsTo, animate), ...gains(scene, pathSpots, room, animate)];
  const shownMarks = marks.flatMap((mark) => (mark && (labels.reserve(mark.box) || mark.isActive) ? mark.drawn : []));
  const pointed = inspected === null ? [] : visiblePath(layout, inspected);
  if (scene.answer) for (const place of pointed.slice(1, 3)) labels.add(place, NAME_HEIGHT); // a move and its reply
  if (scene.hidesPath)
    for (const place of best) labels.add(place, place.right - place.left > 30 || place.depth < 2 ? NAME_HEIGHT : 0);
  for (const place of wide) labels.add(place);

  const isSmall = layout.extent.size <= MOST_ANIMATED && !growing;
  const layers = [
    isSmall ? animatedBranches(layout) : canvas ? [] : batchedBranches(layout),
    drawAbsent(labels, wide),
    [animated(keyOf(scene, line[line.length - 1]), stroke(through(...best), "accent", ...bestLinePen(scene)))],
    path.slice(1).map((place, i) => pathEdge(scene, place.node, through(path[i], place), animate)),
    inspected === null ? [] : drawInspected(labels, pointed),
    drawLabels(labels, scene.hidesPath ? line : []),
    shownMarks,
  ];
  const drawn = element(
    "g",
    {},
    drawDepths(labels),
    layers.map((layer) => element("g", {}, layer)),
    drawLegend(layout, legend, best.length > 1),
  );
  return { drawn, spots: [...labels.spots.values()], depth: layout.extent.depth, layout, needsCanvas: !isSmall };
}
