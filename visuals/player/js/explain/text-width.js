// How much room words take, without a browser to measure them.

import { plain } from "./format.js";
/** @import { Phrase } from "./format.js" */

export const TEXT = 16; // px: nothing on screen is smaller

// Arial's widths from the space to the tilde, in hundredths of the font size.
const WIDTHS = [
  28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 58,
  58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67,
  61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50,
  72, 50, 50, 50, 33, 26, 33, 58,
];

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

/** With neighbours of one colour joined. @param {Phrase} phrase */
export function merged(phrase) {
  /** @type {Phrase} */
  const spans = [];
  for (const span of phrase) {
    const last = spans.at(-1);
    if (last && last.colour === span.colour) last.text += span.text;
    else spans.push({ ...span });
  }
  return spans;
}

/** Break a phrase into lines. @param {Phrase} phrase @param {number} width @param {number} [size] */
export function wrapped(phrase, width, size = TEXT) {
  /** @type {Phrase[]} */
  const lines = [[]];
  let used = 0;
  for (const { text: words, colour } of merged(phrase)) {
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
