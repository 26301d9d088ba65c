// What a person does is carried out in order, each action once the search that it acts on has arrived.

/** @import { Player } from "./player.js" */

export class ActionQueue {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {{run: () => void, isStep: boolean}[]} */
    this.waiting = [];
  }

  /** @param {() => void} run @param {boolean} [isStep] Whether it moves on from the cursor, and so needs that iteration. */
  add(run, isStep = false) {
    this.waiting.push({ run, isStep });
    this.proceed();
  }

  /** Steps wait for the cursor's iteration, but hold up nothing else. */
  proceed() {
    const { player, waiting } = this;
    while (waiting.length && !player.connection.moving) {
      if (!player.canStep && waiting.every(({ isStep }) => isStep)) return;
      waiting.shift()?.run();
    }
  }
}
