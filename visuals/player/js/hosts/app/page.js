// What the browser tells the Streamlit page, each time at the cost of a run of it: see explainer/component.py.

import { flush, follow } from "../common/address.js";
import { isDown } from "./component.js";
import { pause } from "./post.js";
/** @import { Params } from "../../replay/types.js" */
/** @import { Component } from "./component.js" */

const TYPING = 60; // ms for a field that has just lost the focus to send its text

/** @type {Component<null> | undefined} */
let component;
let [lastRun, edits] = [0, 0];
let visit = ""; // Back and Forward change the part before a dot, and a new connection the part after it

/** Where downloads show while they are made, and the name of this page's offers on the server. */
export const tray = { root: /** @type {ParentNode} */ (document), token: "" };

// Whether a field of the page has been typed into since the page last caught up
let isEdited = false;
/** @type {Map<() => void, number>} */
const waiting = new Map();

/** Waits until the page has acted on what was typed into its fields, with or without Enter. @param {() => void} action */
export async function whenCaughtUp(action) {
  if (!isEdited && !waiting.size) return action();
  isEdited = false;
  waiting.set(action, ++edits);
  await pause(TYPING);
  component?.setStateValue("edits", edits);
}

/** Whether a message of the page is about the address that the browser is at now. @param {string} id */
export const isCurrent = (id) => id === visit;

/** Whether nobody has gone Back or Forward since. @param {string} id */
export const isSameStay = (id) => id.split(".")[0] === visit.split(".")[0];

/**
 * What the player shows, for the menus and results around it.
 * @param {{order: number, link: Params, [more: string]: unknown}} what
 */
export function report(what) {
  if (!isDown()) component?.setStateValue("report", what);
}

/** Stands at the top of every page. @param {Component<null>} current */
export function page(current) {
  if (!component) watch();
  component = current;
  tray.root = current.parentElement;
  document.documentElement.dataset.downloads = "ready"; // app.css shows their buttons
}

/** Stands at the end. @param {Component<{run: number, visit: string, address: Params | null, token: string, edits: number}>} current */
export function drawn({ data }) {
  if (data.run <= lastRun) return;
  [lastRun, tray.token] = [data.run, data.token];
  if (data.address && isCurrent(data.visit)) follow(data.address);
  for (const [action, count] of waiting) if (count <= data.edits && waiting.delete(action)) action();
}

/** Streamlit now runs the page with the address as it is. @param {PopStateEvent} event */
function beginVisit({ isTrusted }) {
  const id = Math.random().toString(36).slice(2);
  visit = isTrusted ? id : `${visit.split(".")[0]}.${id}`;
  component?.setStateValue("visit", visit);
}

/** Streamlit disables a tab for the moment in which it redraws it, and a click would be lost. @param {Event} event */
async function repeatClick({ target }) {
  const tab = /** @type {Element} */ (target).closest('[role="tab"][aria-disabled="true"]');
  while (tab?.isConnected && tab.ariaDisabled === "true") await new Promise(requestAnimationFrame);
  /** @type {HTMLElement | null} */ (tab)?.click();
}

function watch() {
  document.addEventListener("pointerdown", repeatClick, true);
  addEventListener("input", ({ target }) => {
    isEdited ||= /** @type {Element} */ (target).matches(':is(input, textarea):not([class*="st-key-choice-"] *)');
  });
  addEventListener("popstate", beginVisit, true);
  // A restarted server knows nothing of this page, and the address holds all that it needs.
  new MutationObserver(() => {
    if (isDown()) return;
    flush();
    dispatchEvent(new PopStateEvent("popstate"));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });
  // Streamlit's dialog would cover the player, and stepping needs no server. app.css shows a note instead.
  new MutationObserver(() => {
    const dialog = document.querySelector('[data-testid="stDialog"]');
    if (dialog?.querySelector("h2")?.textContent !== "Connection error") return;
    /** @type {HTMLElement} */ (dialog.querySelector('[aria-label="Close"]')).click();
  }).observe(document.body, { childList: true });
}
