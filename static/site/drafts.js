// An update from the server resets the fields that it redraws. Those marked data-draft keep what was typed.
let drafts = [];

document.addEventListener("live:before", () => {
  drafts = [...document.querySelectorAll("input[data-draft]")]
    .filter((input) => input.value !== input.defaultValue)
    .map(({ id, value, selectionStart, selectionEnd }) => ({ id, value, selectionStart, selectionEnd }));
});

document.addEventListener("live:after", () => {
  for (const { id, value, selectionStart, selectionEnd } of drafts) {
    const input = document.getElementById(id);
    if (!input || input.value === value) continue;
    input.value = value;
    if (input === document.activeElement) input.setSelectionRange(selectionStart, selectionEnd);
  }
});
