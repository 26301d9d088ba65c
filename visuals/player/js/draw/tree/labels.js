// Which nodes of the whole tree get a card, a label or just their name. Each takes the fullest form
// that it has room for, so they give way one by one as the tree grows.

import { ROOT } from "../../replay/types.js";
import {
  CARD_HEIGHT,
  LABEL_HEIGHT,
  NAME_HEIGHT,
  ROOT_HEIGHT,
  TAG_HEIGHT,
  rootWidth,
  tagsOf,
  tagsWidth,
  widthsFor,
} from "../card.js";
import { clamp } from "../svg.js";
/** @import { Box } from "../../replay/types.js" */
/** @import { Spot } from "../card.js" */
/** @import { Place, TreeLayout } from "./layout.js" */

const GAP = 3;
const WIDEST_CARD = 112;
const SHORTEST_BRANCH = 16; // px that stay in sight between two levels of cards or labels

export class Labels {
  /** @param {TreeLayout} layout @param {number} floor Nothing reaches below this. */
  constructor(layout, floor) {
    this.layout = layout;
    this.floor = floor;
    /** @type {Map<number, Spot>} */
    this.spots = new Map();
    /** @type {Box[]} */
    this.taken = [];
    const { x, y } = layout.root;
    this.take({ node: ROOT, x, y: y - ROOT_HEIGHT / 2, width: rootWidth(layout.scene), height: ROOT_HEIGHT });
  }

  /** Keeps later labels off a box. @param {Box} box @returns {boolean} Whether it was free. */
  reserve(box) {
    const overlaps = (/** @type {Box} */ { x, y, width, height }) =>
      box.x < x + width + 1 && x < box.x + box.width + 1 && box.y < y + height && y < box.y + box.height;
    return !this.taken.some(overlaps) && this.taken.push(box) > 0;
  }

  /** @param {Spot} spot */
  take(spot) {
    const { node, x, y, height } = spot;
    const tags = node === ROOT ? [] : tagsOf(this.layout.scene, node, height === NAME_HEIGHT);
    const [width, above] = [Math.max(spot.width, tagsWidth(tags)), TAG_HEIGHT * tags.length];
    const free = this.reserve({ x: x - width / 2, y: y - above, width, height: height + above });
    if (free) this.spots.set(node, spot);
    return free;
  }

  /**
   * Labels a node, if it has room.
   * @param {Place} place
   * @param {number} [least] The height of a form that it gets even if that is wider than its span.
   */
  add({ node, depth, left, right, x, y }, least = 0) {
    const { layout } = this;
    const { scene, box } = layout;
    const span = layout.visibleWidth(left, right);
    if (this.spots.has(node) || span <= 0 || !layout.shows(depth) || (depth > 1 && layout.isGrowing(node))) return;
    const needs = widthsFor(scene, node);
    const [above, below] = [
      layout.level(depth) - layout.level(depth - 1),
      layout.level(depth + 1) - layout.level(depth),
    ];
    const between = Math.min(above, depth < layout.extent.depth ? below : Infinity) - SHORTEST_BRANCH;
    const forms = [
      [clamp(span - GAP, needs.full, Math.max(needs.full, WIDEST_CARD)), CARD_HEIGHT],
      [needs.bare, LABEL_HEIGHT],
      [needs.name, NAME_HEIGHT],
    ];
    for (const [width, height] of forms) {
      const isAsked = height <= least;
      // Below the first level, a name alone is clutter unless its neighbours could have labels.
      const levelsAllow = height === NAME_HEIGHT && depth === 1 ? true : between >= Math.max(height, LABEL_HEIGHT);
      if (!isAsked && !(levelsAllow && width + GAP <= span + 0.01 && y + height / 2 <= this.floor)) continue;
      const centre = clamp(x, box.x + width / 2, box.x + box.width - width / 2);
      if (this.take({ node, x: centre, y: y - height / 2, width, height })) return;
    }
  }
}
