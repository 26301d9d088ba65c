// A node as a card, in the path view and in the whole tree.

import { DRAW, ROOT, UNDECIDED } from "../replay/types.js";
import { algorithmOf } from "../explain/algorithms.js";
import { counted } from "../explain/format.js";
import { trueValue } from "../explain/phrases.js";
import { TEXT, clipped, textWidth } from "../explain/text-width.js";
import { miniBoard } from "./board.js";
import { animated, at, element, hexagon, memoised, paint, rect, round, text } from "./svg.js";
import { drawBars, formulaBars, twoBars } from "./term-bars.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Bars } from "../explain/types.js" */
/** @import { Element } from "./svg.js" */
/** @typedef {{node: number, x: number, y: number, width: number, height: number, key?: string}} Spot x is the centre, y the top. */

export const CARD_HEIGHT = 80;
export const LABEL_HEIGHT = 44;
export const NAME_HEIGHT = 26;
export const ROOT_HEIGHT = 52;
export const TAG_HEIGHT = 18;
const BOARD = 40;
const POINTS = 14; // px that a chance node's card is wider, for its two points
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
function percentageOf(scene, node) {
  return algorithmOf(scene.trace).percentage?.(scene, node) ?? "";
}

/** @param {Scene} scene @param {number} node */
function nameWidth(scene, node) {
  return Math.min(textWidth(scene.name(node), 18, true), LONGEST_NAME);
}

/** A chance node has no board, as what happens there is still open. @param {Scene} scene @param {number} node */
function hasBoard({ trace, model }, node) {
  return trace.smallBoard && !model.isChance(node) && !trace.board.pieces.some((piece) => piece.text);
}

/** The widths that a card needs: with its board, without it, with Q above N, and for its name alone. @param {Scene} scene @param {number} node */
export function widthsFor(scene, node) {
  const [name, numbers] = [nameWidth(scene, node), cardText(scene, node)];
  const tag = tagsWidth(tagsOf(scene, node));
  const margin = scene.model.isChance(node) ? 12 + POINTS : 12;
  const bare = Math.max(name, tag, textWidth(numbers), 30) + margin;
  const stacked =
    Math.max(Math.min(name, CROWDED_NAME), tag, ...numbers.split(/(?=\/)/).map((part) => textWidth(part)), 30) + margin;
  const mean = percentageOf(scene, node);
  const beside = Math.max(name, mean ? Math.max(textWidth("100%"), textWidth(mean)) : 0);
  const full = Math.max(bare, beside + (hasBoard(scene, node) ? BOARD + 16 : margin));
  return { full, bare, stacked, name: Math.max(Math.min(name, CROWDED_NAME) + margin - 2, NAME_HEIGHT) };
}

/** The words on the edge into a node, from the card up: its proof, or its prior, probability or reward, and its true value. @param {Scene} scene @param {number} node */
export function tagsOf(scene, node, isNameAlone = false) {
  const value = trueValue(scene, node);
  if (isNameAlone) return value ? [value] : [];
  if (scene.proof(node) !== UNDECIDED) return [scene.proofText(node)];
  const own = algorithmOf(scene.trace).tag?.(scene, node);
  return [...(own ? [own] : []), ...(value ? [`true ${value}`] : [])];
}

/** @param {string[]} tags */
export function tagsWidth(tags) {
  return Math.max(0, ...tags.map((tag) => textWidth(tag, TEXT, true)));
}

/** The room that the root's moves need for a second tag. @param {Scene} scene */
export function secondTagHeight(scene) {
  const hasTwo = scene.trace.truth && scene.model.children(ROOT).some((node) => tagsOf(scene, node).length > 1);
  return hasTwo ? TAG_HEIGHT : 0;
}

