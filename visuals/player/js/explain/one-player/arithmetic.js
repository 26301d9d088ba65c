// Returns as they are written in a sum.

import { amount, read, short } from "../format.js";
/** @import { Scene } from "../../replay/scene.js" */

/** A negative number needs brackets after a sign. @param {number} value @param {(value: number) => string} [write] */
export function factor(value, write = amount) {
  return value < 0 ? `(${write(value)})` : write(value);
}

/** "= 3", or "≈ 0.729" for a number that has been rounded. @param {number} value */
export function equals(value) {
  const isExact = Math.abs(read(amount(value)) - value) <= 1e-12 * Math.abs(value);
  return `${isExact ? "=" : "≈"} ${amount(value)}`;
}

/** @param {Scene} scene */
export function discountText({ trace }) {
  return short(trace.discount, 6);
}
