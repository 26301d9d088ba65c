// What is on screen of a game: its controls, its moves, its board and the chart of the search's means.

import { algorithmOf } from "../../explain/algorithms.js";
import { counted } from "../../explain/format.js";
import { ring } from "../../draw/board.js";
import { drawMeans } from "../../draw/means.js";
import { marksOnBoard, pastVisits } from "../../draw/side/root-moves.js";
import { dropSecondClicks, find, findAll, make, onClick, part, set, write } from "../dom.js";
import { SvgView } from "../patch.js";
import { Picker } from "../picker.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Match, Position } from "../../replay/types.js" */
/** @import { Game } from "./game.js" */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** Not "move 4", which could be a column. @param {number} count Of the moves before it. */
function nth(count) {
  return `the ${count + 1}${ENDINGS[ORDINALS.select(count + 1)]} move`;
}

/** Whether the person is to move first in a given position, where a grown tree would give the answer away. @param {Match} match */
export function isPuzzle({ moves, shown, thinking, link }) {
  return !thinking && shown === moves.length && !!link.position;
}

/** Says which search the tree shows. @param {Match} match */
export function titleOf(match) {
  const { moves, shown, thinking, isAltered, position } = match;
  const [move, number] = [moves[shown], nth(shown)];
  if (isAltered) return `A search for ${number}, with other settings than the game's`;
  if (move?.searched) return `The search that chose ${number}: ${position.players[move.player ?? 0]} ${move.name}`;
  if (move) return `What the search would choose as ${number}, where the game went on with ${move.name}`;
  if (thinking) return `The search that is choosing ${number}, for ${position.players[position.player]}`;
  return !position.legal.length ? "" : `The search in your place${isPuzzle(match) ? ": watch it grow for a hint" : ""}`;
}

/** @param {Match} match @param {number} count */
function buttonFor({ moves, position }, count) {
  const { player, name } = moves[count];
  const button = make("button", { disabled: player === null });
  const who = player === null ? "Chance" : position.players[player];
  button.append(`${count + 1}. ${who} `, make("b", { textContent: name }));
  button.dataset.open = `${count}`;
  return button;
}

export class GamePanel {
  /** @param {Game} game */
  constructor(game) {
    const { screen } = game;
    this.game = game;
    this.bar = find(screen.root, ".game-bar");
    this.side = find(screen.root, ".game");
    this.picker = new Picker(
      this.side,
      (play) => game.ask({ play }),
      (click) => game.whenItIsYourTurn(click),
    );
    this.chart = new SvgView(/** @type {SVGElement} */ (this.side.querySelector(".means svg")));
    /** @type {Position["legal"]} The moves of the person's last turn, on offer while the search thinks. */
    this.offered = [];
    this.listed = "";
    dropSecondClicks(this.side);
    onClick(this.bar, "change", (name) => game.act({ [name]: "" }));
    onClick(this.bar, "open", (open) => {
      game.act({}, open ? { open } : {});
      // The button that leads back is about to go, and the focus would be lost with it.
      if (!open) findAll(this.bar, "[data-open]:enabled").at(-1)?.focus({ preventScroll: true });
    });
    const [you, reuse, pause] = ["you", "reuse", "pause"].map((name) => part(this.bar, name));
    you.addEventListener("change", () => game.act({ you: you.value }));
    reuse.addEventListener("change", () => game.act({ keep_tree: `${reuse.checked}` }));
    pause.addEventListener("click", () => {
      game.isPaused = !game.isPaused;
      screen.redraw({});
    });
  }

  /** @param {Match} match @param {Scene} scene */
  show(match, scene) {
    this.showControls(match);
    this.showMoves(match);
    if (this.game.isAway) return;
    this.showBoard(match, scene);
    this.showMeans(match);
  }

