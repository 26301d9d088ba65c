// A change that waits for Python is not yet in the address. This tab keeps it over a reload or a visit to another page.

import { searchOf } from "../../ui/lesson.js";
/** @import { Params } from "../../replay/types.js" */

export class WaitingChange {
  /** @param {string} address Of the page. */
  constructor(address) {
    this.name = `mcts-explainer waiting 1 ${address}`;
  }

  /** Nothing, if it was for another search. @param {Params} link @returns {Params} */
  recall(link) {
    const [search, change] = JSON.parse(storage()?.getItem(this.name) ?? "[]");
    return search === searchOf(link) ? change : {};
  }

  /** @param {Params} link @param {Params} change */
  keep(link, change) {
    if (Object.keys(change).length) storage()?.setItem(this.name, JSON.stringify([searchOf(link), change]));
    else storage()?.removeItem(this.name);
  }
}

/** None where the browser forbids it. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}