/** @param {Scene} scene @param {number} node */
function drawTags(scene, node, isNameAlone = false) {
  const proven = !isNameAlone && scene.proof(node) !== UNDECIDED;
  return tagsOf(scene, node, isNameAlone).map((tag, i) => {
    const [width, y] = [tagsWidth([tag]) + 10, -TAG_HEIGHT * (i + 1)];
    return element(
      "g",
      { "data-role": "tag" },
      rect(-width / 2, y, width, TAG_HEIGHT + 1, proven ? "ink" : "panel", { rx: 9 }),
      text(0, y + 15, tag, { colour: proven ? "paper" : "ink", bold: proven, anchor: "middle" }),
    );
  });
}

/** @param {Scene} scene @param {number} node */
function identityOf(scene, node) {
  return { "data-node": node, "data-move": scene.name(node), "data-active": node === scene.active ? "" : undefined };
}

/** @param {Scene} scene @param {Spot} spot @param {boolean} isBest @param {...(Element | Element[] | null | false | "")} contents */
function framed(scene, { node, width, height }, isBest, ...contents) {
  const isActive = node === scene.active;
  const isMarked = isBest || scene.isReached(node);
  const pen = {
    stroke: paint(isMarked ? "accent" : scene.inTree(node) ? "even" : "muted"),
    "stroke-width": isActive && !scene.hidesPath ? 4 : isMarked ? 2.2 : 1.2,
    ...(scene.inTree(node) ? {} : { "stroke-dasharray": "5 4", "stroke-linecap": "butt" }),
  };
  const fill = isActive || isBest ? "accent-wash" : "paper";
  const frame = scene.model.isChance(node)
    ? hexagon(-width / 2, 0, width, height, fill, { ...pen, "data-role": "chance" })
    : rect(-width / 2, 0, width, height, fill, { rx: height === NAME_HEIGHT ? NAME_HEIGHT / 2 : 9, ...pen });
  return element("g", identityOf(scene, node), frame, ...contents);
}

/** @param {Scene} scene @param {Spot} spot @param {Bars} [bars] @param {boolean} [isBest] */
export function drawCard(scene, spot, bars, isBest = false) {
  const { node, width, height } = spot;
  const present = scene.inTree(node);
  const needs = widthsFor(scene, node);
  const isLabel = height === LABEL_HEIGHT;
  const stacked = width < textWidth(cardText(scene, node)) + 11.9;
  const moves = hasBoard(scene, node) && present && !isLabel && width >= needs.full && scene.model.movesTo(node);
  const percentage = isLabel || stacked ? "" : percentageOf(scene, node);
  const [nameY, numbersY] = isLabel
    ? [19, 37]
    : stacked
      ? [21, 42]
      : percentage
        ? [23, 63]
        : moves
          ? [31, 63]
          : [30, 56];
  const colour = present ? scene.trace.colours[scene.trace.mover[node]] : "muted";
  const name = clipped(scene.name(node), width - 11.9, 18);
  const numbers = cardText(scene, node);
  const lines = stacked ? numbers.split(/(?=\/)/) : [numbers];
  const nameX = moves ? (BOARD + 6) / 2 : 0;
  const showsBars = present && !isLabel && scene.proof(node) === UNDECIDED;
  const terms = showsBars ? (bars ? { bars: twoBars(bars(node)), mark: undefined } : formulaBars(scene, node)) : null;
  const inset = scene.trace.hasChance ? 17 : 7; // the same on every card, so that bars can be compared
  const draw = () =>
    framed(
      scene,
      spot,
      isBest,
      moves && miniBoard(scene.trace, moves, { x: -width / 2 + 7, y: 6, width: BOARD, height: BOARD }),
      text(nameX, nameY, name, { colour, size: 18, bold: true, anchor: "middle" }),
      percentage && text(nameX, 43, percentage, { colour: "exploit", anchor: "middle", role: "percentage" }),
      lines.map((line, i) =>
        text(0, numbersY + 19 * i, line, { colour: present ? "ink" : "muted", anchor: "middle", role: "counts" }),
      ),
      terms && drawBars(-width / 2 + inset, height - 12, width - 2 * inset, 7, terms.bars, terms.mark),
      drawTags(scene, node),
    );
  const state = [
    node === scene.active,
    scene.isReached(node),
    isBest,
    !!moves,
    tagsOf(scene, node),
    terms?.mark,
    terms?.bars.map(({ from, to }) => [round(from * width), round(to * width)]),
  ];
  const memo = `${scene.model.key} ${node} ${width} ${height} ${name} ${numbers} ${percentage} ${state}`;
  return memoised(memo, identityOf(scene, node), () => /** @type {Element[]} */ (draw().children));
}

