// The call picker: a number, then the button that calls it, so that a slip of the thumb costs nothing.
// The number may be picked while others are still calling.
import { point } from "../table/keys.js";

let chosen = null;
let typed = "";
let pickedIn = null;

function aim() {
  const confirm = document.getElementById("call");
  // A redeal leaves the picker open, over other cards.
  const deal = document.getElementById("state")?.dataset.deal;
  if (!confirm || deal !== pickedIn) {
    chosen = null;
    typed = "";
    pickedIn = deal;
  }
  if (!confirm) return;
  for (const button of document.querySelectorAll("button[data-number]")) {
    button.setAttribute("aria-pressed", button.dataset.number === chosen);
  }
  confirm.dataset.action = chosen ?? "";
  confirm.lastElementChild.textContent = chosen ?? "";
}

document.addEventListener("move:choices", aim);
document.addEventListener("hint:given", ({ detail: token }) => {
  if (/^\d+$/.test(token)) chosen = token;
});
// Captured, so that the number is known when the same click has the moves marked afresh.
document.addEventListener("click", ({ target }) => {
  chosen = target.closest("button[data-number]")?.dataset.number ?? chosen;
}, true);
document.addEventListener("click", ({ target, detail }) => {
  // Enter on a number goes on to the button that calls it.
  if (detail === 0 && target.closest("button[data-number]")) point(document.getElementById("call"));
});
document.addEventListener("key:typed", ({ detail: key }) => {
  const numbered = (number) => document.querySelector(`button[data-number="${number}"]`);
  typed = numbered(typed + key) ? typed + key : key;
  numbered(typed)?.click();
});
