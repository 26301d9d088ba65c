// Whatever replaces the code in the editor, and the ways back.

import { find, make, part, write } from "../../../ui/dom.js";
import { save } from "../../common/save.js";
import { Menu, pressable } from "../menu.js";
import { Draft } from "./draft.js";
/** @import { CodeEditor } from "../../code-editor.js" */
/** @import { Site } from "../../site.js" */
/** @import { File } from "./draft.js" */

export class Files {
  /** @param {HTMLElement} page @param {Site} site @param {typeof CodeEditor} Editor @param {() => void} changed */
  constructor(page, site, Editor, changed) {
    this.page = page;
    this.draft = new Draft(site.places.root, { name: "starter.py", code: site.contents.starter });
    this.editor = new Editor(find(page, ".code"), this.draft.kept.code, () => {
      if (this.editor.code !== this.draft.kept.code) this.draft.write({ code: this.editor.code });
      write(part(page, "unkept"), this.draft.problem);
      this.tell("");
      changed();
    });
    write(part(page, "unkept"), this.draft.problem);
    /** @type {File | null} */
    this.replaced = null;
    part(page, "undo").addEventListener(
      "click",
      () => this.replaced && this.replace(this.replaced, "Your code is back."),
    );
    part(page, "close").addEventListener("click", () => this.tell(""));
    part(page, "download").addEventListener("click", ({ detail }) => {
      if (detail < 2) save(this.draft.kept.name, this.editor.code);
    });
    for (const kind of ["storage", "pageshow"]) addEventListener(kind, () => this.followOtherTabs());
  }

  /** Or the next key here would overwrite what was written there. */
  followOtherTabs() {
    this.draft.read();
    if (this.draft.kept.code !== this.editor.code) this.editor.replace(this.draft.kept.code);
  }

  /** @param {File} file @param {string} words */
  replace(file, words) {
    const replaced = this.draft.replace(file);
    this.editor.replace(file.code);
    this.tell(words, replaced);
  }

  /** @param {string} words @param {File | null} [replaced] */
  tell(words, replaced = null) {
    this.replaced = replaced;
    find(this.page, ".notice").hidden = !words;
    write(find(this.page, ".notice p"), words);
    part(this.page, "undo").hidden = !replaced;
  }

  addMenu() {
    const { draft } = this;
    /** @param {string} label @param {File} file @param {string} words */
    const choice = (label, file, words) =>
      pressable(label, () => {
        menu.close();
        this.replace(file, words);
      });
    const menu = new Menu("Versions", () => {
      const earlier = draft.kept.earlier.map((file) => {
        const until = new Date(file.until).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
        return choice(`${file.name} of ${until}`, file, `${file.name} is back.`);
      });
      menu.body.replaceChildren(
        make(
          "div",
          { className: "row" },
          choice("Begin again with the starter", draft.starter, "The starter has taken the place of your code."),
        ),
        make("p", {
          textContent: `Code that is replaced is kept here${earlier.length ? ":" : ". None has been so far."}`,
        }),
        make("div", { className: "row" }, ...earlier),
      );
    });
  }
}
