// Numbers and coloured phrases as they appear on screen.

/** @typedef {{text: string, colour?: string}} Span A coloured span is bold too. */
/** @typedef {Span[]} Phrase */

export const GIVEN_DECIMALS = 4; // of the numbers that a question gives to calculate with

/** @param {number} value @param {number} [decimals] */
export function fixed(value, decimals = 2) {
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  return value
    .toFixed(decimals)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");
}

/** Without trailing zeros. @param {number} value @param {number} [decimals] */
export function short(value, decimals = 2) {
  if (value >= 0 && decimals && Number.isInteger(2 * value)) return `${value}`; // nearly every Q
  return fixed(value, decimals).replace(/\.0*$|(\.\d*[1-9])0+$/, "$1");
}

/** A reward or a return, on whatever scale: at least two digits that count, and mostly three. @param {number} value */
export function amount(value) {
  const size = Math.abs(value);
  if (size === 0 || size >= 1) return size >= 1000 ? fixed(value, 0) : short(value, size >= 100 ? 1 : 2);
  if (size < 1e-4) return value.toExponential(1).replaceAll("-", "−");
  return short(value, (size < 0.01 ? 1 : 2) - Math.floor(Math.log10(size)));
}

/** The number that a text of ours shows. @param {string} text */
export function read(text) {
  return +text.replaceAll("−", "-");
}

/** A number that a question gives to calculate with. @param {number} value */
export function given(value) {
  return short(value, GIVEN_DECIMALS);
}

/** The decimals for a tag, at which a small prior is still more than 0. @param {number} value */
export function briefDecimals(value) {
  return Math.abs(value) < 0.005 ? 3 : 2;
}

/** The decimals that it takes to tell the highest value from the next. @param {number[]} values @param {number} [least] */
export function decimalsFor(values, least = 2) {
  const [best, next] = [...new Set(values)].sort((a, b) => b - a);
  let decimals = least;
  while (decimals < 7 && next !== undefined && best.toFixed(decimals) === next.toFixed(decimals)) decimals++;
  return decimals;
}

/** A whole number with its thousands parted. @param {number} value */
export function whole(value) {
  return `${value}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A share from 0 to 1. Only all is 100%, and only none is 0%. @param {number} share */
export function percent(share) {
  const rounded = Math.round(100 * share);
  return rounded === 100 && share < 1 ? ">99%" : rounded === 0 && share > 0 ? "<1%" : `${rounded}%`;
}

/** @param {number} count @param {string} noun @param {string} [plural] */
export function counted(count, noun, plural = `${noun}s`) {
  return `${whole(count)} ${count === 1 ? noun : plural}`;
}

/** The exploration constant, exact enough to check a score by hand. @param {number} c */
export function constant(c) {
  return c === Math.SQRT2 ? "√2" : short(c, 6);
}

/** @param {string} text @param {string} colour @returns {Span} */
export function tinted(text, colour) {
  return { text, colour };
}

/**
 * A template tag: say`X picks ${tinted("b1", "accent")}`.
 * @param {TemplateStringsArray} texts @param {...(string | number | Span | Phrase)} values
 * @returns {Phrase}
 */
export function say(texts, ...values) {
  const spans = texts.flatMap((text, i) => {
    const value = values[i] ?? "";
    return [{ text }, typeof value === "object" ? value : { text: `${value}` }].flat();
  });
  return spans.filter(({ text }) => text);
}

/** @param {Phrase} phrase */
export function plain(phrase) {
  return phrase.map(({ text }) => text).join("");
}
