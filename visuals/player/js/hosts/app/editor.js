// The lesson editor on the page: see explainer/panels/bookmarks.py. The server checks the draft after each change.

import { find } from "../../ui/dom.js";
import { Editor } from "../editor/editor.js";
import { onScreen } from "./on-screen.js";
import { pause, post } from "./post.js";
import { restore } from "./texts.js";
/** @import { Note } from "../editor/editor.js" */
/** @import { Component } from "./component.js" */
/** @typedef {{viewNames: string[], addition: {id: string, text: string} | null}} Message `addition` is an uploaded lesson. */

const TYPING = 400; // ms of quiet before typed text is sent

/** @type {WeakMap<ParentNode, Editor>} */
const editors = new WeakMap();
let [added, changes] = ["", 0];

/** @param {Component<Message>} component */
export async function editor({ data: { viewNames, addition }, parentElement }) {
  await restore("draft");
  const editor = editors.get(parentElement) ?? newEditor(find(parentElement, ".editor"), viewNames);
  editors.set(parentElement, editor);
  if (!addition || addition.id === added) return;
  added = addition.id;
  editor.add(addition.text);
}

/** @param {HTMLElement} root @param {string[]} viewNames */
function newEditor(root, viewNames) {
  /** @type {Editor} */
  const editor = new Editor(root, viewNames, { changed: (typing) => review(editor, typing), show, play });
  const reload = () => (root.isConnected ? editor.reload() : removeEventListener("storage", reload));
  addEventListener("storage", reload);
  review(editor, false);
  root.hidden = false;
  return editor;
}

/** @param {Editor} editor @param {boolean} typing */
async function review(editor, typing) {
  const [mine, stops] = [++changes, [...editor.draft.stops]];
  const isWanted = () => mine === changes && editor.root.isConnected;
  if (typing) await pause(TYPING);
  /** @type {Partial<{notes: Note[], waiting: boolean}> & {error: string} | null} */
  let answer;
  do answer = await post("lesson", { text: editor.text }, isWanted);
  while (answer?.waiting);
  if (!answer) return;
  for (const [index, note] of (answer.notes ?? []).entries()) editor.annotate(stops[index], note);
  editor.problem = answer.error;
  editor.draw();
}

/** @param {string} link */
function show(link) {
  const player = onScreen.screen?.player;
  player?.open(Object.fromEntries(new URLSearchParams(link)), ({ view = {} }) => player.openView(view));
  document.querySelector(".st-key-player-frame")?.scrollIntoView({ block: "end" });
}

function play() {
  /** @type {HTMLElement | null} */ (document.querySelector(".st-key-hidden-play a"))?.click();
}
