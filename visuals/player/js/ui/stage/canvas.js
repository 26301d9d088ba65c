// Paints a large tree's branches under the SVG, which would be too slow for thousands of them.

import { MinimaxScene } from "../../replay/minimax.js";
import { batches, outline } from "../../draw/tree/branches.js";
import { set } from "../dom.js";
/** @import { TreeLayout } from "../../draw/tree/layout.js" */

const HAIRLINE = 1.7; // device pixels: a thinner line is painted at most one wide, which is ten times quicker

export class BranchCanvas {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.painted = "";
    this.placed = "";
    /** @type {Record<string, string>} Asking for a style makes the browser work all styles out. */
    this.colours = {};
  }

  /** @param {TreeLayout | undefined} layout None clears it. @param {number} scale CSS pixels to one of the picture's. */
  show(layout, scale) {
    set(this.canvas, { hidden: !layout });
    if (!layout) return;
    const { scene, box, camera, growth } = layout;
    const theme = this.canvas.closest("[data-theme]")?.getAttribute("data-theme");
    const place = `${Object.values(box)} ${scale} ${devicePixelRatio} ${theme}`;
    // Branches change when a node is added. One result more or less changes no colour that could be seen, but
    // minimax colours a branch at the beat that settles its value.
    const beat = scene instanceof MinimaxScene ? [scene.phase, scene.beat] : "";
    const picture = `${scene.model.key} ${scene.model.grown} ${beat} ${layout.firstGap} ${layout.gap} ${layout.extent.size} ${growth % 1} ${scene.hidesPath} ${Object.values(camera)} ${place}`;
    if (place !== this.placed) this.place(layout, scale);
    if (picture !== this.painted) this.paint(layout);
    [this.placed, this.painted] = [place, picture];
  }

  /** @param {TreeLayout} layout @param {number} scale */
  place({ box }, scale) {
    const { canvas, pen } = this;
    const [left, width, height] = [box.x - 5, box.width + 10, box.y + box.height + 8].map((length) =>
      Math.round(length * scale),
    );
    Object.assign(canvas.style, { left: `${left}px`, width: `${width}px`, height: `${height}px` });
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    pen.setTransform(scale * devicePixelRatio, 0, 0, scale * devicePixelRatio, -left * devicePixelRatio, 0);
    this.colours = {};
  }

  /** @param {string} name */
  colour(name) {
    return (this.colours[name] ??= getComputedStyle(this.canvas).getPropertyValue(`--${name}`));
  }

  /** @param {TreeLayout} layout */
  paint(layout) {
    const { canvas, pen } = this;
    const pixel = 1 / pen.getTransform().a;
    pen.fillStyle = this.colour("paper");
    pen.fillRect(0, 0, canvas.width + layout.box.x, canvas.height);
    for (const batch of batches(layout)) {
      pen.strokeStyle = this.colour(batch.colour);
      pen.lineWidth = batch.width < HAIRLINE * pixel ? Math.min(batch.width, pixel) : batch.width;
      pen.lineCap = batch.width > 2 ? "round" : "butt"; // round ends are slow, and unseen on a thin line
      pen.beginPath();
      outline(pen, batch);
      pen.stroke();
    }
  }
}
