// The page's one WebSocket, opened at the address in its [data-socket] element.
//
// HTML frames are morphed into the page between "live:before" and "live:after" on the document; JSON frames
// arrive as "live:message". "live:state" says that <html data-connection> became "open" or "lost", and the
// #connection notice shows while it is lost. Nothing is queued: a move chosen before a gap may be wrong after it.

// Any frame shows that the link is alive, so a busy page pings only now and then, to keep its clock right.
const PING_IF_SILENT = 4000;
const PING_ANYWAY = 16000;
const ANSWER_WITHIN = 4000;
const OPEN_WITHIN = 5000;
const LONGEST_RETRY = 4000;
const NOTICE_AFTER = 600;
const GONE = 4404;

const address = document.querySelector("[data-socket]")?.dataset.socket;
let socket = null;
let failures = 0;
let pingedAt = null;
let clock = null;
let lastHeard = 0;
let lastPing = -Infinity;
let retryTimer, silenceTimer, noticeTimer;

/** Sends one JSON message, and says whether it left. */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

/** The server's time in milliseconds, whatever this device's clock says; null until the server has spoken. */
export function serverNow() {
  return clock && performance.now() + clock.offset;
}

/** Opens the socket afresh, so that it carries a cookie set since. */
export function reconnect() {
  connect();
}

/** Morphs an HTML frame into the page. Whoever cancels a frame's "live:frame" must paint it later, in its turn. */
export function paint(html) {
  announce("before");
  htmx.swap(document.body, html, { swapStyle: "none", settleDelay: 0 });
  announce("after");
}

function announce(name, detail) {
  return document.dispatchEvent(new CustomEvent(`live:${name}`, { detail, cancelable: true }));
}

function setState(state) {
  if (document.documentElement.dataset.connection === state) return;
  document.documentElement.dataset.connection = state;
  clearTimeout(noticeTimer);
  const notice = document.getElementById("connection");
  if (notice && state === "open") notice.hidden = true;
  else if (notice) noticeTimer = setTimeout(() => (notice.hidden = false), NOTICE_AFTER);
  announce("state", state);
}

function setClock(now) {
  const arrived = performance.now();
  const trip = pingedAt === null ? Infinity : arrived - pingedAt;
  const offset = now + (pingedAt === null ? 0 : trip / 2) - arrived;
  // The quickest answer is the most exact, until a sleeping device stops performance.now().
  if (!clock || trip <= clock.trip || Math.abs(offset - clock.offset) > trip) clock = { offset, trip };
  pingedAt = null;
}

function receive({ data }) {
  lastHeard = performance.now();
  clearTimeout(silenceTimer);
  silenceTimer = null;
  // A greeting alone is no success: a server that greets and then fails must still be retried ever more slowly.
  if (pingedAt !== null || !data.startsWith("{")) failures = 0;
  if (data.startsWith("{")) {
    const message = JSON.parse(data);
    if ("now" in message) setClock(message.now);
    announce("message", message);
  } else if (announce("frame", data)) {
    paint(data);
  }
  setState("open");
}

function expectAnswer(within) {
  silenceTimer ??= setTimeout(lose, within);
}

function drop() {
  clearTimeout(retryTimer);
  clearTimeout(silenceTimer);
  silenceTimer = pingedAt = null;
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lose() {
  drop();
  setState("lost");
  // Jitter keeps a restarted server from meeting every page at the same instant.
  const wait = Math.min(LONGEST_RETRY, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
  retryTimer = setTimeout(connect, wait);
}

function connect() {
  drop();
  const url = new URL(address, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = receive;
  socket.onclose = ({ code }) => (code === GONE ? location.reload() : lose());
  // A slow network needs several round trips to open a socket, so each further try waits longer.
  expectAnswer(OPEN_WITHIN * Math.min(failures + 1, 3));
}

function ping() {
  const revision = Number(document.querySelector("[data-revision]")?.dataset.revision ?? 0);
  if (!send({ ping: revision })) return;
  lastPing = performance.now();
  pingedAt ??= lastPing;
  expectAnswer(ANSWER_WITHIN);
}

function beat() {
  const now = performance.now();
  if (now - Math.max(lastHeard, lastPing) >= PING_IF_SILENT || now - lastPing >= PING_ANYWAY) ping();
}

function wake() {
  if (document.hidden) return;
  if (socket) ping();
  else connect();
}

function start() {
  connect();
  setInterval(beat, 500);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  addEventListener("pagehide", drop);
}

// Only then have the page's other modules run. What the server says just once, they would otherwise miss.
if (address) document.addEventListener("DOMContentLoaded", start);
