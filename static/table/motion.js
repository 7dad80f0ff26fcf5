// Whether things may move, and how far they have to go.
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const GLIDE = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/** True when the device or the player has asked for less motion. */
export function still() {
  return reduced.matches || document.documentElement.dataset.motion === "reduced";
}

/** The `translate` that would put an element's middle on the middle of a rectangle. */
export function offset(element, to) {
  const from = element.getBoundingClientRect();
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}
