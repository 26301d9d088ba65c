// Shows the player's state. controls.js does the opposite: it turns input into changes of state.

import { within } from "../replay/moments.js";
import { PHASES, ROOT } from "../replay/types.js";
import { algorithmOf, questionsOf } from "../explain/algorithms.js";
import { short, whole } from "../explain/format.js";
import { STACKED_BELOW } from "../draw/picture.js";
import { drawTimeline } from "../draw/timeline.js";
import { find, findAll, part, write } from "./dom.js";
import { searchOf } from "./lesson.js";
import { SvgView } from "./patch.js";
import { Picker } from "./picker.js";
import { Player } from "./player.js";
import { Quiz } from "./quiz.js";
import { Stage } from "./stage.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Params, Request } from "../replay/types.js" */
/**
 * @typedef {object} Host What the page around the player provides.
 * @property {(request: Request) => void} send
 * @property {(params: Params) => void} [remember] Is told the link whenever it changes.
 * @property {boolean} live
 */

const ANIMATION_TIME = 320; // ms
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const DESIGN = { width: 1280, height: 676 };

export class Screen {
  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    /** @param {Request} request */
    const send = (request) => {
      this.showBusy();
      host.send(request);
    };
    this.player = new Player(send, (change) => this.redraw(change), host.live);
    /** @type {Stage[]} */
    this.stages = [];
    this.quiz = new Quiz(find(root, ".quiz"));
    this.picker = new Picker(find(root, ".picker"), (play) => this.player.change({ play }));
    this.timeline = new SvgView(/** @type {SVGElement} */ (root.querySelector(".timeline svg")));
    this.timelineKey = "";
    this.scale = 1;
    this.animationTime = ANIMATION_TIME;
    /** The slider that is being dragged, which must not be moved under the pointer. */
    this.draggedSlider = "";
    this.layout = "";
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => this.resize()));
    this.sizes.observe(root);
    this.sizes.observe(find(root, ".middle"));
    root.classList.toggle("offline", !host.live);
  }

  resize() {
    const { root } = this;
    if (!root.clientWidth) return;
    this.scale = Math.max(1, Math.min(root.clientWidth / DESIGN.width, root.clientHeight / DESIGN.height));
    root.style.setProperty("--scale", `${this.scale}`);
    root.classList.toggle("medium", root.clientWidth < 1230);
    root.classList.toggle("narrow", root.clientWidth < STACKED_BELOW);
    this.layout = "";
    if (this.player.models.length) this.redraw({}, 0);
  }

  /** @param {{moved?: boolean, beats?: number}} change @param {number} [duration] */
  redraw({ moved = false, beats = 1 }, duration = this.animationTime) {
    const { player, quiz, root } = this;
    if (!player.models.length) return;
    const moment = within(player.models, player.moment);
    const hidden = (player.view.hide ?? "").split(" ");
    const comparing = player.models.length > 1;
    this.arrange(hidden);
    if (moved) quiz.revealed = false;
    if (REDUCED_MOTION.matches || this.draggedSlider) duration = 0; // under a dragged slider, pictures follow each other too fast
    quiz.show(quiz.on && !quiz.revealed && !comparing ? questionsOf(player.models[0].sceneAt(moment)) : []);

    const options = { view: player.view.view, hidden: comparing ? ["board", "code", "why"] : hidden, animate: beats };
    const scenes = player.models.map((model, i) => {
      if (moved) this.stages[i].followSearch();
      model.missingNodes.clear();
      const scene = model.sceneAt(moment, { hidesOutcome: quiz.open, infinity: player.view.infinity === "true" });
      this.stages[i].show(scene, options, this.titleOf(i, moment.iteration), duration);
      return scene;
    });
    Object.assign(root.dataset, { iteration: moment.iteration, phase: PHASES[moment.phase], beat: scenes[0].beat + 1 });
    this.showTuning(scenes[0]);
    this.showTools(scenes[0]);
    this.showProgress(scenes[0], moment.iteration);
    if (!this.picker.root.hidden) this.picker.show(scenes[0].trace);
    const { lessonCursor, message } = player;
    this.host.remember?.(
      lessonCursor ? { ...lessonCursor.lesson.address, stop: `${lessonCursor.index + 1}` } : player.params(),
    );
    const sameSearch = lessonCursor && message && searchOf(message.link) === searchOf(lessonCursor.stop.link);
    lessonCursor?.show(find(root, ".lesson"), !sameSearch || !lessonCursor.isWithinStop(player.models, moment));
    player.fetchDetails();
    this.showBusy();
  }

  /** Whether a search, or boards for this picture, are on their way. */
  showBusy() {
    const { player } = this;
    const incomplete =
      player.live && (player.lacksBoards([0]) || player.models.some(({ missingNodes }) => missingNodes.size));
    this.root.dataset.busy = `${!!(player.connection.changing || incomplete || !this.stages[0]?.size.width)}`;
  }

  /** Shows and hides the parts that take room, and measures what is left if that changed. @param {string[]} hidden */
  arrange(hidden) {
    const { player, root, stages } = this;
    const layout = `${hidden} ${player.models.length} ${player.error} ${!!player.lessonCursor}`;
    if (layout === this.layout) return;
    this.layout = layout;
    while (stages.length > player.models.length) stages.pop()?.root.remove();
    while (stages.length < player.models.length) {
      find(root, ".stages").append(/** @type {HTMLTemplateElement} */ (find(root, "template")).content.cloneNode(true));
      stages.push(new Stage(findAll(root, ".stage")[stages.length], () => this.redraw({}, 0)));
    }
    root.classList.toggle("comparing", stages.length > 1);
    root.classList.toggle("in-lesson", !!player.lessonCursor);
    find(root, ".lesson").hidden = !player.lessonCursor;
    find(root, ".alert").hidden = !player.error;
    write(find(root, ".alert p"), player.error);
    find(root, ".bottom").hidden = hidden.includes("controls");
    for (const box of findAll(root, "[data-panel]"))
      Object.assign(box, { checked: !hidden.includes(box.dataset.panel ?? "") });
    stages.forEach((stage, i) => {
      find(stage.root, ".sentence").hidden = hidden.includes("sentence");
      write(find(stage.root, "h2"), this.titleOf(i, 1));
    });
    for (const stage of stages) stage.measure(this.scale);
    root.style.setProperty("--tools-top", `${stages[0].size.top}px`);
  }

  /** @param {number} side @param {number} iteration */
  titleOf(side, iteration) {
    const { titles, parting } = this.player.message ?? {};
    if (!titles) return "";
    const state = !parting
      ? "the same throughout"
      : `${iteration < parting ? "the same until" : "apart since"} iteration ${whole(parting)}`;
    return `${"AB"[side]}: ${titles[side]}${side ? ` (${state})` : ""}`;
  }

  /** @param {Scene} scene */
  showTuning(scene) {
    const { root, player } = this;
    const algorithm = algorithmOf(scene.trace);
    const controls = algorithm.controls(scene);
    PHASES.forEach((_, phase) => {
      const button = find(root, `[data-goto="${phase}"]`);
      write(find(button, "span"), algorithm.phases[phase]);
      button.ariaLabel = `${phase + 1} ${algorithm.phases[phase]}`;
      button.ariaCurrent = phase === scene.phase ? "step" : null;
    });
    find(root, ".tuning").hidden = !controls.settings;
    if (!controls.settings) return;
    find(root, ".tuning").classList.toggle("without-c", !controls.c);
    const slider = part(root, "c");
    if (this.draggedSlider !== "c" && !player.connection.changing)
      Object.assign(slider, { max: Math.max(4, scene.settings.c), value: scene.settings.c });
    if (!part(root, "c-text").matches(":focus")) part(root, "c-text").value = short(scene.settings.c, 3);
    if (!player.connection.changing) part(root, "rollout").value = scene.settings.rollout;
    part(root, "rollout").hidden = !scene.trace.hasRollouts || scene.settings.mix === 0 || scene.settings.cutoff === 0;
    find(root, 'option[value="network"]').hidden = !scene.trace.hasNetwork;
    part(root, "keep").checked = player.view.keep === "true";
    part(root, "infinity").checked = player.view.infinity === "true";
  }

  /** @param {Scene} scene */
  showTools(scene) {
    const { root, stages, quiz } = this;
    const [{ view, box, pinned, camera }] = stages;
    const controls = algorithmOf(scene.trace).controls(scene);
    root.style.setProperty("--tree-width", `${(box.x + box.width - 14 - (stages.length - 1) * 6) * this.scale}px`);
    for (const each of ["path", "tree", "proof"]) find(root, `[data-view="${each}"]`).ariaPressed = `${each === view}`;
    find(root, '[data-view="proof"]').hidden = !scene.trace.strategy?.length;
    find(root, '[data-do="zoom-in"]').hidden = view === "path";
    find(root, '[data-do="zoom-out"]').hidden = view === "path" || camera.zoom === 1;
    Object.assign(find(root, '[data-do="predict"]'), {
      ariaPressed: `${quiz.on}`,
      hidden: !controls.predict || stages.length > 1,
    });
    find(root, '[data-do="set-up"]').hidden = !controls.setUp;
    const forcible = pinned !== null && scene.model.parent[pinned] === ROOT && controls.force;
    Object.assign(find(root, '[data-do="force"]'), {
      hidden: !forcible,
      textContent: forcible ? `What if ${scene.name(pinned)}?` : "",
    });
    write(part(root, "truth"), scene.trace.truth?.note ?? "");
  }

  /** @param {Scene} scene @param {number} iteration */
  showProgress(scene, iteration) {
    const { root, player } = this;
    const timelineKey = `${player.models.map(({ key }) => key)} ${scene.trace.truth?.from}`;
    if (this.timelineKey !== timelineKey) {
      this.timelineKey = timelineKey;
      const changes = scene.trace.periods?.slice(1).map(({ first }) => first) ?? [];
      this.timeline.show(
        drawTimeline(scene.model, player.iterations, [...changes, scene.trace.truth?.from, player.message?.parting]),
        0,
      );
    }
    Object.assign(part(root, "scrubber"), { max: player.iterations || 1, value: iteration });
    if (!part(root, "iteration").matches(":focus")) part(root, "iteration").value = `${player.iterations && iteration}`;
    part(root, "step").value = player.view.step ?? "beat";
    write(part(root, "unit"), algorithmOf(scene.trace).unit);
    write(part(root, "total"), `of ${whole(player.iterations)}`);
  }
}
