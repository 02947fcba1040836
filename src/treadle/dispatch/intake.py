"""Takes the work that is ready for this process, as far as it has room."""

import asyncio
import contextlib
import logging
import time
from typing import TYPE_CHECKING

import msgspec

from treadle.core.errors import StoreError
from treadle.dispatch.dispatcher import Dispatcher, Job
from treadle.store.postgres.offers import Work

if TYPE_CHECKING:
    import pgqueuer

    from treadle.store.postgres.database import Postgres

FIRST_BATCH, LARGEST_BATCH = 25, 800  # it doubles while there is more, so a short burst is shared among the workers
POLL_SECONDS = 1.0  # for a notification that was missed, or a job whose worker died before its run began

log = logging.getLogger("treadle")


class Intake:
    """A job is done when its run has begun. From then on the branch's lease says whether that is still there."""

    def __init__(self, database: "Postgres", dispatcher: Dispatcher, lease_seconds: float) -> None:
        from treadle.store.postgres.queue import Queue

        self._seconds = lease_seconds / 3
        self._queue, self._dispatcher = Queue(database, self._seconds), dispatcher
        self._starting: dict[Job, pgqueuer.Job] = {}
        self._stirred = asyncio.Event()
        self._kept, self._batch = 0.0, FIRST_BATCH
        self._full = False
        dispatcher.on_room = lambda: self._stirred.set() if self._full else None

    def hear(self, notification: str) -> None:
        if '"insert"' in notification and not self._full:
            self._stirred.set()

    async def keep_taking(self) -> None:
        while not self._dispatcher.pause.asked:
            self._stirred.clear()
            try:
                await self._tend()
                if await self._take():
                    continue
            except StoreError as error:
                log.warning("No work can be taken just now: %s", error.message)
            except Exception:
                log.exception("Taking work has failed, and will be tried again")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), min(POLL_SECONDS, self._seconds / 3))

    async def _take(self) -> bool:
        """Whether there may be more."""
        wanted = min(self._dispatcher.room, self._batch)
        self._full = wanted <= 0
        if self._full:
            return False
        taken = await self._queue.take(self._dispatcher.takes, wanted)
        for error in filter(None, await asyncio.gather(*map(self._start, taken), return_exceptions=True)):
            raise error
        self._batch = min(2 * self._batch, LARGEST_BATCH) if len(taken) == wanted else FIRST_BATCH
        return len(taken) == wanted

    async def _start(self, queued: "pgqueuer.Job") -> None:
        work = msgspec.json.decode(queued.payload or b"", type=Work)
        dispatcher = self._dispatcher
        if job := await (dispatcher.run_member(work) if work.member else dispatcher.carry_on(work.thread, work.branch)):
            self._starting[job] = queued
        elif work.member:
            await self._queue.done([queued])  # its lead will run it, if it still wants that

    async def _tend(self) -> None:
        """The commit that begins a run removes its branch's job. An offer is removed here."""
        begun = [self._starting.pop(job) for job in list(self._starting) if job.begun.is_set()]
        if offers := [queued for queued in begun if queued.priority]:
            await self._queue.done(offers)
        if self._starting and time.monotonic() - self._kept > self._seconds / 3:  # an agent's set-up can be slow
            self._kept = time.monotonic()
            await self._queue.keep(list(self._starting.values()))
