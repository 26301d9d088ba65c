// How to read the whole tree: a scale of depths at its left, and a legend below it.

import { algorithmOf } from "../../explain/algorithms.js";
import { counted, whole } from "../../explain/format.js";
import { clipped, textWidth } from "../../explain/text-width.js";
import { element, hexagon, memoised, paint, rect, round, stroke, text } from "../svg.js";
import { DASHES, drawCrosses } from "./absent.js";
import { SHADES } from "./branches.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Attributes } from "../svg.js" */
/** @import { Box } from "../../replay/types.js" */
/** @import { Labels } from "./labels.js" */
/** @import { TreeLayout } from "./layout.js" */

export const SCALE_WIDTH = 30;
const LINE = 21;
const ONE_LINE = 790; // px
const PHONE = 420;

/** @param {Scene} scene @param {number} width */
export function legendHeight({ trace }, width) {
  return width < ONE_LINE || trace.hasChance || algorithmOf(trace).isCutOff ? 2 * LINE : LINE;
}

/** Dotted beside an iteration's path, which is solid. @param {Scene} scene @returns {[number, Attributes]} */
export function bestLinePen(scene) {
  return scene.hidesPath ? [3, {}] : [3, { "stroke-dasharray": "0.1 6" }];
}

/** The levels' numbers, as many as have room. @param {Labels} labels */
export function drawDepths(labels) {
  const { layout } = labels;
  const { box, extent } = layout;
  const word = { x: box.x - SCALE_WIDTH - 4, y: layout.top + 22, width: textWidth("depth"), height: 18 };
  const depths = Array.from({ length: extent.depth }, (_, i) => i + 1).filter((depth) => layout.shows(depth));
  const deepest = layout.y(depths.at(-1) ?? 0);
  let free = -Infinity;
  const numbered = depths.filter((depth) => {
    const y = layout.y(depth);
    const fits = y >= free && (y === deepest || y <= deepest - 19);
    if (fits) free = y + 19;
    return fits;
  });
  const lines = numbered.map((depth) => `M${box.x} ${Math.round(layout.y(depth)) + 0.5}h${round(box.width)}`);
  const style = { colour: "muted", anchor: "end", role: "depth" };
  return element(
    "g",
    {},
    stroke(lines.join(""), "line", 1, { "stroke-opacity": 0.35 }),
    numbered.length > 0 && labels.reserve(word) && text(word.x, word.y + 14, "depth", { colour: "muted" }),
    numbered.map((depth) => text(box.x - 7, layout.y(depth) + 6, `${depth}`, style)),
  );
}

/** Says so whenever part of the tree is left out. @param {TreeLayout} layout */
function tally({ extent, camera, strategy, scene }) {
  if (camera.zoom > 1) return `zoomed: part of ${counted(extent.size, "node")}`;
  if (strategy) return `proof: ${whole(extent.size)} of ${whole(scene.extent().size)} nodes`;
  return extent.size === 1 ? "1 node so far" : `all ${whole(extent.size)} nodes`;
}

/** @param {number} x @param {number} y The baseline. */
function chanceKey(x, y) {
  const pen = { stroke: paint("muted"), "stroke-width": 1.5 };
  return [hexagon(x, y - 13, 24, 15, "paper", pen), text(x + 30, y, "chance", { colour: "muted" })];
}

/** @param {number} x @param {number} y The baseline. */
function cutKey(x, y) {
  return [
    stroke(`M${round(x)} ${y - 5}h20`, "muted", 1.2, DASHES),
    drawCrosses([{ x: x + 28, y: y - 5 }]),
    text(x + 39, y, "cut off", { colour: "muted" }),
  ];
}

/** @param {TreeLayout} layout @param {Box} box Of the legend. @param {boolean} hasBestLine */
export function drawLegend(layout, { x, y, width }, hasBestLine) {
  const { trace } = layout.scene;
  const [second, first] =
    algorithmOf(trace).shades ?? trace.players.map((name) => `good for ${clipped(name, 54)}`).reverse();
  const thicker = `thicker: more ${algorithmOf(trace).effort}`;
  const [upper, lower] = [y + 16, y + 16 + legendHeight(layout.scene, width) - LINE];
  const scale = x + textWidth(second) + 6;
  const swatch = width < PHONE ? 5 : 7;
  const afterScale = scale + (2 * SHADES + 1) * swatch + 6;
  const next = afterScale + textWidth(first) + 26;
  const [thickerX, lineX] = upper === lower ? [next, next + textWidth(thicker) + 26] : [x, x + width - 84];
  const isWide = width > PHONE + 60;
  const cuts = !!algorithmOf(trace).isCutOff;
  const afterThicker = x + textWidth(thicker) + 26;
  const afterCuts = cuts ? 116 : 0;
  const key = memoised(
    `${[x, y, width, first, second, thicker, trace.hasChance, cuts, hasBestLine, layout.scene.hidesPath]}`,
    {},
    () => [
      text(x, upper, second, { colour: "second" }),
      ...Array.from({ length: 2 * SHADES + 1 }, (_, i) =>
        rect(scale + i * swatch, upper - 11, swatch + 0.5, 11, `value-${i}`),
      ),
      text(afterScale, upper, first, { colour: "first" }),
      ...(cuts && !isWide ? [] : [text(thickerX, lower, thicker, { colour: "muted" })]),
      ...(cuts ? cutKey(isWide ? afterThicker : x, lower) : []),
      ...(trace.hasChance && width > PHONE + 60 + afterCuts ? chanceKey(afterThicker + afterCuts, lower) : []),
      ...(hasBestLine
        ? [
            stroke(`M${round(lineX)} ${upper - 5}h16`, "accent", ...bestLinePen(layout.scene)),
            text(lineX + 22, upper, "best line", { colour: "accent" }),
          ]
        : []),
    ],
  );
  const count = text(x + width, lower, tally(layout), { colour: "muted", anchor: "end", role: "tally" });
  return element("g", { "data-role": "legend" }, key, count);
}
