"""What a server does by itself. A sweep decides on the log as it is at commit, so servers can share a store."""

import asyncio
import contextlib
import time
from collections.abc import Container

from msgspec.structs import replace

from treadle import settings
from treadle.core import events as ev
from treadle.core import reports
from treadle.core.errors import NotFoundError
from treadle.core.lifecycle import CLOSED, DRAFT, Action
from treadle.dispatch import chores
from treadle.reporting.clis import CLIS
from treadle.reporting.reporter import Reporter
from treadle.store import duties, leases, queries, sql, writes
from treadle.store.logs import Logs
from treadle.store.records import clients, receipts
from treadle.store.writes import Append

SLOW_SECONDS = 600.0  # between the sweeps that read many threads, unless their setting is short
CLIENT_SECONDS = 30 * 86400  # that a client which has gone can come back to its thread


class Sweeper:
    def __init__(self, logs: Logs, reporter: Reporter, connected: Container[str]) -> None:
        self._logs = logs
        self._reporter = reporter
        self._connected = connected  # clients with a stream open to this server
        self._idle = settings.idle_seconds()
        self._draft_ttl = settings.seconds("TREADLE_DRAFT_TTL_MS", 86400)
        self._archive_after = settings.seconds("TREADLE_ARCHIVE_AFTER_MS", 30 * 86400)

    async def keep_sweeping(self) -> None:
        tick = max(min(chores.TICK_SECONDS, self._idle / 4, self._draft_ttl / 4, self._archive_after / 4), 0.02)
        sweeps: list[chores.Sweep] = [
            (self._reporter.drop_dead, 0),
            (self._end_idle, min(self._idle / 4, 10)),
            (self._expire_drafts, min(self._draft_ttl / 4, SLOW_SECONDS)),
            (self._archive, min(self._archive_after / 4, SLOW_SECONDS)),
            (self._tidy, SLOW_SECONDS),
        ]
        await chores.keep_sweeping(sweeps, tick, self._logs.keeper.lease_seconds)

    async def _end_idle(self) -> None:
        since = time.time() - self._idle
        for id in await self._logs.read(duties.silent(since)):
            with contextlib.suppress(NotFoundError):
                branch = await self._logs.open(id)
                present = await self._logs.read(clients.attached(id))
                # A turn that waits on its user is in flight, if its CLI would have told us of a refusal.
                asking = branch.state.waiting and any(
                    c.agent in CLIS and CLIS[c.agent].tells_interrupts for c in present
                )
                if not asking and (await branch.event(branch.state.seq)).at.timestamp() < since:
                    reports.abort(change := branch.change(), "idle sweep")
                    await branch.commit(Append(branch.row, change))
        # Over HTTP a client can go without a sign, and so can one whose whole device is lost.
        for client in await self._logs.read(clients.attached()):
            if client.key in self._connected:
                if client.seen < since + self._idle / 2:  # which other servers cannot know
                    guard, seen = clients.unchanged(client.key, client), clients.put(replace(client, seen=time.time()))
                    await self._logs.write(sql.run_if, guard, [seen], locks=[writes.lock_for(guard)])
            elif client.seen < since and not leases.is_here(client.process or ""):
                row = await self._logs.read(queries.branch(client.thread or "", "main"))
                if row is None or (await self._logs.view(row).event(row.head)).at.timestamp() < since:
                    await self._reporter.leave(client.key, "idle sweep")

    async def _expire_drafts(self) -> None:
        for id in await self._logs.read(duties.aged(DRAFT, "created", time.time() - self._draft_ttl)):
            await self._logs.erase(id, only_draft=True)
            await asyncio.sleep(0)

    async def _archive(self) -> None:
        before = time.time() - self._archive_after
        for id in await self._logs.read(duties.aged(CLOSED, "closed", before)):
            with contextlib.suppress(NotFoundError):
                branches = [await self._logs.open(id, name) for name in await self._logs.read(queries.branches(id))]
                # It may have been reopened and closed again since the list was read.
                if all(b.state.status is CLOSED for b in branches) and await self._logs.read(duties.closed(id, before)):
                    orders = [Append(branch.row, branch.change()) for branch in branches]
                    for order in orders:
                        order.change.add(ev.StateChanged(Action.ARCHIVE, "sweep"))
                    await self._logs.append_all(orders)

    async def _tidy(self) -> None:
        await self._logs.write(sql.run, [receipts.expire()])
        await self._logs.write(clients.expire, time.time() - CLIENT_SECONDS)
