"""The full-text index of names and messages.

It keeps no copy of the text. A row's id is its branch and its seq, so the rows of a thread lie together,
newest thread last, and a search stops reading when it has a page. A name is at seq 0 of the main branch.
To delete a row FTS5 must be given its text again, so a change to `text_of` or `words` needs a migration.
"""

import re

from treadle.core import events as ev
from treadle.store.sql import Row, Sql

MAX_INDEXED = 100_000  # characters of one message
MAX_TERMS = 32
ENDINGS = ("", "s", "es", "ed", "ing")
# Scripts that put no spaces between words. Each character is a token, and a query is a phrase of them.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")


def words(text: str) -> str:
    text = text[:MAX_INDEXED].replace("\0", " ")
    return text if text.isascii() else _UNSPACED.sub(r" \g<0> ", text)


def text_of(data: ev.EventData) -> str:
    """What people asked and were answered. Not what tools gave."""
    match data:
        case ev.UserMessage():
            return data.text
        case ev.RunEnded():
            return data.output
        case ev.TaskReported():
            return data.task or data.prompt
        case ev.EndReported():
            return data.summary
    return ""


def rows(branch: int, events: list[ev.Event]) -> list[Row]:
    return [(branch << 32 | event.seq, words(text)) for event in events if (text := text_of(event.data))]


def add(found: list[Row]) -> Sql[None]:
    if found:
        yield "INSERT INTO search (rowid, text) VALUES (?, ?)", found


def remove(found: list[Row]) -> Sql[None]:
    if found:
        yield "INSERT INTO search (search, rowid, text) VALUES ('delete', ?, ?)", found


def name_row(main: int, name: str) -> list[Row]:
    return [(main << 32, words(name))] if name else []


def expression(query: str, *, unfinished: bool = False) -> str:
    """What a person typed, as an FTS5 query in which nothing but a trailing * has a meaning.

    A stemmer would make the starts of words unfindable, so the endings are tried here.
    """
    terms = [term for term in query.split() if any(map(str.isalnum, term))][:MAX_TERMS]
    parts = []
    for number, term in enumerate(terms, 1):
        word = words(term).replace('"', " ")
        if term.endswith("*") or (unfinished and number == len(terms)):
            parts.append(f'"{word}"*')
        else:
            endings = ENDINGS if len(word) > 2 and word[-1].isalpha() else ENDINGS[:1]
            parts.append("(" + " OR ".join(f'"{word}{ending}"' for ending in endings) + ")")
    return " AND ".join(parts) or '""'
