// What the panel under the board says about the current phase, or about the node under the pointer.

import { BACKPROPAGATION, ROOT, SELECTION, SIMULATION, UNDECIDED } from "../../replay/types.js";
import { counted, fixed, given, say, short, tinted } from "../format.js";
import { meanText, meanValue, outcome } from "../phrases.js";
import { candidates, givensOf } from "./scores.js";
import { byImportance } from "./solutions.js";
import { ruleOf } from "../rules/rules.js";
import { clipped } from "../text-width.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Panel } from "../types.js" */

/** @type {Record<string, string>} */
const ROLLOUT_DESCRIPTIONS = {
  random: "Every move is picked at random.",
  decisive: "Take a win, block a loss, otherwise play at random.",
  heuristic: "Moves that the game's heuristic likes are more likely.",
  network: "Moves are drawn from the network's policy.",
};

/** @param {Scene} scene @returns {Panel} */
function movesPanel(scene) {
  const { leaf, trace } = scene;
  const moves = scene.model
    .children(leaf)
    .filter((node) => !scene.inTree(node) || trace.born[node] === scene.iteration);
  const chips = moves.map((node) => ({
    words: clipped(scene.name(node), 120),
    colour: "ink",
    marked: scene.isReached(node),
  }));
  const title = `At ${leaf === ROOT ? "the root" : clipped(scene.name(leaf), 120)}`;
  if (scene.phase !== SELECTION && !moves.some((node) => scene.inTree(node)))
    return { title, intro: say`The tree stays as it is.` };
  const intro = trace.expandAll
    ? "New nodes start with Q = 0 and N = 0."
    : "Every move is tried once before scores are compared.";
  return {
    title,
    note:
      scene.phase === SELECTION
        ? counted(moves.length, "untried move")
        : `${moves.filter((node) => scene.inTree(node)).length} of ${moves.length} added`,
    intro: say`${intro}`,
    chips,
  };
}

/** @param {Scene} scene */
function howMovesArePicked(scene) {
  if (scene.isScripted(scene.length)) return "The moves are as scripted.";
  if (scene.isScripted(1)) return "The moves are as scripted until the script ends, and then random.";
  return ROLLOUT_DESCRIPTIONS[scene.settings.rollout];
}

/** @param {Scene} scene @returns {Panel} */
function rolloutPanel(scene) {
  const { trace, played, length } = scene;
  const chips = (scene.rollout ?? []).map(([words, player], i) => ({
    words,
    colour: trace.colours[player],
    marked: i === played - 1,
  }));
  const rewards = trace.players.map(
    (name, player) => `${short(scene.model.rewardFor(player, scene.result))} for ${name}`,
  );
  const intro = played < length ? say`${howMovesArePicked(scene)}` : say`Result: ${tinted(rewards.join(", "), "ink")}`;
  return {
    title: length ? "Rollout" : "No rollout moves",
    note: length ? counted(played, "move") : "",
    intro,
    chips,
  };
}

/** @param {Scene} scene @returns {Panel} */
function updatePanel(scene) {
  const { model, trace } = scene;
  const special = !scene.hidesOutcome && ruleOf(trace).updatePanel?.(scene);
  if (special) return special;
  /** @param {number} node */
  const cells = (node) => {
    const [before, after] = [`${short(model.reward[node])}/${model.visits[node]}`, meanText(scene, node)];
    const gain = `${clipped(scene.mover(node), 50)} ${scene.gain(node) < 0 ? "" : "+"}${short(scene.gain(node))}`;
    if (!scene.updated(node)) return ["", before];
    return [gain, before.length + after.length > 22 ? `→ ${after}` : `${before} → ${after}`];
  };
  return { title: "Updates", note: "Q/N before → after", table: { cells, columns: [0.2, 1] } };
}

/** @param {Scene} scene @param {number} node @returns {Omit<Panel, "title">} */
export function nodePanel(scene, node) {
  const [reward, visits, proof] = [scene.reward(node), scene.visits(node), scene.proof(node)];
  const share = scene.trace.signed ? "" : ` (${meanValue(scene, node)})`;
  const mean = visits ? `, Q/N ≈ ${fixed(reward / visits, 3)}${share}` : "";
  const proven =
    proof === UNDECIDED ? "" : `. Proven: ${outcome(scene, proof)}${node === ROOT ? "" : ", so selection skips it"}`;
  const hasScore = node !== ROOT && !proven && scene.showsScoresBelow(scene.model.parent[node]);
  return {
    note: `values are ${scene.mover(node)}'s`,
    facts: say`Q = ${short(reward)}, N = ${visits}${mean}${proven}`,
    scoresOf: hasScore ? node : undefined,
  };
}

/** Every number that the question about a choice needs. @param {Scene} scene @returns {Panel} */
function givensPanel(scene) {
  const [rule, parent] = [ruleOf(scene.trace), scene.active];
  const {
    facts: [note, ...facts],
    columns = {},
  } = givensOf(scene, parent);
  const ranked = byImportance(scene, parent);
  const chips = candidates(scene, parent).map(({ node }) => {
    const counts = `${clipped(scene.name(node), 120)}: ${given(scene.reward(node))}/${scene.visits(node)}`;
    const more = Object.entries(columns).map(([name, value]) => `${name} ${value(node)}`);
    return { words: [counts, ...more].join(", "), colour: "ink", rank: ranked.indexOf(node) };
  });
  return {
    title: "Your turn",
    note,
    intro: say`${rule.name} = ${rule.formula(scene)}`,
    remarks: facts.map((fact) => say`${fact}`),
    chips,
    whenCut: ". The answer is among those above.",
  };
}

/** @param {Scene} scene @returns {Panel} */
export function phasePanel(scene) {
  if (scene.phase === BACKPROPAGATION) return updatePanel(scene);
  if (scene.phase === SIMULATION) return rolloutPanel(scene);
  if (!scene.choosing) return movesPanel(scene);
  if (scene.hidesOutcome) return givensPanel(scene);
  const title = `Why ${clipped(scene.name(scene.active), 150)}?`;
  return {
    title,
    note: `values are ${scene.mover(scene.active)}'s`,
    scoresOf: scene.active,
  };
}
