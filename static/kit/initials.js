// A verb's first letter takes the focus to its button, in a game with no cards to choose by their letters.
import { choices, point } from "../table/keys.js";

document.addEventListener("key:typed", ({ detail: key }) => {
  point(choices().find((button) => button.dataset.action?.startsWith(key.toLowerCase())));
});
