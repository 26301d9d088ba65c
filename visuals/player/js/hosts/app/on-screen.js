// What is on screen, for downloads and bookmarks. The page knows less of it, and later.

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Camera } from "../../draw/tree/camera.js" */
/** @import { Params } from "../../replay/types.js" */
/**
 * @typedef {object} Look What a link does not say.
 * @property {string} question The one that Predict asks, if any.
 * @property {boolean} predicting Whether Predict holds back what it asks about later.
 * @property {{camera: Partial<Camera>, inspected?: number, previewed?: number, clicked?: number}[]} stages
 */
/** @typedef {{link?: Params, look?: Look, file?: string}} Shown */

/** The latest player, and the saved search that it has opened. */
export const onScreen = { screen: /** @type {Screen | null} */ (null), file: "" };

/** Waits for what has just been typed into the player, with or without Enter. @param {(shown: Shown) => void} use */
export function withShown(use) {
  const { screen } = onScreen;
  if (!screen?.root.isConnected || !screen.player.models.length) return use({});
  /** @type {HTMLElement | null} */ (screen.root.querySelector("input:focus"))?.blur();
  screen.player.whenSettled(() => {
    const { player, quiz, stages } = screen;
    const question = quiz.question?.prompt ?? "";
    const views = stages.map(({ camera, pointed }) => ({ camera: { ...camera }, ...pointed }));
    const look = { question, predicting: quiz.predicting, stages: views };
    use({ link: player.params(), look, file: player.models[0].key.includes("#file") ? onScreen.file : "" });
  });
}
