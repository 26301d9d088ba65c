// A lesson is a path of stops. Each stop is a search and a stretch of it to step through.

import { find, part, write } from "./dom.js";
import { order, readMoment } from "./moments.js";
/** @import { Model } from "./model.js" */
/** @import { Moment } from "./moments.js" */
/** @import { Lesson, Params } from "./types.js" */

/** @param {Params} link @param {string[]} ignored */
export function searchOf(link, ...ignored) {
  return JSON.stringify(
    Object.entries(link)
      .filter(([name]) => !ignored.includes(name))
      .sort(),
  );
}

export class Guide {
  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.index = lesson.stop;
  }

  get stop() {
    return this.lesson.stops[this.index];
  }

  /** @param {Model} model @param {Moment} moment @returns {[number, number]} How the cursor stands to the stop's ends. */
  place(model, moment) {
    const first = readMoment(this.stop.view);
    const last = this.stop.until.at ? readMoment(this.stop.until) : first;
    // A change of c can shorten the search, or a phase: the ends are then as near as they can be.
    const near = (/** @type {Moment} */ end) => (end.iteration > model.iterations ? moment : end);
    return [order(model, moment, near(first)), order(model, moment, near(last))];
  }

  /** @param {Model} model @param {Moment} moment */
  onPath(model, moment) {
    const [start, end] = this.place(model, moment);
    return start >= 0 && end <= 0;
  }

  /** Whether a step this way leaves for another stop. @param {Model} model @param {Moment} moment @param {1 | -1} direction */
  leaves(model, moment, direction) {
    const [start, end] = this.place(model, moment);
    return this.onPath(model, moment) && (direction > 0 ? end : start) === 0;
  }

  /** @param {HTMLElement} bar @param {boolean} strayed */
  show(bar, strayed) {
    const count = this.lesson.stops.length;
    write(part(bar, "stop"), `${this.index + 1} of ${count}`);
    write(part(bar, "caption"), this.stop.caption);
    find(bar, '[data-do="resume"]').hidden = !strayed;
    find(bar, '[data-do="previous-stop"]').toggleAttribute("disabled", this.index === 0);
    find(bar, '[data-do="next-stop"]').toggleAttribute("disabled", this.index === count - 1);
  }
}
