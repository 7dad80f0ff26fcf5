// The motion of a hand: it is dealt card by card, and closes up when one is played. A new hand is read out.
import { GLIDE, offset, still } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { announce, tellNews } from "../table/speech.js";

const DEAL_STEP = 40;
const cardsIn = (selector) => [...document.querySelectorAll(`${selector} .card`)];
let places = new Map();
let held = 0;

function deal() {
  sound("deal");
  if (still()) return;
  const middle = document.querySelector(".centre").getBoundingClientRect();
  cardsIn(".hand").forEach((card, n) => {
    const from = { translate: offset(card, middle), scale: 0.5, opacity: 0, offset: 0 };
    card.animate([from], { duration: 320, delay: n * DEAL_STEP, easing: GLIDE, fill: "backwards" });
  });
}

function readOut(hand) {
  // The last deal's score comes before the next deal's cards.
  tellNews();
  const names = [...hand.querySelectorAll(".card")].map((card) => card.getAttribute("aria-label"));
  announce(`${hand.getAttribute("aria-label")}: ${names.join(", ")}`);
}

function closeUp() {
  for (const card of cardsIn(":is(.hand, .shown)")) {
    const from = places.get(card.dataset.card);
    if (from === undefined) {
      if (card.closest(".shown")) card.animate([{ opacity: 0, offset: 0 }], 320);
      continue;
    }
    const shift = from - card.offsetLeft;
    if (shift) card.animate({ translate: [`${shift}px 0`, "0 0"] }, { duration: 220, easing: GLIDE });
  }
}

document.addEventListener("live:before", () => {
  places = new Map(cardsIn(":is(.hand, .shown)").map((card) => [card.dataset.card, card.offsetLeft]));
  held = cardsIn(".hand").length;
});

document.addEventListener("live:after", () => {
  const hand = cardsIn(".hand");
  const fresh = hand.length > held || hand.some((card) => !places.has(card.dataset.card));
  for (const hand of document.querySelectorAll(".hand, .shown")) {
    const first = hand.querySelector(".card");
    if (first && (fresh || !places.has(first.dataset.card))) readOut(hand);
  }
  if (fresh) deal();
  else if (!still()) closeUp();
});

if (cardsIn(".hand").length === 13 && !document.querySelector("#trick .play, #result")) deal();
