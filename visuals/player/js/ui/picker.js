// Choosing a move by clicking the board or a button.

import { DRAW, UNDECIDED } from "../replay/types.js";
import { isOver } from "../explain/phrases.js";
import { TEXT } from "../explain/text-width.js";
import { hasPicture } from "../draw/areas.js";
import { centreOf, drawBoard, frameFor, ring } from "../draw/board.js";
import { element } from "../draw/svg.js";
import { drawText } from "../draw/text-picture.js";
import { find, make, onClick, part, pointIn, set, write } from "./dom.js";
import { SvgView } from "./patch.js";
/** @import { Frame } from "../draw/board.js" */
/** @import { Element } from "../draw/svg.js" */
/** @import { Position } from "../replay/types.js" */

const MOST_OUTLINED = 20; // cells that invite a click: more would hide the board

/** @param {string} move */
function buttonFor(move) {
  const button = make("button", { textContent: move });
  button.dataset.move = move;
  return button;
}

/** A move's button, with the piece that it leaves on the board. @param {Position} position @param {Position["legal"][0]} move */
function choiceFor(position, { name, piece = 0 }) {
  const [button, svg] = [buttonFor(name), document.createElementNS("http://www.w3.org/2000/svg", "svg")];
  /** @type {Position["board"]} */
  const board = { ...position.board, centres: [[0.5, 0.5]], background: [], labels: [] };
  new SvgView(svg).show([drawBoard({ ...position, board, cells: [piece] }, { left: 0, top: 0, scale: 64 })], 0);
  svg.setAttribute("viewBox", "0 0 64 64");
  button.prepend(svg);
  return button;
}

/** @param {Position} position */
function hint({ legal }) {
  return legal.some(({ cells }) => cells.length) ? "Click the board or a move." : "Click a move.";
}

