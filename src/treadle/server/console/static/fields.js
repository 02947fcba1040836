// Text fields grow with their text, and keep what has not been sent for as long as the tab is open.

import { $$, on } from "./dom.js";

const filled = new WeakSet();
const large = new Map(); // what the browser has no room to store lasts until the page is loaded again

export function keepText(key, text) {
  large.delete(key);
  sessionStorage.removeItem(`treadle ${key}`);
  try {
    if (text) sessionStorage.setItem(`treadle ${key}`, text);
  } catch {
    large.set(key, text);
  }
}

export const keptText = (key) => large.get(key) ?? sessionStorage.getItem(`treadle ${key}`) ?? "";

export function fit(field) {
  if (field.localName !== "textarea") return;
  const { style, offsetHeight } = field.parentElement;
  style.minHeight = `${offsetHeight}px`; // or measuring would move the chat above it
  field.style.height = "auto";
  if (field.value) field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  style.minHeight = "";
}

on("input", ({ target }) => {
  if (target.dataset.remember) keepText(target.dataset.remember, target.value);
  fit(target);
});

on("treadle:drawn", () => {
  for (const field of $$("[data-remember]").filter((each) => !filled.has(each))) {
    filled.add(field);
    field.value ||= keptText(field.dataset.remember);
    if (field.value) fit(field);
  }
});
