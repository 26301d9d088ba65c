// Minimax and alpha-beta in the same player. An iteration is the way to one leaf and back.
// Values are the first player's score: the first player is MAX.

import { BACKPROPAGATION, ROOT, SIMULATION } from "../replay/types.js";
import { counted, say, short, tinted, whole } from "./format.js";
import { capital, named, outcome } from "./phrases.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Phrase } from "./format.js" */

/** Whether a node's value is final. @param {Scene} scene @param {number} node */
export function isClosed(scene, node) {
  const closed = scene.trace.closed[node];
  if (closed !== scene.iteration) return closed >= 0 && closed < scene.iteration;
  return node === scene.child ? scene.phase >= SIMULATION : scene.updated(node);
}

/** @param {Scene} scene @param {number} node */
export function isCutOff(scene, node) {
  return scene.model.isMinimax && isClosed(scene, node) && scene.model.added[node] < scene.trace.childCount[node];
}

/** @param {Scene} scene @param {number} node */
export function maximises({ trace }, node) {
  return trace.mover[trace.firstChild[node]] === 0;
}

/** The best value returned to a node so far, or NaN. @param {Scene} scene @param {number} node */
function bestSoFar(scene, node) {
  const justClosed = scene.phase >= SIMULATION ? scene.active : -1;
  const returned = scene.children(node).filter((child) => isClosed(scene, child) && child !== justClosed);
  const values = returned.map((child) => scene.trace.value[child]);
  return values.length ? (maximises(scene, node) ? Math.max : Math.min)(...values) : NaN;
}

/** A node's α and β now. @param {Scene} scene @param {number} node @returns {[number, number]} */
export function windowOf(scene, node) {
  const [alpha, beta, best] = [scene.trace.alpha[node], scene.trace.beta[node], bestSoFar(scene, node)];
  if (Number.isNaN(best)) return [alpha, beta];
  return maximises(scene, node) ? [Math.max(alpha, best), beta] : [alpha, Math.min(beta, best)];
}

/** A value outside the window is only a bound. @param {Scene} scene @param {number} node */
export function valueText(scene, node) {
  const { value, alpha, beta, childCount } = scene.trace;
  if (!isClosed(scene, node)) {
    const best = bestSoFar(scene, node);
    const useless = maximises(scene, node) ? best <= alpha[node] : best >= beta[node]; // it may be a bound itself
    return Number.isNaN(best) || useless ? "?" : `${maximises(scene, node) ? "≥" : "≤"} ${short(best)}`;
  }
  const sign = !childCount[node] ? "=" : value[node] <= alpha[node] ? "≤" : value[node] >= beta[node] ? "≥" : "=";
  return `${sign} ${short(value[node])}`;
}

/** @param {Scene} scene @param {number} node A move that is not in the tree. */
export function ghostNote(scene, node) {
  return isClosed(scene, scene.model.parent[node]) ? "cut off" : "to do";
}

/** @param {Scene} scene @param {number} node */
function chooser(scene, node) {
  return maximises(scene, node) ? `${scene.trace.players[0]} (MAX)` : `${scene.trace.players[1]} (MIN)`;
}

/** @param {Scene} scene @returns {Phrase} */
export function narrateMinimax(scene) {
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

/** @param {Scene} scene @returns {Phrase} */
function backUp(scene) {
  const { active: node, trace } = scene;
  const child = scene.line[scene.depth + 1] ?? node;
  const here = named(scene, node);
  const returns = say`Move ${named(scene, child, "ink")} passes the value ${short(trace.value[child])} up to ${node === ROOT ? "" : "move "}${here}`;
  const left = scene.untried(node).length;
  if (!isClosed(scene, node))
    return say`${returns}, where ${chooser(scene, node)} keeps the best so far and has ${counted(left, "move")} to go.`;
  if (node === ROOT) {
    const best = scene.children(ROOT).find((each) => trace.value[each] === trace.value[ROOT]) ?? ROOT;
    return say`${capital(here)} is worth ${short(trace.value[ROOT])} for ${trace.players[0]}, and the best move is ${named(scene, best)}. That took ${whole(scene.iteration)} leaves.`;
  }
  if (!left)
    return say`${returns}, the last move there: ${chooser(scene, node)} takes the best, ${short(trace.value[node])}.`;
  const [alpha, beta] = windowOf(scene, node).map((value) => short(value));
  const rival = trace.players[+maximises(scene, node)];
  return say`${returns}. Now α = ${alpha} ≥ β = ${beta}: ${rival} does as well elsewhere, so ${tinted(`${counted(left, "move is", "moves are")} cut off`, "second")}.`;
}
