"""Writing to the store. Transactions share a commit, so one refuses by its return value, before it has written."""

import json
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.lifecycle import RUNNING
from treadle.core.reports import closes_gap
from treadle.core.usage import Budget, ReachedLimit, Spend
from treadle.store import queries
from treadle.store.projection import as_json, micros, project
from treadle.store.sql import IN_TURN, NOW, SIDE_BY_SIDE, Ancestor, BranchRow, Lease, Row, Sql, Statement, run

MAX_WORKING = 1000  # members of one tree that are running or parked

NOTE_CALL = "INSERT INTO call_ids VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
_ADD = ", ".join(f"{name} = {name} + ?" for name in Spend.__struct_fields__)
_ADVANCE = f"UPDATE branches SET head = ?, clock = coalesce(?, clock), {_ADD} WHERE id = ? AND head = ?"


class Refusal(Struct, frozen=True):
    """Why a change that fits its log was not written."""

    reached: ReachedLimit | None = None
    taken: Collection[str] = ()  # call ids
    crowded: bool = False  # its tree has too many members at work
    orphaned: bool = False  # the run that wanted this member's is cancelled or gone


class Append(Struct):
    branch: BranchRow
    change: Change
    lease: Lease | None = None  # of the run that the change starts
    budget: Budget | None = None  # unless the thread has its own
    along: "Append | None" = None  # the start of another thread, in the same transaction
    guards: Sequence[tuple[Statement, list[Row]]] = ()  # other rows that the decision rests on, as they were read
    also: Sequence[Statement] = ()  # written with it

    @property
    def locks(self) -> list[str]:
        """Its tree, and each key by which a guard has read."""
        return [self.branch.origin, *map(lock_for, self.guards)]

    @property
    def clock(self) -> float | None:
        change = self.change
        ticks = self.lease or (change.state.report is not None and closes_gap(change.events[-1].data))
        return change.at.timestamp() if ticks or change.spend.model_requests else None

    @property
    def shows(self) -> bool:
        """Most commits are steps of a run, and change nothing that a list shows."""
        before, after = self.change.before, self.change.state
        if not (self.branch.id and before.live and after.live) or self.lease or self.change.shown:
            return True
        return before.waiting != after.waiting or (after.cli is not None and before.unfinished != after.unfinished)

    @property
    def is_bare(self) -> bool:
        """Whether `append` would do no more than advance the log, unless it finds a limit reached."""
        change = self.change
        more = self.branch.ancestors or change.new_ids or change.old_ids or self.guards or self.also or self.along
        return not (more or self.shows)


def append(order: Append) -> Sql[int | Refusal]:
    """Write a change if the log still ends where it did, and return the branch's id; 0 if it has moved on.

    This is also the fence. Taking a branch over is an append, so whatever the run that lost it had
    decided no longer fits, and when it reads on it finds that it has been replaced.
    """
    branch, change, lease = order.branch, order.change, order.lease
    before, after, spend = change.before, change.state, change.spend
    if (spend.model_requests or branch.ancestors or change.new_ids) and (refusal := (yield from _check(order))):
        return refusal
    for query, rows in order.guards:
        if (yield query) != rows:
            return 0
    id = branch.id or (yield from _create(branch, change))
    if not (yield _ADVANCE, (after.seq, order.clock, *astuple(spend), id, before.seq if branch.id else 0)):
        return 0
    yield "INSERT INTO events VALUES (?, ?, ?)", [(id, *row) for row in enumerate(change.bodies, before.seq + 1)]
    if branch.ancestors and any(astuple(spend)):
        yield from _charge_ancestors(branch, spend)
    if change.new_ids or change.old_ids:
        rows = [(branch.root, call, branch.thread) for call in (*change.new_ids, *change.old_ids)]
        yield NOTE_CALL, rows
    if order.shows:
        yield from project(id, branch, change, lease)
    if order.also:
        yield from run(order.also)
    if order.along is not None:
        yield from append(order.along)
    return id


def append_again(order: Append) -> Sql[int | Refusal]:
    """For one that may have been written, though its answer was lost."""
    first = order.branch.id, order.change.before.seq + 1, order.change.bodies[0]
    written = yield "SELECT 1 FROM events WHERE branch = ? AND seq = ? AND body = ?", first
    return order.branch.id if written else (yield from append(order))


def append_all(orders: Sequence[Append]) -> Sql[bool]:
    """Write a change to each of several branches, or to none."""
    heads = yield from queries.heads([order.branch.id for order in orders])
    if any(heads.get(order.branch.id) != order.change.before.seq for order in orders):
        return False
    for order in orders:
        yield from append(order)
    return True


def lock_for(guard: tuple[Statement, list[Row]]) -> str:
    return repr(guard[0][1])


def lead_holds(id: int, holder: str | None) -> tuple[Statement, list[Row]]:
    """A guard: that run still has the branch, and is not being cancelled."""
    return ("SELECT holder, cancelling FROM branches WHERE id = ?", (id,)), [(holder, False)]


