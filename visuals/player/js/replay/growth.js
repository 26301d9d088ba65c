// The timetable of "Watch it grow": the first iterations phase by phase, then faster and faster.

import { LAST, endOf } from "./moments.js";
/** @import { Moment } from "./moments.js" */

const PHASE_SECONDS = [1, 0.55, 0.3]; // for each phase of the first, second and third iteration
const SECONDS = 20;
const FIRST_RATE = 1.5; // iterations a second, once the phases are no longer shown
const STILLS = 6; // that stand for the motion, for people who ask for less of it

/**
 * Where a growing tree stands after some time. `growth` is how far the iteration's branches have come,
 * and is absent while the phases are shown one by one.
 * @param {number} seconds @param {number} budget Iterations. @param {boolean} [inStills]
 * @returns {{moment: Moment, growth?: number, isOver?: boolean}}
 */
export function growthAt(seconds, budget, inStills = false) {
  let [start, done] = [0, 0];
  for (const length of PHASE_SECONDS.slice(0, budget)) {
    const phase = Math.floor((seconds - start) / length);
    if (phase < 4) return { moment: { iteration: done + 1, phase, beat: LAST } };
    [start, done] = [start + 4 * length, done + 1];
  }
  const left = budget - done;
  const length = Math.min(SECONDS - start, left / FIRST_RATE);
  if (seconds >= start + length) return { moment: endOf(Math.max(budget, 1)), growth: 1, isOver: true };
  const share = (seconds - start) / length;
  const shown = inStills ? Math.floor(share * STILLS + 1) / (STILLS + 1) : share;
  // A steady part carries on from the phases, and a power of the time soon takes over.
  const steady = FIRST_RATE * length;
  const now = done + steady * shown + (left - steady) * shown ** Math.max(Math.log(left) / 2, 2);
  return { moment: endOf(Math.floor(now) + 1), growth: inStills ? 1 : now % 1 };
}
