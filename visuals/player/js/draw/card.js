// A node as a card, in the path view and in the whole tree.

import { ROOT, UNDECIDED } from "../replay/types.js";
import { algorithmOf } from "../explain/algorithms.js";
import { TEXT, clipped, textWidth } from "../explain/text-width.js";
import { miniBoard } from "./board.js";
import { animated, at, element, group, memoised, paint, rect, round, text } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Box } from "../replay/types.js" */
/** @import { Bars } from "../explain/types.js" */
/** @import { Element } from "./svg.js" */
/** @typedef {{node: number, x: number, y: number, width: number, height: number, key?: string}} Spot x is the centre, y the top. */

export const CARD_HEIGHT = 80;
export const LABEL_HEIGHT = 44;
export const ROOT_HEIGHT = 60;
export const ROOT_WIDTH = 150;
const BOARD = 40;
const LONGEST_NAME = 220;
const CROWDED_NAME = 100;

/** Identifies a node by its moves, which outlast a change of c. @param {Scene} scene @param {number} node */
export function keyOf({ model, trace }, node) {
  let key = 0;
  for (; node > ROOT; node = model.parent[node]) key = (Math.imul(key, 1_000_003) + trace.move[node] + 1) | 0;
  return key;
}

/** @param {Scene} scene @param {number} node */
function cardText(scene, node) {
  return algorithmOf(scene.trace).cardText(scene, node);
}

/** @param {Scene} scene @param {number} node */
function nameWidth(scene, node) {
  return Math.min(textWidth(scene.name(node), 18, true), LONGEST_NAME);
}

/** @param {Scene} scene */
function hasBoards({ trace }) {
  return trace.smallBoard && !trace.board.pieces.some((piece) => piece.text);
}

/** The widths that a card needs: with its board, without it, and with Q above N. @param {Scene} scene @param {number} node */
export function widthsFor(scene, node) {
  const [name, numbers] = [nameWidth(scene, node), cardText(scene, node)];
  const tag = textWidth(tagOf(scene, node), TEXT, true);
  const bare = Math.max(name, tag, textWidth(numbers), 30) + 12;
  const stacked =
    Math.max(Math.min(name, CROWDED_NAME), tag, ...numbers.split(/(?=\/)/).map((part) => textWidth(part)), 30) + 12;
  return { full: hasBoards(scene) ? Math.max(bare, name + BOARD + 22) : bare, bare, stacked };
}

/** The words on the edge into a node: its proof, true value or prior. @param {Scene} scene @param {number} node */
export function tagOf(scene, node) {
  const { truth } = scene.trace;
  const value = scene.model.parent[node] === ROOT && truth?.values[scene.name(node)];
  if (scene.proof(node) !== UNDECIDED) return scene.proofText(node);
  if (typeof value === "string") return `true ${value}`;
  return algorithmOf(scene.trace).tag?.(scene, node) ?? "";
}

