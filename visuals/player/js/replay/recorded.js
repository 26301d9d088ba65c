// Where the replay of someone's own program differs: each update is on record, whether or not it is right.

import { Model } from "./model.js";
import { Scene } from "./scene.js";
import { ROOT } from "./types.js";
/** @import { Moment } from "./moments.js" */
/** @import { SceneOptions } from "./scene.js" */
/** @import { Column, Params, Trace } from "./types.js" */
/** @typedef {{message: string, node: number, view: Params}} Finding */
/**
 * @typedef {object} Run See visuals/player/recorded.py.
 * @property {Column} ends Iteration i's updates are those from ends[i - 1] up to ends[i].
 * @property {Column} node
 * @property {Column} visits After the update.
 * @property {Column} reward NaN where the node has none.
 * @property {boolean} hasRollouts
 * @property {Column} owner The player whose reward each node holds, or -1 if that is not known.
 * @property {number} low The worst result.
 * @property {number} high
 * @property {{offset: number, prefersLow: Column} | null} formula The form of UCB1 that explains every choice.
 * @property {string} source Which attributes were read.
 * @property {"clear" | "mistakes" | "crashed" | "unsure"} verdict
 * @property {string} headline The verdict in words.
 * @property {string} doubt Why too little could be checked.
 * @property {string[]} warnings
 * @property {Finding[]} findings
 * @property {string[]} notes On the file, such as that it was cut short.
 * @property {string[]} unchecked
 * @property {{node: Column, since: Column, reason: Column, reasons: string[]}} marks Of bad nodes.
 */

/** @param {Trace} trace @returns {Run | undefined} */
export function runOf(trace) {
  return /** @type {Trace & {recorded?: Run}} */ (trace).recorded;
}

export class RecordedModel extends Model {
  run = /** @type {Run} */ (runOf(this.trace));
  /** Each update's counts beforehand, for stepping back. */
  #earlier = { visits: new Int32Array(this.run.node.length), reward: new Float64Array(this.run.node.length) };
  /** @type {Map<number, number[]>} The nodes that each iteration added, parents first. */
  #born = new Map();
  /** The row of each bad node in `run.marks`. */
  marks = new Map(Array.from(this.run.marks.node, (node, row) => [node, row]));

  /** @param {string} key @param {Trace} trace */
  constructor(key, trace) {
    super(key, trace);
    for (let node = 1; node < trace.born.length; node++) {
      const iteration = trace.born[node];
      if (iteration > 0) this.#born.get(iteration)?.push(node) ?? this.#born.set(iteration, [node]);
    }
  }

  /** @param {number} iteration */
  addedIn(iteration) {
    return this.#born.get(iteration) ?? [];
  }

  /** @param {number} iteration @param {1 | -1} sign */
  grow(iteration, sign) {
    const added = this.addedIn(iteration);
    for (const node of sign > 0 ? added : [...added].reverse()) this.attach(this.parent[node], sign);
  }

  /** @param {number} iteration @param {1 | -1} sign */
  count(iteration, sign) {
    const { ends, node, visits, reward } = this.run;
    const earlier = this.#earlier;
    if (sign < 0)
      for (let row = ends[iteration] - 1; row >= ends[iteration - 1]; row--) {
        this.visits[node[row]] = earlier.visits[row];
        this.reward[node[row]] = earlier.reward[row];
      }
    else
      for (let row = ends[iteration - 1]; row < ends[iteration]; row++) {
        earlier.visits[row] = this.visits[node[row]];
        earlier.reward[row] = this.reward[node[row]];
        this.visits[node[row]] = visits[row];
        this.reward[node[row]] = reward[row];
      }
  }

  /** @param {Moment} moment @param {SceneOptions} [options] */
  sceneAt(moment, options) {
    return new RecordedScene(this, moment, { ...options, answer: options?.answer || !this.iterations });
  }
}

export class RecordedScene extends Scene {
  /** @param {RecordedModel} model @param {Moment} moment @param {SceneOptions} options */
  constructor(model, moment, options) {
    super(model, moment, options);
    const { run } = model;
    this.recording = model;
    this.run = run;
    this.isTreeAlone = this.empty;
    /** @type {Map<number, number>} The row of each node that this iteration updates. */
    this.rows = new Map();
    for (let row = run.ends[this.iteration - 1]; row < run.ends[this.iteration]; row++)
      this.rows.set(run.node[row], row);
  }

  /** A node off the path changes at the end of the iteration. @param {number} node */
  updated(node) {
    return super.updated(this.depthOf.has(node) ? node : ROOT);
  }

  /** N and Q once the iteration is over. @param {number} node */
  countsAfter(node) {
    const row = this.rows.get(node);
    const [counts, index] = row === undefined ? [this.model, node] : [this.run, row];
    return { visits: counts.visits[index], reward: counts.reward[index] };
  }

  /** @param {number} node */
  visits(node) {
    return this.updated(node) ? this.countsAfter(node).visits : this.model.visits[node];
  }

  /** @param {number} node */
  reward(node) {
    return this.updated(node) ? this.countsAfter(node).reward : this.model.reward[node];
  }

  /** Without the rounding errors of two long sums. @param {number} node */
  gain(node) {
    return +(this.countsAfter(node).reward - this.model.reward[node]).toFixed(9);
  }

  /** What this iteration adds to a node's N. @param {number} node */
  newVisits(node) {
    return this.countsAfter(node).visits - this.model.visits[node];
  }

  /** Whether this iteration changes a node's counts. @param {number} node */
  changes(node) {
    return !!(this.gain(node) || this.newVisits(node));
  }

  /** The name of the player whose reward a node holds, or "". @param {number} node */
  owner(node) {
    return (!this.hasOnePlayer && this.trace.players[this.run.owner[node]]) || "";
  }

  /** What is wrong with a node by now, or "". @param {number} node */
  mark(node) {
    const { since, reason, reasons } = this.run.marks;
    const row = this.recording.marks.get(node);
    return row !== undefined && since[row] <= this.iteration && this.inTree(node) ? reasons[reason[row]] : "";
  }
}
