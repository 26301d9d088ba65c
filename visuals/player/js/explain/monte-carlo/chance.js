// What is said of chance: its outcomes are sampled by their probabilities, and never chosen.

import { briefDecimals, counted, say, short, tinted, whole } from "../format.js";
import { named } from "../phrases.js";
import { clipped } from "../text-width.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */
/** @import { Panel } from "../types.js" */

/** Only a certain outcome has p = 1, and none has p = 0. @param {number} probability */
export function probabilityText(probability) {
  const rounded = short(probability, briefDecimals(Math.min(probability, 1 - probability)));
  return rounded === "0" ? "p < 0.001" : rounded === "1" && probability < 1 ? "p > 0.999" : `p = ${rounded}`;
}

/** @param {Scene} scene @param {number} node @returns {Phrase} */
function sampled(scene, node) {
  return say`${named(scene, node)} is ${tinted("sampled", "ink")}, with ${probabilityText(scene.trace.probability[node])}`;
}

/** @param {Scene} scene @returns {Phrase} */
export function sampling(scene) {
  const parent = named(scene, scene.model.parent[scene.active], "ink");
  return say`Chance moves at ${parent}: ${sampled(scene, scene.active)}. No score decides here, so bad outcomes come as often as they really do.`;
}

/** @param {Scene} scene @returns {Phrase} */
export function addingOutcomes(scene) {
  const outcomes = counted(scene.trace.childCount[scene.leaf], "outcome");
  return say`Chance moves at ${named(scene, scene.leaf, "ink")}, so expansion adds its ${outcomes}, and ${sampled(scene, scene.child)}.`;
}

/** Each outcome's probability, beside how often it has come. @param {Scene} scene @param {number} parent @returns {Panel} */
export function outcomesPanel(scene, parent) {
  const outcomes = scene.children(parent);
  const samples = outcomes.reduce((sum, node) => sum + scene.visits(node), 0);
  const chips = outcomes.map((node) => ({
    words: `${clipped(scene.name(node), 120)}: ${probabilityText(scene.trace.probability[node])}, N = ${whole(scene.visits(node))}`,
    colour: "ink",
    marked: scene.isReached(node),
  }));
  return {
    title: "Sampled, not chosen",
    note: `${counted(samples, "sample")} so far`,
    intro: say`An outcome's share of N nears its probability p.`,
    chips,
  };
}
