// The live region. Anything with data-say is read out once, when it appears: the attribute's words, or else its own.
import { sound } from "./sound.js";

const KEPT = 12;
let told = null;

/** An element's text as it is spoken, with suits by name. */
export function wordsOf(element) {
  const copy = element.cloneNode(true);
  for (const picture of copy.querySelectorAll("[role=img], .card")) picture.replaceWith(` ${picture.getAttribute("aria-label")} `);
  return copy.textContent.replace(/\s+/g, " ").trim();
}

export function announce(text) {
  const log = document.getElementById("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > KEPT) log.firstElementChild.remove();
}

/** Reads out what is new since the last time; the first time, it only takes note. */
export function tellNews() {
  const seen = new Map();
  // A call comes before the contract or score that it settles, wherever they stand on the page.
  const calls = document.querySelectorAll("#table [data-say][data-call]");
  for (const element of [...calls, ...document.querySelectorAll("#table [data-say]:not([data-call])")]) {
    const words = element.dataset.say || wordsOf(element);
    // The same words can be news again, as a second pass is.
    seen.set(words, (seen.get(words) ?? 0) + 1);
    if (!told || !words || seen.get(words) <= (told.get(words) ?? 0)) continue;
    announce(words);
    if ("call" in element.dataset) sound("call");
  }
  told = seen;
}
