// Steps through a reviewed deal by buttons, links, keys and the slider. The server draws each position; this keeps
// those it has seen, asks for the next ahead of time, and writes the position into the address.
import { toast } from "../site/toast.js";
import { followInList, lists, showTable } from "./tabletop.js";

const review = document.getElementById("review");
const slider = document.getElementById("slider");
const eyes = document.getElementById("eyes");
const stops = review.dataset.stops.split(" ").map(Number);
const last = Number(slider.max);
const onTable = review.classList.contains("on-table");
const drawn = new Map();
let at = Number(review.dataset.at);
// What the cards show, which `at` and the eyes run ahead of while a position is on its way.
let showing = { at, seat: eyes?.value };
let listedFor = eyes?.value;
let busy = false;
let addressTimer;

const JUMPS = {
  first: () => 0,
  back: () => Math.max(0, ...stops.filter((stop) => stop < at)),
  previous: () => at - 1,
  next: () => at + 1,
  on: () => Math.min(last, ...stops.filter((stop) => stop > at)),
  last: () => last,
};
const KEYS = { ArrowLeft: ["previous", "back"], ArrowRight: ["next", "on"], Home: ["first"], End: ["last"] };
const address = (position, seat = eyes?.value) => `?at=${position}${seat ? `&seat=${seat}` : ""}`;

function fetched(position, part = "position") {
  const url = `${address(position)}&part=${part}`;
  if (!drawn.has(url)) {
    const answer = fetch(url).then((response) => (response.ok ? response.text() : Promise.reject()));
    answer.catch(() => drawn.delete(url));
    drawn.set(url, answer);
  }
  return drawn.get(url);
}

function replaceParts(html) {
  const parts = document.createElement("template");
  parts.innerHTML = html;
  for (const part of [...parts.content.children]) {
    if (part.id === "felt-now") showTable(part.content.firstElementChild);
    else document.getElementById(part.id).replaceWith(part);
  }
}

function announce() {
  const said = document.querySelector(".said").cloneNode(true);
  for (const pip of said.querySelectorAll(".pip")) pip.textContent = `${pip.getAttribute("aria-label")} `;
  document.getElementById("spoken").textContent = said.textContent;
}

function markSteps() {
  for (const link of review.querySelectorAll("[data-step]")) {
    link.dataset.step = ["made", "now", "later"][Math.sign(link.dataset.at - at) + 1];
  }
  followInList();
}

// The moves are told as the chosen seat knew them, and only a hundred at a time.
async function relist() {
  if (!onTable || (lists(at) && listedFor === eyes?.value)) return;
  const asked = eyes?.value;
  const focused = document.activeElement.closest("#moves");
  replaceParts(await fetched(at, "account"));
  listedFor = asked;
  markSteps();
  if (focused) review.querySelector('[data-step="now"]')?.focus({ preventScroll: true });
}

// One request at a time, so that dragging the slider asks only for where it has got to.
async function draw() {
  if (busy) return;
  busy = true;
  try {
    for (let shown; shown !== address(at); ) {
      shown = address(at);
      const asked = { at, seat: eyes?.value };
      replaceParts(await fetched(at));
      settle(asked);
      announce();
      await relist();
    }
    review.dataset.at = at;
    if (at < last) fetched(at + 1);
  } catch {
    // The controls go back to the cards, so that the next step starts from what is seen.
    if (eyes) eyes.value = showing.seat;
    point(showing.at);
    review.dataset.at = at;
    toast(document.getElementById("toasts").dataset.offline);
  }
  busy = false;
}

function settle(position) {
  showing = position;
  if (position.seat) review.dataset.seat = position.seat;
  else if (eyes) delete review.dataset.seat;
  const link = document.getElementById("position-link");
  if (link) link.value = link.value.split("?")[0] + address(position.at, position.seat);
  const again = document.getElementById("try-again");
  if (again) {
    again.form.elements.at.value = position.at;
    again.disabled = position.at === last && "notAtTheEnd" in again.dataset;
  }
  // Safari refuses more than a hundred changes of address in ten seconds.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address(position.at, position.seat)), 120);
}

function point(position) {
  slider.value = at = Math.max(0, Math.min(last, position));
  markSteps();
}

function go(position) {
  point(position);
  draw();
}

review.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-jump], a[data-at]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(link.dataset.jump ? JUMPS[link.dataset.jump]() : Number(link.dataset.at));
  if (!link.closest(".study, .verdict") && !link.matches(".button")) review.querySelector(".study").scrollIntoView({ block: "nearest" });
});
// The marks belong all over the page.
document.addEventListener("analysed", async () => {
  drawn.clear();
  const lists = await fetched(at, "account").catch(() => "");
  const open = [...review.querySelectorAll("#move-lists details[open]")].map((fold) => fold.id);
  replaceParts(lists);
  for (const id of open) document.getElementById(id).open = true;
  go(at);
});
const thisDeal = document.querySelector(".deal-links [aria-current]");
thisDeal?.parentElement.scrollBy(thisDeal.getBoundingClientRect().x - innerWidth / 2, 0);
// On a phone on its side, the page's heading would leave no room for the cards.
if (!scrollY && innerHeight < 600 && innerWidth > innerHeight) document.querySelector(".study").scrollIntoView();
slider.addEventListener("input", () => go(slider.valueAsNumber));
// On a slow connection the slider can be moved before this script has come.
if (slider.valueAsNumber !== at) go(slider.valueAsNumber);
eyes?.addEventListener("change", () => go(at));
document.addEventListener("keydown", (event) => {
  const jumps = KEYS[event.key];
  if (!jumps || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("select, input:not(#slider, #position-link), dialog")) return;
  event.preventDefault();
  go(JUMPS[jumps.at(event.shiftKey ? -1 : 0)]());
});
