// What a call means in the computers' system: tap one in the auction, or ask about one before making it.
// During the play the auction covers the trick, so there it folds away again by itself.
const SHOWN_IN_PLAY = 12000;
const LONG_PRESS = 450;
const STEPS = { Enter: -1, " ": -1, ArrowLeft: -1, ArrowRight: 1 };
const answers = new Map();
let shown = null;
let asking = false;
let held = false;
let foldTimer, pressTimer;

const note = () => document.getElementById("meaning");
const cells = () => [...document.querySelectorAll("#auction [data-call]")];
const made = () => cells().map((cell) => cell.dataset.call);
const inPlay = () => Boolean(document.querySelector("#auction.past"));
const offered = (target) => target.closest?.('.bidding-box [data-action][aria-disabled="false"]');

/** Marks the call, and stands the note on top of the auction. */
function draw() {
  const toggle = document.getElementById("ask-meaning");
  asking &&= Boolean(toggle);
  toggle?.setAttribute("aria-pressed", asking);
  cells().forEach((cell, place) => cell.classList.toggle("explained", place === shown?.place));
  note()?.style.setProperty("--auction-top", `${document.getElementById("auction").getBoundingClientRect().top}px`);
}

function write(html = "") {
  draw();
  const words = (asking ? document.getElementById("asking-words").innerHTML : "") + html;
  if (note() && note().innerHTML !== words) note().innerHTML = words;
}

function hide() {
  shown = null;
  clearTimeout(foldTimer);
  write();
}

/** `place` is the call's place in the auction, if it has been made. */
async function explain(tokens, place) {
  const url = `${note().dataset.url}?moves=${tokens}`;
  const wanted = (shown = { tokens, place, inPlay: inPlay() });
  draw();
  clearTimeout(foldTimer);
  if (inPlay()) foldTimer = setTimeout(hide, SHOWN_IN_PLAY);
  try {
    if (!answers.has(url)) {
      const response = await fetch(url);
      if (response.ok) answers.set(url, await response.text());
    }
  } catch {
    // The table says so itself when the connection is lost.
  }
  if (shown === wanted) write(answers.get(url));
}

const explainMade = (place) => explain(made().slice(0, place + 1), place);
const explainNext = (button) => explain([...made(), button.dataset.action]);

function outdated({ tokens, place, inPlay: wasInPlay }) {
  if (wasInPlay !== inPlay()) return true;
  if (place === undefined) return `${made()}` !== `${tokens.slice(0, -1)}`;
  return `${made().slice(0, place + 1)}` !== `${tokens}`;
}

// Captured, so that a question about a call never reaches the script that would make it.
document.addEventListener("click", (event) => {
  const button = offered(event.target);
  const endsLongPress = held && event.detail > 0;
  held = false;
  if (!endsLongPress && !(asking && button)) return;
  event.stopPropagation();
  if (button) explainNext(button);
}, true);
document.addEventListener("click", ({ target }) => {
  if (target.closest("#ask-meaning")) asking = !asking;
  else if (target.closest("#hint-button")) asking = false;
  const place = cells().indexOf(target.closest("#auction [data-call]"));
  if (place < 0) hide();
  else explainMade(place);
});

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "mouse" && offered(target)) explainNext(offered(target));
});
document.addEventListener("pointerout", ({ target, relatedTarget, pointerType }) => {
  if (pointerType === "mouse" && offered(target) && !offered(target).contains(relatedTarget)) hide();
});

// A long press is timed here, since an iPhone sends no "contextmenu" for one, and a click when the finger lifts.
function hold(button) {
  held = true;
  explainNext(button);
}
document.addEventListener("pointerdown", ({ target, pointerType }) => {
  const button = offered(target);
  held = false;
  clearTimeout(pressTimer);
  if (button && pointerType !== "mouse") pressTimer = setTimeout(hold, LONG_PRESS, button);
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => clearTimeout(pressTimer));
document.addEventListener("contextmenu", (event) => {
  if (!offered(event.target)) return;
  event.preventDefault();
  hold(offered(event.target));
});

document.addEventListener("focusin", ({ target }) => {
  if (offered(target) && target.matches(":focus-visible")) explainNext(target);
});
document.addEventListener("focusout", ({ target }) => {
  if (offered(target) && !target.matches(":hover") && shown?.place === undefined) hide();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    asking = false;
    hide();
  }
  const count = cells().length;
  if (!(event.key in STEPS) || !event.target.matches("#auction .calls") || !count) return;
  event.preventDefault();
  const step = STEPS[event.key];
  const place = ((shown?.place ?? (step < 0 ? 0 : -1)) + step + count) % count;
  explainMade(place);
  cells()[place].scrollIntoView({ block: "nearest" });
});
document.addEventListener("move:sent", hide);
document.addEventListener("live:after", () => (!shown || outdated(shown) ? hide() : draw()));
addEventListener("resize", draw);
