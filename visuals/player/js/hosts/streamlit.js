// The player and the play board as Streamlit components. Streamlit calls these at every new message.
// It calls what they return when the component goes, but also at once if a newer message has overtaken theirs.

import { unpack } from "../replay/wire.js";
import { bindControls } from "../ui/controls.js";
import { Screen } from "../ui/screen.js";
import { tellDownloads } from "./streamlit/shown.js";
import { addressBar, addressHasLink, links, resume } from "./streamlit/address.js";
import { followTheme, isDown, rootOf } from "./streamlit/component.js";
import { shareLink } from "./streamlit/on-screen.js";
import { offerPolicies } from "./streamlit/policies.js";
/** @import { Message, Request } from "../replay/types.js" */
/** @import { Component } from "./streamlit/component.js" */

export { board } from "./streamlit/board.js";

/** @type {WeakMap<ParentNode, {screen: Screen, component: Component, stop: () => void}>} */
const players = new WeakMap();

/**
 * Sends by explainer/player/route.py where it can, and through Streamlit otherwise or if that fails.
 * @param {HTMLElement} root @param {boolean} hasRoute
 */
function sender(root, hasRoute) {
  let underWay = "";
  return async (/** @type {Request} */ request) => {
    if (!root.isConnected) return players.get(root)?.stop(); // its page has been left
    if (request.id === underWay) return; // no need to repeat it: a lost fetch throws
    underWay = hasRoute && request.sessionless ? request.id : "";
    if (underWay) {
      const options = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(request),
      };
      const bytes = await fetch("api/player", options)
        .then((response) => (response.ok ? response.arrayBuffer() : null))
        .catch(() => null);
      if (underWay !== request.id) return; // a newer request has overtaken it
      underWay = "";
      if (!root.isConnected) return players.get(root)?.stop();
      if (bytes) return players.get(root)?.screen.player.receive(unpack(new Uint8Array(bytes)));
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
    const screen = new Screen(root, { send, remember: addressBar(root), isDown, live: true });
    shareLink(() => screen.player.params());
    tellDownloads(screen);
    players.set(root, (instance = { screen, component, stop: bindControls(screen) }));
    if (message.lesson) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0); // its list may have been scrolled
    if (left && !addressHasLink()) resume(message, left);
    const isPlain = message.sides.length === 1 && !message.lesson && !message.link.recording;
    const isAtStart = !left && !addressHasLink() && !message.view.at; // the offer would cover a grown tree
    if (isAtStart && isPlain) screen.tour.offerOnce();
  }
  instance.component = component;
  followTheme(root);
  offerPolicies(root, message.policies ?? {});
  instance.screen.player.receive(message);
  const { stop } = instance;
  return () => root.isConnected || stop();
}
