// What a call means in the computers' system: tap one in the auction, or point at one before making it.
const SHOWN_FOR = 7000;
const answers = new Map();
let wanted, timer;

const made = () => [...document.querySelectorAll("#auction [data-call]")];
const offered = (target) => target.closest?.('.bidding-box [data-action][aria-disabled="false"]');

function hide() {
  wanted = null;
  document.getElementById("meaning")?.replaceChildren();
}

async function explain(tokens) {
  const note = document.getElementById("meaning");
  const url = (wanted = `${note.dataset.url}?moves=${tokens}`);
  clearTimeout(timer);
  timer = setTimeout(hide, SHOWN_FOR);
  try {
    if (!answers.has(url)) {
      const response = await fetch(url);
      if (response.ok) answers.set(url, await response.text());
    }
    if (wanted === url) note.innerHTML = answers.get(url) ?? "";
  } catch {
    // The table says so itself when the connection is lost.
  }
}

const explainMade = (count) => explain(made().slice(0, count).map((cell) => cell.dataset.call));
const explainNext = (button) => explain([...made().map((cell) => cell.dataset.call), button.dataset.action]);

document.addEventListener("click", ({ target }) => {
  const place = made().indexOf(target.closest("#auction [data-call]"));
  if (place < 0) return hide();
  // Or the auction would fold away again under the finger.
  if (document.querySelector("#auction.past")) document.dispatchEvent(new CustomEvent("peek:keep", { detail: "auction" }));
  explainMade(place + 1);
});
document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "mouse" && offered(target)) explainNext(offered(target));
});
document.addEventListener("pointerout", ({ target, relatedTarget, pointerType }) => {
  if (pointerType === "mouse" && offered(target) && !offered(target).contains(relatedTarget)) hide();
});
// A long press, since a finger cannot hover.
document.addEventListener("contextmenu", (event) => {
  if (!offered(event.target)) return;
  event.preventDefault();
  explainNext(offered(event.target));
});
document.addEventListener("focusin", ({ target }) => {
  if (offered(target) && target.matches(":focus-visible")) explainNext(target);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") hide();
  if (key !== "Enter" || !target.matches("#auction .calls") || !made().length) return;
  const showing = wanted?.split(",").length ?? 1;
  explainMade(showing > 1 ? showing - 1 : made().length);
});
document.addEventListener("move:sent", hide);
