// The window's one event stream, which is opened again whenever it breaks.
//
// A browser keeps at most six connections to a server, for all its windows together. So only those used last keep
// their stream open. The others open it for a moment every few seconds.

import { $, announce, on } from "./dom.js";

const OPEN_STREAMS = 4;
const RETRY_MS = 500;
const SILENT_MS = 25_000; // the server says something every 10 seconds
const GLANCE_MS = 300;
const BETWEEN_GLANCES_MS = 2000;

/** Added to the stream's address, so that it goes on from where the last one was. */
export const place = { since: $("#app").dataset.since };

const windows = new BroadcastChannel(`treadle ${document.baseURI}`);
const me = Math.random();
const later = new Set(); // the windows that have been used since this one
let source, timer, slow, silent, address;

/** `url` is that of the page which is being shown. */
export function connect(url = address) {
  pause();
  address = new URL(url);
  if ($("#unavailable")) return;
  const stream = new URL(address);
  for (const [name, value] of Object.entries({ ...place, live: document.hidden ? "hidden" : "seen" })) {
    stream.searchParams.set(name, value);
  }
  source = new EventSource(stream);
  source.onmessage = ({ data }) => receive(JSON.parse(data));
  source.onerror = broke;
  listen();
}

/** A connection that has died, as when a laptop wakes on another network, raises no error. */
function listen() {
  clearTimeout(silent);
  silent = setTimeout(broke, SILENT_MS);
}

function pause() {
  source?.close();
  clearTimeout(silent);
  clearTimeout(timer);
  timer = undefined;
}

function receive(frame) {
  listen();
  // The server has been upgraded. Unsent text is kept.
  if (frame.version && frame.version !== document.documentElement.dataset.version) return location.reload();
  if (frame.since !== undefined) {
    place.since = frame.since;
    slow = void clearTimeout(slow);
    $("#offline p").hidden = true;
    giveWay();
  }
  announce("treadle:frame", frame);
}

async function broke() {
  const [failed, refused] = [source, source.readyState === EventSource.CLOSED];
  pause();
  slow ??= setTimeout(() => ($("#offline p").hidden = false), 800);
  const status = refused && (await fetch(address).catch(() => ({}))).status;
  if (source !== failed) return;
  if (status === 401) location.reload();
  else if (status === 404) announce("treadle:frame", { gone: true });
  else timer = setTimeout(() => connect(), refused ? RETRY_MS * 4 : RETRY_MS);
}

function giveWay() {
  if (later.size < OPEN_STREAMS || timer) return;
  timer = setTimeout(() => {
    pause();
    timer = setTimeout(() => connect(), BETWEEN_GLANCES_MS);
  }, GLANCE_MS);
}

function claim() {
  const waited = later.size >= OPEN_STREAMS;
  later.clear();
  windows.postMessage({ from: me, open: true });
  if (waited) connect();
}

windows.onmessage = ({ data }) => {
  later[data.open ? "add" : "delete"](data.from);
  giveWay();
};
addEventListener("focus", claim);
addEventListener("pageshow", (event) => {
  claim();
  if (event.persisted) connect();
});
addEventListener("pagehide", () => {
  pause();
  windows.postMessage({ from: me, open: false });
});
on("visibilitychange", () => connect());
on("pointerdown", () => later.size && claim());
