// Where the whole tree's nodes stand. Children share their parent's span by their visits, and each
// stands in the middle of its own, so subtrees never cross. Returns coordinates and draws nothing.

import { EXPANSION, ROOT } from "../../replay/types.js";
import { algorithmOf } from "../../explain/algorithms.js";
import { ROOT_HEIGHT, secondTagHeight } from "../card.js";
import { clamp } from "../svg.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Box } from "../../replay/types.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {{node: number, parent: Place | null, depth: number, left: number, right: number, x: number, y: number}} Place */

// A share grows with the visits to these powers, so that a neglected move can still be seen.
const [ROOT_POWER, POWER] = [0.6, 0.9];
const EVEN_SHARE = 0.15; // of the width is split evenly among the root's moves, for their names
const UNVISITED = 9; // however many a node's unvisited children are, they weigh no more than this many visits
const WIDEST_GAP = 124; // px between levels
const NARROWEST_FIRST_GAP = 76;
const LABEL_GAP = 66; // px between levels that zooming in reaches
const HALVING = 10; // levels after which the gap between them has halved

export class TreeLayout {
  /**
   * @param {Scene} scene @param {Box} box @param {Camera} camera
   * @param {number} leastLevels To make room for, so that the tree has the scale of a deeper one.
   * @param {boolean} proof Whether only the proving strategy is shown.
   */
  constructor(scene, box, camera, leastLevels, proof) {
    const { levels } = scene.model;
    this.scene = scene;
    this.box = box;
    this.camera = camera;
    this.strategy = proof ? strategyLeaves(scene) : null;
    const { size, height } = proof ? levels.measure(scene.trace.strategy) : levels.now();
    this.height = height;
    this.extent = proof ? { size, depth: height[ROOT] } : scene.extent();
    this.ownWeight = algorithmOf(scene.trace).weight;
    this.weights = new Float64Array(0);
    /** An iteration takes its room from its expansion on, so that the tree moves once and not at every update. */
    this.growth = scene.phase >= EXPANSION && !scene.empty ? scene.growth : 0;

    const count = Math.max(proof ? height[ROOT] : Math.max(levelsToFit(scene), leastLevels), 1);
    this.top = box.y + ROOT_HEIGHT / 2;
    this.bottom = box.y + box.height;
    const room = this.bottom - this.top;
    const firstGap = clamp((1.2 * room) / (count + 0.3), NARROWEST_FIRST_GAP, WIDEST_GAP);
    this.firstGap = Math.min(firstGap + secondTagHeight(scene), 0.65 * room);
    this.gap = Math.min((room - this.firstGap) / (descent(count + 0.3) || 1), WIDEST_GAP);
    camera.tallest = Math.max((LABEL_GAP * (1 + count / HALVING)) / this.gap, 1);
    camera.pan(0, 0);
  }

  /** @returns {Place} */
  get root() {
    const { box, camera } = this;
    const left = box.x - camera.left * camera.zoom * box.width;
    return {
      node: ROOT,
      parent: null,
      depth: 0,
      left,
      right: left + camera.zoom * box.width,
      x: box.x + box.width / 2,
      y: this.top,
    };
  }

  /** Where a level would stand, in or out of view. @param {number} depth */
  level(depth) {
    const below = depth ? this.firstGap + this.gap * descent(depth) : 0;
    return this.top + (below - this.camera.top * (this.bottom - this.top)) * this.camera.stretch;
  }

  /** Levels out of view lie on the picture's edge. @param {number} depth */
  y(depth) {
    return depth ? clamp(this.level(depth), this.top + ROOT_HEIGHT / 2, this.bottom) : this.top;
  }

  /** Whether a level is clear of the root and within the picture. @param {number} depth */
  shows(depth) {
    return this.level(depth) >= this.top + ROOT_HEIGHT && this.level(depth) <= this.bottom;
  }

  /** Whether a node's branch is still on its way to it. @param {number} node */
  isGrowing(node) {
    return this.scene.growth < 1 && this.scene.trace.born[node] === this.scene.iteration;
  }

  /** A span that is partly out of view counts by the part that is in view. @param {number} left @param {number} right */
  middle(left, right) {
    const { x, width } = this.box;
    return (clamp(left, x, x + width) + clamp(right, x, x + width)) / 2;
  }

  /** @param {number} left @param {number} right */
  visibleWidth(left, right) {
    return Math.min(right, this.box.x + this.box.width) - Math.max(left, this.box.x);
  }

