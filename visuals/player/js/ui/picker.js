// Choosing a move by clicking the board or a button.

import { DRAW, UNDECIDED } from "../replay/types.js";
import { isOver } from "../explain/phrases.js";
import { hasPicture } from "../draw/areas.js";
import { centreOf, drawBoard, frameFor, ring } from "../draw/board.js";
import { element } from "../draw/svg.js";
import { drawText } from "../draw/text-picture.js";
import { onClick, part, pointIn, write } from "./dom.js";
import { SvgView } from "./patch.js";
/** @import { Position } from "../replay/types.js" */

/** @param {string} move */
function buttonFor(move) {
  const button = Object.assign(document.createElement("button"), { textContent: move });
  button.dataset.move = move;
  return button;
}

/** @param {Position} position */
function hint({ legal }) {
  return legal.some(({ cells }) => cells.length) ? "Click the board or a move." : "Click a move.";
}

export class Picker {
  /**
   * @param {HTMLElement} root @param {(move: string) => void} play
   * @param {(action: () => void) => void} [inTurn] Holds a click back until the move before it is on the board.
   */
  constructor(root, play, inTurn = (action) => action()) {
    this.root = root;
    this.play = play;
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
    this.svgView = new SvgView(this.svg);
    /** @type {Position | null} */
    this.position = null;
    this.frame = { left: 0, top: 0, scale: 1 };
    this.last = -1;
    /** The cell of a piece that has been picked up. */
    this.source = -1;
    onClick(root, "move", (move) => inTurn(() => play(move)));
    this.svg.addEventListener("click", (event) => {
      const point = pointIn(this.svg, event);
      inTurn(() => this.click(point));
    });
    new ResizeObserver(() => this.draw()).observe(this.svg);
  }

  /** @param {Position} position @param {string} [note] @param {number} [last] The cell of the last move. */
  show(position, note = hint(position), last = -1) {
    if (position === this.position) return;
    // A longer trace of the same search brings the same position, where a piece may have been picked up.
    const isNew = JSON.stringify(position.legal) !== JSON.stringify(this.position?.legal);
    Object.assign(this, { position, last }, isNew ? { source: -1 } : {});
    const { players, player, winner, chanceMoves } = position;
    const result = players.length === 1 ? "" : winner === DRAW ? ": a draw" : `: ${players[winner]} wins`;
    const turn = chanceMoves ? "Chance moves. Say which outcome comes." : `${players[player]} to move. ${note}`;
    write(part(this.root, "turn"), winner === UNDECIDED ? turn : `${isOver(position)}${result}.`);
    this.offer(position.legal);
    this.draw();
  }

  /** A move keeps its button, and so its focus and a click that has begun. @param {{name: string}[]} moves */
  offer(moves) {
    const holder = part(this.root, "legal");
    const hadFocus = holder.matches(":focus-within");
    const held = new Map([...holder.querySelectorAll("button")].map((button) => [button.dataset.move, button]));
    const buttons = moves.map(({ name }) => held.get(name) ?? buttonFor(name));
    for (const button of held.values()) if (!buttons.includes(button)) button.remove();
    for (const [i, button] of buttons.entries())
      if (holder.children[i] !== button) holder.insertBefore(button, holder.children[i] ?? null);
    if (hadFocus && !holder.matches(":focus-within")) buttons[0]?.focus();
  }

  draw() {
    const { position, svg } = this;
    if (!position || !hasPicture(position) || !svg.clientWidth) return;
    const scale = parseFloat(getComputedStyle(svg).fontSize) / 16;
    const [width, height] = [svg.clientWidth / scale, svg.clientHeight / scale];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const box = { x: 4, y: 4, width: width - 8, height: height - 8 };
    if (!position.cells.length) return this.svgView.show([drawText(position, box)], 0);
    this.frame = frameFor(position.board, box, 150);
    const reachable = position.legal.filter(({ source }) => source === this.source).flatMap(({ cells }) => cells);
    const marked = this.source >= 0 ? [this.source, ...reachable] : this.last >= 0 ? [this.last] : [];
    const rings = marked.map((cell) => ring(position.board, this.frame, cell));
    this.svgView.show([drawBoard(position, this.frame), element("g", {}, rings)], 0);
  }

  /** @param {DOMPoint} point */
  click({ x, y }) {
    if (!this.position) return;
    const { board, legal } = this.position;
    const distances = board.centres
      .map((_, cell) => centreOf(board, this.frame, cell))
      .map(([cx, cy]) => Math.hypot(cx - x, cy - y));
    const cell = distances.indexOf(Math.min(...distances));
    if (!(distances[cell] < this.frame.scale * 0.71)) return;
    const moves = legal.filter(({ source, cells }) => source === this.source && cells.includes(cell));
    this.source = !moves.length && legal.some(({ source }) => source === cell) ? cell : -1;
    this.offer(moves.length > 1 ? moves : legal); // several: a choice of promotions
    this.draw();
    if (moves.length === 1) this.play(moves[0].name);
  }
}
