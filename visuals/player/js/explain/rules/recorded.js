// The form of UCB1 that explains every choice of someone's own program.

import { constant, fixed, say, short, tinted } from "../format.js";
import { named, scoreDecimals } from "../phrases.js";
import { counts } from "../recorded/numbers.js";
import { picks, sum, total } from "./wording.js";
/** @import { RecordedScene } from "../../replay/recorded.js" */
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Rule } from "./rules.js" */

const TIE = 1e-9;

/** How the formula applies to a child. @param {Scene} scene @param {number} node */
function formAt(scene, node) {
  const { formula, low, high } = /** @type {RecordedScene} */ (scene).run;
  const count = Math.max(scene.visits(scene.model.parent[node]) + (formula?.offset ?? 0), 1);
  const negation = low + high ? `${short(low + high)} − ` : "−";
  return { count, top: low + high, negation: formula?.prefersLow[node] ? negation : "", offset: formula?.offset ?? 0 };
}

/** @satisfies {Rule} */
export const recorded = {
  name: "UCB1",

  terms(scene, node, c) {
    const visits = scene.visits(node);
    if (!visits) return { exploit: 0, explore: Infinity };
    const { count, top, negation } = formAt(scene, node);
    const mean = scene.reward(node) / visits;
    return { exploit: negation ? top - mean : mean, explore: c * Math.sqrt(Math.log(count) / visits) };
  },

  formula(scene, node = scene.active) {
    const { negation, offset } = formAt(scene, node);
    return sum(`${negation}Q/N`, `c·√(ln${["(N(parent) − 1)", " N(parent)", "(N(parent) + 1)"][offset + 1]} / N)`);
  },

  working(scene, score, decimals) {
    const { node } = score;
    if (!scene.visits(node)) return [say`= ${tinted("∞", "explore-ink")}, because N = 0`];
    const { count, negation } = formAt(scene, node);
    const fraction = counts(/** @type {RecordedScene} */ (scene), node);
    const mean = negation && scene.reward(node) < 0 ? `(${fraction})` : fraction;
    const bonus = `${constant(scene.settings.c)}·√(ln ${count} / ${scene.visits(node)})`;
    return [say`= ${sum(negation + mean, bonus)}`, total(score, decimals)];
  },

  sentence(choice) {
    const { scene, chosen, all } = choice;
    if (all.length === 1) return say`${picks(choice)}, the only child here.`;
    if (chosen.explore === Infinity) return say`${picks(choice)}, which is still unvisited.`;
    const best = all.reduce((a, b) => (b.score > a.score ? b : a));
    const score = fixed(chosen.score, scoreDecimals(scene, all));
    const fitted = `at c = ${constant(scene.settings.c)}, which fits the program's choices`;
    if (best.score > chosen.score + TIE)
      return say`${picks(choice)}. Its UCB1 score is ${score} ${fitted}, and ${named(scene, best.node, "ink")} has ${fixed(best.score, scoreDecimals(scene, all))}.`;
    const ties = all.filter((other) => other.score > chosen.score - TIE).length > 1;
    return say`${picks(choice)}: it ${ties ? "ties for" : "has"} the highest UCB1 score, ${score}, ${fitted}.`;
  },
};
