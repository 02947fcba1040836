// A thread's transcript: what the stream adds, what is fetched when wanted, and where it is scrolled to.

import { $, $$, announce, deeds, morph, morphChildren, on, parse } from "./dom.js";
import { place } from "./live.js";

const KEPT_CHATS = 30;
const MOST_ITEMS = 2000; // that a chat which is followed at its end gains, before it lets go of its start
const left = new Map(); // the transcripts of the threads that this window has shown
let chat;

const follow = new ResizeObserver(() => chat?.pinned && (chat.scroller.scrollTop = chat.scroller.scrollHeight));

on("treadle:leaving", ({ detail }) => {
  if (!chat) return;
  left.delete(chat.key);
  if (!detail.afresh) left.set(chat.key, chat);
  if (left.size > KEPT_CHATS) left.delete(left.keys().next().value);
});

on("treadle:arrived", () => {
  const [fresh, key] = [$("#transcript"), $("main").dataset.key];
  if (fresh && fresh === chat?.transcript) return;
  follow.disconnect();
  delete place.seq;
  chat = fresh && (left.get(key) ?? { key, transcript: fresh, seq: fresh.dataset.seq, pinned: true, gained: 0 });
  if (!chat) return;
  if (chat.transcript !== fresh) fresh.replaceWith(chat.transcript);
  place.seq = chat.seq;
  const scroller = (chat.scroller = $(".scroller"));
  scroller.scrollTop = chat.top = chat.pinned ? scroller.scrollHeight : chat.top;
  scroller.onscroll = scrolled;
  follow.observe(scroller);
  follow.observe(scroller.firstElementChild);
  pin(chat.pinned);
  requestAnimationFrame(scrolled);
});

function scrolled() {
  if (!chat?.scroller.isConnected) return;
  const { scrollTop, scrollHeight, clientHeight } = chat.scroller;
  // Only moving up lets go of the end. New text can have moved the end since this was last called.
  if (atEnd()) pin(true);
  else if (scrollTop < Math.min(chat.top, scrollHeight - clientHeight) - 1) pin(false);
  chat.top = scrollTop;
  const earlier = $(".earlier", chat.transcript);
  if (earlier && scrollTop < (chat.pinned ? 1 : 600)) deeds.earlier(earlier);
}

const atEnd = () => chat.scroller.scrollHeight - chat.scroller.scrollTop - chat.scroller.clientHeight < 8;

function pin(pinned) {
  chat.pinned = $(".to-end").hidden = pinned;
}

deeds.end = () => {
  pin(true);
  chat.scroller.scrollTop = chat.scroller.scrollHeight;
};

deeds.earlier = async (button) => {
  if (button.ariaBusy) return;
  const asked = chat;
  button.ariaBusy = "true";
  const html = await get(button.value);
  button.ariaBusy = null;
  if (html === undefined || chat !== asked) return;
  const { scroller } = chat;
  const below = scroller.scrollHeight - scroller.scrollTop;
  if (document.activeElement === button) scroller.focus();
  button.replaceWith(parse(html));
  announce("treadle:drawn");
  scroller.scrollTop = chat.top = scroller.scrollHeight - below;
  requestAnimationFrame(scrolled);
};

on("treadle:frame", ({ detail }) => {
  if (detail.seq === undefined) return;
  place.seq = chat.seq = detail.seq;
  const [items, typing, outbox] = chat.transcript.children;
  const [settled, open] = typing.children;
  for (const item of [...parse(detail.items).children]) {
    const known = $(`:scope > [data-key="${item.dataset.key}"]`, items);
    if (known) morph(known, item);
    else items.append(item);
    chat.gained += !known;
    if (!known && item.matches(".message")) arrived($("p", item).textContent, outbox);
  }
  if (detail.cleared) for (const part of typing.children) part.replaceChildren();
  if (detail.typed) {
    settled.append(parse(detail.typed[0]));
    morphChildren(open, parse(detail.typed[1]));
  }
  if (detail.items) announce("treadle:drawn");
  if (chat.pinned && chat.gained > MOST_ITEMS) announce("treadle:frame", { behind: true });
});

function arrived(text, outbox) {
  const bubble = $$(".message:not([hidden])", outbox).find((each) => text.startsWith($("p", each).textContent));
  if (bubble) bubble.hidden = true;
}

/** Fetches the body of an open fold, unless it has the one for how things stand. */
async function unfold(fold) {
  const { src, member } = fold.dataset;
  const state = `${src} ${member && $(`.tree [data-key="${CSS.escape(member)}"]`)?.dataset.head}`;
  if (fold.state === state || fold.loading) return;
  fold.loading = true;
  const html = await get(src);
  fold.loading = false;
  if (html === undefined) return;
  fold.state = state;
  morphChildren(fold.lastElementChild, parse(html));
  announce("treadle:drawn");
}

const unfoldAll = () => $$("details[data-src][open]").forEach(unfold);
on("treadle:drawn", unfoldAll);
on("toggle", unfoldAll, { capture: true });
// What is being unfolded stays where it is, and is not pushed up by its own body.
on("click", ({ target }) => {
  if (!target.closest("#transcript details:not([open]) > summary")) return;
  chat.pinned = false;
  setTimeout(() => chat && pin(atEnd()), 500);
});

async function get(path) {
  try {
    const response = await fetch(path);
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined; // the stream says that the server has gone, and asks again when it is back
  }
}
