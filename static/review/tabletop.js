// The parts of a review that shows the table's own board: its frame, and the list of moves.
const frame = document.getElementById("table-frame");
let pending;

function markMovers(table) {
  const turn = table.dataset.turn.split(" ");
  for (const seat of table.querySelectorAll(".seat")) seat.classList.toggle("to-move", turn.includes(seat.dataset.seat));
}

// The frame keeps its document and its styles, so a step never shows it blank.
export function showTable(table = pending) {
  pending = table;
  const shown = frame.contentDocument.getElementById("table");
  if (!shown) return;
  if (table && table !== shown) shown.replaceWith(table);
  markMovers(table ?? shown);
}

export function lists(at) {
  const { from, before } = document.getElementById("moves").dataset;
  return at === 0 ? from === "1" : at >= from && at < before;
}

// Only the list scrolls, since the page must stay on the board.
export function followInList() {
  const list = document.querySelector(".move-list");
  const now = list?.querySelector('[data-step="now"]');
  if (!now) return list?.scrollTo(0, 0);
  const above = now.offsetTop - list.scrollTop;
  if (above < 0 || above + now.offsetHeight > list.clientHeight) list.scrollTop = now.offsetTop - list.clientHeight / 2;
}

if (frame) {
  frame.addEventListener("load", () => showTable());
  showTable();
  followInList();
  // On a small screen the page's heading would push the buttons out of sight.
  const cutOff = (selector) => document.querySelector(selector).getBoundingClientRect().bottom > innerHeight;
  if (!scrollY && [".stage", ".said"].some(cutOff)) {
    for (const part of ["#choices", ".study"]) document.querySelector(part).scrollIntoView({ block: "nearest" });
  }
}
