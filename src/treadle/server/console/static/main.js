// The frame of the console: theme, sidebar, menus, focus and copying. Rules and labels are the server's.

import "./actions.js";
import "./chat.js";
import "./composer.js";
import { $, $$, announce, deeds, on } from "./dom.js";
import "./keys.js";
import { connect } from "./live.js";
import { toast } from "./notes.js";
import { arrive } from "./pages.js";
import "./palette.js";
import "./times.js";

const root = document.documentElement;
const NO_DETAILS = "treadle-no-details";

/** In a cookie, so that the server draws the page that way from the start. */
function prefer(name, value) {
  document.cookie = `treadle-${name}=${value}; path=${new URL(document.baseURI).pathname}; max-age=31536000; samesite=strict`;
  localStorage.setItem(`treadle-${name}`, value); // which tells the other windows
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === "treadle-theme") root.dataset.theme = newValue;
  if (key === "treadle-sidebar") connect();
});

Object.assign(deeds, {
  theme: ({ value }) => prefer("theme", (root.dataset.theme = value)),
  arrange({ value }) {
    prefer("sidebar", value);
    connect();
  },
  skip: () => ($("#composer textarea") ?? $("main")).focus(),
  dismiss: (button) => button.closest("dialog").close(),
  drawer: () => root.classList.toggle("drawer") && $("#sidebar .places a").focus(),
  shut: () => root.classList.remove("drawer", "peek"),
  details() {
    if ($("main").offsetWidth < 940) root.classList.toggle("peek");
    else localStorage.setItem(NO_DETAILS, root.classList.toggle("no-details") ? "yes" : "");
  },
});

let pressed;
on("pointerdown", ({ target }) => (pressed = target));
on("click", ({ target }) => {
  for (const menu of $$(".menu[open]")) menu.open = target.closest("summary")?.parentElement === menu;
  if (target.localName === "dialog" && pressed === target) target.close(); // its backdrop
  if (target.closest(".chat")) root.classList.remove("peek");
  const button = target.closest("[data-copy]");
  if (button) copy($("[data-text]", button.closest(button.dataset.copy)));
});
on("focusin", ({ target }) => $$(".menu[open]").forEach((menu) => (menu.open = menu.contains(target) || target.contains(menu))));

async function copy(source) {
  try {
    // Safari takes only what is handed over within the click, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": textOf(source) })]);
    toast("Copied.");
  } catch {
    getSelection().selectAllChildren(source);
    toast("This browser would not copy it, so it is selected for you to copy.");
  }
}

async function textOf(source) {
  const response = source.dataset.source && (await fetch(source.dataset.source));
  return new Blob([response?.ok ? await response.text() : source.textContent], { type: "text/plain" });
}

on("treadle:arrived", ({ detail }) => {
  deeds.shut();
  if (!detail.moved || $(".renaming")) return;
  $(".toast:not(.error)")?.remove();
  $(".side-row > [aria-current]")?.scrollIntoView({ block: "nearest" });
  // On a phone the keyboard would cover a thread that one has come to read.
  const writing = $(".chat .opening") || matchMedia("(pointer: fine)").matches;
  const field = writing && $("#composer textarea, .finder input");
  (field || $(".scroller") || $("main")).focus({ preventScroll: true, focusVisible: false });
});

root.classList.toggle("apple", /Mac|iPhone|iPad/.test(navigator.platform));
root.classList.toggle("no-details", Boolean(localStorage.getItem(NO_DETAILS)));
announce("treadle:drawn");
arrive(true);
