// The bar that says what the check of a recording has found, and leads to each mistake.

import { runOf } from "../replay/recorded.js";
import { counted, whole } from "../explain/format.js";
import { button, find, part, set, write } from "./dom.js";
/** @import { Player } from "./player.js" */
/** @import { Params } from "../replay/types.js" */
/** @import { Run } from "../replay/recorded.js" */

/** @typedef {{title: string, words: string, tone: string, view?: Params}} Entry */

/** What the bar says, one entry at a time. A crash comes first. @param {Run} run @returns {Entry[]} */
function entriesOf({ verdict, headline, doubt, warnings, findings, notes, unchecked }) {
  if (verdict === "unsure") return [{ title: "No verdict", words: doubt, tone: "caution" }];
  if (verdict === "clear") {
    const [first, ...others] = new Set([...warnings, ...notes, ...unchecked]);
    const more = others.length > 0 && `The full report has ${counted(others.length, "more note")}.`;
    const words = (warnings.length ? [first] : [headline, first, more]).filter(Boolean).join(" ");
    return [warnings.length ? { title: "Warning", words, tone: "caution" } : { title: "Check", words, tone: "clean" }];
  }
  const mistakes = findings.map(({ message, view }, index) => ({
    title: findings.length > 1 ? `Mistake ${index + 1} of ${findings.length}` : "Mistake",
    words: message,
    tone: "wrong",
    view,
  }));
  return verdict === "crashed" ? [{ title: "Crash", words: headline, tone: "wrong" }, ...mistakes] : mistakes;
}

export class Findings {
  /** @param {HTMLElement} root @param {Player} player */
  constructor(root, player) {
    this.bar = find(root, ".findings");
    this.player = player;
    this.index = 0;
    this.key = "";
  }

  /** None while a lesson asks where the mistake is. */
  get run() {
    const { models, message } = this.player;
    return message?.link?.check === "false" ? undefined : runOf(models[0].trace);
  }

  /** Fills the bar. @returns {string} Its text, on which its height depends. */
  show() {
    const { bar, run, player } = this;
    set(bar, { hidden: !run });
    if (!run) return "";
    const entries = entriesOf(run);
    const [{ key, iterations }] = player.models;
    if (this.key !== key) {
      this.key = key;
      // A crash has no view, so it is found first.
      const here = entries.findIndex(({ view }) => !view || +view.at === player.moment.iteration);
      this.index = Math.max(here, 0);
    }
    const { title, words, tone, view } = entries[this.index];
    bar.dataset.tone = tone;
    write(part(bar, "finding-place"), title);
    write(part(bar, "finding"), words);
    set(button(bar, "show-finding"), {
      hidden: !view || !iterations,
      textContent: `Show iteration ${whole(+(view?.at ?? 0))}`,
    });
    set(button(bar, "next-finding"), { hidden: entries.length < 2 });
    return words;
  }

  /** @param {number} step To another finding, or 0 for this one. */
  goTo(step) {
    const entries = this.run ? entriesOf(this.run) : [];
    this.index = (this.index + step) % entries.length;
    const { answer: _, ...view } = this.player.view;
    this.player.openView({ ...view, ...entries[this.index].view });
    this.player.redraw({ moved: true });
  }
}
