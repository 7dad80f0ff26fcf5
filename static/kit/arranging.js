// A hand in its owner's own order: dragged, moved by keys, grouped and sorted. It is kept on this device.
// An element with data-drop="VERB" plays that verb with a card that is dragged onto it, or picked before it is tapped.
import { point } from "../table/keys.js";
import { GLIDE, offset, still } from "../table/motion.js";
import { refresh } from "../table/moves.js";
import { announce } from "../table/speech.js";
import { toast } from "../site/toast.js";
import { clearPicks, picks } from "./composer.js";

const STORE = "arranged";
const TABLES_KEPT = 20;
const DRAG_FROM = 10;
// Pixels from every card, at which a dropped one starts a group of its own.
const APART = 26;
const ONE_SHELF = 8;
// A group is cut between the shelves only if it is longer than this.
const UNCUT = 4;
const RANKS = "A23456789TJQK";
const SUITS = "SHCD";
const SORTS = {
  byRank: (slot) => RANKS.indexOf(slot[1]) * 4 + SUITS.indexOf(slot[0]),
  bySuit: (slot) => SUITS.indexOf(slot[0]) * 13 + RANKS.indexOf(slot[1]),
};
let naming = () => "";
let leaving = [];
let drag = null;
let pickedAt;

const hand = () => document.querySelector(".hand[data-arranged]");
const grouped = () => "grouped" in hand().dataset;
const cards = () => [...(hand()?.querySelectorAll("[data-slot]") ?? [])];
const held = () => cards().map((card) => card.dataset.slot);
const element = (slot) => document.getElementById(`slot-${slot}`);
const deal = () => document.getElementById("state").dataset.deal;
const version = () => document.getElementById("state").dataset.version;
const verbOf = (target) => document.querySelector(`[data-verb="${target.dataset.drop}"]`);
const inOrder = (slots, by) => slots.slice().sort((a, b) => SORTS[by](a) - SORTS[by](b));
const without = (groups, slots) => groups.map((group) => group.filter((slot) => !slots.includes(slot)));
const nameOf = (group) => naming(group.map(cardOf));

export const cardOf = (slot) => slot.slice(0, 2);

/** The hand as lists of slots. */
export const groups = () => (cards().length && kept?.groups) || [];

/** Has each group of a grouped hand labelled with what this function says of its cards. */
export function nameGroups(by) {
  naming = by;
  lay();
}

/** Says which copies go with the move that has just been sent, if they are not the picked ones. */
export function partWith(slots) {
  leaving = slots;
}

/** Picks these and no others. */
export function pickOnly(slots) {
  clearPicks();
  for (const slot of slots) element(slot).click();
}

/** The copies of a card, the one that would be missed least first. */
export function copiesOf(card, among = groups()) {
  const need = (slot) => among.filter((group) => group.includes(slot)).map((group) => (nameOf(group) ? 2 : +(group.length === 2)))[0];
  return among.flat().filter((slot) => cardOf(slot) === card).reverse().sort((a, b) => need(a) - need(b));
}

// What is kept

function stored() {
  try {
    return new Map(JSON.parse(localStorage.getItem(STORE)));
  } catch {
    return new Map();
  }
}

/** Its `groups`, the `newest` slot, how it was last `sorted`, and the suggested `way` that it is following. */
let kept = stored().get(location.pathname);

function keep(changes) {
  kept = { ...kept, way: undefined, ...changes };
  kept.groups = kept.groups.filter((group) => group.length);
  try {
    localStorage.setItem(STORE, JSON.stringify([...stored().set(location.pathname, kept)].slice(-TABLES_KEPT)));
  } catch {
    // Without storage the order lasts as long as the page.
  }
  lay();
  refresh();
}

function sorted(by) {
  const slots = inOrder(held(), by);
  return grouped() && by === "bySuit" ? [...SUITS].map((suit) => slots.filter((slot) => slot[0] === suit)) : [slots];
}

/** The server's arrangements, in slots. The newest copy of a card is the last to be placed. */
function suggestions() {
  return hand().dataset.suggested.split(";").filter(Boolean).map((way) => {
    const free = held().sort();
    const slotFor = (card) => free.splice(free.findIndex((slot) => cardOf(slot) === card), 1)[0];
    return way.split(",").filter(Boolean).map((group) => group.split(" ").map(slotFor));
  });
}

/** The server numbers a card's copies afresh, so those that stay take the slots that are left, in order. */
function lessWhatHasGone(before) {
  const renamed = new Map();
  for (const card of new Set(before.flat().map(cardOf))) {
    const now = held().filter((slot) => cardOf(slot) === card).sort();
    const copies = copiesOf(card, before).sort((a, b) => leaving.includes(b) - leaving.includes(a));
    copies.slice(Math.max(0, copies.length - now.length)).sort().forEach((slot, at) => renamed.set(slot, now[at]));
  }
  return before.map((group) => group.map((slot) => renamed.get(slot)).filter(Boolean)).filter((group) => group.length);
}

