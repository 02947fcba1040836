"""Reading the store."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

import msgspec

from treadle.core.usage import Budget, Spend
from treadle.store.sql import LEASE_LEFT, Ancestor, BranchRow, Lease, Row, Sql

_SUMS = [f"CAST(sum({f.name}) AS {'BIGINT' if f.type is int else 'FLOAT'})" for f in msgspec.structs.fields(Spend)]
_TOTALS = f"SELECT {', '.join(_SUMS)} FROM branches WHERE thread = ?"
# By branch: a deleted thread's id can be used again.
_BUDGET = "SELECT coalesce(budget, agent_budget) FROM threads t JOIN branches b ON b.thread = t.id WHERE b.id = ?"
_EVENTS = """
    SELECT count(*), CAST(string_agg(body, '') AS BLOB) FROM (
        SELECT CASE WHEN length(body) > CAST(? AS BIGINT) THEN ? ELSE body END AS body
        FROM events WHERE branch = ? AND seq > ? AND seq <= ? ORDER BY seq
    ) AS page
"""
_LINEAGE = """
    WITH RECURSIVE line AS (
        SELECT id, parent, shared FROM branches WHERE id = ?1
        UNION ALL SELECT b.id, b.parent, b.shared FROM line CROSS JOIN branches b ON b.id = line.parent
        WHERE line.shared > ?2 AND b.id < line.id
    )
    SELECT id, shared FROM line WHERE id != ?1 ORDER BY id DESC
"""


def budget_of(text: str | None) -> Budget | None:
    return None if text is None else msgspec.json.decode(text, type=Budget)


def branch(thread: str, name: str) -> Sql[BranchRow | None]:
    rows = yield (
        f"SELECT b.id, parent, shared, ancestors, head, holder, {LEASE_LEFT}, budget, clock, account, b.agent, taker"
        " FROM branches b JOIN threads t ON t.id = b.thread WHERE b.thread = ? AND b.name = ?",
        (thread, name),
    )
    return _branch(thread, name, *rows[0]) if rows else None


def bare_branches(thread: str) -> Sql[list[BranchRow]]:
    """Oldest first, and with nothing from their thread's row, which may be missing."""
    rows = yield (
        "SELECT name, id, parent, shared, ancestors, head, holder, 0, NULL, clock, '', agent, taker FROM branches"
        " WHERE thread = ? ORDER BY id",
        (thread,),
    )
    return [_branch(thread, *row) for row in rows]


def _branch(thread: str, name: str, *columns: Any) -> BranchRow:
    id, parent, shared, ancestors, head, holder, left, budget, *rest = columns
    ancestors = msgspec.json.decode(ancestors, type=tuple[Ancestor, ...])
    return BranchRow(thread, name, id, parent, shared, ancestors, head, Lease(holder, left), budget_of(budget), *rest)


def branches(thread: str) -> Sql[list[str]]:
    return [name for (name,) in (yield "SELECT name FROM branches WHERE thread = ? ORDER BY id", (thread,))]


def count_branches(thread: str) -> Sql[int]:
    return int((yield "SELECT count(*) FROM branches WHERE thread = ?", (thread,))[0][0])


def members(thread: str) -> Sql[list[str]]:
    return [id for (id,) in (yield "SELECT id FROM threads WHERE lead = ? ORDER BY created, id", (thread,))]


def heads(ids: Sequence[int]) -> Sql[dict[int, int]]:
    select = "SELECT id, head FROM branches WHERE id IN (SELECT CAST(value AS BIGINT) FROM json_each(?))"
    return dict((yield select, (json.dumps(ids),)))


def branch_states(thread: str) -> Sql[list[Row]]:
    """The name and state of each branch, whether it waits, and whether it is at work."""
    select = "SELECT name, state, waiting, state = 'running' AND duty IS DISTINCT FROM 'idle' FROM branches"
    return (yield f"{select} WHERE thread = ? ORDER BY id", (thread,))


def heads_of(threads: Sequence[str]) -> Sql[list[Row]]:
    """The id, thread, name and head of each of their branches."""
    select = "SELECT id, thread, name, head FROM branches WHERE thread IN (SELECT value FROM json_each(?))"
    return (yield select, (json.dumps(threads),))


def budget(branch: int) -> Sql[Budget | None]:
    """The one that holds for its thread: its own, or else its agent's."""
    rows = yield _BUDGET, (branch,)
    return budget_of(rows[0][0]) if rows else None


def lineage(branch: BranchRow, after: int, last: int) -> Sql[Sequence[Row]]:
    """The branches that wrote its events from `last` back, to `after` + 1 at least. Each has its id, and the seq
    after which its own begin.
    """
    line = branch.lineage or ((branch.id, branch.shared),)
    if line[-1][1] > after:
        line = branch.lineage = (*line, *(yield _LINEAGE, (line[-1][0], after)))
    return line[bisect_left(line, True, key=lambda each: each[1] < last) :]


def events(branch: BranchRow, after: int, last: int, largest: int) -> Sql[tuple[int, bytes]]:
    """How many events there are from `after` + 1 to `last`, and their bodies end to end, each from the branch
    that wrote it. One of more than `largest` bytes is a MessagePack nil. A row for each would take twice as long.
    """
    total, pieces = 0, []
    for id, shared in (yield from lineage(branch, after, last)):
        if last <= after:
            break
        [(count, bodies)] = yield _EVENTS, (largest, b"\xc0", id, max(after, shared), last)
        total, last = total + count, shared
        pieces.append(bodies or b"")
    return total, b"".join(reversed(pieces))


def request(branch: int, id: str) -> Sql[list[Row]]:
    """The seqs at which a request's run started and ended."""
    return (yield "SELECT started, ended FROM requests WHERE branch = ? AND id = ?", (branch, id))


def owner_of_call(root: str, id: str) -> Sql[list[Row]]:
    """The thread of a tree that made a call."""
    return (yield "SELECT thread FROM call_ids WHERE root = ? AND id = ?", (root, id))


def totals(thread: str) -> Sql[Spend]:
    [row] = yield _TOTALS, (thread,)
    return Spend() if row[0] is None else Spend(*row)


def ancestor_budgets(branch: BranchRow) -> Sql[list[tuple[Ancestor, Budget]]]:
    """Nearest first."""
    found = []
    for ancestor in reversed(branch.ancestors):
        if bounds := (yield from budget(ancestor.id)):
            found.append((ancestor, bounds))
    return found
