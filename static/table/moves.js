// Turns taps and keys into moves. Any button with data-action is a move, and so is a card button that is not a slot
// to pick. Which are legal comes from #state, so that a hand is not sent again whenever the turn passes.
import { send } from "../live/socket.js";
import { toast } from "../site/toast.js";

const MOVES = "#table button[data-action], #table button[data-card]:not([data-slot])";
const AUTOPLAY_AFTER = 500;
let autoplayTimer, autoplayedAt;
let sent = null;
let lifted = null;
let pointer = "mouse";

const state = () => document.getElementById("state")?.dataset ?? {};
const token = (button) => button.dataset.action ?? button.dataset.card;
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`move:${name}`, { detail }));

/** The tokens that this viewer may send now. */
export function legal() {
  return sent ? [] : (state().legal ?? "").split(" ").filter(Boolean).map(decodeURIComponent);
}

/** A verb with too many tokens to list is data-unlisted, and the server judges whatever is composed for it. */
function playable(button, tokens = legal()) {
  return "unlisted" in button.dataset ? Boolean(token(button) && tokens.length) : tokens.includes(token(button));
}

function mark() {
  const tokens = legal();
  const buttons = [...document.querySelectorAll(MOVES)];
  const choosingCard = buttons.some((button) => tokens.includes(button.dataset.card));
  if (!tokens.includes(lifted)) lifted = null;
  for (const button of buttons) {
    const allowed = playable(button, tokens);
    button.setAttribute("aria-disabled", !allowed);
    if (!button.dataset.card) continue;
    // A hand that is data-dimming shows what cannot be played even when the only move is another, such as a draw.
    const choosing = choosingCard || (tokens.length > 0 && button.closest("[data-dimming]") !== null);
    button.classList.toggle("dimmed", choosing && !allowed);
    button.classList.toggle("lifted", token(button) === lifted);
    button.classList.toggle("sent", token(button) === sent?.action);
  }
}

/** Has every choice aimed and marked afresh. */
export function refresh() {
  tell("choices");
  mark();
  clearTimeout(autoplayTimer);
  autoplayTimer = setTimeout(playOnlyCard, AUTOPLAY_AFTER);
}

function submit(action) {
  const move = { version: Number(state().version), action };
  tell("sending", move);
  if (send(move)) return move;
  toast(document.getElementById("toasts").dataset.offline);
  return null;
}

function settle() {
  if (!sent) return;
  sent = null;
  tell("settled");
  refresh();
}

function needsSecondTap(event) {
  const byKeyboard = event.detail === 0;
  const taps = document.documentElement.dataset.taps ?? (pointer === "mouse" ? "1" : "2");
  return !byKeyboard && taps === "2";
}

function choose(button, event) {
  const action = token(button);
  const twoTaps = button.dataset.card && needsSecondTap(event);
  // By the second half of a double click the next turn may have come, with another card under the pointer.
  if (sent || (event.detail > 1 && !twoTaps)) return;
  if (!playable(button)) {
    // The rules are the server's: it refuses the cards and says why.
    if (button.dataset.card || (action && ("among" in button.dataset || button.matches(".stock")))) submit(action);
    else if (button.dataset.advice) toast(button.dataset.advice);
  } else if (twoTaps && lifted !== action) {
    lifted = action;
  } else if ((sent = submit(action))) {
    tell("sent", button);
  }
  refresh();
}

function playOnlyCard() {
  // A move that is confirmed in a dialog, as a claim is, does not count as another way to take the turn.
  const ways = legal().filter((action) => !document.querySelector(`#table dialog [data-action="${CSS.escape(action)}"]`));
  const card = ways.length === 1 && [...document.querySelectorAll(MOVES)].find((button) => button.dataset.card === ways[0]);
  const { autoplay, connection } = document.documentElement.dataset;
  if (autoplay !== "on" || connection !== "open" || !card || autoplayedAt === state().version) return;
  // A full trick is seen out first, and so is a dialog such as the claim's.
  if ("holding" in document.body.dataset || document.querySelector("dialog[open]")) return refresh();
  autoplayedAt = state().version;
  if ((sent = submit(token(card)))) tell("sent", card);
  refresh();
}

document.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
document.addEventListener("preference", refresh);
document.addEventListener("click", (event) => {
  const button = event.target.closest(MOVES);
  if (button) return choose(button, event);
  lifted = null;
  refresh();
});
document.addEventListener("live:message", ({ detail }) => {
  if (!detail.refused) return;
  toast(detail.refused);
  settle();
});
// Whether a move sent before a gap arrived is for the next view to say.
document.addEventListener("live:state", () => {
  autoplayedAt = null;
  settle();
});
document.addEventListener("live:after", () => {
  if (sent && Number(state().version) !== sent.version) settle();
  else refresh();
});
// A game's own scripts have run, and are listening, by then.
document.addEventListener("DOMContentLoaded", refresh);
