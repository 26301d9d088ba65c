// The five verdicts. Of the failures, one at a time is open.

import { drawBoard, frameFor } from "../../../draw/board.js";
import { find, findAll, make, write } from "../../../ui/dom.js";
import { SvgView } from "../../../ui/patch.js";
import { pressable } from "../menu.js";
/** @import { Position } from "../../../replay/types.js" */
/** @import { Failure, Run } from "./run.js" */

const FUNCTIONS = ["select", "ucb1", "expand", "simulate", "backpropagate"];
const ELSEWHERE =
  'Look at what else you changed. POSITION must be an unfinished one of GAME, or "", and ITERATIONS above 0.';
const CELL = 28; // px at most
const WIDEST_BOARD = 170;

export class Verdicts {
  /** @param {HTMLElement} root @param {(line: number) => void} scrollTo @param {(line: number) => void} goTo */
  constructor(root, scrollTo, goTo) {
    this.root = root;
    this.scrollTo = scrollTo;
    this.goTo = goTo;
    this.heading = "";
  }

  /** While Run works, the last verdicts stay, so that nothing jumps. @param {string} words */
  say(words) {
    this.heading = words;
    this.setOutdated(false);
  }

  /** @param {boolean} isOutdated */
  setOutdated(isOutdated) {
    write(
      find(this.root, "h3"),
      isOutdated ? "You have changed the code since these results. Press Run." : this.heading,
    );
    this.root.classList.toggle("outdated", isOutdated);
  }

  /** @param {Run | null} run @returns {number[]} The lines that are blamed. */
  show(run) {
    const { crash = null, verdicts = {}, isHomework = true } = run ?? {};
    const wasOpen = findAll(this.root, "[open]")[0]?.dataset.function;
    const passed = FUNCTIONS.filter((name) => verdicts[name]?.message === "").length;
    // Once a function has failed, the search's crash is only a consequence.
    const own =
      crash && (!isHomework || passed === FUNCTIONS.length)
        ? { "your program": isHomework && !crash.isStopped ? { ...crash, hint: ELSEWHERE } : crash }
        : {};
    /** @type {[string, Failure | undefined][]} */
    const all = [
      ...(isHomework ? FUNCTIONS : []).map((name) => /** @type {[string, Failure]} */ ([name, verdicts[name]])),
      ...Object.entries(own),
    ];
    const rows = all.map(([name, verdict]) => this.row(name, verdict));
    find(this.root, "div").replaceChildren(...rows);
    this.say(run ? headingOf(run, passed) : "Press Run to test the five functions");
    const failed = all.flatMap(([name, verdict], i) => (verdict?.message ? [{ name, ...verdict, row: rows[i] }] : []));
    const written = failed.filter(({ is_written }) => is_written !== false);
    const first = written.find(({ name }) => name === wasOpen) ?? written[0] ?? failed[0];
    first?.row.setAttribute("open", "");
    return failed.flatMap(({ line }) => line ?? []);
  }

  /** What the check says of a recording. @param {{headline: string, sections: Record<string, string[]>}} report */
  showReport({ headline, sections }) {
    const lists = Object.entries(sections).flatMap(([title, sentences]) => {
      const items = sentences.map((textContent) => make("li", { textContent }));
      const summary = make("summary", { textContent: `${title} (${items.length})` });
      return items.length ? make("details", { className: "report" }, summary, make("ul", {}, ...items)) : [];
    });
    find(this.root, "div").replaceChildren(...lists);
    this.say(headline);
  }

  /** @param {string} name @param {Failure} [verdict] */
  row(name, verdict) {
    const fails = verdict?.is_written === false ? "is not written yet" : verdict?.isStopped ? "was stopped" : "fails";
    const [sign, word] = verdict ? (verdict.message ? ["✗", fails] : ["✓", "passes"]) : ["·", "is not tested"];
    const title = [make("b", { textContent: sign, ariaHidden: "true" }), make("code", { textContent: name })];
    title.push(make("span", { textContent: ` ${word}` }));
    const row = verdict?.message
      ? make("details", { name: "verdict" }, make("summary", {}, ...title), this.failure(verdict))
      : make("div", {}, make("p", {}, ...title));
    row.className = "verdict";
    Object.assign(row.dataset, { function: name, passed: verdict ? `${!verdict.message}` : "" });
    row.addEventListener("toggle", () => row.matches("[open]") && verdict?.line && this.scrollTo(verdict.line));
    return row;
  }

  /** @param {Failure} failure */
  failure({ message, expected, got, hint, line, position, tree, printed }) {
    const text = (/** @type {string} */ words) => document.createTextNode(words);
    const bold = (/** @type {string} */ textContent) => make("b", { textContent });
    const block = (/** @type {string} */ textContent) => make("pre", { textContent, tabIndex: 0 });
    const hinted = make("p", { ariaLive: "polite" });
    const showHint = () => {
      hinted.replaceChildren(bold("Hint: "), text(hint ?? ""));
      hinted.scrollIntoView({ block: "nearest" });
    };
    const buttons = [
      hint && pressable("Hint", showHint),
      line && pressable(`Go to line ${line}`, () => this.goTo(line)),
    ];
    const parts = [
      make("p", { textContent: message }),
      expected && make("p", {}, text("Expected "), bold(expected), text(", and got "), bold(got ?? ""), text(".")),
      make("p", {}, ...buttons.flatMap((each) => each || [])),
      hinted,
      tree && block(tree),
      printed && Object.assign(block(`It printed:\n${printed}`), { className: "printed" }),
    ];
    const words = make("div", {}, ...parts.flatMap((each) => each || []));
    return make("div", { className: "failure" }, words, ...(position ? [boardOf(position)] : []));
  }
}

/** @param {Run} run @param {number} passed */
function headingOf({ crash, isHomework, isStopped }, passed) {
  if (isStopped) return "Stopped";
  if (!isHomework)
    return crash ? "Your program did not run to its end" : "Your program ran, and nothing is checked yet";
  if (passed < FUNCTIONS.length) return `${passed} of 5 functions pass${passed === 1 ? "es" : ""}`;
  return crash
    ? "5 of 5 functions pass, but the rest of the file fails"
    : "5 of 5 functions pass. Download the file to hand it in.";
}

/** @param {Position} position */
function boardOf(position) {
  const { board, players, player, winner } = position;
  const width = Math.min(CELL * board.width + 20, WIDEST_BOARD);
  const frame = frameFor(board, { x: 0, y: 0, width, height: Infinity }, CELL);
  const height = frame.scale * board.height + 24;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const label = `The position in which it fails${winner < 0 ? `, with ${players[player]} to move` : ""}`;
  for (const [name, value] of Object.entries({ width, height, role: "img", "aria-label": label }))
    svg.setAttribute(name, `${value}`);
  new SvgView(svg).show([drawBoard(position, frame)], 0);
  return svg;
}
