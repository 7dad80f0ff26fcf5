// The bidding box: a level, then a strain. Choosing the level aims the five strain buttons at its bids.
import { point } from "../table/keys.js";
import { legal } from "../table/moves.js";

const CALL_KEYS = { P: "P", X: "X", R: "XX" };
let chosen = null;
let refusedLevel = false;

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
document.addEventListener("hint:given", ({ detail: token }) => {
  if (/^[1-7]/.test(token)) chosen = token[0];
});
// Captured, so that the level is known when the same click has the moves marked afresh.
document.addEventListener("click", ({ target }) => {
  const button = target.closest('button[data-level][aria-disabled="false"]');
  if (button) chosen = button.dataset.level;
}, true);
document.addEventListener("click", ({ target, detail }) => {
  // Enter on a level goes on to its strains.
  if (detail === 0 && target.closest('button[data-level][aria-disabled="false"]')) {
    point(document.querySelector('button[data-strain][aria-disabled="false"]'));
  }
});
document.addEventListener("key:typed", ({ detail: key }) => {
  const wanted = `[data-level="${key}"], [data-strain="${key}"], [data-action="${CALL_KEYS[key]}"]`;
  // A call that is not allowed takes the focus too, or Enter would make whichever call had it before.
  const button = document.querySelector(`.bidding-box :is(${wanted})`);
  if (button?.dataset.level) {
    refusedLevel = button.getAttribute("aria-disabled") === "true";
    button.click();
  } else if (button?.dataset.strain && refusedLevel) return;
  point(button);
});
document.addEventListener("move:sent", () => (refusedLevel = false));
