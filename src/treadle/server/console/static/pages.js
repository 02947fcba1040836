// Going from page to page, and keeping the one that is shown as the server has it.

import { $, announce, morphChildren, on, parse } from "./dom.js";
import { connect } from "./live.js";
import { toast } from "./notes.js";
import { steadily } from "./steady.js";

const scrolled = new Map();
let loading;
let shown = location.href;

export async function go(href, { entry = "push", afresh = false, finding = false } = {}) {
  const url = new URL(href, document.baseURI);
  loading?.abort();
  const { signal } = (loading = new AbortController());
  let app;
  try {
    const response = await fetch(url, { signal });
    if (response.status === 401) return location.assign(url);
    app = $("#app", parse(await response.text()));
  } catch {
    if (signal.aborted) return;
  }
  loading = undefined;
  if (!app) return toast("That page did not load, since the server cannot be reached.", "error");
  scrolled.set(shown, $(".page")?.scrollTop);
  announce("treadle:leaving", { afresh });
  if (entry !== "keep") history[entry === "push" && url.href !== location.href ? "pushState" : "replaceState"](null, "", url);
  const moved = $("main", app).dataset.key !== $("main").dataset.key;
  if (afresh) $("#transcript")?.remove();
  shown = url.href;
  draw(app);
  if (!finding) $(".finder")?.reset();
  const page = $(".page");
  if (page && (moved || url.searchParams.has("cursor"))) page.scrollTop = entry === "keep" ? scrolled.get(shown) : 0;
  announce("treadle:frame", { title: app.dataset.title, waiting: app.dataset.waiting });
  arrive(moved);
}

export function arrive(moved) {
  announce("treadle:arrived", { moved });
  connect(shown);
}

function draw(fresh) {
  const focused = document.activeElement;
  const around = focused.closest("section, .work, main");
  const [inDock, answered] = [focused.closest(".dock"), focused.closest("[aria-busy]")];
  morphChildren($("#app"), fresh);
  if (document.activeElement === document.body && focused !== document.body) {
    // Focus never passes to another button, which a second Enter would use, nor half a sentence to another field.
    const done = inDock && (answered || !focused.matches("input, textarea")) && matchMedia("(pointer: fine)").matches;
    const next = answered?.matches(".question") && $(".question[data-row]");
    const heir = [focused, next, done && $("#composer textarea"), around, $("main")].find((each) => each?.isConnected);
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
  announce("treadle:drawn");
}

on("treadle:frame", ({ detail }) => {
  if (detail.page && !$(".renaming")) {
    steadily(() => draw(parse(detail.page)));
    if ($("#app template")) connect(); // it names a row that has moved to another list, so get them all
  }
  if (loading) return;
  if (detail.version && location.href !== shown) go(location.href, { entry: "keep" }); // Back, while it was away
  if (detail.behind) go(shown, { entry: "keep", afresh: true });
  if (detail.gone) go($("main").dataset.above, { entry: "replace" });
});

on("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [download])");
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (event.detail < 2) go(link.href);
});

addEventListener("popstate", () => go(location.href, { entry: "keep" }));
on("treadle:go", ({ detail }) => go(detail));

let typing;
function find(event) {
  const form = event.target.closest("form.finder");
  if (!form) return;
  event.preventDefault();
  clearTimeout(typing);
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  typing = setTimeout(() => form.isConnected && go(`threads${query.size ? `?${query}` : ""}`, { entry: "replace", finding: true }), 80);
}
on("input", find);
on("submit", find);
