// A recorded node's numbers, on whatever scale its program keeps them.

import { amount, fixed, percent, short } from "../format.js";
/** @import { RecordedScene } from "../../replay/recorded.js" */

/** @param {number} value NaN where the program has none. */
export function rewardText(value) {
  return Number.isNaN(value) ? "?" : Number.isInteger(2 * value) ? short(value) : amount(value);
}

/** @param {number} value */
export function gainText(value) {
  return `${value < 0 ? "" : "+"}${rewardText(value)}`;
}

/** Q/N as a fraction. @param {RecordedScene} scene @param {number} node */
export function counts(scene, node) {
  return `${rewardText(scene.reward(node))}/${scene.visits(node)}`;
}

/** @param {RecordedScene} scene */
export function isUnit({ run }) {
  return run.low === 0 && run.high === 1;
}

/** Q/N as one number: a percentage where results run from 0 to 1. @param {RecordedScene} scene @param {number} node */
export function mean(scene, node) {
  const value = scene.reward(node) / scene.visits(node);
  if (!Number.isFinite(value)) return "";
  if (isUnit(scene) && value >= 0 && value <= 1) return percent(value);
  return scene.hasOnePlayer || Math.abs(value) >= 100 ? amount(value) : fixed(value);
}

/** Says whose reward a node holds, if that is known. @param {RecordedScene} scene @param {number} node */
export function forOwner(scene, node) {
  return scene.owner(node) && ` for ${scene.owner(node)}`;
}
