// An alert written before its call travels with the move, so that the opponents get both at once.
import "../site/drafts.js";

let waiting = null;
let chosen = null;

const field = (id) => document.getElementById(id);

function show() {
  field("alert-next")?.setAttribute("aria-pressed", waiting !== null);
}

document.addEventListener("htmx:confirm", (event) => {
  if (event.target.id !== "alert-form") return;
  if (field("alert-call").value === "next") {
    event.preventDefault();
    waiting = field("alert-text").value;
    show();
  }
  field("alerts").close();
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.id === "alert-form" && detail.successful) target.reset();
});

// Captured, so that a second press takes the alert back instead of opening the dialog.
document.addEventListener("click", (event) => {
  if (waiting === null || !event.target.closest("#alert-next")) return;
  event.stopPropagation();
  waiting = null;
  show();
}, true);

document.addEventListener("move:sending", ({ detail: move }) => {
  if (waiting !== null && document.querySelector(`.bidding-box [data-action="${move.action}"]`)) move.alert = waiting;
});

document.addEventListener("live:message", ({ detail }) => {
  if (!("ack" in detail) || waiting === null) return;
  waiting = null;
  field("alert-form").reset();
});

// Another player's call redraws the dialog, and must not change which call is being explained.
document.addEventListener("live:before", () => (chosen = field("alerts")?.open ? field("alert-call")?.value : null));
document.addEventListener("live:after", () => {
  if (chosen && field("alert-call")?.querySelector(`[value="${chosen}"]`)) field("alert-call").value = chosen;
  show();
});
