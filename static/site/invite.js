// Copying and sharing the invitation. On plain HTTP browsers offer neither API, so Copy has an older way.
import { toast } from "./toast.js";

const OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const link = () => document.getElementById("invitation-link");

async function copy(button) {
  link().select();
  const copied = await navigator.clipboard?.writeText(link().value).then(() => true, () => false);
  toast(copied || document.execCommand("copy") ? button.dataset.copied : button.dataset.failed);
}

function share(button) {
  // Closing the share sheet rejects too, and needs no answer.
  navigator.share({ text: button.dataset.text, url: link().value }).catch(() => {});
}

function complete() {
  if (!link()) return;
  const { path, siteUrl, lanAddress } = link().dataset;
  const url = new URL(path, siteUrl || location.origin);
  // The host may be on localhost, which means something else on a friend's phone.
  if (!siteUrl && lanAddress && OWN_MACHINE.includes(url.hostname)) url.hostname = lanAddress;
  link().value = url.href;
  document.getElementById("share-link").hidden = !navigator.share;
  document.getElementById("invitation-local").hidden = !OWN_MACHINE.includes(url.hostname);
}

document.addEventListener("click", ({ target }) => {
  if (target === link()) link().select();
  const button = target.closest("button");
  if (button?.id === "copy-link") copy(button);
  if (button?.id === "share-link") share(button);
});
document.addEventListener("live:after", complete);
complete();