/** Brings the groups up to the hand. Cards that have come join the end, unless that would spoil a group. */
function follow() {
  if (!cards().length) return;
  if (kept?.deal !== deal()) {
    const fresh = { deal: deal(), newest: undefined, sorted: grouped() ? "bySuit" : "byRank" };
    return keep({ ...fresh, groups: grouped() ? sorted("bySuit") : [held()] });
  }
  if (kept.groups.flat().sort().join() === held().sort().join()) return lay();
  const now = lessWhatHasGone(kept.groups);
  const come = held().filter((slot) => !now.flat().includes(slot));
  const last = now.at(-1);
  if (!last || (grouped() && (last.length === 2 || nameOf(last)))) now.push(come);
  else last.push(...come);
  leaving = [];
  const ways = kept.way === undefined ? [] : suggestions();
  keep({ groups: ways[kept.way] ?? ways[0] ?? now, way: kept.way, newest: come.at(-1) });
}

// How it lies

function make(tag, className, children = []) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Two shelves of nearly equal length. Each holds the parts of groups that fall on it. */
function shelves() {
  const slots = groups().flat();
  const cutAt = (cut) => [slots.slice(cut), slots.slice(0, cut)].map((others) => without(groups(), others).filter((part) => part.length));
  const cost = (cut) => {
    const broken = groups().find((group) => group.includes(slots[cut - 1]) && group.includes(slots[cut]));
    const widths = cutAt(cut).map((shelf) => shelf.flat().length + shelf.length / 2);
    return Math.max(...widths) + (!broken ? 0 : broken.length > UNCUT ? 1.6 : Infinity);
  };
  if (slots.length <= ONE_SHELF) return [groups()];
  return cutAt(slots.map((_, at) => at + 1).reduce((best, cut) => (cost(cut) < cost(best) ? cut : best)));
}

function shelved() {
  const rows = shelves();
  const counts = {
    "--cards": groups().flat().length,
    "--sets": groups().length,
    "--shelf-cards": Math.max(...rows.map((shelf) => shelf.flat().length)),
    "--shelf-sets": Math.max(...rows.map((shelf) => shelf.length)),
  };
  for (const [name, count] of Object.entries(counts)) hand().style.setProperty(name, count);
  const set = (part) => {
    const whole = groups().find((group) => group.includes(part[0]));
    const made = make("div", "set", part.map(element));
    made.classList.toggle("runs-on", part.at(-1) !== whole.at(-1));
    const name = nameOf(whole);
    if (name) for (const [key, value] of [["role", "group"], ["aria-label", name]]) made.setAttribute(key, value);
    return made;
  };
  return rows.map((shelf) => make("div", "shelf", shelf.map(set)));
}

function lay() {
  if (!groups().length) return;
  document.getElementById("arrange-hand")?.setAttribute("aria-pressed", kept.way !== undefined);
  // An update from the server takes this attribute away, together with the order.
  const look = JSON.stringify([groups(), groups().map(nameOf)]);
  if (hand().dataset.laid === look) return;
  hand().dataset.laid = look;
  const focused = document.activeElement;
  const inOneRow = () => groups().flatMap((group, at) => [...(at ? [make("s", "")] : []), ...group.map(element)]);
  hand().replaceChildren(...(grouped() ? shelved() : inOneRow()));
  for (const card of cards()) card.classList.toggle("newest", grouped() && card.dataset.slot === kept.newest);
  if (hand().contains(focused)) point(focused);
}

/** A change that the owner makes, with the cards seen to slide. */
function rearrange(changes) {
  const from = new Map(cards().map((card) => [card, card.getBoundingClientRect()]));
  for (const card of cards()) card.style.translate = "";
  keep(changes);
  if (still()) return;
  const slides = cards().map((card) => [card, offset(card, from.get(card))]);
  for (const [card, start] of slides) card.animate({ translate: [start, "0 0"] }, { duration: 240, easing: GLIDE });
}

function spoken(group) {
  const names = group.map((slot) => element(slot).getAttribute("aria-label")).join(", ");
  return nameOf(group) ? `${nameOf(group)}: ${names}` : names;
}

// What its owner can do

/** Puts a card beside another, and in that card's group. */
function move(slot, { onto, after }) {
  const beside = (other) => (other !== onto ? [other] : after ? [onto, slot] : [slot, onto]);
  rearrange({ groups: without(groups(), [slot]).map((group) => group.flatMap(beside)) });
}

/** Makes a card a group of its own, beside the group that has another. */
function setApart(slot, { onto, after }) {
  const now = without(groups(), [slot]);
  now.splice(groups().findIndex((group) => group.includes(onto)) + after, 0, [slot]);
  rearrange({ groups: now });
}

/** Between two groups, a card stands alone for one step. */
function step(slot, by) {
  const groupOf = () => groups().find((group) => group.includes(slot));
  const neighbour = held()[held().indexOf(slot) + by];
  if (groupOf().includes(neighbour)) move(slot, { onto: neighbour, after: by > 0 });
  else if (groupOf().length > 1 && grouped()) setApart(slot, { onto: slot, after: by > 0 });
  else if (neighbour) move(slot, { onto: neighbour, after: by < 0 });
  announce(spoken(groupOf()));
}

