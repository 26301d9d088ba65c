// The bar that asks a question in place of the sentence.

import { say, tinted } from "../explain/format.js";
import { part, writePhrase } from "./dom.js";
/** @import { Question } from "../explain/types.js" */

export class Quiz {
  /** @param {HTMLElement} form */
  constructor(form) {
    this.form = form;
    this.on = false;
    this.revealed = false;
    /** @type {Question[]} */
    this.questions = [];
    this.asked = "";
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.mark();
    });
    part(form, "question").addEventListener("change", () => this.clear());
  }

  get open() {
    return this.questions.length > 0;
  }

  /** @param {Question[]} questions None closes the bar. */
  show(questions) {
    this.questions = questions;
    this.form.hidden = !this.open;
    const asked = JSON.stringify(questions);
    if (asked === this.asked) return;
    this.asked = asked;
    part(this.form, "question").replaceChildren(...questions.map(({ id, prompt }) => new Option(prompt, id)));
    this.clear();
  }

  clear() {
    part(this.form, "answer").value = "";
    part(this.form, "marking").replaceChildren();
  }

  mark() {
    const question = this.questions.find(({ id }) => id === part(this.form, "question").value);
    if (!question) return;
    const typed = part(this.form, "answer").value;
    const mark = question.mark(typed);
    const names = [question.answer.split(" or ")[0], typed.trim()].map((name) => `${name.toLowerCase()}:`);
    const relevant = question.working.filter(
      (line) => question.id !== "child" || names.some((name) => line.toLowerCase().startsWith(name)),
    );
    const verdict = mark ? tinted("Right.", "ink") : tinted(`No: ${question.answer}.`, "second");
    writePhrase(
      part(this.form, "marking"),
      typeof mark === "string" ? say`${mark}` : say`${verdict} ${relevant.join("; ")}`,
    );
  }
}
