// Whatever replaces the code in the editor, and the ways back.

import { counted } from "../../../explain/format.js";
import { find, make, part, write } from "../../../ui/dom.js";
import { save } from "../../common/save.js";
import { Menu, pressable } from "../menu.js";
import { Draft, MOST_EARLIER } from "./draft.js";
/** @import { CodeEditor } from "../../code-editor.js" */
/** @import { Site } from "../../site.js" */
/** @import { File } from "./draft.js" */

const LARGE_EDIT = 100; // characters. What loses more counts as a replacement, which outlives the editor's own undo.

export class Files {
  /** @param {HTMLElement} page @param {Site} site @param {typeof CodeEditor} Editor @param {(isReplaced: boolean) => void} changed */
  constructor(page, site, Editor, changed) {
    this.page = page;
    this.changed = changed;
    this.draft = new Draft(site.places.root, { name: "solution.py", code: site.contents.starter });
    this.editor = new Editor(find(page, ".code"), this.draft.kept.code, (removed) => {
      const [{ code }, { kept }] = [this.editor, this.draft];
      if (code !== kept.code && removed > LARGE_EDIT) this.draft.replace({ name: kept.name, code });
      else if (code !== kept.code) this.draft.write({ code });
      write(part(page, "unkept"), this.draft.problem);
      this.tell("");
      changed(false);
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
    this.changed(true);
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
    find(document, ".menus").replaceChildren();
    /** @param {string} label @param {File} file @param {string} words */
    const choice = (label, file, words) =>
      pressable(label, () => {
        menu.close();
        this.replace(file, words);
      });
    const menu = new Menu("Versions", () => {
      const earlier = draft.kept.earlier.map((file) => {
        const until = new Date(file.until).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
        return choice(
          `${file.name} until ${until}, ${counted(file.code.split("\n").length, "line")}`,
          file,
          `${file.name} is back.`,
        );
      });
      menu.body.replaceChildren(
        make(
          "div",
          { className: "row" },
          choice("Begin again with the starter", draft.starter, "The starter has taken the place of your code."),
        ),
        make("p", {
          textContent: `The last ${MOST_EARLIER} versions that were replaced or lost a large part are kept here${earlier.length ? ":" : ". There is none so far."}`,
        }),
        make("div", { className: "row" }, ...earlier),
      );
    });
  }
}
