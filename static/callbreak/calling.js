// The call picker: a number, then the button that calls it, so that a slip of the thumb costs nothing.
// The number may be picked while others are still calling.
let chosen = null;

function aim() {
  const confirm = document.getElementById("call");
  if (!confirm) return void (chosen = null);
  for (const button of document.querySelectorAll("button[data-number]")) {
    button.setAttribute("aria-pressed", button.dataset.number === chosen);
  }
  confirm.dataset.action = chosen ?? "";
  confirm.lastElementChild.textContent = chosen ?? "";
}

document.addEventListener("move:choices", aim);
// Captured, so that the number is known when the same click has the moves marked afresh.
document.addEventListener("click", ({ target }) => {
  chosen = target.closest("button[data-number]")?.dataset.number ?? chosen;
}, true);
