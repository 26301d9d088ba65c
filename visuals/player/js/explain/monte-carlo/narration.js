// One sentence for each beat of a Monte Carlo search: what happens, and why.

import { DRAW, ROOT, UNDECIDED } from "../../replay/types.js";
import { counted, fixed, say, short, tinted, whole } from "../format.js";
import { addingOutcomes, probabilityText, sampling } from "./chance.js";
import { candidates, isForced, scoreOf, whyNoScores } from "./scores.js";
import { capital, isOver, meanText, meanValue, named, outcome } from "../phrases.js";
import { ruleOf } from "../rules/rules.js";
import { clipped } from "../text-width.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */

/** @type {Record<string, string>} */
const ROLLOUT_PHRASES = {
  random: "at random",
  decisive: "by the decisive rule",
  network: "by the network's policy",
};

/** @param {Scene} scene @returns {Phrase} */
export function narrate(scene) {
  return [selection, expansion, simulation, backpropagation][scene.phase](scene);
}

/** @param {Scene} scene @returns {Phrase} */
export function selection(scene) {
  if (scene.sampling) return sampling(scene);
  if (scene.choosing) return choice(scene);
  const player = scene.trace.players[scene.trace.player];
  if (scene.settings.force >= 0)
    return say`What if? The forced move is still untried, so selection stops at ${named(scene, ROOT)}.`;
  const untried = counted(scene.untried(ROOT).length, "untried move");
  return say`Selection starts at ${named(scene, ROOT)} and stops there: ${player} still has ${untried}.`;
}

/** @param {Scene} scene @returns {Phrase} */
function choice(scene) {
  const node = scene.active;
  if (isForced(scene, node))
    return say`What if? ${scene.mover(node)} is forced to try ${named(scene, node)}, whatever the scores say.`;
  if (whyNoScores(scene, scene.model.parent[node]))
    return say`${scene.mover(node)} picks ${named(scene, node)} by ${ruleOf(scene.trace).name}. The scores of this choice were not kept.`;
  const all = candidates(scene, scene.model.parent[node]);
  return ruleOf(scene.trace).sentence({ scene, chosen: scoreOf(scene, node), all });
}

/** @param {Scene} scene @returns {Phrase} */
function noExpansion(scene) {
  const { leaf, trace } = scene;
  const [here, proof, rule] = [named(scene, leaf), scene.proof(leaf), ruleOf(trace)];
  if (proof !== UNDECIDED) return say`${here} is proven to be ${outcome(scene, proof)}, so nothing is added.`;
  if (rule.whyNoExpansion) return rule.whyNoExpansion(scene);
  const waits = trace.expandAll && !rule.expandsAtFirstVisit && !scene.visits(leaf);
  const winner = scene.model.detail(leaf)?.[3] ?? UNDECIDED;
  if (waits && winner === UNDECIDED)
    return say`This is the first visit to ${here}, so nothing is added: its children come at the second.`;
  return say`${isOver(trace)} at ${here}, so there is nothing to add.`;
}

/** How expansion came by its child, among so many moves. @param {Scene} scene @param {number} count */
function whichChild(scene, count) {
  if (count === 1) return "it";
  return scene.isScripted(0) ? "one as scripted" : scene.settings.firstUntried ? "the first" : "one at random";
}

