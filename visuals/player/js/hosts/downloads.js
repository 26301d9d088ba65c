// The tray that delivers the app's downloads. explainer/panels/download.py is its other end.
// Each request lists every click that still waits, so one that is lost can simply be repeated.

import { unpack } from "../replay/wire.js";
/** @import { Component } from "./streamlit/component.js" */
/** @typedef {{name: string, data: Uint8Array<ArrayBuffer> | null, error: string, share: number | null}} File */

const BUTTON = '[class*="st-key-download-"] button';
const TYPING = 60; // ms for a field that has just lost the focus to send its text
const POLL = 250; // ms
const RETRY = 2000; // ms
const KEPT = 60_000; // ms for the browser to read a file that it saves

/** @type {Map<string, {key: string, shown: object, row: HTMLElement}>} By id. */
const clicks = new Map();
/** @type {Component} */
let component;
let [turn, timer] = [0, 0];

/** Streamlit calls this with each message. @param {Component} current */
export function tray(current) {
  if (!component) document.addEventListener("click", take, { capture: true });
  component = current;
  if (!current.data) return;
  /** @type {{turn: number, files: Record<string, File>}} */
  const reply = unpack(current.data);
  for (const [id, file] of Object.entries(reply.files)) receive(id, file);
  if (reply.turn !== turn) return;
  clearTimeout(timer);
  // The last request, of no clicks, lets the server forget the files.
  if (clicks.size || Object.keys(reply.files).length) askAfter(POLL);
}

/** @param {MouseEvent} event */
function take(event) {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(BUTTON));
  if (!button) return;
  event.stopPropagation(); // Streamlit has nothing to do
  button.focus(); // on a phone, a field would keep the focus and its text
  const key = button.closest('[class*="st-key-download-"]')?.className.match(/st-key-(\S+)/)?.[1] ?? "";
  component.parentElement.querySelector(`[role="alert"][data-key="${key}"]`)?.remove();
  const shown = {};
  document.dispatchEvent(new CustomEvent("download", { detail: shown }));
  const id = Math.random().toString(36).slice(2);
  clicks.set(id, { key, shown, row: addRow(id, key, button.textContent) });
  askAfter(TYPING);
}

/** @param {number} delay @param {number} [attempt] */
function askAfter(delay, attempt = 1) {
  clearTimeout(timer);
  turn++;
  timer = setTimeout(() => {
    const waiting = [...clicks].map(([id, { key, shown }]) => ({ id, key, shown }));
    component.setStateValue("request", { turn, attempt, clicks: waiting });
    timer = setTimeout(askAfter, RETRY * Math.min(attempt, 5), 0, attempt + 1);
  }, delay);
}

/** @param {string} id @param {string} key @param {string} label */
function addRow(id, key, label) {
  const template = /** @type {HTMLTemplateElement} */ (component.parentElement.querySelector("template"));
  const row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  row.dataset.key = key;
  partsOf(row).words.textContent = `${label}…`;
  partsOf(row).button.addEventListener("click", () => {
    row.remove();
    if (clicks.delete(id)) askAfter(0);
  });
  template.before(row);
  return row;
}

/** @param {HTMLElement} row */
function partsOf(row) {
  const [words, bar, button] = row.children;
  return { words, bar, button };
}

/** @param {string} id @param {File} file */
function receive(id, { name, data, error, share }) {
  const row = clicks.get(id)?.row;
  if (!row) return;
  const { words, bar, button } = partsOf(row);
  if (data || error) clicks.delete(id);
  if (data) {
    row.remove();
    save(name, data);
  } else if (error) {
    row.role = "alert";
    words.textContent = `${name || "The file"} was not made. ${error}`;
    button.textContent = "Close";
  } else {
    words.textContent = share === null ? `${name} waits for other exports.` : `Making ${name}…`;
    if (share) bar.setAttribute("value", `${share}`);
  }
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
function save(name, data) {
  // With a type that it knows, a browser may change the name or open the file in place of the page.
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, KEPT, href);
}
