// Which action each key stands for. The list that people read is in player.html.

/** @type {Record<string, string>} */
const KEYS = {
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  PageUp: "back",
  "Shift ArrowRight": "next-phase",
  "Shift ArrowLeft": "previous-phase",
  ArrowDown: "next-iteration",
  ArrowUp: "previous-iteration",
  Home: "first",
  End: "last",
  " ": "carry-on",
  "+": "raise-c",
  "=": "raise-c",
  "-": "lower-c",
  g: "grow",
  a: "answer",
  v: "other-view",
  n: "next-node",
  N: "previous-node",
  q: "predict",
  f: "present",
  "?": "help",
};

/** Whether the focused element needs a key for itself. The clicker's keys always step. @param {KeyboardEvent} event @param {HTMLElement} root */
function belongsToFocus(event, root) {
  const focus = /** @type {Element} */ (event.composedPath()[0]);
  if (focus.closest("dialog, [role=listbox], [role=menu], textarea")) return true;
  if (event.key.startsWith("Page")) return false;
  if (focus.matches("input:not([type=range], [type=checkbox], [type=radio]), [contenteditable]")) return true;
  if (event.key === " ") return focus.matches("button, a, input, select, summary, [role]");
  if (!root.contains(focus)) return focus.matches("input, select, [role=slider], [role=tab], [role=radio]");
  return focus.matches("select, [type=range]") && /^(ArrowUp|ArrowDown|Home|End)$/.test(event.key);
}

/** @param {KeyboardEvent} event @param {HTMLElement} root @returns {string | undefined} */
export function actionFor(event, root) {
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event, root)) return undefined;
  return KEYS[`${event.shiftKey ? "Shift " : ""}${event.key}`] ?? KEYS[event.key];
}
