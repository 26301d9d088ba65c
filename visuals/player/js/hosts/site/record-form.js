// Opens a position from a game record, in a file or pasted. The file never leaves the browser.

import { find, part, set, write } from "../../ui/dom.js";
import { offer } from "./form.js";
import { bytesOf } from "./menu.js";
/** @import { Menu } from "./menu.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {{error: string, titles?: string[], note?: string, moves?: string, fault?: string, link?: string}} Reading */

/** @param {Visit} visit @param {{menu: Menu, edit: (name: string, value: string) => Promise<boolean>}} owner */
export function recordForm(visit, owner) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#record"));
  const root = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const [file, text, move] = ["file", "text", "move"].map((name) => part(root, name));
  const games = /** @type {HTMLSelectElement} */ (find(root, "select"));
  const { contents, engine } = visit.site;
  let reading = Promise.resolve(); // one at a time, so that a click straight after typing lands

  /** @param {object} more @returns {Promise<Reading | null>} */
  async function ask(more) {
    const [chosen] = file.files ?? [];
    if (!chosen && !text.value.trim()) return { error: "Choose a file, or paste a record first." };
    const bytes = chosen && (await bytesOf(chosen, contents.mostBytes.record));
    if (bytes?.error) return bytes;
    owner.menu.say("Reading the record…");
    engine.startAgain();
    const request = { text: chosen ? "" : text.value, index: Math.max(games.selectedIndex, 0), ...more };
    return engine.ask("record", request, () => visit.isOn, bytes?.data);
  }

  /** @param {boolean} isNew */
  async function read(isNew) {
    if (isNew) games.replaceChildren();
    move.value = "";
    const { error = "", titles = [], note = "", moves = "", fault = "" } = (await ask({})) ?? {};
    offer(
      games,
      titles.map((title, i) => [`${i}`, `${i + 1}. ${title}`]),
    );
    set(games, { disabled: !titles.length });
    set(move, { disabled: !moves, value: move.value || (fault ? "" : moves) });
    write(part(root, "how-many"), +moves > 1 ? `After how many of its ${moves} moves?` : "After how many moves?");
    owner.menu.say(error || fault || note, !!(error || fault));
  }

  async function open() {
    const { error = "", fault = "", link } = (await ask({ move: move.value })) ?? {};
    if (!link) owner.menu.say(error || fault, true);
    else if (await owner.edit("record", link)) owner.menu.close();
  }

  /** @param {HTMLElement} element @param {string} type @param {() => Promise<void>} action */
  const on = (element, type, action) => element.addEventListener(type, () => (reading = reading.then(action)));
  // The record that was given last is the one in use.
  text.addEventListener("input", () => (file.value = ""));
  on(file, "change", () => read(true));
  on(text, "change", () => read(true));
  on(games, "change", () => read(false));
  on(part(root, "open"), "click", open);
  return root;
}
