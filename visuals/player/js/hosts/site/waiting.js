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
    try {
      const [search, change] = JSON.parse(sessionStorage.getItem(this.name) ?? "[]");
      return search === searchOf(link) ? change : {};
    } catch {
      return {};
    }
  }

  /** @param {Params} link @param {Params} change */
  keep(link, change) {
    try {
      if (Object.keys(change).length) sessionStorage.setItem(this.name, JSON.stringify([searchOf(link), change]));
      else sessionStorage.removeItem(this.name);
    } catch {
      // Where storage is forbidden or full, a change waits only for as long as its page stays.
    }
  }
}
