// Keeps one page, to show when the site cannot be reached. Nothing else is stored: a table is always live.
const KEPT = {{ kept|safe }};
const CACHE = "offline";

async function keep() {
  const wanted = [KEPT.page, ...KEPT.files];
  const cache = await caches.open(CACHE);
  await cache.addAll(wanted);
  for (const request of await cache.keys()) {
    if (!wanted.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await skipWaiting();
}

const kept = async (path) => (await caches.match(path, { ignoreVary: true })) ?? Response.error();

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const standIn = request.mode === "navigate" ? KEPT.page : KEPT.files.find((file) => file === path);
  if (standIn && request.method === "GET") event.respondWith(fetch(request).catch(() => kept(standIn)));
});
