// A button in the header, and the sheet that it opens.

import { find, make, write } from "../../ui/dom.js";
/** @import { Places } from "./places.js" */

export class Menu {
  /** @param {string} label @param {() => void} [opened] */
  constructor(label, opened) {
    this.body = make("div", { className: "body" });
    this.message = make("p", { className: "message", ariaLive: "polite" });
    const done = pressable("Close", () => this.close());
    this.sheet = make(
      "dialog",
      { popover: "auto", ariaLabel: `${label} menu` },
      this.body,
      make("footer", {}, this.message, done),
    );
    this.button = make(
      "button",
      { type: "button", popoverTargetElement: this.sheet },
      make("em", {}),
      make("span", {}),
    );
    this.label("", label);
    this.sheet.addEventListener("toggle", () => this.isOpen && opened?.());
    find(document, ".menus").append(this.button, this.sheet);
  }

  get isOpen() {
    return this.sheet.matches(":popover-open");
  }

  /** A phone has no room for the lead. @param {string} lead @param {string} words */
  label(lead, words) {
    write(find(this.button, "em"), lead);
    write(find(this.button, "span"), words);
  }

  /** @param {string} words */
  say(words, isError = false) {
    write(this.message, words);
    this.message.classList.toggle("error", isError && !!words);
  }

  close() {
    if (this.isOpen) this.sheet.hidePopover();
  }
}

/** @param {string} textContent @param {() => unknown} action */
export function pressable(textContent, action) {
  const button = make("button", { type: "button", textContent });
  button.addEventListener("click", action);
  return button;
}

/** @param {Places} places @param {string} to An address as in the app. @param {string} textContent */
export function linkTo(places, to, textContent) {
  const link = make("a", { href: places.href(to), textContent });
  link.dataset.to = to;
  return link;
}

/** The bytes of the file that was chosen, or why it is refused. @param {File} file @param {number} most @returns {Promise<{data?: Uint8Array, error: string}>} */
export async function bytesOf(file, most) {
  const [size, limit] = [file.size, most].map((count) => count.toLocaleString("en"));
  if (file.size > most) return { error: `${file.name} has ${size} bytes, and the limit is ${limit}.` };
  return file.arrayBuffer().then(
    (buffer) => ({ data: new Uint8Array(buffer), error: "" }),
    () => ({ error: `${file.name} cannot be read: choose it again.` }),
  );
}
