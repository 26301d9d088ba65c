// What a mouse or fingers do on a stage: point, click, drag, and zoom by wheel, pinch or double click.

import { clamp } from "../../draw/svg.js";
import { pointIn } from "../dom.js";
/** @import { Stage, Target } from "./stage.js" */

const SLACK = { mouse: 5, finger: 12 }; // px that a click may slip without becoming a drag

/** @param {Target | null} one @param {Target | null} other */
function same(one, other) {
  return one?.node === other?.node && one?.inTree === other?.inTree;
}

/** @param {DOMPoint} one @param {DOMPoint} other */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Stage} stage */
export function bindPointer(stage) {
  const { svg } = stage;
  /** @type {Map<number, DOMPoint>} Where each pressed pointer was last. */
  const pressed = new Map();
  let dragged = false;

  /** @param {Target | null} target */
  const hover = (target) => {
    if (same(target, stage.hovered)) return;
    stage.hovered = target;
    svg.style.cursor = target ? "pointer" : "";
    stage.redraw(true);
  };
  /** @param {PointerEvent} event @param {DOMPoint} from @param {DOMPoint} to */
  const drag = ({ pointerId, pointerType }, from, to) => {
    if (!dragged && distance(from, to) <= (pointerType === "touch" ? SLACK.finger : SLACK.mouse)) return;
    dragged = true;
    svg.setPointerCapture(pointerId);
    pressed.set(pointerId, to);
    const other = [...pressed.values()].find((point) => point !== to);
    if (other) stage.zoom(distance(to, other) / (distance(from, other) || 1), other);
    else stage.pan(to.x - from.x, to.y - from.y);
  };

  svg.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (stage.isOverTree(pointIn(svg, event))) pressed.set(event.pointerId, pointIn(svg, event));
  });
  // Despite user-select, WebKit would select the text that a drag reaches outside the picture.
  svg.addEventListener("selectstart", (event) => event.preventDefault());
  svg.addEventListener("pointermove", (event) => {
    const from = pressed.get(event.pointerId);
    if (from) drag(event, from, pointIn(svg, event));
    else if (event.pointerType === "mouse") hover(stage.targetAt(pointIn(svg, event)));
  });
  // Two fingers that move up or down would scroll the page, which ends the pinch.
  svg.addEventListener("touchmove", (event) => pressed.size > 1 && event.preventDefault());
  svg.addEventListener("pointerup", ({ pointerId }) => pressed.delete(pointerId));
  svg.addEventListener("pointerleave", ({ pointerId }) => {
    pressed.delete(pointerId);
    hover(null);
  });
  svg.addEventListener("click", (event) => {
    if (dragged) return;
    const target = stage.targetAt(pointIn(svg, event));
    stage.pinned = same(target, stage.pinned) ? null : target;
    stage.redraw(true);
  });
  svg.addEventListener(
    "dblclick",
    (event) => stage.isOverTree(pointIn(svg, event)) && stage.zoom(3, pointIn(svg, event)),
  );
  svg.addEventListener("wheel", (event) => {
    const point = pointIn(svg, event);
    if (!stage.isOverTree(point) || !(event.ctrlKey || stage.camera.zoom > 1)) return; // else the page scrolls
    event.preventDefault();
    stage.zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 100), point);
  });
}
