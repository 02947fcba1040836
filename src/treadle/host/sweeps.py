"""What a server does by itself. A sweep decides on the log as it is at commit, so servers can share a store."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Container

from treadle import settings
from treadle.core import events as ev
from treadle.core import reports, turns
from treadle.core.errors import NotFoundError
from treadle.core.lifecycle import CLOSED, DRAFT, Action
from treadle.host.dispatch import Dispatcher
from treadle.reporting.clis import CLIS
from treadle.reporting.reporter import Reporter
from treadle.runners import reaper
from treadle.store import clients, duties, leases, queries, receipts, sql, tree, writes
from treadle.store.store import Store
from treadle.store.writes import Append

TICK_SECONDS = 0.5
SLOW_SECONDS = 600.0  # between the sweeps that read many threads, unless their setting is short
CLIENT_SECONDS = 30 * 86400  # that a client which has gone can come back to its thread

log = logging.getLogger("treadle")


class Sweeper:
    def __init__(self, store: Store, dispatcher: Dispatcher, reporter: Reporter, connected: Container[str]) -> None:
        self._logs, self._path = store.logs, store.path
        self._dispatcher = dispatcher
        self._reporter = reporter
        self._connected = connected  # clients with a stream open to this server
        self._idle = settings.idle_seconds()
        self._draft_ttl = settings.seconds("TREADLE_DRAFT_TTL_MS", 86400)
        self._archive_after = settings.seconds("TREADLE_ARCHIVE_AFTER_MS", 30 * 86400)
        self._lease = store.logs.keeper.lease_seconds
        self._tick = max(
            min(TICK_SECONDS, self._idle / 4, self._lease / 4, self._draft_ttl / 4, self._archive_after / 4), 0.02
        )
        self._calm_until = 0.0
        self._checked = 0  # the last notice
        self._sweeps: list[tuple[Callable[[], Awaitable[None]], float]] = [
            (self._end_lost, 0),
            (self._tell_leads, 0),
            (self._pick_up, 0),
            (reporter.drop_dead, 0),
            (self._end_idle, min(self._idle / 4, 10)),
            (self._expire_drafts, min(self._draft_ttl / 4, SLOW_SECONDS)),
            (self._archive, min(self._archive_after / 4, SLOW_SECONDS)),
            (self._tidy, SLOW_SECONDS),
        ]
        self._due = [0.0] * len(self._sweeps)

    async def recover(self) -> None:
        """Before the first request, so that none finds the runs of the last server."""
        await asyncio.to_thread(reaper.end_abandoned, self._path)
        await self._end_lost()
        await self._dispatcher.pick_up(0)

    async def _sweep(self) -> None:
        for index, (sweep, period) in enumerate(self._sweeps):
            if time.monotonic() >= self._due[index]:
                self._due[index] = time.monotonic() + period
                try:
                    await sweep()
                except Exception:
                    log.exception("A sweep failed, and will be made again")

    async def keep_sweeping(self) -> None:
        while True:
            await self._sweep()
            before = time.time()
            await asyncio.sleep(self._tick)
            if time.time() - before > self._tick + self._lease / 2:
                # The machine has slept. Every lease has run out, and runs that are alive need time to renew theirs.
                self._calm_until = time.monotonic() + self._lease

    async def _pick_up(self) -> None:
        await self._dispatcher.pick_up(TICK_SECONDS)

    async def _tell_leads(self) -> None:
        """A process can die between acting on a member and telling its lead."""
        last = await self._logs.read(duties.last_notice())
        for id in await self._logs.read(duties.stirred(self._checked, last)):
            with contextlib.suppress(NotFoundError):
                for name in await self._logs.read(queries.branches(id)):
                    await tree.check_members(await self._logs.open(id, name))
            await asyncio.sleep(0)
        self._checked = last

    async def _end_lost(self) -> None:
        if time.monotonic() < self._calm_until:
            return
        for id, name, lease in await self._logs.read(duties.held()):
            if leases.alive(lease) or self._dispatcher.is_running(id, name):
                continue
            with contextlib.suppress(NotFoundError):
                branch = await self._logs.open(id, name)
                if branch.held or not (branch.state.live or branch.state.cancelling):
                    continue
                if branch.state.cli is not None:
                    await asyncio.to_thread(reaper.end_abandoned, self._path)
                    turns.end_run(change := branch.change(), "sweep", keep_questions=bool(branch.row.leads))
                    if await branch.commit(Append(branch.row, change)):
                        await tree.tell_leads(branch)
                elif branch.state.cancelling:
                    await tree.cancel(branch, "sweep", new=False)
                elif not await self._dispatcher.carry_on(id, name, lost=True):
                    seconds = await tree.unlogged_seconds(branch)
                    (change := branch.change()).add(ev.RunEnded("failed", seconds, error=turns.GONE, resume="lost"))
                    await branch.commit(Append(branch.row, change))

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
        # Over HTTP a client can go without a sign.
        for client in await self._logs.read(clients.attached()):
            if client.process is None and client.seen < since and client.key not in self._connected:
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
                    await self._logs.write(writes.append_all, orders)
                    for order in orders:
                        self._logs.keeper.tell(order.branch.id, order.change.state.seq)

    async def _tidy(self) -> None:
        await self._logs.write(sql.run, [receipts.expire()])
        await self._logs.write(clients.expire, time.time() - CLIENT_SECONDS)
