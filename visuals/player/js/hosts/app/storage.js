// The browser's storage as a Streamlit component. explainer/panels/storage.py is its other end.

import { isSaved, load, restore, save } from "./texts.js";
/** @import { Component } from "./component.js" */

/** @typedef {{name: string, text: string | null, ask: boolean, perTab: boolean}} Message */

/** @type {WeakMap<ParentNode, string>} What each component last had to tell Python. */
const told = new WeakMap();

/** @param {Component<Message>} component */
export async function storage(component) {
  const { data, parentElement } = component;
  await restore(data.name);
  if (!told.has(parentElement) && !data.perTab) {
    addEventListener("storage", function follow() {
      if (parentElement.isConnected) exchange(component);
      else removeEventListener("storage", follow);
    });
  }
  exchange(component);
}

/** @param {Component<Message>} component */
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
