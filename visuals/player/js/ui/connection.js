// Asks Python for searches and boards. One request is out at a time; newer ones are queued and merged.

/** @import { Message, Params, Request } from "../replay/types.js" */
/** @typedef {{change?: Params, link?: Params, sync?: boolean, onAnswer?: () => void}} Pending `onAnswer` runs once it is answered. */

const DRAG_PAUSE = 350; // ms of quiet after which a drag counts as over
const RETRY = 4000; // ms: a request may have been lost with the connection

export class Connection {
  /**
   * @param {(request: Request) => void} send
   * @param {() => Pick<Request, "link" | "have" | "lacking">} state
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
    const isIdle = this.revision >= 0 && performance.now() > this.draggingUntil;
    if (isIdle && this.syncedLink !== JSON.stringify(this.state().link)) this.ask({ sync: true });
  }

  /** For as long as this is called, Python sends the bare minimum. */
  noteDrag() {
    this.draggingUntil = performance.now() + DRAG_PAUSE;
  }

  /** Whether a search is on its way that will replace this one. */
  get changing() {
    return [this.unanswered, this.queued].some((pending) => pending?.link || Object.keys(pending?.change ?? {}).length);
  }

  flush() {
    if (this.unanswered || !this.queued) return;
    const pending = this.queued;
    const { link, have, lacking } = this.state();
    const dragging = performance.now() < this.draggingUntil;
    const id = Math.random().toString(36).slice(2);
    const needsSession =
      pending.sync || pending.link || link.truth || Object.keys(have).some((key) => key.includes("#file"));
    const sessionless = !needsSession && Object.keys(pending.change ?? {}).every((name) => name === "c");
    const request = {
      sessionless,
      id,
      revision: this.revision,
      link: pending.link ?? link,
      change: pending.change ?? {},
      have,
      lacking,
      dragging,
    };
    if (!sessionless) this.syncedLink = JSON.stringify(link);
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
    const wasDragging = performance.now() < this.draggingUntil;
    if (wasDragging || pushed || message.sides.some(({ trace }) => trace)) {
      this.askLater(wasDragging ? DRAG_PAUSE : 0); // now for the boards nearby
    }
    queueMicrotask(() => this.flush());
    return (!pushed && answered) || {};
  }

  stop() {
    clearTimeout(this.timer);
  }
}
