// The timeline: each root move's share of the visits, the name of the leading move, and a mark at each turning point.

import { algorithmOf } from "../explain/algorithms.js";
import { whole } from "../explain/format.js";
import { clipped, textWidth } from "../explain/text-width.js";
import { drawTimeline, placeOn } from "../draw/timeline.js";
import { find, make, onClick, part } from "./dom.js";
import { SvgView } from "./patch.js";
/** @import { Leads } from "../replay/leads.js" */
/** @import { Model } from "../replay/model.js" */
/** @import { Scene } from "../replay/scene.js" */
/** @import { Screen } from "./screen.js" */

const PADDING = 16; // px around a label

/**
 * The stretches between turning points, each with its labels from the longest down.
 * @param {Model} model @param {Leads} leads
 */
export function stretchesOf(model, { all, lasting, turningPoints }) {
  const starts = lasting.length ? [{ at: lasting[0].first, to: lasting[0].node }, ...turningPoints] : [];
  return starts.map(({ at, to }, i) => {
    const last = (starts[i + 1]?.at ?? model.iterations + 1) - 1;
    const own = all.filter((lead) => lead.node === to && lead.first >= at && lead.last <= last);
    const share = own.reduce((sum, lead) => sum + lead.last - lead.first + 1, 0) / (last - at + 1);
    const [name, how] = [clipped(model.name(to), 120), share === 1 ? "" : share > 0.5 ? "mostly " : "often "];
    const labels = [`${name} ${how}leads from iteration ${whole(at)}`, `${name} ${how}leads`, `${how}${name}`, name];
    return { first: at, last, labels: labels.slice(i ? 0 : 1) };
  });
}

export class Timeline {
  /** @param {Screen} screen */
  constructor(screen) {
    const { root, player } = screen;
    this.screen = screen;
    this.bands = new SvgView(/** @type {SVGElement} */ (root.querySelector(".timeline svg")));
    this.drawn = { bands: "", leads: "" };
    this.width = 0;
    /** @type {Scene | null} */
    this.scene = null;
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      if (this.scene) this.showLeads(this.scene);
    }).observe(find(root, ".timeline"));
    onClick(root, "turning-point", (at) => {
      screen.playback.pause();
      player.actions.add(() => player.showAnswer(+at));
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const { player } = this.screen;
    const { model, trace } = scene;
    const bands = `${player.models.map(({ key, iterations }) => [key, iterations])} ${player.budget} ${trace.truth?.from}`;
    if (this.drawn.bands !== bands) {
      const changes = trace.periods?.slice(1).map(({ first }) => first) ?? [];
      this.bands.show(drawTimeline(model, player.budget, [...changes, trace.truth?.from, player.message?.parting]), 0);
    }
    [this.drawn.bands, this.scene] = [bands, scene];
    this.showLeads(scene);
  }

  /** A step does not give away what is still to come. @param {Scene} scene */
  showLeads({ model, trace, answer, iteration }) {
    const { root, player, scale } = this.screen;
    const leads = algorithmOf(trace).leadsOf?.(model);
    const isKnown = (/** @type {{first: number}} */ { first }) => answer || first < iteration;
    const drawn = `${this.drawn.bands} ${this.width} ${leads?.lasting.filter(isKnown).length}`;
    if (this.drawn.leads === drawn) return;
    this.drawn.leads = drawn;
    const parts = (leads ? stretchesOf(model, leads) : []).filter(isKnown).flatMap(({ first, last, labels }, i) => {
      const [left, right] = [first, Math.min(last + 1, player.budget)].map((each) => placeOn(player.budget, each));
      const room = ((right - left) * this.width) / scale - PADDING;
      const label = make("span", { textContent: labels.find((words) => textWidth(words, 16, true) <= room) ?? "" });
      const title = `Turning point: ${labels[0]}`;
      const mark = make("button", { type: "button", title, ariaLabel: title });
      mark.dataset.turningPoint = `${first}`;
      label.style.left = mark.style.left = `clamp(0.3em, ${100 * left}%, 100% - 0.3em)`;
      return i ? [label, mark] : [label];
    });
    part(root, "leads").replaceChildren(...parts);
  }
}
