// A card by its letters: a suit goes to that suit's lowest card, and a rank to that card, in the suit in focus if it can.
// While trumps are to be named, a suit picks that suit.
import { choices, point } from "../table/keys.js";

const TEN = { 0: "T", 1: "T" };

document.addEventListener("key:typed", ({ detail: key }) => {
  const cards = choices().filter((button) => button.dataset.card);
  const named = "SHDC".includes(key) && document.querySelector(`[data-for="trump"] [data-word="${key}"]`);
  if (named) {
    named.click();
    return point(document.querySelector('[data-verb="trump"]'));
  }
  if ("SHDC".includes(key)) return point(cards.findLast((card) => card.dataset.card[0] === key));
  const suit = document.activeElement.dataset.card?.[0];
  const ranked = cards.filter((card) => card.dataset.card[1] === (TEN[key] ?? key));
  point(ranked.find((card) => card.dataset.card[0] === suit) ?? ranked[0]);
});
