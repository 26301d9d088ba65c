// When the server is down, Streamlit opens a dialog that covers the player and takes its keys.
// Stepping needs no server, so the dialog is closed before it is painted. app.css shows a note instead.

{
  /** @type {Window & {connectionWatcher?: MutationObserver}} This script may run more than once. */
  const page = window;
  page.connectionWatcher ??= new MutationObserver(() => {
    const dialog = document.querySelector('[data-testid="stDialog"]');
    if (dialog?.querySelector("h2")?.textContent !== "Connection error") return;
    /** @type {HTMLElement} */ (dialog.querySelector('[aria-label="Close"]')).click();
  });
  page.connectionWatcher.observe(document.body, { childList: true });
}
