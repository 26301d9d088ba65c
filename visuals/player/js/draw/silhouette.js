// The top of a card's subtree in miniature, for the path view. Nodes share the width by their leaves.

import { animated, at, memoised, round, stroke } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Spot } from "./card.js" */

export const SILHOUETTE_HEIGHT = 30;
const LEVELS = [0, 10, 17, 23, 28];
const FINEST = 4; // px: a narrower subtree is not opened, which bounds the work at any size

/** @param {Scene} scene @param {number} top @param {number} width */
function drawSubtree(scene, top, width) {
  const { leaves } = scene.model;
  const places = [{ node: top, depth: 0, x: 0, span: width }];
  let edges = "";
  const dots = scene.trace.players.map(() => "");
  for (const parent of places) {
    const depth = parent.depth + 1;
    if (parent.span < FINEST || depth === LEVELS.length) continue;
    const children = scene.children(parent.node);
    const unit = parent.span / children.reduce((sum, child) => sum + leaves[child], 0);
    let [left, last] = [parent.x - parent.span / 2, -Infinity];
    for (const node of children) {
      const span = unit * leaves[node];
      const x = left + span / 2;
      left += span;
      if (x - last < FINEST && span < FINEST) continue;
      places.push({ node, depth, x, span });
      edges += `M${round(parent.x)} ${LEVELS[parent.depth]}L${round(x)} ${LEVELS[depth]}`;
      dots[scene.trace.mover[node]] += `M${round(x)} ${LEVELS[depth]}h0.01`;
      last = x;
    }
  }
  return [stroke(edges, "line", 1), ...dots.map((d, player) => stroke(d, scene.trace.colours[player], 3.5))];
}

/** Drawn again only when its subtree has changed. @param {Scene} scene @param {Spot} spot */
export function silhouette(scene, { node, x, y, width, height, key }) {
  const { model } = scene;
  const span = Math.min(width - 8, 14 * model.leaves[node]);
  const memo = `${model.key} ${node} ${model.visits[node]} ${model.leaves[node]} ${span} ${scene.depthOf.has(node) && scene.phase}`;
  const drawn = memoised(memo, { transform: at(x, y + height) }, () => drawSubtree(scene, node, span));
  return animated(`below ${key}`, drawn);
}
