// Aims Lay tunnela, Show and Finish: at the picked cards if they will do, and otherwise at cards that it marks.
import { cardOf, copiesOf, groups, partWith, pickOnly } from "../kit/arranging.js";
import { picks } from "../kit/composer.js";
import { legal, refresh } from "../table/moves.js";
import { kindOf } from "./groups.js";

const SHOWN = { tunnela: ["tunnela"], show: ["pure", "tunnela"], dublee: ["dublee"], finish: [] };
const ORDER = [..."SHDC"].flatMap((suit) => [..."AKQJT98765432"].map((rank) => suit + rank));
/** For each verb, the slots that it would part with. */
const aimed = new Map();

const verbButton = (verb) => document.querySelector(`#controls [data-verb="${verb}"]`);

function token(verb, slots) {
  const cards = slots.map(cardOf).sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  return [verb, ...(verb === "show" ? cards : new Set(cards))].join(" ");
}

/** The player's own groups if there are enough, or else the copies that lie nearest to the server's. */
function proposed(verb, wanted) {
  const own = groups().filter((group) => SHOWN[verb].includes(kindOf(group.map(cardOf))));
  if (own.length >= wanted.length) return own.slice(0, wanted.length).flat();
  const slots = [];
  for (const cards of wanted) {
    const company = (slot) => groups().find((group) => group.includes(slot)).filter((other) => cards.includes(cardOf(other))).length;
    for (const card of cards) slots.push(copiesOf(card).filter((slot) => !slots.includes(slot)).sort((a, b) => company(b) - company(a))[0]);
  }
  return slots.filter(Boolean);
}

/** The picked cards, with their copies where a token names each once, if they are as many as the verb takes. */
function chosen(verb, wanted) {
  const cards = picks().map(cardOf);
  if (verb === "show") return cards.length === wanted.flat().length ? picks() : null;
  const among = verbButton(verb).dataset.among.split(" ");
  const named = [...new Set(cards)];
  if (named.length !== wanted.length || cards.length > wanted.flat().length || !named.every((card) => among.includes(card))) return null;
  return named.flatMap((card) => copiesOf(card).sort((a, b) => picks().includes(b) - picks().includes(a)).slice(0, wanted[0].length));
}

function aim() {
  aimed.clear();
  for (const { dataset } of legal().length ? document.querySelectorAll("#proposals > *") : []) {
    const wanted = dataset.groups.split(",").filter(Boolean).map((group) => group.split(" "));
    if (!verbButton(dataset.for)) continue;
    aimed.set(dataset.for, chosen(dataset.for, wanted) ?? proposed(dataset.for, wanted));
    verbButton(dataset.for).dataset.action = token(dataset.for, aimed.get(dataset.for));
  }
  const pointedAt = document.querySelector("#controls [data-verb]:is(:hover, :focus-visible)")?.dataset.verb;
  const marked = aimed.get(pointedAt) ?? [...aimed.values()][0] ?? [];
  for (const card of document.querySelectorAll("#hand [data-slot]")) card.classList.toggle("proposed", marked.includes(card.dataset.slot));
  for (const [verb, slots] of aimed) {
    const names = slots.map((slot) => document.getElementById(`slot-${slot}`).getAttribute("aria-label"));
    verbButton(verb).setAttribute("aria-description", names.join(", "));
  }
}

document.addEventListener("move:choices", aim);
document.addEventListener("move:sent", ({ detail: button }) => aimed.has(button.dataset.verb) && partWith(aimed.get(button.dataset.verb)));
// A hint names a card, and the copy to throw is the one that is not in a group.
document.addEventListener("hint:given", ({ detail: hint }) => /^(throw|finish) /.test(hint) && pickOnly(copiesOf(hint.slice(-2)).slice(0, 1)));
for (const name of ["pointerover", "focusin"]) document.addEventListener(name, ({ target }) => aimed.size > 1 && target.closest("#controls") && refresh());
