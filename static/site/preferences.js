// Remembered preferences, as data-* attributes on <html>. A blocking script, so that they hold at first paint.
// A control names its preference in data-preference. It is a select, a radio button, a checkbox (ticked is
// "on", or its own value) or a button (which sets its value, or without one switches between the two choices).
// The event "preference" on the document tells of each change.
(() => {
  const root = document.documentElement;
  // The first choice is the default.
  const CHOICES = {
    theme: ["auto", "light", "dark"],
    pack: ["two", "four"],
    taps: ["auto", "1", "2"],
    autoplay: ["off", "on"],
    points: ["off", "on"],
    sound: ["on", "off"],
    motion: ["auto", "reduced"],
  };
  const current = (name) => root.dataset[name] ?? CHOICES[name][0];

  function apply(name, wanted) {
    const value = CHOICES[name].includes(wanted) ? wanted : CHOICES[name][0];
    if (value === "auto") delete root.dataset[name];
    else root.dataset[name] = value;
  }

  function recall() {
    for (const name of Object.keys(CHOICES)) {
      try {
        apply(name, localStorage.getItem(`preference:${name}`));
      } catch {
        apply(name, current(name));
      }
    }
    show();
  }

  function show() {
    for (const control of document.querySelectorAll("[data-preference]")) {
      const name = control.dataset.preference;
      if (!(name in CHOICES)) continue;
      const chosen = current(name) === (control.value || "on");
      if (control.matches("select")) control.value = current(name);
      else if (control.matches("input")) control.checked = chosen;
      else control.setAttribute("aria-pressed", chosen);
    }
  }

  function choose(name, value) {
    apply(name, value);
    try {
      localStorage.setItem(`preference:${name}`, current(name));
    } catch {
      // Storage is blocked, so the choice lasts as long as the page.
    }
    show();
    document.dispatchEvent(new CustomEvent("preference", { detail: { name, value: current(name) } }));
  }

  const otherThan = (name, value) => CHOICES[name].find((choice) => choice !== value);

  document.addEventListener("change", ({ target }) => {
    const name = target.dataset.preference;
    if (!(name in CHOICES)) return;
    choose(name, target.type === "checkbox" && !target.checked ? otherThan(name, target.value) : target.value);
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest?.("button[data-preference]");
    const name = button?.dataset.preference;
    if (name in CHOICES) choose(name, button.value || otherThan(name, current(name)));
  });
  for (const redrawn of ["DOMContentLoaded", "live:after", "htmx:afterSwap"]) document.addEventListener(redrawn, show);
  for (const changedElsewhere of ["storage", "pageshow"]) addEventListener(changedElsewhere, recall);
  recall();
})();
