// The player without Python: it answers its own requests from searches made in advance.

import { unpack } from "../replay/wire.js";
import { short } from "../explain/format.js";
import { bindControls } from "../ui/controls.js";
import { part } from "../ui/dom.js";
import { searchOf } from "../ui/lesson.js";
import { Screen } from "../ui/screen.js";
/** @import { Message, Request } from "../replay/types.js" */
/** @typedef {Message & {family: string, c: number}} Prepared Those of one family differ only in c. */

const VIEW = ["at", "phase", "beat", "view", "step", "keep", "infinity", "answer", "hide"];

/** @param {Prepared[]} searches @param {Message["link"]} link */
function familyOf(searches, link) {
  const current = searches.find((search) => searchOf(search.link) === searchOf(link, ...VIEW)) ?? searches[0];
  const family = searches.filter((search) => search.family === current.family && search.c !== current.c);
  return { current, family: [current, ...family].sort((a, b) => a.c - b.c) };
}

/** @param {Prepared[]} family */
function valuesOfC(family) {
  return `This file holds c = ${family.map(({ c }) => short(c, 3)).join(", ")}.`;
}

/** The prepared search with the nearest c. @param {Prepared[]} searches @param {Request} request @param {boolean} dragged */
function choose(searches, { link, change, dragging }, dragged) {
  const { current, family } = familyOf(searches, link);
  if (change.c === undefined) return current;
  const c = change.c.trim() ? +change.c.replace(",", ".") : NaN;
  const values = valuesOfC(family);
  if (!(c >= 0 && c < Infinity)) return { ...current, error: `c cannot be “${change.c}”. ${values}` };
  const nearest = family.reduce((a, b) => (Math.abs(b.c - c) < Math.abs(a.c - c) ? b : a));
  const exact = Math.abs(nearest.c - c) < 0.005;
  if (!dragging) return exact ? nearest : { ...nearest, error: `${values} The nearest to ${change.c} is shown.` };
  // A key moves the slider too little to reach the next value, so it stands for a whole step.
  if (nearest !== current || dragged || exact) return nearest;
  return family[family.indexOf(current) + Math.sign(c - current.c)] ?? current;
}

/** Shows what the file holds: its values of c, and where it has no boards. @param {Screen} screen @param {Prepared[]} searches */
function contentsNotice({ root, player }, searches) {
  const note = Object.assign(document.createElement("span"), { textContent: "This file has no boards for this part." });
  const slider = part(root, "c");
  part(root, "status").after(note);
  return () => {
    const { family } = familyOf(searches, player.message?.link ?? {});
    slider.title = valuesOfC(family);
    slider.max = `${Math.max(4, ...family.map(({ c }) => c))}`;
    slider.disabled = part(root, "c-text").disabled = family.length === 1;
    note.hidden = player.models.every(
      ({ details, iterations }) => !iterations || details.rollouts[Math.min(player.moment.iteration, iterations)],
    );
  };
}

/** @param {string} packed Base64 of gzip of a packed list of messages. @returns {Promise<Prepared[]>} */
export function unzip(packed) {
  const zipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer().then((buffer) => unpack(new Uint8Array(buffer)));
}

/** @param {HTMLElement} root @param {Prepared[]} searches The first one opens. */
export function start(root, searches) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => (root.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", followTheme);
  followTheme();

  /** @param {Request} request */
  const send = (request) => {
    const search = choose(searches, request, screen.draggedSlider === "c");
    // The player asks again whenever a trace arrives, so one that it holds must stay out.
    const sides = search.sides.map((side) =>
      side.key in request.have ? { ...side, trace: undefined, details: { nodes: {}, rollouts: {} } } : side,
    );
    queueMicrotask(() => screen.player.receive({ ...search, sides, reply: request.id }));
  };
  /** @type {Screen} */
  const screen = new Screen(root, { send, remember: () => showContents(), live: false });
  const showContents = contentsNotice(screen, searches);
  bindControls(screen);
  screen.player.receive(searches[0]);
}
