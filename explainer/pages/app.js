// When the server is down, Streamlit opens a dialog that covers the player and takes its keys.
// Stepping needs no server, so the dialog is closed before it is painted. app.css shows a note instead.

window.connectionWatcher ??= new MutationObserver(() => {
  const dialog = document.querySelector('[data-testid="stDialog"]');
  if (dialog?.querySelector("h2")?.textContent === "Connection error")
    dialog.querySelector('[aria-label="Close"]').click();
});
window.connectionWatcher.observe(document.body, { childList: true });
