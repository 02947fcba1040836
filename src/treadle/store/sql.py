"""Every query and transaction, apart from how it is run.

Each is a generator that yields a statement with its parameters and is sent the rows back, so the same
logic serves a blocking driver and an async one. A list of parameters runs the statement for each. An
UPDATE is sent one empty row for each that it changed, since RETURNING costs more than the update itself.

Transactions share a commit. One that refuses does so by its return value, before it has written.
"""

import json
from collections.abc import Generator, Sequence
from datetime import datetime
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.lifecycle import DRAFT, liveliest
from treadle.core.text import name_from
from treadle.core.usage import Budget, ReachedLimit, Spend

T = TypeVar("T")
Row = tuple[Any, ...]
Sql = Generator[tuple[str, Row | list[Row]], list[Row], T]
Lineage = list[tuple[int, int]]

_SPEND = Spend.__struct_fields__
_TOTALS = f"SELECT {', '.join(f'sum({name})' for name in _SPEND)} FROM branches WHERE thread = ?"
_ADVANCE = (
    f"UPDATE branches SET head = ?, {', '.join(f'{name} = {name} + ?' for name in _SPEND)} WHERE id = ? AND head = ?"
)

_EVENTS = """
    SELECT count(*), CAST(string_agg(body, '') AS BLOB) FROM (
        SELECT CASE WHEN length(body) > ? THEN x'c0' ELSE body END AS body
        FROM events WHERE branch = ? AND seq > ? AND seq <= ? ORDER BY seq
    )
"""


class Lease(Struct, frozen=True, gc=False):
    holder: str | None = None
    expires: float = 0.0


NO_LEASE = Lease()


class BranchRow(Struct):
    thread: str
    name: str
    id: int = 0  # until its first commit
    lineage: Lineage = []
    head: int = 0
    lease: Lease = NO_LEASE
    budget: Budget | None = None  # the thread's


def append(branch: BranchRow, change: Change, lease: Lease | None, budget: Budget | None) -> Sql[int | ReachedLimit]:
    """Write a change if the log still ends where it did, and return the branch's id; 0 if it has moved on.

    This is also the fence. Taking a branch over is an append, so whatever the run that lost it had
    decided no longer fits, and when it reads on it finds that it has been replaced.
    """
    before, after = change.before, change.state
    if change.spend.model_requests and (reached := (yield from _limit_reached(branch, change, budget))):
        return reached
    id = branch.id or (yield from _create(branch, change.at))
    if not (yield _ADVANCE, (after.seq, *astuple(change.spend), id, before.seq if branch.id else 0)):
        return 0
    yield "INSERT INTO events VALUES (?, ?, ?)", [(id, *row) for row in enumerate(change.bodies, before.seq + 1)]
    # Most commits are steps of a run, and change nothing that a list shows.
    if not (branch.id and before.live and after.live) or lease or _shows(change):
        yield from _project(id, branch.thread, change, lease)
    return id


def _limit_reached(branch: BranchRow, change: Change, budget: Budget | None) -> Sql[ReachedLimit | None]:
    """Check the thread's own budget, which any branch may have set just now; or else the one given."""
    for (own,) in (yield "SELECT budget FROM threads WHERE id = ? AND budget IS NOT NULL", (branch.thread,)):
        budget = msgspec.json.decode(own, type=Budget)
    if (budget := change.budget or budget) is None:
        return None
    spent = yield from totals(branch.thread)
    spend = Spend(*map(sum, zip(astuple(spent), astuple(change.spend), strict=True)))
    spend.model_requests -= 1  # the one that asks for leave
    return budget.reached(spend, branch.thread)


def _shows(change: Change) -> bool:
    return change.before.waiting != change.state.waiting or type(change.events[0].data) is ev.ThreadRenamed


def _create(branch: BranchRow, at: datetime) -> Sql[int]:
    known = yield "SELECT name FROM branches WHERE thread = ?", (branch.thread,)
    if (branch.name,) in known or bool(known) != bool(branch.lineage):
        return 0  # the name is taken, or the thread of this fork has been deleted
    if not known:
        yield "INSERT INTO threads (id, created, updated) VALUES (?1, ?2, ?2)", (branch.thread, _micros(at))
    lineage = msgspec.json.encode(branch.lineage).decode()
    yield "INSERT INTO branches (thread, name, lineage) VALUES (?, ?, ?)", (branch.thread, branch.name, lineage)
    [(id,)] = yield "SELECT id FROM branches WHERE thread = ? AND name = ?", (branch.thread, branch.name)
    return int(id)


