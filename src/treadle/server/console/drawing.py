"""Templates, the files that pages load, and the policy under which a browser runs them."""

import functools
import hashlib
import json
from collections.abc import Callable, Iterable
from datetime import datetime
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup
from starlette.responses import HTMLResponse

from treadle.core.content import Image, arguments_of
from treadle.core.lifecycle import Action
from treadle.core.text import encodable
from treadle.host.offers import title_of
from treadle.server.console import diffs, icons, labels, markup
from treadle.server.console.transcript import Item

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'self';"
        " form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types treadle"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Memory:
    """What a window has been sent. A part that would be drawn from the same facts again is only named."""

    def __init__(self) -> None:
        self._before: dict[str, object] = {}
        self._now: dict[str, object] = {}

    def turn(self) -> None:
        self._before, self._now = self._now, {}

    def keep(self, macro: Callable[..., Markup], key: str, *facts: object) -> Markup:
        self._now[key] = facts
        if self._before.get(key) == facts:
            return Markup('<template data-key="{}"></template>').format(key)
        return macro(key, *facts)


@functools.cache
def static() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir() if file.is_file()}


@functools.cache
def version() -> str:
    """A window that finds another after a restart loads itself anew."""
    return hashlib.sha256(repr(sorted(static().items())).encode()).hexdigest()[:12]


def draw(template: str, **facts: Any) -> Markup:
    return Markup(encodable(_environment().get_template(template).render(facts)))


def draw_items(items: Iterable[Item], thread: str, branch: str, before: int = 0) -> Markup:
    """With a way to load the events `before` them, if there are any."""
    return draw("items.html", items=items, thread=thread, branch=branch, before=before)


def html(content: str, status: int = 200) -> HTMLResponse:
    return HTMLResponse(content, status, HEADERS)


def url(path: str, **query: object) -> str:
    """Relative to the page's base, since an app may mount this one under a path."""
    given = {name: value for name, value in query.items() if value and (name, value) != ("branch", "main")}
    return f"{path}?{urlencode(given, doseq=True, errors='replace')}" if given else path


def _time(at: datetime, style: str = "ago") -> Markup:
    """The browser writes it, in its own zone and as time passes."""
    return Markup(f'<time datetime="{at.isoformat(timespec="milliseconds")}" data-as="{style}"></time>')


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"url": url, "icon": icons.icon, "time": _time, "labels": labels, "Action": Action}
    environment.globals |= {"diffs": diffs, "MAX_SHOWN": markup.MAX_SHOWN}
    environment.filters |= {
        "markdown": markup.markdown,
        "reply": markup.reply,
        "exact": markup.exact,
        "output": markup.output,
    }
    environment.filters |= {"runner": title_of, "arguments": arguments_of, "json": json.dumps}
    environment.tests["image"] = lambda part: isinstance(part, Image)
    return environment
