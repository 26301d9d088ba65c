// The whole tree: a card where there is room, then a label, then a dot. Edge width shows visits.

import { ROOT } from "../replay/types.js";
import { algorithmOf } from "../explain/algorithms.js";
import {
  CARD_HEIGHT,
  LABEL_HEIGHT,
  ROOT_HEIGHT,
  ROOT_WIDTH,
  drawCard,
  drawResult,
  drawRoot,
  keyOf,
  placed,
  tagOf,
  widthsFor,
} from "./card.js";
import { clamp, dot, segment, spread } from "./layout.js";
import { pathEdge } from "./path-view.js";
import { animated, element, stroke } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Box } from "../replay/types.js" */
/** @import { Spot } from "./card.js" */
/** @import { Place } from "./layout.js" */
/** @import { Element } from "./svg.js" */
/** @typedef {{zoom: number, centre: number, top: number, follow: boolean}} Camera centre is a share of the width, top a depth. */

const GAP = 4;
const READABLE = 54; // px a leaf
const NARROWEST_ANIMATED = 16; // px: narrower nodes are drawn together, in a few paths
const HEAD = ROOT_HEIGHT + 44;

/** The root's untried moves keep their places, while they fit. @param {Scene} scene @param {number} width */
function showsUntried(scene, width) {
  const untried = scene.untried(ROOT).length;
  return untried > 0 && (untried + scene.model.leaves[ROOT] - +!scene.model.added[ROOT]) * 66 <= width;
}

/** Whether every node can still have its label. @param {Scene} scene @param {Box} box */
export function fitsWhole(scene, box) {
  return (algorithmOf(scene.trace).expectedLeaves?.(scene) ?? Infinity) * READABLE <= box.width;
}

/** The whole tree's nodes, with the root's untried moves. @param {Scene} scene @param {Box} box */
function wholeTree(scene, box) {
  const untried = showsUntried(scene, box.width);
  return {
    childrenOf: (/** @type {number} */ node) =>
      node === ROOT && untried ? scene.model.children(ROOT) : scene.children(node),
  };
}

/** The proving strategy's nodes, which share the width among themselves. @param {Scene} scene */
function strategy(scene) {
  const { parent } = scene.model;
  const leaves = new Int32Array(parent.length);
  for (const node of Array.from(scene.trace.strategy).reverse()) {
    leaves[node] ||= 1;
    if (node !== ROOT) leaves[parent[node]] += leaves[node];
  }
  return { leaves, childrenOf: (/** @type {number} */ node) => scene.children(node).filter((child) => leaves[child]) };
}

/** Lays the tree out, moving the camera if the active node would be out of sight. @param {Scene} scene @param {Box} box @param {Camera} camera @param {boolean} proof */
function arrange(scene, box, camera, proof) {
  const nodes = proof ? strategy(scene) : wholeTree(scene, box);
  const span = box.width * camera.zoom;
  const rows = Math.max(1, Math.floor((box.height - HEAD - LABEL_HEIGHT) / (LABEL_HEIGHT + 22)) + 1);
  /** @param {(place: Place) => boolean} opens */
  const layOut = (opens) => {
    camera.centre = clamp(camera.centre, 0.5 / camera.zoom, 1 - 0.5 / camera.zoom);
    const x = box.x + box.width / 2 + (0.5 - camera.centre) * span;
    return spread(scene, { node: ROOT, parent: null, depth: 0, x, span }, { ...nodes, opens });
  };
  if (camera.follow) {
    const activeX = layOut(() => false).find(({ node }) => node === scene.active)?.x ?? box.x;
    camera.centre += (activeX - clamp(activeX, box.x + 60, box.x + box.width - 60)) / span;
    camera.top = clamp(scene.reachedDepth - rows, 0, Math.max(scene.depth - 1, 0));
  }
  const top = Math.round(camera.top);
  const inSight = (/** @type {Place} */ { x, span }) => x + span / 2 > box.x && x - span / 2 < box.x + box.width;
  const places = layOut((place) => place.depth < top + rows && inSight(place));
  return { places: places.filter((place) => place.depth <= top + rows && inSight(place)), top };
}

/**
 * @param {Scene} scene @param {Box} box @param {number} animate @param {Camera} camera @param {boolean} proof
 * @returns {{drawn: Element, spots: Spot[]}}
 */
