// The picture as SVG or PNG, and the saved search.

import { within } from "../../replay/moments.js";
import { find, make, part, set } from "../../ui/dom.js";
import { lookOf } from "../common/look.js";
import { save } from "../common/save.js";
import { Renderer } from "../export/renderer.js";
import { bytesOf, Menu } from "./menu.js";
/** @import { Visit } from "./visit.js" */

const SHARPNESS = 2; // pixels of a PNG for each of the picture's, as in the app

/** @param {Visit} visit */
export function saveMenu(visit) {
  const menu = new Menu("Save", () => menu.say(""));
  const { player } = visit.screen;
  menu.body.append(/** @type {HTMLTemplateElement} */ (find(document, "#save")).content.cloneNode(true));
  const file = part(menu.body, "open");
  /** @type {Record<string, () => Promise<string | undefined>>} Each returns what went wrong. */
  const actions = {
    svg: async () => void save("picture.svg", await pictureOf(visit)),
    png: async () => void save("picture.png", await pngOf(await pictureOf(visit))),
    search: () => saveSearch(visit),
    open: () => openSearch(visit, file),
  };
  for (const [name, action] of Object.entries(actions))
    part(menu.body, name).addEventListener(name === "open" ? "change" : "click", async (event) => {
      if (/** @type {UIEvent} */ (event).detail > 1) return; // a double click asks for one file
      menu.say("One moment…");
      await new Promise((resolve) => player.whenSettled(() => resolve(null)));
      const error = player.models.length ? await action() : "The player shows no search yet.";
      menu.say(error ?? "", true);
      if (!error) menu.close();
    });
  set(part(menu.body, "opening"), { hidden: visit.page !== "" });
  const follow = () => {
    set(part(menu.body, "study"), { hidden: !!player.message?.link?.recording });
    set(part(menu.body, "only-a"), { hidden: player.models.length < 2 });
  };
  return { follow };
}

/** The slide of what is on screen. Its tree may show moves that the screen has not. @param {Visit} visit */
async function pictureOf({ root, screen, site: { contents } }) {
  const { models, moment, message, view } = screen.player;
  const [link, palette] = [screen.player.params(), contents.palettes[root.dataset.theme ?? ""]];
  const style = { view: { ...view }, palette, font: contents.font, caption: "", titles: message?.titles ?? [] };
  const renderer = new Renderer(models, { ...style, look: lookOf(screen) });
  const page = { ...within(models, moment), onScreen: true };
  for (let lacked = ""; ; ) {
    const { result, lacks } = renderer.answer("slide", [page]);
    if (!lacks.flat(2).length || lacked === `${lacks}`) return `${result}`;
    lacked = `${lacks}`;
    const have = Object.fromEntries(models.map(({ key }, side) => [key, lacks[side][1]]));
    const request = { link, change: {}, have, partial: {}, lacking: true, dragging: false };
    const answer = await screen.host.send(request, () => true);
    for (const { key, details } of answer?.sides ?? []) models.find((each) => each.key === key)?.addDetails(details);
    if (answer?.progress) lacked = "";
  }
}

/** @param {string} svg @returns {Promise<Blob>} */
async function pngOf(svg) {
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = make("canvas", { width: SHARPNESS * image.width, height: SHARPNESS * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/** It goes on if the page is left meanwhile. @param {Visit} visit */
async function saveSearch({ screen, site: { engine } }) {
  const request = { link: screen.player.params() };
  engine.startAgain();
  for (;;) {
    const { data, error } = await engine.ask("save", request, () => true);
    if (data) save("search.mcts", data);
    if (data || error) return error;
  }
}

/** @param {Visit} visit @param {HTMLInputElement} input */
async function openSearch(visit, input) {
  const { contents, engine } = visit.site;
  const [file] = input.files ?? [];
  if (!file) return "";
  const bytes = await bytesOf(file, contents.mostBytes.saved);
  input.value = ""; // so that the same file can be chosen again
  if (bytes.error) return bytes.error;
  engine.startAgain();
  const { link, error } = (await engine.ask("open", {}, () => visit.isOn, bytes.data)) ?? {};
  return !link || (await visit.open(link)) ? error : visit.screen.player.error;
}
