// The tour for a first visit: one iteration of the search on screen, phase by phase, its growth, and its answer.

import { LAST, endOf } from "../replay/moments.js";
import { EXPANSION, ROOT, SELECTION, SIMULATION } from "../replay/types.js";
import { counted, say, tinted } from "./format.js";
import { candidates } from "./monte-carlo/scores.js";
import { ruleOf } from "./rules/rules.js";
/** @import { Model } from "../replay/model.js" */
/** @import { Moment } from "../replay/moments.js" */
/** @import { Period } from "../replay/types.js" */
/** @import { Phrase } from "./format.js" */

const LATEST = 40; // iterations: after these the tree is too crowded for a first look

/** An early iteration that has all four phases, and a choice that the scores decide. @param {Model} model */
function clearIteration(model) {
  const iterations = Array.from({ length: Math.min(model.iterations, LATEST) }, (_, i) => i + 1);
  const choosing = iterations.filter((iteration) => model.choices(iteration) > 0);
  const clear = choosing.find((iteration) => {
    const scene = model.sceneAt({ iteration, phase: SELECTION, beat: 0 });
    const [best, next] = candidates(scene, ROOT).sort((a, b) => b.score - a.score);
    return next && best.score > next.score && scene.child !== scene.leaf && scene.length > 0;
  });
  return clear ?? choosing[0] ?? 1;
}

/** How this search comes by a new node's result. @param {Model} model @param {number} iteration */
function simulation(model, iteration) {
  const { mix, cutoff } = /** @type {Period} */ (model.period(iteration));
  if (model.trace.players.length === 1)
    return "From the new node, one quick episode is played on. Its rewards add up to a return G. One says little, but many show which moves pay.";
  const moral = "One says little, but many show which moves tend to win.";
  if (mix === 0) return `No game is played here: the network guesses the new node's result. ${moral}`;
  if (!model.trace.hasRollouts)
    return `The new node gets a result, as if from one quick game played to its end. ${moral}`;
  if (cutoff === 0) return `No game is played here: an evaluation function guesses the new node's result. ${moral}`;
  const played = cutoff === null ? "to its end" : `for at most ${counted(cutoff, "move")}, and then judged`;
  return `From the new node, one quick game is played ${played}. This rollout is the wavy tail, and the hollow pieces on the board. ${moral}`;
}

/**
 * @param {Model} model @param {boolean} canRepeat Whether Python is there to search on other seeds.
 * @returns {{caption: Phrase, shows: Moment | "growth" | "answer"}[]}
 */
export function tourOf(model, canRepeat) {
  const iteration = clearIteration(model);
  const heading = (/** @type {string} */ words) => tinted(words, "accent");
  const [exploit, explore] = [tinted("exploit", "exploit"), tinted("explore", "explore-ink")];
  const { expandAll, cells, players, mover, agent } = model.trace;
  const { name, inWords = {} } = ruleOf(model.trace);
  const [total, whose, gains] =
    players.length === 1
      ? ["returns", "", "its own reward plus γ times the return after it"]
      : [
          "wins",
          " for the player who made its move",
          `the reward of the player who moved into it, so the root counts for ${players[mover[ROOT]]}`,
        ];
  const { value = `its ${total} Q over its visits N`, bonus = "being little tried" } = inWords;
  const score = inWords.score ?? say`: ${value} (${exploit}), plus c times a bonus for ${bonus} (${explore})`;
  const next =
    inWords.score === undefined
      ? say`Then drag c: a small c ${tinted("exploits", "exploit")}, for a deep, narrow tree, and a large c ${tinted("explores", "explore-ink")}, for a wide, shallow one. The answer may change.`
      : "Another formula would grow another tree, and might change the answer.";
  const adds = expandAll
    ? "Where the walk ends, the moves from there join the tree as new nodes, all at once."
    : "Where the walk meets a move that was never tried, it adds that move to the tree as a new node.";
  const discs = cells.length && agent < 0 ? " The discs on the board show where the visits go." : "";
  const repeat = canRepeat ? " Press “How sure is it?” to repeat the search with other luck." : "";
  return [
    {
      shows: { iteration, phase: SELECTION, beat: 0 },
      caption: say`${heading("Selection.")} A few games in, the search walks down its tree to the move with the best ${name} score${score}.`,
    },
    {
      shows: { iteration, phase: EXPANSION, beat: LAST },
      caption: say`${heading("Expansion.")} ${adds} Each card is a node, and shows Q/N${whose}.`,
    },
    {
      shows: { iteration, phase: SIMULATION, beat: LAST },
      caption: say`${heading("Simulation.")} ${simulation(model, iteration)}`,
    },
    {
      shows: endOf(iteration),
      caption: say`${heading("Backpropagation.")} The result climbs back to the root. Each node on the way counts one more visit, and ${gains}. That is one iteration.`,
    },
    {
      shows: "growth",
      caption: say`${heading("Repeat,")} from the start.${discs} ${next}`,
    },
    {
      shows: "answer",
      caption: say`${heading("The answer")} can be wrong, so question it.${repeat} Click another move to see why it lost, or any ◆ on the timeline to see why the lead changed.`,
    },
  ];
}
