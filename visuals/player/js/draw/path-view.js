// One row for each depth along the active path: siblings as cards, their subtrees as silhouettes.

import { BACKPROPAGATION, ROOT } from "../replay/types.js";
import { algorithmOf } from "../explain/algorithms.js";
import { counted } from "../explain/format.js";
import { clipped, textWidth } from "../explain/text-width.js";
import { CARD_HEIGHT, ROOT_HEIGHT, drawCard, drawRoot, placed, rootWidth, secondTagHeight, widthsFor } from "./card.js";
import { gains, hasTail, pathEdge, tail } from "./iteration.js";
import { SILHOUETTE_HEIGHT, silhouette } from "./silhouette.js";
import { drawCrosses } from "./tree/absent.js";
import { animated, clamp, element, paint, rect, round, stroke, text } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Box } from "../replay/types.js" */
/** @import { Spot } from "./card.js" */
/** @import { TreePicture } from "./picture.js" */
/** @import { Element } from "./svg.js" */

const GAP = 6;
const CONNECTOR = 26;
const PITCH = CONNECTOR + CARD_HEIGHT + SILHOUETTE_HEIGHT;
const TIGHT_PITCH = 120; // without silhouettes
const WIDEST_CARD = 124;
const BREADCRUMB_WIDTH = 174;
const TAIL_ROOM = 76; // px under the last row that let the rollout's tail hang
const MORE_WIDTH = 56;
const DOTTED = { "stroke-dasharray": "0.1 8" };

/**
 * The children that a row shows and their width. A wide row keeps its most visited moves.
 * @param {Scene} scene @param {number} parent @param {number} room
 */
function fitRow(scene, parent, room) {
  const all = scene.model.children(parent);
  const next = scene.path[/** @type {number} */ (scene.depthOf.get(parent)) + 1];
  // The row keeps the next choice in view, unless that choice is to be predicted.
  const rank = (/** @type {number} */ node) =>
    node === next && !scene.predicting
      ? Infinity
      : scene.inTree(node)
        ? scene.model.visits[node] + 1
        : +scene.isReached(node);
  const ranked = [...all].sort((a, b) => +scene.isReached(b) - +scene.isReached(a) || rank(b) - rank(a) || a - b);
  const leading = ranked.slice(0, Math.floor(room / 48));
  const needs = leading.map((node) => widthsFor(scene, node));
  const widest = (/** @type {"full" | "bare" | "stacked"} */ kind) => Math.max(...needs.map((need) => need[kind]));
  const share = (room + GAP) / all.length - GAP;
  if (share >= widest("stacked")) {
    const width = Math.min(share, Math.max(WIDEST_CARD, widest("full")));
    return { shown: all, width, hidden: 0 };
  }
  const width = Math.max(widest("full") > WIDEST_CARD ? widest("stacked") : widest("full"), 64);
  const count = Math.max(1, Math.floor((room - MORE_WIDTH) / (width + GAP)));
  return { shown: leading.slice(0, count).sort((a, b) => a - b), width, hidden: all.length - count };
}

/** Path data from a parent's card to a child's. @param {Spot} parent @param {{x: number, y: number}} child @param {number} raised For a second tag. */
function elbow(parent, child, raised) {
  return `M${round(parent.x)} ${round(parent.y + parent.height)}V${round(child.y - 22 - raised)}H${round(child.x)}V${round(child.y)}`;
}

/** Stands in for the rows that have scrolled away. @param {Scene} scene @param {Spot} spot */
function breadcrumb(scene, spot) {
  const depth = /** @type {number} */ (scene.depthOf.get(spot.node));
  const names = scene.path.slice(Math.max(depth - 5, 0), depth + 1).map((node) => clipped(scene.name(node), 90));
  while (names.length > 1 && textWidth(`… ${names.join(" › ")}`, 16, true) > spot.width - 12) names.shift();
  const note = algorithmOf(scene.trace).breadcrumbNote?.(scene, spot.node) ?? "";
  const frame = rect(
    -spot.width / 2,
    0,
    spot.width,
    spot.height,
    spot.node === scene.active ? "accent-wash" : "paper",
    {
      rx: 9,
      stroke: paint("accent"),
      "stroke-width": 2.5,
    },
  );
  return element(
    "g",
    {},
    frame,
    text(0, 22, `${names.length <= depth ? "… " : ""}${names.join(" › ")}`, {
      colour: "accent",
      bold: true,
      anchor: "middle",
    }),
    text(0, 43, `depth ${depth}${note}`, {
      anchor: "middle",
    }),
  );
}

/**
 * The depth of the top node, those of the rows under it, and the distance between rows. The rows follow the active
 * node, but while a result climbs, the last one stays that of the new node.
 * @param {Scene} scene @param {number} height Under the top node.
 */
function rowsInView(scene, height) {
  const { path, depth, reachedDepth } = scene;
  const bottom = path[reachedDepth];
  const opensBottom =
    !hasTail(scene) &&
    (scene.children(bottom).length > 0 || (bottom === scene.leaf && scene.model.children(bottom).length > 0));
  const rows = reachedDepth + +opensBottom;
  const free = height + SILHOUETTE_HEIGHT - (hasTail(scene) ? TAIL_ROOM : 0);
  const room = Math.max(1, Math.floor(free / PITCH));
  const wanted = depth + 1 - room; // one row ahead of the active node, if that leaves it in view
  const asksBelow = scene.hidesOutcome && scene.choosing && room < 2;
  const top = clamp(
    Math.min(Math.max(wanted, rows - room), depth - 1),
    asksBelow ? depth : 0,
    Math.max(rows - room, 0),
  );
  const below = (/** @type {number} */ count) => Array.from({ length: count }, (_, i) => top + 1 + i);
  const above = Math.min(room, Math.floor((height - PITCH + 18) / TIGHT_PITCH)); // the last row needs no silhouettes
  if (scene.phase === BACKPROPAGATION && top + room < reachedDepth && above > 0)
    return {
      top,
      depths: [...below(above), reachedDepth],
      pitch: clamp((free - PITCH) / above, TIGHT_PITCH, PITCH + 14),
    };
  return { top, depths: below(Math.min(room, rows - top)), pitch: clamp(free / room, PITCH, PITCH + 14) };
}

