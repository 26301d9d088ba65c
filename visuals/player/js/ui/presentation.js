// Presenting, and the blank screen. The player fills the window, and the browser adds fullscreen if it can.

import { button, find } from "./dom.js";

export class Presentation {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.blank = /** @type {HTMLDialogElement} */ (find(root, ".blank"));
    this.blank.addEventListener("click", () => this.blank.close());
    root.addEventListener("fullscreenchange", () => root.matches(":fullscreen") || this.end());
  }

  get isOn() {
    return this.root.classList.contains("presenting");
  }

  start() {
    this.show(true);
    // iPhones have no such function, and a page around a frame may refuse. The window then has to do.
    this.root.requestFullscreen?.().catch(() => {});
  }

  end() {
    this.show(false);
    if (document.fullscreenElement) document.exitFullscreen();
  }

  /** @param {boolean} isOn */
  show(isOn) {
    this.blank.close();
    this.root.classList.toggle("presenting", isOn);
    button(this.root, "present").ariaPressed = `${isOn}`;
  }
}
