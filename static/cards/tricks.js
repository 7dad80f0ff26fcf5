// The motion of a trick: cards travel to the middle, and a full trick stays before it slides to its winner,
// or to a pile that has data-gathers-tricks.
// The server has already moved on by then, so what stays is a copy of #last-trick.
import { GLIDE, offset, still } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { announce } from "../table/speech.js";

const STAY = 1000;
const TRAVEL = 280;
const SWEEP = 300;

const byId = (id) => document.getElementById(id);
const seatOf = (number) => document.querySelector(`.seat[data-seat="${number}"]`);
const codeOf = (play) => play.firstElementChild.dataset.card;
const takeBacks = () => Number(byId("state")?.dataset.takeBacks ?? 0);
let before = null;
let stayTimer;

function travel(play, origin) {
  if (still() || !origin) return;
  const card = play.firstElementChild;
  card.animate({ translate: [offset(card, origin), "0 0"], scale: [0.7, 1] }, { duration: TRAVEL, easing: GLIDE });
}

// The server's card takes over the flight of its early copy, so that a quick answer makes no jump.
function carryOn(play, flight) {
  if (flight?.playState === "running") flight.effect.target = play.firstElementChild;
}

function arrive(plays) {
  for (const play of plays) {
    if (before.confirmed.has(codeOf(play))) continue;
    const seat = seatOf(play.dataset.seat);
    if (codeOf(play) === before.early?.code) carryOn(play, before.early.flight);
    else {
      travel(play, before.faceUp.get(codeOf(play)) ?? seat?.getBoundingClientRect());
      sound("card", 0.1);
    }
    announce(`${seat?.querySelector(".name").textContent}: ${play.firstElementChild.getAttribute("aria-label")}`);
  }
}

function sweep() {
  clearTimeout(stayTimer);
  delete document.body.dataset.holding;
  const held = byId("held-trick");
  const taker = document.querySelector("[data-gathers-tricks]") ?? seatOf(held?.querySelector(".winner")?.dataset.seat);
  const winner = taker?.getBoundingClientRect();
  for (const play of [...(held?.children ?? [])]) {
    if (still() || !winner) play.remove();
    else {
      const away = { translate: offset(play, winner), scale: 0.3, opacity: 0 };
      play.animate([away], { duration: SWEEP, easing: "ease-in" }).onfinish = () => play.remove();
    }
  }
  sound("trick");
  document.dispatchEvent(new Event("trick:swept"));
}

function hold(last) {
  const held = byId("held-trick");
  held.replaceChildren(...[...last.querySelectorAll(".play")].map((play) => play.cloneNode(true)));
  document.body.dataset.holding = "";
  arrive(held.children);
  const winner = seatOf(held.querySelector(".winner").dataset.seat).querySelector(".name").textContent;
  // A table that has news tells it there.
  if (!byId("news")) announce(held.dataset.takes.replace("{name}", winner));
  clearTimeout(stayTimer);
  stayTimer = setTimeout(sweep, STAY + TRAVEL);
}

function withdraw() {
  document.querySelector("#trick .unconfirmed")?.remove();
}

document.addEventListener("live:before", () => {
  const faceUp = [...document.querySelectorAll(":is(.hand, .shown) .card")];
  const early = document.querySelector("#trick .unconfirmed");
  before = {
    last: byId("last-trick")?.dataset.key,
    takeBacks: takeBacks(),
    confirmed: new Set([...document.querySelectorAll("#trick .play:not(.unconfirmed)")].map(codeOf)),
    early: early && { code: codeOf(early), flight: early.firstElementChild.getAnimations()[0] },
    faceUp: new Map(faceUp.map((card) => [card.dataset.card, card.getBoundingClientRect()])),
    held: [...(byId("held-trick")?.children ?? [])],
  };
});

document.addEventListener("live:after", () => {
  const last = byId("last-trick");
  if (!last || before?.last === undefined) return;
  // What a take-back leaves on the table has been seen already.
  if (takeBacks() > before.takeBacks) return "holding" in document.body.dataset && sweep();
  if (last.dataset.key !== before.last && last.querySelector(".winner")) hold(last);
  // A whole view empties the copy's place, which must not cut its stay short.
  else if ("holding" in document.body.dataset && !byId("held-trick").children.length) byId("held-trick").append(...before.held);
  arrive(byId("trick").children);
});

document.addEventListener("move:sent", ({ detail: button }) => {
  if (!button.dataset.card) return;
  if ("holding" in document.body.dataset) sweep();
  const play = document.createElement("div");
  const card = document.createElement("span");
  play.className = "play unconfirmed";
  play.dataset.place = button.closest("[data-place]").dataset.place;
  card.className = "card";
  card.dataset.card = button.dataset.card;
  play.append(card);
  byId("trick").append(play);
  travel(play, button.getBoundingClientRect());
  sound("card", 0.1);
});
// A whole trick can pass between two frames, so the server does not always redraw #trick over the early copy.
document.addEventListener("move:settled", withdraw);
