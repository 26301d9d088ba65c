// The moves that the search has not made: dashed edges, with a cross on each that was cut off.

import { algorithmOf } from "../../explain/algorithms.js";
import { keyOf } from "../card.js";
import { animated, round, stroke } from "../svg.js";
import { through } from "./branches.js";
/** @import { Labels } from "./labels.js" */
/** @import { Place } from "./layout.js" */

const CROSS = 10; // px
export const DASHES = { "stroke-dasharray": "3 5" };

/** @param {{x: number, y: number}[]} points Their centres. */
export function drawCrosses(points) {
  const arms = `l${CROSS} ${CROSS}m0 -${CROSS}l-${CROSS} ${CROSS}`;
  const d = points.map(({ x, y }) => `M${round(x - CROSS / 2)} ${round(y - CROSS / 2)}${arms}`).join("");
  return stroke(d, "second", 2.5, { "data-role": "crosses" });
}

/**
 * Each cut edge ends in a cross, above its label if it has one. A cross is left out where it would touch
 * another, or a branch that was searched.
 * @param {Labels} labels @param {Place[]} parents
 */
function drawCut({ layout, spots }, parents) {
  const { scene } = layout;
  const { isCutOff } = algorithmOf(scene.trace);
  if (!isCutOff) return [];
  /** @type {{x: number, y: number}[]} */
  const crosses = [];
  let edges = "";
  for (const parent of parents.filter(({ depth }) => layout.shows(depth + 1))) {
    let from = Infinity; // the moves that are cut are a node's last
    layout.eachChild(parent, (node, left, right) => {
      if (!isCutOff(scene, node) || layout.visibleWidth(left, right) <= 0) return;
      from = Math.min(from, left);
      const spot = spots.get(node);
      const end = spot ? { x: spot.x, y: spot.y - CROSS / 2 - 2 } : layout.place(parent, node, left, right);
      edges += through(parent, end);
      const isClear = Math.min(end.x - from, parent.right - end.x) >= CROSS / 4;
      if (isClear && crosses.every(({ x, y }) => Math.hypot(x - end.x, y - end.y) > CROSS + 2)) crosses.push(end);
    });
  }
  return [stroke(edges, "muted", 1.2, { ...DASHES, "data-role": "cut-edges" }), drawCrosses(crosses)];
}

/** @param {Labels} labels @param {Place[]} places Those that are wide enough to be told apart. */
export function drawAbsent(labels, places) {
  const { scene } = labels.layout;
  const { isCutOff } = algorithmOf(scene.trace);
  const untried = places.flatMap((place) => {
    const { node, parent } = place;
    if (!parent || scene.inTree(node) || !labels.spots.has(node) || isCutOff?.(scene, node)) return [];
    return animated(keyOf(scene, node), stroke(through(parent, place), "even", 1.2, DASHES));
  });
  return [...untried, ...drawCut(labels, places)];
}
