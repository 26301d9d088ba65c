// Draws a menu's entries. A field stays the same element while it is offered, so the focus and typed text stay too.

import { make, set, write } from "../../ui/dom.js";
import { pressable } from "./menu.js";
/** @import { Entry, Forms } from "./types.js" */
/** @typedef {(name: string, value: string) => Promise<boolean>} Edit Says whether the value was taken. */
/** @typedef {{element: HTMLElement, show: (entry: Entry) => void}} Control */

let fields = 0;

export class Form {
  /** @param {Edit} edit */
  constructor(edit) {
    this.edit = edit;
    this.common = make("div", { className: "fields" });
    this.rare = make("div", { className: "fields" });
    this.advanced = make("details", { hidden: true }, make("summary", { textContent: "Advanced" }), this.rare);
    this.root = make("div", {}, this.common, this.advanced);
    /** @type {Map<string, Control>} */
    this.controls = new Map();
  }

  /** @param {Forms[string]} form */
  show({ common, rare = [], usesRare = false }) {
    const [old, controls] = [this.controls, new Map()];
    /** @param {HTMLElement} holder @param {Entry[]} entries */
    const fill = (holder, entries) => {
      const elements = entries.map((entry) => {
        const key = `${entry.kind} ${entry.name}`;
        const control = old.get(key) ?? CONTROLS[entry.kind](entry, this.edit);
        controls.set(key, control);
        control.show(entry);
        return Object.assign(control.element, { inert: false });
      });
      for (const child of [...holder.children]) if (!elements.some((each) => each === child)) child.remove();
      for (const [i, each] of elements.entries())
        if (holder.children[i] !== each) holder.insertBefore(each, holder.children[i]);
    };
    fill(this.common, common);
    fill(this.rare, rare);
    this.controls = controls;
    set(this.advanced, { hidden: !rare.length, open: this.advanced.open || usesRare });
  }

  /** Until the next `show`, because they belong to another search. @param {string} name */
  holdAllBut(name) {
    for (const { element } of this.controls.values()) element.inert = element.dataset.field !== name;
  }
}

/**
 * A field follows the link, unless it is being edited. Refused text stays to be mended.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input @param {Entry} first @param {Edit} edit
 * @returns {Control}
 */
function field(input, { kind, name }, edit) {
  input.id = `field-${++fields}`;
  const [label, hint] = [make("label", { htmlFor: input.id }), make("small", { id: `${input.id}-hint` })];
  const element = make("div", {}, label, input, hint);
  Object.assign(element.dataset, { kind, field: name });
  input.setAttribute("aria-describedby", hint.id);
  const box = /** @type {HTMLInputElement} */ (input);
  let [value, waiting, isTyped, isRefused] = ["", 0, false, false];
  input.addEventListener("input", () => (isTyped = true));
  input.addEventListener("blur", () => (isTyped = false));
  input.addEventListener("change", async () => {
    isTyped = false;
    waiting++;
    isRefused = !(await edit(name, kind === "switch" ? `${box.checked}` : input.value));
    waiting--;
  });
  /** @param {Entry} entry */
  const show = (entry) => {
    write(label, entry.label);
    if (waiting || isTyped) return;
    isRefused &&= entry.value === value && (kind === "text" || kind === "lines");
    value = entry.value;
    if (kind === "choice") offer(/** @type {HTMLSelectElement} */ (input), entry.titles);
    if (!isRefused) set(box, kind === "switch" ? { checked: value === "true" } : { value });
    input.ariaInvalid = `${isRefused}`;
    const kept = kind === "lines" ? "as it was" : value ? `“${value}”` : "empty";
    write(hint, isRefused ? `Not used. It is still ${kept}.` : (entry.hint ?? ""));
  };
  return { element, show };
}

/** Equal choices are left alone, as their list may be open. @param {HTMLSelectElement} select @param {Entry["titles"]} titles */
export function offer(select, titles) {
  const offered = [...select.options].map(({ value, textContent }) => [value, textContent]);
  if (JSON.stringify(offered) === JSON.stringify(titles)) return;
  select.replaceChildren(...titles.map(([id, title]) => new Option(title, id)));
}

/** The gridworld's map: choose what to place, then click a cell. @param {Entry} first @param {Edit} edit @returns {Control} */
function map({ label, titles }, edit) {
  const radios = titles.map(([value], i) => make("input", { type: "radio", name: "letter", value, checked: !i }));
  const choices = radios.map((radio, i) => make("label", {}, radio, new Text(titles[i][1])));
  const grid = make("div", { className: "cells" });
  const legend = make("legend", { textContent: label });
  const element = make("div", { className: "map" }, make("fieldset", {}, legend, ...choices), grid);
  /** @param {number} cell */
  const place = (cell) => edit(`${cell}`, radios.find(({ checked }) => checked)?.value ?? "");
  /** @param {Entry} entry */
  const show = ({ rows, cells }) => {
    if (grid.children.length !== cells.length)
      grid.replaceChildren(...cells.map((_, cell) => pressable("", () => place(cell))));
    grid.style.setProperty("--columns", `${rows[0].length}`);
    for (const [cell, letter] of [...rows.join("")].entries()) {
      const ariaLabel = `${cells[cell]}: ${Object.fromEntries(titles)[letter]}`;
      set(grid.children[cell], { textContent: letter, className: letter, ariaLabel });
    }
  };
  return { element, show };
}

const AS_TYPED = { autocapitalize: "off", spellcheck: false };

/** @type {Record<Entry["kind"], (entry: Entry, edit: Edit) => Control>} */
const CONTROLS = {
  choice: (entry, edit) => field(make("select", {}), entry, edit),
  switch: (entry, edit) => field(make("input", { type: "checkbox" }), entry, edit),
  text: (entry, edit) => field(make("input", { type: "text", autocomplete: "off", ...AS_TYPED }), entry, edit),
  lines(entry, edit) {
    const area = make("textarea", { rows: 8, wrap: "off", ...AS_TYPED });
    const control = field(area, entry, edit);
    // Enter only begins a line. Leaving the field is what changes the tree.
    area.addEventListener(
      "keydown",
      ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && area.blur(),
    );
    const use = pressable("Use this tree", () => area.blur());
    area.after(use);
    return control;
  },
  note() {
    const element = make("p", { className: "note" });
    return { element, show: ({ label }) => write(element, label) };
  },
  button: ({ name, label }, edit) => ({
    element: pressable(label, () => edit(name, "")),
    show() {},
  }),
  map,
};
