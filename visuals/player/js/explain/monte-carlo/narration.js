// One sentence for each beat of a Monte Carlo search: what happens, and why.

import { credited } from "../../replay/amaf.js";
import { DRAW, ROOT, UNDECIDED } from "../../replay/types.js";
import { counted, fixed, say, short, tinted, whole } from "../format.js";
import { candidates, decimalsFor, isForced, terms } from "./scores.js";
import { clipped } from "../text-width.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Phrase } from "../format.js" */

const EXPLOIT = tinted("exploit", "exploit");
const EXPLORE = tinted("explore", "explore-ink");
/** @type {Record<string, string>} */
const MANNER = {
  random: "at random",
  decisive: "by the decisive rule",
  heuristic: "by the heuristic",
  network: "by the network's policy",
};

/** @param {Scene} scene @param {number} node @param {string} [colour] */
export function named(scene, node, colour = "accent") {
  return node === ROOT ? say`the ${tinted("root", colour)}` : say`${tinted(clipped(scene.name(node), 160), colour)}`;
}

/** @param {Phrase} phrase @returns {Phrase} */
export function capital([first, ...rest]) {
  return [first.text.startsWith("the ") ? { ...first, text: `T${first.text.slice(1)}` } : first, ...rest];
}

/** @param {Scene} scene @param {number} winner */
export function outcome({ trace }, winner) {
  return winner === DRAW ? "a draw" : `a win for ${trace.players[winner]}`;
}

/** @param {Scene} scene @returns {Phrase} */
export function nothingToShow(scene) {
  const { winner } = scene.trace;
  if (winner !== UNDECIDED) return say`The game is over: ${outcome(scene, winner)}. There is nothing to search.`;
  if (scene.proof(ROOT) !== UNDECIDED) return say`The kept tree already proves ${outcome(scene, scene.proof(ROOT))}.`;
  return say`No iteration has run yet. Step forward to begin.`;
}

/** @param {Scene} scene @returns {Phrase} */
export function narrate(scene) {
  return [selection, expansion, simulation, backpropagation][scene.phase](scene);
}

/** @param {Scene} scene @returns {Phrase} */
function selection(scene) {
  if (scene.choosing) return choice(scene);
  const player = scene.trace.players[scene.trace.player];
  if (scene.settings.force >= 0)
    return say`What if? The forced move is still untried, so selection stops at ${named(scene, ROOT)}.`;
  const untried = counted(scene.untried(ROOT).length, "untried move");
  return say`Selection starts at ${named(scene, ROOT)} and stops there: ${player} still has ${untried}.`;
}

/** @param {Scene} scene @returns {Phrase} */
function choice(scene) {
  const { active: node, trace } = scene;
  const parent = scene.model.parent[node];
  const all = candidates(scene, parent);
  const mine = terms(scene, node);
  const number = (/** @type {number} */ value) => fixed(value, decimalsFor(all));
  const [player, visits] = [scene.mover(node), scene.visits(node)];
  const picks = say`${player} picks ${named(scene, node)}`;
  const tied = all.filter((other) => other.node !== node && other.score === mine.score);
  const broken = scene.settings.firstTie ? "the tie goes to the first" : "the tie is broken at random";

  if (isForced(scene, node))
    return say`What if? ${player} is forced to try ${named(scene, node)}, whatever the scores say.`;
  if (trace.method === "flat")
    return say`${picks}: flat Monte Carlo gives every move its turn, and none has had fewer than its ${counted(visits, "rollout")}.`;
  if (all.length === 1)
    return say`${picks}, the only ${scene.model.children(parent).length > 1 ? "unproven " : ""}move here.`;
  if (mine.explore === Infinity)
    return say`${picks} to ${EXPLORE}: it is unvisited, so its score is infinite${tied.length ? `; ${broken}` : ""}.`;
  if (tied.length) {
    const others = tied.length === 1 ? named(scene, tied[0].node, "ink") : counted(tied.length, "other move");
    return say`${picks}: it ties with ${others} at ${number(mine.score)} for ${player}, and ${broken}.`;
  }
  if (trace.method === "puct" && all.every((other) => !scene.visits(other.node)))
    return say`${picks}: no move here has been visited, so the highest prior decides, ${fixed(trace.prior[node])}.`;
  const value = trace.method === "rave" ? "blended mean" : "mean";
  const best = all.reduce((a, b) => (b.exploit > a.exploit ? b : a));
  const equals = all.filter((other) => other.exploit === mine.exploit).length;
  if (mine.exploit === best.exploit && equals === 1) {
    if (!visits)
      return say`${picks} to ${EXPLORE}: unvisited, it counts as a draw, which beats ${player}'s other moves so far.`;
    const rest = scene.settings.c ? "no other move's bonus makes up the gap" : "with c = 0 nothing else counts";
    return say`${picks} to ${EXPLOIT}: it has the best ${value} for ${player}, ${number(mine.exploit)}, and ${rest}.`;
  }
  const share = visits ? `${whole(visits)} of the ${counted(scene.visits(parent), "visit")}` : "no visits yet";
  const reason =
    trace.method === "puct" ? `has a prior of ${fixed(trace.prior[node])} and ${share}` : `has had only ${share}`;
  if (mine.exploit === best.exploit)
    return say`${picks} to ${EXPLORE}: it shares the best ${value} for ${player}, ${number(mine.exploit)}, and ${reason}.`;
  const decimals = Math.max(
    decimalsFor(all),
    decimalsFor([best, mine].map((each) => ({ ...each, score: each.exploit }))),
  );
  const means = `${fixed(best.exploit, decimals)} against ${fixed(mine.exploit, decimals)}`;
  return say`${picks} to ${EXPLORE}: ${named(scene, best.node, "ink")} has a better ${value} for ${player} (${means}), but ${named(scene, node)} ${reason}.`;
}

