// "How sure is it?": asks for the same search on other seeds, and shows each run's move as a button.

import { endOf } from "../replay/moments.js";
import { ROOT } from "../replay/types.js";
import { algorithmOf } from "../explain/algorithms.js";
import { counted, say } from "../explain/format.js";
import { groupsOf, tallySentence } from "../explain/tally.js";
import { find, make, onClick, part, set, write, writePhrase } from "./dom.js";
import { Inquiry } from "./inquiry.js";
/** @import { Model } from "../replay/model.js" */
/** @import { Repeats } from "../replay/types.js" */
/** @import { Questioned } from "../explain/tally.js" */
/** @import { Screen } from "./screen.js" */

const SHORT_NAME = 2; // letters: a longer name stands only on the first of its runs

export class Tally {
  /** @param {Screen} screen @param {number} side @param {HTMLElement} stage */
  constructor(screen, side, stage) {
    this.screen = screen;
    this.side = side;
    this.root = find(stage, ".tally");
    this.button = part(stage, "how-sure");
    /** The position and lesson stop for which it was opened. A change of settings leaves it open. */
    this.openAt = "";
    /** @type {(Repeats & Questioned & {key: string}) | null} With the search that is questioned, and its move. */
    this.found = null;
    this.drawn = "";
    this.inquiry = new Inquiry(screen);
    screen.sizes.observe(this.root); // long names take more lines
    this.button.addEventListener("click", () => {
      [this.openAt, this.found] = [this.openAt ? "" : this.place, null];
      screen.redraw({});
    });
    onClick(this.root, "run", (run) => this.openRun(...run.split(" ")));
  }

  close() {
    this.openAt = "";
  }

  get place() {
    const { message, lessonCursor } = this.screen.player;
    return `${message?.link?.game} ${message?.link?.position} ${lessonCursor?.index}`;
  }

  /** Before the scenes are made, as this may seek. @param {boolean} isAnswer @returns {string} What takes room. */
  follow(isAnswer) {
    const { player } = this.screen;
    const model = player.models[this.side];
    const { trace, key, iterations } = model;
    const applies = isAnswer && player.live && iterations > 0 && !!algorithmOf(trace).controls(trace).repeat;
    if (this.openAt !== this.place) this.close();
    const isShown = applies && !!this.openAt;
    set(this.button, { hidden: !applies, ariaExpanded: `${isShown}` });
    set(this.root, { hidden: !isShown });
    if (isShown) {
      if (this.found?.key !== key && !this.found?.runs.some((run) => run.key === key)) this.begin(model);
      this.draw();
      this.ask();
    }
    return `${applies} ${isShown}`;
  }

  /** @param {Model} model */
  begin(model) {
    const { key, trace, iterations } = model;
    const best = algorithmOf(trace).bestChild(model.sceneAt(endOf(iterations), { answer: true }), ROOT);
    const answer = best === undefined ? null : model.name(best);
    const isProven = trace.finished && !Array.from(trace.guessed ?? []).includes(1);
    this.found = trace.partial ? null : { key, answer, isProven, error: "", total: 0, budgets: [], runs: [] };
  }

  ask() {
    const { found, side, root } = this;
    if (!found) return;
    const isWhole = () => found.error || (found.total && found.runs.length === found.total);
    this.inquiry.pursue(
      () => this.found === found && !root.hidden && !isWhole() && { about: "repeats", side, done: found.runs.length },
      (/** @type {Partial<Repeats>} */ more) => {
        Object.assign(found, more, { runs: [...found.runs, ...(more.runs ?? [])] });
        this.draw();
      },
    );
  }

  draw() {
    const { found, root } = this;
    const { models, moment } = this.screen.player;
    const { key, trace } = models[this.side];
    const state = `${found?.key} ${found?.total} ${found?.runs.length} ${found?.error} ${key} ${moment.iteration}`;
    if (state === this.drawn) return;
    this.drawn = state;
    const isWhole = !!found?.total && found.runs.length === found.total;
    const words = found?.error ? say`${found.error}` : found?.total ? tallySentence(found) : null;
    writePhrase(part(root, "verdict"), words ?? say`Repeating the search…`);
    root.ariaBusy = `${!isWhole && !found?.error}`;
    const rows = part(root, "runs");
    while (rows.children.length > (found?.budgets.length ?? 0)) rows.lastChild?.remove();
    if (!found) return;
    const units = algorithmOf(trace).unit === "Leaf" ? ["leaf", "leaves"] : ["iteration", "iterations"];
    for (const [i, budget] of found.budgets.entries()) {
      const [label, chips, count] = (rows.children[i] ?? rows.appendChild(emptyRow(found.total))).children;
      const after = `after ${counted(budget, units[0], units[1])}`;
      const groups = groupsOf(found.runs, i, found.answer);
      const runs = groups.flatMap(({ move, runs }) => runs.map((run, place) => ({ ...run, move, isFirst: !place })));
      write(/** @type {HTMLElement} */ (label), after);
      write(
        /** @type {HTMLElement} */ (count),
        `${runs.filter(({ move }) => move === found.answer).length} of ${runs.length}`,
      );
      for (const [place, chip] of [...chips.querySelectorAll("button")].entries()) {
        const { seed, move = null, isFirst, key: own } = runs[place] ?? {};
        const name = runs[place] ? (move ?? "–") : "";
        const title = name && `Seed ${seed} ${move === null ? "has no move" : `plays ${move}`} ${after}`;
        write(chip, isFirst || name.length <= SHORT_NAME ? name : "");
        const isOpen = own === key && Math.min(budget, models[this.side].iterations) === moment.iteration;
        set(chip, { title, ariaLabel: title || "A run to come", disabled: !name, ariaCurrent: isOpen ? "true" : null });
        chip.dataset.run = `${seed} ${budget}`;
        chip.classList.toggle("first", !!isFirst);
        chip.classList.toggle("agrees", !!name && move === found.answer);
      }
    }
  }

  /** @param {string} [seed] @param {string} [at] */
  openRun(seed = "0", at = "1") {
    const { player } = this.screen;
    const link = player.message?.link ?? {};
    const run = { ...link, [this.side && "b.seed" in link ? "b.seed" : "seed"]: seed, at, answer: "true" };
    player.open(run, () => player.openView({ ...player.view, at, answer: "true" }));
  }
}

/** @param {number} count Of runs. */
function emptyRow(count) {
  const chips = Array.from({ length: count }, () => make("button", { type: "button" }));
  return make("div", {}, make("span", {}), make("div", { role: "group" }, ...chips), make("b", {}));
}
