// The Play page's board.

import { unpack } from "../../replay/wire.js";
import { find } from "../../ui/dom.js";
import { Picker } from "../../ui/picker.js";
import { followTheme, rootOf } from "./component.js";
/** @import { Position } from "../../replay/types.js" */
/** @import { Component } from "./component.js" */

/** @type {WeakMap<ParentNode, {picker: Picker, component: Component, turn: string}>} */
const boards = new WeakMap();

/** @param {Component} component */
export function board(component) {
  const timer = setTimeout(showBoard, 0, component);
  return () => clearTimeout(timer); // an overtaken position may arrive last
}

/** @param {Component} component */
function showBoard(component) {
  const root = rootOf(component);
  /** @type {{position: Position, turn: string, note: string, last: number}} */
  const { position, turn, note, last } = unpack(component.data);
  const play = (/** @type {string} */ move) => {
    const current = boards.get(root);
    current?.component.setStateValue("request", { move, turn: current.turn, id: Math.random() });
  };
  const picker = boards.get(root)?.picker ?? new Picker(find(root, ".picker"), play);
  boards.set(root, { picker, component, turn });
  root.classList.toggle("narrow", root.clientWidth < 560);
  followTheme(root);
  picker.show(position, note, last);
}
