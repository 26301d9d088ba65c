// A game against the search. The tree grows, its move is played, and the person may leave the game to look into a search.

import { START, endOf } from "../../replay/moments.js";
import { UNDECIDED } from "../../replay/types.js";
import { REDUCED_MOTION } from "../dom.js";
import { GamePanel, isPuzzle } from "./panel.js";
/** @import { Moment } from "../../replay/moments.js" */
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Match, Message, Params } from "../../replay/types.js" */
/** @import { Screen } from "../screen.js" */

const GROWTH_TIME = 900; // ms for which a tree grows, however quick its search
const REST = 600; // ms for which a finished tree stays, before the search moves again

export class Game {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.player = screen.player;
    this.panel = new GamePanel(this);
    /** Whether the person is looking into a search. The game waits meanwhile. */
    this.isAway = false;
    this.isPaused = false;
    /** @type {Moment | null} Where the game put the cursor. */
    this.moment = null;
    /** @type {number | undefined} The share of its time for which the tree has grown. */
    this.grown = undefined;
    /** @type {(() => void)[]} Clicks that came before the person's turn. */
    this.waiting = [];
    /** @type {Message | null} The last one that the game has gone on from. */
    this.answered = null;
    this.resting = this.frame = this.timer = 0;
  }

  get match() {
    return this.player.message?.match;
  }

  /** Whether the game's own board is on screen, in place of the search's. */
  get showsBoard() {
    return !!this.match && !this.isAway;
  }

  /** Whether the search is to move, and nothing holds it up. */
  get isThinking() {
    const isHeld = this.isAway || (this.isPaused && this.match?.link.you === "neither");
    return !!this.match?.thinking && !isHeld && !this.player.message?.error;
  }

  get hasMovesLeft() {
    return this.match?.link.you !== "neither" && this.match?.position.winner === UNDECIDED;
  }

  /** The link to the game, and to the moment of a search that is being looked into. @returns {Params | undefined} */
  params() {
    const { match, player } = this;
    if (!match || !this.isAway) return match?.link;
    const view = Object.entries(player.params()).filter(([name]) => !(name in (player.message?.link ?? {})));
    return { ...match.link, open: `${match.shown}`, ...Object.fromEntries(view) };
  }

  /** Another game, or other settings. @param {Params} match @param {() => void} onAnswer */
  open(match, onAnswer) {
    this.waiting = [];
    this.ask({}, match, onAnswer);
  }

  /** Change the game, and show the search that belongs to it then. @param {Params} change @param {() => void} [then] */
  ask(change, match = this.match?.link, then) {
    const { player, screen } = this;
    const onAnswer = (/** @type {Message} */ { view = {}, match: now }) => {
      cancelAnimationFrame(this.frame);
      screen.playback.enter("");
      for (const stage of screen.stages) stage.followSearch();
      for (const { tally } of screen.questions) tally.close();
      [this.isAway, this.moment, this.grown] = [match?.open !== undefined, null, undefined];
      if (view.at) player.openView(view);
      else player.moment = endOf(Math.max(player.budget, 1));
      if (!view.at) Object.assign(player.view, { answer: "true", view: "tree" });
      if (!this.isAway) screen.quiz.on = false;
      const takesTime = !REDUCED_MOTION.matches || player.models[0].trace.hasChance; // a die must be seen
      if (this.isThinking && now?.shown === now?.moves.length && takesTime) this.grow();
      then?.();
    };
    player.connection.ask({ link: {}, match, change, onAnswer });
  }

  /** In its turn among the person's actions. @param {Params} change @param {Params} [more] Parameters of the match. */
  act(change, more = {}) {
    this.player.actions.add(() => {
      if ("clear" in change) this.waiting = [];
      // A click that still waits is the one to take back.
      if ("undo" in change && this.waiting.pop()) this.screen.redraw({});
      else this.ask(change, { ...this.match?.link, ...more });
    });
  }

  /** @param {() => void} click */
  whenItIsYourTurn(click) {
    this.player.actions.add(() => {
      this.waiting.push(click);
      this.screen.redraw({});
    });
  }

  grow() {
    const start = performance.now();
    const frame = () => {
      const share = (performance.now() - start) / GROWTH_TIME;
      this.grown = share < 1 && this.isThinking && !this.waiting.length ? share : undefined;
      if (this.grown !== undefined) this.frame = requestAnimationFrame(frame);
      this.screen.redraw({});
    };
    this.grown = 0;
    this.frame = requestAnimationFrame(frame);
  }

  /** Before a picture. The cursor keeps up with the search, until the person takes it over. */
  follow() {
    const { match, player } = this;
    const { playback, questions, quiz, stages } = this.screen;
    if (!match) return;
    const hasMoved = !!this.moment && (player.moment !== this.moment || player.showsAnswer === (this.moment === START));
    this.isAway ||=
      hasMoved || match.isAltered || !!playback.mode || quiz.on || !!stages[0]?.pinned || !!questions[0]?.tally.openAt;
    if (this.isAway) return;
    if (isPuzzle(match)) {
      delete player.view.answer;
      this.moment = player.moment = START;
      return;
    }
    player.view.answer = "true";
    // The first iterations shape the tree most, so they get most of the time.
    const share = REDUCED_MOTION.matches ? 1 : (this.grown ?? 1) ** 3;
    this.moment = player.moment = endOf(Math.max(Math.ceil(player.iterations * share), 1));
  }

  /** After a picture. @param {Scene} scene */
  show(scene) {
    if (!this.match) return;
    this.panel.show(this.match, scene);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.proceed());
  }

  proceed() {
    const { match, player } = this;
    const { connection, message } = player;
    if (!match || connection.changing) return;
    if (this.waiting.length && !(match.thinking && this.hasMovesLeft)) {
      const click = this.waiting.shift();
      if (this.hasMovesLeft) click?.();
      return this.screen.redraw({});
    }
    const request = message !== this.answered && this.nextRequest(match); // or one that fails would be repeated without end
    if (!request) return;
    this.answered = message;
    request();
  }

  /** What the game asks for by itself: a mean that it lacks, the next search, or the move of this one. @param {Match} match */
  nextRequest({ lacksMeans, shown, moves }) {
    const { arriving, connection } = this.player;
    if (!this.isThinking) return lacksMeans && (() => connection.ask());
    if (shown < moves.length) return !this.resting && (() => this.ask({}));
    const isGrown = !arriving && this.grown === undefined;
    return isGrown && (() => connection.ask({ change: { reply: "" }, onAnswer: () => this.rest() }));
  }

  rest() {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = 0;
      this.proceed();
    }, REST);
  }
}
