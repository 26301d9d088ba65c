// The picture beside a worksheet's problem: the path view and the board.

import { hasPicture } from "../areas.js";
import { drawBoard, frameFor } from "../board.js";
import { hasTail } from "../iteration.js";
import { heightWithTail, pathView } from "../path-view.js";
import { drawTrail } from "../side/agent.js";
import { drawText } from "../text-picture.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Drawing } from "./slides.js" */

const FIGURE = { width: 960, height: 330 };
const BOARD = 210;
const MOST_ROWS = 2; // of an update's path, so that two problems fit a page

/** @param {Scene} scene With its outcome hidden. @returns {Drawing} */
export function figure(scene) {
  const { trace, model } = scene;
  const side = hasPicture(trace) ? BOARD : 0;
  const height = hasTail(scene) ? heightWithTail(Math.min(scene.reachedDepth, MOST_ROWS)) + 8 : FIGURE.height;
  const { drawn, spots } = pathView(scene, { x: 4, y: 4, width: FIGURE.width - side - 24, height: height - 8 }, 1);
  const elements = [drawn];
  const box = { x: FIGURE.width - side, y: 4, width: side - 4, height: BOARD + 20 };
  const [frame, tree] = [frameFor(trace.board, box), model.movesTo(scene.path[scene.reachedDepth]) ?? []];
  const trail = trace.agent < 0 ? [] : drawTrail(trace, frame, tree, []);
  if (side)
    elements.push(trace.cells.length ? drawBoard(trace, frame, { tree, trail }) : drawText(trace, box, { tree }));
  const bottom = hasTail(scene)
    ? height
    : Math.min(Math.max(...spots.map((spot) => spot.y + spot.height + 36)), height);
  return { width: FIGURE.width, height: Math.max(bottom, side && BOARD + 30), elements };
}
