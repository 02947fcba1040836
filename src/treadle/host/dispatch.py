"""The server's runs. Each is a task of its own, so it does not depend on whoever asked for it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from treadle import settings
from treadle.agents import Agent, TextDelta
from treadle.agents.launch import Order, launch
from treadle.agents.run import BUSY
from treadle.agents.setup import Lend, Pause
from treadle.agents.tools import describe
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.lifecycle import InvalidMoveError
from treadle.host import builtin
from treadle.host.clis import Clis
from treadle.host.deltas import Deltas, Key
from treadle.runners.catalog import Catalog
from treadle.store import duties
from treadle.store.branch import Branch
from treadle.store.store import Store, new_run_id
from treadle.store.thread import Thread

MAX_RUNS = 10_000
START_SECONDS = 2.0  # that an action waits to see its run start
REFUSED = ev.RunEnded("failed", error=BUSY)  # and its message was not logged

log = logging.getLogger("treadle")


@dataclass(eq=False)
class Job:
    key: Key
    task: asyncio.Task[ev.RunEnded] = field(init=False)
    posted: bool = False  # its message, if it has one, is logged
    begun: asyncio.Event = field(default_factory=asyncio.Event)  # or it has ended without beginning


class Dispatcher:
    def __init__(self, store: Store, agents: Iterable[Agent[Any]], catalog: Catalog, lend: Lend) -> None:
        found = list(agents)
        self.runners = {agent.name: agent for agent in found}  # those that may begin a thread
        self.agents: dict[str, Agent[Any]] = {}  # and those that they can hand off to; a member is run by its lead
        for agent in found:
            if self.agents.setdefault(agent.name, agent) is not agent:
                raise TreadleError("bad_agent", f"two agents are named {agent.name}, and a thread knows only the name")
            found += [other for other in agent.handoffs.values() if other not in found]
        self.deltas = Deltas()
        self.pause = Pause()
        self.clis = Clis(store, catalog, self.deltas, self.pause, lend)
        self.names = {*self.agents, *catalog.runners}  # of all that it would carry on
        self._store, self._lend = store, lend
        self._tasks: set[asyncio.Task[ev.RunEnded]] = set()
        self._jobs: dict[Key, list[Job]] = {}

    def check_open(self) -> None:
        if self.pause.asked:
            raise TreadleError("shutting_down", "the server is shutting down; try again when it is back")

    def check_room(self) -> None:
        if len(self._tasks) >= MAX_RUNS:
            raise TreadleError("too_many_runs", f"{MAX_RUNS} runs are in progress on this server; try again later")

    def is_running(self, id: str, name: str) -> bool:
        return (id, name) in self._jobs

    async def run(
        self, agent: Agent[Any], thread: Thread, message: ev.UserMessage | None, request_id: str | None
    ) -> ev.RunEnded:
        """How the run ends that takes the message up, or with none the run that there is."""
        while True:
            task = self._start(agent, thread, message, request_id).task
            await asyncio.wait([task])  # which, unlike awaiting it, does not pass a cancellation on
            ended = None if task.cancelled() else task.result()
            if self.pause.asked and (ended is None or ended.resume or ended.error == BUSY):
                problem = f"the server is shutting down; it goes on with thread {thread.id} when it is back"
                raise TreadleError("shutting_down", problem)
            if ended is None:
                return ev.RunEnded("cancelled")
            if ended.error != BUSY or ended is REFUSED:
                return ended
            message, view = None, await thread.view()
            while view.held and not self.pause.asked:
                await view.wait(0.5)
            if view.state.ended is not None and not view.state.ready:
                return view.state.ended

    async def carry_on(self, id: str, name: str, *, lost: bool = False) -> Job | None:
        """Start a run if the branch is ready for one, or has lost its own, and its agent is here."""
        with contextlib.suppress(NotFoundError):
            branch = await self._store.logs.open(id, name)
            if leads := branch.row.leads:
                return None if lost else await self.carry_on(leads[-1].thread, leads[-1].branch)
            if branch.state.cli is not None:
                self.clis.carry_on(branch)
                return None
            free = not self.pause.asked and len(self._tasks) < MAX_RUNS and not self.is_running(id, name)
            if (agent := self.agents.get(branch.row.agent)) and free and (branch.state.ready or lost):
                return self._start(agent, Thread(self._store, id, name), None, None)
        return None

    async def wake(self, thread: Thread, *, lost: bool = False) -> None:
        """After a message or an answer, so that whoever gave it finds the thread running."""
        if job := await self.carry_on(thread.id, thread.branch, lost=lost):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(job.begun.wait(), START_SECONDS)
        elif self.clis.has((thread.id, thread.branch)):
            with contextlib.suppress(NotFoundError):
                await self.clis.caught_up(await self._store.logs.row(thread.id, thread.branch))

    async def pick_up(self, grace: float) -> None:
        """Run what other processes have left ready. A script that answers and then runs gets `grace` to do so."""
        for id, name in await self._store.logs.read(duties.ready(self.names, time.time() - grace)):
            await self.carry_on(id, name)

    async def forget(self, thread: Thread) -> None:
        """After a stop. A run that is still in its agent's set-up would not hear of that until it was done."""
        await self.clis.gone((thread.id, thread.branch))
        jobs = [job for job in self._jobs.get((thread.id, thread.branch), ()) if job.posted and not job.begun.is_set()]
        with contextlib.suppress(NotFoundError):
            if not jobs or (await thread.view()).state.unfinished:
                return
        for job in jobs:
            job.task.cancel()

    async def drain(self, seconds: float) -> None:
        """Let calls in flight finish. Those that outlast `seconds` are cut off, and their effect is unknown."""
        self.pause.ask()
        deadline = time.monotonic() + seconds
        while (tasks := self._tasks | self.clis.tasks) and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(tasks, timeout=min(left, START_SECONDS))
            for job in [job for jobs in self._jobs.values() for job in jobs if job.posted and not job.begun.is_set()]:
                job.task.cancel()  # it is in its agent's set-up, and would start nothing
        if late := [task for task in self._tasks | self.clis.tasks if task.cancelling() or task.cancel()]:
            await asyncio.wait(late, timeout=10)

    def _start(self, agent: Agent[Any], thread: Thread, message: ev.UserMessage | None, request_id: str | None) -> Job:
        def done(task: asyncio.Task[ev.RunEnded]) -> None:
            self._tasks.discard(task)
            self._leave(job)
            if not task.cancelled() and isinstance(error := task.exception(), StoreError):
                log.error("The run of thread %s could not write: %s", thread.id, error)

        self._jobs.setdefault((job := Job((thread.id, thread.branch))).key, []).append(job)
        job.task = asyncio.create_task(self._run(job, agent, Order(thread, None, request_id=request_id), message))
        job.task.add_done_callback(done)
        self._tasks.add(job.task)
        return job

    def _leave(self, job: Job) -> None:
        job.begun.set()
        if rest := [other for other in self._jobs.pop(job.key, ()) if other is not job]:
            self._jobs[job.key] = rest

    async def _run(self, job: Job, agent: Agent[Any], order: Order, message: ev.UserMessage | None) -> ev.RunEnded:
        def busy(branch: Branch) -> bool:
            return branch.held or (branch.state.ready and len(self._jobs[job.key]) > 1)

        def observe(item: TextDelta | ev.Event) -> None:
            publish(item)
            if not job.begun.is_set() and isinstance(item, ev.Event) and type(item.data) is ev.RunStarted:
                job.begun.set()

        # The message is logged before the agent's own set-up, so that a stop or a shutdown meanwhile finds it.
        if message is not None and not await order.thread.post(message, order.request_id, busy):
            return REFUSED
        job.posted, order.observe, order.pause, order.lend = True, observe, self.pause, self._lend
        try:
            with self.deltas.writing(job.key) as publish:
                ended = await _settled(order) or (await launch(await builtin.in_place(agent, order.thread), order))[0]
        except (StoreError, NotFoundError, InvalidMoveError):
            raise
        except Exception as error:
            log.exception("Agent %s could not run thread %s", agent.name, order.thread.id)
            ended = await _failed(agent, order, error, job.begun.is_set())
        self._leave(job)
        # A message may have come while the run was ending.
        await self.carry_on(*((ended.to_thread, "main") if ended.to_thread else job.key))
        return ended


async def _settled(order: Order) -> ev.RunEnded | None:
    """The outcome, where there is nothing for a run to do. So asking for it does not call the agent's own code."""
    branch = await order.thread.view()
    if order.request_id is not None and (ended := (await branch.request(order.request_id))[1]):
        return ended
    if branch.held:
        return ev.RunEnded("failed", error=BUSY)
    return None if branch.state.runnable else branch.state.outcome


async def _failed(agent: Agent[Any], order: Order, error: Exception, begun: bool) -> ev.RunEnded:
    """A run that had begun has logged its own end. If none had, the failure would go unseen, and be tried for ever."""
    branch, ended = await order.thread.view(), ev.RunEnded("failed", error=ev.RunError("agent_error", describe(error)))

    def log_failure(change: Change) -> None:
        if change.state.runnable and not branch.held and not change.state.cancelling:
            run_id = new_run_id()
            change.add(ev.RunStarted(run_id, agent.name, order.request_id, agent.budget, device=settings.device()))
            change.add(ended)

    if begun:
        return branch.state.ended or ended
    await branch.write(log_failure)
    return ended
