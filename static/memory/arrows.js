// The arrow keys move about the grid, passing over its gaps.
import { point } from "../table/keys.js";

const places = () => [...document.querySelectorAll("#grid button")];
const holdsCard = (place) => !["gap", "pair"].includes(place.dataset.state);

function next(key) {
  const all = places();
  const at = all.indexOf(document.activeElement);
  if (at < 0) return all.find(holdsCard);
  const across = Number(document.getElementById("grid").dataset.across);
  const upright = key === "ArrowUp" || key === "ArrowDown";
  // Past the end of a column or a row comes the start of the next.
  const order = upright ? [...all].sort((a, b) => (all.indexOf(a) % across) - (all.indexOf(b) % across)) : all;
  if (key === "ArrowUp" || key === "ArrowLeft") order.reverse();
  const from = order.indexOf(document.activeElement) + 1;
  return [...order.slice(from), ...order.slice(0, from)].find(holdsCard);
}

document.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target.matches("input, select, textarea") || document.querySelector("dialog[open], #result, [data-reading]")) return;
  if (!document.getElementById("grid")) return;
  event.preventDefault();
  point(next(event.key));
});
