// Asks Python for searches and boards. One request is out at a time; newer ones wait, and are merged.

/** @import { Message, Params, Query, Request } from "../replay/types.js" */
/** @typedef {{change?: Params, link?: Params, match?: Params, onAnswer?: (message: Message) => void}} Pending */
/** @typedef {(request: Request | Query, isWanted: () => boolean) => Promise<Message | null>} Send Null if it is not wanted. */

const DRAG_PAUSE = 350; // ms of quiet after which a drag counts as over
const OVERDUE = 4000; // ms

/** @param {Pending | null} pending */
export function changes(pending) {
  return !!(pending?.link || Object.keys(pending?.change ?? {}).length);
}

/** In the order in which they were last made. @param {Params} [older] @param {Params} [newer] @returns {Params} */
function merged(older = {}, newer = {}) {
  return { ...Object.fromEntries(Object.entries(older).filter(([name]) => !(name in newer))), ...newer };
}

export class Connection {
  /**
   * @param {Send} send
   * @param {() => Pick<Request, "link" | "match" | "have" | "partial" | "lacking">} state
   * @param {(message: Message, pending: Pending) => void} receive
   */
  constructor(send, state, receive) {
    this.send = send;
    this.state = state;
    this.receive = receive;
    /** @type {(Pending & {since: number}) | null} */
    this.unanswered = null;
    /** @type {Pending | null} */
    this.queued = null;
    this.draggingUntil = 0;
    this.timer = 0;
  }

  /** @param {Pending} [pending] */
  ask(pending = {}) {
    const kept = pending.link ? {} : this.queued;
    this.queued = { ...kept, ...pending, change: merged(kept?.change, pending.change) };
    queueMicrotask(() => this.flush());
  }

  /** Unless something else is asked first. @param {number} delay */
  askLater(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), delay);
  }

  /** For as long as this is called, Python sends the bare minimum. */
  noteDrag() {
    this.draggingUntil = performance.now() + DRAG_PAUSE;
  }

  get dragging() {
    return performance.now() < this.draggingUntil;
  }

  /** Whether a search is on its way that will replace this one. */
  get changing() {
    return changes(this.unanswered) || changes(this.queued);
  }

  /** All that has been changed, and not yet answered. @returns {Params} */
  get change() {
    return merged(this.unanswered?.change, this.queued?.change);
  }

  /** Whether another position or lesson stop is on its way. */
  get moving() {
    return !!(this.unanswered?.onAnswer || this.queued?.onAnswer);
  }

  /** Whether an answer is overdue. */
  get stalled() {
    return performance.now() - (this.unanswered?.since ?? Infinity) > OVERDUE;
  }

  async flush() {
    const { unanswered, queued, dragging } = this;
    // Another link makes any request needless, and a change need not wait for one that only fetches.
    if (!queued || (unanswered && !queued.link && (changes(unanswered) || !changes(queued)))) return;
    const state = this.state();
    const { link = state.link, match = state.match, change = {} } = queued;
    const request = { ...state, link, match, change, dragging, isOpening: !!queued.link };
    const asked = { ...queued, since: performance.now() };
    [this.unanswered, this.queued] = [asked, null];
    clearTimeout(this.timer);
    const message = await this.send(request, () => this.unanswered === asked);
    if (!message || this.unanswered !== asked) return;
    this.unanswered = null;
    if (dragging || this.dragging) this.askLater(DRAG_PAUSE);
    else if (message.sides.some(({ trace }) => trace)) this.askLater(0); // now for the boards nearby
    this.receive(message, asked);
    this.flush();
  }
}
