// Renaming a thread or a node where its name stands.

import { call } from "./actions.js";
import { $, $$, composing, deeds, element, on } from "./dom.js";
import { connect } from "./live.js";
import { toast } from "./notes.js";

/** What `from` is part of, or else what the page is about. */
export function rename(from) {
  const place = from.closest("[data-renames]") ?? $("h1[data-renames]");
  if (!place || place.matches(".renaming")) return;
  for (const dialog of $$("dialog[open]")) dialog.close(); // or its field could not have the focus
  const name = $(".name", place).textContent;
  const field = Object.assign(element("input", ""), { value: name, maxLength: 500, ariaLabel: "Name" });
  place.classList.add("renaming");
  place.prepend(field);
  field.focus();
  field.select();

  async function finish(save, byKey) {
    field.onblur = field.onkeydown = null;
    const wanted = field.value.trim();
    try {
      if (save && wanted && wanted !== name) await call("PATCH", place.dataset.renames, JSON.stringify({ name: wanted }));
    } catch (error) {
      toast(error.message, "error");
    }
    const refocus = byKey && document.activeElement === field;
    field.remove();
    place.classList.remove("renaming");
    connect(); // the page has stood still meanwhile
    if (refocus) ($("a", place) ?? $("main")).focus();
  }

  field.onblur = () => finish(true, false);
  field.onkeydown = (event) => {
    if (composing(event) || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    finish(event.key === "Enter", true);
  };
}

deeds.rename = rename;
on("dblclick", ({ target }) => target.closest(":is(.side-row, h1)[data-renames]") && !target.closest("button") && rename(target));
