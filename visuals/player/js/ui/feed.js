// Asks Python for searches and boards. One request is in flight; newer wishes wait and merge.

/** @import { Message, Params, Request } from "../replay/types.js" */
/** @typedef {{change?: Params, link?: Params, sync?: boolean, granted?: () => void}} Wish `granted` runs once the wish is granted. */

const SETTLE = 350; // ms of quiet after which a drag counts as over
const RETRY = 4000; // ms: a request may have been lost with the connection

export class Feed {
  /**
   * @param {(request: Request) => void} send
   * @param {() => Pick<Request, "link" | "have" | "lacking">} state
   */
  constructor(send, state) {
    this.send = send;
    this.state = state;
    this.revision = -1;
    /** @type {(Wish & {id: string, since: number}) | null} */
    this.flying = null;
    /** @type {Wish | null} */
    this.waiting = null;
    this.hurriedUntil = 0;
    this.timer = 0;
    this.told = "";
  }

  /** @param {Wish} [wish] */
  ask(wish = {}) {
    const kept = wish.link ? {} : this.waiting;
    this.waiting = { ...kept, ...wish, change: { ...kept?.change, ...wish.change } };
    queueMicrotask(() => this.flush());
  }

  /** Unless something else is asked first. @param {number} delay */
  askLater(delay) {
    this.stop();
    this.timer = setTimeout(() => this.ask(), delay);
  }

  /** Let Python know the cursor, for the widgets and exports outside the player. */
  sync() {
    const resting = this.revision >= 0 && performance.now() > this.hurriedUntil;
    if (resting && this.told !== JSON.stringify(this.state().link)) this.ask({ sync: true });
  }

  /** For as long as this is called, Python sends the bare minimum. */
  hurry() {
    this.hurriedUntil = performance.now() + SETTLE;
  }

  /** Whether a search is on its way that will replace this one. */
  get changing() {
    return [this.flying, this.waiting].some((wish) => wish?.link || Object.keys(wish?.change ?? {}).length);
  }

  flush() {
    if (this.flying || !this.waiting) return;
    const wish = this.waiting;
    const { link, have, lacking } = this.state();
    const hurried = performance.now() < this.hurriedUntil;
    const id = Math.random().toString(36).slice(2);
    const needsDesk = wish.sync || wish.link || link.truth || Object.keys(have).some((key) => key.includes("#file"));
    const sessionless = !needsDesk && Object.keys(wish.change ?? {}).every((name) => name === "c");
    const request = {
      sessionless,
      id,
      revision: this.revision,
      link: wish.link ?? link,
      change: wish.change ?? {},
      have,
      lacking,
      hurried,
    };
    if (!sessionless) this.told = JSON.stringify(link);
    [this.flying, this.waiting] = [{ ...wish, id, since: performance.now() }, null];
    /** @param {number} attempt */
    const post = (attempt) => {
      this.timer = setTimeout(post, RETRY * attempt, attempt + 1);
      this.send(Object.assign({ attempt }, request));
    };
    this.stop();
    post(1);
  }

  /**
   * The wish that a message answers; an empty one if Python spoke first; null if it is stale.
   * @param {Message} message @returns {Wish | null}
   */
  accept(message) {
    const answered = this.flying?.id === message.reply ? this.flying : null;
    const pushed = message.revision > this.revision;
    if (!answered && !pushed) return null;
    this.revision = Math.max(message.revision, this.revision);
    this.stop();
    this.flying = null;
    const wasHurried = performance.now() < this.hurriedUntil;
    if (wasHurried || pushed || message.sides.some(({ trace }) => trace)) {
      this.askLater(wasHurried ? SETTLE : 0); // now for the boards nearby
    }
    queueMicrotask(() => this.flush());
    return (!pushed && answered) || {};
  }

  stop() {
    clearTimeout(this.timer);
  }
}
