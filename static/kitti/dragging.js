// A card follows the finger, and changes places with the one on which it is dropped.
import { swap } from "./splitting.js";

const DRAG_FROM = 8;
let drag = null;

/** The card nearest to the pointer, or the dragged one itself if that is its own place or far from them all. */
function under({ clientX, clientY }) {
  const distance = (card) => {
    const { x, y, width, height } = card === drag.card ? drag.home : card.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const nearest = [...document.querySelectorAll(".threes [data-slot]")].reduce((best, card) => (distance(card) < distance(best) ? card : best), drag.card);
  return distance(nearest) < drag.home.height ? nearest : drag.card;
}

function aim(target) {
  drag.target?.classList.remove("drop-here");
  drag.target = target === drag.card ? null : target;
  drag.target?.classList.add("drop-here");
}

function drop({ type }) {
  if (!drag) return;
  const { card, target } = drag;
  aim(null);
  drag = null;
  if (target && type === "pointerup") swap(card.dataset.card, target.dataset.card);
  card.style.translate = "";
  // The click that ends a drag comes first, and must not pick the card.
  setTimeout(() => card.removeAttribute("data-dragged"));
}

document.addEventListener("pointerdown", ({ target, clientX, clientY, isPrimary, button }) => {
  const card = isPrimary && button === 0 && target.closest(".threes [data-slot]");
  if (card) drag = { card, clientX, clientY, home: card.getBoundingClientRect() };
});
document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  const [across, down] = [event.clientX - drag.clientX, event.clientY - drag.clientY];
  drag.begun ||= Math.hypot(across, down) > DRAG_FROM;
  if (!drag.begun) return;
  drag.card.dataset.dragged = "";
  drag.card.style.translate = `${across}px ${down}px`;
  aim(under(event));
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, drop);
