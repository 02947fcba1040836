// Sending messages. Each waits in the tab's outbox, under a key of its own, until the server has said yes or no.
// So it is sent once and in order, through lost answers, restarts and reloads.

import { Unreachable, call } from "./actions.js";
import { $, $$, deeds, on } from "./dom.js";
import { fit, keepText, keptText } from "./fields.js";
import { toast } from "./notes.js";

const RETRY_MS = 1000;
const sending = new Set(); // the chats that have a request under way
let outbox = JSON.parse(keptText("outbox") || "[]");

on("submit", (event) => {
  if (event.target.id !== "composer") return;
  event.preventDefault();
  const field = $("textarea", event.target);
  const [text, chat] = [field.value, field.dataset.remember];
  if (!text.trim()) return field.focus();
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  write(chat, "");
  store([...outbox, { key, chat, text, path: event.target.dataset.sends }]);
  deeds.end();
  send(chat);
});

async function send(chat) {
  const next = outbox.find((message) => message.chat === chat);
  if (!next || sending.has(chat)) return;
  let delay = 0;
  sending.add(chat);
  try {
    await call("POST", next.path, JSON.stringify({ text: next.text }), { "idempotency-key": next.key });
    store(outbox.filter((message) => message !== next));
  } catch (error) {
    if (error instanceof Unreachable) {
      next.late = delay = RETRY_MS;
      store(outbox);
    } else {
      takeBack(chat);
      toast(error.message, "error");
    }
  }
  sending.delete(chat);
  setTimeout(send, delay, chat);
}

function takeBack(chat) {
  const texts = outbox.filter((message) => message.chat === chat).map((message) => message.text);
  store(outbox.filter((message) => message.chat !== chat));
  write(chat, [...texts, keptText(chat)].filter(Boolean).join("\n\n"));
}

function store(messages) {
  outbox = messages;
  keepText("outbox", outbox.length ? JSON.stringify(outbox) : "");
  show();
}

/** A message's bubble stays until the stream brings the real one, or it has left the outbox. */
function show() {
  const [tray, chat] = [$(".outbox"), $("#composer textarea")?.dataset.remember];
  if (!tray) return;
  const waiting = outbox.filter((message) => message.chat === chat);
  for (const bubble of $$(".message", tray)) {
    if (!waiting.includes(bubble.message)) setTimeout(() => bubble.remove(), bubble.message.late ? 0 : 250);
  }
  for (const message of waiting.filter((each) => !$$(".message", tray).some((bubble) => bubble.message === each))) {
    const bubble = Object.assign($("#unsent").content.firstElementChild.cloneNode(true), { message });
    $("p", bubble).textContent = message.text.slice(0, 10_000);
    tray.append(bubble);
  }
  for (const bubble of $$(".message", tray)) $(".late", bubble).hidden = !bubble.message.late;
}

function write(chat, text) {
  keepText(chat, text);
  const field = $("#composer textarea");
  if (field?.dataset.remember !== chat) return;
  field.value = text;
  fit(field);
}

deeds["take-back"] = (button) => takeBack(button.closest(".message").message.chat);
on("treadle:arrived", show);
for (const { chat } of outbox) send(chat);
