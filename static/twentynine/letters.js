// A call by its letter, which takes the focus to its button.
import { choices, point } from "../table/keys.js";

const MOVES = { B: ["bid", "stay"], P: ["pass"], X: ["double", "redouble"], R: ["reveal"] };

document.addEventListener("key:typed", ({ detail: key }) => {
  point(choices().find(({ dataset }) => MOVES[key]?.includes(dataset.verb ?? dataset.action)));
});
