// A [data-asks] button opens the dialog that it names, and that dialog's [data-answers] buttons close it.
document.addEventListener("click", ({ target }) => {
  const asking = target.closest("[data-asks]");
  if (asking) document.getElementById(asking.dataset.asks).showModal();
  target.closest("[data-answers]")?.closest("dialog").close();
});
