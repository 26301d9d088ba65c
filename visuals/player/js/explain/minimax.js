// The explanation of minimax and alpha-beta. The first player is MAX, and values are that player's score.

import { MinimaxModel } from "../replay/minimax.js";
import { BACKPROPAGATION, ROOT, SIMULATION } from "../replay/types.js";
import { counted, say, short, tinted, whole } from "./format.js";
import { capital, named, outcome } from "./phrases.js";
import { clipped } from "./text-width.js";
/** @import { MinimaxScene } from "../replay/minimax.js" */
/** @import { Phrase } from "./format.js" */
/** @import { Algorithm, Panel } from "./types.js" */

/** A value outside the window is only a bound. @param {MinimaxScene} scene @param {number} node */
function valueText(scene, node) {
  const { value, alpha, beta, childCount } = scene.trace;
  if (!scene.isClosed(node)) {
    const best = scene.bestSoFar(node);
    const useless = scene.maximises(node) ? best <= alpha[node] : best >= beta[node]; // it may be a bound itself
    return Number.isNaN(best) || useless ? "?" : `${scene.maximises(node) ? "≥" : "≤"} ${short(best)}`;
  }
  const sign = !childCount[node] ? "=" : value[node] <= alpha[node] ? "≤" : value[node] >= beta[node] ? "≥" : "=";
  return `${sign} ${short(value[node])}`;
}

/** @param {MinimaxScene} scene @param {number} node */
function chooser(scene, node) {
  return scene.maximises(node) ? `${scene.trace.players[0]} (MAX)` : `${scene.trace.players[1]} (MIN)`;
}

/** @param {MinimaxScene} scene @returns {Phrase} */
function narrate(scene) {
  const { active: node, trace } = scene;
  const here = named(scene, node);
  if (scene.phase === BACKPROPAGATION) return backUp(scene);
  if (scene.phase === SIMULATION) {
    const worth = say`${tinted(short(scene.result), "accent")} for ${trace.players[0]}`;
    if (trace.guessed[node])
      return say`${here} lies at the depth limit, so the evaluation function guesses its value: ${worth}.`;
    return say`The game is over at ${here}: ${outcome(scene, scene.result === 0.5 ? 2 : 1 - scene.result)}, worth ${worth}.`;
  }
  if (node === scene.leaf)
    return say`At ${here}, ${chooser(scene, node)} has ${counted(scene.untried(node).length, "move")} still to search.`;
  return say`Depth first: ${chooser(scene, scene.model.parent[node])} tries ${here}, and follows it down before any other move.`;
}

/** @param {MinimaxScene} scene @returns {Phrase} */
function backUp(scene) {
  const { active: node, trace } = scene;
  const child = scene.path[scene.depth + 1] ?? node;
  const here = named(scene, node);
  const returns = say`Move ${named(scene, child, "ink")} passes the value ${short(trace.value[child])} up to ${node === ROOT ? "" : "move "}${here}`;
  const left = scene.untried(node).length;
  if (!scene.isClosed(node))
    return say`${returns}, where ${chooser(scene, node)} keeps the best so far and has ${counted(left, "move")} to go.`;
  if (node === ROOT) return answer(scene);
  if (!left)
    return say`${returns}, the last move there: ${chooser(scene, node)} takes the best, ${short(trace.value[node])}.`;
  const [alpha, beta] = scene.window(node).map((value) => short(value));
  const rival = trace.players[+scene.maximises(node)];
  return say`${returns}. Now α = ${alpha} ≥ β = ${beta}: ${rival} does as well elsewhere, so ${tinted(`${counted(left, "move is", "moves are")} cut off`, "second")}.`;
}

/** Known once the node's value is final. @param {MinimaxScene} scene @param {number} node */
function bestChild(scene, node) {
  const { value } = scene.trace;
  return scene.isClosed(node) ? scene.children(node).find((child) => value[child] === value[node]) : undefined;
}

/** @param {MinimaxScene} scene @returns {Phrase} */
function answer(scene) {
  const { trace } = scene;
  const [best, leaves] = [bestChild(scene, ROOT), counted(scene.iteration, "leaf", "leaves")];
  if (best !== undefined) {
    const root = named(scene, ROOT);
    const subject = Array.from(trace.guessed).includes(1) ? say`Down to the depth limit, ${root}` : capital(root);
    return say`${subject} is worth ${short(trace.value[ROOT])} for ${trace.players[0]}, and the best move is ${named(scene, best)}. That took ${leaves}.`;
  }
  const done = scene.children(ROOT).filter((node) => scene.isClosed(node)).length;
  return say`After ${leaves} there is no answer yet: the search has finished ${done} of the ${counted(trace.childCount[ROOT], "move")}.`;
}

/** @param {MinimaxScene} scene @param {boolean} showsWindow @returns {Panel} */
function pathPanel(scene, showsWindow) {
  const { trace } = scene;
  /** @param {number} node */
  const cells = (node) => {
    if (!trace.childCount[node]) return ["leaf", "", valueText(scene, node)];
    const [alpha, beta] = scene.window(node).map((value) => short(value));
    return [scene.maximises(node) ? "MAX" : "MIN", showsWindow ? `α ${alpha}   β ${beta}` : "", valueText(scene, node)];
  };
  return {
    title: `${counted(scene.extent().size, "node")} so far`,
    note: `values are ${trace.players[0]}'s`,
    table: { cells, columns: [0.2, 0.38, 1] },
  };
}

/** @type {Algorithm<MinimaxScene>} */
export const minimax = {
  load: (key, trace) => new MinimaxModel(key, trace),
  phases: ["Next move", "Descend", "Evaluate", "Back up"],
  code: ["take the next move", "descend to a leaf", "v = value(leaf)", "return v upwards"],
  unit: "Leaf",
  narrate,
  answer,
  bestChild,
  value: (scene, node) => (scene.isClosed(node) ? scene.trace.value[node] : 0.5),
  moveValue: (scene, node) => (scene.inTree(node) ? valueText(scene, node).replace("= ", "") : ""),
  columns: (scene) => ["leaves seen", `value for ${clipped(scene.trace.players[0], 90)}`],
  effort: "leaves",
  phasePanel: (scene) => pathPanel(scene, false),
  nodePanel: (scene, node) => ({
    intro: say`Value for ${scene.trace.players[0]}: ${valueText(scene, node)}. Leaves seen below it: ${whole(scene.visits(node))}.`,
  }),
  cardText(scene, node) {
    if (scene.inTree(node)) return valueText(scene, node);
    return scene.isClosed(scene.model.parent[node]) ? "cut off" : "to do";
  },
  controls: () => ({ setUp: true }),
  isCutOff: (scene, node) => scene.isClosed(node) && scene.model.added[node] < scene.trace.childCount[node],
};

/** @type {Algorithm<MinimaxScene>} */
export const alphaBeta = { ...minimax, phasePanel: (scene) => pathPanel(scene, true) };
