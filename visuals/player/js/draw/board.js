// Draws any game's board from its geometry. Real pieces are solid, tree moves are
// numbered, and rollout moves are hollow.

import { TEXT, textWidth } from "../explain/text-width.js";
import { animated, at, element, memoised, paint, rect, round, stroke, text } from "./svg.js";
/** @import { Board, Box, Move, Position, Shape } from "../replay/types.js" */
/** @import { Element } from "./svg.js" */
/** @typedef {{left: number, top: number, scale: number}} Frame Where a board stands, in px. */

/** @param {number[]} cells @param {Move[]} moves */
export function cellsAfter(cells, moves) {
  const after = [...cells];
  for (const [, , , , changes] of moves) {
    for (let i = 0; i < changes.length; i += 2) after[changes[i]] = changes[i + 1];
  }
  return after;
}

/** @param {Shape & {tint?: number}} shape */
function solid({ path, fill, stroke, width, tint }) {
  const pen = { stroke: paint(stroke), "stroke-width": width };
  return element("path", { d: path, fill: paint(fill), "fill-opacity": tint, ...(stroke === "none" ? {} : pen) });
}

/** A filled piece becomes a tinted outline, and a stroked one becomes its two edges. @param {Shape} shape @param {number} scale */
function hollow(shape, scale) {
  if (shape.fill !== "none") return [{ ...shape, stroke: shape.fill, width: Math.max(0.08, 2 / scale), tint: 0.25 }];
  return [
    { ...shape, width: shape.width * 1.3 },
    { ...shape, stroke: "paper", width: shape.width * 0.75 },
  ];
}

/**
 * One kind of piece on some cells. Relative paths are joined, since every element and transform costs time.
 * @param {Board} board @param {number[]} cells @param {Shape[]} shapes
 */
function piecesOn({ centres }, cells, shapes) {
  if (!shapes.every(({ path }) => /^M[^A-Z]*$/.test(path)))
    return cells.map((cell) => element("g", { transform: `translate(${centres[cell]})` }, shapes.map(solid)));
  return shapes.map((shape) =>
    solid({ ...shape, path: cells.map((cell) => `M${centres[cell]}m${shape.path.slice(1)}`).join("") }),
  );
}

/** @param {Frame} frame */
function inUnits({ left, top, scale }) {
  return `${at(left, top)} scale(${scale.toFixed(3)})`;
}

/** @param {Board} board @param {Frame} frame @param {number} cell @returns {[number, number]} */
export function centreOf(board, { left, top, scale }, cell) {
  return [left + board.centres[cell][0] * scale, top + board.centres[cell][1] * scale];
}

/** The largest frame in which a board and its coordinates fit a box. @param {Board} board @param {Box} box @param {number} [largestCell] */
export function frameFor(board, box, largestCell = 110) {
  const on = (/** @type {string} */ side) => board.labels.filter((label) => label.side === side);
  const left = Math.max(0, ...on("left").map((label) => textWidth(label.text) + 6));
  const top = on("top").length ? TEXT + 5 : 0;
  const bottom = on("bottom").length ? TEXT + 5 : 0;
  const scale = Math.min((box.width - left) / board.width, (box.height - top - bottom) / board.height, largestCell);
  return { left: box.x + left + (box.width - left - board.width * scale) / 2, top: box.y + top, scale };
}

/** Every coordinate, or every second or third where they would touch. @param {Board} board @param {Frame} frame @param {Box[]} covered By their tops' centres. */
function coordinates(board, { left, top, scale }, covered) {
  return ["top", "bottom", "left"].flatMap((side) => {
    let free = -Infinity;
    return board.labels
      .filter((label) => label.side === side)
      .sort((a, b) => (side === "left" ? a.y - b.y : a.x - b.x))
      .flatMap((label) => {
        const [x, y] = [left + label.x * scale, top + label.y * scale];
        const [along, size] = side === "left" ? [y, TEXT + 2] : [x, textWidth(label.text) + 1];
        const isCovered = covered.some(
          (box) => Math.abs(box.x - x) < box.width / 2 + 14 && Math.abs(box.y + box.height / 2 - y) < 26,
        );
        if (along - size / 2 < free || isCovered) return [];
        free = along + size / 2;
        if (side === "left") return text(x - 5, y + 6, label.text, { colour: "muted", anchor: "end" });
        return text(x, side === "top" ? y - 6 : y + TEXT + 1, label.text, { colour: "muted", anchor: "middle" });
      });
  });
}

