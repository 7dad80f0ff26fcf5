// Only the browser knows the reader's time zone. A [data-zone] link passes it on to the form that it opens.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const link of zone ? document.querySelectorAll("a[data-zone]") : []) link.search = new URLSearchParams({ zone });
