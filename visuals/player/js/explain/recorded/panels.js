// What the panel under the board says about a phase of someone's own program, or about one of its nodes.

import { BACKPROPAGATION, ROOT, SIMULATION } from "../../replay/types.js";
import { counted, say, tinted } from "../format.js";
import { rolloutChips } from "../monte-carlo/panels.js";
import { clipped } from "../text-width.js";
import { counts, gainText, mean, rewardText } from "./numbers.js";
/** @import { RecordedScene } from "../../replay/recorded.js" */
/** @import { Panel } from "../types.js" */

/** @param {RecordedScene} scene @param {number} node */
function whoseValues(scene, node) {
  return scene.owner(node) && `Q is ${clipped(scene.owner(node), 80)}'s`;
}

/** Whether a node is chosen by the score that fits the program. @param {RecordedScene} scene @param {number} node */
export function hasScore(scene, node) {
  return !!scene.run.formula && node !== ROOT && !scene.model.isOutcome(node);
}

/** @param {RecordedScene} scene @param {number} parent */
function childChips(scene, parent) {
  return scene.children(parent).map((node) => ({
    words: `${clipped(scene.name(node), 120)}: ${counts(scene, node)}`,
    colour: "ink",
    marked: scene.isReached(node),
  }));
}

/** @param {RecordedScene} scene @returns {Panel} */
function choicePanel(scene) {
  const { active: node } = scene;
  const [name, note, parent] = [clipped(scene.name(node), 150), whoseValues(scene, node), scene.model.parent[node]];
  if (hasScore(scene, node)) return { title: `Why ${name}?`, note, scoresOf: node };
  const why = scene.sampling ? "Outcomes have no scores." : "The program's scores are not known.";
  const intro = say`${why} N(parent) = ${scene.visits(parent)}, and each child shows Q/N.`;
  return { title: `Choosing ${name}`, note, intro, chips: childChips(scene, parent) };
}

/** @param {RecordedScene} scene @returns {Panel} */
function rolloutPanel(scene) {
  if (scene.length)
    return { title: "Rollout", note: counted(scene.played, "move"), intro: [], chips: rolloutChips(scene) };
  const hint = scene.run.hasRollouts ? "This iteration has none." : "To see them, record with step(rollout=moves).";
  return { title: "No rollout moves", intro: say`${hint}` };
}

/** @param {RecordedScene} scene @returns {Panel} */
function updatePanel(scene) {
  const { reward, visits } = scene.model;
  /** @param {number} node */
  const cells = (node) => {
    const [before, after] = [`${rewardText(reward[node])}/${visits[node]}`, counts(scene, node)];
    if (!scene.updated(node)) return ["", before];
    if (!scene.changes(node)) return ["no update", before];
    const gain = Number.isNaN(scene.gain(node)) ? "" : gainText(scene.gain(node));
    return [gain, before.length + after.length > 22 ? `→ ${after}` : `${before} → ${after}`];
  };
  return { title: "Updates", note: "Q/N before → after", table: { cells, columns: [0.2, 1] } };
}

/** @param {RecordedScene} scene @returns {Panel} */
export function phasePanel(scene) {
  if (scene.phase === BACKPROPAGATION) return updatePanel(scene);
  if (scene.phase === SIMULATION) return rolloutPanel(scene);
  if (scene.choosing || scene.sampling) return choicePanel(scene);
  const chips = childChips(scene, scene.leaf);
  return {
    title: `At ${scene.leaf === ROOT ? "the root" : clipped(scene.name(scene.leaf), 120)}`,
    note: counted(chips.length, "child", "children"),
    intro: say`${chips.length ? "Each child shows Q/N." : "Nothing has been added here yet."}`,
    chips,
  };
}

/** @param {RecordedScene} scene @param {number} node @returns {Omit<Panel, "title">} */
export function nodePanel(scene, node) {
  const share = mean(scene, node) && `, Q/N ≈ ${mean(scene, node)}`;
  const facts = say`Q = ${rewardText(scene.reward(node))}, N = ${scene.visits(node)}${share}`;
  const note = whoseValues(scene, node);
  if (scene.mark(node)) return { note, intro: facts, remarks: [[tinted(scene.mark(node), "ink")]] };
  return { note, facts, scoresOf: hasScore(scene, node) ? node : undefined };
}
