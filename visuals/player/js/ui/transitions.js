// Moves the numbers in elements' attributes smoothly to new values. An element that has faded out is removed.

/** @typedef {{from: number[], to: number[], parts: string[], start: number, duration: number}} Transition */

const NUMBER = /-?\d*\.?\d+/g;

export class Transitions {
  /** @type {Map<Element, Map<string, Transition>>} */
  running = new Map();
  frame = 0;

  /** Values that differ in more than their numbers change at once. @param {Element} element @param {string} name @param {string} from @param {string} to @param {number} duration In ms. */
  start(element, name, from, to, duration, delay = 0) {
    const parts = to.split(NUMBER);
    const alike = parts.join() === from.split(NUMBER).join();
    this.stop(element, name);
    element.setAttribute(name, alike ? from : to);
    if (!alike) return;
    const transition = { from: numbersIn(from), to: numbersIn(to), parts, start: performance.now() + delay, duration };
    this.running.set(element, (this.running.get(element) ?? new Map()).set(name, transition));
    this.frame ||= requestAnimationFrame(() => this.animate());
  }

  /** @param {Element} element @param {string} name */
  stop(element, name) {
    this.running.get(element)?.delete(name);
  }

  /** Moves an element's transitions on to a time. @param {Element} element @param {number} now */
  advance(element, now) {
    const transitions = this.running.get(element);
    if (!transitions) return;
    for (const [name, { from, to, parts, start, duration }] of transitions) {
      if (now < start) continue;
      const left = Math.max(1 - (now - start) / duration, 0) ** 3;
      const value = (/** @type {number} */ i) => (left ? (to[i] + (from[i] - to[i]) * left).toFixed(2) : to[i]);
      const written = parts.reduce((all, part, i) => all + value(i - 1) + part);
      element.setAttribute(name, written);
      if (!left) transitions.delete(name);
    }
    if (!transitions.size && element.getAttribute("opacity") === "0") element.remove();
    if (!transitions.size || !element.isConnected) this.running.delete(element);
  }

  animate() {
    const now = performance.now();
    for (const element of this.running.keys()) this.advance(element, now);
    this.frame = this.running.size && requestAnimationFrame(() => this.animate());
  }
}

/** @param {string} value */
function numbersIn(value) {
  return (value.match(NUMBER) ?? []).map(Number);
}
