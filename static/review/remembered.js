// Compares a reviewed deal's shuffle with what this browser added to it.
import { acceptedFor } from "../table/randomness.js";

const shuffle = document.getElementById("shuffle");
const mine = shuffle && acceptedFor(shuffle.dataset.hash);
if (mine) {
  const kept = shuffle.dataset.randomness.split(" ").includes(mine);
  shuffle.querySelector(`[data-remembered="${kept ? "added" : "dropped"}"]`).hidden = false;
  if (!kept) shuffle.open = true;
}