/** The height that so many rows and a rollout's tail take. @param {number} rows */
export function heightWithTail(rows) {
  return ROOT_HEIGHT + rows * PITCH - SILHOUETTE_HEIGHT + 4 + TAIL_ROOM;
}

/** @param {Box} box @param {Spot} spot */
function covers(box, { x, y, width, height }) {
  return Math.abs(box.x + box.width / 2 - x) < (box.width + width) / 2 && box.y < y + height && y < box.y + box.height;
}

/** Counts the levels between two rows, beside the path and clear of its gain. @param {number} count @param {Spot} above @param {number} y @param {Box} box */
function skippedLevels(count, above, y, box) {
  const aside = above.x < box.x + 100 ? 230 : above.x > box.x + box.width - 150 ? -150 : -10;
  return text(above.x + aside, y, `+ ${counted(count, "level")}`, { colour: "muted", anchor: "end", role: "skipped" });
}

/** @param {Scene} scene @param {Box} box @param {number} animate @returns {TreePicture} */
export function pathView(scene, box, animate) {
  const { path } = scene;
  const { barsBelow, isCutOff } = algorithmOf(scene.trace);
  const secondTag = secondTagHeight(scene);
  const { top, depths, pitch } = rowsInView(scene, box.height - ROOT_HEIGHT - secondTag - 4);
  const centre = box.x + box.width / 2;
  const width = top ? BREADCRUMB_WIDTH : rootWidth(scene);
  /** @type {Spot} */
  let parent = { node: path[top], x: centre, y: box.y, width, height: ROOT_HEIGHT };
  const spots = [parent];
  /** @type {Element[][]} */
  const [edges, silhouettes, pathEdges, cards] = [[], [], [], []];
  cards.push(
    placed(scene, parent, undefined, parent.node === ROOT ? drawRoot(scene, parent) : breadcrumb(scene, parent)),
  );

  for (const [index, depth] of depths.entries()) {
    const row = fitRow(scene, path[depth - 1], box.width);
    const total = row.shown.length * (row.width + GAP) + (row.hidden ? MORE_WIDTH : -GAP);
    const left = clamp(parent.x - total / 2, box.x, box.x + box.width - total);
    const y = box.y + ROOT_HEIGHT + CONNECTOR + 4 + secondTag + index * pitch;
    const bars = scene.answer ? undefined : barsBelow?.(scene, path[depth - 1]);
    const above = parent;
    const skipped = depth - 1 - (depths[index - 1] ?? top);
    if (skipped) cards.push(skippedLevels(skipped, above, y - 26, box));
    const hasSilhouettes =
      index === depths.length - 1
        ? y + CARD_HEIGHT + SILHOUETTE_HEIGHT <= box.y + box.height + 8
        : depths[index + 1] === depth + 1 && pitch >= PITCH - 4;
    row.shown.forEach((node, i) => {
      const key = `${depth} ${scene.trace.move[node]}`; // the same in other branches, so that cards are reused
      const spot = {
        node,
        x: left + i * (row.width + GAP) + row.width / 2,
        y,
        width: row.width,
        height: CARD_HEIGHT,
        key,
      };
      spots.push(spot);
      const edge = elbow(above, spot, depth === 1 ? secondTag : 0);
      edges.push(animated(`edge ${key}`, stroke(edge, "line", 1.5)));
      cards.push(placed(scene, spot, above, drawCard(scene, spot, bars)));
      if (scene.isReached(node)) {
        pathEdges.push(skipped ? stroke(edge, "accent", 4, DOTTED) : pathEdge(scene, node, edge, animate));
        parent = spot;
      } else if (scene.model.added[node] && hasSilhouettes) {
        silhouettes.push(silhouette(scene, spot));
      }
    });
    if (row.hidden) {
      const x = left + total - MORE_WIDTH / 2;
      const style = { colour: "muted", anchor: "middle" };
      cards.push(text(x, y + 36, `+ ${row.hidden}`, style), text(x, y + 56, "more", style));
    }
  }
  const cut = spots.filter(({ node }) => isCutOff?.(scene, node));
  if (cut.length) cards.push(drawCrosses(cut.map(({ x, y }) => ({ x, y: y - 11 }))));
  const onPath = spots.filter(({ node }) => scene.isReached(node));
  const marks = [
    tail(scene, onPath, box, parent.y + CARD_HEIGHT + PITCH, animate),
    ...gains(scene, onPath, box, animate).filter(
      (gain) => gain.isActive || !spots.some((spot) => covers(gain.box, spot)),
    ),
  ];
  const layers = [edges, silhouettes, pathEdges, cards, marks.flatMap((mark) => mark?.drawn ?? [])];
  return {
    drawn: element(
      "g",
      {},
      layers.map((layer) => element("g", {}, layer)),
    ),
    spots,
    depth: depths.at(-1) ?? top,
  };
}
