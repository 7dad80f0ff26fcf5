// Repeats a reviewed deal's shuffle as docs/fair-deals.md specifies it, and compares the cards with those of its record.
// Browsers have no SHA-256 of their own on plain HTTP, so `sha256` is a library's.
import { acceptedFor } from "../table/randomness.js";

const PACK = [..."SHDC"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function* wordsOf(material) {
  for (let block = 0; ; block++) yield* sha256(`${material}/${block}`).match(/.{8}/g).map((digits) => parseInt(digits, 16));
}

function below(words, bound) {
  for (;;) {
    const word = words.next().value;
    if (word < 2 ** 32 - (2 ** 32 % bound)) return word % bound;
  }
}

/** The cards that were dealt, in the order of a new pack: several packs lie one after another. */
function laidOut(cards) {
  const copies = (card) => cards.filter((each) => each === card).length;
  const packs = Math.max(...PACK.map(copies));
  return Array.from({ length: packs }, (_, pack) => PACK.filter((card) => copies(card) > pack)).flat();
}

function follows({ dealing: method, shuffle: { hash, secret, randomness, deal }, dealer, hands, stock, seed }) {
  const words = wordsOf([secret, ...randomness].join(":"));
  const dealt = hands.flat().length;
  const pack = laidOut([...hands.flat(), ...(stock ?? [])]);
  for (let last = pack.length - 1; last > 0; last--) {
    const other = below(words, last + 1);
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  const share = (first) => pack.slice(0, dealt).filter((_, place) => place % hands.length === first);
  if (sha256(secret) !== hash) return false;
  if (method === "from-seat-0") return hands.every((hand, seat) => same([...hand].sort(), share(seat).sort()));

  if (below(words, hands.length) !== dealer && deal === 1) return false;
  if (seed && seed !== Array.from({ length: 8 }, () => words.next().value.toString(16).padStart(8, "0")).reverse().join("")) return false;
  if (method === "jack-aside") {
    const jack = pack.indexOf(`${"SHDC"[below(words, 4)]}J`);
    [pack[jack], pack[dealt]] = [pack[dealt], pack[jack]];
  }
  const fromDealer = (seat) => (seat - dealer - 1 + hands.length) % hands.length;
  return hands.every((hand, seat) => same(hand, share(fromDealer(seat)))) && same(stock ?? [], pack.slice(dealt));
}

const panel = document.getElementById("shuffle");
// The record is fetched apart, so that a page that shows one seat's cards holds no others.
const record = await (await fetch("?part=shuffle")).json();
const mine = acceptedFor(record.shuffle.hash);
const found = [record.dealing && (follows(record) ? "follows" : "differs")];
if (mine && !found.includes("differs")) found.push(record.shuffle.randomness.includes(mine) ? "added" : "dropped");
for (const line of panel.querySelectorAll("[data-found]")) line.hidden = !found.includes(line.dataset.found);
if (panel.querySelector(".error:not([hidden])")) panel.open = true;
