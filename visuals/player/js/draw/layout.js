// Spreads a subtree over a width: each node gets a span in proportion to its leaves and
// stands in the middle of it, so subtrees never cross. Returns coordinates and draws nothing.

import { round } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @typedef {{node: number, parent: Place | null, depth: number, x: number, span: number}} Place */

const FINEST = 4; // px: a narrower subtree is not opened, which bounds the work at any size

/**
 * @param {Scene} scene @param {Place} top
 * @param {object} options
 * @param {(node: number) => number[]} options.childrenOf
 * @param {(place: Place) => boolean} options.opens
 * @param {ArrayLike<number>} [options.leaves] Of each node's subtree.
 * @returns {Place[]} Parents before their children.
 */
export function spread(scene, top, { childrenOf, opens, leaves = scene.model.leaves }) {
  const places = [top];
  for (const parent of places) {
    if (!scene.isReached(parent.node) && (parent.span < FINEST || !opens(parent))) continue;
    const children = childrenOf(parent.node);
    const unit = parent.span / children.reduce((sum, child) => sum + leaves[child], 0);
    let left = parent.x - parent.span / 2;
    let last = -Infinity;
    for (const node of children) {
      const span = unit * leaves[node];
      const x = left + span / 2;
      left += span;
      if (x - last < FINEST && span < FINEST && !scene.isReached(node)) continue;
      places.push({ node, parent, depth: parent.depth + 1, x, span });
      last = x;
    }
  }
  return places;
}

/** Path data for a straight edge. @param {number[]} ends x and y of both ends. */
export function segment(...ends) {
  const [x1, y1, x2, y2] = ends.map(round);
  return `M${x1} ${y1}L${x2} ${y2}`;
}

/** Path data for a dot, when stroked with a round cap. @param {number} x @param {number} y */
export function dot(x, y) {
  return `M${round(x)} ${round(y)}h0.01`;
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
