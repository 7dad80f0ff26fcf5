// Fills each [data-fetch] with the fragment at that address, again after a redraw, and asks anew while it is data-waiting.
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 8000;
const known = new Map();

const placesOf = (url) => [...document.querySelectorAll("[data-fetch]")].filter((place) => place.dataset.fetch === url);

async function load(url, wait = FIRST_WAIT) {
  const response = await fetch(url).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => null) : null;
  if (html !== null && html !== known.get(url)) {
    known.set(url, html);
    for (const place of placesOf(url)) place.innerHTML = html;
  }
  const refused = response?.status >= 400 && response.status < 429;
  if (refused || (html !== null && !html.includes("data-waiting>"))) return;
  setTimeout(() => (placesOf(url).length ? load(url, Math.min(LONGEST_WAIT, wait * 1.3)) : known.delete(url)), wait);
}

function fill() {
  for (const place of document.querySelectorAll("[data-fetch]")) {
    const url = place.dataset.fetch;
    if (!known.has(url)) {
      known.set(url, "");
      load(url);
    } else if (!place.children.length) place.innerHTML = known.get(url);
  }
}

document.addEventListener("live:after", fill);
fill();
