// The keyboard. Arrows and letters only move the focus, and Enter makes the move, so a slip costs nothing.
// A game's scripts hear each letter or digit as "key:typed", and answer with `point`.
import { legal } from "./moves.js";
import { toast } from "../site/toast.js";

const CHOICES = "#table :is(.hand, .shown, .controls, .heap) button";
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };
let byKeyboard = false;
let before = null;

const usable = (button) => button.getAttribute("aria-disabled") !== "true" && button.offsetParent;
// A hand that is played from is a row for each suit. One that is picked from is a single row, beside its verbs.
const rowOf = ({ dataset, parentElement }) => (dataset.slot || dataset.action ? null : dataset.card?.[0]) ?? parentElement;

/** The buttons to choose among: those that may be used now, or else the cards, to look through while waiting. */
export function choices() {
  const buttons = [...document.querySelectorAll(CHOICES)];
  const open = buttons.filter(usable);
  return open.length ? open : buttons.filter((button) => button.dataset.card);
}

/** Puts the focus on a button, if there is one. */
export function point(button) {
  button?.focus({ preventScroll: true });
}

function step(key) {
  const buttons = choices();
  const by = STEPS[key];
  const at = buttons.indexOf(document.activeElement);
  if (at < 0) return point(buttons.at(Math.min(by, 0)));
  const onward = buttons.map((_, n) => buttons.at((at + by * (n + 1)) % buttons.length));
  if (key === "ArrowLeft" || key === "ArrowRight") return point(onward[0]);
  const next = onward.find((button) => rowOf(button) !== rowOf(buttons[at]));
  point(next && buttons.find((button) => rowOf(button) === rowOf(next)));
}

function mute() {
  document.querySelector('[data-preference="sound"]').click();
  const words = document.getElementById("words").dataset;
  toast(document.documentElement.dataset.sound === "off" ? words.soundOff : words.soundOn);
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !document.querySelector(".felt")) return;
  if (event.target.closest("input, select, textarea")) return;
  byKeyboard = true;
  // A held Enter would play whichever card the focus goes to next.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (document.querySelector("dialog[open], #result")) return;
  const key = event.key.toUpperCase();
  if (event.key in STEPS) {
    if (event.defaultPrevented || event.target.matches("[tabindex='0']")) return;
    step(event.key);
  } else if (key === "?") document.getElementById("keys").showModal();
  else if (key === "M") mute();
  else if (key === "L") document.querySelector('button[data-peek="trick"]')?.click();
  else if (/^[A-Z0-9]$/.test(key)) document.dispatchEvent(new CustomEvent("key:typed", { detail: key }));
  else return;
  event.preventDefault();
}

function keepFocus() {
  if (!byKeyboard || !before || document.querySelector("dialog[open]")) return;
  const result = document.getElementById("result");
  if (result) {
    if (!result.contains(document.activeElement)) point(result.querySelector(".primary") ?? result.querySelector("a"));
    return;
  }
  const active = document.activeElement;
  if (active !== document.body && !active.matches(CHOICES)) return;
  // Morphing reuses a card's button for its neighbour, so the card is found again by name.
  const buttons = choices();
  const copies = buttons.filter((button) => button.dataset.card === before.card);
  const same = before.card ? (copies.find((copy) => copy.dataset.slot === before.slot) ?? copies[0]) : buttons.find((button) => button === active);
  const idle = same?.dataset.slot && legal().length && !document.querySelector("[data-among]");
  // Cards can always be picked, but when the move takes none the focus belongs with the moves.
  if (idle) point(buttons.find((button) => !button.dataset.slot) ?? same);
  else if (same) point(same);
  else if (legal().length || !buttons.includes(active)) point((document.querySelector("[data-among]") && buttons.find((button) => button.dataset.slot)) || buttons[0]);
}

document.addEventListener("keydown", press);
document.addEventListener("pointerdown", () => (byKeyboard = false));
document.addEventListener("live:before", () => (before = { ...document.activeElement.dataset }));
document.addEventListener("live:after", () => queueMicrotask(keepFocus));
// What was hidden behind a full trick or a showdown, or not yet to be pressed, can take the focus only now.
for (const name of ["trick:swept", "table:ready"]) {
  document.addEventListener(name, () => {
    before = { ...document.activeElement.dataset };
    keepFocus();
  });
}