def _check(order: Append) -> Sql[Refusal | None]:
    branch, change = order.branch, order.change
    if branch.ancestors and branch.ancestors[-1].lead and (order.lease or not branch.id):
        query, holding = lead_holds(branch.ancestors[-1].id, under := order.lease.under if order.lease else None)
        if not (lead := (yield query)) or (under and lead != holding):
            return Refusal(orphaned=True)
        if under and change.before.status is not RUNNING and (yield from _is_crowded(branch)):
            return Refusal(crowded=True)
    taken = []
    for call in change.new_ids:
        if (yield from queries.owner_of_call(branch.root, call)):
            taken.append(call)
    if taken:
        return Refusal(taken=taken)
    if change.spend.model_requests and (reached := (yield from _limit_reached(order))):
        return Refusal(reached)
    return None


def _is_crowded(branch: BranchRow) -> Sql[bool]:
    count = "SELECT count(*) FROM threads WHERE root = ? AND state = 'running'", (branch.root,)
    if (yield count)[0][0] + SIDE_BY_SIDE < MAX_WORKING:
        return False
    yield IN_TURN, (branch.origin,)
    return bool((yield count)[0][0] >= MAX_WORKING)


def _limit_reached(order: Append) -> Sql[ReachedLimit | None]:
    """Check the budgets as they are now: any branch may just have set one."""
    branch, change, budget = order.branch, order.change, order.budget
    for (own,) in (yield "SELECT budget FROM threads WHERE id = ? AND budget IS NOT NULL", (branch.thread,)):
        budget = queries.budget_of(own)
    inherited = yield from queries.ancestor_budgets(branch)
    if (budget := change.budget or budget) is None and not inherited:
        return None
    yield IN_TURN, (branch.origin,)
    coming = replace(change.spend, model_requests=change.spend.model_requests - 1)  # without the one that asks
    if budget and (
        reached := budget.reached((yield from queries.totals(branch.thread)) + coming, branch.thread, own=True)
    ):
        return reached
    for ancestor, budget in inherited:
        spend = (yield from queries.totals(ancestor.thread)) + replace(coming, seconds=0)
        if budget.seconds is not None:
            # A lead's clock runs while its members work. A thread that has handed off is charged its successor's.
            running = _clock_for(branch, ancestor)
            running = 0 if order.lease and running == branch.id else running  # a new run has not worked yet
            clocks = yield "SELECT clock FROM branches WHERE id = ? AND holder IS NOT NULL", (running,)
            spend.seconds += sum(max(change.at.timestamp() - clock, 0) for (clock,) in clocks)
        if reached := budget.reached(spend, ancestor.thread, own=False):
            return reached
    return None


def _clock_for(branch: BranchRow, ancestor: Ancestor) -> int:
    """The branch whose running clock counts for an ancestor."""
    return ancestor.id if ancestor.lead else leads[-1].id if (leads := branch.leads) else branch.id


def _charge_ancestors(branch: BranchRow, spend: Spend) -> Sql[None]:
    """A member's time passes on its lead's clock as well, so it is not charged twice."""
    spend = replace(spend, seconds=0) if branch.ancestors[-1].lead else spend
    yield f"UPDATE branches SET {_ADD} WHERE id = ?", [(*astuple(spend), ancestor.id) for ancestor in branch.ancestors]


def _create(branch: BranchRow, change: Change) -> Sql[int]:
    known = yield "SELECT name FROM branches WHERE thread = ? AND name IN (?, 'main')", (branch.thread, branch.name)
    if known != ([("main",)] if branch.parent else []):
        return 0  # the name is taken, or the thread of this fork has been deleted
    if not known:
        lead, root = (leads[0].thread, leads[-1].thread) if (leads := branch.leads) else (None, None)
        created = change.events[0].data
        assert isinstance(created, ev.ThreadCreated)
        place: list[Row] = [(created.account, created.node)]
        if branch.ancestors:
            place[:0] = yield "SELECT account, node FROM threads WHERE id = ?", (branch.ancestors[-1].thread,)
        yield (
            "INSERT INTO threads (id, lead, root, created, updated, account, node) VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?6)",
            (branch.thread, lead, root, micros(change.at), *place[0]),
        )
    yield (
        "INSERT INTO branches (thread, name, parent, shared, ancestors, agent) VALUES (?, ?, ?, ?, ?, ?)",
        (branch.thread, branch.name, branch.parent, branch.shared, as_json(branch.ancestors), branch.agent),
    )
    [(id,)] = yield "SELECT id FROM branches WHERE thread = ? AND name = ?", (branch.thread, branch.name)
    return int(id)


def renew(holders: list[str], seconds: float) -> Sql[None]:
    yield (
        f"INSERT INTO renewals SELECT value, {NOW} + ? FROM json_each(?) WHERE true"
        " ON CONFLICT (holder) DO UPDATE SET expires = excluded.expires",
        (seconds, json.dumps(holders)),
    )
    yield f"DELETE FROM renewals WHERE expires < {NOW} - ?", (4 * seconds,)
