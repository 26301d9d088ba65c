// Pictures as plain data. Nothing here needs a browser, so exports draw the same pictures.

import { TEXT, merged } from "../explain/text-width.js";
/** @import { Phrase } from "../explain/format.js" */
/** @typedef {Record<string, string | number | undefined>} Attributes */
/** @typedef {Element | string | false | null | undefined} Child */
/**
 * @typedef {object} Element
 * @property {string} tag
 * @property {Attributes} attributes
 * @property {(Element | string)[]} children
 * @property {string | number} [key] Its identity from one picture to the next.
 * @property {Attributes} [enter] It is animated, starting with these attributes.
 * @property {number} [delay] Of its entry, as a share of the animation.
 * @property {number} [pace] How many times longer than usual its animation takes.
 * @property {boolean} [fades] It fades in when it comes, and out when it goes.
 * @property {string} [memo] While this stays the same, its children do too.
 * @property {() => Element[]} [draw] Makes the children of an element with a memo.
 */

/** Every picture's root has these, which spares each of its elements an attribute or two. */
export const INHERITED = { "font-size": TEXT, "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @param {string} tag @param {Attributes} attributes @param {...(Child | Child[])} children @returns {Element} */
export function element(tag, attributes, ...children) {
  /** @type {(Element | string)[]} */
  const flat = []; // by hand, because Array.flat is slow
  for (const child of children) {
    if (Array.isArray(child)) {
      for (const each of child) if (each) flat.push(each);
    } else if (child) flat.push(child);
  }
  return { tag, attributes, children: flat };
}

/** @param {string | number} key @param {Element} drawn @param {Attributes} [enter] @param {number} [delay] */
export function animated(key, drawn, enter = {}, delay = 0) {
  return Object.assign(drawn, { key, enter, delay });
}

/** @param {string} memo @param {Attributes} attributes @param {() => Element[]} draw @returns {Element} */
export function memoised(memo, attributes, draw) {
  return { tag: "g", attributes, children: [], memo, draw };
}

/** A palette name as a paint. @param {string} colour */
export function paint(colour) {
  return colour === "none" || colour.startsWith("#") ? colour : `var(--${colour})`;
}

/** @param {number} value */
export function round(value) {
  return Math.round(value * 10) / 10;
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** @param {number} x @param {number} y */
export function at(x, y) {
  return `translate(${round(x)} ${round(y)})`;
}

/** @param {number} x @param {number} y @param {...(Child | Child[])} children */
export function group(x, y, ...children) {
  return element("g", { transform: at(x, y) }, ...children);
}

/**
 * @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {string} fill @param {Attributes} [more]
 */
export function rect(x, y, width, height, fill, more = {}) {
  return element("rect", {
    x: round(x),
    y: round(y),
    width: round(Math.max(width, 0)),
    height,
    fill: paint(fill),
    ...more,
  });
}

/** The shape of a chance node. @param {number} x @param {number} y @param {number} width @param {number} height @param {string} fill @param {Attributes} [more] */
export function hexagon(x, y, width, height, fill, more = {}) {
  const point = Math.min(height / 3, width / 5, 16);
  const [across, down] = [round(width - 2 * point), round(height / 2)];
  const d = `M${round(x)} ${round(y + down)}l${round(point)} ${-down}h${across}l${round(point)} ${down}l${round(-point)} ${down}h${-across}z`;
  return element("path", { d, fill: paint(fill), ...more });
}

/** @param {string} d @param {string} colour @param {number} width @param {Attributes} [more] */
export function stroke(d, colour, width, more = {}) {
  return element("path", { d, fill: "none", stroke: paint(colour), "stroke-width": width, ...more });
}

/** As few as its colours need. @param {Phrase} phrase */
function spansOf(phrase) {
  const spans = merged(phrase);
  if (spans.length === 1 && !spans[0].colour) return spans[0].text;
  return spans.map(({ text, colour }) =>
    element("tspan", colour ? { fill: paint(colour), "font-weight": "bold" } : {}, text),
  );
}

/**
 * @param {number} x @param {number} y The baseline.
 * @param {string | Phrase} words
 * @param {{colour?: string, size?: number, bold?: boolean, anchor?: string, role?: string}} [style]
 */
export function text(x, y, words, { colour = "ink", size = TEXT, bold = false, anchor, role } = {}) {
  const spans = typeof words === "string" ? words : spansOf(words);
  const font = {
    "font-size": size === TEXT ? undefined : size,
    "font-weight": bold ? "bold" : undefined,
    "text-anchor": anchor,
  };
  return element("text", { x: round(x), y: round(y), fill: paint(colour), ...font, "data-role": role }, spans);
}
