// The root's moves with their visits and values: on the board itself, and as a table under it.

import { ROOT } from "../../replay/types.js";
import { algorithmOf } from "../../explain/algorithms.js";
import { whole } from "../../explain/format.js";
import { trueValue, trueValues } from "../../explain/phrases.js";
import { clipped, textWidth } from "../../explain/text-width.js";
import { centreOf } from "../board.js";
import { element, group, paint, rect, round, stroke, text } from "../svg.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Box } from "../../replay/types.js" */
/** @import { Frame } from "../board.js" */
/** @import { Spot } from "../card.js" */
/** @import { Element } from "../svg.js" */
/** @typedef {{drawn: Element, spots: Spot[]}} Pointable */

const ROW = 24;
const FINGER_ROW = 44;
const MOST_CIRCLES = 40; // the other discs share one element
const MOST_VALUES = 9; // on a board: more would cover the discs and the pieces
const MOST_ARROWS = 3; // the other moves of pieces that travel are thin rings, which hide no piece
const WIDE_CELL = 34; // px: a finer board takes fewer still

/** The move that the search would play first, then the others by their visits and their means. @param {Scene} scene */
function ranked(scene) {
  const best = algorithmOf(scene.trace).bestChild(scene, ROOT);
  const nodes = scene
    .children(ROOT)
    .sort(
      (a, b) => +(b === best) - +(a === best) || scene.visits(b) - scene.visits(a) || scene.reward(b) - scene.reward(a),
    );
  return { best, nodes, most: Math.max(1, ...nodes.map((node) => scene.visits(node))) };
}

/** @param {Box} one @param {Box} other Each by its centre. */
function collide(one, other) {
  const [across, down] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  return 2 * across < one.width + other.width && 2 * down < one.height + other.height;
}

/**
 * Each root move's disc, by its centre. Its area shows the visits.
 * @param {Scene} scene @param {Frame} frame @param {number[]} [moves] If not those in the tree.
 */
function discsOf(scene, frame, moves) {
  const { best, nodes, most } = ranked(scene);
  return (moves ?? nodes).flatMap((node) => {
    const { source = -1, target = -1 } = scene.model.rootMove(node) ?? {};
    if (target < 0) return [];
    const [x, y] = centreOf(scene.trace.board, frame, target);
    const width = 0.92 * frame.scale * Math.sqrt(scene.visits(node) / most);
    return [{ node, isBest: node === best, source, x, y, width, height: width }];
  });
}

/**
 * The values of the most visited moves: each on its disc, or on a label above a small one. That keeps to its own cell
 * if it would cover another disc.
 * @param {Scene} scene @param {Frame} frame @param {ReturnType<typeof discsOf>} discs
 */
function valuesOn(scene, frame, discs) {
  const piecesTravel = discs.some(({ source }) => source >= 0);
  const most = frame.scale >= WIDE_CELL && !piecesTravel ? MOST_VALUES : scene.answer ? 3 : 1;
  /** @type {Box[]} */
  const written = [];
  return discs.flatMap((disc) => {
    const words = written.length < most && algorithmOf(scene.trace).moveValue(scene, disc.node);
    if (!words) return [];
    const width = textWidth(words, 16, disc.isBest);
    const fits = Math.hypot(width, 10) <= disc.width;
    const isOnDisc = fits || (disc.isBest && disc.width > 0.8 * width);
    const box = { x: disc.x, y: disc.y, width, height: 17 };
    if (!isOnDisc) box.y = Math.max(disc.y - Math.max(disc.width / 2, 4) - 9, frame.top + 6);
    if (!isOnDisc && discs.some((other) => other !== disc && collide(box, other)))
      box.y = Math.max(box.y, disc.y - Math.max(frame.scale / 2 - 9, 0));
    if (written.some((other) => collide(box, other))) return [];
    written.push(box);
    const colour = !isOnDisc ? "exploit" : disc.isBest ? "on-accent" : "ink";
    const value = text(box.x, box.y + 6, words, { colour, bold: disc.isBest, anchor: "middle", role: "move-value" });
    const label = rect(box.x - width / 2 - 2, box.y - 8, width + 4, 16, isOnDisc ? "accent" : "paper", { rx: 6 });
    return fits ? [value] : [label, value];
  });
}

/** Discs as one path, which is quicker than hundreds of circles. @param {Box[]} discs Each by its centre. */
function joined(discs) {
  const d = discs.map(({ x, y, width }) => {
    const [r, across] = [round(width / 2), 2 * round(width / 2)];
    return `M${round(x - r)} ${round(y)}a${r} ${r} 0 0 0 ${across} 0a${r} ${r} 0 0 0 ${-across} 0`;
  });
  return element("path", { d: d.join(""), fill: paint("accent-soft"), "data-role": "other-shares" });
}

/**
 * A disc and a value on each move's cell. A piece that travels has a line to it.
 * @param {Scene} scene @param {Frame} frame @returns {Pointable}
 */
