// Keeps two cards in sight for long enough, however soon the next is turned. A miss then turns back and a pair flies
// to its finder. Nothing of them stays in the page afterwards.
import { GLIDE, offset, still } from "../table/motion.js";
import { sound } from "../table/sound.js";

const TURNING = 500;
const SEEN_FOR = { miss: 2000, pair: 700 };
const FLIGHT = 550;

/** By the id of their place: each card's `face`, what it is part of (`outcome`), and the `timer` for its going. */
const lingering = new Map();
const moment = () => `${document.getElementById("state").dataset.deal} ${document.querySelector("#news [data-news]")?.dataset.news}`;
const ownFace = (place) => place.querySelector(".card:not(.lingering)");
let last = null;
let spokenBefore = [];

function flyOff(place, face, seat) {
  const from = place.getBoundingClientRect();
  const piece = face.cloneNode();
  piece.className = "card flying";
  piece.style.setProperty("--card", `${from.width}px`);
  piece.setAttribute("aria-hidden", "true");
  document.body.append(piece);
  const translate = [from, seat.getBoundingClientRect()].map((box) => offset(piece, box));
  piece.animate({ translate, scale: [1, 1.15, 0.35], opacity: [1, 1, 1, 0] }, { duration: FLIGHT, easing: GLIDE }).onfinish = () => piece.remove();
  place.classList.add("flown");
}

function release(id) {
  const { face, outcome, seat } = lingering.get(id);
  const place = document.getElementById(id);
  // A miss stays for as long as the table itself shows it.
  if (outcome === "miss" && ownFace(place)) return (lingering.get(id).timer = null);
  lingering.delete(id);
  if (outcome === "pair" && !still() && seat.isConnected) flyOff(place, face, seat);
  if (outcome === "pair" || still()) return face.remove();
  face.classList.add("turning-back");
  setTimeout(() => face.remove(), TURNING / 2);
}

function forget(id) {
  clearTimeout(lingering.get(id)?.timer);
  lingering.delete(id);
}

function noteLatest() {
  const mover = document.getElementById("state").dataset.turn;
  for (const place of document.querySelectorAll(".place:is([data-state=miss], [data-state=pair])")) {
    const outcome = place.dataset.state;
    const face = ownFace(place).cloneNode();
    face.classList.add("lingering");
    face.setAttribute("aria-hidden", "true");
    forget(place.id);
    const timer = setTimeout(release, TURNING + SEEN_FOR[outcome], place.id);
    lingering.set(place.id, { face, outcome, timer, seat: document.querySelector(`.seat[data-seat="${mover}"]`) });
  }
}

function putBack() {
  for (const [id, { face, timer }] of lingering) {
    const place = document.getElementById(id);
    if (ownFace(place)) continue;
    place.append(face);
    if (!timer) release(id);
  }
}

// Morphing would take a lingering face for one of the table's own.
document.addEventListener("live:before", () => {
  for (const face of document.querySelectorAll(".card.lingering")) face.remove();
  spokenBefore = [...document.getElementById("spoken").children];
});

document.addEventListener("live:after", () => {
  if (!document.getElementById("grid")) return;
  const now = moment();
  if (now !== last) {
    // A screen reader's log could be read back.
    for (const line of spokenBefore) line.remove();
    if (now.split(" ")[0] !== last?.split(" ")[0] || document.getElementById("result")) [...lingering.keys()].forEach(forget);
    if (!document.getElementById("result")) noteLatest();
    if (document.querySelector(".felt:not(.over) .place[data-state=pair]")) sound("trick", (TURNING + SEEN_FOR.pair) / 1000);
    last = now;
  }
  putBack();
});

if (document.querySelector(".felt:not(.over) #grid")) {
  last = moment();
  noteLatest();
}
