// Where the cursor goes while Predict is on, so that its questions are neither far off nor stepped over.

import { START, order, stepped } from "../replay/moments.js";
import { questionsOf } from "./algorithms.js";
/** @import { Model } from "../replay/model.js" */
/** @import { Moment } from "../replay/moments.js" */

/** @param {Model} model @param {Moment} moment */
export function asksAt(model, moment) {
  return moment.iteration <= model.iterations && questionsOf(model.sceneAt(moment)).length > 0;
}

/**
 * The question to begin with. The iterations that only try each move once are passed over, as they choose nothing.
 * @param {Model} model @param {Moment} from
 */
export function firstQuestion(model, from) {
  if (asksAt(model, from)) return from;
  let choosing = from.iteration;
  while (choosing <= model.iterations && !model.choices(choosing)) choosing++;
  const start = choosing > from.iteration && choosing <= model.iterations ? { ...START, iteration: choosing } : from;
  for (const first of [start, { ...START, iteration: from.iteration }]) {
    for (let at = first; at.iteration <= first.iteration + 1; at = stepped([model], at, "beat", 1))
      if (asksAt(model, at)) return at;
  }
  return from;
}

/** One step on. If that has no question, it stops at the last one on the way. @param {Model} model @param {Moment} from @param {string} size */
export function steppedAsking(model, from, size) {
  const to = stepped([model], from, size, 1);
  for (let at = to; order(model, at, from) > 0; at = stepped([model], at, "beat", -1)) if (asksAt(model, at)) return at;
  return to;
}
