// How large and how deep a tree is, measured without walking it node by node from the root.

import { ROOT } from "./types.js";
/** @import { Model } from "./model.js" */
/** @typedef {{size: number, height: Uint16Array}} Extent A node's height counts the levels below it. */

export class Levels {
  /** @param {Model} model */
  constructor(model) {
    const { born } = model.trace;
    const depth = new Uint16Array(born.length);
    /** The iteration in which each depth is first reached. */
    this.reachedAt = [0];
    /** Each iteration's new nodes, as a linked list that ends in the root. */
    this.lastBorn = new Int32Array(model.iterations + 1);
    this.bornBefore = new Int32Array(born.length);
    for (let node = 1; node < born.length; node++) {
      if (born[node] < 0) continue;
      this.bornBefore[node] = this.lastBorn[born[node]];
      this.lastBorn[born[node]] = node;
      depth[node] = depth[model.parent[node]] + 1;
      if (!(this.reachedAt[depth[node]] <= born[node])) this.reachedAt[depth[node]] = born[node];
    }
    this.model = model;
    this.latest = { grown: -1, size: 1, height: depth.fill(0) };
  }

  /** Of the tree that the model holds now. A step forward costs only its own nodes. @returns {Extent} */
  now() {
    const { grown } = this.model;
    if (grown < this.latest.grown) this.latest = { grown: -1, size: 1, height: this.latest.height.fill(0) };
    while (this.latest.grown < grown)
      for (let node = this.lastBorn[++this.latest.grown]; node; node = this.bornBefore[node])
        this.add(node, this.latest);
    return this.latest;
  }

  /** Of those among some nodes that the tree has now. @param {ArrayLike<number>} nodes @returns {Extent} */
  measure(nodes) {
    const { parent, grown, trace } = this.model;
    const extent = { size: 1, height: new Uint16Array(parent.length) };
    for (const node of Array.from(nodes)) if (node !== ROOT && trace.born[node] <= grown) this.add(node, extent);
    return extent;
  }

  /** @param {number} node @param {Extent} extent */
  add(node, extent) {
    const [{ parent }, { height }] = [this.model, extent];
    extent.size++;
    for (; node !== ROOT && height[parent[node]] <= height[node]; node = parent[node])
      height[parent[node]] = height[node] + 1;
  }
}
