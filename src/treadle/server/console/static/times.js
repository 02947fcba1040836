// Writes each <time>, in the reader's own zone, and again as time passes.

import { $$, on } from "./dom.js";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const day = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const month = new Intl.DateTimeFormat(undefined, { month: "short", year: "2-digit" });
const whole = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const STYLES = {
  age(at, seconds) {
    const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
    return days ? `${days}d ${hours}h` : hours ? `${hours}h ${minutes}m` : minutes ? `${minutes}m` : `${seconds}s`;
  },
  ago(at, seconds) {
    if (seconds >= 7 * 86400) return (seconds < 300 * 86400 ? day : month).format(at);
    return seconds < 60 ? "now" : STYLES.age(at, seconds).split(" ")[0];
  },
  clock: (at) => (new Date(at).toDateString() === new Date().toDateString() ? "" : `${day.format(at)}, `) + clock.format(at),
};

function write(all) {
  const now = Date.now();
  for (const time of $$("time")) {
    if (time.written === time.dateTime && !(all && time.dataset.as !== "clock")) continue;
    const at = Date.parse((time.written = time.dateTime));
    const text = STYLES[time.dataset.as](at, Math.max(Math.floor((now - at) / 1000), 0));
    if (time.textContent !== text) time.textContent = text;
  }
}

on("treadle:drawn", () => write(false));
on("treadle:arrived", () => write(false));
on("pointerover", ({ target }) => target.dateTime && (target.title = whole.format(Date.parse(target.dateTime))));
setInterval(() => document.hidden || write(true), 1000);
