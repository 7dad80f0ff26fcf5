// Shows whose turn it is, and runs that seat's ring and every [data-countdown] down on the server's time.
import { serverNow } from "../live/socket.js";

const LOW_SECONDS = 10;
// A step is about a pixel. Finer ones would only repaint the table for nothing.
const RING_STEPS = 120;

function short(seconds) {
  if (seconds <= 120) return String(seconds);
  const [unit, size] = seconds < 6000 ? ["minute", 60] : ["hour", 3600];
  const format = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });
  return format.format(Math.round(seconds / size));
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function tick() {
  const state = document.getElementById("state")?.dataset;
  if (!state) return;
  const now = serverNow();
  const allowed = Number(state.seconds);
  // A deadline includes the pause after a trick, through which the ring stays full.
  const left = state.deadline && now && allowed ? Math.min(allowed, Math.max(0, (state.deadline - now) / 1000)) : null;
  const text = left === null ? "" : short(Math.ceil(left));
  const low = left !== null && left <= Math.min(LOW_SECONDS, allowed / 3);
  if (low) document.dispatchEvent(new CustomEvent("clock:low", { detail: state.deadline }));
  const turn = state.turn.split(" ");
  for (const seat of document.querySelectorAll(".seat")) {
    const toMove = turn.includes(seat.dataset.seat);
    const timed = toMove && left !== null;
    seat.classList.toggle("to-move", toMove);
    seat.classList.toggle("low", timed && low);
    const ring = seat.querySelector(".ring");
    ring.style.setProperty("--left", timed ? Math.ceil((left / allowed) * RING_STEPS) / RING_STEPS : 1);
    write(ring.querySelector(".seconds"), timed ? text : "");
  }
  for (const countdown of document.querySelectorAll("[data-countdown]")) write(countdown, text);
}

document.addEventListener("live:after", tick);
// It runs in a hidden tab too, where the warning of low time matters most.
setInterval(tick, 200);
tick();