/** @param {Scene} scene @returns {Phrase} */
function expansion(scene) {
  const { leaf, child, trace } = scene;
  const [here, added] = [named(scene, leaf), named(scene, child)];
  const born = scene.children(leaf).filter((node) => trace.born[node] === scene.iteration);
  if (!born.length) {
    const proof = scene.proof(leaf);
    if (proof !== UNDECIDED) return say`${here} is proven to be ${outcome(scene, proof)}, so nothing is added.`;
    if (trace.method === "flat") return say`Flat Monte Carlo grows no tree below ${here}, so nothing is added.`;
    const waits = trace.expandAll && trace.method !== "puct" && !scene.visits(leaf);
    if (waits) return say`This is the first visit to ${here}, so nothing is added: its children come at the second.`;
    return say`The game is over at ${here}, so there is nothing to add.`;
  }
  const player = scene.mover(born[0]);
  const lost = born.filter((node) => scene.proof(node) === 1 - trace.mover[node]).length;
  const ruledOut = lost ? ` ${counted(lost, "move loses", "moves lose")} at once: proven.` : "";
  if (child !== leaf && scene.proof(child) === trace.mover[child]) {
    return say`Expansion adds ${added}, which wins at once for ${player}: a proof, so its siblings are not needed.`;
  }
  if (child === leaf)
    return say`${capital(here)} has no children yet, so expansion adds ${player}'s ${counted(born.length, "move")} with ${trace.priors} priors.${ruledOut}`;
  if (trace.expandAll)
    return say`${capital(here)} has been visited before, so expansion adds ${player}'s ${counted(born.length, "move")} and takes ${added}.${ruledOut}`;
  if (isForced(scene, child)) return say`Expansion adds the forced move ${added}.`;
  const untried = scene.untried(leaf).length + born.length;
  const which = untried === 1 ? "it" : scene.settings.firstTie ? "the first" : "one at random";
  return say`At ${here}, ${player} has ${counted(untried, "untried move")}. Expansion adds ${which}: ${added}.${ruledOut}`;
}

/** @param {Scene} scene @returns {Phrase} */
function simulation(scene) {
  const { child, trace, settings, played, length } = scene;
  const start = named(scene, child);
  const worth = say`${tinted(short(scene.gain(child)), "accent")} for ${scene.mover(child)}`;
  const move = scene.rollout?.at(-1);
  const winner = (length ? move : scene.model.detail(child))?.[3];
  const plays = move ? say`${trace.players[move[1]]} plays ${tinted(move[0], "ink")}` : say`a move is played`;
  if (played < length)
    return say`Rollout from ${start}, move ${played}: ${plays} ${MANNER[settings.rollout]}. The tree does not keep it.`;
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
    : say`The rollout stops after ${counted(length, "move")} and asks the evaluation function`;
  if (settings.mix === 1) return say`${ending}. The result is ${worth}, who moved into ${start}.`;
  const value = scene.model.rewardFor(trace.mover[child], trace.estimate[scene.iteration - 1]);
  return say`${ending}. Mixed with the network's ${fixed(value)} at λ = ${short(settings.mix)}, the result is ${worth}.`;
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
  const credits = trace.method === "rave" ? credited(scene.model, node, scene.iteration).length : 0;
  const amaf = credits ? ` AMAF credits ${credits} of its moves.` : "";
  if (node === ROOT)
    return say`The result reaches ${here}, whose N becomes ${whole(scene.visits(ROOT))}. Iteration ${whole(scene.iteration)} is complete.${amaf || leader(scene)}`;
  const counts = `${short(scene.reward(node))}/${scene.visits(node)}`;
  const player = scene.mover(node);
  return say`${player} moved into ${here}, so it counts ${player}'s reward: Q gains ${short(scene.gain(node))} and N gains 1, which makes ${tinted(counts, "ink")}.${amaf}`;
}

/** The move that would be played if the search stopped now, by the usual rule. @param {Scene} scene @returns {Phrase} */
function leader(scene) {
  const [first, second] = scene.children(ROOT).sort((a, b) => scene.visits(b) - scene.visits(a));
  const clear =
    second && scene.visits(first) > scene.visits(second) && !scene.trace.solver && scene.trace.method !== "flat";
  return clear ? say` Most visited so far: ${named(scene, first, "ink")}.` : [];
}
