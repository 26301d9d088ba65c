// Only Python knows the rules, so the player fetches the boards and names of the moves near its cursor.

import { clamp } from "../draw/svg.js";
/** @import { Player } from "./player.js" */

const NEARBY = [0, 10, -1]; // distances from the cursor of the iterations whose boards should be at hand
const MOST_NODES_ASKED = 300;

export class Boards {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.asked = "";
  }

  /** For each search, the nodes that the last picture missed. */
  missingNodes() {
    return Object.fromEntries(
      this.player.models.map(({ key, missingNodes }) => [key, [...missingNodes].slice(0, MOST_NODES_ASKED)]),
    );
  }

  /** Whether those of the iterations at these distances from the cursor are missing. */
  lacks(distances = NEARBY) {
    const { showsAnswer, models, moment } = this.player;
    if (showsAnswer) return false;
    return models.some(({ details, iterations }) => {
      const near = distances.map((distance) => clamp(moment.iteration + distance, 1, iterations));
      return iterations && near.some((iteration) => !details.rollouts[iteration]);
    });
  }

  /** Ask, once, for whatever the last picture missed or the next ones will. */
  fetch() {
    const { live, connection, models, moment } = this.player;
    const asked = `${moment.iteration} ${JSON.stringify(this.missingNodes())}`;
    if (!live || connection.unanswered || asked === this.asked) return;
    if (!models.some(({ missingNodes }) => missingNodes.size) && !this.lacks(connection.dragging ? [0] : NEARBY))
      return;
    this.asked = asked;
    connection.ask();
  }
}
