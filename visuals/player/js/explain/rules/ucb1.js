// UCB1: the mean, plus a bonus that shrinks as a child is visited.

import { ROOT } from "../../replay/types.js";
import { constant, say, tinted } from "../format.js";
import { meanText } from "../phrases.js";
import { sum, total, tradeOff, withoutTradeOff } from "./wording.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Rule } from "./rules.js" */

/** The node whose visits stand under the logarithm. @param {Scene} scene @param {number} parent */
function countedAbove(scene, parent) {
  return scene.settings.rootLogarithm ? ROOT : parent;
}

/** At least 1, because ln 0 is undefined. @param {Scene} scene @param {number} parent */
function parentVisits(scene, parent) {
  return Math.max(scene.visits(countedAbove(scene, parent)), 1);
}

/** @param {Scene} scene */
function parentSymbol(scene) {
  return scene.settings.rootLogarithm ? "N(root)" : "N(parent)";
}

/** @param {Scene} scene */
export function bonusFormula(scene) {
  return `c·√(ln ${parentSymbol(scene)} / N)`;
}

/** @param {Scene} scene @param {number} node */
export function bonusWorking(scene, node) {
  return `${constant(scene.settings.c)}·√(ln ${parentVisits(scene, scene.model.parent[node])} / ${scene.visits(node)})`;
}

/** @satisfies {Rule} */
export const ucb1 = {
  name: "UCB1",

  terms(scene, node, c) {
    const visits = scene.visits(node);
    if (!visits) return { exploit: 0, explore: Infinity };
    const logarithm = Math.log(parentVisits(scene, scene.model.parent[node]));
    return { exploit: scene.reward(node) / visits, explore: c * Math.sqrt(logarithm / visits) };
  },

  formula: (scene) => sum("Q/N", bonusFormula(scene)),

  working(scene, score, decimals) {
    if (!scene.visits(score.node)) return [say`= ${tinted("∞", "explore-ink")}, because N = 0`];
    return [say`= ${sum(meanText(scene, score.node), bonusWorking(scene, score.node))}`, total(score, decimals)];
  },

  sentence: (choice) => withoutTradeOff(choice) ?? tradeOff(choice),

  givens: (scene, parent) => ({ facts: [`${parentSymbol(scene)} = ${scene.visits(countedAbove(scene, parent))}`] }),
};
