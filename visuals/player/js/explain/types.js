// What an explanation consists of. draw/ turns these into pictures.

/** @import { Phrase } from "./format.js" */

/** @typedef {{words: string, colour: string, marked?: boolean}} Chip */
/** @typedef {{cells: (node: number) => string[], columns: number[]}} PathTable Columns are shares of the width. */
/**
 * @typedef {object} Panel The panel under the board. It holds an intro with chips, a table, or facts and scores.
 * @property {string} title
 * @property {string} [note] Beside the title.
 * @property {Phrase} [intro]
 * @property {Chip[]} [chips]
 * @property {PathTable} [table] One row for each node of the path.
 * @property {Phrase} [facts]
 * @property {number} [scoresOf] The node whose score is worked out and set beside its siblings'.
 */
