// Playing alone: the pause between two deals, and taking a move back.
import { announce, wordsOf } from "./speech.js";

let shown = false;

function update() {
  const button = document.getElementById("next-deal");
  if (button && !shown) {
    // A full trick is seen out first.
    if ("holding" in document.body.dataset) return;
    announce(wordsOf(document.querySelector("#between .recap")));
    if (!document.querySelector("dialog[open]")) button.focus({ preventScroll: true });
  }
  shown = Boolean(button);
}

// After the frame has put the focus wherever it would otherwise belong.
for (const name of ["live:after", "trick:swept"]) document.addEventListener(name, () => setTimeout(update));
// A take-back names the version that its player was looking at.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.matches("[data-takes-back]")) detail.parameters.version = document.getElementById("state").dataset.version;
});
