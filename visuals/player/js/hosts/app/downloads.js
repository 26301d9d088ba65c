// Takes the clicks on download buttons, and delivers their files: see explainer/server/downloads.py.

import { save } from "../common/save.js";
import { onScreen, withShown } from "./on-screen.js";
import { tray, whenCaughtUp } from "./page.js";
import { post } from "./post.js";
import { load } from "./texts.js";
/** @typedef {{name: string, data: Uint8Array<ArrayBuffer>, note: string, share: number}} Answer */

const HOLDER = '[class*="st-key-download-"]';

document.addEventListener("click", take, { capture: true });

/** @param {Element} element @param {string} prefix */
function keyOf(element, prefix) {
  return [...element.classList].find((name) => name.startsWith(prefix))?.slice(prefix.length) ?? "";
}

/** @param {MouseEvent} event */
function take(event) {
  const button = /** @type {Element} */ (event.target).closest(`${HOLDER} button`);
  if (!button) return;
  event.stopPropagation(); // Streamlit has nothing to do
  if (event.detail > 1) return; // a double click asks for one file
  const key = keyOf(button.closest(HOLDER) ?? button, "st-key-");
  // As they stand, because the page hears of a field only after Enter and a round trip.
  const fields = [...document.querySelectorAll('[class*="st-key-choice-"]')].map((field) => [
    keyOf(field, "st-key-choice-"),
    field.querySelector("input")?.value,
  ]);
  const more = { choices: Object.fromEntries(fields), draft: key.includes("draft") && load("localStorage", "draft") };
  const row = addRow(key, button.textContent);
  /** @type {HTMLElement} */ (button).focus(); // on a phone, a field would keep the focus and its text
  const { screen } = onScreen;
  const ask = (/** @type {object} */ shown) => deliver(row, key, button.textContent, { ...shown, ...more });
  // The page may yet change the search, but it may also be left meanwhile.
  withShown((shown) => whenCaughtUp(() => (screen?.root.isConnected ? withShown(ask) : ask(shown))));
}

/** @param {string} key @param {string} label */
function addRow(key, label) {
  const template = /** @type {HTMLTemplateElement} */ (tray.root.querySelector("template"));
  const row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  tray.root.querySelector(`[role="alert"][data-key="${key}"]`)?.remove();
  row.dataset.key = key;
  row.children[0].textContent = `${label}…`;
  row.children[2].addEventListener("click", () => row.remove());
  template.before(row);
  return row;
}

/** The server works for as long as it is asked. @param {HTMLElement} row @param {string} key @param {string} label @param {object} shown */
async function deliver(row, key, label, shown) {
  const [words, bar, button] = row.children;
  const id = Math.random().toString(36).slice(2);
  for (;;) {
    /** @type {Partial<Answer> & {error: string} | null} */
    const answer = await post("download", { id, key, shown, token: tray.token }, () => row.isConnected);
    if (!answer) return;
    const { name = "", data, error, note = "", share } = answer;
    if (data) {
      row.remove();
      return save(name, data);
    }
    words.textContent = error ? `“${label}” was not made. ${error}` : note;
    if (share) bar.setAttribute("value", `${share}`);
    if (error) {
      [row.role, button.textContent] = ["alert", "Close"];
      return;
    }
  }
}
