// The explanation of a Monte Carlo search, whatever its selection rule.

import { Model } from "../../replay/model.js";
import { BACKPROPAGATION, ROOT, SELECTION } from "../../replay/types.js";
import { constant, short } from "../format.js";
import { narrate } from "./narration.js";
import { nodePanel, phasePanel } from "./panels.js";
import { questionsAt } from "./questions.js";
import { barScale, candidates, scoreOf } from "./scores.js";
import { meanText } from "../phrases.js";
import { ruleOf } from "../rules/rules.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Algorithm } from "../types.js" */

/** @type {Algorithm<Scene>} */
export const monteCarlo = {
  load(key, trace) {
    ruleOf(trace); // refuses an unknown rule before anything is shown
    return new Model(key, trace);
  },
  phases: ["Selection", "Expansion", "Simulation", "Backpropagation"],
  code: ["leaf = select(root)", "child = expand(leaf)", "result = simulate(child)", "backpropagate(result)"],
  unit: "Iteration",
  narrate,
  phasePanel,
  nodePanel,
  cardText(scene, node) {
    if (node === ROOT) return `N = ${scene.visits(ROOT)}`;
    return scene.inTree(node) ? meanText(scene, node) : "untried";
  },
  controls: ({ trace }) => ({
    settings: true,
    c: !ruleOf(trace).ignoresResults,
    predict: true,
    force: true,
    setUp: trace.hasRollouts,
  }),
  questions: questionsAt,
  settingsNote: (scene) => `, c = ${constant(scene.settings.c)}`,
  breadcrumbNote: (scene, node) => `, N = ${scene.visits(node)}`,
  tag: (scene, node) => ruleOf(scene.trace).tag?.(scene, node),
  discArea: (scene, node) => ruleOf(scene.trace).discArea?.(scene, node),

  barsBelow(scene, parent) {
    if (scene.hidesOutcome && scene.phase === SELECTION && parent === scene.active) return undefined;
    const scale = barScale(scene, candidates(scene, parent));
    return (node) => scale(scoreOf(scene, node));
  },

  gainText(scene) {
    if (scene.phase !== BACKPROPAGATION || scene.hidesOutcome || scene.hidesPath) return undefined;
    const gain = scene.gain(scene.active);
    return scene.active === ROOT ? "N + 1" : `${gain < 0 ? "" : "+"}${short(gain)}`;
  },

  expectedLeaves({ trace, iteration }) {
    if (trace.start.visits[ROOT]) return undefined; // the search began with a tree
    const moves = trace.childCount[ROOT];
    return moves + (trace.expandAll ? iteration * moves : Math.max(iteration - moves, 0) / 2);
  },
};