/** A node that has room for its name alone. @param {Scene} scene @param {Spot} spot @param {boolean} isBest */
export function drawName(scene, spot, isBest) {
  const colour = scene.inTree(spot.node) ? "ink" : "muted";
  const name = clipped(scene.name(spot.node), CROWDED_NAME);
  const tags = drawTags(scene, spot.node, true);
  return framed(scene, spot, isBest, text(0, 19, name, { colour, bold: true, anchor: "middle" }), tags);
}

/**
 * Who is to move or is proven to win, and the root's numbers. A Q that is one side's would be a riddle under
 * the other's name, so it shows only at the root's update, where the sentence explains it.
 * @param {Scene} scene
 */
function rootText(scene) {
  const { players, player, winner, chanceMoves } = scene.trace;
  const outcome = winner === UNDECIDED ? scene.proof(ROOT) : winner;
  const name = (/** @type {number} */ of) => clipped(players[of], 80);
  const ended = scene.hasOnePlayer ? "over" : outcome === DRAW ? "draw" : null;
  const turn =
    outcome === UNDECIDED ? `${chanceMoves ? "Chance" : name(player)} to move` : (ended ?? `${name(outcome)} wins`);
  const title = /^root$/i.test(scene.name(ROOT)) ? turn : `${clipped(scene.name(ROOT), 100)}: ${turn}`;
  const note = algorithmOf(scene.trace).rootNote?.(scene) ?? "";
  if (note && (!scene.updated(ROOT) || scene.hidesPath))
    return { title, counts: counted(scene.visits(ROOT), "visit"), note: "", role: "root-visits" };
  return { title, counts: cardText(scene, ROOT), note, role: "counts" };
}

/** In steps, so that the card does not quiver as its numbers run. @param {Scene} scene */
export function rootWidth(scene) {
  const { title, counts, note } = rootText(scene);
  const widest = counts.replace(/^(−?\d+)\//, "$1.5/");
  return 20 * Math.ceil((Math.max(textWidth(title, TEXT, true), textWidth(widest + note), 110) + 14) / 20);
}

/** @param {Scene} scene @param {Spot} spot */
export function drawRoot(scene, spot) {
  const { title, counts, note, role } = rootText(scene);
  const parting = (textWidth(counts) - textWidth(note)) / 2;
  return framed(
    scene,
    spot,
    false,
    text(0, 22, title, { bold: true, anchor: "middle" }),
    text(parting, 43, counts, { anchor: "end", role }),
    note && text(parting + textWidth(" "), 43, note.trim(), { colour: "muted" }),
  );
}

/** Puts a node's group in its place. A new one grows out of its parent. @param {Scene} scene @param {Spot} spot @param {Spot | undefined} parent @param {Element} drawn */
export function placed(scene, spot, parent, drawn) {
  const isNew = parent && scene.trace.born[spot.node] === scene.iteration && scene.inTree(spot.node);
  const enter = isNew ? { transform: `${at(parent.x, parent.y + parent.height)} scale(0.1)` } : {};
  const key = `${spot.key ?? keyOf(scene, spot.node)} ${isNew && !scene.answer ? scene.iteration : ""}`;
  drawn.attributes.transform = `${at(spot.x, spot.y)} scale(1)`;
  return animated(key, drawn, enter);
}
