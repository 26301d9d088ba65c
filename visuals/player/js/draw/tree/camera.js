// Which part of the whole tree is in view. Places are shares of the width or the height.

import { clamp } from "../svg.js";

const CLOSEST = 1e9; // the leaves of the largest tree need about this much

export class Camera {
  zoom = 1;
  left = 0;
  top = 0;
  /** The most that the levels need stretching, to have room for labels. */
  tallest = 1;
  /** Whether the active node is kept in sight. */
  follows = true;

  /** The vertical zoom. */
  get stretch() {
    return Math.min(Math.sqrt(this.zoom), this.tallest);
  }

  /** @param {number} factor @param {number} x @param {number} y The point of the window that stays put. */
  zoomBy(factor, x, y) {
    this.pan(-x, -y, false);
    this.zoom = clamp(this.zoom * factor, 1, CLOSEST);
    this.pan(x, y);
  }

  /** Moves the tree within the window. @param {number} x @param {number} y */
  pan(x, y, staysInside = true) {
    this.left -= x / this.zoom;
    this.top -= y / this.stretch;
    if (!staysInside) return;
    this.left = clamp(this.left, 0, 1 - 1 / this.zoom);
    this.top = clamp(this.top, 0, 1 - 1 / this.stretch);
  }

  /** Pans until a point of the window is well inside it. @param {number} x @param {number} y */
  reveal(x, y) {
    this.pan(clamp(x, 0.15, 0.85) - x, clamp(y, 0.25, 0.8) - y);
  }
}
