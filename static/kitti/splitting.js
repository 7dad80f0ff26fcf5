// Nine cards in three hands: swapped by taps or keys, named and numbered as they change, and kept over a reload.
// The server lists every hand that they can make, in order of strength, so no rule is known here.
import { clearPicks, picks } from "../kit/composer.js";
import { point } from "../table/keys.js";
import { GLIDE, still } from "../table/motion.js";
import { refresh } from "../table/moves.js";
import { sound } from "../table/sound.js";
import { announce, wordsOf } from "../table/speech.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };
const PACK = [..."SHDC"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));

const all = (selector) => [...document.querySelectorAll(selector)];
const lying = () => all(".threes [data-slot]").map((card) => card.dataset.card);
const element = (card) => document.getElementById(`slot-${card}`);
const deal = () => `${location.pathname} ${document.getElementById("state").dataset.deal}`;
let kept = stored();

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem("split"));
  } catch {
    return null;
  }
}

/** Each hand's cards, name and row, the strongest first. */
function ranked() {
  const dealt = document.getElementById("possible").dataset.cards.split(" ");
  const possible = all("#possible li");
  const hands = all(".three").map((row, at) => {
    const cards = lying().slice(3 * at, 3 * at + 3).sort((a, b) => PACK.indexOf(a) - PACK.indexOf(b));
    const places = cards.map((card) => dealt.indexOf(card)).sort().join("");
    const rank = possible.findIndex((hand) => hand.dataset.threes.includes(places));
    return { row, cards, rank, name: possible[rank].textContent };
  });
  return hands.sort((a, b) => a.rank - b.rank);
}

function draw() {
  if (!lying().length) return;
  const focused = document.activeElement;
  if (kept?.deal === deal() && kept.order.join() !== lying().join()) {
    const cards = kept.order.map(element);
    all(".three > div").forEach((row, at) => row.append(...cards.slice(3 * at, 3 * at + 3)));
    if (cards.includes(focused)) point(focused);
  }
  const hands = ranked();
  hands.forEach(({ row, name }, at) => {
    row.querySelector("b").textContent = at + 1;
    row.querySelector("p span").textContent = name;
  });
  const send = document.getElementById("send-split");
  if (send) send.dataset.action = ["arrange", ...hands.flatMap((hand) => hand.cards)].join(" ");
}

function arrange(order) {
  const before = new Map(order.map((card) => [card, element(card).getBoundingClientRect()]));
  for (const card of order) element(card).style.translate = "";
  kept = { deal: deal(), order };
  try {
    sessionStorage.setItem("split", JSON.stringify(kept));
  } catch {
    // Without storage the split lasts as long as the page.
  }
  clearPicks();
  sound("card");
  announce(ranked().map(({ row }) => wordsOf(row.querySelector("p"))).join(". "));
  for (const [card, from] of still() ? [] : before) {
    const to = element(card).getBoundingClientRect();
    element(card).animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 260, easing: GLIDE });
  }
}

/** Two cards change places. */
export function swap(one, other) {
  if (lying().includes(one)) arrange(lying().map((card) => (card === one ? other : card === other ? one : card)));
}

/** Lays out a token's split, with each hand's cards from the highest down. */
function adopt(token) {
  const dealt = document.getElementById("possible").dataset.cards.split(" ");
  const cards = token.split(" ").slice(1);
  arrange([0, 3, 6].flatMap((at) => dealt.filter((card) => cards.slice(at, at + 3).includes(card))));
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("#suggest")) adopt(target.closest("#suggest").dataset.split);
  else if (picks().length === 2) swap(...picks());
});
document.addEventListener("keydown", (event) => {
  const at = lying().indexOf(event.target.dataset?.slot);
  if (!event.shiftKey || !(event.key in STEPS) || at < 0) return;
  event.preventDefault();
  const neighbour = lying()[at + STEPS[event.key]];
  if (neighbour) swap(lying()[at], neighbour);
}, true);
document.addEventListener("key:typed", ({ detail: key }) => {
  if (key === "O") document.getElementById("suggest")?.click();
  if (key === "O" || key === "R") point(document.getElementById("send-split"));
});
document.addEventListener("hint:given", ({ detail: token }) => adopt(token));
document.addEventListener("move:choices", draw);
refresh();
