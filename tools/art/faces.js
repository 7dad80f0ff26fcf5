// Writes static/faces/: people's from Fluent Emoji, and the computers', which are drawn here.
import { readFileSync, writeFileSync } from "node:fs";

const FOLDER = new URL("../../static/faces/", import.meta.url);
const emoji = JSON.parse(readFileSync(new URL("node_modules/@iconify-json/fluent-emoji-flat/icons.json", import.meta.url)));
const ANIMALS = {
  tiger: "tiger-face", panda: "panda", fox: "fox", owl: "owl", lion: "lion", monkey: "monkey-face",
  cat: "cat-face", dog: "dog-face", rabbit: "rabbit-face", frog: "frog", bear: "bear",
};
const COLOURS = ["#7cc4f2", "#f6a35c", "#c9a6f5", "#8fdc9a", "#f79bb8", "#f5d860", "#6fdad4", "#c5ccd6"];
const EYES = [
  '<circle cx="12" cy="17" r="2"/><circle cx="20" cy="17" r="2"/>',
  '<path d="M10 18q2-4 4 0m4 0q2-4 4 0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round"/>',
  '<rect x="10.5" y="14.5" width="3" height="5" rx="1"/><rect x="18.5" y="14.5" width="3" height="5" rx="1"/>',
  '<circle cx="12" cy="17" r="2"/><rect x="18" y="16.2" width="4.5" height="1.6" rx=".8"/>',
];
const AERIALS = [
  '<path d="M15.3 4h1.400v5h-1.400z"/><circle cx="16" cy="3.5" r="2"/>',
  '<path d="m9 4 1.2-.6 2.8 5.600h-1.600zm14 0-1.2-.6L19 9h1.600z"/><circle cx="9.3" cy="3.5" r="1.7"/><circle cx="22.7" cy="3.5" r="1.7"/>',
  '<path d="M12 9a4 4.5 0 0 1 8 0z"/>',
];

function write(name, body) {
  writeFileSync(new URL(`${name}.svg`, FOLDER), `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>\n`);
}

for (const [name, icon] of Object.entries(ANIMALS)) write(name, emoji.icons[icon].body);
COLOURS.forEach((colour, n) => {
  const head = `${AERIALS[n % 3]}<rect x="1.5" y="15" width="29" height="7" rx="2"/><rect x="4.5" y="8" width="23" height="21" rx="${n % 2 ? 4 : 8}"/>`;
  const visor = '<rect x="7.5" y="12.5" width="17" height="9" rx="4" fill="#1b2733"/>';
  const mouth = '<path d="M12.5 24.500q3.5 2.2 7 0" fill="none" stroke="#1b2733" stroke-width="1.4" stroke-linecap="round"/>';
  write(`computer-${n}`, `<g fill="${colour}">${head}</g>${visor}<g fill="#fff">${EYES[n % 4]}</g>${mouth}`);
});
