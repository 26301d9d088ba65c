// One search on screen: its sentence and picture, and what the pointer does there.

import { sentence } from "../explain/algorithms.js";
import { clamp } from "../draw/layout.js";
import { picture } from "../draw/picture.js";
import { find, pointIn, write, writePhrase } from "./dom.js";
import { SvgView } from "./patch.js";
/** @import { Scene } from "../replay/scene.js" */
/** @import { Spot } from "../draw/card.js" */
/** @import { PictureOptions } from "../draw/picture.js" */

const REACH = 10; // px around a dot that count as pointing at it

export class Stage {
  /** @param {HTMLElement} root @param {() => void} redraw */
  constructor(root, redraw) {
    this.root = root;
    this.redraw = redraw;
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
    this.svgView = new SvgView(this.svg);
    this.camera = { zoom: 1, centre: 0.5, top: 0, follow: true };
    /** @type {Spot[]} */
    this.spots = [];
    this.view = "path";
    this.box = { x: 0, y: 0, width: 0, height: 0 };
    this.size = { width: 0, height: 0, top: 0 };
    /** @type {number | null} */
    this.hovered = null;
    /** @type {number | null} */
    this.pinned = null;
    this.listen();
  }

  /** Reading sizes makes the browser lay the page out, so it is not done at every step. @param {number} scale */
  measure(scale) {
    const { clientWidth, clientHeight, offsetTop } = find(this.root, ".picture");
    this.size = { width: clientWidth / scale, height: clientHeight / scale, top: offsetTop };
    this.svg.setAttribute("viewBox", `0 0 ${this.size.width} ${this.size.height}`);
  }

  /** @param {Scene} scene @param {PictureOptions} options @param {string} title @param {number} duration */
  show(scene, options, title, duration) {
    write(find(this.root, "h2"), title);
    writePhrase(
      find(this.root, ".sentence"),
      scene.hidesOutcome ? [{ text: "Predict the next step." }] : sentence(scene),
    );
    if (!this.size.width) return;
    const inspected = this.hovered ?? this.pinned;
    const drawn = picture(scene, this.size.width, this.size.height, { ...options, camera: this.camera, inspected });
    ({ spots: this.spots, view: this.view, treeBox: this.box } = drawn);
    this.svgView.show(drawn.elements, duration);
  }

  /** After a step, attention returns to the search. */
  followSearch() {
    this.hovered = this.pinned = null;
    this.camera.follow = true;
  }

  /** @param {1 | -1} direction */
  pinNext(direction) {
    const nodes = this.spots.filter(({ width }) => width).map(({ node }) => node);
    this.pinned = nodes.at((nodes.indexOf(this.pinned ?? -1) + direction) % nodes.length) ?? null;
    this.hovered = null;
    this.redraw();
  }

  /** @param {number} factor @param {number} [x] The point that stays put; by default the active node stays in sight. */
  zoom(factor, x) {
    const { camera, box } = this;
    const offset = x === undefined ? 0 : (x - box.x) / box.width - 0.5;
    const zoom = clamp(camera.zoom * factor, 1, 100_000);
    camera.centre += offset / camera.zoom - offset / zoom;
    Object.assign(camera, { zoom, follow: x === undefined });
    this.redraw();
  }

  /** @param {MouseEvent} event */
  nodeAt(event) {
    const { x, y } = pointIn(this.svg, event);
    /** @param {Spot} spot */
    const distance = (spot) =>
      Math.hypot(Math.max(Math.abs(x - spot.x) - spot.width / 2, 0), y - clamp(y, spot.y, spot.y + spot.height));
    const near = this.spots.filter((spot) => distance(spot) <= (spot.width ? 0 : REACH));
    return near.sort((a, b) => distance(a) - distance(b))[0]?.node ?? null;
  }

  listen() {
    const { svg, camera } = this;
    /** @type {{x: number, y: number, moved: boolean} | null} */
    let drag = null;
    svg.addEventListener(
      "pointerdown",
      (event) => (drag = { x: pointIn(svg, event).x, y: pointIn(svg, event).y, moved: false }),
    );
    svg.addEventListener("pointermove", (event) => {
      const { x, y } = pointIn(svg, event);
      if (drag && event.buttons && this.view !== "path" && (drag.moved || Math.hypot(x - drag.x, y - drag.y) > 5)) {
        camera.centre -= (x - drag.x) / (this.box.width * camera.zoom);
        camera.top = Math.max(camera.top - (y - drag.y) / 60, 0);
        camera.follow = false;
        drag = { x, y, moved: true };
        this.redraw();
      } else if (event.pointerType === "mouse" && this.hovered !== this.nodeAt(event)) {
        this.hovered = this.nodeAt(event);
        svg.style.cursor = this.hovered === null ? "" : "pointer";
        this.redraw();
      }
    });
    svg.addEventListener("pointerleave", () => {
      this.hovered = null;
      this.redraw();
    });
    svg.addEventListener("click", (event) => {
      if (drag?.moved) return;
      this.pinned = this.nodeAt(event) === this.pinned ? null : this.nodeAt(event);
      this.redraw();
    });
    svg.addEventListener("wheel", (event) => {
      if (this.view === "path" || !(event.ctrlKey || camera.zoom > 1)) return; // else the page scrolls
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 100), pointIn(svg, event).x);
    });
  }
}