export function marksOnBoard(scene, frame) {
  const discs = discsOf(scene, frame);
  const isRing = (/** @type {(typeof discs)[0]} */ disc) => disc.source >= 0 && discs.indexOf(disc) >= MOST_ARROWS;
  const filled = discs.filter((disc) => !isRing(disc));
  const lines = filled
    .filter(({ source }) => source >= 0)
    .map(({ source, x, y, width, isBest }) => {
      const [fromX, fromY] = centreOf(scene.trace.board, frame, source);
      const clear = (0.3 * frame.scale) / Math.hypot(x - fromX, y - fromY); // of the piece
      const line = `M${round(fromX + clear * (x - fromX))} ${round(fromY + clear * (y - fromY))}L${round(x)} ${round(y)}`;
      return stroke(line, "accent", round(Math.max(width / 6, 2)), { "stroke-opacity": isBest ? 1 : 0.6 });
    });
  // The most visited come last, because two pieces may go to one cell.
  const apart = discs.filter((disc, i) => i < MOST_CIRCLES || isRing(disc));
  const circles = apart.toReversed().map((disc) =>
    element("circle", {
      cx: round(disc.x),
      cy: round(disc.y),
      r: round(disc.width / 2),
      fill: paint(disc.isBest ? "accent" : isRing(disc) ? "none" : "accent-soft"),
      "stroke-opacity": isRing(disc) ? 0.55 : undefined,
      "data-share-of": scene.name(disc.node),
    }),
  );
  const layers = [
    element("g", {}, lines),
    element("g", { stroke: paint("accent") }, joined(discs.filter((disc) => !apart.includes(disc))), circles),
    element("g", {}, valuesOn(scene, frame, filled)),
  ];
  const size = frame.scale;
  const untried = scene.answer ? discsOf(scene, frame, scene.untried(ROOT)) : []; // which can be asked about too
  return {
    drawn: element("g", {}, layers),
    spots: [...discs, ...untried].map(({ node, x, y }) => ({ node, x, y: y - size / 2, width: size, height: size })),
  };
}

/** The other moves' discs, once the best is on the board. They are small, or they would pass for pieces. @param {Scene} scene @param {Frame} frame */
export function pastVisits(scene, frame) {
  const look = { fill: paint("accent-soft"), stroke: paint("accent") };
  return discsOf(scene, frame)
    .filter(({ isBest }) => !isBest)
    .map(({ node, x, y, width }) =>
      element("circle", {
        cx: round(x),
        cy: round(y),
        r: round(width / 4),
        ...look,
        "data-share-of": scene.name(node),
      }),
    );
}

/**
 * @param {Scene} scene @param {Box} box @param {number | null} pointed
 * @param {boolean} invites Whether one row shows that it can be clicked.
 * @param {boolean} [touch] Whether the rows grow into the room that is left. @returns {Pointable}
 */
export function rootTable(scene, { x, y, width, height }, pointed, invites, touch) {
  const algorithm = algorithmOf(scene.trace);
  const { best, nodes, most } = ranked(scene);
  const room = Math.max(Math.floor(height / ROW) - 1, 1);
  const shown = nodes.slice(0, nodes.length > room ? Math.max(room - 1, 1) : room);
  const pitch = touch && nodes.length < room ? Math.min(Math.floor((height - ROW) / nodes.length), FINGER_ROW) : ROW;
  const names = Math.min(Math.max(44, ...shown.map((node) => textWidth(scene.name(node), 16, true))), 100) + 12;
  const widest = (/** @type {(node: number) => string} */ write) =>
    Math.max(...shown.map((node) => textWidth(write(node), 16, true)));
  const hasTruth = nodes.some((node) => trueValue(scene, node));
  const right = hasTruth
    ? width -
      Math.max(
        widest((node) => trueValue(scene, node)),
        30,
      ) -
      16
    : width;
  const track =
    right - names - textWidth(whole(most)) - Math.max(widest((node) => algorithm.moveValue(scene, node)) + 14, 62);
  const rows = shown.map((node, i) => {
    const length = (track * scene.visits(node)) / most;
    const [question, end] = [`Why not ${scene.name(node)}?`, names + track + textWidth(whole(most))];
    const hasRoom = textWidth(`${whole(scene.visits(node))} ${question}`) + 16 < end - names - length;
    const asks = invites && algorithm.whyNot && node === (pointed ?? nodes[1]) && node !== best && hasRoom;
    const row = group(
      0,
      (i + 0.5) * pitch + ROW / 2,
      rect(-6, (ROW - pitch) / 2, width + 10, pitch, node === pointed ? "accent-wash" : "none", { rx: 6 }),
      text(0, 18, clipped(scene.name(node), names - 8), { bold: true }),
      rect(names, 3, length, ROW - 6, node === best ? "accent" : "accent-soft"),
      text(names + length + 6, 18, whole(scene.visits(node)), { role: "visits" }),
      asks && !scene.trace.chanceMoves && text(end, 18, question, { colour: "accent", anchor: "end", role: "why-not" }),
      hasTruth && text(width, 18, trueValue(scene, node), { anchor: "end", role: "true-value" }),
      text(right, 18, algorithm.moveValue(scene, node), {
        colour: "exploit",
        bold: true,
        anchor: "end",
        role: "value",
      }),
    );
    Object.assign(row.attributes, { "data-root-move": scene.name(node), "pointer-events": "all" });
    return row;
  });
  const [visits, value] = algorithm.columns(scene);
  const muted = { colour: "muted" };
  const rest = nodes.length - shown.length;
  const drawn = group(
    x,
    y,
    text(0, 17, "move", muted),
    text(names, 17, visits, muted),
    text(right, 17, value, { ...muted, anchor: "end" }),
    hasTruth && text(width, 17, "true", { ...muted, anchor: "end" }),
    element("g", {}, rows),
    rest > 0 &&
      room > 1 &&
      text(
        0,
        (shown.length + 1) * ROW + 18,
        clipped(`and ${rest} more${trueValues(scene, nodes.slice(-rest))}`, width + 24),
        muted,
      ),
  );
  drawn.attributes["data-role"] = "panel";
  return {
    drawn,
    spots: shown.map((node, i) => ({ node, x: x + width / 2, y: y + ROW + i * pitch, width, height: pitch })),
  };
}
