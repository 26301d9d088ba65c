// RAVE's counts, replayed for one node's moves at a time. Mirrors mcts/variants/rave.py.

/** @import { Model } from "./model.js" */
/** @typedef {{counted: number, visits: number[], reward: number[]}} Tally */

/** @type {WeakMap<Model, {starts: number[], tallies: Map<number, Tally>}>} */
const caches = new WeakMap();

/** @param {Model} model */
function cacheOf(model) {
  let found = caches.get(model);
  if (!found) {
    const starts = [0];
    for (let i = 0; i < model.iterations; i++) starts.push(starts[i] + model.trace.rolloutLength[i]);
    caches.set(model, (found = { starts, tallies: new Map() }));
  }
  return found;
}

/**
 * A function that calls `credit` with the index of each of the node's moves that an iteration credits.
 * @param {Model} model @param {number} node
 * @returns {(iteration: number, credit: (index: number) => void) => void}
 */
function creditsAt(model, node) {
  const { move, mover, plies, child } = model.trace;
  const { starts } = cacheOf(model);
  const children = model.children(node);
  const indexOf = new Int16Array(Math.max(0, ...children.map((each) => move[each])) + 1).fill(-1);
  for (const [index, each] of children.entries()) indexOf[move[each]] = index;
  const seenIn = new Int32Array(children.length);
  /** @type {number[]} */
  const below = [];
  return (iteration, credit) => {
    let step = child[iteration - 1];
    let count = 0;
    for (; step > node; step = model.parent[step]) below[count++] = 2 * move[step] + mover[step];
    if (step !== node) return; // the iteration went elsewhere
    for (let i = -count; i < starts[iteration] - starts[iteration - 1]; i++) {
      const ply = i < 0 ? below[-i - 1] : plies[starts[iteration - 1] + i];
      const index = ply >> 1 < indexOf.length ? indexOf[ply >> 1] : -1;
      if (index < 0 || seenIn[index] === iteration) continue;
      seenIn[index] = iteration;
      if ((ply & 1) === mover[children[index]]) credit(index);
    }
  };
}

/** The node's moves that an iteration credits. @param {Model} model @param {number} node @param {number} iteration */
export function credited(model, node, iteration) {
  /** @type {number[]} */
  const children = [];
  creditsAt(model, node)(iteration, (index) => children.push(model.trace.firstChild[node] + index));
  return children;
}

/** @param {Model} model @param {number} child @param {number} counted Iterations. */
export function amaf(model, child, counted) {
  const { start, firstChild, mover, result } = model.trace;
  const node = model.parent[child];
  const { tallies } = cacheOf(model);
  const tally = tallies.get(node) ?? {
    counted: 0,
    visits: model.children(node).map((each) => start.amafVisits[each] ?? 0),
    reward: model.children(node).map((each) => start.amafReward[each] ?? 0),
  };
  tallies.set(node, tally);
  if (tally.counted !== counted) {
    const forCredits = creditsAt(model, node);
    const sign = Math.sign(counted - tally.counted);
    let reward = 0;
    /** @param {number} index */
    const add = (index) => {
      tally.visits[index] += sign;
      tally.reward[index] += sign * reward;
    };
    for (let i = Math.min(counted, tally.counted) + 1; i <= Math.max(counted, tally.counted); i++) {
      reward = model.rewardFor(mover[child], result[i - 1]);
      forCredits(i, add);
    }
    tally.counted = counted;
  }
  const index = child - firstChild[node];
  return { visits: tally.visits[index], reward: tally.reward[index] };
}
