// Browsers offer service workers on HTTPS and localhost only. Without one, only the offline page is missing.
addEventListener("load", () => {
  // A change of language changes the address, so the offline page is fetched again.
  navigator.serviceWorker?.register(`/service-worker.js?lang=${document.documentElement.lang}`).catch(() => {});
});
