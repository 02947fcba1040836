// The keyboard. A control with `data-keys` is clicked by those keys.

import { $, $$, composing, deeds, on } from "./dom.js";
import { rename } from "./renaming.js";

let before = { key: "", at: 0 };
let typedAt = -Infinity;

on("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || composing(event)) return;
  const command = event.metaKey || event.ctrlKey;
  const writing = target.matches("input:not([type=checkbox]), textarea, select");
  // A field can go while someone types in it. The rest of their words must not become commands.
  const spilling = !writing && key.length === 1 && event.timeStamp - typedAt < 1500;
  if (spilling || (writing && key.length === 1)) typedAt = event.timeStamp;
  else if (["Enter", "Escape", "Tab"].includes(key)) typedAt = -Infinity;
  let done = true;
  if (command && key.toLowerCase() === "k" && !event.shiftKey) deeds.palette();
  else if ($("dialog[open]")) done = false;
  else if (key === "Escape") done = !event.repeat && escape(target, writing);
  else if (key === "Enter" && event.repeat) done = true; // a key that is held down answers one question only
  else if (key === "Enter" && !event.shiftKey && target.matches("form textarea")) target.form.requestSubmit();
  else if (key === "F2") rename(target);
  else if (event.altKey && !command && /^Arrow(Up|Down)$/.test(key) && !(writing && target.value)) nextThread(key === "ArrowDown");
  else done = !writing && !spilling && !command && !event.altKey && !(event.repeat && !"jk".includes(key)) && letter(key, event.timeStamp);
  if (done) event.preventDefault();
});

on("pointerdown", () => (typedAt = -Infinity));

/** It closes what is nearest. Only with nothing to close does it stop the turn, which cancels questions too. */
function escape(target, writing) {
  const menu = $(".menu[open]");
  if (menu) {
    menu.open = false;
    $("summary", menu).focus();
  } else if (document.documentElement.matches(".drawer, .peek")) deeds.shut();
  else if ($("[data-do=reveal][aria-expanded=true]")) $("[data-do=reveal][aria-expanded=true]").click();
  else if (target.closest(".question")) target.closest(".question").focus();
  else if (writing && !target.matches("#composer textarea")) $("main").focus();
  else if ($("#stop")) $("#stop").click();
  else if (writing) $(".scroller").focus();
  else return false;
  return true;
}

function letter(key, at) {
  const pair = at - before.at < 1500 && `${before.key} ${key}`;
  before = { key, at };
  const controls = $$("[data-keys]");
  const control = controls.find((each) => each.dataset.keys === pair) ?? controls.find((each) => each.dataset.keys === key);
  if (control) control.click();
  else if (key === "/") deeds.palette();
  else if (key === "m") $("#composer textarea")?.focus();
  else if (key === "a") $(".question[data-row]")?.focus();
  else if (key === "j" || key === "k") {
    const rows = $$("main [data-row]");
    const here = document.activeElement.closest(".row, .card, .question");
    step(rows, rows.findIndex((row) => here?.contains(row)), key === "j")?.focus();
  } else return false;
  return true;
}

function nextThread(forwards) {
  const links = $$(".side-row:not(.node) > a");
  const link = step(links, links.findIndex((each) => each.ariaCurrent), forwards);
  link?.scrollIntoView({ block: "nearest" });
  link?.click();
}

function step(all, index, forwards) {
  return index < 0 ? all.at(forwards ? 0 : -1) : all[index + (forwards ? 1 : -1)];
}
