// The player and the play board as Streamlit components. Streamlit calls these at every new message.
// It calls what they return when the component goes, but also at once if a newer message has overtaken theirs.

import { unpack } from "../replay/wire.js";
import { bindControls } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { Picker } from "../ui/picker.js";
import { Screen } from "../ui/screen.js";
/** @import { Message, Params, Position, Request } from "../replay/types.js" */
/** @typedef {{data: Uint8Array, parentElement: ShadowRoot, setStateValue: (name: string, value: unknown) => void}} Component */

/** @type {WeakMap<ParentNode, {screen: Screen, component: Component, stop: () => void}>} */
const players = new WeakMap();
/** @type {WeakMap<ParentNode, {picker: Picker, component: Component, turn: string}>} */
const boards = new WeakMap();
/** @type {Map<string, Params>} The last link of each page: a page switch drops the player. */
const links = new Map();

/** @param {Component} component */
function rootOf({ parentElement }) {
  return /** @type {HTMLElement} */ (parentElement.querySelector(".player"));
}

/** The theme arrives only as Streamlit's colours. @param {HTMLElement} root */
function followTheme(root) {
  const background = getComputedStyle(root).getPropertyValue("--st-background-color").trim();
  root.dataset.theme = /^#[0-7]/.test(background) ? "dark" : "light";
}

/** Changing the address is slow, and allowed only a few times a second, so it waits for the picture. @param {HTMLElement} root */
function addressBar(root) {
  const page = location.pathname;
  let timer = 0;
  const update = () => {
    timer = 0;
    const query = `?${new URLSearchParams(links.get(page))}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
    if (root.isConnected && location.pathname === page && location.search !== query)
      history.replaceState(history.state, "", query);
  };
  return (/** @type {Params} */ params) => {
    links.set(page, params);
    if (!timer) timer = setTimeout(update, 350);
  };
}

/**
 * Sends by explainer/player/route.py where it can, and through Streamlit otherwise or if that fails.
 * @param {HTMLElement} root @param {boolean} hasRoute
 */
function sender(root, hasRoute) {
  let underWay = "";
  return async (/** @type {Request} */ request) => {
    if (request.id === underWay) return; // no need to repeat it: a lost fetch throws
    if (hasRoute && request.sessionless) {
      underWay = request.id;
      const options = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(request),
      };
      const bytes = await fetch("api/player", options)
        .then((response) => (response.ok ? response.arrayBuffer() : null))
        .catch(() => null);
      underWay = "";
      if (bytes && root.isConnected) return players.get(root)?.screen.player.receive(unpack(new Uint8Array(bytes)));
    }
    players.get(root)?.component.setStateValue("request", request);
  };
}

/** @param {Component} component */
export function player(component) {
  const root = rootOf(component);
  /** @type {Message} */
  const message = unpack(component.data);
  let instance = players.get(root);
  if (!instance) {
    const left = links.get(location.pathname);
    const send = sender(root, message.hasRoute === true);
    const screen = new Screen(root, { send, remember: addressBar(root), live: true });
    players.set(root, (instance = { screen, component, stop: bindControls(screen) }));
    if (left && !location.search) resume(message, left);
    if (!left && !location.search && message.sides.length === 1 && !message.lesson) screen.tour.offerOnce();
  }
  instance.component = component;
  followTheme(root);
  instance.screen.player.receive(message);
  const { stop } = instance;
  return () => root.isConnected || stop();
}

/** Return to where the page was left, which Python knows only roughly. @param {Message} message @param {Params} left */
function resume(message, left) {
  const { lesson, link } = message;
  if (lesson) return;
  if (Object.entries(link).every(([name, value]) => left[name] === value)) {
    message.view = Object.fromEntries(Object.entries(left).filter(([name]) => !(name in link)));
  }
}

/** @param {Component} component */
export function board(component) {
  const timer = setTimeout(showBoard, 0, component);
  return () => clearTimeout(timer); // an overtaken position may arrive last
}

/** @param {Component} component */
function showBoard(component) {
  const root = rootOf(component);
  /** @type {{position: Position, turn: string, note: string, last: number}} */
  const { position, turn, note, last } = unpack(component.data);
  const play = (/** @type {string} */ move) => {
    const current = boards.get(root);
    current?.component.setStateValue("request", { move, turn: current.turn, id: Math.random() });
  };
  const picker = boards.get(root)?.picker ?? new Picker(find(root, ".picker"), play);
  boards.set(root, { picker, component, turn });
  root.classList.toggle("narrow", root.clientWidth < 560);
  followTheme(root);
  picker.show(position, note, last);
}