export function treeView(scene, box, animate, camera, proof) {
  const algorithm = algorithmOf(scene.trace);
  const { places, top } = arrange(scene, box, camera, proof);
  const depths = Math.max(places[places.length - 1].depth - top, 1);
  const pitch = Math.min((box.height - HEAD - LABEL_HEIGHT) / Math.max(depths - 1, 1), 134);
  const cardsFit = pitch >= CARD_HEIGHT + 26 && HEAD + (depths - 1) * pitch + CARD_HEIGHT <= box.height;
  const right = box.x + box.width;

  /** @type {Map<number, Spot>} */
  const spots = new Map();
  /** @type {Spot[]} The label of the path's node in each row, which others make way for. */
  const pathSpots = [];
  const fitsCard = (/** @type {Place} */ { node, span }) => span - GAP >= widthsFor(scene, node).full;
  const cramped = new Set(
    places.filter((place) => place.span < READABLE || !fitsCard(place)).map(({ depth }) => depth),
  );
  for (const place of [...places].sort((a, b) => +scene.isReached(b.node) - +scene.isReached(a.node))) {
    const { node, depth, span } = place;
    const y = depth <= top ? box.y + ROOT_HEIGHT : box.y + HEAD + (depth - top - 1) * pitch;
    const spot = { node, x: clamp(place.x, box.x, right), y, width: 0, height: 0 };
    if (node === ROOT && !top) {
      Object.assign(spot, { x: box.x + box.width / 2, y: box.y, width: ROOT_WIDTH, height: ROOT_HEIGHT });
    } else if (depth > top && (scene.isReached(node) || span >= 44)) {
      const isCard = cardsFit && !cramped.has(depth);
      const needs = widthsFor(scene, node);
      const width = isCard ? Math.min(span - GAP, Math.max(needs.full, 112)) : needs.bare;
      const x = clamp(place.x, box.x + width / 2, right - width / 2);
      const onPath = pathSpots[depth];
      const clear = !onPath || Math.abs(onPath.x - x) >= (onPath.width + width) / 2 + 2;
      const inSpan = Math.abs(x - place.x) + width / 2 <= span / 2 - 1;
      if (scene.isReached(node) || (inSpan && clear))
        Object.assign(spot, { x, width, height: isCard ? CARD_HEIGHT : LABEL_HEIGHT });
      if (scene.isReached(node)) pathSpots[depth] = spot;
    }
    if (!spot.height && depth > top) spot.y += LABEL_HEIGHT / 2;
    spots.set(node, spot);
  }

  /** @type {Element[][]} */
  const [edges, pathEdges, dots, cards] = [[], [], [], []];
  const batched = { edges: "", dots: ["", ""], cuts: "" };
  const shown = places.filter(({ depth }) => depth > top || !top);
  for (const { node, parent, span } of shown) {
    const spot = /** @type {Spot} */ (spots.get(node));
    const above = parent ? spots.get(parent.node) : undefined;
    const colour = scene.trace.colours[scene.trace.mover[node]];
    const key = keyOf(scene, node);
    if (above) {
      const d = segment(above.x, above.y + above.height, spot.x, spot.y - (spot.height && tagOf(scene, node) ? 16 : 0));
      const width = 1 + 9 * Math.sqrt(scene.visits(node) / Math.max(scene.visits(ROOT), 12));
      const dashes = scene.inTree(node) ? {} : { "stroke-dasharray": "3 5" };
      if (span < NARROWEST_ANIMATED) batched.edges += d;
      else
        edges.push(
          animated(key, stroke(d, "line", +width.toFixed(1), dashes), {
            d: segment(above.x, above.y, above.x, above.y),
          }),
        );
      if (scene.isReached(node)) pathEdges.push(pathEdge(scene, node, d, animate));
    }
    if (algorithm.isCutOff?.(scene, node))
      batched.cuts += `M${spot.x - 6} ${spot.y + spot.height + 4}l12 12m0 -12l-12 12`;
    if (spot.height) {
      const drawn = above
        ? drawCard(scene, spot, spot.height === CARD_HEIGHT ? algorithm.barsBelow?.(scene, above.node) : undefined)
        : drawRoot(scene, spot);
      cards.push(placed(scene, spot, above, drawn));
    } else if (span < NARROWEST_ANIMATED) batched.dots[scene.trace.mover[node]] += dot(spot.x, spot.y);
    else dots.push(animated(key, stroke(dot(spot.x, spot.y), scene.inTree(node) ? colour : "line", 11)));
  }
  const hits = shown.map(({ node }) => /** @type {Spot} */ (spots.get(node)));
  const drawn = element(
    "g",
    {},
    stroke(batched.edges, "line", 1),
    batched.dots.map((d, player) => stroke(d, scene.trace.colours[player], 4)),
    [edges, pathEdges, dots].map((layer) => element("g", {}, layer)),
    stroke(batched.cuts, "second", 2.5),
    element("g", {}, cards),
    drawResult(scene, hits, box),
  );
  return { drawn, spots: hits };
}
