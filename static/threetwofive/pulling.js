// A face-down card by its number, with 0 for the tenth.
import { point } from "../table/keys.js";

document.addEventListener("key:typed", ({ detail: key }) => {
  point(document.querySelector(`#pull [data-action="take ${key === "0" ? 10 : key}"]`));
});
