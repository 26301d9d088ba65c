// The words about two searches that are shown side by side.

import { algorithmOf } from "./algorithms.js";
import { whole } from "./format.js";
/** @import { Model } from "../replay/model.js" */
/** @typedef {{titles?: string[], parting?: number | null}} Comparison See explainer/comparison.py. */

/** Such as "iteration 9", or "leaf 9" for minimax. @param {Model[]} models @param {number} iteration */
export function numbered([{ trace }], iteration) {
  return `${algorithmOf(trace).unit.toLowerCase()} ${whole(iteration)}`;
}

/** How far the searches agree, or "" if their steps cannot be compared. @param {Model[]} models @param {Comparison} comparison @param {number} iteration */
function agreement(models, { parting }, iteration) {
  const shared = Math.min(...models.map((model) => model.iterations));
  if (parting === undefined || !shared) return "";
  if (parting === null) return `the same through ${numbered(models, shared)}`;
  return `${iteration < parting ? "the same until" : "apart since"} ${numbered(models, parting)}`;
}

/** One side's heading, or "" for a search on its own. @param {Model[]} models @param {Comparison} comparison @param {number} side @param {number} iteration */
export function heading(models, comparison, side, iteration) {
  if (!comparison.titles) return "";
  const note = side ? agreement(models, comparison, iteration) : "";
  return `${"AB"[side]}: ${comparison.titles[side]}${note && ` (${note})`}`;
}
