// The bidding box: a level, then a strain. Choosing the level aims the five strain buttons at its bids.
import { legal } from "../table/moves.js";

let chosen = null;

function aim() {
  const tokens = legal();
  const open = (level) => tokens.includes(`${level}N`);
  const levels = [...document.querySelectorAll("button[data-level]")];
  if (!open(chosen)) chosen = levels.map((button) => button.dataset.level).find(open) ?? null;
  for (const button of levels) {
    button.setAttribute("aria-disabled", !open(button.dataset.level));
    button.setAttribute("aria-pressed", button.dataset.level === chosen);
  }
  for (const button of document.querySelectorAll("button[data-strain]")) {
    button.dataset.action = `${chosen ?? ""}${button.dataset.strain}`;
    button.firstElementChild.textContent = chosen ?? "";
  }
  const calls = document.querySelector("#auction .calls");
  if (calls && calls.dataset.seen !== String(calls.scrollHeight)) {
    calls.scrollTop = calls.dataset.seen = calls.scrollHeight;
  }
}

document.addEventListener("move:choices", aim);
// Captured, so that the level is known when the same click has the moves marked afresh.
document.addEventListener("click", ({ target }) => {
  const button = target.closest('button[data-level][aria-disabled="false"]');
  if (button) chosen = button.dataset.level;
}, true);
