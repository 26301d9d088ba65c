// What Streamlit gives each of its components.

/** @typedef {{data: Uint8Array, parentElement: ShadowRoot, setStateValue: (name: string, value: unknown) => void}} Component */

/** @param {Component} component */
export function rootOf({ parentElement }) {
  return /** @type {HTMLElement} */ (parentElement.querySelector(".player"));
}

/** The theme arrives only as Streamlit's colours. @param {HTMLElement} root */
export function followTheme(root) {
  const background = getComputedStyle(root).getPropertyValue("--st-background-color").trim();
  root.dataset.theme = /^#[0-7]/.test(background) ? "dark" : "light";
}

/** Whether Streamlit has lost its connection to the server. */
export function isDown() {
  return !!document.querySelector('[data-test-connection-state]:not([data-test-connection-state="CONNECTED"])');
}
