// What the buttons, sliders and keys do.

import { LAST, START, order, stepped, within } from "../replay/moments.js";
import { SELECTION } from "../replay/types.js";
import { short } from "../explain/format.js";
import { find, findAll, onClick, part, write } from "./dom.js";
/** @import { Screen } from "./screen.js" */

const BEAT = 1100; // ms between steps at normal speed
const SLOW = 400; // ms after which a wait is mentioned

/** @type {Record<string, string>} */
const KEYS = {
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  PageUp: "back",
  "Shift ArrowRight": "next-phase",
  "Shift ArrowLeft": "previous-phase",
  ArrowDown: "next-iteration",
  ArrowUp: "previous-iteration",
  Home: "first",
  End: "last",
  " ": "play",
  "+": "raise-c",
  "=": "raise-c",
  "-": "lower-c",
  v: "other-view",
  n: "next-node",
  N: "previous-node",
  q: "predict",
  f: "present",
  "?": "help",
};

/** Whether the focused element needs a key for itself. The clicker's keys always step. @param {KeyboardEvent} event @param {HTMLElement} root */
function belongsToFocus(event, root) {
  const focus = /** @type {Element} */ (event.composedPath()[0]);
  if (focus.closest("dialog, [role=listbox], [role=menu], textarea")) return true;
  if (event.key.startsWith("Page")) return false;
  if (focus.matches("input:not([type=range], [type=checkbox], [type=radio]), [contenteditable]")) return true;
  if (event.key === " ") return focus.matches("button, a, input, select, summary, [role]");
  if (!root.contains(focus)) return focus.matches("input, select, [role=slider], [role=tab], [role=radio]");
  return focus.matches("select, [type=range]") && /^(ArrowUp|ArrowDown|Home|End)$/.test(event.key);
}

/** Steps on by itself, until paused or at the end. @param {Screen} screen */
function autoplay(screen) {
  const { player, root } = screen;
  const usual = screen.animationTime;
  let timer = 0;
  const pause = () => {
    clearTimeout(timer);
    [timer, screen.animationTime] = [0, usual];
    root.classList.remove("playing");
    find(root, '[data-do="play"]').ariaLabel = "Play";
    for (const sentence of findAll(root, ".sentence")) sentence.ariaLive = "polite";
  };
  const tick = () => {
    const size = player.view.step ?? "beat";
    const wait = BEAT / +part(root, "speed").value;
    const next = stepped(player.models, within(player.models, player.moment), size, 1);
    if (timer && next.iteration > player.iterations) return pause();
    screen.animationTime = Math.min(usual, wait);
    timer = setTimeout(tick, wait);
    if (!player.connection.changing) player.step(size, 1);
  };
  const toggle = () => {
    if (timer) return pause();
    root.classList.add("playing");
    find(root, '[data-do="play"]').ariaLabel = "Pause";
    for (const sentence of findAll(root, ".sentence")) sentence.ariaLive = "off"; // too fast to be read out
    tick();
  };
  return { toggle, pause };
}

/** @param {Screen} screen @param {() => void} play @returns {Record<string, () => unknown>} */
function actionsOf(screen, play) {
  const { player, quiz, root, stages } = screen;
  /** @param {number} by */
  const changeC = (by) => {
    const slider = part(root, "c");
    slider.value = short(Math.round(10 * (+slider.value + by)) / 10).replace("−", "-");
    slider.dispatchEvent(new Event("input"));
  };
  /** @param {number} factor */
  const zoom = (factor) => {
    for (const stage of stages) stage.zoom(factor);
  };
  const reveal = () => {
    quiz.revealed = true;
    screen.redraw({});
  };
  return {
    forward: () => (quiz.open ? reveal() : player.advance(1)),
    back: () => player.advance(-1),
    "next-phase": () => player.step("phase", 1),
    "previous-phase": () => player.step("phase", -1),
    "next-iteration": () => player.step("iteration", 1),
    "previous-iteration": () => player.step("iteration", -1),
    first: () => player.go(START),
    last: () => player.toEnd(),
    play,
    "raise-c": () => changeC(0.1),
    "lower-c": () => changeC(-0.1),
    "other-view": () => player.setView("view", stages[0].view === "path" ? "tree" : "path"),
    "next-node": () => stages[0].pinNext(1),
    "previous-node": () => stages[0].pinNext(-1),
    "zoom-in": () => zoom(3),
    "zoom-out": () => zoom(0),
    predict: () => {
      [quiz.on, quiz.revealed] = [!quiz.on, false];
      screen.redraw({});
    },
    force: () => {
      player.change({ force: player.models[0].name(stages[0].pinned ?? 0) });
      player.go({ ...START, iteration: within(player.models, player.moment).iteration });
    },
    "set-up": () => {
      const opens = screen.picker.root.hidden;
      screen.picker.root.hidden = !opens;
      find(root, ".stages").inert = find(root, ".tools").inert = !!opens;
      screen.redraw({});
      find(root, `.${opens ? "picker" : "tools"} [data-do="set-up"]`).focus();
    },
    undo: () => player.change({ undo: "" }),
    dismiss: () => player.showError(""),
    resume: () => player.goToStop(player.lessonCursor?.index ?? 0),
    "next-stop": () => player.goToStop((player.lessonCursor?.index ?? 0) + 1),
    "previous-stop": () => player.goToStop((player.lessonCursor?.index ?? 0) - 1),
    present: async () => {
      try {
        await (root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen());
      } catch {
        player.showError("This browser or page does not allow fullscreen.");
      }
    },
    help: () => /** @type {HTMLDialogElement} */ (find(root, "dialog")).showModal(),
  };
}

