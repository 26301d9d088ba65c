// The return on its way up: G = r + γ·G′ at each node, in sentences, in the table and as a question.

import { ROOT } from "../../replay/types.js";
import { amount, given, read, say, tinted, whole } from "../format.js";
import { answers, markCounts } from "../marking.js";
import { leader } from "../monte-carlo/narration.js";
import { nodesAround } from "../monte-carlo/questions.js";
import { meanText, named } from "../phrases.js";
import { discountText, equals, factor } from "./arithmetic.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */
/** @import { Panel, Question } from "../types.js" */

/** G′: the return that comes up to a node from below. @param {Scene} scene @param {number} node */
function laterReturn(scene, node) {
  return node === scene.child ? scene.result : scene.gain(scene.path[scene.path.indexOf(node) + 1]);
}

/** The formula with a node's numbers. @param {Scene} scene @param {number} node @param {(value: number) => string} [write] */
function filledIn(scene, node, write = amount) {
  const discount = scene.model.isChance(node) ? "" : `${discountText(scene)}·`;
  return `${write(scene.trace.stepReward[node])} + ${discount}${factor(laterReturn(scene, node), write)}`;
}

/** A step's γ comes with its outcome. @param {Scene} scene @param {number} node */
function formula(scene, node) {
  return scene.model.isChance(node) ? "G = r + G′" : "G = r + γ·G′";
}

/** @param {Scene} scene @returns {Phrase} */
export function backpropagation(scene) {
  const { active: node } = scene;
  const [here, counts] = [named(scene, node), tinted(meanText(scene, node), "ink")];
  const gain = tinted(equals(scene.gain(node)), "accent");
  if (node === ROOT)
    return say`The return G ${gain} reaches ${here}, which is now ${counts}. Iteration ${whole(scene.iteration)} is complete.${leader(scene)}`;
  const sum = say`${tinted(formula(scene, node), "ink")} = ${filledIn(scene, node)} ${gain}`;
  const why = scene.model.isChance(node)
    ? "takes over the return of its outcome, which holds this step's γ"
    : "gets its own reward, plus γ times the return after it";
  return say`${here} ${why}: ${sum}. Q gains G and N gains 1, which makes ${counts}.`;
}

/** @param {Scene} scene @returns {Panel} */
export function updatePanel(scene) {
  /** @param {number} node */
  const cells = (node) => {
    if (!scene.updated(node))
      return [node === ROOT ? "" : `r = ${amount(scene.trace.stepReward[node])}`, meanText(scene, node)];
    const sum = node === ROOT ? "G" : filledIn(scene, node);
    return [`${sum} ${equals(scene.gain(node))}`, meanText(scene, node)];
  };
  return { title: "G = r + γ·G′", note: `γ = ${discountText(scene)}, and Q/N`, table: { cells, columns: [0.17, 1] } };
}

/** @param {Scene} scene @returns {Question} */
export function updateQuestion(scene) {
  const { active: node, model, trace } = scene;
  const [name, visits, reward] = [scene.name(node), scene.visits(node), scene.reward(node)];
  const [step, later, before] = [trace.stepReward[node], laterReturn(scene, node), model.reward[node]];
  const discount = model.isChance(node) ? 1 : trace.discount;
  const rounded = [amount, given].flatMap((write) => {
    const gain = read(write(step)) + discount * read(write(later));
    return [read(write(before)) + gain, read(amount(before)) + gain];
  });
  const rule = model.isChance(node) ? "no γ" : `γ = ${discountText(scene)}`;
  return {
    id: "counts",
    prompt: `G′ = ${given(later)}, r = ${given(step)}, ${rule}. What is the new Q/N of ${name}?`,
    working: [
      `G = ${filledIn(scene, node, given)} ${equals(scene.gain(node))}, so Q = ${amount(before)} + G ${equals(reward)} and N = ${visits}`,
    ],
    spoils: [],
    ...answers(
      [reward],
      [...rounded, read(amount(reward))],
      (q) => `${given(q)}/${visits}`,
      (typed, right) => markCounts(typed, right, visits, Math.min(trace.rewardScale, 1)),
    ),
  };
}

/** @param {Scene} scene */
export function updateGivens(scene) {
  const { model, trace } = scene;
  const rows = nodesAround(scene).map((node) => [
    scene.name(node),
    ...[trace.stepReward[node], model.reward[node]].map(given),
    `${model.visits[node]}`,
  ]);
  return {
    facts: [
      `Q gains the return ${formula(scene, scene.active)}, where r is the node's own reward and G′ comes from below`,
      "The return has come up to the shaded node. The table has the path's counts from before this iteration",
    ],
    table: [["Move", "r", "Q", "N"], ...rows],
  };
}
