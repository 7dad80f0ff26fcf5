// A move chosen before the turn. It lapses with the round of betting, and a check or call when the price changes.
import { legal } from "../table/moves.js";

// So that the move before it is seen.
const PAUSE = 400;
let chosen = null;
let timer;

/** What must stay as it is for a choice to stand. */
function terms(moves) {
  const { round, toCall } = document.getElementById("ahead")?.dataset ?? {};
  return [document.getElementById("state").dataset.deal, round, moves.includes("fold") || toCall].join();
}

function play() {
  const verb = chosen?.moves.split(" ").find((token) => legal().includes(token));
  if (!verb) return;
  chosen = null;
  document.querySelector(`[data-verb="${verb}"]`).click();
}

function draw() {
  if (chosen && chosen.terms !== terms(chosen.moves)) chosen = null;
  for (const button of document.querySelectorAll("[data-ahead]")) button.setAttribute("aria-pressed", button.dataset.ahead === chosen?.moves);
  clearTimeout(timer);
  if (chosen && legal().length) timer = setTimeout(play, PAUSE);
}

document.addEventListener("click", ({ target, detail }) => {
  const moves = target.closest("[data-ahead]")?.dataset.ahead;
  // The second half of a double click was meant for the button that has just gone.
  if (moves && detail > 1) return;
  if (moves) chosen = chosen?.moves === moves ? null : { moves, terms: terms(moves) };
  else if (target.closest("#controls button")) chosen = null;
}, true);
document.addEventListener("input", () => legal().length && (chosen = null));
document.addEventListener("move:choices", draw);
