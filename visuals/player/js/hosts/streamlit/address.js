// The address bar follows the player.

/** @import { Message, Params } from "../../replay/types.js" */

/** @type {Map<string, Params>} The last link of each page: a page switch drops the player. */
export const links = new Map();

const EMBEDDING = ["embed", "embed_options"]; // Streamlit's own parameters
// What a step, a drag or a way of looking changes. Back does not stop at these.
const MOMENT = ["stop", "at", "phase", "beat", "answer", "view", "step", "keep", "infinity", "hide", "truth"];
const TUNING = ["c", "b.c", "changes", "iterations"];
const PAUSE = 350; // ms: changing the address is slow, and allowed only a few times a second

// Until the person next acts, whatever the player opens comes from Back or Forward, perhaps from an earlier press.
let wentBack = false;
addEventListener("popstate", () => (wentBack = true));
for (const type of ["click", "keydown", "change"]) addEventListener(type, () => (wentBack = false), true);

/** Equal for two links unless Back should lead from one to the other. @param {Params | string} link */
function placeOf(link) {
  const params = new URLSearchParams(link);
  for (const name of [...EMBEDDING, ...MOMENT, ...TUNING]) params.delete(name);
  params.sort();
  return `${params}`;
}

export function addressHasLink() {
  return [...new URLSearchParams(location.search).keys()].some((name) => !EMBEDDING.includes(name));
}

/** @param {Params} params @param {"pushState" | "replaceState"} method */
function write(params, method) {
  const embedding = [...new URLSearchParams(location.search)].filter(([name]) => EMBEDDING.includes(name));
  const all = new URLSearchParams([...Object.entries(params), ...embedding]);
  const query = `?${all}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  if (location.search === query) return;
  history[method](history.state, "", query);
  // Streamlit Community Cloud shows the app in a frame, and copies its address from this message.
  parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: query }, "*");
}

/** Returns the function that the player tells its link. @param {HTMLElement} root */
export function addressBar(root) {
  const page = location.pathname;
  /** @type {Params | null} */
  let shown = null;
  let timer = 0;
  const isHere = () => root.isConnected && location.pathname === page;
  // After Back or Forward the address is ahead of the player, and must not be overwritten.
  const ownsAddress = () => isHere() && shown && placeOf(shown) === placeOf(location.search);
  const update = () => {
    clearTimeout(timer);
    timer = 0;
    if (shown && ownsAddress()) write(shown, "replaceState");
  };
  return (/** @type {Params} */ params) => {
    links.set(page, params);
    if (!shown) {
      if (isHere()) write(params, "replaceState");
    } else if (placeOf(params) !== placeOf(shown) && ownsAddress() && !wentBack) {
      update();
      write(params, "pushState");
    }
    shown = params;
    timer ||= setTimeout(update, PAUSE);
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
