// Pictures as plain data. Nothing here needs a browser, so exports draw the same pictures.

import { plain } from "../explain/format.js";
/** @import { Phrase } from "../explain/format.js" */
/** @typedef {Record<string, string | number | undefined>} Attributes */
/** @typedef {Element | string | false | null | undefined} Child */
/**
 * @typedef {object} Element
 * @property {string} tag
 * @property {Attributes} attributes
 * @property {(Element | string)[]} children
 * @property {string | number} [key] Its identity from one picture to the next.
 * @property {Attributes} [enter] It glides, starting with these attributes.
 * @property {number} [delay] Of its entry, as a share of the animation.
 * @property {string} [memo] While this stays the same, its children do too.
 * @property {() => Element[]} [draw] Makes the children of an element with a memo.
 */

export const TEXT = 16; // px: nothing on screen is smaller

// Arial's widths from the space to the tilde, in hundredths of the font size.
const WIDTHS = [
  28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 58,
  58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67,
  61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50,
  72, 50, 50, 50, 33, 26, 33, 58,
];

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
export function gliding(key, drawn, enter = {}, delay = 0) {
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

/** @param {string} d @param {string} colour @param {number} width @param {Attributes} [more] */
export function stroke(d, colour, width, more = {}) {
  const style = { fill: "none", stroke: paint(colour), "stroke-width": width, "stroke-linecap": "round" };
  return element("path", { d, ...style, "stroke-linejoin": "round", ...more });
}

/**
 * @param {number} x @param {number} y The baseline.
 * @param {string | Phrase} words
 * @param {{colour?: string, size?: number, bold?: boolean, anchor?: string, role?: string}} [style]
 */
export function text(x, y, words, { colour = "ink", size = TEXT, bold = false, anchor, role } = {}) {
  const spans =
    typeof words === "string"
      ? words
      : words.map((span) =>
          element("tspan", span.colour ? { fill: paint(span.colour), "font-weight": "bold" } : {}, span.text),
        );
  const font = { "font-size": size, "font-weight": bold ? "bold" : undefined, "text-anchor": anchor };
  return element("text", { x: round(x), y: round(y), fill: paint(colour), ...font, "data-role": role }, spans);
}

/** An upper estimate. @param {string | Phrase} words @param {number} [size] @param {boolean} [bold] */
export function textWidth(words, size = TEXT, bold = false) {
  let width = 0;
  for (const letter of typeof words === "string" ? words : plain(words)) {
    const code = letter.charCodeAt(0);
    const usual = WIDTHS[code - 32] ?? (code < 0x2e80 && !"…→".includes(letter) ? 72 : 100);
    width += usual + (bold && !(letter >= "0" && letter <= "9") ? 6 : 0);
  }
  return (width * size) / 100;
}

/** Cut to a width, with an ellipsis. @param {string} words @param {number} width @param {number} [size] */
export function clipped(words, width, size = TEXT) {
  if (textWidth(words, size, true) <= width) return words;
  const letters = [...words];
  while (letters.length > 1 && textWidth(`${letters.join("")}…`, size, true) > width) letters.pop();
  return `${letters.join("")}…`;
}

/** Break a phrase into lines. @param {Phrase} phrase @param {number} width @param {number} [size] */
export function wrapped(phrase, width, size = TEXT) {
  /** @type {Phrase[]} */
  const lines = [[]];
  let used = 0;
  /** @type {Phrase} Neighbours of one colour are joined, so that a word is measured whole. */
  const spans = [];
  for (const span of phrase) {
    const last = spans.at(-1);
    if (last && last.colour === span.colour) last.text += span.text;
    else spans.push({ ...span });
  }
  for (const { text: words, colour } of spans) {
    for (const word of words.match(/\S+ *| +/g) ?? []) {
      const joined = !/ $/.test(lines.at(-1)?.at(-1)?.text ?? " ") || !word.trim();
      if (used && !joined && used + textWidth(word.trimEnd(), size, !!colour) > width - size / 2) {
        lines.push([]);
        used = 0;
      }
      lines[lines.length - 1].push({ text: word, colour });
      used += textWidth(word, size, !!colour);
    }
  }
  return lines;
}
