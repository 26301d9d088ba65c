// A position as a still picture, in a Streamlit component.

import { unpack } from "../../replay/wire.js";
import { drawBoard, frameFor } from "../../draw/board.js";
import { SvgView } from "../../ui/patch.js";
import { themedRoot } from "./component.js";
/** @import { Position } from "../../replay/types.js" */
/** @import { Component } from "./component.js" */

/** @param {Component<Uint8Array>} component */
export function picture(component) {
  const root = themedRoot(component);
  /** @type {{position: Position, size: number}} */
  const { position, size } = unpack(component.data);
  const svg = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
  const frame = frameFor(position.board, { x: 2, y: 2, width: size - 4, height: size - 4 });
  svg.replaceChildren();
  new SvgView(svg).show([drawBoard(position, frame)], 0);
}
