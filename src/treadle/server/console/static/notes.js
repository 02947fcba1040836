// What tells a person of something: toasts, the tab's title and icon, and desktop notifications.

import { $, announce, deeds, on } from "./dom.js";

const WANTED = "treadle-notifications";
let title = $("#app").dataset.title;

export function toast(text, tone = "") {
  const note = $("#toast").content.firstElementChild.cloneNode(true);
  note.className = `toast ${tone}`;
  note.firstElementChild.textContent = text;
  note.lastElementChild.onclick = () => note.remove();
  $("#toasts").replaceChildren(note);
  setTimeout(() => note.matches(":hover") || note.remove(), 2000 + text.length * (tone ? 120 : 60));
}

const notifying = () => localStorage.getItem(WANTED) && globalThis.Notification?.permission === "granted";
const showBell = () => ($("#bell").ariaPressed = String(Boolean(notifying())));

deeds.notifications = async () => {
  if (notifying()) {
    localStorage.removeItem(WANTED);
    toast("Desktop notifications are off.");
  } else {
    try {
      if ((await Notification.requestPermission()) !== "granted") throw new Error("refused");
      // Some phones give leave, and then refuse to show one.
      new Notification("Treadle", { body: "You will be told when a thread waits on you or fails." });
      localStorage.setItem(WANTED, "yes");
    } catch {
      toast("This browser does not let this address send notifications. See its site settings.", "error");
    }
  }
  showBell();
};

on("treadle:frame", ({ detail }) => {
  if (detail.waiting === undefined) return;
  title = detail.title ?? title;
  const calm = detail.waiting === "0";
  document.title = `${calm ? "" : `(${detail.waiting}) `}${title} · Treadle`;
  const [link, file] = [$("link[rel=icon]"), calm ? "icon.svg" : "waiting.svg"];
  if (!link.href.endsWith(file)) link.href = new URL(file, link.href);
  for (const alarm of notifying() && !document.hasFocus() ? (detail.alarms ?? []) : []) {
    // With the same tag, those of several windows are one.
    const shown = new Notification(alarm.title, { body: alarm.body, tag: `treadle-${alarm.id}` });
    shown.onclick = () => {
      focus();
      shown.close();
      announce("treadle:go", alarm.url);
    };
  }
});

addEventListener("storage", showBell);
showBell();