  /** A node's claim on its parent's span: 0 leaves it out. @param {number} node @param {number} depth @param {number} siblings */
  weight(node, depth, siblings) {
    const { scene } = this;
    if (this.strategy) return this.strategy[node];
    const own = this.ownWeight?.(scene, node);
    if (own !== undefined) return own;
    const born = scene.trace.born[node];
    if (depth > 1 && (born < 0 || (born >= scene.iteration && !scene.inTree(node)))) return 0;
    const visits = scene.model.visits[node] + (scene.path[depth] === node ? this.growth : 0);
    if (depth === 1) return visits > 1 ? visits ** ROOT_POWER : 1; // untried moves keep their places
    if (visits > 1) return visits ** POWER;
    const least = Math.min(UNVISITED / siblings, 1) * (born === scene.iteration ? Math.max(this.growth, 1e-6) : 1);
    return Math.max(visits, least);
  }

  /**
   * Calls `visit` with each child and its span, from left to right. It makes no objects, as it may run for every node.
   * @param {Place} place @param {(node: number, left: number, right: number) => void} visit Must not call this again.
   */
  eachChild({ node, depth, left, right }, visit) {
    const [first, count] = [this.scene.trace.firstChild[node], this.scene.trace.childCount[node]];
    if (this.weights.length < count) this.weights = new Float64Array(count);
    const { weights } = this;
    let total = 0;
    for (let i = 0; i < count; i++) total += weights[i] = this.weight(first + i, depth + 1, count);
    const even = depth || this.strategy ? 0 : EVEN_SHARE;
    for (let i = 0, from = left; i < count; i++) {
      if (!weights[i]) continue;
      const to = from + (right - left) * (((1 - even) * weights[i]) / total + even / count);
      visit(first + i, from, to);
      from = to;
    }
  }

  /** @param {Place} parent @param {number} node @param {number} left @param {number} right @returns {Place} */
  place(parent, node, left, right) {
    const depth = parent.depth + 1;
    return { node, parent, depth, left, right, x: this.middle(left, right), y: this.y(depth) };
  }

  /**
   * The places that pass a test, and whose ancestors do. Parents come before their children.
   * @param {(node: number, left: number, right: number, parent: Place) => unknown} test
   */
  search(test) {
    const places = [this.root];
    for (const parent of places) {
      this.eachChild(parent, (node, left, right) => {
        if (test(node, left, right, parent)) places.push(this.place(parent, node, left, right));
      });
    }
    return places;
  }

  /** The places from the root down to a node. @param {number} node */
  pathTo(node) {
    const path = this.scene.model.pathTo(node);
    return this.search((each, _left, _right, parent) => each === path[parent.depth + 1]);
  }

  /** The node nearest to a point, if there is one within `reach`. @param {number} x @param {number} y @param {number} reach */
  nodeAt(x, y, reach) {
    const near = this.search(
      (node, left, right, { depth }) =>
        left < x + reach &&
        right > x - reach &&
        this.y(depth + 1) < y + reach &&
        this.y(depth + 1 + this.height[node]) > y - reach,
    );
    const distance = (/** @type {Place} */ place) => Math.hypot(place.x - x, place.y - y);
    const nearest = near
      .filter(({ depth }) => this.shows(depth))
      .reduce((a, b) => (distance(b) < distance(a) ? b : a), near[0]);
    return distance(nearest) <= reach ? nearest.node : null;
  }
}

/** How far a level lies below the first, in first gaps. The gaps narrow, to leave the top more room. @param {number} depth */
function descent(depth) {
  return Math.log1p((depth - 1) / HALVING) / Math.log1p(1 / HALVING);
}

/** The tree's depth, and part of the levels soon to come, so that the scale never jumps. @param {Scene} scene */
export function levelsToFit(scene) {
  const now = scene.iteration - 1 + scene.growth;
  const { reachedAt } = scene.model.levels;
  const leeway = (/** @type {number} */ at) => Math.min(((now + 1) / (at + 0.001)) ** 0.35, 1);
  return reachedAt.reduce((most, at, depth) => Math.max(most, depth * leeway(at)), 0);
}

/** For each node, how many leaves of the proving strategy lie below it. @param {Scene} scene */
function strategyLeaves(scene) {
  const { parent } = scene.model;
  const leaves = new Int32Array(parent.length);
  for (const node of Array.from(scene.trace.strategy).reverse()) {
    leaves[node] ||= 1;
    if (node !== ROOT) leaves[parent[node]] += leaves[node];
  }
  return leaves;
}
