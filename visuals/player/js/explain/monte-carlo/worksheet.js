// The quiz on paper. A reader cannot hover or step back, so a problem states every number it needs.

import { algorithmOf, questionsOf } from "../algorithms.js";
import { constant, given, plain, whole } from "../format.js";
import { hasQuestions } from "./questions.js";
import { exactSolution } from "./solutions.js";
import { candidates, givensOf, heedsC } from "./scores.js";
import { ruleOf } from "../rules/rules.js";
/** @import { Model } from "../../replay/model.js" */
/** @import { Moment } from "../../replay/moments.js" */
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Question } from "../types.js" */

const FEW = 10; // children whose scores are fair to work out by hand

/** How good a problem a beat makes: 0 if there is nothing to ask. @param {Scene} scene */
export function problemQuality(scene) {
  if (!hasQuestions(scene)) return 0;
  if (!scene.choosing) {
    const needsFormula = scene.hasOnePlayer && !scene.model.isChance(scene.active) && scene.gain(scene.active) !== 0;
    return 1 + +(scene.visits(scene.active) > 1) + +(scene.path.length > 2) + +needsFormula;
  }
  const all = candidates(scene, scene.model.parent[scene.active]);
  const varied = new Set(all.map(({ node }) => scene.visits(node))).size > 1;
  const { flips } = exactSolution(scene, scene.model.parent[scene.active]);
  return 2 + +!!flips + +!!flips?.length + +varied + +(all.length <= FEW);
}

/** Whether one problem's counts could give away the answer to another. @param {Model} model @param {Moment} later @param {Moment} earlier */
export function revealsAnswer(model, later, earlier) {
  if (later.iteration <= earlier.iteration) return false;
  const asked = model.sceneAt(earlier);
  const node = asked.choosing ? model.parent[asked.active] : asked.active;
  const before = model.visits[node];
  model.seek(later.iteration - 1, later.iteration - 1);
  return model.visits[node] - before < (asked.choosing ? 5 : 2); // visits since then blur the answer
}

/** @param {Scene} scene */
function selectionGivens(scene) {
  const parent = scene.model.parent[scene.active];
  const rule = ruleOf(scene.trace);
  const givens = givensOf(scene, parent);
  const facts = [`${rule.name} = ${plain(rule.formula(scene))}`, ...givens.facts];
  if (heedsC(scene.trace)) facts.push(`c = ${constant(scene.settings.c)}`);
  /** @type {Record<string, (node: number) => string>} */
  const columns = { Q: (node) => given(scene.reward(node)), N: (node) => `${scene.visits(node)}`, ...givens.columns };
  const rows = candidates(scene, parent).map(({ node }) => [
    scene.name(node),
    ...Object.values(columns).map((value) => value(node)),
  ]);
  return { facts, table: [["Child", ...Object.keys(columns)], ...rows] };
}

/** The key also names what the picture's rounded numbers lead to. @param {Question} question */
function printed({ id, prompt, answer, roundedAnswers, working }) {
  const also = roundedAnswers.length ? [`Also right, from the rounded numbers: ${roundedAnswers.join(" or ")}`] : [];
  return { id, prompt, answer, working: [...working, ...also] };
}

/** @param {Scene} scene With its outcome shown. */
export function problem(scene) {
  return {
    title: `${scene.choosing ? "Selection" : "Backpropagation"} in iteration ${whole(scene.iteration)}`,
    ...(scene.choosing ? selectionGivens(scene) : algorithmOf(scene.trace).updateGivens?.(scene)),
    questions: questionsOf(scene).map(printed),
  };
}
