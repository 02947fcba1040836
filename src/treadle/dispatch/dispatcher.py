"""The runs of a server or a worker. Each is a task of its own, so it does not depend on whoever asked for it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from treadle import config, settings
from treadle.agents import Agent, TextDelta, queued
from treadle.agents.launch import Order, launch, offered
from treadle.agents.run import BUSY, LOST
from treadle.agents.setup import Lend, Pause
from treadle.agents.tools import describe
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.lifecycle import InvalidMoveError
from treadle.dispatch import builtin
from treadle.dispatch.clis import Clis
from treadle.dispatch.deltas import Deltas
from treadle.dispatch.fleet import Fleet
from treadle.runners.catalog import Catalog
from treadle.store import duties
from treadle.store.branch import Branch
from treadle.store.postgres.offers import Work
from treadle.store.projection import taker
from treadle.store.records.workers import Worker
from treadle.store.sql import Key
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
    def __init__(
        self,
        store: Store,
        agents: Iterable[Agent[Any]],
        catalog: Catalog | None,
        lend: Lend,
        concurrency: int = MAX_RUNS,
    ) -> None:
        """Without a catalog it drives no coding CLI's thread."""
        found = list(agents)
        self.runners = {agent.name: agent for agent in found}  # those that may begin a thread
        self.agents: dict[str, Agent[Any]] = {}  # and those that they can hand off to; members come with their root
        for agent in found:
            if self.agents.setdefault(agent.name, agent) is not agent:
                raise TreadleError("bad_agent", f"two agents are named {agent.name}, and a thread knows only the name")
            found += [other for other in agent.handoffs.values() if other not in found]
        self.skills = {name: builtin.skill_of(a, begins=name in self.runners) for name, a in self.agents.items()}
        self.concurrency = concurrency
        self.on_room: Callable[[], None] = lambda: None
        self.deltas, self.pause, self.fleet = Deltas(), Pause(), Fleet(store.logs)
        self.clis = Clis(store, catalog or Catalog(config.Config()), self.deltas, self.pause, lend)
        self.names = {*self.agents, *(catalog.runners if catalog else ())}  # of all that it would carry on
        self.takes = tuple(taker(name, settings.device(), cli=name not in self.agents) for name in sorted(self.names))
        self._store, self._lend = store, lend
        self._tasks: set[asyncio.Task[ev.RunEnded]] = set()
        self._jobs: dict[Key, list[Job]] = {}

    @property
    def running(self) -> int:
        return len(self._tasks)

    @property
    def room(self) -> int:
        return 0 if self.pause.asked else self.concurrency - len(self._tasks)

    def describe(self, role: Literal["server", "worker"], *, webhook: bool = False) -> Worker:
        shared = {name: skill for name, skill in self.skills.items() if name not in builtin.NAMES}
        concurrency = 0 if self.pause.asked else self.concurrency
        return Worker(self.fleet.id, role, settings.device(), shared, self.takes, concurrency, self.running, webhook)

    def check_open(self) -> None:
        if self.pause.asked:
            raise TreadleError("shutting_down", "the server is shutting down; try again when it is back")

    def check_room(self) -> None:
        if self.running >= self.concurrency:
            raise TreadleError("too_many_runs", f"{self.running} runs are in progress on this server; try again later")

    def is_running(self, id: str, name: str) -> bool:
        return (id, name) in self._jobs

    async def run(
        self, name: str, branch: Branch, message: ev.UserMessage | None, request_id: str | None
    ) -> ev.RunEnded:
        """How the run ends that takes the message up, here or elsewhere; or with none the run that there is."""
        ended: ev.RunEnded | None
        thread = Thread(self._store, *branch.row.key)
        if (agent := self.agents.get(name)) and not branch.is_elsewhere:
            job = Job(branch.row.key)
            self._start(job, self._run(job, agent, Order(thread, None, request_id=request_id), message))
            await asyncio.wait([job.task])  # which, unlike awaiting it, does not pass a cancellation on
            ended = ev.RunEnded("cancelled", resume="paused" if self.pause.asked else None)
            ended = ended if job.task.cancelled() else job.task.result()
        else:
            ended = await _leave_to_others(thread, message, request_id)
        if ended is not REFUSED and (ended.error in (BUSY, LOST) or ended.resume):
            ended = None if self.pause.asked else await queued.outcome(thread, lambda: self.pause.asked)
        if ended is None:
            problem = f"the server is shutting down; it goes on with thread {thread.id} when it is back"
            raise TreadleError("shutting_down", problem)
        return ended

    async def carry_on(self, id: str, name: str, *, lost: bool = False) -> Job | None:
        """Start a run if the branch is ready for one, or has lost its own, and its agent is here."""
        logs = self._store.logs
        with contextlib.suppress(NotFoundError):
            if leads := (row := await logs.row(id, name)).leads:
                return None if lost else await self.carry_on(leads[-1].thread, leads[-1].branch)
            if row.agent not in self.names or self.is_running(id, name):
                return None
            logs.keep(branch := await logs.take(row))
            if branch.is_elsewhere:
                return None
            if branch.state.cli is not None:
                self.clis.carry_on(branch)
                return None
            due = branch.state.ready or (lost and branch.state.live and not branch.held)
            if (agent := self.agents.get(row.agent)) and due and self.room > 0 and not self.is_running(id, name):
                job = Job((id, name), posted=True)
                order = Order(Thread(self._store, id, name), None, unasked=True)
                return self._start(job, self._run(job, agent, order, None))
        return None

    async def run_member(self, work: Work) -> Job | None:
        """Take a lead's offer, if it still stands."""
        logs = self._store.logs
        with contextlib.suppress(NotFoundError):
            lead = await logs.open(work.thread, work.branch)
            root = await logs.row(leads[-1].thread, leads[-1].branch) if (leads := lead.row.leads) else lead.row
            wanted = lead.row.lease.holder == work.holder and work.member in lead.state.members
            if wanted and (agent := self.agents.get(root.agent)) and self.room > 0:
                job = Job((work.member, "main"), posted=True)
                return self._start(job, self._run_member(job, agent, lead, work))
        return None

    async def wake(self, thread: Thread, *, lost: bool = False) -> None:
        """After a message or an answer, so that whoever gave it finds the thread running."""
        job = await self.carry_on(thread.id, thread.branch, lost=lost)
        job = job or next(iter(self._jobs.get((thread.id, thread.branch), ())), None)  # the queue may have been quicker
        with contextlib.suppress(NotFoundError, TimeoutError):
            async with asyncio.timeout(START_SECONDS):
                if job:
                    await job.begun.wait()
                elif self.clis.has((thread.id, thread.branch)):
                    await self.clis.caught_up(await self._store.logs.row(thread.id, thread.branch))
                elif self.fleet.others:
                    branch = await thread.view()
                    while branch.state.ready and self.fleet.has_room_for(branch.row.taker):
                        await branch.wait()

    async def pick_up(self, grace: float) -> None:
        """Run what other processes have left ready. A script that answers and then runs gets `grace` to do so."""
        for id, name, agent in await self._store.logs.read(duties.ready(self.names, time.time() - grace)):
            if self.room > 0 or agent not in self.agents:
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

    async def shut_down(self, seconds: float, hurried: Callable[[], bool]) -> None:
        """`drain` for a person at a terminal, who is told of the wait, and can cut it short."""
        draining = asyncio.create_task(self.drain(seconds))
        if not (await asyncio.wait([draining], timeout=0.5))[0]:
            log.warning("Waiting up to %g s for calls in flight. Ctrl-C cuts them off.", seconds)
        while not (draining.done() or hurried()):
            await asyncio.wait([draining], timeout=0.1)
        await self.drain(0)

    async def drain(self, seconds: float) -> None:
        """Let calls in flight finish. Those that outlast `seconds` are cut off, and their effect is unknown."""
        self.pause.ask()
        deadline = time.monotonic() + seconds
        while (tasks := self._tasks | self.clis.tasks) and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(tasks, timeout=min(left, START_SECONDS))
            for job in [job for jobs in self._jobs.values() for job in jobs if job.posted and not job.begun.is_set()]:
                job.task.cancel()  # it is in its agent's set-up, and would start nothing
        if late := [task for task in self._tasks | self.clis.tasks if task.cancelling() or task.cancel()]:
            if self._store.logs.database.away:
                self._store.logs.database.wait_when_away(0)
            await asyncio.wait(late, timeout=10)

    def _start(self, job: Job, work: Coroutine[Any, Any, ev.RunEnded]) -> Job:
        def done(task: asyncio.Task[ev.RunEnded]) -> None:
            self._tasks.discard(task)
            self._leave(job)
            self.on_room()
            if not task.cancelled() and isinstance(error := task.exception(), StoreError):
                log.error("The run of thread %s could not write: %s", job.key[0], error)

        self._jobs.setdefault(job.key, []).append(job)
        job.task = asyncio.create_task(work)
        job.task.add_done_callback(done)
        self._tasks.add(job.task)
        return job

    def _leave(self, job: Job) -> None:
        job.begun.set()
        if rest := [other for other in self._jobs.pop(job.key, ()) if other is not job]:
            self._jobs[job.key] = rest

    async def _launch(self, job: Job, agent: Agent[Any], order: Order) -> ev.RunEnded:
        def observe(item: TextDelta | ev.Event) -> None:
            publish(item)
            if not job.begun.is_set() and isinstance(item, ev.Event) and type(item.data) is ev.RunStarted:
                job.begun.set()

        order.observe, order.pause, order.lend = observe, self.pause, self._lend
        order.spread = self._store.logs.database.shared
        with self.deltas.writing(job.key) as publish:
            return (await launch(await builtin.in_place(agent, order.thread), order))[0]

    async def _run_member(self, job: Job, root: Agent[Any], lead: Branch, work: Work) -> ev.RunEnded:
        """If it cannot begin, its lead will run it, and meet the same error."""
        try:
            return await self._launch(job, *await offered(root, self._store, lead, work.holder, work.member))
        except (StoreError, NotFoundError):
            raise
        except Exception as error:
            log.warning("Member %s could not run here, and is left to its lead: %s", work.member, describe(error))
            raise

    async def _run(self, job: Job, agent: Agent[Any], order: Order, message: ev.UserMessage | None) -> ev.RunEnded:
        def busy(branch: Branch) -> bool:
            return branch.held or (branch.state.ready and len(self._jobs[job.key]) > 1)

        # The message is logged before the agent's own set-up, so that a stop or a shutdown meanwhile finds it.
        if message is not None and not await order.thread.post(message, order.request_id, busy):
            return REFUSED
        job.posted = True
        try:
            settled = None if order.unasked else await _settled(order.thread, order.request_id)
            ended = settled or await self._launch(job, agent, order)
        except (StoreError, NotFoundError, InvalidMoveError):
            raise
        except Exception as error:
            log.exception("Agent %s could not run thread %s", agent.name, order.thread.id)
            ended = await _failed(agent, order, error, job.begun.is_set())
        self._leave(job)
        # A message may have come while the run was ending.
        await self.carry_on(*((ended.to_thread, "main") if ended.to_thread else job.key))
        return ended


