// A speech bubble by the speaker's seat, wherever it covers no card or button: failing that, on the seat itself.
const KEEP_CLEAR = "#table :is(.card, button, a, input, table, .status, .recap, .result, .seat, .chair-body strong)";
const WIDTHS = [220, 130, 84];
const GAP = 6;
const EDGE = 2;
const bubbles = new Map();

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function spots(seat, width, height) {
  const middle = (seat.left + seat.right) / 2;
  const left = Math.max(EDGE, Math.min(middle - width / 2, document.documentElement.clientWidth - width - EDGE));
  const top = (seat.top + seat.bottom - height) / 2;
  return [
    ["above", left, seat.top - height - GAP],
    ["below", left, seat.bottom + GAP],
    ["right", seat.right + GAP, top],
    ["left", seat.left - width - GAP, top],
    ["on", left, top],
  ].map(([side, left, top]) => ({ side, left, top, right: left + width, bottom: top + height, tail: middle - left - 4 }));
}

function findSpot(bubble, seat) {
  const taken = [...document.querySelectorAll(`${KEEP_CLEAR}, .bubble:not([data-side="nowhere"])`)]
    .filter((other) => other !== bubble && other !== seat && getComputedStyle(other).visibility !== "hidden")
    .map((other) => other.getBoundingClientRect());
  const fits = (spot) =>
    spot.left >= 0 && spot.top >= 0 && spot.right <= innerWidth && spot.bottom <= innerHeight && !taken.some((box) => overlap(spot, box));
  for (const onSeat of [false, true]) {
    for (const width of WIDTHS) {
      bubble.style.maxWidth = `${width}px`;
      const choices = spots(seat.getBoundingClientRect(), bubble.offsetWidth, bubble.offsetHeight);
      const spot = choices.find((spot) => (spot.side === "on") === onSeat && fits(spot));
      if (spot) return spot;
    }
  }
  return null;
}

function place(bubble, number) {
  const seat = document.querySelector(`.seat[data-seat="${number}"], #chair-body-${number} strong`);
  const spot = seat && findSpot(bubble, seat);
  bubble.dataset.side = spot?.side ?? "nowhere";
  if (!spot) return;
  Object.assign(bubble.style, { left: `${spot.left}px`, top: `${spot.top}px` });
  bubble.style.setProperty("--tail", `${spot.tail}px`);
}

/** Moves bubbles out of the way of what has changed, and ends those whose message is gone or muted. */
export function settleBubbles() {
  for (const [number, { bubble, id, until }] of bubbles) {
    const line = document.getElementById(id);
    if (line && !line.hidden && performance.now() < until) place(bubble, number);
    else bubbles.delete(number) && bubble.remove();
  }
}

let timer = null;

function watch() {
  settleBubbles();
  // Cards travel between updates too.
  timer = bubbles.size ? setTimeout(watch, 150) : null;
}

/** Shows a line of the chat's log for a few seconds, in place of that seat's last bubble. */
export function showBubble(line) {
  const text = line.querySelector(".said-words").textContent;
  const bubble = Object.assign(document.createElement("p"), { className: "bubble", dir: "auto" });
  bubble.append(Object.assign(document.createElement("span"), { textContent: text }));
  bubbles.get(line.dataset.from)?.bubble.remove();
  bubbles.set(line.dataset.from, { bubble, id: line.id, until: performance.now() + Math.min(6000, 3500 + 40 * text.length) });
  document.getElementById("chat-bubbles").append(bubble);
  clearTimeout(timer);
  watch();
}
