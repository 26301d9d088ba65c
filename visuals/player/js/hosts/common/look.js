// What a link does not say of the picture on screen.

/** @import { Camera } from "../../draw/tree/camera.js" */
/** @import { Screen } from "../../ui/screen.js" */
/**
 * @typedef {object} Look
 * @property {string} question The one that Predict asks, if any.
 * @property {boolean} predicting Whether Predict holds back what it asks about later.
 * @property {{camera: Partial<Camera>, inspected?: number, previewed?: number, clicked?: number}[]} stages
 */

/** @param {Screen} screen @returns {Look} */
export function lookOf({ quiz, stages }) {
  const views = stages.map(({ camera, pointed }) => ({ camera: { ...camera }, ...pointed }));
  return { question: quiz.question?.prompt ?? "", predicting: quiz.predicting, stages: views };
}
