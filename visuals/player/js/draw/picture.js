// One beat as one picture: the tree, the board, the pseudocode and the explaining panel.

import { EXPANSION, ROOT, UNDECIDED } from "../replay/types.js";
import { algorithmOf, panelOf } from "../explain/algorithms.js";
import { centreOf, drawBoard, frameFor } from "./board.js";
import { drawPanel } from "./panel.js";
import { pathView } from "./path-view.js";
import { animated, element, group, paint, rect, stroke, text } from "./svg.js";
import { fitsWhole, treeView } from "./tree-view.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Box } from "../replay/types.js" */
/** @import { Frame } from "./board.js" */
/** @import { Camera } from "./tree-view.js" */
/**
 * @typedef {object} PictureOptions
 * @property {string} [view] "auto", "path", "tree" or "proof".
 * @property {string[]} [hidden] Panels.
 * @property {Camera} [camera]
 * @property {number | null} [inspected]
 * @property {number} [animate] How many beats led here.
 */

export const STACKED_BELOW = 760; // px: a narrower picture is one column
export const STACKED_TREE = 370;
const MARGIN = 14;
const CODE_WIDTH = 194;

/** @param {Scene} scene @param {number} x @param {number} y */
function drawCode(scene, x, y) {
  const lines = algorithmOf(scene.trace).code.map((line, i) => {
    const current = i === scene.phase && !scene.empty;
    return text(14, 46 + 29 * i, line, {
      colour: current ? "accent" : "muted",
      bold: current,
      role: current ? "current-line" : undefined,
    });
  });
  const light = animated(
    "light",
    group(0, 26 + 29 * scene.phase, rect(6, 0, CODE_WIDTH - 2, 28, "accent-wash", { rx: 6 })),
  );
  return group(x, y, !scene.empty && light, text(0, 17, "repeat:", { colour: "muted" }), lines);
}

/** Discs on the cells of the next moves, where the selection rule has priors to show. @param {Scene} scene @param {Frame} frame */
function drawPriors(scene, frame) {
  const { trace, model } = scene;
  if (scene.phase > EXPANSION || !trace.smallBoard) return [];
  return scene.children(scene.active).flatMap((node) => {
    const area = algorithmOf(trace).discArea?.(scene, node);
    if (area === undefined) return [];
    const target = model.detail(node)?.[2] ?? -1;
    if (target < 0) return [];
    const [cx, cy] = centreOf(trace.board, frame, target);
    const r = +(0.46 * frame.scale * Math.sqrt(area)).toFixed(1);
    return element("circle", { cx, cy, r, fill: paint("explore"), "data-role": "prior" });
  });
}

/** @param {Scene} scene @param {Box} box @param {number | null} inspected @param {number} animate */
function drawPathBoard(scene, box, inspected, animate) {
  const frame = frameFor(scene.trace.board, box);
  const tree = scene.model.movesTo(inspected ?? scene.path[scene.reachedDepth]);
  const rollout = inspected !== null || !scene.played ? [] : scene.rollout;
  const known = tree && rollout;
  const board = drawBoard(scene.trace, frame, known ? { tree, rollout, animate } : {});
  return element(
    "g",
    { opacity: known ? 1 : 0.25 },
    board,
    inspected === null && element("g", {}, drawPriors(scene, frame)),
  );
}

/** Shares the room out. Big boards get a wider side. @param {Scene} scene @param {number} width @param {number} height @param {string[]} hidden */
function areas(scene, width, height, hidden) {
  const { cells, smallBoard, board: shape } = scene.trace;
  const [board, code, why] = ["board", "code", "why"].map((panel) => !hidden.includes(panel));
  const hasBoard = board && cells.length > 0;
  const stacked = width < STACKED_BELOW;
  const big = hasBoard && (!smallBoard || (shape.width > 7 && cells.length > 20));
  const usual = !hasBoard && !code && !why ? 0 : big && code && width > 1200 ? 510 : 400;
  const side = stacked && usual ? width - 2 * MARGIN : usual;
  const [x, y] = stacked ? [MARGIN, STACKED_TREE] : [width - side - MARGIN, 2];
  const hasCode = code && (!hasBoard || side >= (big ? 500 : 380));
  const boardWidth = side - (hasCode ? CODE_WIDTH + 12 : 0);
  const share = !why ? 1 : !big ? 0.36 : cells.length > 130 ? 0.62 : 0.54;
  const tallest = Math.min((height - y) * share, (boardWidth * shape.height) / shape.width + 24);
  const upper = Math.max(hasBoard ? tallest : 0, hasCode ? 142 : 0);
  const treeWidth = (stacked || !side ? width : x - MARGIN) - 2 * (stacked ? 6 : MARGIN);
  return {
    tree: { x: stacked ? 6 : MARGIN, y: 4, width: treeWidth, height: (stacked && side ? STACKED_TREE : height) - 10 },
    board: hasBoard && { x, y, width: boardWidth, height: upper },
    code: hasCode && { x: hasBoard ? x + side - CODE_WIDTH : x, y },
    why: why && { x, y: y + upper + 8, width: side, height: height - y - upper - 12 },
    divider: !stacked && side > 0 && x - MARGIN,
  };
}

/** @param {Scene} scene @param {number} width @param {number} height @param {PictureOptions} [options] */
export function picture(scene, width, height, options = {}) {
  const {
    hidden = [],
    inspected = null,
    animate = 1,
    camera = { zoom: 1, centre: 0.5, top: 0, follow: true },
  } = options;
  const { tree, board, code, why, divider } = areas(scene, width, height, hidden);
  let view = options.view ?? "auto";
  if (view === "auto") view = fitsWhole(scene, tree) ? "tree" : "path";
  if (view === "proof" && scene.proof(ROOT) === UNDECIDED) view = "path"; // there is none yet
  if (view === "proof") scene = scene.withoutPath();
  const { drawn, spots } =
    view === "path" ? pathView(scene, tree, animate) : treeView(scene, tree, animate, camera, view === "proof");
  const elements = [
    element("g", { "data-role": "tree" }, drawn),
    element("g", {}, divider !== false && stroke(`M${divider} 4V${height - 8}`, "line", 1)),
    element("g", {}, board && drawPathBoard(scene, board, inspected, animate)),
    element("g", {}, code && drawCode(scene, code.x, code.y)),
    element(
      "g",
      {},
      why && !scene.empty && drawPanel(scene, panelOf(scene, inspected ?? (view === "proof" ? ROOT : null)), why),
    ),
  ];
  return { elements, spots, view, treeBox: tree };
}
