// A lesson is a list of stops. Each stop is a search and a span of it to step through.

import { order, readMoment, stepped, within } from "../replay/moments.js";
import { button, part, write } from "./dom.js";
/** @import { Model } from "../replay/model.js" */
/** @import { Moment } from "../replay/moments.js" */
/** @import { Lesson, Params } from "../replay/types.js" */

/** @param {Params} link @param {string[]} ignored */
export function searchOf(link, ...ignored) {
  return JSON.stringify(
    Object.entries(link)
      .filter(([name]) => !ignored.includes(name))
      .sort(),
  );
}

export class LessonCursor {
  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.index = lesson.stop;
  }

  get stop() {
    return this.lesson.stops[this.index];
  }

  /** How a moment stands to the stop's ends. @param {Model[]} models @param {Moment} moment */
  place(models, moment) {
    const first = readMoment(this.stop.view);
    const last = this.stop.until.at ? readMoment(this.stop.until) : first;
    // A change of c can shorten the search, or a phase: the ends are then as near as they can be.
    const longest = models.reduce((a, b) => (b.iterations > a.iterations ? b : a));
    return [first, last].map((end) => order(longest, moment, within(models, end)));
  }

  /** @param {Model[]} models @param {Moment} moment */
  isWithinStop(models, moment) {
    const [start, end] = this.place(models, moment);
    return start >= 0 && end <= 0;
  }

  /**
   * Whether a step leaves for another stop. Outside the stop's span it never does: the learner is exploring.
   * @param {Model[]} models @param {Moment} moment @param {string} size @param {1 | -1} direction
   */
  leaves(models, moment, size, direction) {
    const here = within(models, moment);
    const atEnd = this.place(models, here)[direction > 0 ? 1 : 0] === 0;
    return (
      this.isWithinStop(models, here) && (atEnd || !this.isWithinStop(models, stepped(models, here, size, direction)))
    );
  }

  /** @param {HTMLElement} bar @param {boolean} isAway @param {string} [caption] */
  show(bar, isAway, caption = this.stop.caption) {
    const count = this.lesson.stops.length;
    write(part(bar, "stop"), `${this.index + 1} of ${count}`);
    write(part(bar, "caption"), caption);
    button(bar, "resume").hidden = !isAway;
    button(bar, "previous-stop").toggleAttribute("disabled", this.index === 0);
    button(bar, "next-stop").toggleAttribute("disabled", this.index === count - 1);
  }
}
