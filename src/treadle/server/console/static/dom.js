// The page's HTML comes from the server. This puts it in place without disturbing what a person is doing.

// The policy of the page lets nothing else turn text into elements.
const policy = globalThis.trustedTypes?.createPolicy("treadle", { createHTML: (html) => html });

const KEPT = ["open", "aria-busy", "aria-disabled"]; // attributes that are the browser's to set

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener, options) => document.addEventListener(name, listener, options);

/** Safari has ended the composition before it tells of the Enter that confirms it. */
export const composing = (event) => event.isComposing || event.keyCode === 229;

/** What each `data-do` does. The module that can do it says so here. */
export const deeds = {};

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = policy?.createHTML(html) ?? html;
  return template.content;
}

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Gives `old` the children of `fresh`. A <template> with a key stands for a child that is as it was. */
export function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes].filter((node) => !isGap(node));
  const keys = new Set(wanted.map(keyOf));
  const keyed = new Map();
  const loose = [];
  for (const node of [...old.childNodes]) {
    const key = keyOf(node);
    if (isGap(node) || (key && !keys.has(key))) node.remove();
    else if (key) keyed.set(key, node);
    else loose.push(node);
  }
  const pairs = wanted.map((node) => {
    const key = keyOf(node);
    const index = key ? -1 : loose.findIndex((each) => each.nodeName === node.nodeName);
    return [key ? keyed.get(key) : index < 0 ? undefined : loose.splice(index, 1)[0], node];
  });
  for (const node of loose) node.remove();
  let next = old.firstChild;
  for (const [known, node] of pairs) {
    if (known && known === next) next = next.nextSibling;
    else old.insertBefore(known ?? node, next);
    if (known) morph(known, node);
  }
}

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data === fresh.data) return;
    if (fresh.data.startsWith(old.data)) old.appendData(fresh.data.slice(old.length)); // which keeps a selection
    else old.data = fresh.data;
    return;
  }
  if (fresh.localName === "template" || (old.hasAttribute("data-own") && fresh.hasAttribute("data-own"))) return;
  if (old.classList.contains("renaming")) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !KEPT.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.localName !== "time") morphChildren(old, fresh);
  if (old.hasAttribute("data-api") && !old.ariaBusy) restore(old);
}

/** A control that acts when it is changed shows what the server has. */
export function restore(control) {
  if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.options) control.selectedIndex = Math.max([...control.options].findIndex((o) => o.defaultSelected), 0);
}

function keyOf(node) {
  return node.dataset?.key ?? (node.id || undefined);
}

/** The line breaks between a template's blocks. Skipping them makes a long list three times less work. */
function isGap(node) {
  return node.nodeType === Node.TEXT_NODE && /^\s*\n\s*$/.test(node.data) && !node.parentElement?.closest("pre, .prose, .line, .bubble");
}
