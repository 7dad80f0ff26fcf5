// A tournament's page. Its lists are the same for everyone, so the viewer's own lines are marked here.
import { reconnect, serverNow } from "../live/socket.js";
import "../site/drafts.js";
import "./confirm.js";

const HOUR = 3600;

function markMine() {
  const { myTeam, name } = document.getElementById("you").dataset;
  for (const line of document.querySelectorAll("[data-team]")) line.classList.toggle("mine", line.dataset.team === myTeam);
  if (name) document.getElementById("my-name").textContent = name;
}

function countDown() {
  for (const timer of document.querySelectorAll("[data-until]")) {
    const left = Math.max(0, Math.ceil((Date.parse(timer.dataset.until) - (serverNow() ?? Date.now())) / 1000));
    timer.hidden = left > HOUR;
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}

function update() {
  markMine();
  countDown();
}

// A newcomer's socket was opened before they had an identity. Reloading would lose the tap that allows sound.
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.elt.id === "enter" && "guest" in document.getElementById("my-name").dataset) reconnect();
});
document.addEventListener("live:after", update);
setInterval(countDown, 250);
update();
