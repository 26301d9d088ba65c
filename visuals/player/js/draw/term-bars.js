// A score as bars: one for each of its terms.

import { ROOT } from "../replay/types.js";
import { barScale, candidates, scoreOf, showsScores } from "../explain/monte-carlo/scores.js";
import { coloursOf } from "../explain/rules/formula.js";
import { animated, clamp, element, paint, rect, round } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Score } from "../explain/rules/rules.js" */

/** @typedef {{from: number, to: number, colour: string, value: number}} Bar Its ends, from 0 to 1. */

/** @param {[exploit: number, explore: number]} lengths @param {Partial<Score>} [score] @returns {Bar[]} */
export function twoBars([first, second], { exploit = 0, explore = 0 } = {}) {
  return [
    { from: 0, to: first, colour: "exploit", value: exploit },
    { from: first, to: first + second, colour: "explore", value: explore },
  ];
}

/** How far the finite terms of one sign reach. @param {Score[]} all @param {1 | -1} sign */
function reach(all, sign) {
  const sizes = all.map(({ parts = [] }) => parts.map((term) => sign * term).filter((size) => size > 0));
  const finite = Math.max(0, ...sizes.map((own) => own.filter(Number.isFinite).reduce((a, b) => a + b, 0)));
  return { finite, isEndless: sizes.some((own) => own.includes(Infinity)) };
}

/**
 * A formula's terms stack up from a line at 0: to the right, or to the left if they are negative.
 * An infinite one runs to the edge, past all others.
 * @param {string[]} names @param {Score[]} all
 */
function namedScale(names, all) {
  const [colours, sides] = [coloursOf(names), [reach(all, -1), reach(all, 1)]];
  const margin = (sides[0].finite + sides[1].finite) / 4 || 1;
  const [left, right] = sides.map(({ finite, isEndless }) => finite + (isEndless ? margin : 0));
  const span = left + right || 1;
  const zero = left / span;
  /** @param {Score} score @returns {Bar[]} */
  const barsOf = ({ parts, explore }) => {
    if (!parts) return explore ? [{ from: zero, to: 1, colour: "muted", value: explore }] : [];
    const ends = [zero, zero];
    const bars = parts.map((value, i) => ({ from: zero, to: zero, colour: colours[i], value }));
    for (const bar of bars.toSorted((a, b) => +Number.isFinite(b.value) - +Number.isFinite(a.value))) {
      const side = +(bar.value >= 0);
      const [start, end] = [ends[side], clamp(ends[side] + bar.value / span, 0, 1)];
      [bar.from, bar.to, ends[side]] = [Math.min(start, end), Math.max(start, end), end];
    }
    return bars;
  };
  /** Where a score lies, if negative terms keep the bars' end from showing that. @param {Score} score */
  const markOf = ({ score }) => (zero > 0 ? clamp(zero + score / span, 0, 1) : undefined);
  return { zero, barsOf, markOf };
}

/** The bars of siblings, on one scale. @param {Scene} scene @param {Score[]} all */
export function scaleOf(scene, all) {
  if (scene.trace.formula) return namedScale(scene.trace.formula.names, all);
  const lengths = barScale(scene, all);
  return { zero: 0, barsOf: (/** @type {Score} */ score) => twoBars(lengths(score), score), markOf: () => undefined };
}

/** For a node's card, where the search has someone's own formula. @param {Scene} scene @param {number} node */
export function formulaBars(scene, node) {
  const parent = scene.model.parent[node];
  if (!scene.trace.formula || scene.answer || node === ROOT || !showsScores(scene, parent)) return null;
  const [{ barsOf, markOf }, score] = [scaleOf(scene, candidates(scene, parent)), scoreOf(scene, node)];
  return { bars: barsOf(score), mark: markOf(score) };
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {Bar[]} bars @param {number} [mark] */
export function drawBars(x, y, width, height, bars, mark) {
  const drawn = bars.map(({ from, to, colour }) =>
    animated(colour, rect(x + from * width, y, (to - from) * width, height, colour)),
  );
  if (mark === undefined) return drawn;
  const d = `M${round(x + mark * width)} ${y + height - 6}l6 9h-12z`;
  return [...drawn, element("path", { d, fill: paint("ink"), stroke: paint("paper"), "data-role": "sum" })];
}
