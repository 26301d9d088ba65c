// The address bar follows the player.

/** @import { Message, Params } from "../../replay/types.js" */

/** @type {Map<string, Params>} The last link of each page: a page switch drops the player. */
export const links = new Map();

/** Changing the address is slow, and allowed only a few times a second, so it waits for the picture. @param {HTMLElement} root */
export function addressBar(root) {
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

/** Return to where the page was left, which Python knows only roughly. @param {Message} message @param {Params} left */
export function resume(message, left) {
  const { lesson, link } = message;
  if (lesson) return;
  if (Object.entries(link).every(([name, value]) => left[name] === value)) {
    message.view = Object.fromEntries(Object.entries(left).filter(([name]) => !(name in link)));
  }
}
