// The chat's sheet: opening it, the unread mark and muting. The server draws the messages.
import { settleBubbles, showBubble } from "./bubbles.js";
import { recall, remember } from "./memory.js";

const sheet = document.getElementById("chat");
const scroller = document.getElementById("chat-scroll");
const root = document.documentElement;
const READ = `read.${sheet.dataset.url}`;
const met = new WeakSet();
let atEnd = true;
let mutedShown = "";

const lines = () => [...sheet.querySelectorAll(".said")];
const nameOf = (line) => line.querySelector("bdi").textContent;

function listMuted(people) {
  const shown = JSON.stringify([...people]);
  if (shown === mutedShown) return;
  mutedShown = shown;
  const buttons = [...people].map(([voice, name]) => {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button quiet" });
    button.dataset.unmute = voice;
    button.append(`${sheet.dataset.unmute}: `, Object.assign(document.createElement("bdi"), { textContent: name }));
    return button;
  });
  document.getElementById("chat-muted").replaceChildren(...buttons);
}

function greet(line) {
  met.add(line);
  if (line.hidden || "old" in line.dataset) return;
  if (line.dataset.from) showBubble(line);
  if (sheet.open || line.matches(".own")) return;
  document.getElementById("chat-spoken").textContent =
    `${line.querySelector(".said-by").textContent}: ${line.querySelector(".said-words").textContent}`;
}

function refresh() {
  const muted = recall("muted", []);
  const silent = recall("silent", false);
  const read = recall(READ, 0, "sessionStorage");
  const mutedHere = new Map();
  let newest = read;
  for (const line of lines()) {
    const { voice, said } = line.dataset;
    const own = line.matches(".own");
    if (!own && muted.includes(voice)) mutedHere.set(voice, nameOf(line));
    line.hidden = !own && (silent || mutedHere.has(voice));
    if (!own && !line.hidden) newest = Math.max(newest, Number(said));
    if (!met.has(line)) greet(line);
  }
  listMuted(mutedHere);
  settleBubbles();
  document.getElementById("chat-silence").setAttribute("aria-checked", silent);

  if (sheet.open && newest > read) remember(READ, newest, "sessionStorage");
  if (sheet.open && atEnd) scroller.scrollTop = scroller.scrollHeight;
  // Kept on <html>, since the table's updates redraw the button.
  const unread = root.toggleAttribute("data-chat-unread", !sheet.open && newest > read);
  document.getElementById("chat-unread").textContent = unread ? sheet.dataset.unread : "";
  const watching = Number(document.getElementById("chat-state").dataset.watching ?? 0);
  root.toggleAttribute("data-watched", watching > 0);
  root.style.setProperty("--watching", `"${watching}"`);
}

function fitAboveKeyboard() {
  if (!sheet.open) return;
  sheet.style.setProperty("--seen", `${visualViewport.height}px`);
  sheet.style.setProperty("--under", `${Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop)}px`);
  if (atEnd) scroller.scrollTop = scroller.scrollHeight;
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#chat-button")) return;
  sheet.showModal();
  atEnd = true;
  fitAboveKeyboard();
  refresh();
  // On a phone the keyboard would hide the phrases.
  if (matchMedia("(pointer: fine)").matches) document.getElementById("chat-text").focus();
});

sheet.addEventListener("click", ({ target }) => {
  const muted = recall("muted", []);
  const unmute = target.closest("button[data-unmute]")?.dataset.unmute;
  const mute = target.closest("[data-mute]")?.closest(".said").dataset.voice;
  if (target === sheet || target.closest("[data-chat-close]")) sheet.close();
  if (target.closest("#chat-silence")) remember("silent", !recall("silent", false));
  if (mute) remember("muted", [...muted, mute]);
  if (unmute) remember("muted", muted.filter((voice) => voice !== unmute));
  // The button is about to go, and focus must stay in the sheet.
  if (mute || unmute) scroller.focus();
  refresh();
});

// The game listens for keys on the document.
for (const name of ["keydown", "keyup", "keypress"]) sheet.addEventListener(name, (event) => event.stopPropagation());
scroller.addEventListener("scroll", () => (atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40));
visualViewport.addEventListener("resize", fitAboveKeyboard);
visualViewport.addEventListener("scroll", fitAboveKeyboard);
document.addEventListener("live:after", refresh);
addEventListener("storage", refresh);
refresh();
