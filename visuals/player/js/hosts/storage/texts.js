// Texts that the browser keeps. Where its storage is full or forbidden, they last until a reload.

const PREFIX = "mcts-explainer:";

/** Each component is a script of its own, so they share this through a global. */
const shared = /** @type {{mctsUnsaved?: Map<string, string>}} */ (globalThis);
const unsaved = (shared.mctsUnsaved ??= new Map());

/** @typedef {"localStorage" | "sessionStorage"} Store The first is for all tabs, the second for this one. */

/** Empty if there is none. @param {Store} store @param {string} name */
export function load(store, name) {
  try {
    return unsaved.get(store + name) ?? window[store].getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

/** @param {Store} store @param {string} name @param {string} text */
export function save(store, name, text) {
  try {
    window[store].setItem(PREFIX + name, text);
    unsaved.delete(store + name);
  } catch {
    unsaved.set(store + name, text);
  }
}

/** Whether the last text saved will outlast a reload. @param {Store} store @param {string} name */
export function isSaved(store, name) {
  return !unsaved.has(store + name);
}
