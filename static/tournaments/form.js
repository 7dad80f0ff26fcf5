// The tournament form: shows what the chosen format offers, estimates the length, and names the time zone.
const form = document.getElementById("plan");
const fields = form.elements;
const estimate = document.getElementById("estimate");
const radios = [...form.querySelectorAll("[data-default-in]")];
const holds = (list, format) => list.split(" ").includes(format);
// An option follows the format's default until the organiser chooses for themselves.
const chosen = new Set(
  radios.filter((radio) => radio.checked && !holds(radio.dataset.defaultIn, fields.format.value)).map(({ name }) => name),
);

function useOwnZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone) return;
  const instant = new Date(`${fields.starts_at.value}Z`);
  if (fields.zone.value === "UTC" && !Number.isNaN(+instant)) {
    fields.starts_at.value = new Date(instant - instant.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }
  fields.zone.value = zone;
  document.getElementById("zone-name").textContent = zone.replaceAll("_", " ");
}

function showEstimate(format) {
  const rounds = format === "knockout" ? 1 : Number(fields.rounds.value);
  const usual = Math.ceil(fields.deals.value * form.dataset.minutes);
  const each = (fields.timing.value === "gentle" && Number(fields.round_minutes.value)) || fields.deals.value * form.dataset.minutes;
  const minutes = Math.ceil((rounds * each) / 5) * 5;
  fields.round_minutes.placeholder = usual;
  const words = estimate.dataset;
  const time = [[Math.floor(minutes / 60), words.hours], [minutes % 60, words.minutes]]
    .filter(([count]) => count)
    .map(([count, unit]) => unit.replace("{n}", count));
  estimate.parentElement.hidden = !(minutes > 0) || (format === "teams" && fields.round_robin.value === "1");
  estimate.value = (format === "knockout" ? words.each : words.whole).replace("{time}", time.join(" "));
}

function update() {
  const format = fields.format.value;
  for (const part of form.querySelectorAll("[data-formats]")) part.hidden = !holds(part.dataset.formats, format);
  for (const radio of radios) if (radio.checked && radio.parentElement.hidden) chosen.delete(radio.name);
  for (const radio of radios) if (!chosen.has(radio.name) && holds(radio.dataset.defaultIn, format)) radio.checked = true;
  for (const part of form.querySelectorAll("[data-when]")) {
    const [name, value] = part.dataset.when.split("=");
    part.hidden = fields[name].value !== value;
  }
  document.getElementById("set-time").hidden = fields.start.value !== "time";
  showEstimate(format);
}

form.addEventListener("input", ({ target }) => {
  chosen.add(target.name);
  update();
});
useOwnZone();
update();
