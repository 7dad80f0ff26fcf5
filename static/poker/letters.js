// Each move by a letter, which takes the focus to its button. The pot's shares set the raise on the way.
import { choices, point } from "../table/keys.js";

const BUTTONS = {
  C: '[data-verb="check"], [data-verb="call"], [data-ahead$="call"]',
  F: '[data-verb="fold"], [data-ahead$="fold"]',
  R: '[data-verb="raise"]',
  B: '[data-verb="raise"]',
};
const PRESETS = ["H", "P", "A"];

document.addEventListener("key:typed", ({ detail: key }) => {
  const preset = choices().filter((button) => button.dataset.preset)[PRESETS.indexOf(key)];
  const wanted = preset ? BUTTONS.R : BUTTONS[key];
  preset?.click();
  if (wanted) point(choices().find((button) => button.matches(wanted)));
});
