// Pictures as SVG text that stands alone: literal colours, real text, nothing that moves.

/** @import { Element } from "../svg.js" */
/** @typedef {Record<string, string>} Palette */

/** XML cannot hold control characters, even as entities. @param {string} words */
function escaped(words) {
  return words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (letter) => (/\s/.test(letter) ? " " : "\ufffd"))
    .replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** @param {Element | string} drawn @param {Palette} palette @returns {string} */
export function markup(drawn, palette) {
  if (typeof drawn === "string") return escaped(drawn);
  const { tag, attributes } = drawn;
  const inside = (drawn.draw?.() ?? drawn.children).map((child) => markup(child, palette)).join("");
  if (attributes.d === "" || (tag === "g" && !inside)) return "";
  // An edge draws itself with one long dash, which other programs would show as many short ones.
  const animation = "pathLength" in attributes ? /^(pathLength|stroke-dash)/ : /^$/;
  const written = Object.entries(attributes)
    .filter(([name, value]) => value !== undefined && !animation.test(name))
    .map(([name, value]) => {
      const colour = (name === "fill" || name === "stroke") && palette[`${value}`.slice("var(--".length, -1)];
      return ` ${name}="${escaped(`${colour || value}`)}"`;
    });
  return `<${tag}${written.join("")}>${inside}</${tag}>`;
}
