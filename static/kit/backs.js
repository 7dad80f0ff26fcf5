// Face-down cards that are chosen by their place. A typed number goes to one, and one that is sent stays lifted.
import { point } from "../table/keys.js";

const SAME_NUMBER_WITHIN = 1000;
let typed = { digits: "", at: -Infinity };

const numbered = (digits) => document.querySelector(`#table button[data-numbered="${digits}"]`);

document.addEventListener("key:typed", ({ detail: key }) => {
  if (!/\d/.test(key)) return;
  const goesOn = performance.now() - typed.at < SAME_NUMBER_WITHIN && numbered(typed.digits + key);
  typed = { digits: goesOn ? typed.digits + key : key, at: performance.now() };
  point(numbered(typed.digits));
});
document.addEventListener("move:sent", ({ detail: button }) => {
  typed.at = -Infinity;
  if ("numbered" in button.dataset) button.classList.add("chosen");
});
document.addEventListener("move:settled", () => document.querySelector("[data-numbered].chosen")?.classList.remove("chosen"));
