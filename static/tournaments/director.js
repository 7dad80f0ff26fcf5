// At a tournament's table: the director's announcements, and calls that are waiting for an answer.
import { announce, wordsOf } from "../table/speech.js";
import "./countdown.js";

const lines = document.getElementById("director-lines").content;
const key = "announcements heard";
const spoken = new Set();
let heard = [];
let news = { announcements: [], called: false, calling: [] };

try {
  heard = JSON.parse(sessionStorage.getItem(key)) ?? [];
} catch {
  // Without storage, an announcement is only shown once more.
}

function line(kind, name, text) {
  const made = lines.querySelector(`[data-line="${kind}"]`).cloneNode(true);
  made.dataset.name = name;
  if (text) made.querySelector("bdi").textContent = text;
  return made;
}

function show() {
  const place = document.getElementById("director");
  const wanted = news.announcements.filter(({ id }) => !heard.includes(String(id))).map(({ id, text }) => line("announcement", id, text));
  if (news.called) wanted.push(line("called", "called"));
  if (news.calling.length) wanted.push(line("calling", `tables ${news.calling}`, news.calling.join(", ")));
  const names = (elements) => [...elements].map(({ dataset }) => dataset.name).join();
  if (!place || names(place.children) === names(wanted)) return;
  place.replaceChildren(...wanted);
  htmx.process(place);
  for (const each of wanted) {
    if (!spoken.has(each.dataset.name)) announce(wordsOf(each.firstElementChild));
    spoken.add(each.dataset.name);
  }
}

document.addEventListener("live:message", ({ detail: { director } }) => {
  if (!director) return;
  news = director;
  show();
});
// A table that is drawn afresh comes without these lines.
document.addEventListener("live:after", show);
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-heard]")) return;
  heard = [...heard.slice(-40), target.closest("[data-line]").dataset.name];
  show();
  try {
    sessionStorage.setItem(key, JSON.stringify(heard));
  } catch {
    // As above.
  }
});
