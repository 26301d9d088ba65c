// What the player shows when a download is clicked. Python knows less of it, and later.

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Camera } from "../../draw/tree/camera.js" */
/** @import { Params } from "../../replay/types.js" */
/**
 * @typedef {object} Look What a link does not say.
 * @property {string} question The one that Predict asks, if any.
 * @property {boolean} predicting Whether Predict holds back what it asks about later.
 * @property {number} levels That the whole tree has room for.
 * @property {{camera: Partial<Camera>, inspected?: number, previewed?: number}[]} stages
 */

/** @param {Screen} screen @returns {{link: Params, look: Look}} */
function shownOn({ player, root, quiz, levels, stages }) {
  const asked = /** @type {HTMLSelectElement | null} */ (root.querySelector('.quiz [data-name="question"]'));
  const question = quiz.open ? (asked?.selectedOptions[0]?.text ?? quiz.questions[0].prompt) : "";
  const views = stages.map(({ camera, pointed }) => ({ camera: { ...camera }, ...pointed }));
  return {
    link: player.params(),
    look: { question, predicting: quiz.predicting, levels: levels.count, stages: views },
  };
}

/** Answers hosts/downloads.js for as long as the player is on the page. @param {Screen} screen */
export function tellDownloads(screen) {
  document.addEventListener("download", function tell(event) {
    if (!screen.root.isConnected) document.removeEventListener("download", tell);
    else if (screen.player.models.length) Object.assign(/** @type {CustomEvent} */ (event).detail, shownOn(screen));
  });
}
