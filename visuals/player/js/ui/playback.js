// The two ways in which the player moves by itself: Play takes one step after another,
// and "Watch it grow" runs through the whole search.

import { growthAt } from "../replay/growth.js";
import { START, beatsIn, order, stepped, within } from "../replay/moments.js";
import { REDUCED_MOTION, button, findAll, part } from "./dom.js";
/** @import { Moment } from "../replay/moments.js" */
/** @import { Screen } from "./screen.js" */

const STEP_TIME = 1100; // ms between steps at normal speed
const LONGEST_FRAME = 0.2; // s: after a stall, the growth carries on from where it was

export class Playback {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    /** @type {"" | "playing" | "growing"} */
    this.mode = "";
    this.timer = 0;
    this.seconds = 0;
    /** @type {Moment | null} Where the growth was paused. */
    this.pausedAt = null;
    /** @type {number | undefined} How far the branches of the cursor's iteration have grown. */
    this.growth = undefined;
    this.longestAnimation = Infinity;
  }

  /** @param {Playback["mode"]} mode */
  enter(mode) {
    const { root } = this.screen;
    (this.mode === "growing" ? cancelAnimationFrame : clearTimeout)(this.timer);
    Object.assign(this, { mode, growth: undefined, longestAnimation: Infinity });
    root.dataset.playback = mode;
    button(root, "play").ariaLabel = mode === "playing" ? "Pause" : "Play";
    for (const sentence of findAll(root, ".sentence")) sentence.ariaLive = mode ? "off" : "polite"; // too fast to be read out
  }

  pause() {
    const { mode, screen } = this;
    if (!mode) return;
    this.enter("");
    if (mode !== "growing") return;
    this.pausedAt = screen.player.moment;
    screen.redraw({}, 0);
  }

  /** Whether the growth was paused, and the cursor has not moved since. */
  get canResume() {
    return this.pausedAt === this.screen.player.moment;
  }

  togglePlay() {
    if (this.mode) return this.pause();
    const { player, root } = this.screen;
    const tick = (/** @type {boolean} */ isFirst) => {
      const size = player.view.step ?? "beat";
      const next = stepped(player.models, within(player.models, player.moment), size, 1);
      if (!isFirst && next.iteration > player.budget) return this.pause();
      this.longestAnimation = STEP_TIME / +part(root, "speed").value;
      this.timer = setTimeout(tick, this.longestAnimation, false);
      if (!player.connection.moving && !player.isAhead) player.step(size, 1);
    };
    this.enter("playing");
    tick(true);
  }

  toggleGrowth() {
    if (this.mode === "growing") return this.pause();
    const { player, quiz, stages } = this.screen;
    const resumes = this.canResume;
    quiz.on = false;
    player.view.view = "tree";
    if (!resumes) {
      this.seconds = 0;
      for (const { camera } of stages) camera.zoomBy(0, 0, 0);
      player.go(START);
    }
    this.enter("growing");
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      if (!player.isAhead) this.seconds += Math.min((now - last) / 1000, LONGEST_FRAME);
      last = now;
      this.timer = requestAnimationFrame(frame);
      this.showGrowth();
    };
    frame();
  }

  showGrowth() {
    const { player } = this.screen;
    const [model] = player.models;
    const { moment, growth, isOver } = growthAt(this.seconds, player.budget, REDUCED_MOTION.matches);
    if (isOver) {
      this.enter("");
      return player.toEnd();
    }
    if (growth === this.growth && !order(model, moment, player.moment)) return;
    this.growth = growth;
    if (growth === undefined) player.go(moment, beatsIn(model, moment.iteration, moment.phase));
    else player.showAnswer(moment.iteration);
  }
}
