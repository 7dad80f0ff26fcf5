// Plays the table's sounds unless they are muted. The synthesiser is fetched when the first one is needed.
let output = null;

const muted = () => document.documentElement.dataset.sound === "off";

function wake() {
  if (muted() || !window.AudioContext) return;
  output ??= new AudioContext();
  if (output.state !== "running") output.resume().catch(() => {});
}

/** Plays one of the sounds in sounds/synth.js, `delay` seconds from now. */
export async function sound(name, delay = 0) {
  if (navigator.userActivation?.hasBeenActive) wake();
  if (muted() || !output) return;
  const asked = performance.now();
  const synth = await import("../sounds/synth.js").catch(() => null);
  if (output.state !== "running") await output.resume().catch(() => {});
  // A sound that comes late would tell of the wrong thing.
  if (performance.now() - asked < 1000) synth?.play(output, name, output.currentTime + delay);
}

// Browsers let sound start only within a tap or a key press.
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, wake, true);
document.addEventListener("preference", ({ detail }) => detail.name === "sound" && sound("turn"));
