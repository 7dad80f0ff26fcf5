// Adds this browser's randomness to the next shuffle as soon as its hash is known, and remembers having done so.
import { send } from "../live/socket.js";

const STORE = "shuffles";
const KEPT = 200;
const made = new Map();
const sent = new Set();

function remembered() {
  try {
    return new Map(JSON.parse(localStorage.getItem(STORE)));
  } catch {
    return new Map();
  }
}

function remember(hash, randomness) {
  try {
    localStorage.setItem(STORE, JSON.stringify([...remembered().set(hash, randomness)].slice(-KEPT)));
  } catch {
    // Without storage the randomness still counts. Only the review cannot confirm it.
  }
}

/** What the server said it would mix into the deal with this hash. */
export const acceptedFor = (hash) => remembered().get(hash);

function randomnessFor(hash) {
  const digits = (byte) => byte.toString(16).padStart(2, "0");
  if (!made.has(hash)) made.set(hash, Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join(""));
  return made.get(hash);
}

document.addEventListener("live:after", () => {
  const hash = document.querySelector("[data-next-hash]")?.dataset.nextHash;
  if (hash && !sent.has(hash) && send({ hash, randomness: acceptedFor(hash) ?? randomnessFor(hash) })) sent.add(hash);
});
document.addEventListener("live:state", ({ detail }) => detail === "lost" && sent.clear());
document.addEventListener("live:message", ({ detail }) => detail.added && remember(detail.hash, detail.added));

// Against the computer the first deal comes with the table, so its hash is in the form.
document.addEventListener("submit", ({ target: form }) => {
  const hash = form.elements.offer?.dataset.hash;
  if (!hash) return;
  form.elements.randomness.value = acceptedFor(hash) ?? randomnessFor(hash);
  remember(hash, form.elements.randomness.value);
});
