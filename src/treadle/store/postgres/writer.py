"""A process's writes, in batches on one connection.

A transaction locks only its tree of threads, so processes do not wait for each other. The commonest write, a
step to which no rule applies, takes one round trip, and holds no lock while the client is waited for.
"""

import asyncio
import hashlib
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import astuple

from treadle.core.errors import StoreError
from treadle.store import writes
from treadle.store.database import Write, deliver
from treadle.store.postgres import schema
from treadle.store.postgres.dialect import Connection, run_together
from treadle.store.postgres.pool import OutOfReachError, Pool, Target
from treadle.store.projection import as_json
from treadle.store.sql import SIDE_BY_SIDE, Row

MAX_WRITES = SIDE_BY_SIDE  # in a batch: each takes a place in the server's table of locks
MAX_TURNS = 32  # of one thread in a batch, so that other processes get theirs
MAX_BYTES = 2**24  # of the steps in a batch, unless there is only one
_HELD = "SELECT key FROM unnest($1::bigint[]) AS key WHERE NOT pg_try_advisory_xact_lock(key)"
# It waits for the transaction in doubt to end.
_LAST = "INSERT INTO writers VALUES ($1, 0) ON CONFLICT (id) DO UPDATE SET seen = now() RETURNING batch"


@dataclass(eq=False, slots=True)
class Queued:
    write: Write
    keys: list[int]
    held_up_by: int | None = None
    since: float = field(default_factory=time.monotonic)


def _key(lock: str) -> int:
    return int.from_bytes(hashlib.blake2b(lock.encode(errors="replace"), digest_size=8).digest()) >> 1


def _step(lock: int, order: writes.Append) -> Row:
    change, own = order.change, order.branch.budget
    budget = (own or order.budget) if change.spend.model_requests else None
    limits = budget and [budget.tokens, budget.cost_usd, budget.model_requests, budget.seconds]
    where = lock, order.branch.id, change.before.seq
    return *where, change.bodies, order.clock, *astuple(change.spend), own and as_json(own), limits


class Writer:
    """Lives on the store's own loop."""

    def __init__(self, target: Target) -> None:
        self.pool = Pool(target, 1)
        self._target = target
        self._id, self._batch = secrets.randbits(63), 0
        self._steps: list[Queued] = []
        self._others: list[Queued] = []
        self._task: asyncio.Task[None] | None = None
        self._evicted = 0.0

    def add(self, batch: list[Write]) -> None:
        for write in batch:
            bare = write.transaction is writes.append and write.args[0].is_bare
            (self._steps if bare else self._others).append(Queued(write, list(map(_key, write.locks))))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while self._steps or self._others:
            if self._steps:
                await self._take_steps()
            if self._others:
                await self._commit(self._next_batch())

    async def _take_steps(self) -> None:
        steps: list[Row] = []
        size = 0
        for queued in self._steps[:MAX_WRITES]:
            order: writes.Append = queued.write.args[0]
            if (size := size + sum(map(len, order.change.bodies))) > MAX_BYTES and steps:
                break
            steps.append(_step(queued.keys[0], order))
        batch, self._steps = self._steps[: len(steps)], self._steps[len(steps) :]
        try:
            given = "SELECT take_steps($1, $2)", len(schema.MIGRATIONS), steps
            made = await self.pool.use(lambda connection: connection.fetchval(*given), once=True)
        except Exception:
            made = [False] * len(batch)
            for queued in batch:
                queued.write = queued.write._replace(transaction=writes.append_again)
        self._others += [queued for queued, done in zip(batch, made, strict=True) if not done]
        deliver((q.write.future, step[1]) for q, step, done in zip(batch, steps, made, strict=True) if done)

    def _next_batch(self) -> list[Queued]:
        batch, rest = list[Queued](), list[Queued]()
        turns: dict[object, int] = {}
        for index, queued in enumerate(self._others):
            if len(batch) == MAX_WRITES:
                rest += self._others[index:]
                break
            (batch if _turn(queued, turns)[1] < MAX_TURNS else rest).append(queued)
        self._others = rest
        return batch

    async def _commit(self, batch: list[Queued]) -> None:
        try:
            values = await self._transact(batch)
        except Exception as error:
            if len(batch) == 1 or isinstance(error, OutOfReachError):
                return deliver((queued.write.future, error) for queued in batch)
            for queued in batch:  # one write that cannot be made must not fail the others
                await self._commit([queued])
            return None
        late, left = time.monotonic() - self._target.patience, [queued for queued in batch if queued not in values]
        busy = StoreError("store_busy", f"another process has kept this thread in {self._target.name} locked")
        deliver(
            [(q.write.future, v) for q, v in values.items()] + [(q.write.future, busy) for q in left if q.since < late]
        )
        self._others += [queued for queued in left if queued.since >= late]
        return None

    async def _transact(self, batch: list[Queued]) -> dict[Queued, Any]:
        """The values of those whose locks were free."""
        in_doubt: dict[Queued, Any] | None = None

        async def attempt(connection: Connection) -> dict[Queued, Any]:
            nonlocal in_doubt
            if in_doubt is not None and await connection.fetchval(_LAST, self._id) == self._batch:
                return in_doubt
            in_doubt = None
            values: dict[Queued, Any] = {}
            for together in await self._begin(connection, batch):
                found = await run_together(connection, [q.write.transaction(*q.write.args) for q in together])
                values |= zip(together, found, strict=True)
            in_doubt = values
            await connection.execute("COMMIT")
            return values

        return await self.pool.use(attempt)

    async def _begin(self, connection: Connection, batch: list[Queued]) -> list[list[Queued]]:
        """Take the locks that are free, and give those who have theirs, in groups that can advance side by side."""
        keys = list({key for queued in batch for key in queued.keys})
        first = min((queued for queued in batch if queued.held_up_by), key=lambda queued: queued.since, default=None)
        if first and time.monotonic() > max(first.since + self._target.stall_seconds, self._evicted + 0.25):
            self._evicted = time.monotonic()
            await self.pool.evict(connection)
        self._batch += 1
        # Numbers only. With parameters, BEGIN would need a round trip of its own.
        known, locks, overdue = len(schema.MIGRATIONS), ",".join(map(str, keys)), first.held_up_by if first else "NULL"
        begin = f"BEGIN; SELECT FROM begin_batch({known}, {self._id}, {self._batch}, '{{{locks}}}', {overdue})"
        all_free = await connection.execute(begin) == "SELECT 0"
        held = set() if all_free else {key for (key,) in await connection.fetch(_HELD, keys)}
        groups: dict[tuple[bool, int], list[Queued]] = {}
        turns: dict[object, int] = {}
        for queued in batch:
            queued.held_up_by = next((key for key in queued.keys if key in held), None)
            if queued.held_up_by is None:
                groups.setdefault(_turn(queued, turns), []).append(queued)
        return list(groups.values())


def _turn(queued: Queued, turns: dict[object, int]) -> tuple[bool, int]:
    """Whether it needs its tree to itself, and how many must go before it, of those that `turns` has seen."""
    write = queued.write
    alone = write.transaction is not writes.append or len(write.locks) > 1 or write.args[0].along is not None
    keys = queued.keys if alone else [write.args[0].branch.thread, *write.args[0].change.new_ids]
    turn = max([turns.get(key, 0) for key in keys], default=0)
    turns.update(dict.fromkeys(keys, turn + 1))
    return alone, turn
