// A question about the search on screen that Python answers a piece at a time. It goes beside the player's own
// requests, and gives way to them.

/** @import { Query } from "../replay/types.js" */
/** @import { Screen } from "./screen.js" */
/** @typedef {() => Query["question"] | false} Next What to ask now, if anything is still wanted. */

const PAUSE = 100; // ms between looks at a player that is busy

export class Inquiry {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    /** @type {{next: Next, take: (answer: any) => void} | null} */
    this.current = null;
  }

  /** In place of the last question. @param {Next} next @param {(answer: any) => void} take Is given each piece. */
  async pursue(next, take) {
    const isRunning = !!this.current;
    this.current = { next, take };
    if (isRunning) return;
    const { host, player, root } = this.screen;
    for (let question; root.isConnected && (question = this.current.next()); ) {
      const { next, take } = this.current;
      if (player.connection.changing || player.connection.dragging || player.arriving) {
        await new Promise((resolve) => setTimeout(resolve, PAUSE));
        continue;
      }
      const answer = await host.send({ link: player.message?.link ?? {}, question }, () => !!next());
      if (answer) take(answer);
    }
    this.current = null;
  }
}
