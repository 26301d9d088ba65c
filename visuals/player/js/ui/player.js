// The player's state: which searches it holds, and where the cursor stands.

import { START, endOf, readMoment, stepped, within, writeMoment } from "../replay/moments.js";
import { modelOf } from "../explain/algorithms.js";
import { whole } from "../explain/format.js";
import { ActionQueue } from "./action-queue.js";
import { Boards } from "./boards.js";
import { Connection, changes } from "./connection.js";
import { LessonCursor } from "./lesson.js";
/** @import { Model } from "../replay/model.js" */
/** @import { Moment } from "../replay/moments.js" */
/** @import { Message, Params, Side } from "../replay/types.js" */
/** @import { Pending, Send } from "./connection.js" */

const ASK_AGAIN = 200; // ms, for a ground truth that is being worked out

/** The model that is held, or a new one if the side brings a trace, or more of one. @param {Side} side @param {Model[]} held */
function modelFor({ key, trace, details, truth }, held) {
  const old = held.find((model) => model.key === key);
  const model = trace && (!old || old.trace.partial) ? modelOf(key, trace) : old;
  if (old && model !== old) model?.addDetails(old.details);
  model?.addDetails(details);
  if (model) model.trace.truth = truth;
  return model;
}

export class Player {
  /**
   * @param {Send} send
   * @param {(change: {moved?: boolean, beats?: number}) => void} redraw
   * @param {boolean} live Whether Python is there to search on.
   */
  constructor(send, redraw, live) {
    this.redraw = redraw;
    this.live = live;
    const state = () => ({
      link: this.models.length ? this.params() : {},
      match: this.message?.match?.link,
      have: this.boards.missingNodes(),
      partial: Object.fromEntries(this.partialModels.map(({ key, iterations }) => [key, iterations])),
      lacking: this.boards.lacks(),
    });
    /** @type {Connection} */
    this.connection = new Connection(send, state, (message, pending) => this.receive(message, pending));
    this.boards = new Boards(this);
    this.actions = new ActionQueue(this);
    /** @type {Model[]} One, or two that are compared. */
    this.models = [];
    /** @type {Message | null} */
    this.message = null;
    /** @type {{models: Model[], message: Message} | null} To return to, if a search fails while it arrives. */
    this.lastWhole = null;
    /** @type {Params | null} A search that failed, and that saving a plug-in may mend. */
    this.refused = null;
    /** @type {(() => void)[]} */
    this.afterChange = [];
    this.moment = START;
    /** @type {Params} The link's other view parameters: see VIEW in explainer/link/view.py. */
    this.view = {};
    /** @type {LessonCursor | null} */
    this.lessonCursor = null;
    this.error = "";
  }

  /** Whether the search's answer is shown, in place of a step. */
  get showsAnswer() {
    return this.view.answer === "true";
  }

  get iterations() {
    return Math.max(...this.models.map((model) => model.iterations));
  }

  get partialModels() {
    return this.models.filter(({ trace }) => trace.partial);
  }

  /** Whether only the first iterations are here, and the rest are being searched. */
  get arriving() {
    return this.partialModels.length > 0;
  }

  /** The iterations that are here, and those that are to come. */
  get budget() {
    return Math.max(this.iterations, (this.arriving && this.message?.progress?.budget) || 0);
  }

  /** Whether the cursor waits at an iteration that is still to come. The picture shows the last one meanwhile. */
  get isAhead() {
    const { iteration } = this.moment;
    const awaited = this.connection.changing ? this.models : this.partialModels;
    return awaited.some(({ iterations, trace }) => iteration > iterations && !trace.finished);
  }

  get canStep() {
    const leavesStop = this.lessonCursor && !this.lessonCursor.stop.until.at; // a stop of one moment
    return !this.isAhead || leavesStop || this.connection.stalled;
  }

  /** The link to this search and moment. @returns {Params} */
  params() {
    const isToCome = this.arriving && this.moment.iteration <= this.budget;
    const moment = writeMoment(this.models, isToCome ? this.moment : within(this.models, this.moment));
    return { ...this.message?.link, ...(this.showsAnswer ? { at: moment.at } : moment), ...this.view };
  }

  /** Ask for another link. @param {Params} link @param {Pending["onAnswer"]} onAnswer */
  open(link, onAnswer) {
    this.connection.ask({ link, onAnswer });
  }

  /** Show a message that was not asked for, at its own moment. @param {Message} message */
  show(message) {
    const onAnswer = () => {
      this.openView(message.view ?? {});
      this.lessonCursor = message.lesson ? new LessonCursor(message.lesson) : null;
    };
    this.receive(message, { link: message.link, onAnswer });
  }

  /** Once no other search is on its way. @param {() => void} action */
  whenSettled(action) {
    if (this.connection.changing) this.afterChange.push(action);
    else action();
  }

