// Brings the page's SVG in line with a picture. Animated elements move there smoothly.

/** @import { Element as Drawn } from "../draw/svg.js" */
/** @typedef {SVGElement & {contents?: Shown[] | string}} Parent */
/** @typedef {Parent & {drawn: Drawn}} Shown */
/** @typedef {{from: number[], to: number[], parts: string[], start: number, duration: number}} Transition */

const ANIMATED = new Set(["transform", "d", "width", "x", "opacity", "stroke-dashoffset"]);
const FADE = 300; // ms
const NUMBER = /-?\d*\.?\d+/g;

export class SvgView {
  /** @param {SVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    /** @type {Map<Element, Map<string, Transition>>} */
    this.transitions = new Map();
    this.duration = 0;
    this.fades = false;
    this.frame = 0;
  }

  /** @param {Drawn[]} picture @param {number} duration Of the animation, in ms. @param {boolean} [fades] */
  show(picture, duration, fades = duration > 0) {
    this.duration = duration;
    this.fades = fades;
    this.patchChildren(this.svg, picture);
    if (this.transitions.size && !this.frame) this.animate();
  }

  /** @param {Parent} parent @param {(Drawn | string)[]} children */
  patchChildren(parent, children) {
    const contents = parent.contents; // kept here, because asking the DOM is slow
    if (typeof children[0] === "string" || !children.length) {
      parent.contents = /** @type {string | undefined} */ (children[0]);
      if (contents === parent.contents) return;
      if (typeof contents === "string" && parent.firstChild) parent.firstChild.nodeValue = parent.contents ?? "";
      else parent.textContent = parent.contents ?? "";
      return;
    }
    if (typeof contents === "string") parent.textContent = "";
    const existing = Array.isArray(contents) ? contents : [];
    const wanted = /** @type {Drawn[]} */ (children);
    const same = (/** @type {Shown} */ { drawn }, /** @type {number} */ i) =>
      drawn.tag === wanted[i].tag && drawn.key === wanted[i].key;
    const allShown =
      existing.length === wanted.length && existing.every(same) ? existing : this.matched(existing, wanted);
    let next = allShown === existing ? null : parent.firstChild;
    for (let i = 0; i < allShown.length; i++) {
      this.patch(allShown[i], wanted[i]);
      if (allShown[i] === next) next = next.nextSibling;
      else if (allShown !== existing) parent.insertBefore(allShown[i], next);
    }
    parent.contents = allShown;
  }

  /** An element for each wanted one, reused or new. The others are removed. @param {Shown[]} existing @param {Drawn[]} wanted */
  matched(existing, wanted) {
    const keys = keysOf(existing.map((shown) => shown.drawn));
    const spare = new Map(existing.map((shown, i) => [keys[i], shown]));
    const allShown = keysOf(wanted).map((key, i) => {
      const shown = spare.get(key) ?? document.createElementNS("http://www.w3.org/2000/svg", wanted[i].tag);
      spare.delete(key);
      return /** @type {Shown} */ (shown);
    });
    const staying = new Set(allShown);
    for (const shown of existing) {
      if (staying.has(shown)) continue;
      if (this.fades && shown.drawn.fades) this.startTransition(shown, "opacity", "1", "0", 0, FADE);
      else shown.remove();
    }
    return allShown;
  }

  /** @param {Shown} shown @param {Drawn} drawn */
  patch(shown, drawn) {
    /** @type {Drawn | undefined} */
    const before = shown.drawn;
    if (before === drawn) return;
    const old = before?.attributes ?? {};
    for (const name in old) if (drawn.attributes[name] === undefined) shown.removeAttribute(name);
    for (const name in drawn.attributes) {
      const value = drawn.attributes[name];
      if (value === undefined || value === old[name]) continue;
      const isAnimated = drawn.enter && this.duration && ANIMATED.has(name);
      const from = isAnimated && (before ? shown.getAttribute(name) : drawn.enter?.[name]?.toString());
      if (from)
        this.startTransition(
          shown,
          name,
          from,
          `${value}`,
          before ? 0 : (drawn.delay ?? 0) * this.duration,
          (before ? 1 : (drawn.pace ?? 1)) * this.duration,
        );
      else {
        this.transitions.get(shown)?.delete(name);
        shown.setAttribute(name, `${value}`);
      }
    }
    if (!before && drawn.fades && this.fades) this.startTransition(shown, "opacity", "0.4", "1", 0, FADE);
    shown.drawn = drawn;
    if (drawn.memo === undefined || drawn.memo !== before?.memo) {
      this.patchChildren(shown, drawn.draw?.() ?? drawn.children);
    }
  }

  /** @param {Shown} shown @param {string} name @param {string} from @param {string} to @param {number} delay @param {number} duration */
  startTransition(shown, name, from, to, delay, duration) {
    const transitions = this.transitions.get(shown) ?? new Map();
    const parts = to.split(NUMBER);
    const alike = parts.join() === from.split(NUMBER).join();
    shown.setAttribute(name, alike ? from : to);
    transitions.delete(name);
    if (!alike) return;
    const start = performance.now() + delay;
    transitions.set(name, { from: numbersIn(from), to: numbersIn(to), parts, start, duration });
    this.transitions.set(shown, transitions);
  }

  animate() {
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      for (const [shown, transitions] of this.transitions) {
        for (const [name, { from, to, parts, start, duration }] of transitions) {
          if (now < start) continue;
          const left = Math.max(1 - (now - start) / duration, 0) ** 3;
          /** @param {number} i */
          const value = (i) => (left ? (to[i] + (from[i] - to[i]) * left).toFixed(2) : to[i]);
          shown.setAttribute(
            name,
            parts.reduce((all, part, i) => all + value(i - 1) + part),
          );
          if (!left) transitions.delete(name);
        }
        if (!transitions.size && shown.getAttribute("opacity") === "0") shown.remove(); // it has faded out
        if (!transitions.size || !shown.isConnected) this.transitions.delete(shown);
      }
      this.frame = 0;
      if (this.transitions.size) this.animate();
    });
  }
}

/** An element without a key is known by its place among those of its tag. @param {Drawn[]} all */
function keysOf(all) {
  /** @type {Record<string, number>} */
  const seen = {};
  return all.map(({ tag, key }) =>
    key === undefined ? `${tag} ${(seen[tag] = (seen[tag] ?? 0) + 1)}` : `${tag}#${key}`,
  );
}

/** @param {string} value */
function numbersIn(value) {
  return (value.match(NUMBER) ?? []).map(Number);
}
