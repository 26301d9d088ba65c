// The one way to ask the server: see explainer/server/routes.py.

import { unpack } from "../../replay/wire.js";

const RETRY = 1000; // ms
const AWAY = [502, 503, 504]; // what a proxy answers while the server is down

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * A request says all that its answer needs, so it is repeated until the server is there. Null once it is not wanted.
 * @template T @param {string} route @param {object} request @param {() => boolean} isWanted
 * @returns {Promise<Partial<T> & {error: string} | null>}
 */
export async function post(route, request, isWanted) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  for (; isWanted(); await pause(RETRY)) {
    const answer = await fetch(`api/${route}`, options)
      .then(read)
      .catch(() => null);
    if (answer) return isWanted() ? answer : null;
  }
  return null;
}

/** @param {Response} response */
async function read(response) {
  if (response.ok) return unpack(new Uint8Array(await response.arrayBuffer()));
  if (AWAY.includes(response.status)) return null;
  const isOurs = !response.headers.has("Content-Type"); // and so a sentence, not a proxy's page
  return { error: isOurs ? await response.text() : `The server answered ${response.status} at ${response.url}.` };
}