export class Picker {
  /**
   * @param {HTMLElement} root @param {(move: string) => void} play
   * @param {(action: () => void) => void} inTurn Holds a click back until the move before it is on the board.
   */
  constructor(root, play, inTurn) {
    this.root = root;
    this.play = play;
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
    this.svgView = new SvgView(this.svg);
    /** @type {Position | null} */
    this.position = null;
    this.moves = "";
    this.frame = { left: 0, top: 0, scale: 1 };
    /** The cell of a piece that has been picked up, and the one under the pointer. */
    this.source = this.pointed = -1;
    /** @type {(frame: Frame) => Element[]} What else is drawn on the board. */
    this.marks = () => [];
    onClick(root, "move", (move) => inTurn(() => play(move)));
    this.svg.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      inTurn(() => this.click(cell));
    });
    this.svg.addEventListener("pointermove", (event) => this.point(this.cellAt(event)));
    this.svg.addEventListener("pointerleave", () => this.point(-1));
    new ResizeObserver(() => this.draw()).observe(this.svg);
  }

  /**
   * @param {Position} position @param {string} [note] Follows the name of the player to move.
   * @param {Position["legal"]} [offered] The moves that have buttons.
   */
  show(position, note = hint(position), offered = position.legal) {
    // A longer trace of the same search brings the same position, where a piece may have been picked up.
    const moves = JSON.stringify([position.legal, offered]);
    const isNew = moves !== this.moves;
    Object.assign(this, { position, moves });
    const { players, player, winner, chanceMoves } = position;
    const result = players.length === 1 ? "" : winner === DRAW ? ": a draw" : `: ${players[winner]} wins`;
    const turn = chanceMoves ? "Chance moves. Say which outcome comes." : `${players[player]} to move. ${note}`;
    write(part(this.root, "turn"), winner === UNDECIDED ? turn : `${isOver(position)}${result}.`);
    if (isNew) {
      this.source = -1;
      this.offer(offered);
      this.askWhich([]);
    }
    this.draw();
  }

  /** A move keeps its button, and so its focus and a click that has begun. @param {{name: string}[]} moves */
  offer(moves) {
    const holder = part(this.root, "legal");
    const hadFocus = this.root.matches(":has([data-move]:focus)");
    const held = new Map([...holder.querySelectorAll("button")].map((button) => [button.dataset.move, button]));
    const buttons = moves.map(({ name }) => held.get(name) ?? buttonFor(name));
    for (const button of held.values()) if (!buttons.includes(button)) button.remove();
    for (const [i, button] of buttons.entries())
      if (holder.children[i] !== button) holder.insertBefore(button, holder.children[i] ?? null);
    if (hadFocus && !holder.matches(":focus-within")) buttons[0]?.focus();
  }

  /** Over the board, where one click could mean several moves, as at a promotion. @param {Position["legal"]} moves */
  askWhich(moves) {
    const { position, root } = this;
    set(find(root, ".choice"), { hidden: moves.length < 2 });
    if (!position || moves.length < 2) return;
    const arePieces = new Set(moves.map(({ piece }) => piece)).size === moves.length;
    write(find(root, ".choice p"), arePieces ? "Which piece?" : "Which move?");
    const buttons = moves.map((move) => (arePieces ? choiceFor(position, move) : buttonFor(move.name)));
    find(root, ".choice div").replaceChildren(...buttons);
    buttons[0].focus({ preventScroll: true });
  }

  /** The moves that a click on a cell could mean. @param {number} cell */
  movesAt(cell) {
    return this.position?.legal.filter(({ source, cells }) => source === this.source && cells.includes(cell)) ?? [];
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
    const letters = position.board.labels.some(({ side }) => side === "bottom") ? TEXT + 5 : 0;
    const below = height - this.frame.top - position.board.height * this.frame.scale - letters;
    this.frame.top += Math.max(below - this.frame.top, 0) / 2; // a low board stands in the middle
    const layers = [this.marks(this.frame), this.invitations(position)].map((layer) => element("g", {}, layer));
    this.svgView.show([drawBoard(position, this.frame), ...layers], 0);
  }

  /** Dashes around the cells to click next. The piece in hand, and the cell pointed at, have a full ring. @param {Position} position */
  invitations({ board, legal }) {
    const next = legal.map(({ source, target, cells }) => {
      if (source === this.source) return cells.length ? target : -1;
      return this.source < 0 ? source : -1;
    });
    const cells = [...new Set(next)].filter((cell) => cell >= 0);
    const pointed = this.movesAt(this.pointed)[0]?.target ?? (cells.includes(this.pointed) ? this.pointed : -1);
    this.svg.style.cursor = pointed < 0 ? "" : "pointer";
    const outlined = cells.length <= MOST_OUTLINED || this.source >= 0 ? cells : [];
    /** @param {number[]} all */
    const rings = (all) => all.filter((cell) => cell >= 0).map((cell) => ring(board, this.frame, cell));
    return [element("g", { class: "invited" }, rings(outlined)), element("g", {}, rings([this.source, pointed]))];
  }

  /** @param {MouseEvent} event */
  cellAt(event) {
    const { x, y } = pointIn(this.svg, event);
    const { position, frame } = this;
    if (!position) return -1;
    const distances = position.board.centres
      .map((_, cell) => centreOf(position.board, frame, cell))
      .map(([cx, cy]) => Math.hypot(cx - x, cy - y));
    const cell = distances.indexOf(Math.min(...distances));
    return distances[cell] < frame.scale * 0.71 ? cell : -1;
  }

  /** @param {number} cell */
  point(cell) {
    if (cell === this.pointed) return;
    this.pointed = cell;
    this.draw();
  }

  /** @param {number} cell */
  click(cell) {
    const moves = this.movesAt(cell);
    this.source = !moves.length && this.position?.legal.some(({ source }) => source === cell) ? cell : -1;
    this.askWhich(moves);
    this.draw();
    if (moves.length === 1) this.play(moves[0].name);
  }
}
