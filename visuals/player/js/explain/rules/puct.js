// PUCT, as in AlphaZero: the mean, plus a bonus in proportion to the move's prior P.

import { constant, fixed, say, short } from "../format.js";
import { meanText } from "../phrases.js";
import { picks, sum, total, tradeOff, withoutTradeOff } from "./wording.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Rule } from "./rules.js" */

/** The visits under the root. At least 1, because √0 would erase the priors. @param {Scene} scene @param {number} parent */
function parentVisits(scene, parent) {
  return Math.max(scene.visits(parent), 1);
}

/** An unvisited child counts as a draw. @param {Scene} scene */
function unvisitedMean(scene) {
  return scene.model.rewardFor(0, 0.5);
}

/** @type {Rule} */
export const puct = {
  name: "PUCT",
  expandsAtFirstVisit: true,

  terms(scene, node, c) {
    const visits = scene.visits(node);
    return {
      exploit: visits ? scene.reward(node) / visits : unvisitedMean(scene),
      explore: (c * scene.trace.prior[node] * Math.sqrt(parentVisits(scene, scene.model.parent[node]))) / (1 + visits),
    };
  },

  formula: () => sum("Q/N", "c·P·√N(parent) / (1 + N)"),

  working(scene, score, decimals) {
    const { node } = score;
    const [visits, above] = [scene.visits(node), parentVisits(scene, scene.model.parent[node])];
    const mean = visits ? meanText(scene, node) : `${short(score.exploit)} (unvisited)`;
    const bonus = `${constant(scene.settings.c)}·${fixed(scene.trace.prior[node], 3)}·√${above} / ${1 + visits}`;
    return [say`= ${sum(mean, bonus)}`, total(score, decimals)];
  },

  sentence(choice) {
    const { scene, chosen, all } = choice;
    const prior = fixed(scene.trace.prior[chosen.node]);
    const reason = all.some(({ node }) => scene.visits(node))
      ? tradeOff(choice, { has: `has a prior of ${prior} and` })
      : say`${picks(choice)}: no move here has been visited, so the highest prior decides, ${prior}.`;
    return withoutTradeOff(choice) ?? reason;
  },

  givens: (scene, parent) => ({
    facts: [
      `N(parent) = ${parentVisits(scene, parent)}`,
      `Q/N of an unvisited child is ${short(unvisitedMean(scene))}`,
    ],
    columns: { P: (node) => scene.trace.prior[node] },
  }),

  tag: (scene, node) => `P ${fixed(scene.trace.prior[node])}`,

  discArea: (scene, node) => scene.trace.prior[node],
};
