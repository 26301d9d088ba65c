// Texts that the browser keeps. Where its storage is full or forbidden, they last until a reload.
// On a person's own computer the server keeps a copy, for its other ports: see explainer/server/kept.py.

import { joinDrafts } from "../editor/draft.js";
import { post } from "./post.js";

/** @typedef {"localStorage" | "sessionStorage"} Store The first is for all tabs, the second for this one. */

const PREFIX = "mcts-explainer:";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} */
const restored = new Set();
let copying = Promise.resolve(); // one request at a time, so that they arrive in order
let hasCopies = true;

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
  write(store, name, text);
  if (store === "localStorage") copying = copying.then(() => copy(name));
}

/** Whether the last text saved will outlast a reload. @param {Store} store @param {string} name */
export function isSaved(store, name) {
  return !unsaved.has(store + name);
}

/** Takes over what was saved on another port. @param {string} name */
export function restore(name) {
  if (!restored.has(name)) copying = copying.then(() => copy(name, true));
  restored.add(name);
  return copying;
}

/** @param {Store} store @param {string} name @param {string} text */
function write(store, name, text) {
  try {
    window[store].setItem(PREFIX + name, text);
    unsaved.delete(store + name);
  } catch {
    unsaved.set(store + name, text);
  }
}

/** `base` is the last text that this port and the copy had in common. @param {string} name @returns {Promise<void>} */
async function copy(name, evenIfUnchanged = false) {
  const [text, base] = [name, `${name} copied`].map((each) => load("localStorage", each));
  if (!hasCopies || (text === base && !evenIfUnchanged)) return;
  /** @type {Partial<{text: string}> | null} */
  const answer = await post("kept", { name, text, base }, () => true);
  const kept = answer?.text;
  hasCopies = kept !== undefined;
  if (kept === undefined) return;
  write("localStorage", `${name} copied`, kept);
  if (kept === text) return;
  // Where both have changed, a draft gets the stops of both, and of other texts this port's is the newer.
  const own = load("localStorage", name);
  write("localStorage", name, !own || own === base ? kept : name === "draft" ? joinDrafts(own, kept) : own);
  dispatchEvent(new Event("storage"));
  return copy(name);
}
