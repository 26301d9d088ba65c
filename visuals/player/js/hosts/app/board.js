// The Play page's board. explainer/player/board.py answers it, and explainer/pages/play.py gives it orders.

import { find, onClick, part, write } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { follow } from "./address.js";
import { themedRoot } from "./component.js";
import { isCurrent, isSameStay, report } from "./page.js";
import { pause, post } from "./post.js";
/** @import { Params, Position } from "../../replay/types.js" */
/** @import { Component } from "./component.js" */
/**
 * @typedef {object} BoardMessage
 * @property {Params} match
 * @property {Position} position It has no legal moves on the search's turn.
 * @property {number} last The cell of the last move.
 * @property {string} turn The game and its moves, as text that each move lengthens.
 * @property {boolean} plays Whether the person has a part in the rest of this game.
 * @property {boolean} thinking Whether the search is to move.
 * @property {boolean} paced Whether its moves would be too quick to follow.
 * @property {string} tally How the finished game was counted.
 * @property {{who: string, name: string, why: string}[]} moves Each of the search's has a link.
 */
/** @typedef {{id: number, visit: string, link: Params, paused: boolean}} Order */
/** @typedef {{action: string, move?: string, turn?: string}} Click */

const PACE = 800; // ms a move, when the search plays itself or rolls dice

/** @type {WeakMap<HTMLElement, Board>} */
const boards = new WeakMap();

/** @param {Component<Order>} component */
export function board(component) {
  const root = themedRoot(component);
  root.classList.toggle("narrow", root.clientWidth < 700);
  if (!boards.has(root)) boards.set(root, new Board(root));
  boards.get(root)?.take(component.data);
}

class Board {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.page = location.pathname;
    /** @type {Order} */
    this.order = { id: 0, visit: "", link: {}, paused: false };
    /** @type {Params} */
    this.match = {};
    /** @type {BoardMessage | null} */
    this.message = null;
    /** @type {Click[]} The first is on its way to the server. */
    this.clicks = [];
    /** @type {(() => void)[]} Clicks on the board that came before their turn. */
    this.waiting = [];
    /** @type {Position["legal"]} The moves of the person's last turn, on offer while the search thinks. */
    this.offered = [];
    this.error = "";
    this.asked = 0;
    this.reported = "";
    const play = (/** @type {string} */ move) => this.click({ action: "move", move, turn: this.message?.turn });
    this.picker = new Picker(find(root, ".picker"), play, (click) => {
      this.waiting.push(click);
      this.playWaiting();
    });
    onClick(root, "do", (action) => {
      if (action === "new-game") this.waiting = [];
      if (!this.waiting.pop()) this.click({ action }); // a move that still waits is the one to take back
      this.showStatus();
    });
  }

  /** @param {Order} order */
  take(order) {
    const last = this.order;
    if (order.id < last.id || !isCurrent(order.visit)) return;
    this.order = order;
    const isResumed = last.id && last.visit !== order.visit && isSameStay(last.visit);
    if (order.id > last.id) this.reported = JSON.stringify(order.link);
    if (order.id > last.id && !isResumed) [this.match, this.clicks, this.waiting] = [order.link, [], []];
    if (order.id > last.id || order.paused !== last.paused || this.error) this.ask();
  }

  /** @param {Click} click */
  click(click) {
    if (this.clicks.push(click) === 1) this.ask();
  }

  /** Sends each click, and then asks until the search has moved. A newer call takes over. */
  async ask() {
    const mine = ++this.asked;
    const isWanted = () => mine === this.asked && this.root.isConnected;
    let [think, since] = [false, 0];
    do {
      const [click] = this.clicks;
      /** @type {Partial<BoardMessage> & {error: string} | null} */
      const answer = await post("board", { match: this.match, click, think }, isWanted);
      const hasMoved = answer?.turn !== this.message?.turn;
      if (think && hasMoved && this.message?.paced) await pause(since + PACE - performance.now());
      if (!answer || !isWanted()) return;
      if (hasMoved || !think) since = performance.now();
      if (click) this.clicks.shift();
      this.error = answer.error;
      if (answer.match) this.show(/** @type {BoardMessage} */ (answer));
      this.playWaiting();
      think = this.isThinking;
    } while (isWanted() && (think || this.clicks.length));
  }

  get isThinking() {
    return !!this.message?.thinking && !this.order.paused && !this.error;
  }

  /** @param {BoardMessage} message */
  show(message) {
    const { match, position, turn, plays, last, moves } = message;
    const link = JSON.stringify(match);
    if (!turn.startsWith(this.message?.turn ?? "")) this.offered = [];
    if (link !== JSON.stringify(this.message?.match)) showMoves(part(this.root, "moves"), moves);
    [this.message, this.match] = [message, match];
    if (position.legal.length || !plays) this.offered = position.legal;
    this.picker.show(position, position.legal.length ? undefined : "", last);
    this.picker.offer(this.offered);
    if (location.pathname === this.page && isSameStay(this.order.visit)) follow(match);
    if (link !== this.reported) report({ order: this.order.id, link: match });
    this.reported = link;
  }

  playWaiting() {
    const { message, clicks } = this;
    if (!message?.plays && !clicks.length) this.waiting = [];
    while (this.waiting.length && message?.position.legal.length && !clicks.length) this.waiting.shift()?.();
    this.showStatus();
  }

  showStatus() {
    const count = this.waiting.length;
    const waiting = count === 1 ? "1 click is waiting for your turn." : `${count} clicks are waiting for your turn.`;
    const parts = [this.message?.tally, this.isThinking && "Searching…", count && waiting];
    write(part(this.root, "status"), parts.filter(Boolean).join(" "));
    write(find(this.root, ".alert p"), this.error);
    find(this.root, ".alert").hidden = !this.error;
  }
}

/** The latest first. @param {HTMLElement} list @param {BoardMessage["moves"]} moves */
function showMoves(list, moves) {
  /** @param {string} tag @param {object} values */
  const element = (tag, values) => Object.assign(document.createElement(tag), values);
  const rows = moves.map(({ who, name, why }, count) => [
    `${count + 1}. ${who} `,
    element("b", { textContent: name }),
    ...(why ? [" ", element("a", { textContent: "why?", href: why, target: "_blank" })] : []),
    "\n",
  ]);
  list.replaceChildren(
    ...(rows.length ? rows.reverse().flat() : ["No moves yet. Each reply will link to its search."]),
  );
}
