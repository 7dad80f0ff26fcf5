// Builds a move from its parts: the cards picked in the hand, a word, an amount, and the verb that is pressed.
// Cards may be picked while others are still playing.
import { point } from "../table/keys.js";
import { legal, refresh } from "../table/moves.js";

const SUITS = "SHDC";
const RANKS = "AKQJT98765432";
// A tap that was meant for the last question must not press a button that has only just taken its place.
const NOTICE = 350;
// Digits that come closer together than this are one number.
const TYPING = 1500;
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const words = new Map();
const amounts = new Map();
let picked = [];
let deal, question, sentAt, movedAt;
let pressableAt = 0;
let dragging = false;
let typed = { digits: "", at: 0 };

const all = (selector) => [...document.querySelectorAll(selector)];
const state = () => document.getElementById("state").dataset;
const cardOf = (slot) => slot.slice(0, 2);
const place = (card) => SUITS.indexOf(card[0]) * 13 + RANKS.indexOf(card[1]);
const partOf = (verb, kind) => document.querySelector(`.${kind}[data-for="${verb}"]`);

/** The slots that are picked, in the order of picking. */
export const picks = () => picked;

export function clearPicks() {
  picked = [];
  refresh();
}

/** The word that was pressed, or else the rank of most of the picked cards, where that is on offer. */
function wordFor(verb) {
  const offered = [...partOf(verb, "words").children].map((button) => button.dataset.word);
  const ranks = picked.map((slot) => slot[1]);
  const count = (rank) => ranks.filter((other) => other === rank).length;
  return [words.get(verb), ...ranks.slice().sort((a, b) => count(b) - count(a))].find((word) => offered.includes(word));
}

function aim(button) {
  const { verb, among, least, most, amount } = button.dataset;
  const parts = [verb];
  const slider = partOf(verb, "amounts")?.querySelector("input");
  let shown = "";
  if (partOf(verb, "words")) {
    const word = wordFor(verb);
    for (const key of partOf(verb, "words").children) key.setAttribute("aria-pressed", key.dataset.word === word);
    parts.push(word);
    shown = partOf(verb, "words").querySelector("[aria-pressed=true]")?.textContent ?? "";
  }
  if (slider) slider.value = amounts.get(verb) ?? amount;
  for (const preset of all(`.amounts[data-for="${verb}"] [data-preset]`)) preset.setAttribute("aria-pressed", preset.dataset.preset === slider.value);
  if (amount) parts.push((shown = slider?.value ?? amount));
  if (among !== undefined) {
    const cards = picked.map(cardOf).sort((a, b) => place(a) - place(b));
    parts.push(...(cards.length >= least && cards.length <= most ? cards : [undefined]));
    if (cards.length && (shown || most > 1)) shown = shown ? `${cards.length} × ${shown}` : cards.length > 1 ? `× ${cards.length}` : "";
  }
  button.lastElementChild.textContent = shown === "" ? "" : ` ${shown}`;
  button.dataset.action = parts.includes(undefined) || performance.now() < pressableAt ? "" : parts.join(" ");
}

function draw() {
  const cards = all("#table [data-slot]");
  const verbs = all("#table [data-verb]");
  picked = picked.filter((slot) => cards.some((card) => card.dataset.slot === slot));
  const wanted = verbs.flatMap((verb) => verb.dataset.among?.split(" ") ?? []);
  for (const card of cards) {
    const mine = picked.includes(card.dataset.slot);
    card.setAttribute("aria-pressed", mine);
    card.classList.toggle("dimmed", wanted.length > 0 && !wanted.includes(card.dataset.card));
    card.classList.toggle("sent", mine && sentAt !== undefined && !legal().length);
  }
  verbs.forEach(aim);
}

function pick(slot) {
  const limits = all("#table [data-most]").map((verb) => Number(verb.dataset.most));
  const most = limits.length ? Math.max(...limits) : Infinity;
  // One too many puts back the first that was picked.
  picked = picked.includes(slot) ? picked.filter((other) => other !== slot) : [...picked, slot].slice(-most);
}

/** The slider brings it within its range. */
function setAmount(row, amount) {
  const slider = row.querySelector("input");
  slider.value = amount;
  amounts.set(row.dataset.for, slider.value);
}

