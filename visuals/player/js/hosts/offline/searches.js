// The searches that were made in advance, and which of them answers a request.

import { short } from "../../explain/format.js";
/** @import { Message, Params, Request } from "../../replay/types.js" */
/** @import { File, Search } from "./types.js" */

const ROUNDING = 0.05; // of the slider's step, as c is shown with one more decimal

export class Searches {
  /** @param {File} file */
  constructor({ searches, recordings }) {
    this.first = searches[0];
    this.recordings = recordings;
    /** The parameters that tell searches apart. A link's others only say how one is shown. */
    this.names = [...new Set(searches.flatMap(({ link }) => Object.keys(link)))];
    this.byKey = new Map(searches.map((search) => [this.keyOf(search.link), search]));
    this.rising = searches.toSorted((a, b) => a.c - b.c);
  }

  /** @param {Params} link */
  keyOf(link) {
    return JSON.stringify(this.names.map((name) => link[name]));
  }

  /** @param {Params} [link] */
  find(link = {}) {
    return this.byKey.get(this.keyOf(link)) ?? this.first;
  }

  /** The search at each value of c that the file holds, from low to high. @param {Search} search */
  familyOf(search) {
    return this.rising.filter((other) => other === search || (other.family === search.family && other.c !== search.c));
  }

  /** @param {Search} search @param {number} c */
  nearest(search, c) {
    return this.familyOf(search).reduce((a, b) => (Math.abs(b.c - c) < Math.abs(a.c - c) ? b : a));
  }

  /** The search at a typed c. If the file lacks it, the nearest, with an error. @param {Search} search @param {string} text */
  withC(search, text) {
    if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(text)) {
      const readings = ["", "."].map((mark) => text.trim().replace(",", mark));
      return { ...search, error: `c = ${text.trim()} is ambiguous: write ${readings.join(" or ")}.` };
    }
    const c = text.trim() ? +text.replace(",", ".") : NaN;
    const values = valuesOfC(this.familyOf(search));
    if (!(c >= 0 && c < Infinity)) return { ...search, error: `c cannot be “${text}”. ${values}` };
    const nearest = this.nearest(search, c);
    if (Math.abs(nearest.c - c) <= ROUNDING * Math.min(search.step, 0.01)) return nearest;
    return { ...nearest, error: `${values} The nearest to ${text} is shown.` };
  }

  /** @param {Request} request @param {boolean} dragged Whether a pointer moves the slider, and not a key. */
  choose({ link, change, dragging }, dragged) {
    const current = this.find(link);
    if (change.c === undefined) return current;
    if (!dragging) return this.withC(current, change.c);
    const c = +change.c;
    const nearest = this.nearest(current, c);
    if (nearest !== current || dragged || Math.abs(current.c - c) < current.step / 2) return nearest;
    // A key moves the slider too little to reach the next value, so it stands for a whole step.
    const family = this.familyOf(current);
    return family[family.indexOf(current) + Math.sign(c - current.c)] ?? current;
  }

  /** What Python would have sent. @param {Search} search @param {Request["have"]} [have] @returns {Message} */
  message(search, have = {}) {
    const sides = search.sides.map(({ key, truth, recording, periods }) => {
      // The player asks again whenever a trace arrives, so one that it holds must stay out.
      if (key in have) return { key, truth, details: { nodes: {}, rollouts: {} } };
      const { trace, details } = this.recordings[recording];
      return { key, truth, details, trace: { ...trace, periods } };
    });
    return { ...search, sides };
  }
}

/** A sentence that lists them, with each run of the slider's steps as a range. @param {Search[]} family */
export function valuesOfC(family) {
  /** @type {number[][]} */
  const runs = [];
  const { step } = family[0];
  family.forEach(({ c }, i) => {
    if (i && c - family[i - 1].c < step * (1 + ROUNDING)) runs[runs.length - 1].push(c);
    else runs.push([c]);
  });
  const texts = runs.map((run) => run.map((c) => short(c, Math.max(3, 1 - Math.round(Math.log10(step))))));
  const list = texts.flatMap((run) => (run.length > 5 ? `${run[0]} to ${run.at(-1)} in steps of ${step}` : run));
  return `This file holds c = ${list.join(", ")}.`;
}
