// What an address means: a stop in a lesson, or a moment and c in a single search.

import { PHASES } from "../../replay/types.js";
import { short } from "../../explain/format.js";
import { AddressError, readWhole, refusal } from "./address.js";
import { typedStop } from "../../ui/stops-of-c.js";
/** @import { Params } from "../../replay/types.js" */
/** @import { Player } from "../../ui/player.js" */
/** @import { Searches } from "./searches.js" */
/** @typedef {{first: number, last: number}} Range Of stops, counted from 1. */

const MOMENT = ["at", "phase", "beat", "answer"];
const LAST_BEAT = 1_000_000; // as in the app's links, it means the phase's last

/** @param {Range} range */
export function rangeParams({ first, last }) {
  return { stops: `${first}-${last}` };
}

/** `#stop=18`, `#stops=16-21` for an assignment, or both. */
export class LessonPlace {
  names = ["stop", "stops"];

  /** @param {Player} player @param {number} count How many stops there are. */
  constructor(player, count) {
    this.player = player;
    this.count = count;
    /** @type {Range | null} */
    this.assigned = null;
  }

  get stop() {
    return (this.player.lessonCursor?.index ?? 0) + 1;
  }

  /** @param {Params} params */
  open({ stop, stops }) {
    const assigned = stops === undefined ? null : this.readRange(stops);
    const number = stop === undefined ? (assigned?.first ?? 1) : readWhole("stop", stop, this.count);
    this.assigned = assigned;
    this.player.goToStop(number - 1);
  }

  /** @param {string} text */
  readRange(text) {
    // A word processor may have turned the hyphen into a dash.
    const [, first, last] = (text.match(/^(\d+)[-–](\d+)$/) ?? []).map(Number);
    if (first >= 1 && first <= last && last <= this.count) return { first, last };
    throw refusal("stops", text, `a first and a last stop, within 1-${this.count}`);
  }

  /** @returns {Params} */
  params(stop = this.stop) {
    if (!this.assigned) return { stop: `${stop}` };
    return { ...rangeParams(this.assigned), ...(stop === this.assigned.first ? {} : { stop: `${stop}` }) };
  }
}

/** `#at=40&phase=expansion&c=0.5`. What it leaves out is as the file opens. */
export class SearchPlace {
  names = [...MOMENT, "c"];

  /** @param {Player} player @param {Searches} searches */
  constructor(player, searches) {
    this.player = player;
    this.searches = searches;
  }

  /** @param {Params} params */
  open({ c, ...moment }) {
    const { searches } = this;
    const stops = searches.stopsOf(searches.first);
    if (c !== undefined && typedStop(stops, c).error) throw new AddressError(`c cannot be “${c}”. ${stops.note}`);
    const search = c === undefined ? searches.first : searches.withC(searches.first, +c.replace(",", "."));
    const message = searches.message(search);
    const { at = "1", phase = PHASES[0], beat = "1", answer } = moment;
    readWhole("at", at, Math.max(1, ...message.sides.map(({ trace }) => trace?.leaf.length ?? 0)));
    readWhole("beat", beat, LAST_BEAT);
    if (!PHASES.includes(phase)) throw refusal("phase", phase, `one of ${PHASES.join(", ")}`);
    if (answer !== undefined && answer !== "true") throw refusal("answer", answer, "true, or left out");
    const look = Object.fromEntries(Object.entries(searches.first.view).filter(([name]) => !MOMENT.includes(name)));
    const view = Object.keys(moment).length ? { ...look, ...moment } : searches.first.view;
    this.player.show({ ...message, view });
  }

  /** @returns {Params} */
  params() {
    const link = this.player.params();
    const search = this.searches.find(link);
    const moment = Object.fromEntries(Object.entries(link).filter(([name]) => MOMENT.includes(name)));
    return this.searches.familyOf(search).length > 1 ? { ...moment, c: short(search.c, 6) } : moment;
  }
}
