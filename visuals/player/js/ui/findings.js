// The bar that says what the check of a recording has found, and leads to each mistake.

import { runOf } from "../replay/recorded.js";
import { counted, whole } from "../explain/format.js";
import { button, find, part, set, write } from "./dom.js";
/** @import { Player } from "./player.js" */
/** @import { Run } from "../replay/recorded.js" */

/** The first reason why that proves little, such as a crash. @param {Run} run */
function withoutFindings({ notes, unchecked }) {
  const [first, ...others] = new Set([...notes, ...unchecked]);
  const more = others.length > 0 && `The full report has ${counted(others.length, "more note")}.`;
  return ["No mistake was found.", first, more].filter(Boolean).join(" ");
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
    const { findings } = run;
    const [{ key, iterations }] = player.models;
    if (this.key !== key) {
      this.key = key;
      this.index = Math.max(
        findings.findIndex(({ view }) => +view.at === player.moment.iteration),
        0,
      );
    }
    const finding = findings[this.index];
    const place = findings.length > 1 ? ` ${this.index + 1} of ${findings.length}` : "";
    const words = finding?.message ?? withoutFindings(run);
    bar.classList.toggle("clean", !finding);
    write(part(bar, "finding-place"), finding ? `Mistake${place}` : "Check");
    write(part(bar, "finding"), words);
    set(button(bar, "show-finding"), {
      hidden: !finding || !iterations,
      textContent: `Show iteration ${whole(+(finding?.view.at ?? 0))}`,
    });
    set(button(bar, "next-finding"), { hidden: findings.length < 2 });
    return words;
  }

  /** @param {number} step To another finding, or 0 for this one. */
  goTo(step) {
    const { findings = [] } = this.run ?? {};
    this.index = (this.index + step) % findings.length;
    const { answer: _, ...view } = this.player.view;
    this.player.openView({ ...view, ...findings[this.index].view });
    this.player.redraw({ moved: true });
  }
}
