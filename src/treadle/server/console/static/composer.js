// Sending a message. It leaves the composer at once, and goes back there if it was not accepted.

import { call } from "./actions.js";
import { $, deeds, element, on } from "./dom.js";
import { fit, keepText, keptText } from "./fields.js";
import { toast } from "./notes.js";

const queues = new Map(); // of each thread, so that its messages arrive in the order in which they were written
let underway = 0;

on("submit", (event) => {
  if (event.target.id !== "composer") return;
  event.preventDefault();
  const [field, path] = [$("textarea", event.target), event.target.dataset.sends];
  const [text, key] = [field.value, field.dataset.remember];
  if (!text.trim()) return field.focus();
  write(key, "");
  const bubble = element("div", "item message", element("div", "bubble", element("p", "", text.slice(0, 10_000))));
  $(".outbox").append(bubble);
  deeds.end();
  const queue = queues.get(key) ?? { last: Promise.resolve(), refused: [], waiting: 0 };
  queues.set(key, queue);
  queue.waiting += 1;
  underway += 1;
  queue.last = queue.last.then(async () => {
    try {
      if (queue.refused.length) queue.refused.push(text);
      else await call("POST", path, JSON.stringify({ text }));
    } catch (error) {
      queue.refused.push(text);
      toast(error.message, "error");
    }
    setTimeout(() => bubble.remove(), queue.refused.length ? 0 : 1000); // unless the stream has brought it by then
    underway -= 1;
    if (--queue.waiting) return;
    queues.delete(key);
    if (queue.refused.length) write(key, [...queue.refused, keptText(key)].filter(Boolean).join("\n\n"));
  });
});

function write(key, text) {
  keepText(key, text);
  const field = $("#composer textarea");
  if (field?.dataset.remember !== key) return;
  field.value = text;
  fit(field);
}

addEventListener("beforeunload", (event) => underway && event.preventDefault());