/** @param {Screen} screen */
function bindFields(screen) {
  const { player, root } = screen;
  /** @param {string} name @param {string} kind @param {(value: string, field: HTMLInputElement) => void} action */
  const on = (name, kind, action) =>
    part(root, name).addEventListener(kind, () => action(part(root, name).value, part(root, name)));
  on("c", "input", (c) => {
    player.connection.noteDrag();
    player.change({ c });
  });
  on("scrubber", "input", (iteration) => {
    player.connection.noteDrag();
    player.moment = { ...player.moment, iteration: +iteration };
    screen.redraw({ moved: true }, 0);
  });
  for (const name of ["c", "scrubber"]) {
    on(name, "pointerdown", () => (screen.draggedSlider = name));
    // Left in focus, a slider would take the arrow keys that some clickers send.
    for (const kind of ["pointerup", "pointercancel"]) {
      on(name, kind, (_, slider) => {
        screen.draggedSlider = "";
        slider.blur();
      });
    }
  }
  on("c-text", "change", (c, field) => {
    field.blur();
    player.connection.draggingUntil = 0; // a typed value is not the tail of a drag
    player.change({ c });
  });
  on("iteration", "change", (typed, field) => {
    const iteration = /^\s*(\d+|\d{1,3}([, ]\d{3})+)\s*$/.test(typed) ? +typed.replace(/\D/g, "") : 0;
    field.blur();
    player.error = "";
    if (iteration) player.go({ ...START, iteration });
    else player.showError(`The iteration cannot be “${typed}”: it must be a whole number from 1.`);
  });
  on("rollout", "change", (rollout) => player.change({ rollout }));
  on("step", "change", (step) => player.setView("step", step === "beat" ? "" : step));
  for (const name of ["keep", "infinity"])
    on(name, "change", (_, box) => player.setView(name, box.checked ? "true" : ""));
  find(root, "dialog").addEventListener("change", () => {
    const hidden = findAll(root, "[data-panel]:not(:checked)").map((box) => box.dataset.panel);
    player.setView("hide", hidden.join(" "));
  });
}

/** @param {Screen} screen @returns {() => void} Undoes what reaches outside the player. */
export function bindControls(screen) {
  const { player, root } = screen;
  const playback = autoplay(screen);
  const actions = actionsOf(screen, playback.toggle);
  bindFields(screen);
  onClick(root, "do", (name) => actions[name]());
  onClick(root, "view", (view) => {
    if (view === "proof") player.toEnd();
    player.setView("view", view);
  });
  onClick(root, "step", (step) => {
    playback.pause();
    player.step(step.split(" ")[0], step.endsWith("-1") ? -1 : 1);
  });
  onClick(root, "goto", (phase) => {
    const moment = { ...within(player.models, player.moment), phase: +phase, beat: +phase === SELECTION ? 0 : LAST };
    if (order(player.models[0], moment, player.moment)) player.go(moment);
  });

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const name = KEYS[`${event.shiftKey ? "Shift " : ""}${event.key}`] ?? KEYS[event.key];
    if (!name || event.ctrlKey || event.metaKey || event.altKey || !player.models.length || belongsToFocus(event, root))
      return;
    event.preventDefault();
    event.stopPropagation(); // or a focused Streamlit slider would move too
    if (name === "forward" || name === "back") playback.pause();
    actions[name]();
  };
  const stopping = new AbortController();
  const { signal } = stopping;
  document.addEventListener("keydown", onKey, { capture: true, signal });
  let previous = player.moment;
  const watch = setInterval(() => {
    const slow =
      player.connection.changing && performance.now() - (player.connection.unanswered?.since ?? Infinity) > SLOW;
    write(part(root, "status"), slow ? "Searching…" : "");
    if (player.live && previous === player.moment && !player.connection.unanswered) player.connection.sync();
    previous = player.moment;
  }, SLOW);
  /** @param {Event} event */
  const track = (event) => {
    // A moment later, because Streamlit drops a click that shares a batch with our request.
    if (player.live && !event.composedPath().includes(root))
      setTimeout(() => player.connection.unanswered || player.connection.sync(), 40);
  };
  for (const kind of ["pointerover", "focusin"]) document.addEventListener(kind, track, { signal });
  return () => {
    stopping.abort();
    clearInterval(watch);
    playback.pause();
    player.connection.stop();
    screen.sizes.disconnect();
  };
}