/** The pieces that are text. Those that share a centre make one word. @param {Board} board @param {Frame} frame @param {number[]} cells */
function letters(board, frame, cells) {
  const size = Math.max(TEXT, Math.min(frame.scale * 0.3, 28));
  /** @type {Map<string, {cell: number, word: string}>} */
  const words = new Map();
  for (const [cell, piece] of cells.entries()) {
    const letter = piece && board.pieces[piece - 1].text;
    if (!letter) continue;
    const place = `${board.centres[cell]}`;
    words.set(place, { cell, word: (words.get(place)?.word ?? "") + letter });
  }
  return [...words.values()].map(({ cell, word }) => {
    const [x, y] = centreOf(board, frame, cell);
    return text(x, y + size * 0.35, word, { size, bold: true, anchor: "middle" });
  });
}

/**
 * @param {Position} position @param {Frame} frame
 * @param {{tree?: Move[], rollout?: Move[], animate?: number, trail?: Element[], covered?: Box[]}} [played] The last `animate` moves
 *   appear in turn. An agent's trail lies under the pieces, and takes the place of the moves' numbers.
 * @returns {Element}
 */
export function drawBoard(
  { board, cells: real, legal, winningLines },
  frame,
  { tree = [], rollout = [], animate = 1, trail = [], covered = [] } = {},
) {
  const moves = [...tree, ...rollout];
  const cells = cellsAfter(real, moves);
  /** @type {number[]} The last move to change each cell. */
  const changedBy = [];
  for (const [i, [, , , , changes]] of moves.entries()) {
    for (let j = 0; j < changes.length; j += 2) changedBy[changes[j]] = i;
  }
  const pieces = cells.flatMap((piece, cell) => {
    if (!piece) return [];
    const isHollow = changedBy[cell] >= tree.length;
    const identity = `${cell} ${piece} ${isHollow}`;
    const { shapes } = board.pieces[piece - 1];
    const parts = piecesOn(board, [cell], isHollow && shapes.length ? hollow(shapes[0], frame.scale) : shapes);
    const drawn = parts.length === 1 ? parts[0] : element("g", {}, parts);
    drawn.attributes.opacity = 1;
    const turn = Math.max((changedBy[cell] ?? 0) - (moves.length - animate), 0);
    return animated(identity, drawn, { opacity: 0 }, turn * Math.min(0.5, 5 / animate));
  });
  const background = element("g", {}, board.background.map(solid));
  const piecesMove = legal.some(({ source }) => source >= 0);
  const latest = trail.length ? -1 : (rollout.at(-1)?.[2] ?? -1);
  return element(
    "g",
    { "data-role": "board" },
    element("g", { transform: inUnits(frame) }, background),
    element("g", {}, trail, bands(board, frame, moves.at(-1)?.[6] ?? winningLines)),
    element("g", { transform: inUnits(frame) }, pieces),
    element("g", {}, coordinates(board, frame, covered), letters(board, frame, cells)),
    element(
      "g",
      {},
      !trail.length && numbers(board, frame, cells, tree, rollout, piecesMove),
      latest >= 0 && ring(board, frame, latest),
    ),
  );
}

/** @param {Board} board @param {Frame} frame @param {number} cell */
export function ring(board, frame, cell) {
  const [x, y] = centreOf(board, frame, cell);
  const half = frame.scale * 0.49;
  const pen = { rx: Math.min(half, 8), stroke: paint("accent"), "stroke-width": 3 };
  return rect(x - half, y - half, 2 * half, 2 * half, "none", pen);
}

