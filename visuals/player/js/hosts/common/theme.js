// Outside the app, the player is as light or dark as the system.

/** @param {HTMLElement} root @param {AbortSignal} [signal] */
export function followTheme(root, signal) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (root.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", follow, { signal });
  follow();
}
