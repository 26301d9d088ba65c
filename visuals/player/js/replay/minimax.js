// Where the replay of minimax and alpha-beta differs. An iteration is the way to one leaf and back.
// Values are the first player's score: the first player is MAX.
// A typed tree's values are on any scale. Its trace has places for all nodes, and every leaf's number from the start.

import { Model } from "./model.js";
import { Scene } from "./scene.js";
import { ROOT, SELECTION, SIMULATION } from "./types.js";
/** @import { Moment } from "./moments.js" */
/** @import { SceneOptions } from "./scene.js" */
/** @import { Trace } from "./types.js" */

/** Whether the trace is of a typed tree. @param {Trace} trace */
export function isTyped({ cells, players, childCount, value }) {
  if (cells.length || players.join() !== "MAX,MIN") return false;
  return Array.from(childCount).every((count, node) => count || !Number.isNaN(value[node]));
}

export class MinimaxModel extends Model {
  isTyped = isTyped(this.trace);

  /** The lowest and the highest value that a leaf has. */
  range = this.isTyped ? [Math.min, Math.max].map((end) => end(...this.valuesBelow(ROOT))) : [0, 1];

  /** In a typed tree, how many leaves each node has at or below it. */
  leafCounts = this.isTyped ? Array.from(this.parent, (_, node) => this.leavesBelow(node).length) : [];

  /** In a typed tree, the leaves at or below a node. @param {number} node @returns {number[]} */
  leavesBelow(node) {
    return this.trace.childCount[node] ? this.children(node).flatMap((child) => this.leavesBelow(child)) : [node];
  }

  /** @param {number} node */
  valuesBelow(node) {
    return this.leavesBelow(node).map((leaf) => this.trace.value[leaf]);
  }

  /** @param {Moment} moment @param {SceneOptions} [options] */
  sceneAt(moment, options) {
    return new MinimaxScene(this, moment, options);
  }

  get addsSiblings() {
    return false;
  }

  /** Moves are taken in order, so none is chosen. */
  choices() {
    return 0;
  }

  /** Each node whose value becomes final passes it to its parent. @param {number} iteration */
  updates(iteration) {
    const { child, closed } = this.trace;
    const belowRoot = this.pathTo(child[iteration - 1])
      .slice(1)
      .reverse();
    return belowRoot.filter((node) => closed[node] === iteration).map((node) => this.parent[node]);
  }
}

export class MinimaxScene extends Scene {
  get minimaxModel() {
    return /** @type {MinimaxModel} */ (this.model);
  }

  get isTyped() {
    return this.minimaxModel.isTyped;
  }

  /** In a typed tree, the numbers below a node that the search has not seen. @param {number} node */
  unseen(node) {
    const leaves = this.minimaxModel.leavesBelow(node);
    return leaves.filter((leaf) => !this.inTree(leaf)).map((leaf) => this.trace.value[leaf]);
  }

  /** In a typed tree, the numbers that a cut-off at a node has skipped. @param {number} node */
  cutOff(node) {
    return this.isTyped && this.isClosed(node) ? this.untried(node).flatMap((move) => this.unseen(move)) : [];
  }

  /** Whether the move to a node has been pruned. @param {number} node */
  isCutOff(node) {
    return !this.inTree(node) && this.isClosed(this.model.parent[node]);
  }

  /** Where a value lies between the lowest and the highest, from 0 to 1. @param {number} value */
  share(value) {
    const [low, high] = this.minimaxModel.range;
    return high > low ? (value - low) / (high - low) : 0.5;
  }

  /** New nodes appear one by one, on the way down. @param {number} node */
  inTree(node) {
    return super.inTree(node) && (this.trace.born[node] !== this.iteration || this.hidesPath || this.isReached(node));
  }

  extent() {
    const { size, depth } = super.extent();
    const toCome = this.phase === SELECTION ? 0 : this.path.filter((node) => !this.inTree(node)).length;
    const earlier = this.model.levels.reachedAt.findLastIndex((iteration) => iteration < this.iteration);
    return { size: size - toCome, depth: toCome ? Math.max(earlier, this.reachedDepth) : depth };
  }

  /** The leaves seen below a node. Each counts once it is evaluated, however far its value is passed up. @param {number} node */
  visits(node) {
    return this.model.visits[node] + +(this.phase >= SIMULATION && this.depthOf.has(node));
  }

  /** Whether a node's value is final. @param {number} node */
  isClosed(node) {
    const closed = this.trace.closed[node];
    if (closed !== this.iteration) return closed >= 0 && closed < this.iteration;
    return node === this.child ? this.phase >= SIMULATION : this.updated(node);
  }

  /** @param {number} node */
  maximises(node) {
    return this.trace.mover[this.trace.firstChild[node]] === 0;
  }

  /** The best value returned to a node so far, or NaN. @param {number} node */
  bestSoFar(node) {
    if (this.model.isChance(node)) return NaN;
    const justClosed = this.phase >= SIMULATION ? this.active : -1;
    const returned = this.children(node).filter((child) => this.isClosed(child) && child !== justClosed);
    const values = returned.map((child) => this.trace.value[child]);
    return values.length ? (this.maximises(node) ? Math.max : Math.min)(...values) : NaN;
  }

  /** A node's α and β now. @param {number} node @returns {[number, number]} */
  window(node) {
    const [alpha, beta, best] = [this.trace.alpha[node], this.trace.beta[node], this.bestSoFar(node)];
    if (Number.isNaN(best)) return [alpha, beta];
    return this.maximises(node) ? [Math.max(alpha, best), beta] : [alpha, Math.min(beta, best)];
  }
}
