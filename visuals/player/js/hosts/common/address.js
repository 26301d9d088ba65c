// The address bar. Nothing else writes it: the player and the pages say here what their link is.

/** @import { Params } from "../../replay/types.js" */

const EMBEDDING = ["embed", "embed_options"]; // Streamlit's own parameters
const PAUSE = 350; // ms: changing the address is slow, and allowed only a few times a second

let page = ""; // whose link was last written. Empty after Back or Forward.
let actedOn = ""; // the page on which the person has acted since the last entry in the history
/** @type {Params | null} */
let waiting = null;
let timer = 0;

for (const type of ["click", "keydown", "change", "drop"])
  addEventListener(type, () => (actedOn = location.pathname), true);
addEventListener("popstate", ({ isTrusted }) => isTrusted && (page = actedOn = ""), true);

/**
 * Back undoes what a person did, so each action adds at most one entry to the history.
 * @param {Params} link @param {string[]} [minor] The parameters at whose changes Back does not stop.
 */
export function follow(link, minor = []) {
  const isSamePlace = placeOf(link, minor) === placeOf(location.search, minor);
  if (isSamePlace && page === location.pathname) {
    waiting = link;
    timer ||= setTimeout(flush, PAUSE);
    return;
  }
  flush();
  write(link, actedOn === location.pathname && !isSamePlace ? "pushState" : "replaceState");
  page = location.pathname;
  if (!isSamePlace) actedOn = "";
}

/** Writes a minor change without further delay. */
export function flush() {
  if (waiting && page === location.pathname) write(waiting, "replaceState");
  clearTimeout(timer);
  [waiting, timer] = [null, 0];
}

export function hasLink() {
  return placeOf(location.search, []) !== "";
}

/** @param {Params | string} link @param {string[]} ignored */
function placeOf(link, ignored) {
  const params = new URLSearchParams(link);
  for (const name of [...EMBEDDING, ...ignored]) params.delete(name);
  params.sort();
  return `${params}`;
}

/** @param {Params} link @param {"pushState" | "replaceState"} method */
function write(link, method) {
  const embedding = [...new URLSearchParams(location.search)].filter(([name]) => EMBEDDING.includes(name));
  const all = `${new URLSearchParams([...Object.entries(link), ...embedding])}`;
  const query = all && `?${all}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  if (location.search === query) return;
  history[method](history.state, "", location.pathname + query);
  // Streamlit Community Cloud shows the app in a frame, and copies its address from this message.
  parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: query }, "*");
}
