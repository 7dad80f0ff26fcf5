// A [data-asks] button opens the dialog that it names, and that dialog's [data-confirms] button closes it.
document.addEventListener("click", ({ target }) => {
  const asking = target.closest("[data-asks]");
  if (asking) document.getElementById(asking.dataset.asks).showModal();
  target.closest("[data-confirms]")?.closest("dialog").close();
});
