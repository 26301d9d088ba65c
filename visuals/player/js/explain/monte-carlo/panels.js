// What the panel under the board says about the current phase, or about the node under the pointer.

import { BACKPROPAGATION, ROOT, SELECTION, SIMULATION, UNDECIDED } from "../../replay/types.js";
import { amount, counted, fixed, given, say, short, tinted, whole } from "../format.js";
import { outcomesPanel, probabilityText } from "./chance.js";
import { meanText, meanValue, outcome } from "../phrases.js";
import { movesPlayed } from "./narration.js";
import { candidates, givensOf, isForced, whyNoScores } from "./scores.js";
import { byImportance } from "./solutions.js";
import { ruleOf } from "../rules/rules.js";
import { clipped } from "../text-width.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Panel } from "../types.js" */

/** @type {Record<string, string>} */
const ROLLOUT_DESCRIPTIONS = {
  random: "Every move is picked at random.",
  decisive: "Take a win, block a loss, otherwise play at random.",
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
export function howMovesArePicked(scene) {
  if (scene.isScripted(scene.length)) return "The moves are as scripted.";
  if (scene.isScripted(1)) return "The moves are as scripted until the script ends, and then random.";
  const { rollout, policyTitle } = scene.settings;
  const usual = ROLLOUT_DESCRIPTIONS[rollout] ?? `Moves are drawn by ${scene.trace.heuristic}.`;
  const policy = policyTitle ? `Every move is picked by the policy ${policyTitle}.` : usual;
  return scene.trace.hasChance ? `${policy} Outcomes (→) are sampled.` : policy;
}

/** The rollout's moves so far, each with its reward if it has one. @param {Scene} scene */
export function rolloutChips({ rollout = [], trace, played }) {
  return rollout.map(([name, player, , , , step], i) => ({
    words: `${step?.probability ? "→ " : ""}${clipped(name, 220)}${step?.reward ? ` (${step.reward > 0 ? "+" : ""}${amount(step.reward)})` : ""}`,
    colour: step?.probability ? "muted" : trace.colours[player],
    marked: i === played - 1,
  }));
}

/** @param {Scene} scene @returns {Panel} */
function rolloutPanel(scene) {
  const { trace, played, length } = scene;
  const rewards = trace.players.map(
    (name, player) => `${short(scene.model.rewardFor(player, scene.result))} for ${name}`,
  );
  const intro = played < length ? say`${howMovesArePicked(scene)}` : say`Result: ${tinted(rewards.join(", "), "ink")}`;
  return {
    title: length ? "Rollout" : "No rollout moves",
    note: length ? counted(movesPlayed(scene), "move") : "",
    intro,
    chips: rolloutChips(scene),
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
  return withScores(scene, node, `Q = ${short(reward)}, N = ${visits}${mean}${proven}`);
}

/** @param {Scene} scene @param {number} node */
function whoseValues(scene, node) {
  return scene.hasOnePlayer ? "values are returns" : `values are ${scene.mover(node)}'s`;
}

/** A node's facts, and its score if it is chosen by one. @param {Scene} scene @param {number} node @param {string} facts @returns {Omit<Panel, "title">} */
export function withScores(scene, node, facts) {
  const { model, trace } = scene;
  const note = whoseValues(scene, node);
  if (model.isOutcome(node))
    return {
      note,
      facts: say`${facts}. It is sampled with ${probabilityText(trace.probability[node])}, and has no score.`,
    };
  const hasScore = node !== ROOT && scene.proof(node) === UNDECIDED && scene.showsScoresBelow(model.parent[node]);
  const unknown = hasScore && whyNoScores(scene, model.parent[node]);
  if (unknown) return { note, facts: say`${facts}. ${unknown}` };
  return { note, facts: say`${facts}`, scoresOf: hasScore ? node : undefined };
}

/** Every number that the question about a choice needs. @param {Scene} scene @returns {Panel} */
function givensPanel(scene) {
  const [rule, parent] = [ruleOf(scene.trace), scene.active];
  const {
    facts: [note, ...facts],
    columns = {},
    brief,
  } = givensOf(scene, parent);
  const ranked = byImportance(scene, parent);
  const chips = candidates(scene, parent).map(({ node }) => {
    const counts = `${given(scene.reward(node))}/${scene.visits(node)}`;
    const more = Object.entries(columns).map(([name, value]) => `${name} ${value(node)}`);
    const words = `${clipped(scene.name(node), 120)}: ${brief?.(node) ?? [counts, ...more].join(", ")}`;
    return { words, colour: "ink", rank: ranked.indexOf(node) };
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

/** A move that "What if" forces, beside the scores that it overrules. @param {Scene} scene @returns {Panel} */
function forcedPanel(scene) {
  const { active, iteration, settings, trace } = scene;
  const title = `What if ${clipped(scene.name(active), 150)}?`;
  const end = trace.periods.find(({ first, force }) => first > iteration && force !== settings.force);
  const forced = `It is forced${end ? ` up to iteration ${whole(end.first - 1)}` : ""}, so`;
  if (whyNoScores(scene, ROOT)) return { title, intro: say`${forced} the formula is not asked.` };
  return { title, note: whoseValues(scene, active), facts: say`${forced} no score decides.`, scoresOf: active };
}

/** @param {Scene} scene @returns {Panel} */
export function phasePanel(scene) {
  if (scene.phase === BACKPROPAGATION) return updatePanel(scene);
  if (scene.phase === SIMULATION) return rolloutPanel(scene);
  const parent = scene.sampling ? scene.model.parent[scene.active] : scene.leaf;
  if (!scene.choosing && scene.model.isChance(parent) && scene.children(parent).length)
    return outcomesPanel(scene, parent);
  if (!scene.choosing) return movesPanel(scene);
  if (scene.hidesOutcome) return givensPanel(scene);
  if (isForced(scene, scene.active)) return forcedPanel(scene);
  const title = `Why ${clipped(scene.name(scene.active), 150)}?`;
  const unknown = whyNoScores(scene, scene.model.parent[scene.active]);
  if (unknown) return { title, intro: unknown };
  return {
    title,
    note: whoseValues(scene, scene.active),
    scoresOf: scene.active,
  };
}
