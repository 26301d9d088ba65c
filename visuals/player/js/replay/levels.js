// How large and how deep a tree is, measured without walking it node by node from the root.

import { ROOT } from "./types.js";
/** @import { Model } from "./model.js" */
/** @typedef {{size: number, height: Uint16Array}} Extent A node's height counts the levels below it. */

export class Levels {
  /** @param {Model} model */
  constructor(model) {
    const { born } = model.trace;
    const depth = new Uint16Array(born.length);
    const nodes = new Int32Array(born.length);
    let count = 0;
    /** The iteration in which each depth is first reached. */
    this.reachedAt = [0];
    for (let node = 1; node < born.length; node++) {
      if (born[node] < 0) continue;
      nodes[count++] = node;
      depth[node] = depth[model.parent[node]] + 1;
      if (!(this.reachedAt[depth[node]] <= born[node])) this.reachedAt[depth[node]] = born[node];
    }
    this.model = model;
    this.nodes = nodes.slice(0, count);
    /** @type {Extent & {grown: number}} */
    this.latest = { grown: -1, size: 0, height: depth };
  }

  /** Of the tree that the model holds now. @returns {Extent} */
  now() {
    const { grown } = this.model;
    if (this.latest.grown !== grown) this.latest = { grown, ...this.measure(this.nodes, this.latest.height.fill(0)) };
    return this.latest;
  }

  /** @param {ArrayLike<number>} nodes Parents before their children. @param {Uint16Array} [height] All zero. @returns {Extent} */
  measure(nodes, height = new Uint16Array(this.model.parent.length)) {
    const { parent, grown } = this.model;
    const { born } = this.model.trace;
    let size = 1;
    for (let i = nodes.length - 1; i >= 0; i--) {
      const node = nodes[i];
      if (node === ROOT || born[node] > grown) continue;
      size++;
      if (height[node] >= height[parent[node]]) height[parent[node]] = height[node] + 1;
    }
    return { size, height };
  }
}
