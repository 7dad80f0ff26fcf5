// Turns cards over one at a time. A frame that brings such a scene is held back, and so is every frame after it,
// while the scene is played on the table as it stood. So no score, result or sound can give the outcome away.
import { paint, serverNow } from "../live/socket.js";
import { point } from "../table/keys.js";
import { refresh } from "../table/moves.js";
import { still } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { tell, unheard } from "./news.js";

const NEWS_SHOWN = 3;
const FLIP = 520;
// Of its usual pace, for a scene that has another move's waiting behind it.
const HURRIED = 0.3;
const TICK = 50;

/** Each is a frame's `html`, its `scenes`, their `ending`, and `clockStarts` if it puts this player on the clock. */
const held = [];
let skipped = false;

const all = (root, selector) => [...root.querySelectorAll(selector)];
const beatsOf = (scene) => all(scene.content, "[data-beats] > li").filter((beat) => unheard(scene.dataset.deal, beat.dataset.news));

function read(html) {
  const frame = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const { legal, deadline, seconds } = frame.getElementById("state")?.dataset ?? {};
  const scenes = all(frame, "template[data-scene]");
  const ending = scenes.length ? `${scenes.at(-1).dataset.deal} ${scenes.at(-1).content.querySelector("[data-beats] > :last-child").dataset.news}` : null;
  return { html, scenes, ending, clockStarts: legal && deadline ? deadline - seconds * 1000 : null };
}

/** Nobody waits for what they cannot see, and nobody's clock runs meanwhile. */
function cutShort() {
  const clockRuns = held.at(-1).clockStarts && serverNow() >= held.at(-1).clockStarts;
  return skipped || clockRuns || document.hidden || document.querySelector("dialog[open]");
}

async function linger(seconds) {
  let left = seconds * 1000;
  while (left > 0 && !cutShort()) {
    const from = performance.now();
    await new Promise((resume) => setTimeout(resume, Math.min(TICK, left)));
    // A page that has been held back for long is sent afresh, with the same scene again.
    const behind = held.some(({ ending }) => ending && ending !== held[0].ending);
    left -= (performance.now() - from) / (behind ? HURRIED : 1);
  }
}

/** Puts each part of a scene in place of the element with its id. Gives the way back. */
function stage(scene) {
  const parts = [...scene.content.cloneNode(true).children].filter((part) => !("beats" in part.dataset));
  const swaps = parts.map((part) => [part, document.getElementById(part.id)]);
  for (const [part, real] of swaps) real ? real.replaceWith(part) : document.querySelector(".felt").append(part);
  return { parts, strike: () => swaps.forEach(([part, real]) => (real ? part.replaceWith(real) : part.remove())) };
}

/** Shows the parts as they are once the event with this number has happened. */
function showAt(parts, number) {
  const marked = (name) => parts.flatMap((part) => all(part, `[data-${name}]`));
  for (const element of [...marked("at"), ...marked("until")]) {
    element.classList.toggle("off-stage", number < (element.dataset.at ?? -1) || number >= (element.dataset.until ?? Infinity));
  }
  for (const element of marked("lit")) element.classList.toggle("lit", number >= element.dataset.lit);
  for (const group of marked("turns")) {
    const down = number < group.dataset.turns;
    group.classList.toggle("face-down", down);
    group.classList.toggle("next-to-turn", number + 1 === Number(group.dataset.turns));
    group.toggleAttribute("inert", down);
  }
}

function flip(group) {
  all(group, ".card").forEach((card, n) => {
    const delay = n * 90;
    sound("card", (delay + FLIP / 2) / 1000);
    if (still()) return;
    card.classList.add("flipping");
    const turn = (from, to, timing) => card.animate({ transform: [from, to].map((angle) => `perspective(30em) rotateY(${angle}deg)`) }, { duration: FLIP / 2, ...timing });
    turn(0, 90, { delay, easing: "ease-in" }).onfinish = () => {
      card.classList.remove("flipping");
      turn(-90, 0, { easing: "ease-out" });
    };
  });
}

function say(beat, deal) {
  const news = document.getElementById("news");
  const item = beat.cloneNode(true);
  news?.append(item);
  for (const old of news ? all(news, "li").filter((line, n, lines) => !line.dataset.news || n < lines.length - NEWS_SHOWN) : []) old.remove();
  tell(item, deal);
}

async function play(scene) {
  const beats = beatsOf(scene);
  if (!beats.length || cutShort()) return;
  const { parts, strike } = stage(scene);
  for (const beat of beats) {
    if (cutShort()) break;
    showAt(parts, Number(beat.dataset.news));
    for (const group of parts.flatMap((part) => all(part, `[data-turns="${beat.dataset.news}"]`))) flip(group);
    say(beat, scene.dataset.deal);
    await linger(beat.dataset.seconds);
  }
  strike();
}

async function perform(scenes) {
  const news = document.getElementById("news");
  const copy = news?.cloneNode(true);
  const byKeyboard = document.activeElement.matches(":focus-visible");
  news?.replaceWith(copy);
  // The held frame brings a new #state, so this need not be undone.
  Object.assign(document.getElementById("state").dataset, { legal: "", turn: "", deadline: "" });
  refresh();
  document.body.dataset.turning = "";
  if (byKeyboard) point(document.getElementById("skip"));
  document.dispatchEvent(new CustomEvent("turning:begun"));
  try {
    for (const scene of scenes) await play(scene);
  } finally {
    copy?.replaceWith(news);
    if (document.activeElement.id === "skip") document.activeElement.blur();
    delete document.body.dataset.turning;
  }
}

async function catchUp() {
  while (held.length) {
    const scenes = held[0].scenes.filter((scene) => beatsOf(scene).length);
    if (scenes.length && !cutShort()) await perform(scenes).catch(console.error);
    paint(held.shift().html);
    // The chips have flown already, so a showdown need not wait for them.
    if (scenes.length && "reading" in document.body.dataset) document.body.dataset.reading = "at-once";
  }
  skipped = false;
}

document.addEventListener("live:frame", (event) => {
  if (!held.length && !(event.detail.includes("data-scene") && document.querySelector(".felt:not(.over)"))) return;
  event.preventDefault();
  if (held.push(read(event.detail)) === 1) catchUp();
});
// The second half of a double click was meant for the button that has just gone.
document.addEventListener("click", ({ target, detail }) => (skipped ||= Boolean(held.length && detail < 2 && target.closest("#skip"))));
document.addEventListener("keydown", ({ key }) => (skipped ||= held.length > 0 && key === "Escape"));
