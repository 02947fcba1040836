"""Which thread a client reports on: finding it, beginning one, writing to it, and leaving it."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from treadle import settings
from treadle.core import events as ev
from treadle.core import reports
from treadle.core.change import Change
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import ARCHIVED, CLOSED, SUSPENDED
from treadle.core.state import State
from treadle.core.text import encodable, one_line
from treadle.store import leases, listing, queries, sql, writes
from treadle.store.branch import Branch
from treadle.store.logs import Logs
from treadle.store.records import clients, nodes
from treadle.store.records.clients import Client
from treadle.store.writes import Append


@dataclass(slots=True)
class Caller:
    account: str
    key: str | None = None  # of its client; a call without a protocol session has none
    agent: str = ""  # as it names itself
    process: str | None = None  # with which the client ends
    opened: bool = False  # its client's row is its session, and ends with that
    device: str = ""  # if it is not this one


@dataclass(slots=True)
class Seat:
    """A caller's client and thread, as they were read."""

    caller: Caller
    client: Client | None
    branch: Branch | None
    free: bool = False  # the client is attached to another thread, but that is closed

    @property
    def thread(self) -> str | None:
        return self.branch.row.thread if self.branch else None

    @property
    def state(self) -> State:
        return self.branch.state if self.branch else State()

    @property
    def joins(self) -> bool:
        """Whether a write would attach the client. One that is attached to another thread stays there."""
        client = self.client
        if client and client.attached and not self.free:  # a conversation can be resumed in another process
            return client.thread == self.thread and self.caller.process not in (None, client.process)
        return self.caller.key is not None


class Reporter:
    def __init__(self, logs: Logs) -> None:
        self.logs = logs

    async def seat(self, caller: Caller, thread: str | None = None) -> Seat:
        """Another account's thread is as good as none."""
        client = await self.logs.read(clients.get(caller.key)) if caller.key else None
        if client is None and caller.opened:
            raise TreadleError("session_ended", "this session has been deleted")
        bound = client.thread if client else None
        thread = one_line(thread) if thread else bound
        row = await self.logs.read(queries.branch(thread, "main")) if thread else None
        seat = Seat(caller, client, await self.logs.take(row) if row and row.account == caller.account else None)
        if client and bound not in (None, thread) and not client.key.startswith(clients.HOOK):
            info = await self.logs.read(listing.one(bound or ""))
            seat.free = info is None or info.state in (CLOSED, ARCHIVED)
        return seat

    def change(self, seat: Seat) -> Change:
        assert seat.branch is not None
        change = seat.branch.change()
        if seat.joins:
            change.add(ev.ClientChanged(True))
        return change

    async def commit(self, seat: Seat, change: Change, also: Sequence[sql.Statement] = ()) -> bool:
        assert seat.branch is not None
        order = Append(seat.branch.row, change, also=also)
        if seat.joins:
            self._bind(order, seat, seat.branch.row.thread)
        if done := await seat.branch.commit(order):
            self.logs.keep(seat.branch)
        return done

    async def write(self, caller: Caller, thread: str, decide: Callable[[Change], None]) -> None:
        """For what Treadle logs by itself, which decides again after a race. Nothing, if the thread has gone."""
        while (seat := await self.seat(caller, thread)).branch is not None:
            decide(change := self.change(seat))
            if await self.commit(seat, change):
                return

    async def begin(
        self,
        seat: Seat,
        id: str,
        by: str,
        *,
        title: str = "",
        agent: str = "",
        cwd: str = "",
        guards: Sequence[tuple[sql.Statement, list[sql.Row]]] = (),
        also: Sequence[sql.Statement] = (),
    ) -> bool:
        """Begin a thread in place of the seat's, which is closed. False if another writer came first."""
        caller, new = seat.caller, self.logs.view(sql.BranchRow(id))
        node = await self._node(caller.account, cwd)
        first = new.change()
        first.add(ev.ThreadCreated(one_line(title), folder=cwd, account=caller.account, node=node))
        name = agent or caller.agent or (seat.client.agent if seat.client else "") or "agent"
        before = seat.state.report or ev.Report()
        report = ev.Report(hooked=before.hooked or by == "hook", stopped=before.stopped)
        first.add(ev.ReportingBegan(one_line(name)[:100], caller.device or settings.device(), by, report))
        writer, order = new, Append(new.row, first)
        if (old := seat.branch) is not None:
            also = [*also, clients.move_hooks(old.row.thread, id)]
            if old.state.status is SUSPENDED:
                reports.close(last := old.change(), by)
                writer, order = old, Append(old.row, last, along=order)
        order.guards, order.also = guards, also
        if seat.joins or (seat.client and seat.client.thread == seat.thread):
            self._bind(order, seat, id)
        return await writer.commit(order)

    async def leave(self, key: str, by: str, *, forget: bool = False) -> None:
        """A client has gone. If it was the thread's last, the run ends. Unless `forget`, it may come back."""
        while (client := await self.logs.read(clients.get(key))) and (client.attached or forget):
            gone = clients.forget(key) if forget else [clients.put(replace(client, attached=0, seen=time.time()))]
            guard = clients.unchanged(key, client)
            branch = (await self.seat(Caller(client.account), client.thread)).branch if client.attached else None
            if branch is None:
                await self.logs.write(sql.run_if, guard, gone, locks=[writes.lock_for(guard)])
                continue
            (change := branch.change()).add(ev.ClientChanged(False))
            if change.state.live and len(await self.logs.read(clients.attached(client.thread))) == 1:
                reports.end_run(change, by, "interrupted")
            await branch.commit(Append(branch.row, change, guards=[guard], also=gone))

    async def drop_dead(self) -> None:
        """For clients that were killed with no chance to say so."""
        for client in await self.logs.read(clients.attached()):
            if client.process and leases.has_died(client.process, client.seen):
                await self.leave(client.key, "drop", forget=not client.key.startswith(clients.HOOK))

    def _bind(self, order: Append, seat: Seat, thread: str) -> None:
        caller, before = seat.caller, seat.client
        if caller.key is not None:
            process = caller.process or (before.process if before else None)
            client = Client(caller.key, caller.account, caller.agent, process, thread, 1, time.time())
            order.guards = [*order.guards, clients.unchanged(caller.key, before)]
            order.also = [*order.also, clients.put(client)]

    async def _node(self, account: str, cwd: str) -> str | None:
        if not os.path.isabs(cwd) or "\0" in cwd:
            return None
        return await self.logs.read(nodes.holding(account, Path(os.path.realpath(encodable(cwd)))))
