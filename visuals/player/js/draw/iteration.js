// One iteration as the textbook's figure draws it, in either view: the path down the tree, the
// rollout as a tail that ends in its result, and that result on its way back up.

import { BACKPROPAGATION, EXPANSION, ROOT, SIMULATION } from "../replay/types.js";
import { algorithmOf } from "../explain/algorithms.js";
import { movesPlayed } from "../explain/monte-carlo/narration.js";
import { TEXT, textWidth } from "../explain/text-width.js";
import { TAG_HEIGHT, keyOf, tagsOf } from "./card.js";
import { animated, at, clamp, element, group, paint, rect, round, stroke, text } from "./svg.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Box } from "../replay/types.js" */
/** @import { Spot } from "./card.js" */
/** @import { Element } from "./svg.js" */
/** @typedef {{drawn: Element[], box: Box, isActive: boolean}} Mark */

const PILL = 22; // px high
const [SHORTEST_TAIL, LONGEST_TAIL] = [84, 190];
const WAVE = { length: 11, height: 6 };
const DRAWS_ITSELF = { pathLength: 1, "stroke-dasharray": 1, "stroke-dashoffset": 0 };

/** The path's edge into a node, which draws itself from the parent down. @param {Scene} scene @param {number} node @param {string} d @param {number} animate */
export function pathEdge(scene, node, d, animate) {
  const turn = Math.max(/** @type {number} */ (scene.depthOf.get(node)) - 1 - (scene.reachedDepth - animate), 0);
  const enter = scene.phase <= EXPANSION ? { "stroke-dashoffset": 1 } : {};
  const edge = stroke(d, "accent", 4, DRAWS_ITSELF);
  return animated(`path ${scene.iteration} ${keyOf(scene, node)}`, edge, enter, turn * Math.min(0.6, 3 / animate));
}

/** Whether the picture has a rollout's tail. @param {Scene} scene */
export function hasTail(scene) {
  return scene.phase >= SIMULATION && !scene.hidesPath && !scene.empty && !!algorithmOf(scene.trace).rolloutEnd;
}

/** @param {string} words */
function pillWidth(words) {
  return textWidth(words, TEXT, true) + 14;
}

/** @param {number} x @param {number} y Its centre. @param {string} words @param {string} colour @param {boolean} filled @param {string} role */
function pill(x, y, words, colour, filled, role) {
  const width = pillWidth(words);
  const frame = rect(-width / 2, -PILL / 2, width, PILL, filled ? colour : "paper", {
    rx: PILL / 2,
    stroke: paint(colour),
    "stroke-width": 1.5,
  });
  const drawn = group(
    x,
    y,
    frame,
    text(0, 6, words, { colour: filled ? "paper" : colour, bold: true, anchor: "middle", role }),
  );
  return { drawn, box: { x: x - width / 2, y: y - PILL / 2, width, height: PILL } };
}

/** Path data for the first `share` of a wavy line. @param {number} x @param {number} y @param {number} dx @param {number} dy @param {number} share @param {number} height */
function wave(x, y, dx, dy, share, height) {
  const length = Math.hypot(dx, dy);
  const bends = Math.max(Math.round((length * share) / WAVE.length), 1);
  const [alongX, alongY] = [(dx * share) / bends, (dy * share) / bends];
  let d = `M${round(x)} ${round(y)}`;
  for (let i = 0; i < bends; i++) {
    const aside = ((i % 2 ? -2 : 2) * height) / length;
    d += `Q${[x + (i + 0.5) * alongX - aside * dy, y + (i + 0.5) * alongY + aside * dx, x + (i + 1) * alongX, y + (i + 1) * alongY].map(round).join(" ")}`;
  }
  return d;
}

/**
 * The rollout, hanging from the new leaf. Where there is no room below, it swings aside.
 * @param {Scene} scene @param {Spot[]} spots @param {Box} box @param {number} hangsTo The y that it would like to reach. @param {number} animate
 * @returns {Mark | null}
 */
