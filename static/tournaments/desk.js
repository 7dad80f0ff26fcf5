// The director's desk: confirms what was sent, addresses a reply, and sounds each new call.
import { toast } from "../site/toast.js";
import { sound } from "../table/sound.js";
import "./countdown.js";

const form = document.getElementById("announce");
const calls = () => [...document.querySelectorAll(".call")].map(({ id }) => id);
let heard = calls();

document.addEventListener("htmx:afterRequest", ({ detail: { elt, successful } }) => {
  if (!successful || !elt.dataset.done) return;
  toast(elt.dataset.done);
  if (elt === form) form.reset();
});

document.addEventListener("click", ({ target }) => {
  const table = target.closest("[data-to-table]")?.dataset.toTable;
  if (table === undefined) return;
  form.elements.table.value = table;
  form.elements.text.focus();
});

document.addEventListener("live:after", () => {
  if (calls().some((id) => !heard.includes(id))) sound("won");
  heard = calls();
});