/** An outlined band under the pieces of each winning line. @param {Board} board @param {Frame} frame @param {number[][]} lines */
function bands(board, frame, lines) {
  if (!lines.length) return [];
  const d = lines.map((line) => `M${line.map((cell) => centreOf(board, frame, cell).map(round)).join("L")}`).join("");
  const width = Math.min(frame.scale, 0.75 * frame.scale + 8);
  return [
    stroke(d, "ink", round(width + 4), { "data-role": "winning-line" }),
    stroke(d, "accent-soft", round(width - 1)),
  ];
}

/** The fill and the ink of a number that is written on a piece, as in a Go diagram. @param {string} fill */
function onPiece(fill) {
  return [fill, fill.startsWith("#") ? (fill[1] < "8" ? "#ffffff" : "#000000") : "paper"];
}

/**
 * The tree's moves, the later first, and none on top of another. A number takes the colour of the piece that it
 * covers. It stands in the cell's corner where there is room, or where the piece's shape must stay in sight.
 * @param {Board} board @param {Frame} frame @param {number[]} cells @param {Move[]} tree @param {Move[]} rollout @param {boolean} piecesMove
 */
function numbers(board, frame, cells, tree, rollout, piecesMove) {
  /** @type {Box[]} */
  const taken = [];
  const shapesMatter = piecesMove || board.pieces.some(({ text, shapes }) => text || shapes[0]?.fill === "none");
  const corner = frame.scale > 44 && !piecesMove ? frame.scale / 2 - 10 : shapesMatter ? frame.scale / 2 - 3 : 0;
  return tree
    .slice(-99)
    .reverse()
    .flatMap(([, , target], i) => {
      if (target < 0 || (!corner && rollout.some((move) => move[2] === target))) return [];
      const [x, y] = centreOf(board, frame, target).map((along) => along - corner);
      const number = `${tree.length - i}`;
      const width = Math.max(16, textWidth(number) + 1);
      if (taken.some((box) => Math.abs(box.x - x) < (box.width + width) / 2 && Math.abs(box.y - y) < 16)) return [];
      taken.push({ x, y, width, height: 16 });
      const { fill = "none", stroke: line = "none" } = board.pieces[cells[target] - 1]?.shapes[0] ?? {};
      const own = piecesMove || board.pieces[cells[target] - 1]?.text ? "none" : fill === "none" ? line : fill;
      const [ground, colour] = own === "none" ? ["accent", "on-accent"] : onPiece(own);
      return element(
        "g",
        { "data-role": "number" },
        rect(x - width / 2, y - 8, width, 16, ground, { rx: 8, stroke: paint(corner ? colour : ground) }),
        text(x, y + 6, number, { colour, bold: true, anchor: "middle" }),
      );
    });
}

/**
 * A board for a card, with the last move's cell tinted.
 * @param {Position} position @param {Move[]} moves @param {Box} box
 */
export function miniBoard({ board, cells: real }, moves, box) {
  const cells = cellsAfter(real, moves);
  const scale = Math.min(box.width / board.width, box.height / board.height, 16);
  const frame = { left: box.x, top: box.y + (box.height - board.height * scale) / 2, scale };
  const target = moves.at(-1)?.[2] ?? -1;
  return memoised(`${target} ${scale} ${cells}`, { transform: inUnits(frame) }, () => {
    const [x, y] = board.centres[target] ?? [];
    const mark = { x: x - 0.5, y: y - 0.5, width: 1, height: 1, fill: paint("accent"), opacity: 0.3 };
    return [
      ...board.background.map((shape) => solid({ ...shape, width: Math.max(shape.width, 0.9 / scale) })),
      ...(target < 0 ? [] : [element("rect", mark)]),
      ...board.pieces.flatMap(({ shapes }, i) =>
        piecesOn(
          board,
          [...cells.keys()].filter((cell) => cells[cell] === i + 1),
          shapes,
        ),
      ),
    ];
  });
}
