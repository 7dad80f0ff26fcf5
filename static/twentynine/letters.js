// A call by its letter or its number, which takes the focus to its button.
import { choices, point } from "../table/keys.js";

const MOVES = { B: ["bid", "stay"], P: ["pass"], X: ["double", "redouble"], R: ["reveal"] };
let typed = "";

function aimBid(digit) {
  const slider = document.querySelector('.amounts[data-for="bid"] input');
  typed = slider ? typed.slice(-1) + digit : "";
  if (!slider || Number(typed) < Number(slider.min) || Number(typed) > Number(slider.max)) return;
  slider.value = typed;
  typed = "";
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  point(document.querySelector('[data-verb="bid"]'));
}

document.addEventListener("key:typed", ({ detail: key }) => {
  if (/\d/.test(key)) aimBid(key);
  else point(choices().find(({ dataset }) => MOVES[key]?.includes(dataset.verb ?? dataset.action)));
});
