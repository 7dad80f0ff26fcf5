// This page stands in at the address that was asked for, and gives way as soon as that answers.
const RETRY_EVERY = 3000;

async function retry() {
  const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer && answer.status < 500) location.reload();
  else setTimeout(retry, RETRY_EVERY);
}

if (location.pathname !== "/offline/") retry();