async def _leave_to_others(thread: Thread, message: ev.UserMessage | None, request_id: str | None) -> ev.RunEnded:
    if message is not None and not await thread.post(message, request_id, lambda b: b.held or b.state.ready):
        return REFUSED
    if ended := await _settled(thread, request_id):
        return ended
    if message is None:
        await (await thread.view()).write(lambda change: actions.resume(change, ""))
    return ev.RunEnded("failed", error=BUSY)


async def _settled(thread: Thread, request_id: str | None) -> ev.RunEnded | None:
    """The outcome, where there is nothing for a run to do. So asking for it does not call the agent's own code."""
    branch = await thread.view()
    if request_id is not None and (ended := (await branch.request(request_id))[1]):
        return ended
    if branch.held:
        return ev.RunEnded("failed", error=BUSY)
    return None if branch.state.runnable else branch.state.outcome


async def _failed(agent: Agent[Any], order: Order, error: Exception, begun: bool) -> ev.RunEnded:
    """A run that had begun has logged its own end. If none had, the failure would go unseen, and be tried for ever."""
    branch, ended = await order.thread.view(), ev.RunEnded("failed", error=ev.RunError("agent_error", describe(error)))

    def log_failure(change: Change) -> None:
        due = (change.state.ready or change.state.live) if order.unasked else change.state.runnable
        if due and not branch.held and not change.state.cancelling:
            run_id = new_run_id()
            change.add(ev.RunStarted(run_id, agent.name, order.request_id, agent.budget, device=settings.device()))
            change.add(ended)

    if begun:
        return branch.state.ended or ended
    await branch.write(log_failure)
    return ended
