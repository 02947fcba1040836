"""Erasing a thread. It is gone after one short transaction, and its text after as many more as that takes."""

import contextlib

import msgspec

from treadle.core import events as ev
from treadle.core.lifecycle import DRAFT
from treadle.store import projection, search
from treadle.store.records import clients, grants, receipts
from treadle.store.sql import Sql, Statement

# Taking a word out of the index for good is slow, so this much text is done while other writers wait.
CHUNK_CHARACTERS = 4000
CHUNK_EVENTS = 256
_QUEUE = "erasing"  # a scope of receipts, whose keys are branches


def delete(thread: str, only_draft: bool) -> Sql[list[int]]:
    """Remove a thread with its members, and return the ids that their branches had."""
    if only_draft and (yield "SELECT state FROM threads WHERE id = ?", (thread,)) != [(DRAFT,)]:
        return []
    ids: list[int] = []
    for doomed, name, lead, account, node, state in (
        yield "DELETE FROM threads WHERE id = ?1 OR root = ?1 RETURNING id, name, lead, account, node, state", (thread,)
    ):
        branches = sorted(id for (id,) in (yield "DELETE FROM branches WHERE thread = ? RETURNING id", (doomed,)))
        ids += branches
        if lead is None:
            yield from search.remove(search.name_row(branches[0], name))
        for id in branches:
            yield receipts.put(_QUEUE, b"%d" % id, b"indexed" if lead is None else b"")
        yield receipts.forget(doomed)
        yield grants.forget(doomed)
        # A retry is still known.
        yield "UPDATE receipts SET value = ?, thread = NULL WHERE thread = ?", (b"", doomed)
        seen_on = None if state == DRAFT else node  # others never saw a draft
        yield projection.NOTICE, (doomed, "main", 0, account, seen_on, "deleted", 0, 0, None)
    yield "DELETE FROM requests WHERE branch = ?", [(id,) for id in ids]
    yield "DELETE FROM call_ids WHERE root = ?", (thread,)
    yield clients.unbind(thread)
    return ids


def left() -> Sql[list[int]]:
    """Branches that are gone, and still have events."""
    return [int(key) for (key,) in (yield "SELECT key FROM receipts WHERE scope = ?", (_QUEUE,))]


def forget_left() -> Statement:
    return receipts.forget(_QUEUE)


def scrub(branch: int) -> Sql[bool]:
    """Erase some of such a branch's events. True if there may be more."""
    indexed, last, size = (yield from receipts.get(_QUEUE, b"%d" % branch)), 0, 0
    seqs = yield "SELECT seq FROM events WHERE branch = ? ORDER BY seq LIMIT ?", (branch, CHUNK_EVENTS)
    for (last,) in seqs:
        if indexed:
            [(body,)] = yield "SELECT body FROM events WHERE branch = ? AND seq = ?", (branch, last)
            with contextlib.suppress(msgspec.DecodeError):  # a damaged thread can still be erased
                rows = search.rows(branch, [event for event in ev.decode(1, body) if event])
                yield from search.remove(rows)
                size += sum(len(text) for _, text in rows)
        if size >= CHUNK_CHARACTERS:
            break
    yield "DELETE FROM events WHERE branch = ? AND seq <= ?", (branch, last)
    more = len(seqs) == CHUNK_EVENTS or size >= CHUNK_CHARACTERS
    if not more:
        yield receipts.remove(_QUEUE, b"%d" % branch)
    return more
