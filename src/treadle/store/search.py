"""The full-text index of names and messages.

It keeps no copy of the text. A row's id is its branch and its seq, so the rows of a thread lie together,
newest thread last, and a search stops reading when it has a page. A name is at seq 0 of the main branch.
In PostgreSQL a row is a tsvector. To delete a row FTS5 must be given its text again, so a change to `text_of` or
`words` needs a migration.
"""

import re

from treadle.core import events as ev
from treadle.store.postgres import tsvector
from treadle.store.sql import Row, Sql, is_postgres

MAX_INDEXED = 100_000  # characters of one message
MAX_TERMS = 32
MAX_COMPLETIONS = 16
_LAST_MATCH = "SELECT rowid >> 32 FROM search WHERE search MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT 1"
_PLAIN_WORD = re.compile(r"(?:^|[ \n])([A-Za-z0-9]{1,30})(?:$|[ \n.,:?!])")
ENDINGS = ("", "s", "es", "ed", "ing")


def words(text: str) -> str:
    text = text[:MAX_INDEXED].replace("\0", " ")
    return text if text.isascii() else tsvector.UNSPACED.sub(r" \g<0> ", text)


def text_of(data: ev.EventData) -> str:
    """What people asked and were answered. Not what tools gave."""
    match data:
        case ev.UserMessage():
            return data.text
        case ev.RunEnded():
            return data.output
        case ev.ModelReplied() if data.origin == ev.FROM_CLI:
            return data.text
        case ev.TaskReported():
            return data.task or data.prompt
        case ev.EndReported():
            return data.summary
    return ""


def rows(branch: int, events: list[ev.Event]) -> list[Row]:
    return [(branch << 32 | event.seq, words(text)) for event in events if (text := text_of(event.data))]


def add(found: list[Row]) -> Sql[None]:
    if found and (yield from is_postgres()):
        yield "INSERT INTO search VALUES (?, ?)", [(id, tsvector.document(text)) for id, text in found]
    elif found:
        yield "INSERT INTO search (rowid, text) VALUES (?, ?)", found


def remove(found: list[Row]) -> Sql[None]:
    if found and (yield from is_postgres()):
        yield "DELETE FROM search WHERE rowid = ?", [row[:1] for row in found]
    elif found:
        yield "INSERT INTO search (search, rowid, text) VALUES ('delete', ?, ?)", found


def lacking(found: list[Row]) -> Sql[list[Row]]:
    """Those that are not in the index. FTS5 can only be asked for a row by a word, so it must have a plain one."""
    missing, postgres = [], (yield from is_postgres())
    for id, text in found:
        if postgres:
            there = yield "SELECT 1 FROM search WHERE rowid = ?", (id,)
        elif word := _PLAIN_WORD.search(text):
            there = yield "SELECT 1 FROM search WHERE search MATCH ? AND rowid = ?", (f'"{word[1]}"', id)
        else:
            continue
        missing += [] if there else [(id, text)]
    return missing


def name_row(main: int, name: str) -> list[Row]:
    return [(main << 32, words(name))] if name else []


def expression(query: str, *, unfinished: bool = False) -> Sql[str]:
    """What a person typed, as a query in which nothing but a trailing * has a meaning.

    A stemmer would make the starts of words unfindable, so endings are tried here. And FTS5 reads all
    that a prefix matches before it gives a row, so one that has few completions is spelt out.
    """
    terms = [term for term in query.split() if any(map(str.isalnum, term))][:MAX_TERMS]
    parts, postgres = [], (yield from is_postgres())
    for number, term in enumerate(terms, 1):
        word, prefix = words(term).replace('"', " "), term.endswith("*") or (unfinished and number == len(terms))
        forms = [word + ending for ending in ENDINGS] if len(word) > 2 and word[-1].isalpha() else [word]
        if postgres:
            parts.append(tsvector.any_of([word] if prefix else forms, prefix))
            continue
        if (known := (yield from _completions(word.rstrip("*")))) is not None:
            forms = [form for form in known if prefix or form in map(str.lower, forms)] or [word]
        elif prefix:
            parts.append(f'"{word}"*')
            continue
        parts.append("(" + " OR ".join(f'"{form}"' for form in forms) + ")")
    return (" & " if postgres else " AND ").join(parts) or '""'


def _completions(start: str) -> Sql[list[str] | None]:
    """The indexed words that begin so. None if they are many, or if only the tokenizer knows how it is indexed."""
    if not (start.isascii() and start.isalnum()):
        return None
    found: list[str] = []
    while len(found) <= MAX_COMPLETIONS:
        after = f"{found[-1]}\1" if found else start.lower()
        rows = yield "SELECT term FROM search_words WHERE term >= ? LIMIT 1", (after,)
        if not rows or not rows[0][0].startswith(start.lower()):
            return found
        found.append(rows[0][0])
    return None


def last_match(branch: int, expression: str) -> Sql[int | None]:
    """The seq of the branch's latest message that matches."""
    rows = yield (
        "SELECT rowid FROM search WHERE search MATCH ? AND rowid > ? AND rowid < ? ORDER BY rowid DESC LIMIT 1",
        (expression, branch << 32, (branch + 1) << 32),
    )
    return rows[0][0] - (branch << 32) if rows else None


def among(branches: list[Row], expression: str, before: int, limit: int) -> Sql[list[Row]]:
    """Which of some branches match, each given with its thread and the newest first. It leaps from match to branch."""
    found: set[str] = set()
    page: list[Row] = []
    match = 2**31
    for id, thread in branches:
        if id <= match and thread not in found and len(page) < limit:
            rows = yield _LAST_MATCH, (expression, (id + 1) << 32)
            if (match := rows[0][0] if rows else 0) == id:
                found.add(thread)
                page += [(id, thread)] if id < before else []
    return page
