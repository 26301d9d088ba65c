// A warning sign on each node with which something is wrong.

import { algorithmOf } from "../explain/algorithms.js";
import { CARD_HEIGHT } from "./card.js";
import { element, group, paint, text } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { TreePicture } from "./picture.js" */
/** @import { TreeLayout } from "./tree/layout.js" */

const MOST = 200; // of the nodes without a label
const SIZE = 24; // px

/** Where some nodes stand, as far as they are in view. @param {TreeLayout} layout @param {number[]} nodes */
function placesOf(layout, nodes) {
  const onTheWay = new Set(nodes.flatMap((node) => layout.scene.model.pathTo(node)));
  return layout
    .search((node, left, right) => onTheWay.has(node) && layout.visibleWidth(left, right) > 0)
    .filter(({ node, depth }) => nodes.includes(node) && layout.shows(depth));
}

/** On a card's corner, or on a bare node. One sign stands for those that it would cover. @param {Scene} scene @param {TreePicture} tree */
export function drawMarks(scene, { spots, layout }) {
  const marked = new Set(algorithmOf(scene.trace).markedNodes?.(scene));
  const corners = spots
    .filter(({ node }) => marked.delete(node))
    .map((spot) => ({
      node: spot.node,
      x: spot.x + spot.width / 2 + (spot.height === CARD_HEIGHT ? -12 : 6),
      y: Math.max(spot.y - (spot.height === CARD_HEIGHT ? 4 : 0), SIZE),
    }));
  /** @type {{node: number, x: number, y: number}[]} */
  const signs = corners;
  for (const place of layout && marked.size ? placesOf(layout, [...marked].slice(0, MOST)) : [])
    if (signs.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > SIZE)) signs.push(place);
  return signs.map(({ node, x, y }) =>
    group(
      x,
      y,
      element("path", {
        d: "M0 -15l14 25h-28z",
        fill: paint("second"),
        stroke: paint("paper"),
        "stroke-width": 1.5,
        "data-marked": node,
      }),
      text(0, 8, "!", { colour: "paper", bold: true, anchor: "middle" }),
    ),
  );
}
