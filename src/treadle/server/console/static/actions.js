// Buttons, forms and choices that call the API. The server says which there are, and what each one calls:
//
//   data-api="METHOD path", data-body   the request, to which the element's own fields are added
//   data-goto, data-says                where to go and what to say afterwards; {name} is a field of the answer

import { $, $$, deeds, on, restore } from "./dom.js";
import { editedArguments } from "./editing.js";
import { keepText } from "./fields.js";
import { toast } from "./notes.js";
import { go } from "./pages.js";

/** The request may or may not have arrived. */
export class Unreachable extends Error {
  message = "The server cannot be reached. Try again when it is back.";
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** While a draft's choices are on their way, a promise of whether they were taken. */
export let choosing;
let changing = Promise.resolve();

/** `body` is JSON text. */
export async function call(method, path, body, key, signal) {
  let response, text;
  try {
    const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }) };
    response = await fetch(path, { method, body, headers, signal });
    text = await response.text();
  } catch {
    throw new Unreachable();
  }
  const answer = response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : {};
  if (response.ok) return answer;
  if (response.status > 500 && (!answer.code || answer.code === "shutting_down")) throw new Unreachable();
  const detail = answer.detail?.replace(/^(?=[a-z]+ )./, (first) => first.toUpperCase());
  throw Object.assign(new Error(detail ?? `It failed with ${response.status}.`), { code: answer.code });
}

/** Gives whether it was done. */
async function act(control, body) {
  const card = control.closest("[data-problems]") ?? control;
  if (card.ariaBusy) return false;
  const { api, goto, says, replaces, suggests } = control.dataset;
  const problem = $(".problem", card);
  problem?.replaceChildren();
  card.ariaBusy = "true";
  const from = location.href;
  try {
    if (goto) control.key ??= newKey(); // it makes something, which a second try must not make again
    const answer = await call(...api.split(" "), body ?? bodyOf(control), control.key);
    control.key = undefined;
    const fill = (text) => text.replace(/\{(\w+)\}/g, (_, name) => answer[name]);
    for (const field of $$("[data-remember]", card)) keepText(field.dataset.remember, "");
    if (card.dataset.call) keepText(`edits ${card.dataset.call}`, "");
    if (control.closest("dialog")) control.closest("dialog").close();
    if (says) toast(fill(says));
    if (suggests) keepText(`${answer.id}/main`, suggests);
    if (replaces) await replaceDraft(replaces, answer.id);
    else if (goto && location.href === from) await go(fill(goto));
    if (!card.matches(".question")) card.ariaBusy = null; // that stays busy until the server takes it away
    return true;
  } catch (error) {
    if (!(error instanceof Unreachable)) control.key = undefined;
    restore(control);
    if (problem?.isConnected) problem.textContent = error.message;
    else toast(error.message, "error");
    card.ariaBusy = null;
    return false;
  }
}

async function replaceDraft(old, id) {
  let focused;
  const carry = () => {
    keepText(`${id}/main`, $("#composer textarea")?.value);
    focused = document.activeElement.matches("[data-replaces]");
  };
  if (!$(`[data-replaces="${old}"]`)) return void (await call("POST", `v1/threads/${id}/close`)); // it has been left
  on("treadle:leaving", carry, { once: true }); // no sooner, since typing can go on meanwhile
  await go(`threads/${id}`, { entry: "replace" });
  if ($(`[data-replaces="${old}"]`)) return; // that page did not load
  if (focused) $("[data-replaces]")?.focus();
  await call("POST", `${old}/close`);
}

function bodyOf(control) {
  const fields = {};
  for (const field of control.elements ?? [control]) {
    if (field.name) fields[field.name] = valueOf(field);
  }
  const { body = "{}", within, edited } = control.dataset;
  const json = JSON.stringify({ ...JSON.parse(body), ...(within ? { [within]: fields } : fields) });
  const args = edited === undefined ? null : editedArguments(control.closest(".question"));
  return args ? `${json.slice(0, -1)},"args":${args}}` : json;
}

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if ("list" in field.dataset) return field.value.split(/[\s,]+/).filter(Boolean);
  if (!field.value.trim()) return null;
  return field.type === "number" ? field.valueAsNumber : field.name === "mirror" ? field.value.trim() : field.value;
}

on("click", (event) => {
  const control = event.target.closest("button[data-api], [data-do], [data-opens]");
  if (control?.dataset.api) act(control);
  else if (control?.dataset.do) deeds[control.dataset.do](control);
  else if (control) open(document.getElementById(control.dataset.opens));
});

on("submit", (event) => {
  if (!event.target.dataset.api) return;
  event.preventDefault();
  act(event.target);
});

on("change", ({ target }) => {
  if (!target.dataset.api) return;
  // Its turn comes after any that is on its way, and by then a redraw may have put the old value back.
  const body = bodyOf(target);
  const done = (changing = changing.then(() => act(target, body)));
  if (!target.closest("#composer")) return;
  const all = (choosing = Promise.all([choosing, done]).then(([before, now]) => {
    if (choosing === all) choosing = undefined;
    return before !== false && now;
  }));
});

function open(dialog) {
  $("form", dialog)?.reset();
  $(".problem", dialog)?.replaceChildren();
  dialog.showModal();
}
