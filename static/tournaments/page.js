// A tournament's page. Its lists are the same for everyone, so the viewer's own lines are marked here.
import { reconnect } from "../live/socket.js";
import "../site/drafts.js";
import "./confirm.js";
import "./countdown.js";

function markMine() {
  const { myTeam, name } = document.getElementById("you").dataset;
  for (const line of document.querySelectorAll("[data-team]")) line.classList.toggle("mine", line.dataset.team === myTeam);
  if (name) document.getElementById("my-name").textContent = name;
}

// A newcomer's socket was opened before they had an identity. Reloading would lose the tap that allows sound.
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.elt.id === "enter" && "guest" in document.getElementById("my-name").dataset) reconnect();
});
document.addEventListener("live:after", markMine);
markMine();
