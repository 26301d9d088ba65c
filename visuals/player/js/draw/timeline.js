// The scrubber's background: each root move's share of the visits, over the iterations.

import { ROOT } from "../replay/types.js";
import { element, paint, stroke } from "./svg.js";
/** @import { Model } from "../replay/model.js" */

const SAMPLES = 100;
const BANDS = 24; // beyond these, the least visited moves are left blank

/** From 0 to 1. @param {number} total Iterations across the timeline. @param {number} iteration */
export function placeOn(total, iteration) {
  return (iteration - 1) / Math.max(total - 1, 1);
}

/**
 * In a 1000 × 100 box. The most visited move is tinted.
 * @param {Model} model @param {number} total Iterations across the box.
 * @param {(number | null | undefined)[]} marks Iterations to mark.
 */
export function drawTimeline(model, total, marks) {
  const { trace, iterations } = model;
  const moves = model.children(ROOT);
  const visits = moves.map((node) => trace.start?.visits[node] ?? 0);
  const xOf = (/** @type {number} */ iteration) => Math.round(1000 * placeOn(total, iteration));
  const stride = Math.ceil(iterations / SAMPLES);
  const samples = [];
  for (let iteration = 1; iteration <= iterations; iteration++) {
    const node = model.rootMoveIn(iteration);
    if (node !== ROOT) visits[node - moves[0]]++;
    if ((iteration - 1) % stride === 0 || iteration === iterations) {
      samples.push({ x: xOf(iteration), visits: [...visits], sum: visits.reduce((a, b) => a + b, 0) || 1, y: 0 });
    }
  }
  const ranked = moves.map((_, i) => i).sort((a, b) => visits[b] - visits[a]);
  /** @type {import("./svg.js").Element[]} */
  const bands = [];
  for (const i of ranked.slice(0, BANDS).sort((a, b) => a - b)) {
    const upper = samples.map(({ x, y }) => `${x} ${y.toFixed(1)}`);
    for (const sample of samples) sample.y += (100 * sample.visits[i]) / sample.sum;
    const lower = samples.map(({ x, y }) => `${x} ${y.toFixed(1)}`).reverse();
    const style =
      i === ranked[0]
        ? { fill: paint("accent"), opacity: 0.45 }
        : { fill: paint("muted"), opacity: bands.length % 2 ? 0.4 : 0.18 };
    if (samples.length) bands.push(element("path", { d: `M${[...upper, ...lower].join("L")}z`, ...style }));
  }
  const lines = marks.map((iteration) => (iteration ? `M${xOf(iteration)} 0v100` : "")).join("");
  return [...bands, stroke(lines, "ink", 2, { "vector-effect": "non-scaling-stroke", "stroke-dasharray": "3 4" })];
}
