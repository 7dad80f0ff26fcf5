// Reads out each piece of news once, and sends its cards and chips across the table.
import { GLIDE, offset, still } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { announce, wordsOf } from "../table/speech.js";

const FLIGHT = 420;
const BETWEEN_CARDS = 50;
const MOST_BACKS = 6;

const items = (list) => [...document.querySelectorAll(`${list} [data-news]`)];
const latest = () => ({ deal: document.getElementById("state").dataset.deal, number: Number(items("#news").at(-1)?.dataset.news ?? -1) });
let told = latest();
let held = new Map();

/** A seat by its number, or an element by its data-spot. The viewer's own cards come and go by their hand. */
function spot(name, chips) {
  const seat = document.querySelector(`.seat[data-seat="${name}"]`);
  const own = !chips && seat?.closest('[data-place="bottom"]') && document.querySelector(".hand:not(:empty)");
  return own || seat || document.querySelector(`[data-spot="${name}"]`) || document.querySelector(".centre");
}

function piecesOf(flight) {
  const many = (count, className) => Array.from({ length: count }, () => Object.assign(document.createElement("i"), { className }));
  const { backs, chips } = flight.dataset;
  const faces = [...flight.children].map((card) => card.cloneNode());
  return [...faces, ...many(Math.min(backs, MOST_BACKS), "back-of-card"), ...many(Math.min(5, Math.ceil(chips / 20)), "chip")];
}

function fly(flight, delay) {
  const chips = flight.dataset.chips > 0;
  sound(chips ? "chips" : "card", delay / 1000);
  if (still()) return;
  const [source, target] = [spot(flight.dataset.from, chips), spot(flight.dataset.to, chips)];
  piecesOf(flight).forEach((piece, n) => {
    const card = piece.dataset.card;
    const landed = card && (target.querySelector(`.newest[data-card="${card}"]`) ?? target.querySelector(`[data-card="${card}"]`));
    const from = (source.matches(".hand") && held.get(card)) || source.getBoundingClientRect();
    const timing = { duration: FLIGHT, delay: delay + n * BETWEEN_CARDS, easing: GLIDE, fill: "backwards" };
    piece.classList.add("flying");
    piece.setAttribute("aria-hidden", "true");
    // Outside #table, where no update can cut a flight short.
    document.body.append(piece);
    const translate = [offset(piece, from), offset(piece, (landed || target).getBoundingClientRect())];
    piece.animate({ translate, opacity: [0, 1, 1, 1, landed ? 1 : 0] }, timing).onfinish = () => piece.remove();
    landed?.animate?.({ opacity: [0, 0] }, timing);
  });
}

/** Whether this event of this deal has yet to be told. */
export const unheard = (deal, number) => (deal === told.deal ? Number(number) > told.number : Number(deal) > Number(told.deal));

/** Tells one item ahead of the frame that brings it, which then passes over it and all before it. */
export function tell(item, deal) {
  told = { deal, number: Number(item.dataset.news) };
  announce(wordsOf(item.firstElementChild));
  for (const flight of item.querySelectorAll("[data-from]")) fly(flight, 0);
}

document.addEventListener("live:before", () => {
  held = new Map([...document.querySelectorAll(".hand .card")].map((card) => [card.dataset.card, card.getBoundingClientRect()]));
});

document.addEventListener("live:after", () => {
  const now = latest();
  const isNew = (item) => Number(item.dataset.news) > told.number;
  // A deal's last move arrives together with the next deal. The showdown reads that one out.
  const fresh = now.deal === told.deal ? items("#news").filter(isNew) : [...items("#showdown").filter(isNew), ...items("#news")];
  told = now;
  for (const item of fresh.filter((item) => item.closest("#news"))) announce(wordsOf(item.firstElementChild));
  const flights = fresh.flatMap((item, n) => [...item.querySelectorAll("[data-from]")].map((flight) => [flight, n * FLIGHT * 0.7]));
  for (const [flight, delay] of flights) fly(flight, delay);
  if (fresh.length && !flights.length) sound("call");
});
