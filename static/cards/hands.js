// The motion of a hand: it is dealt card by card, and closes up when one is played. A new hand is read out.
import { GLIDE, offset, still } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { announce, tellNews } from "../table/speech.js";

const DEAL_STEP = 40;
const cardsIn = (selector) => [...document.querySelectorAll(`${selector} .card`)];
let places = new Map();
let dealt = document.getElementById("state")?.dataset.deal;
const slotOf = (card) => card.dataset.slot ?? card.dataset.card;

/** Whether this tab has yet to see the current deal dealt. */
function unseen() {
  try {
    const deal = `${location.pathname} ${dealt}`;
    const seen = sessionStorage.getItem("dealt") === deal;
    sessionStorage.setItem("dealt", deal);
    return !seen;
  } catch {
    return false;
  }
}

function deal(cards = document.querySelectorAll(".hand :is(.card, .back-of-card)")) {
  sound("deal");
  if (still()) return;
  const middle = document.querySelector(".centre, .felt").getBoundingClientRect();
  cards.forEach((card, n) => {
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
    const from = places.get(slotOf(card));
    if (from === undefined) {
      card.animate([{ opacity: 0, offset: 0 }], 320);
      continue;
    }
    const shift = from - card.offsetLeft;
    if (shift) card.animate({ translate: [`${shift}px 0`, "0 0"] }, { duration: 220, easing: GLIDE });
  }
}

document.addEventListener("live:before", () => {
  places = new Map(cardsIn(":is(.hand, .shown)").map((card) => [slotOf(card), card.offsetLeft]));
});

document.addEventListener("live:after", () => {
  const before = dealt;
  dealt = document.getElementById("state")?.dataset.deal;
  const fresh = dealt !== before;
  if (fresh) unseen();
  // A trick game may deal in two parts.
  const rest = cardsIn(".hand.fan").filter((card) => !places.has(slotOf(card)));
  const more = rest.length > 1 && document.querySelector(".trick-centre");
  for (const hand of document.querySelectorAll(".hand, .shown")) {
    const cards = [...hand.querySelectorAll(".card")];
    if (cards.length && (fresh || more || cards.every((card) => !places.has(slotOf(card))))) readOut(hand);
  }
  if (fresh) return deal();
  if (!still()) closeUp();
  if (more) deal(rest);
});

if (document.querySelector(".hand > *") && unseen() && !document.querySelector("#trick .play, #result")) deal();