/** @param {Scene} scene @returns {Phrase} */
export function expansion(scene) {
  const { leaf, child, trace } = scene;
  const [here, added] = [named(scene, leaf), named(scene, child)];
  const born = scene.children(leaf).filter((node) => trace.born[node] === scene.iteration);
  if (!born.length) return noExpansion(scene);
  if (scene.model.isChance(leaf)) return addingOutcomes(scene);
  const player = scene.mover(born[0]);
  const lost = born.filter((node) => scene.proof(node) === 1 - trace.mover[node]);
  const ruledOut = lost.length ? ` ${counted(lost.length, "move loses", "moves lose")} at once: proven.` : "";
  if (isForced(scene, child) && child !== leaf) return say`Expansion adds the forced move ${added}.`;
  if (child !== leaf && scene.proof(child) === trace.mover[child]) {
    return say`Expansion adds ${added}, which wins at once for ${player}: a proof, so its siblings are not needed.`;
  }
  const priors = trace.priors === "heuristic" ? `priors from ${trace.heuristic}` : `${trace.priors} priors`;
  if (child === leaf)
    return say`${capital(here)} has no children yet, so expansion adds ${player}'s ${counted(born.length, "move")} with ${priors}.${ruledOut}`;
  const untried = scene.untried(leaf).length + born.length;
  const has = say`At ${here}, ${player} has ${counted(untried, "untried move")}`;
  if (lost.length === untried)
    return say`${has}, and ${untried > 1 ? "each" : "it"} loses at once: proven. The search goes on from ${added}.`;
  if (trace.expandAll)
    return say`${capital(here)} has been visited before, so expansion adds ${player}'s ${counted(born.length, "move")} and takes ${added}.${ruledOut}`;
  if (!lost.length || lost.includes(child))
    return say`${has}. Expansion adds ${whichChild(scene, untried)}: ${added}.${lost.length ? " It loses at once: proven." : ""}`;
  const left = untried - lost.length;
  return say`${has}.${ruledOut} That leaves ${left}, and expansion adds ${whichChild(scene, left)}: ${added}.`;
}

/** How many of the rollout's moves so far are a player's, and not those of chance. @param {Scene} scene */
export function movesPlayed({ rollout, played }) {
  return rollout?.filter((move) => !move[5]?.probability).length ?? played;
}

/** Which of the rollout's moves this is. An outcome belongs to the move before it. @param {Scene} scene @returns {Phrase} */
export function rolloutSoFar(scene) {
  const count = movesPlayed(scene);
  return say`Rollout from ${named(scene, scene.child)}${count ? `, move ${count}` : ""}: ${latestMove(scene)}${byPolicy(scene)}`;
}

/** The rollout's latest move. @param {Scene} scene @returns {Phrase} */
export function latestMove({ rollout, trace }) {
  if (!rollout?.length) return say`a move is played`;
  const [name, player, , , , step] = rollout[rollout.length - 1];
  if (step?.probability) return say`${tinted(name, "ink")} is sampled (${probabilityText(step.probability)})`;
  return say`${trace.players[player]} plays ${tinted(name, "ink")}`;
}

/** How the rollout came by that move, unless chance did. @param {Scene} scene */
function byPolicy(scene) {
  if (scene.rollout?.at(-1)?.[5]?.probability) return "";
  if (scene.isScripted(scene.played)) return " as scripted";
  if (scene.settings.policyTitle) return ` by the policy ${scene.settings.policyTitle}`;
  return ` ${ROLLOUT_PHRASES[scene.settings.rollout] ?? `by ${scene.trace.heuristic}`}`;
}

/** @param {Scene} scene @returns {Phrase} */
function simulation(scene) {
  const { child, trace, settings, played, length } = scene;
  const start = named(scene, child);
  const worth = say`${tinted(short(scene.gain(child)), "accent")} for ${scene.mover(child)}`;
  const move = scene.rollout?.at(-1);
  const winner = (length ? move : scene.model.detail(child))?.[3];
  const plays = latestMove(scene);
  if (played < length) return say`${rolloutSoFar(scene)}. The tree does not keep it.`;
  if (winner === undefined && child !== ROOT) return say`The result from ${start} is ${worth}.`;
  const over = winner !== undefined && winner !== UNDECIDED;
  if (!length && over)
    return say`The game is over at ${start}: ${outcome(scene, winner)}. The result is ${worth}, with no rollout.`;
  if (!length && scene.proof(child) !== UNDECIDED)
    return say`${start} is proven, so it needs no rollout: the result is ${worth}.`;
  if (settings.mix === 0) return say`No rollout: the network's value head judges ${start} to be worth ${worth}.`;
  if (!trace.hasRollouts) return say`The rollout from ${start} comes back with ${worth}.`;
  const ending = over
    ? say`${plays} and the rollout ends in ${outcome(scene, winner)}`
    : length
      ? say`The rollout stops after ${counted(settings.cutoff ?? length, "move")} and asks the evaluation function`
      : say`No rollout: the evaluation function judges ${start}`;
  const who = scene.model.isOutcome(child) ? "whose move led to" : "who moved into";
  if (settings.mix === 1) return say`${ending}. The result is ${worth}, ${who} ${start}.`;
  const value = scene.model.rewardFor(trace.mover[child], trace.estimate[scene.iteration - 1]);
  return say`${ending}. Mixed with the network's ${fixed(value)} at λ = ${short(settings.mix)}, the result is ${worth}.`;
}

