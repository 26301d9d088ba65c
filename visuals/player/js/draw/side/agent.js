// On a grid: the way that the agent has come, and the value of each of its actions.

import { BACKPROPAGATION, ROOT, SIMULATION } from "../../replay/types.js";
import { algorithmOf } from "../../explain/algorithms.js";
import { textWidth } from "../../explain/text-width.js";
import { centreOf } from "../board.js";
import { clamp, element, paint, rect, round, stroke, text } from "../svg.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Box, Move, Position } from "../../replay/types.js" */
/** @import { Frame } from "../board.js" */
/** @import { Spot } from "../card.js" */
/** @import { Pointable } from "./root-moves.js" */

const LABEL = 20; // px high
const ARROW = 6;
const AGENT = 0.3; // of a cell, from its centre: the values keep clear of that
const MARGIN = { x: 46, y: 22 };

/** Leaves room around the board, for the actions that point off it. @param {Box} box @returns {Box} */
export function withMargin({ x, y, width, height }) {
  return { x: x + MARGIN.x - 16, y, width: width - 2 * MARGIN.x + 16, height: height - MARGIN.y };
}

/** Solid for the moves in the tree, and dotted for the rollout's. @param {Position} position @param {Frame} frame @param {Move[]} tree @param {Move[]} rollout */
export function drawTrail({ board, agent }, frame, tree, rollout) {
  const cells = [agent, ...[...tree, ...rollout].map((move) => move[5]?.agent ?? agent)];
  /** Each stretch once, or its dots would fill up. @param {number[]} way */
  const along = (way) => {
    const stretches = way.slice(1).map((cell, i) => [Math.min(cell, way[i]), Math.max(cell, way[i])]);
    const ends = stretches
      .filter(([a, b]) => a !== b)
      .map((pair) => pair.map((cell) => centreOf(board, frame, cell).map(round)));
    return [...new Set(ends.map(([from, to]) => `M${from}L${to}`))].join("");
  };
  return [
    stroke(along(cells.slice(tree.length)), "ink", 3, { "stroke-dasharray": "0.1 6", "data-role": "rollout-trail" }),
    stroke(along(cells.slice(0, tree.length + 1)), "accent", 5, { "data-role": "trail" }),
  ];
}

/** The node among whose actions this beat takes place, if there is one. @param {Scene} scene */
export function decisionAt({ phase, active, model }) {
  const hasMovedOn = phase === SIMULATION || (phase !== BACKPROPAGATION && model.isOutcome(active));
  const above = model.pathTo(Math.max(model.parent[active], ROOT));
  return hasMovedOn ? undefined : above.findLast((node) => !model.isChance(node));
}

/** @param {Spot} spot @param {number[]} direction @param {string} words @param {boolean} isMarked */
function drawValue({ x, y, width }, [across, down], words, isMarked) {
  const colour = isMarked ? "accent" : "exploit";
  const [baseX, baseY] = [x + (across * width) / 2, y + ((down + 1) * LABEL) / 2].map(round);
  const arrow = `M${baseX + down * ARROW} ${baseY + across * ARROW}l${[(across - down) * ARROW, (down - across) * ARROW]}l${[-(across + down) * ARROW, -(across + down) * ARROW]}z`;
  return [
    element("path", { d: arrow, fill: paint(colour) }),
    rect(x - width / 2, y, width, LABEL, isMarked ? colour : "paper", { rx: 4, stroke: paint(colour) }),
    text(x, y + 16, words, {
      colour: isMarked ? "on-accent" : colour,
      bold: true,
      anchor: "middle",
      role: "move-value",
    }),
  ];
}

/** Q/N of each action from a node, on the side of the cell that it leaves by. @param {Scene} scene @param {Frame} frame @param {Box} box @param {number} parent @returns {Pointable} */
export function actionValues(scene, frame, box, parent) {
  const { model, trace } = scene;
  const algorithm = algorithmOf(trace);
  const cell = parent === ROOT ? trace.agent : model.detail(parent)?.[5]?.agent;
  const isDone = scene.hidesPath || (scene.phase === BACKPROPAGATION && scene.active === ROOT);
  const best = scene.predicting ? undefined : algorithm.bestChild(scene, parent);
  const actions = scene.children(parent).flatMap((node) => {
    const [across, down] = model.rootMove(node)?.direction ?? model.detail(node)?.[5]?.direction ?? [0, 0];
    const words = algorithm.moveValue(scene, node);
    if (cell === undefined || !words || !(across || down)) return [];
    const [[x, y], width] = [centreOf(trace.board, frame, cell), textWidth(words, 16, true) + 8];
    const away = (/** @type {number} */ size) => Math.max(frame.scale / 2, AGENT * frame.scale + size / 2, LABEL);
    const spot = {
      node,
      x: clamp(x + across * away(width), box.x + width / 2, box.x + box.width - width / 2),
      y: y + down * away(LABEL) - LABEL / 2,
      width,
      height: LABEL,
    };
    const parts = drawValue(spot, [across, down], words, isDone ? node === best : scene.isReached(node));
    return [{ spot, drawn: element("g", { "data-action": scene.name(node) }, parts) }];
  });
  return {
    drawn: element(
      "g",
      {},
      actions.map(({ drawn }) => drawn),
    ),
    spots: actions.map(({ spot }) => spot),
  };
}
