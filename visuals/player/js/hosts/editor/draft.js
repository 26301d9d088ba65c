// The lesson being written, as the text of a lesson file: see docs/lecturing.md.
// Only files that the app wrote are read here, and those have one line for each value.

import { readMoment } from "../../replay/moments.js";
import { PHASES } from "../../replay/types.js";
/** @import { Moment } from "../../replay/moments.js" */
/** @import { Params } from "../../replay/types.js" */
/** @typedef {Record<string, string>} Block The values of the head, or of one stop. */
/** @typedef {{version: string, head: Block, stops: Block[]}} Draft */

const KIND = "mcts-explainer lesson";
const BLANK = `${KIND} 2\ntitle: My lesson\n`;

/** @param {string} text @returns {Draft} */
export function readDraft(text) {
  const [version, ...lines] = (text || BLANK).split("\n");
  /** @type {Block[]} */
  const blocks = [{}];
  for (const line of lines) {
    const [, name, value] = line.match(/^(\w+): ?(.*)$/s) ?? [];
    if (name === "stop") blocks.push({});
    if (name) blocks[blocks.length - 1][name] = value;
  }
  const [head, ...stops] = blocks;
  if (version !== `${KIND} 1`) return { version, head, stops };
  // Python migrates these stops as it reads them, since that takes a knowledge of their games.
  return { version: `${KIND} 2`, head, stops: stops.map((stop) => ({ ...stop, version: "1" })) };
}

/** @param {Draft} draft */
export function writeDraft({ version, head, stops }) {
  const lines = [head, ...stops].flatMap((block) => Object.entries(block).map(([name, value]) => `${name}: ${value}`));
  return `${[version, ...lines].join("\n")}\n`;
}

/** The first draft, with those stops of the other that it lacks. @param {string} text @param {string} otherText */
export function joinDrafts(text, otherText) {
  const [draft, other] = [text, otherText].map(readDraft);
  const own = new Set(draft.stops.map((stop) => JSON.stringify(stop)));
  draft.stops.push(...other.stops.filter((stop) => !own.has(JSON.stringify(stop))));
  return writeDraft(draft);
}

/** @param {Params} link @returns {Block} */
export function stopAt(link) {
  return { stop: "", link: `${new URLSearchParams(link)}` };
}

/**
 * Lets a stop step on as far as a link's moment. Returns why it cannot, or else nothing.
 * @param {Block} stop @param {Params} link @param {string[]} viewNames The parameters that leave the search as it is.
 */
export function endAt(stop, link, viewNames) {
  const own = Object.fromEntries(new URLSearchParams(stop.link));
  if (Object.keys({ ...own, ...link }).some((name) => !viewNames.includes(name) && own[name] !== link[name]))
    return "The player shows another search: press Show first.";
  const end = readMoment(link);
  const distance = compare(end, readMoment(own));
  if (distance < 0) return "The player shows a moment before this stop begins: step on first.";
  stop.until = distance ? `at=${end.iteration}&phase=${PHASES[end.phase]}&beat=${end.beat + 1}` : "";
  return "";
}

/** @param {Moment} a @param {Moment} b */
function compare(a, b) {
  return a.iteration - b.iteration || a.phase - b.phase || a.beat - b.beat;
}