/** The words at the end of the rollout's tail. An estimate is not called a win. @param {Scene} scene */
export function rolloutEnd(scene) {
  const { child, trace, length } = scene;
  const last = length ? scene.rollout?.at(-1) : child === ROOT ? undefined : scene.model.detail(child);
  const winner = last?.[3] ?? UNDECIDED;
  if (winner === UNDECIDED || (length && scene.settings.mix !== 1))
    return `${short(scene.gain(child))} for ${clipped(scene.mover(child), 80)}`;
  return winner === DRAW ? "draw" : `${clipped(trace.players[winner], 80)} wins`;
}

/** @param {Scene} scene */
export function resultColour({ result }) {
  const isEven = Math.abs(result - 0.5) < 0.005; // as far as its words show
  return isEven ? "muted" : result > 0.5 ? "first" : "second";
}

/** @param {Scene} scene @returns {Phrase} */
function backpropagation(scene) {
  const { active: node, trace } = scene;
  const here = named(scene, node);
  const proof = scene.proof(node);
  if (proof !== UNDECIDED && trace.provenAt[node] === scene.iteration && node !== scene.child) {
    const chooser = trace.mover[trace.firstChild[node]];
    const player = trace.players[chooser];
    const why =
      proof === chooser
        ? `${player} has a winning move there`
        : proof === DRAW
          ? `all of ${player}'s moves are proven, and the best draws`
          : `all of ${player}'s moves lose`;
    return say`${capital(here)} is now proven to be ${outcome(scene, proof)}: ${why}.${node === ROOT ? " The search stops." : ""}`;
  }
  const note = ruleOf(trace).updateNote?.(scene) ?? "";
  const counts = say`${tinted(meanText(scene, node), "ink")}${trace.signed ? "" : ` (${meanValue(scene, node)})`}`;
  if (node === ROOT)
    return say`The result reaches ${here}, which counts ${scene.mover(ROOT)}'s reward and is now ${counts}. Iteration ${whole(scene.iteration)} is complete.${note || leader(scene)}`;
  const player = scene.mover(node);
  return say`${cameBy(scene, node)} ${here}, so it counts ${player}'s reward: Q gains ${short(scene.gain(node))} and N gains 1, which makes ${counts}.${note}`;
}

/** Why a node counts its player's reward, in front of its name. @param {Scene} scene @param {number} node */
export function cameBy(scene, node) {
  return `${scene.mover(node)}${scene.model.isOutcome(node) ? "'s move led by chance to" : " moved into"}`;
}

/** The move that would be played if the search stopped now, by the usual rule. @param {Scene} scene @returns {Phrase} */
export function leader(scene) {
  if (scene.model.isChance(ROOT)) return [];
  const [first, second] = scene.children(ROOT).sort((a, b) => scene.visits(b) - scene.visits(a));
  const clear =
    second && scene.visits(first) > scene.visits(second) && !scene.trace.solver && !ruleOf(scene.trace).ignoresResults;
  return clear ? say` Most visited so far: ${named(scene, first, "ink")}.` : [];
}
