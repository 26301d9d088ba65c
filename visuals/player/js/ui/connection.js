// Asks Python for searches and boards. One request is out at a time; newer ones wait, and are merged.

/** @import { Message, Params, Request } from "../replay/types.js" */
/** @typedef {{change?: Params, link?: Params, sync?: boolean, onAnswer?: () => void}} Pending `onAnswer` runs once it is answered. */

const DRAG_PAUSE = 350; // ms of quiet after which a drag counts as over
const RETRY = 4000; // ms: a request may have been lost with the connection

/** @param {Pending | null} pending */
function changes(pending) {
  return !!(pending?.link || Object.keys(pending?.change ?? {}).length);
}

export class Connection {
  /**
   * @param {(request: Request) => void} send
   * @param {() => Pick<Request, "link" | "have" | "partial" | "lacking">} state
   */
  constructor(send, state) {
    this.send = send;
    this.state = state;
    this.revision = -1;
    /** @type {(Pending & {id: string, since: number}) | null} */
    this.unanswered = null;
    /** @type {Pending | null} */
    this.queued = null;
    this.draggingUntil = 0;
    this.timer = 0;
    this.syncedLink = "";
  }

  /** @param {Pending} [pending] */
  ask(pending = {}) {
    const kept = pending.link ? {} : this.queued;
    this.queued = { ...kept, ...pending, change: { ...kept?.change, ...pending.change } };
    queueMicrotask(() => this.flush());
  }

  /** Unless something else is asked first. @param {number} delay */
  askLater(delay) {
    this.stop();
    this.timer = setTimeout(() => this.ask(), delay);
  }

  /** Let Python know the cursor, for the widgets and exports outside the player. */
  sync() {
    const isIdle = this.revision >= 0 && !this.dragging && !this.changing;
    if (isIdle && this.syncedLink !== JSON.stringify(this.state().link)) this.ask({ sync: true });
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

  /** Whether another position or lesson stop is on its way. */
  get moving() {
    return !!(this.unanswered?.onAnswer || this.queued?.onAnswer);
  }

  /** Whether an answer is overdue. */
  get stalled() {
    return performance.now() - (this.unanswered?.since ?? Infinity) > RETRY;
  }

  flush() {
    const { unanswered, queued: pending, dragging } = this;
    // What a person does need not wait for a request that only fetches.
    const overtakes = !changes(unanswered) && (changes(pending) || (pending?.sync && !unanswered?.sync));
    if (!pending || (unanswered && !overtakes)) return;
    const state = this.state();
    const link = pending.link ?? state.link;
    const id = Math.random().toString(36).slice(2);
    const sessionless = !(pending.sync || link.truth || Object.keys(state.have).some((key) => key.includes("#file")));
    const request = {
      ...state,
      sessionless,
      id,
      revision: this.revision,
      link,
      change: pending.change ?? {},
      dragging,
    };
    if (!sessionless) this.syncedLink = dragging ? "" : JSON.stringify(link);
    [this.unanswered, this.queued] = [{ ...pending, id, since: performance.now() }, null];
    /** @param {number} attempt */
    const post = (attempt) => {
      this.timer = setTimeout(post, RETRY * attempt, attempt + 1);
      this.send(Object.assign({ attempt }, request));
    };
    this.stop();
    post(1);
  }

  /**
   * The pending request that a message answers; an empty one if Python spoke first; null if it is stale.
   * @param {Message} message @returns {Pending | null}
   */
  accept(message) {
    const answered = this.unanswered?.id === message.reply ? this.unanswered : null;
    const pushed = message.revision > this.revision;
    if (!answered && !pushed) return null;
    this.revision = Math.max(message.revision, this.revision);
    this.stop();
    this.unanswered = null;
    if (this.dragging || pushed || message.sides.some(({ trace }) => trace)) {
      this.askLater(this.dragging ? DRAG_PAUSE : 0); // now for the boards nearby
    }
    queueMicrotask(() => this.flush());
    return (!pushed && answered) || {};
  }

  stop() {
    clearTimeout(this.timer);
  }
}
