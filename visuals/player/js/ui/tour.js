// Offers the tour once, to a visitor who came without a link, and leads through it.

import { beatsIn } from "../replay/moments.js";
import { tourOf } from "../explain/tour.js";
import { button, find, part, write, writePhrase } from "./dom.js";
/** @import { Screen } from "./screen.js" */

const SEEN = "mcts-explainer tour seen";

export class Tour {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.bar = find(screen.root, ".tour");
    this.offer = find(screen.root, ".offer");
    /** @type {ReturnType<typeof tourOf>} None unless the tour is under way. */
    this.stops = [];
    this.index = 0;
  }

  get isOn() {
    return this.stops.length > 0;
  }

  offerOnce() {
    try {
      this.offer.hidden = !!localStorage.getItem(SEEN);
    } catch {
      // A browser that cannot remember the offer would be given it at every visit.
    }
  }

  /** Whoever has used the player needs no offer, now or later. */
  withdrawOffer() {
    if (this.offer.hidden) return;
    this.offer.hidden = true;
    try {
      localStorage.setItem(SEEN, "true");
    } catch {
      // With its storage full, the browser gets the offer again at the next visit.
    }
  }

  start() {
    this.stops = tourOf(this.screen.player.models[0], this.screen.player.live);
    this.screen.quiz.on = false;
    this.screen.player.view.view = "tree";
    this.goTo(0);
  }

  /** Past the last stop, the tour ends. @param {number} index */
  goTo(index) {
    const { player, playback } = this.screen;
    if (index >= this.stops.length) return this.end();
    this.index = Math.max(index, 0);
    const { caption, shows } = this.stops[this.index];
    write(part(this.bar, "tour-stop"), `${this.index + 1} of ${this.stops.length}`);
    writePhrase(part(this.bar, "tour-caption"), caption);
    write(button(this.bar, "tour-next"), shows === "answer" ? "Done" : "Next");
    playback.pause();
    if (shows === "growth") playback.toggleGrowth();
    else if (shows === "answer") player.toEnd();
    else player.go(shows, shows.beat ? beatsIn(player.models[0], shows.iteration, shows.phase) : 1);
  }

  end() {
    this.withdrawOffer();
    this.stops = [];
    this.screen.redraw({}, 0);
  }
}
