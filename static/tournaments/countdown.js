// Runs each [data-until] down, and each [data-since] up, on the server's time.
import { serverNow } from "../live/socket.js";

const HOUR = 3600;
const moment = (text) => Number(text) || Date.parse(text);

function tick() {
  const now = serverNow() ?? Date.now();
  for (const timer of document.querySelectorAll("[data-until], [data-since]")) {
    const { until, since } = timer.dataset;
    const seconds = Math.max(0, Math.ceil((until ? moment(until) - now : now - moment(since)) / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (timer.matches(".countdown")) timer.hidden = seconds > HOUR;
    timer.parentElement.classList.toggle("run-out", Boolean(until) && !seconds);
    if (timer.textContent !== text) timer.textContent = text;
  }
}

document.addEventListener("live:after", tick);
setInterval(tick, 250);
tick();
