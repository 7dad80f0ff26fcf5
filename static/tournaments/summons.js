// Calls a player to their tournament table. The server stops calling once they have been there.
import { sound } from "../table/sound.js";

const TIME_TO_HEAR = 900;
const notice = document.getElementById("summons");
let leaving;

document.addEventListener("live:message", ({ detail: { summons } }) => {
  if (summons === undefined) return;
  clearTimeout(leaving);
  notice.hidden = !summons;
  if (!summons) return;
  notice.querySelector("bdi").textContent = summons.name;
  notice.querySelector("a").href = summons.url;
  sound("won");
  if (summons.tournament === notice.dataset.event) leaving = setTimeout(() => location.assign(summons.url), TIME_TO_HEAR);
});

function dismiss() {
  clearTimeout(leaving);
  notice.hidden = true;
}

notice.querySelector("button").addEventListener("click", dismiss);
// Back may bring this page out of the browser's cache just as it was left.
addEventListener("pagehide", dismiss);