/** @param {Scene} scene @param {number} node */
function drawTag(scene, node) {
  const tag = tagOf(scene, node);
  if (!tag) return null;
  const proven = scene.proof(node) !== UNDECIDED;
  const width = textWidth(tag, TEXT, true) + 10;
  return element(
    "g",
    { "data-role": "tag" },
    rect(-width / 2, -18, width, 19, proven ? "ink" : "panel", { rx: 9 }),
    text(0, -3, tag, { colour: proven ? "paper" : "ink", bold: proven, anchor: "middle" }),
  );
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {[number, number]} lengths */
export function drawBars(x, y, width, height, [exploit, explore]) {
  return [
    animated("exploit", rect(x, y, exploit * width, height, "exploit")),
    animated("explore", rect(x + exploit * width, y, explore * width, height, "explore")),
  ];
}

/** @param {Scene} scene @param {Spot} spot @param {...(Element | Element[] | null | false)} contents */
function framed(scene, { node, width, height }, ...contents) {
  const isActive = node === scene.active;
  const pen = {
    rx: 9,
    stroke: paint(scene.isReached(node) ? "accent" : scene.inTree(node) ? "line" : "muted"),
    "stroke-width": isActive ? 4 : scene.isReached(node) ? 2.5 : 1.2,
    "stroke-dasharray": scene.inTree(node) ? undefined : "5 4",
  };
  const identity = { "data-node": node, "data-move": scene.name(node), "data-active": isActive ? "" : undefined };
  const frame = rect(-width / 2, 0, width, height, isActive ? "accent-wash" : "paper", pen);
  return element("g", identity, frame, ...contents);
}

/** @param {Scene} scene @param {Spot} spot @param {Bars} [bars] */
export function drawCard(scene, spot, bars) {
  const { node, width, height } = spot;
  const present = scene.inTree(node);
  const needs = widthsFor(scene, node);
  const isLabel = height === LABEL_HEIGHT;
  const stacked = width < textWidth(cardText(scene, node)) + 11.9;
  const moves = hasBoards(scene) && present && !isLabel && width >= needs.full && scene.model.movesTo(node);
  const [nameY, numbersY] = isLabel ? [19, 37] : stacked ? [21, 42] : moves ? [31, 63] : [30, 56];
  const colour = present ? scene.trace.colours[scene.trace.mover[node]] : "muted";
  const name = clipped(scene.name(node), width - 11.9, 18);
  const numbers = cardText(scene, node);
  const lines = stacked ? numbers.split(/(?=\/)/) : [numbers];
  const boardX = -width / 2 + 7;
  const nameX = moves ? Math.min((BOARD + 12) / 2, width / 2 - nameWidth(scene, node) / 2 - 7) : 0;
  const showsBars = bars && present && !isLabel && scene.proof(node) === UNDECIDED;
  const lengths = showsBars ? bars(node) : null;
  const draw = () =>
    framed(
      scene,
      spot,
      moves &&
        miniBoard(scene.trace, moves, {
          x: boardX,
          y: 6,
          width: nameX - nameWidth(scene, node) / 2 - 4 - boardX,
          height: BOARD,
        }),
      text(nameX, nameY, name, { colour, size: 18, bold: true, anchor: "middle" }),
      lines.map((line, i) =>
        text(0, numbersY + 19 * i, line, { colour: present ? "ink" : "muted", anchor: "middle", role: "counts" }),
      ),
      lengths && drawBars(-width / 2 + 7, height - 12, width - 14, 7, lengths),
      drawTag(scene, node),
    );
  const state = [
    node === scene.active,
    scene.isReached(node),
    !!moves,
    tagOf(scene, node),
    lengths?.map((length) => round(length * width)),
  ];
  return memoised(`${scene.model.key} ${node} ${width} ${height} ${name} ${numbers} ${state}`, {}, () => [draw()]);
}

/** @param {Scene} scene @param {Spot} spot */
export function drawRoot(scene, spot) {
  const { trace } = scene;
  const left = hasBoards(scene) ? 26 : 0;
  const proof = scene.proof(ROOT);
  const outcome = proof === UNDECIDED ? "root" : trace.players[proof] ? `${trace.players[proof]} wins` : "draw";
  return framed(
    scene,
    spot,
    left > 0 && miniBoard(trace, [], { x: -spot.width / 2 + 7, y: 8, width: 44, height: 44 }),
    text(left, 25, clipped(outcome, spot.width - 2 * left - 8), { colour: "muted", bold: true, anchor: "middle" }),
    text(left, 47, cardText(scene, ROOT), { bold: true, anchor: "middle", role: "counts" }),
  );
}

/** Puts a node in its place. A new one grows out of its parent. @param {Scene} scene @param {Spot} spot @param {Spot | undefined} parent @param {Element} drawn */
export function placed(scene, spot, parent, drawn) {
  const isNew = parent && scene.trace.born[spot.node] === scene.iteration && scene.inTree(spot.node);
  const enter = isNew ? { transform: `${at(parent.x, parent.y + parent.height)} scale(0.1)` } : {};
  const key = `${spot.key ?? keyOf(scene, spot.node)} ${isNew ? scene.iteration : ""}`;
  return animated(key, element("g", { transform: `${at(spot.x, spot.y)} scale(1)` }, drawn), enter);
}

/** The result on its way up, beside the node that it has reached. @param {Scene} scene @param {Spot[]} spots @param {Box} box */
export function drawResult(scene, spots, box) {
  const [here, start] = [scene.active, scene.child].map((node) => spots.find((spot) => spot.node === node));
  const words = algorithmOf(scene.trace).gainText?.(scene);
  if (!here || !words) return null;
  const width = textWidth(words, TEXT, true) + 14;
  /** @param {Spot} spot @returns {[number, number]} */
  const corner = ({ node, x, y, height }) => {
    const fitsBelow = y + height + 14 <= box.y + box.height;
    const aside = 8 + (fitsBelow ? 0 : textWidth(tagOf(scene, node), TEXT, true) / 2);
    return [Math.min(x + aside + width / 2, box.x + box.width - width / 2), fitsBelow ? y + height + 8 : y - 9];
  };
  const token = group(
    ...corner(here),
    rect(-width / 2, -11, width, 22, "accent", { rx: 11 }),
    text(0, 6, words, { colour: "on-accent", bold: true, anchor: "middle", role: "gain" }),
  );
  return animated(`result ${scene.iteration}`, token, { transform: at(...corner(start ?? here)) });
}