/** To the next multiple of the stride, up or down. */
function nudge(row, by) {
  const strides = row.querySelector("input").value / row.dataset.stride;
  setAmount(row, (by > 0 ? Math.floor(strides) + 1 : Math.ceil(strides) - 1) * row.dataset.stride);
}

function slide(slider) {
  const row = slider.closest(".amounts");
  const rounded = dragging && slider.value !== slider.min && slider.value !== slider.max;
  setAmount(row, rounded ? Math.round(slider.value / row.dataset.stride) * row.dataset.stride : slider.value);
  refresh();
}

function typeDigit({ detail: key }) {
  const row = document.querySelector("#table .amounts");
  if (!row || !/\d/.test(key)) return;
  typed = { digits: (performance.now() - typed.at < TYPING ? typed.digits : "") + key, at: performance.now() };
  setAmount(row, typed.digits);
  refresh();
  point(document.querySelector(`[data-verb="${row.dataset.for}"]`));
}

/** On a slider the arrows go by its stride, and Enter goes on to its verb. */
function pressOnSlider(event) {
  const row = event.target.matches("input") && event.target.closest(".amounts");
  if (!row || !(event.key in ARROWS || event.key === "Enter")) return;
  event.preventDefault();
  if (event.key === "Enter") return point(document.querySelector(`[data-verb="${row.dataset.for}"]`));
  nudge(row, ARROWS[event.key]);
  refresh();
}

function forget() {
  picked = [];
  words.clear();
  amounts.clear();
}

function follow() {
  if (deal !== state().deal) forget();
  deal = state().deal;
  // An amount is for one turn: the next must not find the slider left at its top.
  if (!document.querySelector("#table .amounts") || (movedAt && movedAt !== state().version)) {
    amounts.clear();
    movedAt = undefined;
  }
  const answering = document.querySelector("#controls[data-answering] [data-verb]");
  const asked = answering && `${deal} ${document.querySelector("#news [data-news]:last-of-type")?.dataset.news}`;
  if ((asked || question) && asked !== question) {
    pressableAt = performance.now() + NOTICE;
    setTimeout(() => {
      refresh();
      document.dispatchEvent(new CustomEvent("table:ready"));
    }, NOTICE + 10);
  }
  question = asked;
  refresh();
}

function takeHint({ detail: token }) {
  const [verb, ...parts] = token.split(" ");
  const button = document.querySelector(`#table [data-verb="${verb}"]`);
  forget();
  if (!button) return;
  if (partOf(verb, "words")) words.set(verb, parts.shift());
  if (button.dataset.amount) amounts.set(verb, parts.shift());
  for (const card of parts) {
    const free = all(`#table [data-slot][data-card="${card}"]`).find((copy) => !picked.includes(copy.dataset.slot));
    if (free) picked.push(free.dataset.slot);
  }
}

// Captured, so that the parts are known when the same click has the moves marked afresh.
document.addEventListener("click", ({ target, detail }) => {
  const { slot, word, nudge: by, preset } = target.closest("#table button")?.dataset ?? {};
  if (slot && !target.closest("[data-dragged]")) pick(slot);
  if (by) nudge(target.closest(".amounts"), Number(by));
  if (preset) setAmount(target.closest(".amounts"), preset);
  if (!word) return;
  const verb = target.closest(".words").dataset.for;
  words.set(verb, word);
  // Enter on a word goes on to its verb.
  if (detail === 0 && picked.length) point(document.querySelector(`[data-verb="${verb}"]`));
}, true);
document.addEventListener("input", ({ target }) => target.closest(".amounts") && slide(target));
document.addEventListener("pointerdown", ({ target }) => (dragging = target.matches(".amounts input")));
// A tap on the track sets the value only after the finger has lifted.
document.addEventListener("change", () => (dragging = false));
document.addEventListener("keydown", pressOnSlider);
document.addEventListener("key:typed", typeDigit);
document.addEventListener("move:choices", draw);
document.addEventListener("move:sent", ({ detail: button }) => {
  movedAt = state().version;
  if ("among" in button.dataset) sentAt = movedAt;
});
document.addEventListener("move:settled", () => {
  // A refused move leaves its parts as they were, to be mended.
  if (sentAt !== undefined && sentAt !== state().version) forget();
  sentAt = undefined;
});
document.addEventListener("hint:given", takeHint);
document.addEventListener("live:after", follow);
deal = state().deal;
