// Short messages that show for a moment, are read aloud, and never block a tap.
const shelf = document.getElementById("toasts");
let timer;

export function toast(text) {
  const note = document.createElement("p");
  note.className = "toast";
  note.textContent = text;
  shelf.replaceChildren(note);
  clearTimeout(timer);
  timer = setTimeout(() => note.remove(), 2500 + 45 * text.length);
}

// A refresh that the player did not ask for fails in silence: the next one will do.
const wasAskedFor = ({ detail: { requestConfig } }) =>
  requestConfig.verb !== "get" || requestConfig.triggeringEvent?.type === "click";

document.addEventListener("htmx:responseError", (event) => {
  if (!wasAskedFor(event)) return;
  const { xhr } = event.detail;
  const isReason = (xhr.status < 500 || xhr.status === 503) && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  toast((isReason && xhr.responseText) || shelf.dataset.failed);
});

document.addEventListener("htmx:sendError", (event) => {
  if (wasAskedFor(event)) toast(shelf.dataset.offline);
});
