// Brings the page's SVG in line with a picture. Animated elements move there smoothly.

import { INHERITED } from "../draw/svg.js";
import { Transitions } from "./transitions.js";
/** @import { Element as Drawn } from "../draw/svg.js" */
/** @typedef {{element: SVGElement, drawn: Drawn, contents: Shown[] | string}} Shown What the page has, as asking it is slow. */

const ANIMATED = new Set(["transform", "d", "width", "x", "opacity", "stroke-dashoffset"]);
const FADE = 300; // ms
/** @type {Drawn} */
const BLANK = { tag: "", attributes: {}, children: [] };

export class SvgView {
  /** @param {SVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    /** @type {Shown} */
    this.root = { element: svg, drawn: BLANK, contents: "" };
    this.transitions = new Transitions();
    this.duration = 0;
    this.fades = false;
  }

  /** @param {Drawn[]} picture @param {number} duration Of the animation, in ms. @param {boolean} [fades] */
  show(picture, duration, fades = duration > 0) {
    this.duration = duration;
    this.fades = fades;
    this.patch(this.root, { tag: "svg", attributes: INHERITED, children: picture }, false);
  }

  /** @param {Shown} shown @param {Drawn} drawn @param {boolean} isNew Whether it enters the picture, whatever it showed before. */
  patch(shown, drawn, isNew) {
    const { element, drawn: before } = shown;
    if (before === drawn) return;
    const { transitions, duration } = this;
    const { attributes, enter, delay = 0, pace = 1, memo } = drawn;
    if (isNew && before.enter) transitions.advance(element, Infinity);
    for (const name in before.attributes)
      if (attributes[name] === undefined && before.attributes[name] !== undefined) element.removeAttribute(name);
    for (const name in attributes) {
      const value = attributes[name];
      const differs = value !== before.attributes[name];
      if (value === undefined || !(differs || isNew)) continue;
      const from =
        enter && duration && ANIMATED.has(name) && (isNew ? enter[name]?.toString() : element.getAttribute(name));
      if (from && isNew) transitions.start(element, name, from, `${value}`, pace * duration, delay * duration);
      else if (from) transitions.start(element, name, from, `${value}`, duration);
      else if (differs) {
        if (before.enter) transitions.stop(element, name);
        element.setAttribute(name, `${value}`);
      }
    }
    if (isNew && drawn.fades && this.fades) transitions.start(element, "opacity", "0.4", "1", FADE);
    shown.drawn = drawn;
    if (isNew || memo === undefined || memo !== before.memo)
      this.patchChildren(shown, drawn.draw?.() ?? drawn.children, isNew);
  }

  /** @param {Shown} parent @param {(Drawn | string)[]} children @param {boolean} isNew */
  patchChildren(parent, children, isNew) {
    const { element, contents } = parent;
    const words = children.length ? children[0] : "";
    if (typeof words === "string") {
      if (words === contents) return;
      if (typeof contents === "string" && contents && words) /** @type {Text} */ (element.firstChild).data = words;
      else element.textContent = words;
      parent.contents = words;
      return;
    }
    const wanted = /** @type {Drawn[]} */ (children);
    if (typeof contents === "string") {
      parent.contents = wanted.map((drawn) => made(drawn));
      for (const [i, shown] of parent.contents.entries()) this.patch(shown, wanted[i], true);
      element.replaceChildren(...parent.contents.map((shown) => shown.element));
    } else if (areAlike(contents, wanted)) {
      for (let i = 0; i < wanted.length; i++) this.patch(contents[i], wanted[i], isNew);
    } else parent.contents = this.rearranged(element, contents, wanted, isNew);
  }

  /**
   * An element that enters takes over one that leaves from the same place, because making and moving them is slow.
   * @param {SVGElement} parent @param {Shown[]} existing @param {Drawn[]} wanted @param {boolean} isNew
   */
  rearranged(parent, existing, wanted, isNew) {
    const [oldKeys, keys] = [keysOf(existing.map(({ drawn }) => drawn)), keysOf(wanted)];
    const [places, staying] = [new Map(oldKeys.map((key, place) => [key, place])), new Set(keys)];
    const leaving = new Set(existing);
    const fadesOut = (/** @type {Shown} */ { drawn }) => this.fades && drawn.fades;
    let next = 0; // the first place that has not been passed
    const all = wanted.map((drawn, i) => {
      const isSpare =
        existing[next]?.drawn.tag === drawn.tag && !staying.has(oldKeys[next]) && !fadesOut(existing[next]);
      const place = places.get(keys[i]) ?? (isSpare ? next : -1);
      const shown = place < 0 ? made(drawn) : existing[place];
      this.patch(shown, drawn, isNew || !places.has(keys[i]));
      if (place < next) parent.insertBefore(shown.element, existing[next]?.element ?? null);
      else next = place + 1;
      leaving.delete(shown);
      return shown;
    });
    for (const shown of leaving) {
      if (fadesOut(shown)) this.transitions.start(shown.element, "opacity", "1", "0", FADE);
      else shown.element.remove();
    }
    return all;
  }
}

/** @param {Drawn} drawn @returns {Shown} */
function made({ tag }) {
  return { element: document.createElementNS("http://www.w3.org/2000/svg", tag), drawn: BLANK, contents: "" };
}

/** @param {Shown[]} existing @param {Drawn[]} wanted */
function areAlike(existing, wanted) {
  return (
    existing.length === wanted.length &&
    wanted.every(({ tag, key }, i) => tag === existing[i].drawn.tag && key === existing[i].drawn.key)
  );
}

/** Elements of one tag and key, or without a key, are told apart by their order. @param {Drawn[]} all */
function keysOf(all) {
  const seen = new Map();
  return all.map(({ tag, key = "" }) => {
    const name = `${tag} ${key}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}
