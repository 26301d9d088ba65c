// Draws searches as SVG text, for the exports and for the site's pictures. It needs no browser.

import { LAST, beatsIn, readMoment, stepped, within } from "../../replay/moments.js";
import { BACKPROPAGATION, PHASES, SELECTION } from "../../replay/types.js";
import { problem, problemQuality, revealsAnswer } from "../../explain/monte-carlo/worksheet.js";
import { figure } from "../../draw/export/figure.js";
import { markup } from "../../draw/export/markup.js";
import { column, slide, strip } from "../../draw/export/slides.js";
import { INHERITED, element, rect } from "../../draw/svg.js";
import { Camera } from "../../draw/tree/camera.js";
/** @import { Model } from "../../replay/model.js" */
/** @import { Moment } from "../../replay/moments.js" */
/** @import { SceneOptions } from "../../replay/scene.js" */
/** @import { Details, Params } from "../../replay/types.js" */
/** @import { Palette } from "../../draw/export/markup.js" */
/** @import { Drawing } from "../../draw/export/slides.js" */
/** @import { Look } from "../common/look.js" */
/** @typedef {Moment & {onScreen?: boolean}} Page The first is on screen, with all that a step would clear. */
/** @typedef {{view: Params, look: Partial<Look>, palette: Palette, font: string, caption: string, titles: string[]}} Subject */

export class Renderer {
  /** @param {Model[]} models @param {Subject} subject */
  constructor(models, { view, look, palette, font, caption, titles }) {
    this.models = models;
    this.view = view;
    this.look = look;
    this.cameras = this.models.map((_, side) => Object.assign(new Camera(), look.stages?.[side]?.camera));
    this.style = { view: view.view, hidden: (view.hide ?? "").split(" "), caption, titles };
    this.palette = palette;
    this.font = font;
    /** The iterations whose moves a drawing has missed. */
    this.missingIterations = this.models.map(() => new Set());
  }

  /** A method's result, and the details that it lacked. @param {"moments" | "slide" | "strip" | "problems"} method @param {any[]} values */
  answer(method, values) {
    for (const lacks of [...this.missingIterations, ...this.models.map(({ missingNodes }) => missingNodes)])
      lacks.clear();
    const result = /** @type {(...values: any[]) => unknown} */ (this[method]).apply(this, values);
    return {
      result,
      lacks: this.models.map(({ missingNodes }, i) => [[...this.missingIterations[i]], [...missingNodes]]),
    };
  }

  /** @param {Details[]} details For each search. */
  addDetails(details) {
    for (const [i, model] of this.models.entries()) model.addDetails(details[i]);
  }

  /** @param {Moment} moment @param {number} [side] @param {SceneOptions} [options] */
  scene(moment, side = 0, options = {}) {
    const scene = this.models[side].sceneAt(moment, { ...options, infinity: this.view.infinity === "true" });
    if (!scene.empty && !scene.rollout) this.missingIterations[side].add(scene.iteration);
    return scene;
  }

  /** @param {Drawing} drawing */
  svg({ width, height, elements }) {
    const size = { width, height, viewBox: `0 0 ${width} ${height}` };
    const attributes = {
      xmlns: "http://www.w3.org/2000/svg",
      ...size,
      ...INHERITED,
      "font-family": this.font,
      "xml:space": "preserve",
    };
    return markup(element("svg", attributes, rect(0, 0, width, height, "paper"), elements), this.palette);
  }

  /** At most `most` steps, from the cursor to the end of iteration `until`. @param {number} until @param {number} most */
  moments(until, most) {
    const last = Math.min(until, Math.max(...this.models.map((model) => model.iterations)));
    let moment = within(this.models, readMoment(this.view));
    /** @type {Page[]} */
    const pages = [{ ...moment, onScreen: true }, ...(this.look.question ? [moment] : [])]; // then its answer
    while (pages.length < most) {
      moment = stepped(this.models, moment, this.view.step ?? "beat", 1);
      if (moment.iteration > last) break;
      pages.push(moment);
    }
    return pages.slice(0, most);
  }

  /** @param {Page} page */
  slide({ onScreen = false, ...moment }) {
    const { question = "", predicting, stages = [] } = onScreen ? this.look : {};
    const options = { answer: onScreen && this.view.answer === "true", hidesOutcome: !!question, predicting };
    const scenes = this.models.map((_, side) => this.scene(moment, side, options));
    const sides = this.cameras.map((camera, side) => {
      camera.follows ||= !onScreen;
      return { ...stages[side], camera };
    });
    const hidden = this.style.hidden.filter((panel) => !predicting || !["sentence", "why"].includes(panel));
    return this.svg(slide(scenes, { ...this.style, hidden, question }, sides));
  }

  /** The cursor's iteration, with each phase at its end. */
  strip() {
    const { iteration } = within([this.models[0]], readMoment(this.view));
    return this.svg(strip(PHASES.map((_, phase) => column(this.scene({ iteration, phase, beat: LAST }), this.style))));
  }

  /**
   * Selections and updates by turns, each from another iteration.
   * @param {[iteration: number, share: number][]} draws In order of preference. The share picks a beat.
   * @param {number} count
   */
  problems(draws, count) {
    const [model] = this.models;
    const ranked = [SELECTION, BACKPROPAGATION].map((phase) =>
      draws
        .map(([iteration, share]) => {
          const beats = beatsIn(model, iteration, phase) - +(phase === BACKPROPAGATION); // the root has no Q
          const moment = { iteration, phase, beat: Math.floor(share * beats) };
          return { moment, quality: problemQuality(model.sceneAt(moment)) };
        })
        .filter((each) => each.quality)
        .sort((a, b) => b.quality - a.quality)
        .map(({ moment }) => moment),
    );
    /** @type {Moment[]} */
    const chosen = [];
    const unused = (/** @type {Moment} */ { iteration }) => chosen.every((other) => other.iteration !== iteration);
    const revealsNothing = (/** @type {Moment} */ moment) =>
      unused(moment) &&
      !chosen.some((other) => revealsAnswer(model, moment, other) || revealsAnswer(model, other, moment));
    for (let turn = 0; turn < count; turn++) {
      const candidates = [...ranked[turn % 2], ...ranked[1 - (turn % 2)]];
      const moment = candidates.find(revealsNothing);
      if (moment) chosen.push(moment);
    }
    return chosen.map((moment) => ({
      ...problem(this.scene(moment)),
      moment,
      figure: this.svg(figure(this.scene(moment, 0, { hidesOutcome: true }))),
    }));
  }
}