  /** @param {Message} message @param {Pending} pending What it answers. */
  receive(message, pending) {
    const { connection, models: held } = this;
    if (changes(pending)) this.refused = null;
    if (message.error && held.length && (this.arriving || pending.change?.rollout))
      this.refused = { ...this.params(), ...pending.change };
    const models = message.sides.flatMap((side) => modelFor(side, held) ?? []);
    if (message.link) [this.models, this.message] = [models, { ...message, sides: [] }];
    else if (this.arriving && !changes(pending)) this.giveUpArriving();
    if (this.message && !this.arriving) this.lastWhole = { models: this.models, message: this.message };
    const replaced = this.models.some((model, i) => model.key !== held[i]?.key);
    if (message.error || replaced || pending.link) this.error = message.error;
    if (message.link && (pending.link || !message.error)) pending.onAnswer?.(message);
    this.redraw({ moved: replaced || !!pending.link });
    this.actions.proceed();
    for (const action of this.afterChange.splice(0)) this.whenSettled(action);
    // A search runs only while it is asked for.
    if ((this.arriving || message.progress) && !connection.dragging) connection.ask();
    else if (message.sides.some(({ truth }) => truth?.pending)) connection.askLater(ASK_AGAIN);
  }

  giveUpArriving() {
    if (this.lastWhole) Object.assign(this, this.lastWhole);
    for (const { trace } of this.models) trace.partial = false;
  }

  /** @param {Params} view */
  openView(view) {
    this.moment = readMoment(view);
    this.view = Object.fromEntries(Object.entries(view).filter(([name]) => !["at", "phase", "beat"].includes(name)));
  }

  /** @param {Moment} moment @param {number} [beats] How many beats it is from here, for the animation. */
  go(moment, beats = 1) {
    delete this.view.answer;
    const canGrow = this.live && !this.message?.link?.recording && this.models.some(({ trace }) => !trace.finished);
    if (moment.iteration > this.budget && canGrow) return this.extend(moment);
    this.moment = this.arriving ? moment : within(this.models, moment);
    this.redraw({ moved: true, beats });
  }

  /** Carry on past the budget's end. @param {Moment} moment */
  extend(moment) {
    const limit = this.message?.limit ?? 0;
    if (moment.iteration > limit)
      return this.showError(`Iteration ${whole(moment.iteration)} is past the limit of ${whole(limit)} iterations.`);
    const { budget } = this;
    const isNext = moment.iteration === budget + 1;
    const iterations = isNext ? Math.min(Math.max(2 * budget, 100), budget + 10_000, limit) : moment.iteration;
    this.moment = moment;
    this.connection.ask({ change: { iterations: `${iterations}` } });
    this.redraw({});
  }

  /** @param {string} size @param {1 | -1} direction */
  step(size, direction) {
    const from = within(this.models, this.moment);
    const to = this.iterations ? stepped(this.models, from, size, direction) : direction > 0 ? START : from;
    const beats = +(writeMoment(this.models, to).beat ?? 1);
    if (this.showsAnswer && direction < 0 && size !== "iteration")
      this.go(from); // to the step that led to it
    else this.go(to, size === "phase" && direction > 0 ? beats : 1);
  }

  /** What the clicker does: in a lesson it runs on into the next stop. @param {1 | -1} direction */
  advance(direction) {
    const size = this.view.step ?? "beat";
    const { lessonCursor } = this;
    const endIsToCome = this.arriving && +(lessonCursor?.stop.until.at ?? 0) > this.iterations;
    if (!(endIsToCome && direction > 0) && lessonCursor?.leaves(this.models, this.moment, size, direction))
      this.goToStop(lessonCursor.index + direction, direction < 0);
    else this.step(size, direction);
  }

  /** @param {number} index @param {boolean} [atEnd] */
  goToStop(index, atEnd = false) {
    const { lessonCursor } = this;
    const stop = lessonCursor?.lesson.stops[index];
    if (!lessonCursor || !stop) return;
    const view = atEnd && stop.until.at ? { ...stop.view, phase: "selection", beat: "1", ...stop.until } : stop.view;
    this.open({ ...stop.link, ...view }, () => {
      lessonCursor.index = index;
      this.openView(view);
    });
  }

  /** What the search has found by the end of an iteration. @param {number} iteration */
  showAnswer(iteration) {
    this.moment = endOf(iteration);
    this.view.answer = "true";
    this.redraw({ moved: true });
  }

  toEnd() {
    this.showAnswer(Math.max(this.budget, 1));
  }

  /** A change of settings keeps the cursor; a move on the board starts again. @param {Params} change @param {Pending["onAnswer"]} [onAnswer] */
  change(change, onAnswer) {
    this.error = "";
    if (["play", "undo", "clear"].some((name) => name in change)) {
      this.connection.noteDrag(); // the next click may follow at once
      onAnswer = () => {
        this.moment = START;
        delete this.view.answer;
      };
    }
    this.connection.ask(onAnswer ? { change, onAnswer } : { change });
    if (this.connection.unanswered && !this.connection.dragging) this.redraw({});
  }

  /** @param {string} name @param {string} value Empty for the default. */
  setView(name, value) {
    if (value) this.view[name] = value;
    else delete this.view[name];
    this.redraw({});
  }

  /** @param {string} error */
  showError(error) {
    this.error = error;
    this.redraw({});
  }
}
