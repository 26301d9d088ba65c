// Where only some values of c can be searched, the slider and its field stop at those.

/** @import { StopsOfC } from "../replay/types.js" */

const ROUNDING = 0.05; // of the slider's step, as c is shown with one more decimal

/** @param {number[]} values @param {number} c */
export function nearest(values, c) {
  return values.reduce((a, b) => (Math.abs(b - c) < Math.abs(a - c) ? b : a));
}

/**
 * Where a key takes the slider. It moves it too little to reach the next value, so it stands for a whole stop.
 * @param {StopsOfC} stops @param {number} from @param {number} to
 */
export function keyedStop({ values, step }, from, to) {
  const stop = nearest(values, to);
  if (stop !== nearest(values, from) || Math.abs(to - from) < step / 2) return stop;
  return (to > from ? values.find((c) => c > from) : values.findLast((c) => c < from)) ?? stop;
}

/** The stop for a typed c, and an error unless that is what was typed. @param {StopsOfC} stops @param {string} text @returns {{c?: number, error?: string}} */
export function typedStop({ values, step, note }, text) {
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(text)) {
    const readings = ["", "."].map((mark) => text.trim().replace(",", mark));
    return { error: `c = ${text.trim()} is ambiguous: write ${readings.join(" or ")}.` };
  }
  const typed = text.trim() ? +text.replace(",", ".") : NaN;
  if (!(typed >= 0 && typed < Infinity)) return { error: `c cannot be “${text}”. ${note}` };
  const c = nearest(values, typed);
  if (Math.abs(c - typed) <= ROUNDING * Math.min(step, 0.01)) return { c };
  return { c, error: `${note} The nearest to ${text} is shown.` };
}
