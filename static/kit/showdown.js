// Keeps the last deal's hands on the table until the player goes on, or has to.
import { point } from "../table/keys.js";
import { legal } from "../table/moves.js";
import { announce, wordsOf } from "../table/speech.js";

const AT_LEAST = 12000;
// Of the next deal, after which one who only watches would rather see that.
const MOVES_MISSED = 3;
const state = () => document.getElementById("state").dataset;
let deal = state().deal;
let timer = null;
let shownAt = 0;
let shownVersion = 0;

const reading = () => "reading" in document.body.dataset;

/** A showdown that has not been read survives a reload. */
function unread(key) {
  try {
    if (key !== undefined) sessionStorage.setItem("showdown", key);
    return sessionStorage.getItem("showdown");
  } catch {
    return null;
  }
}

function open() {
  document.body.dataset.reading = "";
  unread(`${location.pathname} ${deal}`);
  shownAt = performance.now();
  shownVersion = Number(state().version);
  clearInterval(timer);
  timer = setInterval(closeIfPressed, 500);
}

function close() {
  if (!reading()) return;
  unread("");
  clearInterval(timer);
  delete document.body.dataset.reading;
  document.dispatchEvent(new CustomEvent("table:ready"));
}

/** Nobody's clock runs out behind it, and a spectator need not press anything. */
function closeIfPressed() {
  const watching = document.querySelector(".watching, [data-knocked-out]");
  const pressed = (legal().length && state().deadline) || watching;
  if (watching && state().version - shownVersion >= MOVES_MISSED) close();
  if (pressed && performance.now() - shownAt > Math.min(AT_LEAST, (state().seconds || Infinity) * 500)) close();
}

// Captured, so that it is read out ahead of the next deal's news.
document.addEventListener("live:after", () => {
  const lines = document.getElementById("showdown-lines");
  if (lines && deal !== state().deal) announce(wordsOf(lines));
}, true);
document.addEventListener("live:after", () => {
  const lines = document.getElementById("showdown-lines");
  if (!lines) close();
  if (deal === state().deal) return;
  deal = state().deal;
  if (!lines) return;
  open();
  // After the frame has put the focus wherever it would otherwise belong.
  setTimeout(() => document.activeElement.matches(":focus-visible") && !document.querySelector("dialog[open]") && point(document.getElementById("read")));
});
document.addEventListener("click", ({ target }) => {
  if (target.closest("#read")) document.activeElement.blur();
  if (target.closest("#read, .hand, .controls button, #hint-button")) close();
}, true);
document.addEventListener("turning:begun", close);
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
if (document.getElementById("showdown-lines") && unread() === `${location.pathname} ${deal}`) open();
