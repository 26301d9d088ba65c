// The page's address holds its place. It is in the fragment, which needs nothing of a web host.

/** @import { Params } from "../../replay/types.js" */

const REST = 150; // ms before the address follows, because browsers refuse frequent changes

/** What is wrong with an address, in words for its reader. */
export class AddressError extends Error {}

/** @param {string} name @param {string} text @param {string} allowed */
export function refusal(name, text, allowed) {
  return new AddressError(`${name} cannot be “${text}”: it must be ${allowed}.`);
}

/** @param {string} name @param {string} text @param {number} most */
export function readWhole(name, text, most) {
  if (/^\d+$/.test(text) && +text >= 1 && +text <= most) return +text;
  throw refusal(name, text, `a whole number from 1 to ${most.toLocaleString("en")}`);
}

/** This page's address at another place. @param {Params} params */
export function addressOf(params) {
  return Object.assign(new URL(location.href), { hash: `${new URLSearchParams(params)}` }).href;
}

/** @param {string[]} names @returns {Params} */
function readAddress(names) {
  const params = new URLSearchParams(location.hash.slice(1));
  for (const name of params.keys()) {
    if (!names.includes(name)) throw new AddressError(`“${name}” is unknown: this page takes ${names.join(", ")}.`);
    if (params.getAll(name).length > 1) throw new AddressError(`${name} is given more than once.`);
  }
  return Object.fromEntries(params);
}

/**
 * @typedef {object} Place
 * @property {string[]} names The parameters that an address may have.
 * @property {(params: Params) => void} open Goes there, or throws an AddressError and stays.
 * @property {() => Params} params Where the player is now.
 */

export class Address {
  /** @param {Place} place @param {(error: string) => void} showError */
  constructor(place, showError) {
    this.place = place;
    this.showError = showError;
    this.written = addressOf(place.params());
    this.seen = location.href;
    this.timer = 0;
    addEventListener("hashchange", () => this.open());
  }

  open() {
    clearTimeout(this.timer); // the reader's address comes before one that we have yet to write
    this.seen = location.href;
    this.showError("");
    try {
      this.place.open(readAddress(this.place.names));
    } catch (error) {
      if (!(error instanceof AddressError)) throw error;
      this.showError(`This address cannot be opened. After the #, ${error.message}`);
    }
  }

  /** Steps replace the address, so Back undoes the last link and not the last step. */
  follow() {
    const address = addressOf(this.place.params());
    if (address === this.written) return; // so a wrong address stays there to be mended
    this.written = address;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(address), REST);
  }

  /** @param {string} address */
  write(address) {
    if (location.href !== this.seen) return; // the reader's own, whose hashchange is still to come
    history.replaceState(null, "", address);
    this.seen = location.href;
  }
}
