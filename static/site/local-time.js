// The server writes times in UTC; only the browser knows the reader's zone.
const page = document.documentElement.lang;
// A system locale such as "en-US@posix" is no language tag, and Intl would throw.
const locale = navigator.languages.find((tag) => new RegExp(`^${page}-[A-Z]{2}$`).test(tag)) ?? page;
// Chromium has no Nepali month names and would use English ones. Sweden's form is the all-digit 2026-12-25 18:30.
const format = Intl.DateTimeFormat.supportedLocalesOf(locale).length
  ? new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" })
  : new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "short" });

function localise() {
  for (const time of document.querySelectorAll("time[datetime]")) {
    time.textContent = format.format(new Date(time.dateTime));
  }
}

for (const change of ["live:after", "htmx:afterSwap"]) document.addEventListener(change, localise);
localise();
