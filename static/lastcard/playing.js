// Completes a card's move: with the call, if it has been made, and with a suit, which an ace asks for.
import { point } from "../table/keys.js";
import { legal, refresh } from "../table/moves.js";
import { sound } from "../table/sound.js";

let calledWith = null;
let ace = null;

const all = (selector) => [...document.querySelectorAll(selector)];
const cards = () => all(".hand button");
const suitButton = (suit) => document.querySelector(`[data-names="${suit}"]`);
// The call stands for as long as the same two cards are held.
const holding = () => [document.getElementById("state").dataset.deal, ...cards().map((card) => card.dataset.card)].join();
const called = () => calledWith === holding();
const token = (card, suit) => ["play", card, card[1] === "A" && (suit ?? card[0]), called() && "last"].filter(Boolean).join(" ");
const asksForSuit = (card) => card?.[1] === "A" && cards().length > 1 && legal().includes(token(card));

function aim() {
  if (!called()) calledWith = null;
  if (!asksForSuit(ace)) ace = null;
  document.getElementById("last-card")?.setAttribute("aria-pressed", called());
  document.body.toggleAttribute("data-naming", ace !== null);
  for (const card of cards()) {
    card.dataset.action = token(card.dataset.card);
    card.classList.toggle("naming", card.dataset.card === ace);
  }
  for (const button of all("[data-names]")) button.dataset.action = ace ? token(ace, button.dataset.names) : "";
}

function toggleCall(byKeyboard) {
  if (!document.getElementById("last-card")) return;
  calledWith = called() ? null : holding();
  if (called()) sound("call");
  refresh();
  if (called() && byKeyboard) point(ace ? suitButton(ace[0]) : cards().find((card) => card.getAttribute("aria-disabled") === "false"));
}

function putBack() {
  const card = document.querySelector(".hand .naming");
  ace = null;
  refresh();
  point(card);
}

// Captured, so that a tap on an ace is not taken for a whole move.
document.addEventListener("click", (event) => {
  const { target, detail } = event;
  if (target.closest("#last-card")) return toggleCall(detail === 0);
  if (target.closest("#suits, #hint-button")) return;
  const card = target.closest(".hand button")?.dataset.card;
  const opening = asksForSuit(card) && card !== ace;
  ace = opening ? card : null;
  if (!asksForSuit(card)) return;
  event.stopPropagation();
  refresh();
  if (opening && detail === 0) point(suitButton(card[0]));
}, true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && ace && putBack());
document.addEventListener("key:typed", ({ detail: key }) => {
  if (key === "O") toggleCall(true);
  else if (ace) point(suitButton(key));
});
document.addEventListener("hint:given", ({ detail: hinted }) => {
  const [, card, ...words] = hinted.split(" ");
  if (words.includes("last")) calledWith = holding();
  ace = card;
});
document.addEventListener("move:choices", aim);