def _project(id: int, thread: str, change: Change, lease: Lease | None) -> Sql[None]:
    state = change.state
    holder, expires = astuple(lease or NO_LEASE)
    yield (
        "UPDATE branches SET state = ?1, waiting = ?2, holder = CASE WHEN ?3 THEN holder ELSE ?4 END,"
        " expires = CASE WHEN ?3 THEN expires ELSE ?5 END WHERE id = ?6",
        (state.status.value, state.waiting, state.live and not lease, holder, expires, id),
    )
    name = first_line = agent = budget = None
    for event in change.events:
        match event.data:
            case ev.ThreadCreated() | ev.ThreadRenamed():
                name = event.data.name
            case ev.UserMessage() if change.before.status is DRAFT:
                first_line = name_from(event.data.text)
            case ev.RunStarted():
                agent = event.data.agent
            case ev.BudgetSet():
                budget = msgspec.json.encode(event.data.budget).decode()
    states, waits = zip(*(yield "SELECT state, waiting FROM branches WHERE thread = ?", (thread,)), strict=True)
    yield (
        "UPDATE threads SET state = ?, waiting = ?, updated = ?, name = coalesce(nullif(coalesce(?, name), ''), ?, ''),"
        " agent = coalesce(?, agent), budget = coalesce(?, budget) WHERE id = ?",
        (liveliest(states).value, any(waits), _micros(change.at), name, first_line, agent, budget, thread),
    )


def _micros(at: datetime) -> int:
    return round(at.timestamp() * 1e6)


def renew(holders: list[Row], expires: float) -> Sql[None]:
    yield "UPDATE branches SET expires = ? WHERE id = ? AND holder = ?", [(expires, *held) for held in holders]


def delete(thread: str, only_draft: bool) -> Sql[list[int]]:
    """Erase a thread, and return the ids that its branches had."""
    if only_draft and (yield "SELECT state FROM threads WHERE id = ?", (thread,)) != [(DRAFT,)]:
        return []
    ids = [id for (id,) in (yield "DELETE FROM branches WHERE thread = ? RETURNING id", (thread,))]
    yield "DELETE FROM events WHERE branch = ?", [(id,) for id in ids]
    yield "DELETE FROM threads WHERE id = ?", (thread,)
    return ids


def branch(thread: str, name: str) -> Sql[BranchRow | None]:
    for id, lineage, head, holder, expires, budget in (
        yield (
            "SELECT b.id, lineage, head, holder, expires, budget FROM branches b JOIN threads t ON t.id = b.thread"
            " WHERE b.thread = ? AND b.name = ?",
            (thread, name),
        )
    ):
        budget = budget and msgspec.json.decode(budget, type=Budget)
        return BranchRow(thread, name, id, msgspec.json.decode(lineage), head, Lease(holder, expires), budget)
    return None


def branches(thread: str) -> Sql[list[tuple[str, str]]]:
    """The name and state of each."""
    return (yield "SELECT name, state FROM branches WHERE thread = ? ORDER BY id", (thread,))


def heads(ids: Sequence[int]) -> Sql[dict[int, int]]:
    return dict(
        (yield "SELECT id, head FROM branches WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(ids),))
    )


def events(branch: BranchRow, after: int, last: int, largest: int) -> Sql[tuple[int, bytes]]:
    """How many events there are from `after` + 1 to `last`, and their bodies end to end, each from the branch
    that wrote it. One of more than `largest` bytes is a MessagePack nil. A row for each would take twice as long.
    """
    total, pieces = 0, []
    for id, end in (*branch.lineage, (branch.id, last)):
        if after < (end := min(end, last)):
            [(count, bodies)] = yield _EVENTS, (largest, id, after, end)
            total, after = total + count, end
            pieces.append(bodies or b"")
    return total, b"".join(pieces)


def totals(thread: str) -> Sql[Spend]:
    [row] = yield _TOTALS, (thread,)
    return Spend() if row[0] is None else Spend(*row)


def threads(filters: dict[str, object], before: tuple[int, str] | None, limit: int) -> Sql[list[Row]]:
    """Threads, latest first, each with its leases. The keys of `filters` are column names."""
    conditions = [f"{column} = ?" for column in filters] + ["(updated, id) < (?, ?)"] * (before is not None)
    return (
        yield (
            "SELECT id, name, agent, state, waiting, budget, created, updated,"
            " (SELECT json_group_array(json_array(holder, expires))"
            " FROM branches WHERE thread = threads.id AND holder IS NOT NULL) FROM threads"
            f" WHERE {' AND '.join(conditions) or 'true'} ORDER BY updated DESC, id DESC LIMIT ?",
            (*filters.values(), *(before or ()), limit),
        )
    )
