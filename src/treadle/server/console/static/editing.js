// Editing the arguments of a call before it is approved.
//
// They travel as JSON text. Parsing them here would round large numbers, and a text field changes line ends.

import { $, $$, deeds, element } from "./dom.js";
import { fit } from "./fields.js";

deeds.edit = (button) => {
  const card = button.closest(".question");
  const editing = button.ariaPressed !== "true";
  button.ariaPressed = String(editing);
  button.textContent = editing ? "Discard edits" : "Edit arguments";
  for (const argument of $$("[data-value]", card)) {
    $("pre", argument).hidden = editing;
    $("textarea", argument)?.remove();
    if (!editing) continue;
    const field = Object.assign(element("textarea", ""), { rows: 1, spellcheck: false, ariaLabel: JSON.parse(argument.dataset.name) });
    const { value } = argument.dataset;
    field.value = isText(argument) ? JSON.parse(value) : $(".odd", argument) ? value : $("pre", argument).textContent;
    field.original = field.value;
    argument.append(field);
    fit(field);
  }
  $("[data-value] textarea", card)?.focus();
};

deeds.reveal = (button) => {
  const more = document.getElementById(button.getAttribute("aria-controls"));
  more.hidden = !more.hidden;
  button.ariaExpanded = String(!more.hidden);
  more.scrollIntoView({ block: "nearest" });
};

/** Null if none has been changed. */
export function editedArguments(card) {
  const changed = (field) => field && field.value !== field.original;
  if (!$$("[data-value] textarea", card).some(changed)) return null;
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
  try {
    JSON.parse(field.value);
    return field.value;
  } catch {
    field.focus();
    throw new Error(`${field.ariaLabel} is not valid JSON, so nothing was approved.`);
  }
}

const isText = (argument) => argument.dataset.value.startsWith('"');