function sort() {
  const by = kept.sorted === "bySuit" ? "byRank" : "bySuit";
  rearrange({ groups: sorted(by), sorted: by });
  announce(document.getElementById("sort-hand").dataset[by]);
}

function group() {
  if (!picks().length) return toast(document.getElementById("group-hand").dataset.advice);
  const together = held().filter((slot) => picks().includes(slot));
  rearrange({ groups: [together, ...without(groups(), together)] });
  clearPicks();
  announce(spoken(together));
}

/** The hand then follows the suggestion until its owner moves a card. Each press goes on to the next, and then stops. */
function arrange() {
  if (!grouped()) return;
  const way = (kept.way ?? -1) + 1;
  const suggested = suggestions()[way];
  if (!suggested) return keep({});
  rearrange({ groups: suggested, way, sorted: "byRank" });
  announce(groups().map(spoken).join(". "));
}

/** The pick must be from this turn, or a second tap that was meant to take a card would throw one. */
function tap(event) {
  if (event.target.closest(".hand [data-slot]")) pickedAt = version();
  const target = event.target.closest("#table [data-drop]");
  if (!target || !verbOf(target) || picks().length !== 1 || pickedAt !== version()) return;
  event.stopPropagation();
  verbOf(target).click();
}

// Dragging

function distance({ left, right, top, bottom }, x, y) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** Where the dragged card would go from here: onto a `target` that plays it, beside another card, or `apart`. */
function landing({ clientX: x, clientY: y }) {
  const { card, home } = drag;
  const target = [...document.querySelectorAll("#table [data-drop]")].find((each) => distance(each.getBoundingClientRect(), x, y) < APART);
  if (target && verbOf(target)) return { target };
  // Of cards that overlap, the later lies on top.
  const places = cards().reverse().map((other) => ({ other, box: other === card ? home : other.getBoundingClientRect() }));
  const { other, box } = places.reduce((best, each) => (distance(each.box, x, y) < distance(best.box, x, y) ? each : best));
  const [slot, onto] = [card.dataset.slot, other.dataset.slot];
  const apart = grouped() && distance(box, x, y) > APART;
  const along = !apart && groups().some((each) => each.includes(slot) && each.includes(onto));
  return { onto, apart, after: along ? held().indexOf(onto) > held().indexOf(slot) : x > box.left + box.width * 0.4 };
}

function showLanding({ target, onto, apart, after } = {}) {
  for (const marked of document.querySelectorAll("[data-landing]")) marked.removeAttribute("data-landing");
  if (target) target.dataset.landing = "";
  else if (apart) drag.card.dataset.landing = "apart";
  else if (onto && onto !== drag.card.dataset.slot) element(onto).dataset.landing = after ? "after" : "before";
}

function drop(event) {
  if (!drag?.begun) return void (drag = null);
  const { card } = drag;
  const place = event.type === "pointerup" && card.isConnected ? landing(event) : {};
  showLanding();
  drag = null;
  if (place.apart) setApart(card.dataset.slot, place);
  else if (place.onto && place.onto !== card.dataset.slot) move(card.dataset.slot, place);
  card.style.translate = "";
  // The click that ends a drag comes first, and must not pick the card.
  setTimeout(() => {
    delete card.dataset.dragged;
    if (!place.target) return;
    pickOnly([card.dataset.slot]);
    verbOf(place.target)?.click();
  });
}

document.addEventListener("pointerdown", ({ target, clientX, clientY, isPrimary, button }) => {
  if (!isPrimary || button) return;
  const card = target.closest(".hand[data-arranged] [data-slot]");
  drag = card && { card, clientX, clientY, home: card.getBoundingClientRect() };
});
document.addEventListener("pointermove", (event) => {
  if (!event.isPrimary || !drag?.card.isConnected) return;
  const [across, down] = [event.clientX - drag.clientX, event.clientY - drag.clientY];
  drag.begun ||= Math.hypot(across, down) > DRAG_FROM;
  if (!drag.begun) return;
  showLanding(landing(event));
  drag.card.dataset.dragged = "";
  drag.card.style.translate = `${across}px ${down}px`;
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, (event) => event.isPrimary && drop(event));

document.addEventListener("keydown", (event) => {
  const by = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !cards().includes(event.target)) return;
  event.preventDefault();
  step(event.target.dataset.slot, by);
}, true);
document.addEventListener("click", tap, true);
document.addEventListener("click", ({ target }) => {
  if (cards().length) ({ "sort-hand": sort, "group-hand": group, "arrange-hand": arrange })[target.closest("button")?.id]?.();
});
document.addEventListener("key:typed", ({ detail: key }) => cards().length && { O: sort, G: group, R: arrange }[key]?.());
document.addEventListener("move:sent", () => partWith(picks()));
document.addEventListener("live:after", follow);
follow();
