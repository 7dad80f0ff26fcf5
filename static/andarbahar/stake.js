// The chips that a press on either side will bet. The choice stands from deal to deal.
import { point } from "../table/keys.js";
import { refresh } from "../table/moves.js";

let stake = "50";

function draw() {
  for (const chip of document.querySelectorAll("[data-stake]")) chip.setAttribute("aria-pressed", chip.dataset.stake === stake);
  for (const side of document.querySelectorAll("[data-side]")) {
    side.dataset.action = `${side.dataset.side} ${stake}`;
    side.querySelector(".offer span").textContent = stake;
  }
}

// Captured, so that the stake is known when the same click has the moves marked afresh.
document.addEventListener("click", ({ target }) => (stake = target.closest("[data-stake]")?.dataset.stake ?? stake), true);
document.addEventListener("key:typed", ({ detail: key }) => {
  const chip = document.querySelector(`[data-stake="${key === "0" ? 10 : key}0"]`);
  if (!chip) return;
  stake = chip.dataset.stake;
  point(chip);
  refresh();
});
document.addEventListener("move:choices", draw);
