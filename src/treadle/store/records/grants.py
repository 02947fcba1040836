"""Grants: what a person has said that a coding CLI may always do, in one thread or on one node."""

import json
import os
from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import astuple

from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.text import one_line
from treadle.store.listing import ThreadInfo
from treadle.store.sql import Row, Sql, Statement


class Grant(Struct, frozen=True):
    id: str
    account: str
    thread_id: str | None  # with its members
    node_id: str | None
    runner: str
    rule: str
    by: str
    created_at: datetime


def new(thread: ThreadInfo, scope: str, runner: str, rule: str, by: str) -> Grant:
    if not rule:
        raise TreadleError("wrong_answer", "this call has no rule, so it can be allowed only once")
    if scope == "node" and thread.node_id is None:
        raise TreadleError(
            "wrong_answer", "this thread has no node, so a call can always be allowed only in the thread"
        )
    thread_id, node_id = (None, thread.node_id) if scope == "node" else (thread.id, None)
    return Grant(f"g_{os.urandom(8).hex()}", thread.account, thread_id, node_id, runner, rule, by, datetime.now(UTC))


def add(grant: Grant) -> Statement:
    return "INSERT INTO grants VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*astuple(grant)[:-1], grant.created_at.timestamp())


def covering(scopes: Sequence[str], runner: str) -> Statement:
    """The rules, each with its id, that hold for a runner in any of these threads and nodes."""
    return (
        "SELECT rule, id FROM grants WHERE coalesce(thread, node) IN (SELECT value FROM json_each(?)) AND runner = ?"
        " ORDER BY id",
        (json.dumps(scopes), runner),
    )


def every(account: str | None = None) -> Sql[list[Grant]]:
    rows = yield "SELECT * FROM grants WHERE account = ?1 OR ?1 IS NULL ORDER BY created", (account,)
    return list(map(_grant, rows))


def remove(id: str, account: str | None) -> Sql[bool]:
    """With any twin, which two answers at once can make, and which would go on allowing the same."""
    rows = yield (
        "DELETE FROM grants WHERE (coalesce(thread, node), runner, rule) IN ("
        " SELECT coalesce(thread, node), runner, rule FROM grants WHERE id = ?1 AND (account = ?2 OR ?2 IS NULL)"
        ") RETURNING id",
        (id, account),
    )
    return bool(rows)


def forget(thread: str) -> Statement:
    return "DELETE FROM grants WHERE coalesce(thread, node) = ?1 AND thread = ?1", (thread,)


def not_found(id: str) -> NotFoundError:
    return NotFoundError("grant_not_found", f"there is no grant {one_line(id)}")


def _grant(row: Row) -> Grant:
    id, account, thread, node, runner, rule, by, created = row
    return Grant(id, account, thread, node, runner, rule, by, datetime.fromtimestamp(created, UTC))
