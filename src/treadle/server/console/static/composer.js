// Sending messages. Each waits in the tab's outbox, under a key of its own, until the server has said yes or no.
// So it is sent once and in order, through lost answers, restarts and reloads.

import { Unreachable, call, choosing, newKey } from "./actions.js";
import { $, $$, deeds, on } from "./dom.js";
import { fit, keepText, keptText } from "./fields.js";
import { toast } from "./notes.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 15_000;
const sending = new Set(); // the chats that have a request under way
const copies = new BroadcastChannel("treadle outbox"); // a tab that is duplicated has the same outbox
let takenBack; // the latest, which may have arrived all the same
let outbox = JSON.parse(keptText("outbox") || "[]");

on("submit", async (event) => {
  if (event.target.id !== "composer") return;
  event.preventDefault();
  const field = $("textarea", event.target);
  const [text, chat] = [field.value, field.dataset.remember];
  // Another node means another draft, with a composer of its own.
  if (choosing) return (await choosing) && $("#composer textarea")?.value === text && $("#composer").requestSubmit();
  if (!text.trim()) return field.focus();
  const key = takenBack?.chat === chat && takenBack.text === text ? takenBack.key : newKey();
  takenBack = undefined;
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
    await call("POST", next.path, JSON.stringify({ text: next.text }), next.key, AbortSignal.timeout(PATIENCE_MS));
    store(outbox.filter((message) => message !== next));
  } catch (error) {
    if (error instanceof Unreachable && next.recalled) {
      recall(next);
    } else if (error instanceof Unreachable) {
      next.late = delay = RETRY_MS;
      store(outbox);
    } else {
      takeBack(chat);
      if (error.code === "thread_not_found") rescue(chat);
      else toast(error.message, "error");
    }
  }
  sending.delete(chat);
  setTimeout(send, delay, chat);
}

function recall(message) {
  takenBack = message;
  takeBack(message.chat);
  toast("If the server got it before it went away, it will show in the chat all the same.");
}

function takeBack(chat) {
  const taken = outbox.filter((message) => message.chat === chat);
  const texts = taken.map((message) => message.text);
  copies.postMessage(taken.map((message) => message.key));
  store(outbox.filter((message) => !taken.includes(message)));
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

/** Text for a thread that has gone is kept for the next draft. */
function rescue(chat) {
  if (!keptText(chat).trim()) return;
  keepText("rescued", [keptText("rescued"), keptText(chat)].filter(Boolean).join("\n\n"));
  write(chat, "");
  toast("That thread has gone. What you had not sent will be in your next new task.", "error");
}

deeds["take-back"] = (button) => {
  const { message } = button.closest(".message");
  if (sending.has(message.chat)) message.recalled = true; // if that request fails
  else recall(message);
};
copies.onmessage = ({ data }) => store(outbox.filter((message) => !data.includes(message.key)));
on("treadle:frame", ({ detail }) => detail.gone && rescue($("#composer textarea")?.dataset.remember));
on("treadle:arrived", () => {
  show();
  const field = $("#composer:has([name=runner]) textarea");
  if (!field || field.value || !keptText("rescued")) return;
  write(field.dataset.remember, keptText("rescued"));
  keepText("rescued", "");
});
for (const { chat } of outbox) send(chat);
