"""The other servers and workers of the store, as last read; and telling them of this one."""

import os
import time

from msgspec.structs import replace

from treadle import settings
from treadle.core.errors import TreadleError
from treadle.store.logs import Logs
from treadle.store.records import workers
from treadle.store.records.workers import Skill, Worker
from treadle.store.sql import BranchRow


class Fleet:
    def __init__(self, logs: Logs) -> None:
        self.id = os.urandom(6).hex()
        self.others: list[Worker] = []  # that are up
        self.skills: dict[str, Skill] = {}  # on PostgreSQL, also of those that are away
        self._logs = logs
        self._told: tuple[Worker, float] | None = None

    async def exchange(self, me: Worker) -> None:
        """It is up for as long as a lease lasts, and tells of a change sooner."""
        seconds, (told, at) = self._logs.keeper.lease_seconds, self._told or (None, 0.0)
        if me != told or time.monotonic() - at > seconds / 3:
            self._told = me, time.monotonic()
            await self._logs.write(workers.announce, me, seconds)
        self.note(await self._logs.read(workers.every()))

    def note(self, every: list[Worker]) -> None:
        found = [worker for worker in every if worker.id != self.id]
        self.others = [worker for worker in found if worker.up]
        self.skills = {}
        for worker in found if self._logs.database.shared else self.others:
            for name, skill in worker.agents.items():
                self.skills[name] = skill.with_needs_of(self.skills.get(name))

    async def leave(self) -> None:
        if self._told is not None:
            await self._logs.write(workers.announce, replace(self._told[0], running=0, left=True), 0.0)

    def has_room_for(self, taker: str) -> bool:
        return any(taker in worker.takes and worker.running < worker.concurrency for worker in self.others)

    @property
    def sends_webhook(self) -> bool:
        """One server does, for all."""
        return all(self.id < worker.id for worker in self.others if worker.webhook)

    async def check_reachable(self, row: BranchRow) -> None:
        """For a branch that stays on another device."""
        if not any(worker.up and row.taker in worker.takes for worker in await self._logs.read(workers.every())):
            raise TreadleError(
                "other_device",
                f"this thread's {row.agent} is on {row.device}, where no server is up; start one there, "
                f"or continue it in a new thread here, on {settings.device()}",
            )
