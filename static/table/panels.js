// Dialogs (data-open names one), and a look back at what has left the table (data-peek names it).
let peekTimer;

function peek(what) {
  clearTimeout(peekTimer);
  if (what) document.body.dataset.peek = what;
  else delete document.body.dataset.peek;
  if (what) peekTimer = setTimeout(peek, 6000);
}

document.addEventListener("click", ({ target }) => {
  const wanted = target.closest("button[data-peek]")?.dataset.peek;
  peek(wanted === document.body.dataset.peek ? null : wanted);

  const opener = target.closest("[data-open]");
  // A click on the dialog itself is one on its backdrop, since its contents fill it.
  if (opener || target.matches("dialog") || target.closest("[data-close]")) target.closest("dialog")?.close();
  if (opener) document.getElementById(opener.dataset.open).showModal();
});

// The server does not know that a dialog is open, and a modal one that lost the attribute would freeze the page.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => !(name === "open" && element.matches("dialog"));
