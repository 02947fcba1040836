"""Where in each thread a search has found its words."""

import asyncio
import re
from collections.abc import Sequence
from typing import NamedTuple

from treadle.core.text import encodable, one_line
from treadle.server.console.rows import Lists, Row
from treadle.store import queries, search
from treadle.store.listing import ThreadInfo
from treadle.store.logs import Logs

BEFORE, AFTER = 40, 160  # characters
_MARKS = re.compile(r"\*\*|`|^#+ ", re.MULTILINE)  # of Markdown


class Found(NamedTuple):
    row: Row
    branch: str = "main"
    words: tuple[str, ...] = ()  # what comes before the match, the match, and what comes after


async def with_excerpts(lists: Lists, infos: Sequence[ThreadInfo], query: str) -> list[Found]:
    expression = await lists.read(search.expression(encodable(query), unfinished=True))

    async def excerpt(info: ThreadInfo) -> Found:
        branch, text = await _message(lists.session.host.logs, info.id, expression) if query else ("main", "")
        return Found(lists.row(info), branch, () if text in ("", info.name) else _around(text, query))

    return await asyncio.gather(*map(excerpt, infos))


async def _message(logs: Logs, thread: str, expression: str) -> tuple[str, str]:
    """None matches if it was the name that did."""
    for id, _, branch, _ in sorted(await logs.read(queries.heads_of([thread]))):
        if seq := await logs.read(search.last_match(id, expression)):
            event = await logs.view(await logs.row(thread, branch)).event(seq)
            return branch, one_line(_MARKS.sub("", search.text_of(event.data)[: search.MAX_INDEXED]))
    return "main", ""


def _around(text: str, query: str) -> tuple[str, str, str]:
    words = "|".join(re.findall(r"\w+", query)[: search.MAX_TERMS])
    found = re.search(rf"\b(?:{words})\w{{0,40}}", text, re.IGNORECASE) or re.search(words, text, re.IGNORECASE)
    start, end = found.span() if found else (0, 0)
    before = text[:start] if start <= BEFORE else "…" + text[start - BEFORE : start].split(" ", 1)[-1]
    return before, text[start:end], text[end : end + AFTER]
