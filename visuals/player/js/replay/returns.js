// Where the replay of one player's search differs: the result is a return, which changes on its way up.

import { Model } from "./model.js";
import { ROOT } from "./types.js";

export class ReturnsModel extends Model {
  /** @type {number[]} Each Q before each update. Subtracting a return would not restore it to the last bit. */
  #earlier = [];
  #latest = { iteration: 0, returns: new Map() };

  /** A step is discounted once, so not between an action and its outcome. @param {number} node */
  discountAt(node) {
    return node === ROOT || this.isChance(node) ? 1 : this.trace.discount;
  }

  /** G = r + γ·G′. Mirrors mcts/variants/returns.py. @param {number} node @param {number} later */
  returnFrom(node, later) {
    return this.trace.stepReward[node] + this.discountAt(node) * later;
  }

  /** @param {number} iteration @param {1 | -1} sign */
  count(iteration, sign) {
    const { child, result } = this.trace;
    if (sign < 0) {
      for (const node of this.pathTo(child[iteration - 1])) {
        this.visits[node]--;
        this.reward[node] = /** @type {number} */ (this.#earlier.pop());
      }
      return;
    }
    for (let node = child[iteration - 1], later = result[iteration - 1]; node >= 0; node = this.parent[node]) {
      later = this.returnFrom(node, later);
      this.#earlier.push(this.reward[node]);
      this.visits[node]++;
      this.reward[node] += later;
    }
  }

  /** @param {number} node On the iteration's path. @param {number} iteration @returns {number} */
  gain(node, iteration) {
    if (this.#latest.iteration !== iteration) {
      let later = this.trace.result[iteration - 1];
      const returns = new Map(this.updates(iteration).map((each) => [each, (later = this.returnFrom(each, later))]));
      this.#latest = { iteration, returns };
    }
    return this.#latest.returns.get(node);
  }
}
