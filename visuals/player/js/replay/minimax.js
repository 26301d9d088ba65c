// Where the replay of minimax and alpha-beta differs. An iteration is the way to one leaf and back.
// Values are the first player's score: the first player is MAX.

import { Model } from "./model.js";
import { Scene } from "./scene.js";
import { SELECTION, SIMULATION } from "./types.js";
/** @import { Moment } from "./moments.js" */
/** @import { SceneOptions } from "./scene.js" */

export class MinimaxModel extends Model {
  /** @param {Moment} moment @param {SceneOptions} [options] */
  sceneAt(moment, options) {
    return new MinimaxScene(this, moment, options);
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
