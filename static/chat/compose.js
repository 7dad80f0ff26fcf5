// Sending to the chat. What was typed stays in the field until the server has stored it.
import { reconnect, send } from "../live/socket.js";
import { toast } from "../site/toast.js";
import { recall, remember } from "./memory.js";

const sheet = document.getElementById("chat");
const field = document.getElementById("chat-text");
const error = document.getElementById("chat-error");
const DRAFT = `draft.${sheet.dataset.url}`;
const limit = Number(sheet.dataset.limit);
let pending = null;

function typed() {
  const length = [...field.value].length;
  const count = document.getElementById("chat-count");
  count.textContent = length > limit * 0.8 ? `${length}/${limit}` : "";
  count.classList.toggle("too-long", length > limit);
  remember(DRAFT, field.value, "sessionStorage");
}

function finish(reason) {
  if (!pending) return;
  const { say, phrase } = pending;
  pending = null;
  error.textContent = reason ?? "";
  if (reason && !sheet.open) toast(reason);
  if (reason) return;
  if (say && field.value.startsWith(say)) field.value = field.value.slice(say.length);
  typed();
  const scroller = document.getElementById("chat-scroll");
  scroller.scrollTop = scroller.scrollHeight;
  if (phrase && document.querySelector(".hand .card")) sheet.close();
}

// A socket cannot set a cookie, so a first message goes by POST, and the socket is opened again with the cookie.
async function introduce(message) {
  try {
    const response = await fetch(sheet.dataset.url, {
      method: "POST",
      headers: JSON.parse(document.body.getAttribute("hx-headers")),
      body: new URLSearchParams({ ...message, name: document.getElementById("chat-name").value }),
    });
    const explained = response.headers.get("Content-Type")?.startsWith("text/plain");
    finish(response.ok ? null : (explained && (await response.text())) || sheet.dataset.failed);
    if (response.ok) reconnect();
  } catch {
    finish(sheet.dataset.failed);
  }
}

function speak(message) {
  if (pending) return;
  pending = message;
  if (message.say && [...message.say].length > limit) return finish(sheet.dataset.tooLong);
  if (sheet.querySelector("[data-nameless]")) introduce(message);
  else if (!send(message)) finish(sheet.dataset.failed);
}

document.getElementById("chat-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (field.value.trim()) speak({ say: field.value });
  field.focus();
});
document.addEventListener("click", ({ target }) => {
  const phrase = target.closest("[data-phrase]")?.dataset.phrase;
  if (phrase) speak({ phrase });
});
document.addEventListener("live:message", ({ detail }) => {
  if ("said" in detail || "unsaid" in detail) finish(detail.unsaid);
});
document.addEventListener("live:state", ({ detail }) => detail === "lost" && finish(sheet.dataset.failed));
field.addEventListener("input", typed);
field.value = recall(DRAFT, "", "sessionStorage");
typed();
