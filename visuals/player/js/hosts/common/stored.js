// Searches that were made in advance, for the HTML file and the site: see explainer/exports/web_page.py.

import { unpack } from "../../replay/wire.js";
/** @import { Details, Message, Params, Period, Trace, Truth } from "../../replay/types.js" */

/** @typedef {{trace: Trace, details: Details}} StoredTrace Shared by all searches that made the same choices. */
/** @typedef {{key: string, recording: number, periods: Period[], truth?: Truth}} StoredSide */
/** @typedef {Omit<Message, "sides"> & {link: Params, view: Params, sides: StoredSide[]}} StoredSearch */

/** @param {string} packed Base64 of gzip of what wire.py packs. */
export async function unzip(packed) {
  const zipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return unpack(await gunzip(new Blob([zipped])));
}

/** It fails unless the data are whole. @param {Blob} zipped */
export async function gunzip(zipped) {
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * What Python would have sent. The player asks again whenever a trace arrives, so those that it holds stay out.
 * @param {StoredSearch} search @param {StoredTrace[]} recordings @param {(key: string) => boolean} isHeld
 * @returns {Message}
 */
export function messageOf(search, recordings, isHeld) {
  const sides = search.sides.map(({ key, truth, recording, periods }) => {
    if (isHeld(key)) return { key, truth, details: { nodes: {}, rollouts: {} } };
    const { trace, details } = recordings[recording];
    return { key, truth, details, trace: { ...trace, periods } };
  });
  return { ...search, sides };
}
