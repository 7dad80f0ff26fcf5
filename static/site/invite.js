// Links to pass on: the invitation, and "Continue on another device". Each lives in a [data-link] element.
// On plain HTTP browsers offer neither the clipboard nor the share sheet, so Copy has an older way.
import { toast } from "./toast.js";

const dialog = document.getElementById("sharing");

async function copy(field, button) {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  const outcome = copied || document.execCommand("copy") ? button.dataset.copied : button.dataset.failed;
  // A toast would lie behind the dialog.
  if (dialog.open) dialog.querySelector("[role=status]").textContent = outcome;
  else toast(outcome);
}

function share(field, button) {
  // Closing the share sheet rejects too, and needs no answer.
  navigator.share(field.matches("textarea") ? { text: field.value } : { text: button.dataset.share, url: field.value }).catch(() => {});
}

function complete() {
  // A socket's frames know no host name, so the waiting table takes its address from the page's head.
  const invitation = document.getElementById("invitation-link");
  if (invitation) invitation.value = document.querySelector('meta[property="og:url"]').content;
  for (const button of document.querySelectorAll("[data-share]:not([data-copied])")) button.hidden = !navigator.share;
  const warning = document.getElementById("invitation-local");
  if (warning) warning.hidden = !warning.dataset.hosts.split(" ").includes(new URL(invitation.value).hostname);
}

document.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("#sharing [data-close]")) dialog.close();
  const field = target.closest("[data-link]")?.querySelector("input, textarea");
  const button = target.closest("button");
  if (target === field) field.select();
  if (button?.matches("[data-share]") && navigator.share) share(field, button);
  else if (button?.matches("[data-copied]")) copy(field, button);
});
dialog.addEventListener("htmx:afterSwap", () => {
  complete();
  for (const other of document.querySelectorAll("dialog[open]")) other.close();
  dialog.showModal();
});
// Toasts would lie behind the menu that holds the button.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.target === dialog && !detail.successful) detail.elt.closest("dialog")?.close();
});
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
document.addEventListener("live:after", complete);
complete();
