"""The coding CLIs that this process drives."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from treadle import settings
from treadle.agents.setup import Lend, Pause
from treadle.core import events as ev
from treadle.core import turns
from treadle.core.change import Change
from treadle.core.cli_state import CANNOT_START
from treadle.core.errors import NotFoundError, TreadleError
from treadle.dispatch.deltas import Deltas
from treadle.handoff.transcript import events
from treadle.runners.catalog import Catalog, Profile
from treadle.runners.launch import Launch, Plan
from treadle.runners.lock import Lock
from treadle.runners.place import Place, place_of
from treadle.runners.run import Run, Terms
from treadle.store.branch import Branch
from treadle.store.sql import BranchRow, Key
from treadle.store.store import Store, new_run_id
from treadle.store.thread import Thread

MAX_CLIS = 500
CATCH_UP_SECONDS = 2.0

log = logging.getLogger("treadle")


@dataclass(eq=False)
class Job:
    """The runs of a branch, one after another for as long as messages keep coming."""

    task: asyncio.Task[None] = field(init=False)
    run: Run | None = None


class Clis:
    def __init__(self, store: Store, catalog: Catalog, deltas: Deltas, pause: Pause, lend: Lend) -> None:
        self.catalog = catalog
        self.keep_questions = False  # for a process that is not meant to stay
        self._store, self._logs, self._deltas, self._pause, self._lend = store, store.logs, deltas, pause, lend
        self._jobs: dict[Key, list[Job]] = {}

    @property
    def tasks(self) -> set[asyncio.Task[None]]:
        return {job.task for jobs in self._jobs.values() for job in jobs} | self._pause.strays

    def has(self, key: Key) -> bool:
        return key in self._jobs

    @contextlib.asynccontextmanager
    async def starting(
        self, row: BranchRow, profile: Profile, place: Place, cli: ev.Cli, seconds: float | None
    ) -> AsyncIterator[None]:
        """Start a CLI before the body logs its work, so that one which cannot start is refused with nothing changed.

        After `seconds` the body goes ahead anyway. So it does where another process has the branch's CLI.
        """
        key, launch = row.key, None
        if len(self._jobs) >= MAX_CLIS and key not in self._jobs:
            raise TreadleError("too_many_runs", f"{MAX_CLIS} coding CLIs are running on this server; close some")
        await self.gone(key)
        try:
            if (lock := Lock(self._store.location, *key)).take():
                launch = Launch(Plan(self._store.location, row, profile, place, cli, self._lend), lock)
                if (await asyncio.wait([launch.opening], timeout=seconds))[0]:
                    launch.opening.result()
            yield
        except BaseException:
            if launch is not None:
                await launch.withdraw()
            raise
        self._start(key, launch)

    def carry_on(self, branch: Branch) -> None:
        key = branch.row.key
        free = key not in self._jobs and len(self._jobs) < MAX_CLIS and not self._pause.asked
        if branch.state.ready and free and not branch.is_elsewhere:
            self._start(key, None)

    async def caught_up(self, row: BranchRow) -> None:
        """Until its run here has acted on the log so far. So a message that has its turn is with the CLI."""
        key, seq = row.key, row.head
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                while jobs := self._jobs.get(key):
                    run = next((job.run for job in jobs if job.run and job.run.ended is None), None)
                    if run is None:
                        await asyncio.sleep(0.002)
                    elif run.caught_up >= seq:
                        break
                    else:
                        run.stepped.clear()
                        await run.stepped.wait()

    async def gone(self, key: Key) -> None:
        """After a run's end is logged, until its processes have gone too."""
        for job in self._jobs.get(key, []).copy():
            if (run := job.run) is not None and run.started:
                run.changed()
                with contextlib.suppress(NotFoundError):
                    if (await self._logs.open(*key)).state.live:
                        continue
                await run.launch.end()

    async def outcome(self, thread: Thread, message: int | None) -> ev.RunEnded:
        """How the turn for a message ends, or with None the last, in the form of a Python run's end."""
        branch = await thread.view()
        while (cli := (state := branch.state).cli) and (
            state.unfinished if message is None else message in (cli.turn, *cli.queue)
        ):
            if state.waiting and not state.cancelling:
                return ev.RunEnded("parked", pending=state.addresses)
            if not (state.live or state.wanted or state.cancelling):
                return state.ended or ev.RunEnded("cancelled")
            if state.live and not branch.held:
                return ev.RunEnded("failed", error=turns.GONE)
            if self._pause.asked and not state.live:
                raise TreadleError("shutting_down", f"the server is shutting down, and {thread.id} waits for it")
            self.carry_on(branch)
            await branch.wait(0.5)
        if message is None:
            last = await branch.latest(lambda data: type(data) is ev.TurnEnded, state.seq)
            message = last.data.message if last and isinstance(last.data, ev.TurnEnded) else 0
        said = ""
        async for event in events(branch, message or state.seq):
            match data := event.data:
                case ev.TurnStarted():
                    said = ""
                case ev.ModelReplied():
                    said = data.text or said
                case ev.TurnEnded(again=False) if data.message == message:
                    return ev.RunEnded(data.status, output=said, error=data.error)
        return ev.RunEnded("cancelled")

    def _start(self, key: Key, launch: Launch | None) -> None:
        def done(task: asyncio.Task[None]) -> None:
            if rest := [other for other in self._jobs.pop(key) if other is not job]:
                self._jobs[key] = rest
            if not task.cancelled() and (error := task.exception()):
                log.error("The run of thread %s has failed", key[0], exc_info=error)

        self._jobs.setdefault(key, []).append(job := Job())
        job.task = asyncio.create_task(self._work(job, key, launch))
        job.task.add_done_callback(done)

    async def _work(self, job: Job, key: Key, launch: Launch | None) -> None:
        try:
            while True:
                branch = await self._logs.open(*key)
                if launch is None and (self._pause.asked or branch.state.cli is None or not branch.state.ready):
                    return
                if launch is None and branch.is_elsewhere:
                    return
                if launch := launch or await self._launch(branch):
                    with self._deltas.writing(key) as publish:
                        terms = Terms(publish, self._pause, keep_questions=self.keep_questions)
                        job.run = Run(self._logs, branch, launch, terms)
                        await job.run.run()
                    job.run = launch = None
                else:
                    await asyncio.sleep(0.05)  # the last one's children are still being ended
        except NotFoundError:
            pass
        finally:
            if launch is not None:
                await launch.end()

    async def _launch(self, branch: Branch) -> Launch | None:
        cli, row, place = turns.cli_of(branch.state), branch.row, await place_of(self._logs, branch)
        try:
            profile = self.catalog.profile(row.agent, cli.instance)
            lock = Lock(self._store.location, row.thread, row.name)
        except TreadleError as error:
            ended = ev.RunEnded("failed", error=ev.RunError(CANNOT_START, error.message), by="runner")

            def fail(change: Change) -> None:
                if change.state.ready:
                    change.add(ev.RunStarted(new_run_id(), row.agent, device=settings.device()))
                    change.add(ended)

            await branch.write(fail)
            return None
        return Launch(Plan(self._store.location, row, profile, place, cli, self._lend), lock) if lock.take() else None
