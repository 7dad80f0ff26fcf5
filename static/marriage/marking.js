// Names the groups in the hand, and marks the wild cards. It knows of those only what #tiplu shows.
import { nameGroups } from "../kit/arranging.js";
import { kindOf } from "./groups.js";

const MARKED = ":is(#hand, #top-discard, #discards, #laid-cards, #tiplu) .card";

/** Each wild card, and its entry in the key. */
function wild() {
  return new Map([...document.querySelectorAll("#tiplu [data-card]")].map((card) => [card.dataset.card, card.closest("[data-wild]")]));
}

function mark() {
  const entries = wild();
  for (const card of document.querySelectorAll(MARKED)) {
    const entry = entries.get(card.dataset.card);
    if (!entry && !card.firstChild) continue;
    card.dataset.name ??= card.getAttribute("aria-label");
    card.setAttribute("aria-label", entry && !entry.contains(card) ? `${card.dataset.name} (${entry.textContent})` : card.dataset.name);
    card.replaceChildren();
    if (!entry) continue;
    const band = card.appendChild(document.createElement("b"));
    band.className = "wild";
    band.dataset.points = entry.dataset.points;
  }
}

nameGroups((cards) => document.getElementById("group-names")?.dataset[kindOf(cards, [...wild().keys()])] ?? "");
document.addEventListener("live:after", mark);
mark();
