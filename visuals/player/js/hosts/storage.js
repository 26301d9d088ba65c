// The browser's storage as a Streamlit component. explainer/panels/storage.py is its other end.

import { isSaved, load, save } from "./storage/texts.js";

/** @typedef {{name: string, text: string | null, ask: boolean, perTab: boolean}} Message */
/** @typedef {{data: Message, parentElement: ShadowRoot, setStateValue: (name: string, value: unknown) => void}} Component */

/** @type {WeakMap<ParentNode, string>} What each component last had to tell Python. */
const told = new WeakMap();

/** Streamlit calls this with each message. @param {Component} component */
export function storage(component) {
  const { data, parentElement } = component;
  if (!told.has(parentElement) && !data.perTab) {
    addEventListener("storage", function follow() {
      if (parentElement.isConnected) exchange(component);
      else removeEventListener("storage", follow);
    });
  }
  exchange(component);
}

/** @param {Component} component */
function exchange({ data: { name, text, ask, perTab }, parentElement, setStateValue }) {
  const own = perTab ? load("sessionStorage", name) : "";
  const kept = text ?? (own || load("localStorage", name));
  // Only a change replaces what all tabs share: another tab may have put something newer there.
  if (text !== null && text !== own) save("localStorage", name, text);
  if (perTab && kept !== own) save("sessionStorage", name, kept);
  const answer = { text: ask ? kept : null, failed: !isSaved(perTab ? "sessionStorage" : "localStorage", name) };
  const words = JSON.stringify(answer);
  if ((ask || answer.failed) && told.get(parentElement) !== words) setStateValue("answer", answer);
  told.set(parentElement, words);
}
