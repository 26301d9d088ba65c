// One press of Run: each function's verdict, and then the whole program. See explainer/site/homework.py.

import { NOT_RUNNING, SECONDS } from "../engine.js";
/** @import { Position } from "../../../replay/types.js" */
/** @import { Engine } from "../engine.js" */
/**
 * @typedef {object} Failure
 * @property {string} message Empty in the verdict on a function that passes.
 * @property {string} [expected]
 * @property {string} [got]
 * @property {string} [hint]
 * @property {number | null} [line]
 * @property {Position | null} [position]
 * @property {string} [tree]
 * @property {string} [printed]
 * @property {boolean} [is_written]
 * @property {boolean} [isStopped]
 */

const WAITING = "Look for a wait, such as sleep(), or for something endless inside one call or expression.";
const NO_PYTHON = "It was not run, as Python could not be started in this tab. Download the file, or try again.";

export class Run {
  /** @param {Engine} runner @param {string} source */
  constructor(runner, source) {
    this.runner = runner;
    this.source = source;
    this.isOver = false;
    this.stopping = new AbortController();
    this.stopped = new Promise((resolve) => this.stopping.signal.addEventListener("abort", resolve));
    this.isHomework = false;
    this.c = Math.SQRT2;
    /** @type {Record<string, Failure>} By function, as far as they are tested. */
    this.verdicts = {};
    /** @type {Failure | null} Of the program as a whole. */
    this.crash = null;
    this.printed = "";
    this.recording = new Uint8Array();
  }

  get isStopped() {
    return this.stopping.signal.aborted;
  }

  async carryOut() {
    const loaded = await this.ask("load");
    this.crash = loaded.failure ?? null;
    if (this.crash) return;
    [this.isHomework, this.c] = [loaded.functions.length > 0, loaded.c ?? this.c];
    let hasHung = false;
    for (const [name, line] of loaded.functions) {
      const { verdict, failure } = await this.ask("verdict", { function: name });
      this.verdicts[name] = verdict ?? { ...failure, line };
      if (failure && (this.isStopped || (await this.ask("load")).failure)) return; // in a new worker
      hasHung ||= !!failure;
    }
    if (hasHung) return; // it would only hang again
    const { failure, crash = failure, printed = "", recording = this.recording } = await this.ask("run");
    Object.assign(this, { crash, printed, recording });
  }

  /** Python's answer, or a `failure` if it gives none. @param {string} route @param {object} [request] */
  async ask(route, request) {
    const { runner, source } = this;
    if (!this.isStopped) runner.startAgain();
    await runner.loaded();
    if (runner.cause && !this.isStopped) return { failure: { message: NO_PYTHON } };
    const answer = await runner.ask(route, { source, ...request }, () => !this.isStopped);
    if (answer && !answer.error) return answer;
    if (this.isStopped) return { failure: { message: "You stopped it before it had ended.", isStopped: true } };
    if (runner.silence > SECONDS[route])
      return { failure: { message: `It did not end within ${SECONDS[route]} seconds, the limit.`, hint: WAITING } };
    const hasDied = answer.error === NOT_RUNNING && runner.cause === "stopped";
    return {
      failure: { message: hasDied ? "It ended Python itself, perhaps by calls that never end." : answer.error },
    };
  }

  /** Only the end of its worker ends a program. */
  stop() {
    if (this.isOver) return;
    this.stopping.abort();
    this.runner.fail("stopped");
  }
}