export function tail(scene, spots, box, hangsTo, animate) {
  const leaf = spots.find(({ node }) => node === scene.child);
  if (!leaf || !hasTail(scene)) return null;
  const { played, length } = scene;
  const isOver = played === length;
  const { rolloutEnd, resultColour } = algorithmOf(scene.trace);
  const words = isOver ? (rolloutEnd?.(scene) ?? "") : `move ${Math.max(movesPlayed(scene), 1)}`;
  const [x, y] = [leaf.x, Math.min(leaf.y + leaf.height, box.y + box.height - PILL / 2)];
  const shortest = length ? SHORTEST_TAIL : PILL + 13;
  const dy = Math.min(
    clamp(hangsTo - y, shortest, length ? LONGEST_TAIL : shortest),
    box.y + box.height - PILL / 2 - y,
  );
  const aside = dy < shortest * 0.6 ? shortest + leaf.width / 2 + 20 : 0;
  const half = pillWidth(words) / 2;
  const dx = clamp(x + (x < box.x + box.width / 2 ? aside : -aside), box.x + half, box.x + box.width - half) - x;
  const share = isOver ? 1 : 0.4 + (0.6 * played) / length;
  const colour = (isOver && resultColour?.(scene)) || "muted";
  const end = pill(x + dx * share, y + dy * share, words, colour, isOver, "result");
  const d = wave(x, y, dx, dy, share, length ? WAVE.height : 0);
  const [key, enters] = [`tail ${scene.iteration}`, scene.phase === SIMULATION];
  const pace = animate > 1 ? 2 : 1;
  const drawn = [
    stroke(d, "paper", 7, { "stroke-opacity": 0.8, "stroke-linecap": "butt" }),
    {
      ...animated(
        key,
        stroke(d, "ink", 2.2, { ...DRAWS_ITSELF, "data-role": "tail" }),
        enters ? { "stroke-dashoffset": 1 } : {},
      ),
      pace,
    },
    { ...animated(`${key} end`, end.drawn, enters ? { transform: at(x, y) } : {}), pace },
  ];
  return { drawn, box: end.box, isActive: true };
}

/**
 * What each node of the path has gained so far, the latest first. Each rises from the node below.
 * @param {Scene} scene @param {Spot[]} spots Of the path, from the top down. @param {Box} box @param {number} animate
 * @returns {Mark[]}
 */
export function gains(scene, spots, box, animate) {
  const { gainText } = algorithmOf(scene.trace);
  if (!gainText || scene.phase !== BACKPROPAGATION || scene.hidesPath) return [];
  const updated = spots.filter(({ node }) => scene.updated(node));
  return updated.map((spot, i) => {
    const words = `↑ ${gainText(scene, spot.node)}`;
    const [x, y] = beside(scene, spot, updated[i + 1], pillWidth(words) / 2, box);
    const isActive = spot.node === scene.active;
    const { drawn, box: taken } = pill(x, y, words, "accent", isActive, isActive ? "gain" : "earlier-gain");
    const from = updated[i + 1] ?? { x: spot.x, y: y + SHORTEST_TAIL };
    const turn = Math.max(animate - 1 - i, 0) * Math.min(0.8, 3 / animate);
    const token = element("g", { ...drawn.attributes, opacity: 1 }, drawn.children);
    const key = `gain ${scene.iteration} ${keyOf(scene, spot.node)}`;
    return { drawn: [animated(key, token, { transform: at(from.x, from.y), opacity: 0 }, turn)], box: taken, isActive };
  });
}

/** Under a node's corner if there is room there, and else at its side. @param {Scene} scene @param {Spot} spot @param {Spot | undefined} below @param {number} half @param {Box} box */
function beside(scene, { node, x, y, width, height }, below, half, box) {
  if (node === ROOT) {
    const hasTags = scene.model.children(ROOT).some((child) => tagsOf(scene, child).length); // they fill the gap below
    return hasTags ? [x - width / 2 - half - 5, y + height - PILL / 2] : [x + half + 14, y + height + PILL / 2 + 1];
  }
  const floor = below ? below.y - TAG_HEIGHT * tagsOf(scene, below.node).length : box.y + box.height;
  const fitsBelow = height > 0 && y + height + PILL <= floor;
  const away = half + (fitsBelow ? 14 : width / 2 + 5);
  const side = x + away + half <= box.x + box.width ? 1 : -1;
  return [x + side * away, fitsBelow ? y + height + PILL / 2 + 1 : y + height / 2];
}
