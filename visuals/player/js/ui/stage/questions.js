// What can be asked of an answer on one stage: its turning point, how sure it is, and a node's twins.

import { algorithmOf, whyNotOf } from "../../explain/algorithms.js";
import { dropSecondClicks, find, part, set, write } from "../dom.js";
import { Inquiry } from "../inquiry.js";
import { Tally } from "../tally.js";
/** @import { Scene } from "../../replay/scene.js" */
/** @import { Column } from "../../replay/types.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Stage } from "./stage.js" */

export class Questions {
  /** @param {Screen} screen @param {number} side @param {Stage} stage */
  constructor(screen, side, stage) {
    this.screen = screen;
    this.side = side;
    this.stage = stage;
    this.tally = new Tally(screen, side, stage.root);
    this.twins = new Inquiry(screen);
    this.action = () => {};
    dropSecondClicks(find(stage.root, ".questions"));
    part(stage.root, "follow-up").addEventListener("click", () => this.action());
  }

  /** @param {Scene} scene */
  show(scene) {
    const [label = "", action = () => {}] = scene.answer ? this.followUp(scene) : [];
    const button = part(this.stage.root, "follow-up");
    set(button, { hidden: !label });
    write(button, label);
    this.action = action;
    if (this.stage.target?.inTree && this.screen.player.live) this.askForTwins(scene);
  }

  /** The button beside the sentence. @param {Scene} scene @returns {[string, () => void] | []} */
  followUp(scene) {
    const { screen, stage } = this;
    const { player } = screen;
    const at = algorithmOf(scene.trace).turningPointOf?.(scene)?.at;
    if (whyNotOf(scene, stage.pinned?.node ?? null)) return ["Close", () => player.showAnswer(player.moment.iteration)];
    if (at === undefined || (at === scene.iteration && at === scene.model.iterations)) return [];
    return at < scene.iteration ? ["Show me", () => player.showAnswer(at)] : ["To the end", () => player.toEnd()];
  }

  /** @param {Scene} scene */
  askForTwins({ model }) {
    const { screen, side, stage } = this;
    const isWanted = () => screen.player.models[side] === model && !model.details.twins && !!stage.target;
    this.twins.pursue(
      () => isWanted() && { about: "twins", side },
      (/** @type {{error: string, key?: string, twins?: Column | null}} */ { error, key, twins }) => {
        if (!error && key === model.key && !twins) return; // they are still being looked for
        model.details.twins = (key === model.key && twins) || [];
        screen.redraw({}, 0);
      },
    );
  }
}
