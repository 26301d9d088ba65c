// The terms that someone's own formula gave. Only Python can run it, so they are looked up and never worked out.

/** @import { Scene } from "./scene.js" */
/** @import { Formula } from "./types.js" */

/** @type {WeakMap<Formula, Map<string, number>>} */
const indexes = new WeakMap();

/** A node is chosen at only once with each N. @param {Formula} formula @param {number} parent @param {number} visits */
function choiceAt(formula, parent, visits) {
  let index = indexes.get(formula);
  if (!index) {
    index = new Map(Array.from(formula.parent, (node, choice) => [`${node} ${formula.visits[choice]}`, choice]));
    indexes.set(formula, index);
  }
  return index.get(`${parent} ${visits}`);
}

/**
 * The choice whose terms hold for a node's children now, if there is one. Nothing below a node changes between two
 * of its visits, so that may be a choice that is still to come.
 * @param {Scene} scene @param {number} parent
 */
export function recordedChoice(scene, parent) {
  const { formula } = scene.trace;
  const choice = formula ? choiceAt(formula, parent, scene.visits(parent)) : undefined;
  if (!formula || choice === undefined) return undefined;
  const below = scene.path[(scene.depthOf.get(parent) ?? Infinity) + 1];
  const isHalfUpdated = scene.updated(below) && !scene.updated(parent);
  const hasOtherC = formula.takesC && scene.model.period(formula.iteration[choice])?.c !== scene.settings.c;
  return isHalfUpdated || hasOtherC ? undefined : choice;
}

/** A child's terms, or undefined if the formula was not asked about it. @param {Scene} scene @param {number} node */
export function recordedTerms(scene, node) {
  const { formula } = scene.trace;
  const choice = recordedChoice(scene, scene.model.parent[node]);
  if (!formula || choice === undefined) return undefined;
  const { names, child, end, terms } = formula;
  for (let row = end[choice - 1] ?? 0; row < end[choice]; row++) {
    if (child[row] === node) return names.map((_, i) => terms[row * names.length + i]);
  }
  return undefined;
}
