// Which root move leads when, over a whole search. The leader is the move that it would play if it were stopped.

import { bestChild, meanOf } from "./final-move.js";
import { DRAW, ROOT, UNDECIDED } from "./types.js";
/** @import { Counts } from "./final-move.js" */
/** @import { Model } from "./model.js" */
/** @typedef {{node: number, first: number, last: number}} Lead Its iterations, at whose ends the node leads. */
/** @typedef {{at: number, to: number, from: Lead}} TurningPoint */
/** @typedef {{all: Lead[], lasting: Lead[], turningPoints: TurningPoint[]}} Leads */

const LASTING_SHARE = 1 / 20; // of the iterations
const LASTING_ITERATIONS = 10;

/** @type {WeakMap<Model, Leads>} */
const known = new WeakMap();

/**
 * Reads the counts at the end of each of some iterations, and leaves the model as it was.
 * @param {Model} model @param {number} first @param {number} last @param {(counts: Counts, iteration: number) => void} read
 */
export function replay(model, first, last, read) {
  const { trace, grown, counted } = model;
  /** @type {Counts} */
  const counts = {
    model,
    trace,
    visits: (node) => model.visits[node],
    reward: (node) => model.reward[node],
    proof: (node) => (trace.solver && trace.provenAt[node] <= model.counted ? trace.proof[node] : UNDECIDED),
  };
  for (let iteration = first; iteration <= last; iteration++) {
    model.seek(grown, iteration);
    read(counts, iteration);
  }
  model.seek(grown, counted);
}

/** Judging all the moves at every iteration would be slow, so that is done only where the lead can change. @param {Model} model */
function allLeads(model) {
  const { trace } = model;
  const proven = trace.solver ? model.children(ROOT).filter((node) => trace.proof[node] !== UNDECIDED) : [];
  const proofs = new Set(proven.map((node) => trace.provenAt[node]));
  const drawnFrom = Math.min(
    ...proven.filter((node) => trace.proof[node] === DRAW).map((node) => trace.provenAt[node]),
  );
  /** @type {Lead[]} */
  const leads = [];
  let before = 0; // the leader's measure, an iteration ago
  replay(model, 1, model.iterations, (counts, iteration) => {
    const measure = (/** @type {number} */ node) => (trace.playsBestMean ? meanOf(counts, node) : counts.visits(node));
    const [lead, visited] = [leads.at(-1), model.rootMoveIn(iteration)];
    const isAhead = lead && (visited === lead.node ? measure(visited) >= before : measure(visited) < before);
    const node = isAhead && !proofs.has(iteration) && iteration < drawnFrom ? lead.node : bestChild(counts, ROOT);
    if (node === undefined) return;
    before = measure(node);
    if (node === lead?.node) lead.last = iteration;
    else leads.push({ node, first: iteration, last: iteration });
  });
  return leads;
}

/** A lead lasts if it holds for a share of the search, or to its end. @param {Model} model @returns {Leads} */
export function leadsOf(model) {
  const held = known.get(model);
  if (held) return held;
  const all = allLeads(model);
  const shortest = Math.max(LASTING_SHARE * model.iterations, LASTING_ITERATIONS);
  const lasting = all.filter(({ first, last }) => last - first + 1 >= shortest || last === model.iterations);
  const turningPoints = lasting
    .map(({ node, first }, i) => ({ at: first, to: node, from: lasting[i - 1] }))
    .filter(({ to, from }) => from && from.node !== to);
  known.set(model, { all, lasting, turningPoints });
  return { all, lasting, turningPoints };
}
