// The browser's side of explainer/address.py: an invisible component on every page.

/** Back undoes what a person did, so each of their actions adds at most one entry to the history.
 * Streamlit would add one at every change of address, such as the search's reply to a move. */
function oneEntryAnAction() {
  let acted = false;
  for (const type of ["click", "keydown", "change", "drop"]) addEventListener(type, () => (acted = true), true);
  addEventListener("popstate", () => (acted = false));
  history.pushState = (state, title, url) => {
    History.prototype[acted ? "pushState" : "replaceState"].call(history, state, title, url);
    acted = false;
  };
}

oneEntryAnAction();

/** @param {{setStateValue: (name: string, value: unknown) => void}} component */
export default function ({ setStateValue }) {
  window.onpopstate = () => setStateValue("jump", Math.random());
}
