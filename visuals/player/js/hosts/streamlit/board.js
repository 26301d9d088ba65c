// The Play page's board. explainer/pages/play.py is its other end.

import { unpack } from "../../replay/wire.js";
import { onClick, part, write } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { followTheme, rootOf } from "./component.js";
/** @import { Position } from "../../replay/types.js" */
/** @import { Component } from "./component.js" */

/**
 * @typedef {object} BoardMessage
 * @property {Position} position It has no legal moves on the search's turn.
 * @property {number} last The cell of the last move.
 * @property {string} turn The game and its moves, as text that each move lengthens.
 * @property {boolean} plays Whether the person has a part in the rest of this game.
 * @property {boolean} thinking
 * @property {string} tally How the finished game was counted.
 * @property {number} counted The number of the last click that Python has taken.
 */
/** @typedef {{action: string, move?: string, turn?: string}} Click */

const POLL = 300; // ms

/** @type {Board | undefined} It outlives its component, so that no click is lost if Streamlit replaces that. */
let shown;

class Board {
  /** @param {HTMLElement} root @param {Component} component @param {BoardMessage} message */
  constructor(root, component, message) {
    this.root = root;
    this.component = component;
    this.message = message;
    /** @type {(Click & {number: number})[]} Every request repeats these, until Python has counted them. */
    this.sent = [];
    /** @type {(() => void)[]} Clicks on the board that came before their turn. */
    this.waiting = [];
    /** @type {Position["legal"]} The moves of the person's last turn, on offer while the search thinks. */
    this.offered = [];
    this.clicks = 0;
    this.timer = 0;
    const play = (/** @type {string} */ move) => this.send({ action: "move", move, turn: this.message.turn });
    this.picker = new Picker(root, play, (click) => {
      this.waiting.push(click);
      this.playWaiting();
    });
    onClick(root, "do", (action) => {
      if (action === "new-game") this.waiting = [];
      if (!this.waiting.pop()) this.send({ action }); // a move that still waits is the one to take back
      this.showStatus();
    });
  }

  /** @param {Click} click */
  send(click) {
    this.sent.push({ ...click, number: ++this.clicks });
    this.ask();
  }

  ask() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.root.isConnected) return;
    this.component.setStateValue("request", { clicks: [...this.sent], id: Math.random() });
    this.keepAsking();
  }

  keepAsking() {
    if (this.sent.length || this.message.thinking) this.timer ||= setTimeout(() => this.ask(), POLL);
  }

  /** @param {Component} component @param {BoardMessage} message */
  receive(component, message) {
    const { position, turn, counted, plays, last } = message;
    const wasCounted = this.sent.some(({ number }) => number <= counted);
    if (!turn.startsWith(this.message.turn)) {
      this.offered = [];
      if (!wasCounted) this.waiting = []; // a menu or Back has brought another position
    }
    Object.assign(this, { component, message });
    this.sent = this.sent.filter(({ number }) => number > counted);
    if (position.legal.length || !plays) this.offered = position.legal;
    this.picker.show(position, position.legal.length ? undefined : "", last);
    this.picker.offer(this.offered);
    // Streamlit keeps the last request, and a restarted server would take its clicks again.
    if (wasCounted) this.ask();
    this.keepAsking();
    this.playWaiting();
  }

  playWaiting() {
    const { plays, position } = this.message;
    if (!plays && !this.sent.length) this.waiting = [];
    while (this.waiting.length && position.legal.length && !this.sent.length) this.waiting.shift()?.();
    this.showStatus();
  }

  showStatus() {
    const { thinking, tally } = this.message;
    const count = this.waiting.length;
    const waiting = count === 1 ? "1 click is waiting for your turn." : `${count} clicks are waiting for your turn.`;
    write(part(this.root, "status"), [tally, thinking && "Searching…", count && waiting].filter(Boolean).join(" "));
  }
}

/** @param {Component} component */
export function board(component) {
  const timer = setTimeout(showBoard, 0, component);
  return () => clearTimeout(timer); // an overtaken position may arrive last
}

/** @param {Component} component */
function showBoard(component) {
  const root = rootOf(component);
  /** @type {BoardMessage} */
  const message = unpack(component.data);
  root.classList.toggle("narrow", root.clientWidth < 560);
  followTheme(root);
  const picker = /** @type {HTMLElement} */ (root.querySelector(".picker"));
  shown ??= new Board(picker, component, message);
  if (picker !== shown.root) picker.replaceWith(shown.root);
  shown.receive(component, message);
}
