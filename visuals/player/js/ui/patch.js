// Brings the page's SVG in line with a picture. Gliding elements move there smoothly.

/** @import { Element as Drawn } from "../draw/svg.js" */
/** @typedef {SVGElement & {held?: Live[] | string}} Holder */
/** @typedef {Holder & {drawn: Drawn}} Live */
/** @typedef {{from: number[], to: number[], parts: string[], start: number, duration: number}} Glide */

const GLIDING = new Set(["transform", "d", "width", "x", "opacity", "stroke-dashoffset"]);
const NUMBER = /-?\d*\.?\d+/g;

export class Canvas {
  /** @param {SVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    /** @type {Map<Element, Map<string, Glide>>} */
    this.glides = new Map();
    this.duration = 0;
    this.frame = 0;
  }

  /** @param {Drawn[]} picture @param {number} duration Of the animation, in ms. */
  show(picture, duration) {
    this.duration = duration;
    this.patchChildren(this.svg, picture);
    if (this.glides.size && !this.frame) this.animate();
  }

  /** @param {Holder} parent @param {(Drawn | string)[]} children */
  patchChildren(parent, children) {
    const held = parent.held; // kept here, because asking the DOM is slow
    if (typeof children[0] === "string" || !children.length) {
      parent.held = /** @type {string | undefined} */ (children[0]);
      if (held === parent.held) return;
      if (typeof held === "string" && parent.firstChild) parent.firstChild.nodeValue = parent.held ?? "";
      else parent.textContent = parent.held ?? "";
      return;
    }
    if (typeof held === "string") parent.textContent = "";
    const existing = Array.isArray(held) ? held : [];
    const wanted = /** @type {Drawn[]} */ (children);
    const same = (/** @type {Live} */ { drawn }, /** @type {number} */ i) =>
      drawn.tag === wanted[i].tag && drawn.key === wanted[i].key;
    const lives = existing.length === wanted.length && existing.every(same) ? existing : matched(existing, wanted);
    let next = lives === existing ? null : parent.firstChild;
    for (let i = 0; i < lives.length; i++) {
      this.patch(lives[i], wanted[i]);
      if (lives[i] === next) next = next.nextSibling;
      else if (lives !== existing) parent.insertBefore(lives[i], next);
    }
    parent.held = lives;
  }

  /** @param {Live} live @param {Drawn} drawn */
  patch(live, drawn) {
    /** @type {Drawn | undefined} */
    const before = live.drawn;
    const old = before?.attributes ?? {};
    for (const name in old) if (drawn.attributes[name] === undefined) live.removeAttribute(name);
    for (const name in drawn.attributes) {
      const value = drawn.attributes[name];
      if (value === undefined || value === old[name]) continue;
      const glides = drawn.enter && this.duration && GLIDING.has(name);
      const from = glides && (before ? live.getAttribute(name) : drawn.enter?.[name]?.toString());
      if (from) this.glide(live, name, from, `${value}`, before ? 0 : (drawn.delay ?? 0));
      else {
        this.glides.get(live)?.delete(name);
        live.setAttribute(name, `${value}`);
      }
    }
    live.drawn = drawn;
    if (drawn.memo === undefined || drawn.memo !== before?.memo) {
      this.patchChildren(live, drawn.draw?.() ?? drawn.children);
    }
  }

  /** @param {Live} live @param {string} name @param {string} from @param {string} to @param {number} delay */
  glide(live, name, from, to, delay) {
    const glides = this.glides.get(live) ?? new Map();
    const parts = to.split(NUMBER);
    const alike = parts.join() === from.split(NUMBER).join();
    live.setAttribute(name, alike ? from : to);
    glides.delete(name);
    if (!alike) return;
    const start = performance.now() + delay * this.duration;
    glides.set(name, { from: numbersIn(from), to: numbersIn(to), parts, start, duration: this.duration });
    this.glides.set(live, glides);
  }

  animate() {
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      for (const [live, glides] of this.glides) {
        for (const [name, { from, to, parts, start, duration }] of glides) {
          if (now < start) continue;
          const left = Math.max(1 - (now - start) / duration, 0) ** 3;
          /** @param {number} i */
          const value = (i) => (left ? (to[i] + (from[i] - to[i]) * left).toFixed(2) : to[i]);
          live.setAttribute(
            name,
            parts.reduce((all, part, i) => all + value(i - 1) + part),
          );
          if (!left) glides.delete(name);
        }
        if (!glides.size || !live.isConnected) this.glides.delete(live);
      }
      this.frame = 0;
      if (this.glides.size) this.animate();
    });
  }
}

/** An element for each wanted one, reused or new. The others are removed. @param {Live[]} existing @param {Drawn[]} wanted */
function matched(existing, wanted) {
  const keys = keysOf(existing.map((live) => live.drawn));
  const spare = new Map(existing.map((live, i) => [keys[i], live]));
  const lives = keysOf(wanted).map((key, i) => {
    const live = spare.get(key) ?? document.createElementNS("http://www.w3.org/2000/svg", wanted[i].tag);
    spare.delete(key);
    return /** @type {Live} */ (live);
  });
  const staying = new Set(lives);
  for (const live of existing) if (!staying.has(live)) live.remove();
  return lives;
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
