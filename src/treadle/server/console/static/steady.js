// A live page can move a button under a pointer that was aimed at another. Such a button waits a moment.

import { $$, on } from "./dom.js";

const HOLD_MS = 600;
let pointer;

on("pointermove", ({ clientX, clientY }) => (pointer = [clientX, clientY]));
const aimedAt = () => pointer && document.elementFromPoint(...pointer)?.closest("button[data-api], form button");
const places = () => new Map($$(".question").map((card) => [card, card.getBoundingClientRect().bottom]));

/** Questions are held wherever they come to lie, since a finger cannot be seen coming. */
export function steadily(change) {
  const [aimed, before] = [aimedAt(), places()];
  change();
  const moved = [...places()].filter(([card, place]) => before.get(card) !== place);
  const now = aimedAt();
  for (const button of [...moved.flatMap(([card]) => $$("button", card)), ...(now && now !== aimed ? [now] : [])]) {
    button.ariaDisabled = "true";
    clearTimeout(button.held);
    button.held = setTimeout(() => (button.ariaDisabled = null), HOLD_MS);
  }
}

// The second click of two is held as well: the first has made way for another button, such as the next Approve.
on(
  "click",
  (event) => {
    const button = event.target.closest("button[data-api], form button, .question button");
    if (!button || !(event.detail > 1 || (event.detail && button.ariaDisabled))) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
