// Search and commands. Its commands are the controls of the page that have a `data-command`.

import { $, $$, composing, deeds, element, parse } from "./dom.js";

const [dialog, field, list] = [$("#palette"), $("#palette input"), $("#choices")];
let searching, ready;

deeds.palette = () => {
  if (dialog.open) return dialog.close();
  field.value = "";
  dialog.showModal();
  ready = fill();
};

async function fill() {
  searching?.abort();
  const { signal } = (searching = new AbortController());
  const words = field.value.toLowerCase().split(/\s+/).filter(Boolean);
  const controls = $$("[data-command]").filter(
    (control) => !control.ariaCurrent && words.every((word) => ` ${control.dataset.command}`.toLowerCase().includes(` ${word}`)),
  );
  const commands = controls.map(choiceFor);
  if (!words.length || commands.length) show(words.length ? commands : []);
  try {
    const response = await fetch(`ui/palette?${new URLSearchParams({ q: field.value })}`, { signal });
    const found = response.ok ? [...parse(await response.text()).children] : [];
    show(words.length ? [...commands, ...found] : [...found.slice(0, 5), ...commands]);
  } catch {
    if (!signal.aborted) show(commands);
  }
}

function choiceFor(control) {
  const keys = (control.dataset.keys ?? "").split(" ").filter(Boolean);
  const choice = element(
    "div",
    "",
    $(".icon", control)?.cloneNode(true) ?? element("span", "icon"),
    element("span", "row-main", element("span", "name", control.dataset.command)),
    ...keys.map((key) => element("kbd", "", key.toUpperCase())),
  );
  choice.role = "option";
  choice.onclick = () => {
    dialog.close();
    control.click();
  };
  return choice;
}

function show(choices) {
  choices.forEach((choice, index) => (choice.id = `choice-${index}`));
  list.replaceChildren(...choices);
  select(choices[0]);
}

function select(choice) {
  for (const each of list.children) each.ariaSelected = String(each === choice);
  if (choice) field.setAttribute("aria-activedescendant", choice.id);
  else field.removeAttribute("aria-activedescendant");
  choice?.scrollIntoView({ block: "nearest" });
}

const selected = () => $("[aria-selected=true]", list);

field.oninput = () => (ready = fill());
dialog.onkeydown = async (event) => {
  if (composing(event)) return;
  if (event.key === "ArrowDown") select(selected()?.nextElementSibling ?? list.firstElementChild);
  else if (event.key === "ArrowUp") select(selected()?.previousElementSibling ?? list.lastElementChild);
  else if (event.key !== "Enter") return;
  event.preventDefault();
  if (event.key !== "Enter") return;
  await ready; // or it would take a result of what was typed before
  if (dialog.open) selected()?.click();
};
list.onpointermove = ({ target }) => target.closest("[role=option]") && select(target.closest("[role=option]"));
list.onclick = () => dialog.close();
