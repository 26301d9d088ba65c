// Where the cursor can stand. An iteration has four phases, and a phase has beats:
// an edge of the descent, a rollout move, or one node's update.

import { BACKPROPAGATION, PHASES, SELECTION, SIMULATION } from "./types.js";
/** @import { Model } from "./model.js" */
/** @import { Params } from "./types.js" */
/** @typedef {{iteration: number, phase: number, beat: number}} Moment */

export const LAST = 999_999; // a beat that means the phase's last, however long the phase is
/** @type {Moment} */
export const START = { iteration: 1, phase: SELECTION, beat: 0 };

/** @param {number} iteration @returns {Moment} */
export function endOf(iteration) {
  return { iteration, phase: BACKPROPAGATION, beat: LAST };
}

/** @param {Model} model @param {number} iteration @param {number} phase */
export function beatsIn(model, iteration, phase) {
  if (iteration > model.iterations) return 1;
  const { leaf, child, rolloutLength } = model.trace;
  if (phase === SELECTION) return model.choices(iteration) || 1;
  if (phase === SIMULATION) return rolloutLength[iteration - 1] || 1;
  if (phase === BACKPROPAGATION) return model.updates(iteration).length || 1;
  return model.pathTo(child[iteration - 1]).length - model.pathTo(leaf[iteration - 1]).length || 1;
}

/** The nearest moment that exists in all the models. @param {Model[]} models @param {Moment} moment */
export function within(models, moment) {
  const last = Math.max(...models.map((model) => model.iterations));
  if (last === 0) return START;
  return moment.iteration > last ? endOf(last) : moment;
}

/**
 * One step on. The result may lie past the end of the search.
 * @param {Model[]} models @param {Moment} moment @param {string} size @param {1 | -1} direction
 * @returns {Moment}
 */
export function stepped(models, { iteration, phase, beat }, size, direction) {
  if (size === "iteration") {
    return iteration + direction < 1 ? START : { iteration: iteration + direction, phase, beat };
  }
  const last = Math.max(...models.map((model) => beatsIn(model, iteration, phase))) - 1;
  const next = Math.min(beat, last) + direction;
  if (size === "beat" && next >= 0 && next <= last) return { iteration, phase, beat: next };
  if (direction > 0 && beat < last) return { iteration, phase, beat: LAST };
  const index = 4 * (iteration - 1) + phase + direction;
  if (index < 0) return START;
  const first = size === "beat" && direction > 0;
  return { iteration: Math.floor(index / 4) + 1, phase: index % 4, beat: first ? 0 : LAST };
}

/** Below zero if `a` comes before `b`. @param {Model} model @param {Moment} a @param {Moment} b */
export function order(model, a, b) {
  const last = beatsIn(model, a.iteration, a.phase) - 1;
  return a.iteration - b.iteration || a.phase - b.phase || Math.min(a.beat, last) - Math.min(b.beat, last);
}

/** @param {Params} params @returns {Moment} */
export function readMoment({ at = "1", phase = PHASES[0], beat = "1", answer }) {
  return answer === "true" ? endOf(+at) : { iteration: +at, phase: PHASES.indexOf(phase), beat: +beat - 1 };
}

/** @param {Model[]} models @param {Moment} moment @returns {Params} */
export function writeMoment(models, { iteration, phase, beat }) {
  const number = Math.min(beat + 1, Math.max(...models.map((model) => beatsIn(model, iteration, phase))));
  return {
    at: `${iteration}`,
    ...(phase === SELECTION ? {} : { phase: PHASES[phase] }),
    ...(number === 1 ? {} : { beat: `${number}` }),
  };
}
