// The one place that asks whether a trace is of minimax, of someone's own program, or of a Monte Carlo search
// for two players or for one.

import { ROOT, UNDECIDED } from "../replay/types.js";
import { counted, say, tinted } from "./format.js";
import { alphaBeta, minimax } from "./minimax.js";
import { monteCarlo } from "./monte-carlo/algorithm.js";
import { onePlayer } from "./one-player/algorithm.js";
import { ending, outcome } from "./phrases.js";
import { recorded, recordedAlone } from "./recorded/algorithm.js";
import { clipped } from "./text-width.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Trace } from "../replay/types.js" */
/** @import { Phrase } from "./format.js" */
/** @import { Algorithm, Panel, Question } from "./types.js" */

/** @type {Map<string, Algorithm<any>>} Any other method is a Monte Carlo search's selection rule. */
const ALGORITHMS = new Map([
  ["minimax", minimax],
  ["alpha-beta", alphaBeta],
]);

/** @param {Trace} trace @returns {Algorithm<Scene>} */
export function algorithmOf(trace) {
  if (trace.method === "recorded")
    return /** @type {Algorithm<any>} */ (trace.players.length === 1 ? recordedAlone : recorded);
  return ALGORITHMS.get(trace.method) ?? (trace.players.length === 1 ? onePlayer : monteCarlo);
}

/** @param {string} key @param {Trace} trace */
export function modelOf(key, trace) {
  return algorithmOf(trace).load(key, trace);
}

/** Why a root move is not the answer, or else why it is. @param {Scene} scene @param {number | null} node */
export function whyNotOf(scene, node) {
  const { whyNot, bestChild } = algorithmOf(scene.trace);
  if (!whyNot || !scene.answer || scene.empty || node === null || scene.model.isOutcome(node)) return undefined;
  const title = `Why ${node === bestChild(scene, ROOT) ? "" : "not "}${clipped(scene.name(node), 150)}?`;
  return scene.model.parent[node] === ROOT ? { title, intro: whyNot(scene, node) } : undefined;
}

/** What happens at this beat, and why. @param {Scene} scene @param {number | null} [clicked] A node. @returns {Phrase} */
export function sentence(scene, clicked = null) {
  const why = whyNotOf(scene, clicked);
  if (why) return say`${tinted(why.title, "ink")} ${why.intro}`;
  if (!scene.empty || scene.isTreeAlone) return algorithmOf(scene.trace)[scene.answer ? "answer" : "narrate"](scene);
  if (scene.trace.winner !== UNDECIDED) return say`${ending(scene.trace)} There is nothing to search.`;
  if (scene.proof(ROOT) !== UNDECIDED) return say`The kept tree already proves ${outcome(scene, scene.proof(ROOT))}.`;
  return say`No iteration has run yet. Step forward to begin.`;
}

/** The line of play that the search expects, from a node on. @param {Scene} scene @param {number} from */
export function bestLine(scene, from) {
  const { bestChild } = algorithmOf(scene.trace);
  const line = [];
  for (let node = /** @type {number | undefined} */ (from); node !== undefined; node = bestChild(scene, node))
    line.push(node);
  return line;
}

/** The panel about a node, or else about the phase. @param {Scene} scene @param {number | null} node @returns {Panel} */
export function panelOf(scene, node) {
  const algorithm = algorithmOf(scene.trace);
  if (node === null) return algorithm.phasePanel(scene);
  const title = clipped(scene.name(node), 150);
  if (!scene.inTree(node)) return { title, intro: say`This move is not in the tree.` };
  const panel = algorithm.nodePanel(scene, node);
  return { title, ...panel, remarks: [...(panel.remarks ?? []), ...aboutTwins(scene, node)] };
}

/** @param {Scene} scene @param {number} node @returns {Phrase[]} */
function aboutTwins(scene, node) {
  const twins = scene.twinsOf(node);
  if (!twins.length) return [];
  const moves = scene.model.pathTo(twins[0]).map((step) => scene.name(step));
  const other = twins[0] === ROOT ? "the root" : clipped(moves.slice(1).join(" › "), 150);
  const lead = tinted(`= ${counted(twins.length, "twin")}`, "third-term");
  return [say`${lead}: the same position stands at ${other}${twins.length > 1 ? " and elsewhere" : " too"}.`];
}

/** What Predict can ask about this beat. @param {Scene} scene With its outcome shown. @returns {Question[]} */
export function questionsOf(scene) {
  return algorithmOf(scene.trace).questions?.(scene) ?? [];
}
