"""Finishing what a dead process has left. Each step decides on the log as it is at commit, so many can at once."""

import asyncio
import contextlib
import logging
import random

from treadle.core import events as ev
from treadle.core import turns
from treadle.core.errors import NotFoundError
from treadle.dispatch.dispatcher import Dispatcher
from treadle.runners import reaper
from treadle.store import duties, leases, queries, tree
from treadle.store.branch import Branch
from treadle.store.store import Store
from treadle.store.writes import Append

AT_ONCE = 100

log = logging.getLogger("treadle")


class Recovery:
    def __init__(self, store: Store, dispatcher: Dispatcher) -> None:
        self._logs, self._location, self._dispatcher = store.logs, store.location, dispatcher
        self.checked = 0  # the last notice

    async def end_abandoned(self) -> None:
        await asyncio.to_thread(reaper.end_abandoned, self._location)

    async def tell_leads(self) -> None:
        """A process can die between acting on a member and telling its lead."""
        last = await self._logs.read(duties.last_notice())
        for id in await self._logs.read(duties.stirred(self.checked, last)) if last > self.checked else ():
            with contextlib.suppress(NotFoundError):
                for name in await self._logs.read(queries.branches(id)):
                    await tree.check_members(await self._logs.open(id, name))
            await asyncio.sleep(0)
        self.checked = last

    async def end_lost(self) -> None:
        held, running = await self._logs.read(duties.held()), self._dispatcher.is_running
        alive = leases.judge()
        lost = [(id, name) for id, name, lease in held if not (running(id, name) or alive(lease))]
        random.shuffle(lost)  # so that those who sweep at the same time share them
        for start in range(0, len(lost), AT_ONCE):
            some = [self._recover(*key) for key in lost[start : start + AT_ONCE]]
            for error in filter(None, await asyncio.gather(*some, return_exceptions=True)):
                if not isinstance(error, NotFoundError):
                    raise error

    async def _recover(self, id: str, name: str) -> None:
        branch = await self._logs.open(id, name)
        if branch.held or not (branch.state.live or branch.state.cancelling):
            return
        if branch.state.cli is not None:
            await self.end_abandoned()
            turns.end_run(change := branch.change(), "sweep", keep_questions=bool(branch.row.leads))
            if await branch.commit(Append(branch.row, change)):
                await tree.tell_leads(branch)
        elif branch.state.cancelling:
            await tree.cancel(branch, "sweep", new=False)
        elif await self._dispatcher.carry_on(id, name, lost=True):
            process = (branch.row.lease.holder or "").rpartition(" ")[0]
            log.warning("Taking thread %s over from the silent process %s", id, process)
        elif not self._is_left_to_others(branch):
            seconds = await tree.unlogged_seconds(branch)
            (change := branch.change()).add(ev.RunEnded("failed", seconds, error=turns.GONE, resume="lost"))
            await branch.commit(Append(branch.row, change))

    def _is_left_to_others(self, branch: Branch) -> bool:
        """One that has its agent carries it on with no failure in between, if it does so soon."""
        soon = branch.row.lease.seconds > -branch.lease_seconds / 5
        return soon and self._dispatcher.fleet.has_room_for(branch.row.taker)
