// Refuses an oversized file before it is sent, and shows that a large one is on its way.
const form = document.getElementById("import");
const refusal = document.getElementById("refusal");
const sending = form.querySelector("progress");

function fits() {
  const size = form.elements.file.files[0]?.size ?? new Blob([form.elements.text.value]).size;
  const allowed = size <= Number(form.dataset.mostBytes);
  refusal.hidden = allowed;
  if (!allowed) {
    const reason = refusal.firstElementChild;
    reason.textContent = form.dataset.tooLarge;
    refusal.replaceChildren(reason);
    refusal.scrollIntoView({ block: "nearest" });
  }
  return allowed;
}

form.elements.file.addEventListener("change", fits);
form.addEventListener("submit", (event) => {
  if (fits()) sending.hidden = false;
  else event.preventDefault();
});
addEventListener("pageshow", () => (sending.hidden = true));
