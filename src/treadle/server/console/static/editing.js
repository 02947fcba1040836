// Editing the arguments of a call before it is approved.
//
// They travel as JSON text. Parsing them here would round large numbers, and a text field changes line ends.

import { $, $$, deeds, element, on } from "./dom.js";
import { fit, keepText, keptText } from "./fields.js";

const keyOf = (card) => `edits ${card.dataset.call}`;
const fieldsOf = (card) => $$("[data-value] textarea", card);
const restored = new WeakSet();

deeds.edit = (button) => {
  const card = button.closest(".question");
  keepText(keyOf(card), "");
  edit(card, button.ariaPressed !== "true");
  fieldsOf(card)[0]?.focus();
};

function edit(card, editing, texts = []) {
  const button = $("[data-do=edit]", card);
  button.ariaPressed = String(editing);
  button.textContent = editing ? "Discard edits" : "Edit arguments";
  $(".arguments", card).classList.toggle("unpaired", editing);
  $$("[data-value]", card).forEach((argument, index) => {
    const { name, value } = argument.dataset;
    $("pre", argument).hidden = editing;
    $("textarea", argument)?.remove();
    if (!editing) return;
    const field = Object.assign(element("textarea", ""), { rows: 1, spellcheck: false, ariaLabel: JSON.parse(name) });
    field.value = isText(argument) ? JSON.parse(value) : $(".odd", argument) ? value : $("pre", argument).textContent;
    field.original = field.value;
    field.value = texts[index] ?? field.value;
    field.oninput = () => keepText(keyOf(card), JSON.stringify(fieldsOf(card).map((each) => each.value)));
    argument.append(field);
    fit(field);
  });
}

// Whoever has edited a call and comes back to it must not approve the original unawares.
on("treadle:drawn", () => {
  for (const card of $$(".question:has([data-do=edit])").filter((each) => !restored.has(each))) {
    restored.add(card);
    if (keptText(keyOf(card))) edit(card, true, JSON.parse(keptText(keyOf(card))));
  }
});

deeds.unroll = (button) => {
  button.closest(".question")?.focus({ preventScroll: true });
  button.remove();
};

deeds.unpair = (button) => {
  button.closest(".arguments").classList.add("unpaired");
  button.closest(".question").focus();
};

deeds.reveal = (button) => {
  const more = document.getElementById(button.getAttribute("aria-controls"));
  more.hidden = !more.hidden;
  button.ariaExpanded = String(!more.hidden);
  more.scrollIntoView({ block: "nearest" });
};

/** Null if none has been changed. */
export function editedArguments(card) {
  if ($(".deny input", card).value.trim()) throw new Error("You have written a reason to deny it. Clear that to approve.");
  const changed = (field) => field && field.value !== field.original;
  if (!fieldsOf(card).some(changed)) return null;
  const pairs = $$("[data-value]", card).map((argument) => {
    const field = $("textarea", argument);
    return `${argument.dataset.name}:${changed(field) ? jsonOf(argument, field) : argument.dataset.value}`;
  });
  return `{${pairs}}`;
}

function jsonOf(argument, field) {
  if (isText(argument)) {
    const before = JSON.parse(argument.dataset.value);
    const crlf = before.includes("\r\n") && !/(^|[^\r])\n/.test(before);
    return JSON.stringify(crlf ? field.value.replaceAll("\n", "\r\n") : field.value);
  }
  const [before, now] = [kindOf(argument.dataset.value), kindOf(field.value)];
  if (now && (now === before || [before, now].includes("null"))) return field.value;
  field.focus();
  throw new Error(`${field.ariaLabel} is not ${now ? `a JSON ${before}` : "valid JSON"}, so nothing was approved.`);
}

function kindOf(json) {
  try {
    const value = JSON.parse(json);
    return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  } catch {
    return undefined;
  }
}

const isText = (argument) => argument.dataset.value.startsWith('"');