  /** @param {Match} match */
  showControls({ link, position }) {
    const { bar, game } = this;
    for (const [i, name] of position.players.entries())
      write(find(bar, `option:nth-child(${i + 1})`), `You play ${name}`);
    if (!game.player.connection.changing) {
      set(part(bar, "you"), { value: link.you });
      set(part(bar, "reuse"), { checked: link.keep_tree === "true" });
    }
    set(part(bar, "pause"), { hidden: link.you !== "neither", ariaPressed: `${game.isPaused}` });
    find(bar, "a").setAttribute("href", `./?${new URLSearchParams(game.player.params())}`);
  }

  /** The latest is in sight, unless an earlier one is open. @param {Match} match */
  showMoves(match) {
    const [list, { moves, position, shown }] = [part(this.bar, "moves"), match];
    const names = JSON.stringify([position.players, moves.map(({ name }) => name)]);
    const listed = `${names} ${shown} ${this.game.isAway} ${this.game.screen.root.className}`;
    if (listed === this.listed) return;
    if (!this.listed.startsWith(names))
      list.replaceChildren(...(moves.length ? moves.map((_, count) => buttonFor(match, count)) : ["No moves yet"]));
    this.listed = listed;
    const buttons = [...list.querySelectorAll("button")];
    for (const [count, button] of buttons.entries()) button.ariaPressed = `${count === shown}`;
    const open = this.game.isAway && buttons[shown];
    list.scrollLeft = open ? open.offsetLeft + (open.offsetWidth - list.clientWidth) / 2 : list.scrollWidth;
  }

  /** @param {Match} match @param {Scene} scene */
  showBoard({ position, last, tally, thinking, moves, shown }, scene) {
    const { game, picker, side } = this;
    const [isUnderWay, isLatest] = [thinking && shown === moves.length, shown === moves.length - 1];
    // Those that have no cell come first, as they cannot be clicked on the board.
    const legal = thinking ? [] : position.legal.toSorted((a, b) => +!b.cells.length - +!a.cells.length);
    if (!thinking || !game.hasMovesLeft || !moves.length) this.offered = legal;
    picker.marks = (frame) => [
      ...(isUnderWay ? [marksOnBoard(scene, frame).drawn] : isLatest ? pastVisits(scene, frame) : []),
      ...(last < 0 ? [] : [ring(position.board, frame, last)]),
    ];
    const isOnBoard = legal.some(({ cells }) => cells.length);
    const yours = isOnBoard ? "Your turn: click the board." : "Your turn: click a move.";
    picker.show(
      { ...position, legal },
      game.isThinking ? "Searching…" : thinking ? "The game waits." : yours,
      this.offered,
    );
    const { length } = game.waiting;
    const waiting = length && `${counted(length, "click is", "clicks are")} waiting for your turn.`;
    const hasDiscs = (isUnderWay || isLatest) && scene.trace.legal.some(({ target }) => target >= 0);
    const discs =
      hasDiscs &&
      `Purple discs: ${position.players[scene.trace.player]}'s ${algorithmOf(scene.trace).effort} before ${nth(shown)}`;
    write(part(side, "game-status"), tally || waiting || discs || "");
  }

  /** For the side that the search plays, or the first if it plays both. @param {Match} match */
  showMeans({ link, moves, position, shown }) {
    const { side, game } = this;
    const player = +(link.you === "first");
    const points = moves.flatMap(({ mean, player: mover }, count) =>
      mean === null ? [] : [{ count, mean: mover === player ? mean : 100 - mean }],
    );
    const [name, latest] = [position.players[player], points.at(-1)];
    const what = `${name}'s ${link.algorithm ? "value" : "mean score"} in each search`;
    write(part(side, "means"), latest ? `${what}: now ${latest.mean}%` : what);
    const [{ svg }, { scale }] = [this.chart, game.screen];
    const [width, height] = [svg.clientWidth / scale, svg.clientHeight / scale];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.chart.show(drawMeans(points, shown, position.colours[player], width, height), 0);
  }
}
