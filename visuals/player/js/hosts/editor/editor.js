// The lesson editor. Each click and key changes the draft at once, and the browser stores it.

import { button, find, findAll, onClick, part, set, write } from "../../ui/dom.js";
import { withShown } from "../app/on-screen.js";
import { isSaved, load, save } from "../app/texts.js";
import { endAt, readDraft, stopAt, writeDraft } from "./draft.js";
/** @import { Shown } from "../app/on-screen.js" */
/** @import { Block } from "./draft.js" */
/** @typedef {{heading: string, preview: string, problem: string}} Note What Python makes of a stop. */

const NAME = "draft";
const SAVED_SEARCH = "A saved search cannot be bookmarked: a stop holds only a link.";
const NOT_SAVED =
  "This browser's storage is full or switched off, so a reload will lose the lesson. Download it as text.";

export class Editor {
  /**
   * @param {HTMLElement} root @param {string[]} viewNames The parameters that leave a search as it is.
   * @param {{changed: (typing: boolean) => void, show: (link: string) => void, play: () => void}} host
   */
  constructor(root, viewNames, host) {
    this.root = root;
    this.host = host;
    this.draft = readDraft(load("localStorage", NAME));
    this.text = writeDraft(this.draft);
    /** @type {WeakMap<Block, HTMLElement>} */
    this.rows = new WeakMap();
    this.viewNames = viewNames;
    this.problem = "";
    this.watchField(part(root, "title"), (title) => (this.draft.head.title = title));
    button(root, "bookmark").addEventListener("click", () => withShown((shown) => this.bookmark(shown)));
    button(root, "play").addEventListener("click", () => host.play());
    button(root, "clear").addEventListener("click", () => this.clear());
    // Streamlit cannot see that the keys go to a field, and would take "r" for a command.
    root.addEventListener("keydown", (event) => event.stopPropagation());
    this.draw();
  }

  /** Takes over what another tab has written. */
  reload() {
    const text = writeDraft(readDraft(load("localStorage", NAME)));
    if (text === this.text) return;
    [this.text, this.draft] = [text, readDraft(text)];
    this.draw();
    this.host.changed(true);
  }

  /** @param {Shown} shown */
  bookmark({ link, file }) {
    this.reload();
    write(part(this.root, "refusal"), file ? SAVED_SEARCH : "");
    if (!link || file) return;
    this.draft.stops.push(stopAt(link));
    this.store();
  }

  /** A file's stops come after the draft's own, so that adding loses nothing. @param {string} text */
  add(text) {
    this.reload();
    const other = readDraft(text);
    if (this.draft.stops.length) this.draft.stops.push(...other.stops);
    else this.draft = other;
    this.store();
  }

  clear() {
    if (!confirm("Delete this lesson and begin another? To keep it, download it first.")) return;
    this.draft = readDraft("");
    this.store();
  }

  /** @param {Block} stop @param {string} action @param {Shown} [shown] */
  act(stop, action, { link } = {}) {
    const { stops } = this.draft;
    const index = stops.indexOf(stop);
    write(part(this.rowOf(stop), "refusal"), action === "end" && link ? endAt(stop, link, this.viewNames) : "");
    if (action === "show") return this.host.show(stop.link);
    if (action === "delete") stops.splice(index, 1);
    if (action === "up" || action === "down")
      stops.splice(index + (action === "up" ? -1 : 1), 0, ...stops.splice(index, 1));
    this.store();
    button(this.rowOf(stop), action).focus({ preventScroll: true }); // a row that moves loses it
  }

  /** @param {HTMLInputElement} field @param {(text: string) => void} take */
  watchField(field, take) {
    field.addEventListener("input", () => {
      take(field.value);
      this.store(true);
    });
    field.addEventListener("change", () => this.host.changed(false));
  }

  store(typing = false) {
    this.text = writeDraft(this.draft);
    save("localStorage", NAME, this.text);
    this.draw();
    this.host.changed(typing);
  }

  /** @param {Block} stop */
  rowOf(stop) {
    let row = this.rows.get(stop);
    if (!row) {
      const template = /** @type {HTMLTemplateElement} */ (find(this.root, "template"));
      row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
      part(row, "caption").value = stop.caption ?? "";
      this.watchField(part(row, "caption"), (caption) => (stop.caption = caption));
      onClick(row, "do", (action) =>
        action === "end" ? withShown((shown) => this.act(stop, action, shown)) : this.act(stop, action),
      );
      this.rows.set(stop, row);
    }
    return row;
  }

  /** @param {Block} stop @param {Note} note */
  annotate(stop, note) {
    for (const [name, words] of Object.entries(note)) write(part(this.rowOf(stop), name), words);
  }

  draw() {
    const { root, draft } = this;
    const rows = draft.stops.map((stop) => this.rowOf(stop));
    const list = find(root, "ol");
    for (const old of findAll(list, "li")) if (!rows.includes(old)) old.remove();
    for (const [index, row] of rows.entries()) {
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
      write(part(row, "number"), `Stop ${index + 1}:`);
      part(row, "caption").ariaLabel = `Caption of stop ${index + 1}`;
      button(row, "up").toggleAttribute("disabled", index === 0);
      button(row, "down").toggleAttribute("disabled", index === rows.length - 1);
    }
    set(part(root, "title"), { value: draft.head.title ?? "" });
    const faulty = this.problem || rows.some((row) => part(row, "problem").textContent);
    button(root, "play").toggleAttribute("disabled", !rows.length || !!faulty);
    button(root, "clear").toggleAttribute("disabled", !rows.length);
    write(part(root, "trouble"), this.problem || (isSaved("localStorage", NAME) ? "" : NOT_SAVED));
  }
}
