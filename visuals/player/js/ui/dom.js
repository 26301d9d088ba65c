// Small helpers for the parts of the player that are HTML.

import { paint } from "../draw/svg.js";
/** @import { Phrase } from "../explain/format.js" */

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
export const TOUCH = matchMedia("(pointer: coarse)");

/** @type {WeakMap<ParentNode, Record<string, HTMLElement>>} */
const found = new WeakMap();

/** A permanent part of the page, looked up once. @param {ParentNode} root @param {string} selector */
export function find(root, selector) {
  const known = found.get(root) ?? {};
  found.set(root, known);
  return (known[selector] ??= /** @type {HTMLElement} */ (root.querySelector(selector)));
}

/** @param {ParentNode} root @param {string} selector */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} values @param {...Node} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, values, ...children) {
  const made = Object.assign(document.createElement(tag), values);
  made.append(...children);
  return made;
}

/** The control or label with a `data-name`. @param {ParentNode} root @param {string} name */
export function part(root, name) {
  return /** @type {HTMLInputElement} */ (find(root, `[data-name="${name}"]`));
}

/** The first button with a `data-do`. @param {ParentNode} root @param {string} action */
export function button(root, action) {
  return find(root, `[data-do="${action}"]`);
}

/**
 * Leaves equal values alone, because setting even those makes the browser lay the page out again.
 * @template {Element} E @param {E} holder @param {Partial<E>} values
 */
export function set(holder, values) {
  for (const name in values) if (holder[name] !== values[name]) Object.assign(holder, { [name]: values[name] });
}

/** Leaves equal text alone, so that screen readers do not repeat it. @param {HTMLElement} holder @param {string} words */
export function write(holder, words) {
  if (holder.textContent !== words) holder.textContent = words;
}

/** @param {HTMLElement} holder @param {Phrase} phrase */
export function writePhrase(holder, phrase) {
  if (holder.textContent === phrase.map(({ text }) => text).join("")) return;
  const spans = phrase.map(({ text, colour }) => {
    if (!colour) return text;
    const bold = make("b", { textContent: text });
    bold.style.color = paint(colour);
    return bold;
  });
  holder.replaceChildren(...spans);
}

/** Where a pointer is, in an SVG's own units. @param {SVGSVGElement} svg @param {MouseEvent} event */
export function pointIn(svg, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
}

/** A double click is one click, where a second would make another move or undo the first. @param {HTMLElement} root */
export function dropSecondClicks(root) {
  root.addEventListener("click", (event) => event.detail === 2 && event.stopPropagation(), true);
}

/** Calls `action` with the value of `data-<name>` on whatever is clicked. @param {HTMLElement} root @param {string} name @param {(value: string) => void} action */
export function onClick(root, name, action) {
  root.addEventListener("click", ({ target }) => {
    const value = /** @type {Element} */ (target).closest(`button[data-${name}]`)?.getAttribute(`data-${name}`);
    if (typeof value === "string") action(value);
  });
}
