// The lesson editor as a Streamlit component. explainer/panels/bookmarks.py is its other end.
// Each request holds the whole draft, so one that is lost can simply be repeated.

import { find } from "../ui/dom.js";
import { writeDraft } from "./editor/draft.js";
import { Editor } from "./editor/editor.js";
/** @import { Block } from "./editor/draft.js" */
/** @import { Note } from "./editor/editor.js" */
/**
 * @typedef {object} Message
 * @property {string | null} reply The id of the request that it answers.
 * @property {Note[]} notes One for each of that request's stops.
 * @property {string} problem With the lesson as a whole.
 * @property {string} cannotBookmark Why not, if so.
 * @property {string[]} viewNames
 * @property {{id: string, text: string} | null} addition An uploaded lesson.
 */
/** @typedef {{data: Message, parentElement: ShadowRoot, setStateValue: (name: string, value: unknown) => void}} Component */

const TYPING = 400; // ms of quiet before typed text is sent
const RETRY = 2000; // ms

class Host {
  /** @param {Component} component */
  constructor(component) {
    this.component = component;
    this.editor = new Editor(find(component.parentElement, ".editor"), this);
    /** @type {{id: string, stops: Block[]} | null} The last request. */
    this.sent = null;
    /** @type {{id: string, link: string} | null} A stop that the player has yet to show. */
    this.toShow = null;
    this.added = "";
    this.timer = 0;
    const reload = () => (this.editor.root.isConnected ? this.editor.reload() : removeEventListener("storage", reload));
    addEventListener("storage", reload);
  }

  /** @param {boolean} typing */
  changed(typing) {
    this.sent = null;
    clearTimeout(this.timer);
    if (typing) this.timer = setTimeout(() => this.send(), TYPING);
    else this.send();
  }

  /** @param {string} link */
  show(link) {
    this.toShow = { id: newId(), link };
    this.changed(false);
    document.querySelector(".st-key-player-frame")?.scrollIntoView({ block: "end" });
  }

  play() {
    /** @type {HTMLElement | null} */ (document.querySelector(".st-key-hidden-play a"))?.click();
  }

  send(attempt = 1) {
    const { draft, root } = this.editor;
    if (!root.isConnected) return;
    const { id } = (this.sent ??= { id: newId(), stops: [...draft.stops] });
    const request = { id, attempt, text: writeDraft(draft), show: this.toShow, added: this.added };
    this.component.setStateValue("request", request);
    this.timer = setTimeout(() => this.send(attempt + 1), RETRY * Math.min(attempt, 5));
  }

  /** @param {Component} component */
  receive(component) {
    const { editor, sent } = this;
    const { reply, notes, problem, cannotBookmark, viewNames, addition } = component.data;
    this.component = component;
    Object.assign(editor, { problem, cannotBookmark, viewNames });
    if (sent && reply === sent.id) {
      clearTimeout(this.timer);
      for (const [index, note] of notes.entries()) editor.annotate(sent.stops[index], note);
      if (this.toShow) {
        this.toShow = null; // or a restarted server would show it again
        this.changed(false);
      }
    } else if (sent && reply === null) this.changed(true); // the server has restarted
    if (addition && addition.id !== this.added) {
      this.added = addition.id;
      editor.add(addition.text);
    }
    editor.draw();
  }
}

function newId() {
  return Math.random().toString(36).slice(2);
}

/** @type {WeakMap<ParentNode, Host>} */
const hosts = new WeakMap();

/** Streamlit calls this with each message. @param {Component} component */
export function editor(component) {
  const known = hosts.get(component.parentElement);
  const host = known ?? new Host(component);
  hosts.set(component.parentElement, host);
  host.receive(component);
  if (!known) host.changed(false);
}
