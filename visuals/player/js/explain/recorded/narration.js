// One sentence for each beat of someone's own program. It says what was recorded, and no more.

import { ROOT, UNDECIDED } from "../../replay/types.js";
import { counted, percent, say, tinted, whole } from "../format.js";
import { latestMove } from "../monte-carlo/narration.js";
import { candidates, scoreOf } from "../monte-carlo/scores.js";
import { capital, isOver, named, outcome } from "../phrases.js";
import { ruleOf } from "../rules/rules.js";
import { counts, forOwner, mean, rewardText } from "./numbers.js";
/** @import { RecordedScene } from "../../replay/recorded.js" */
/** @import { Phrase } from "../format.js" */

/** @param {RecordedScene} scene @returns {Phrase} */
export function narrate(scene) {
  return [selection, expansion, simulation, backpropagation][scene.phase](scene);
}

/** @param {RecordedScene} scene @returns {Phrase} */
function selection(scene) {
  const { active: node } = scene;
  if (scene.sampling) return say`Chance leads to ${named(scene, node)}.`;
  if (!scene.choosing) return say`Selection starts at ${named(scene, ROOT)} and stops there.`;
  const parent = scene.model.parent[node];
  if (scene.run.formula)
    return ruleOf(scene.trace).sentence({ scene, chosen: scoreOf(scene, node), all: candidates(scene, parent) });
  const among = counted(scene.children(parent).length, "child", "children");
  return say`${scene.mover(node)} picks ${named(scene, node)} among ${among}. It stands at ${tinted(counts(scene, node), "ink")}${forOwner(scene, node)}.`;
}

/** Who has won at the end of the iteration's moves, as far as the rules tell. @param {RecordedScene} scene */
export function winnerAtEnd({ model, child, length, rollout }) {
  return (length ? rollout?.at(-1) : child === ROOT ? undefined : model.detail(child))?.[3] ?? UNDECIDED;
}

/** @param {RecordedScene} scene @returns {Phrase} */
function expansion(scene) {
  const { leaf, child } = scene;
  const [here, added] = [named(scene, leaf), scene.recording.addedIn(scene.iteration)];
  if (added.length === 1)
    return say`Expansion adds ${named(scene, added[0])} below ${named(scene, scene.model.parent[added[0]])}.`;
  const goesOn = child === leaf ? [] : say`, and goes on to ${named(scene, child)}`;
  if (added.length) return say`Expansion adds ${counted(added.length, "node")} below ${here}${goesOn}.`;
  const hasEnded = leaf !== ROOT && (scene.model.detail(leaf)?.[3] ?? UNDECIDED) !== UNDECIDED;
  return hasEnded ? say`${isOver(scene.trace)} at ${here}, and nothing is added.` : say`Nothing is added at ${here}.`;
}

/** @param {RecordedScene} scene @returns {Phrase} */
function simulation(scene) {
  const { child, played, length } = scene;
  const start = named(scene, child);
  if (played < length) return say`Rollout from ${start}, move ${played}: ${latestMove(scene)}.`;
  const winner = winnerAtEnd(scene);
  const result = scene.hasOnePlayer || winner === UNDECIDED ? "" : outcome(scene, winner);
  const ending = length
    ? say`${latestMove(scene)} and the rollout ends${result && ` in ${result}`}.`
    : winner !== UNDECIDED
      ? say`${isOver(scene.trace)} at ${start}${result && `: ${result}`}.`
      : say`The program simulates from ${start}${scene.run.hasRollouts ? " without a move" : ", with moves that were not recorded"}.`;
  if (Number.isNaN(scene.gain(child))) return ending;
  return say`${ending} It will credit ${start} with ${tinted(rewardText(scene.gain(child)), "accent")}.`;
}

/** @param {RecordedScene} scene @returns {Phrase} */
function backpropagation(scene) {
  const { active: node } = scene;
  const [here, now] = [named(scene, node), tinted(counts(scene, node), "ink")];
  const [reward, visits] = [scene.gain(node), scene.newVisits(node)];
  const gains = `${Number.isNaN(reward) ? "" : `Q gains ${rewardText(reward)} and `}N gains ${rewardText(visits)}`;
  const update = scene.changes(node)
    ? say`At ${here}, ${gains}, which makes ${now}${forOwner(scene, node)}.`
    : say`${capital(here)} is on the path, and is not updated: it stays at ${now}.`;
  if (node !== ROOT) return update;
  const others = [...scene.rows.keys()].filter((each) => !scene.depthOf.has(each) && scene.changes(each));
  const aside = others.length ? `, and has also changed ${counted(others.length, "node")} off its path` : "";
  return say`${update} Iteration ${whole(scene.iteration)} is complete${aside}.`;
}

/** The most visited child. @param {RecordedScene} scene @param {number} parent */
export function bestChild(scene, parent) {
  const visited = scene.children(parent).filter((node) => scene.visits(node));
  return visited.length ? visited.reduce((a, b) => (scene.visits(b) > scene.visits(a) ? b : a)) : undefined;
}

/** @param {RecordedScene} scene @returns {Phrase} */
export function answer(scene) {
  const { source } = scene.run;
  const { size, depth } = scene.extent();
  const best = bestChild(scene, ROOT);
  const tree = `tree has ${counted(size, "node")} on ${counted(depth, "level")}`;
  const start = scene.isTreeAlone ? `This ${tree}` : `After ${counted(scene.iteration, "iteration")} the ${tree}`;
  const read = scene.isTreeAlone && source ? ` It was read from ${source}.` : "";
  if (best === undefined) return say`${start}, and no move has a visit.${read}`;
  const all = scene.children(ROOT).map((node) => scene.visits(node));
  const means = scene.children(ROOT).map((node) => scene.reward(node) / scene.visits(node));
  if (means.length > 1 && means.every((each) => each === means[0]))
    return say`${start}. Every move scores ${tinted(mean(scene, best), "exploit")}, so the search cannot tell them apart.${read}`;
  const share = percent(scene.visits(best) / all.reduce((sum, visits) => sum + visits));
  const has = all.filter((visits) => visits === scene.visits(best)).length > 1 ? "ties for" : "has";
  return say`${start}, and ${named(scene, best)} ${has} the most visits (${share}).${read}`;
}
