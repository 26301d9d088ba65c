// The search's mean over a game: a point for each of its moves.

import { element, paint, round, stroke, text } from "./svg.js";

const LEAST_MOVES = 10; // that the axis has room for
const [LEFT, MARGIN] = [50, 9]; // px

/**
 * @param {{count: number, mean: number}[]} points In percent, after so many moves.
 * @param {number} shown The count of the search on screen, whose point is ringed.
 * @param {string} colour @param {number} width @param {number} height
 */
export function drawMeans(points, shown, colour, width, height) {
  const first = points[0]?.count ?? 0;
  const span = Math.max((points.at(-1)?.count ?? 0) - first, LEAST_MOVES);
  const xOf = (/** @type {number} */ count) => round(LEFT + 8 + ((width - LEFT - 16) * (count - first)) / span);
  const yOf = (/** @type {number} */ mean) => round(MARGIN + (height - 2 * MARGIN) * (1 - mean / 100));
  const axis = [0, 50, 100].flatMap((mean) => [
    stroke(`M${LEFT} ${yOf(mean)}H${width}`, "line", 1),
    text(LEFT - 6, yOf(mean) + 5, `${mean}%`, { colour: "muted", anchor: "end" }),
  ]);
  const line = points.map(({ count, mean }, i) => `${i ? "L" : "M"}${xOf(count)} ${yOf(mean)}`).join("");
  const dots = points.map(({ count, mean }) => {
    const look = count === shown ? { r: 6, stroke: paint("accent"), "stroke-width": 3 } : { r: span > 60 ? 2 : 4 };
    return element("circle", { cx: xOf(count), cy: yOf(mean), fill: paint(colour), ...look, "data-mean": mean });
  });
  return [...axis, stroke(line, colour, 2), element("g", {}, dots)];
}
