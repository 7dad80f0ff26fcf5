// A double tap on a slow connection would otherwise open two tables.
const PATIENCE = 4000;
let submittedAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (performance.now() - submittedAt < PATIENCE) event.preventDefault();
  else submittedAt = performance.now();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) submittedAt = -Infinity;
});
