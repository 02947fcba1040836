"""One run of an agent on a branch: log what has finished, plan, commit, start what was logged, wait."""

import asyncio
import contextlib
import os
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from treadle.agents import jobs
from treadle.agents.plan import Planner, Rules
from treadle.agents.tools import Context, ToolContext, describe
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.content import Text
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.history import History
from treadle.core.state import Phase
from treadle.core.text import encodable
from treadle.core.usage import Budget, Tokens
from treadle.models.base import Model, Request, ToolSpec
from treadle.store import leases
from treadle.store.branch import Branch, OverBudgetError
from treadle.store.sql import Lease

STOP_SECONDS = 1.0  # that a cancelled tool is given to clean up
BUSY = ev.RunError("branch_busy", "another run holds this branch; wait for it, steer it with send(), or cancel it")
LOST = ev.RunError("lease_lost", "this run stalled for longer than its lease, and another has taken the branch over")


@dataclass(frozen=True)
class TextDelta:
    """A piece of a reply as it arrives. Deltas are not logged; the whole reply is."""

    text: str


@dataclass
class Setup:
    """The agent as this run uses it."""

    name: str
    model: Model
    rules: Rules
    specs: tuple[ToolSpec, ...]
    instructions: str
    context: Context
    budget: Budget | None
    observe: Callable[[TextDelta | ev.Event], None] | None


class Run:
    def __init__(self, setup: Setup, branch: Branch, history: History) -> None:
        self.id = os.urandom(8).hex()
        self.loop = asyncio.get_running_loop()
        self.setup = setup
        self.branch = branch
        self.history = history
        self.holder = leases.holder(self.id)
        self.planner = Planner(setup.rules, self._seconds)
        self.logged_until = self.now = time.monotonic()
        self.tasks: set[asyncio.Task[None]] = set()
        self.finished: list[ev.EventData] = []  # by jobs, and not yet logged
        self.offered: tuple[Change, int] | None = None  # the latest change, and how many of `finished` it holds
        self.request: Request | None = None
        self.streamed: list[str] = []
        self.error: BaseException | None = None
        self.wake = asyncio.Event()
        self.stale = False  # someone else has written
        self.started = False
        self.ended: ev.RunEnded | None = None

    async def run(self, opening: list[ev.EventData], request_id: str | None) -> ev.RunEnded:
        """Log `opening`, work until the run ends, and return how it did."""
        leases.HELD.add(self.holder)
        self.branch.on_event = self._saw
        try:
            await self._start(opening, request_id)
            if self.ended is None:
                with self.branch.watching(self._changed, self.holder):
                    await self._loop()
        except NotFoundError:
            self.ended = ev.RunEnded("cancelled")
        except BaseException as error:
            await self._interrupt(error)
            raise
        finally:
            for task in self.tasks:
                task.cancel()
            self.branch.on_event = None
            leases.HELD.discard(self.holder)
        assert self.ended is not None
        return self.ended

    async def _start(self, opening: list[ev.EventData], request_id: str | None) -> None:
        branch, requests = self.branch, self.history.requests
        if branch.state.live:  # its lease may have been renewed since we read it
            await branch.refresh()
        while not self.started and self.ended is None:
            known = request_id in requests
            if request_id is not None and (ended := requests.get(request_id)):
                self.ended = ended
            elif branch.held and known:
                await branch.wait(0.25)  # wakes also to see whether that run has died
                self.logged_until = time.monotonic()
            elif branch.held:
                self.ended = ev.RunEnded("failed", error=BUSY)
            elif await self._commit(partial(self._begin, [] if known else opening, request_id)) and not self.started:
                state = branch.state  # there was nothing to do
                self.ended = ev.RunEnded("parked", pending=state.addresses) if state.calls else state.ended

    async def _loop(self) -> None:
        while self.ended is None:
            await self.wake.wait()
            self.wake.clear()
            if self.error is not None:
                raise self.error
            if self.stale:
                self.stale = False
                await self.branch.refresh()
            if self.branch.state.cancelling:
                await self._stop_jobs()
            if self.ended is None:
                await self._commit(self._step)

    async def _interrupt(self, error: BaseException) -> None:
        """Leave the branch ready for another run, if the store allows. If not, that run finds a crash."""
        if isinstance(error, GeneratorExit) or not (self.started or self.offered):
            return
        await self._stop_jobs()
        with contextlib.suppress(TreadleError):
            await self.branch.refresh()
            while self.started and self.ended is None:
                await self._commit(partial(self._give_up, f"the run was stopped by {describe(error)}"))

    # The three decisions. Each may be made again, on a newer state, so none has any effect of its own.

    def _begin(self, opening: list[ev.EventData], request_id: str | None, change: Change) -> None:
        state = change.state
        if not state.seq:
            change.add(ev.ThreadCreated())
        if state.cancelling:  # its run died before it could end itself
            actions.end_cancelled(change)
        for data in opening:
            change.add(data)
        if state.runnable or (state.unread and opening):
            change.add(ev.RunStarted(self.id, self.setup.name, request_id))
            self.planner.advance(change)
        elif not state.calls and state.ended is None:
            raise TreadleError("bad_input", "the thread has no message yet, so the run needs an input")

    def _step(self, change: Change) -> None:
        for data in self.finished:
            change.add(data)
        if change.state.cancelling:
            self._end_cancelled(change)
        else:
            self.planner.advance(change)

    def _give_up(self, why: str, change: Change) -> None:
        for data in self.finished:
            change.add(data)
        if change.state.cancelling:
            return self._end_cancelled(change)
        if change.state.asking:
            change.add(self._unfinished_request(why))
        for call in list(change.state.calls.values()):
            if call.phase is Phase.RUNNING and not self.planner.repeatable(call):
                change.add(ev.EffectUnknown(call.id))
        return change.add(self.planner.fail("interrupted", why))

    def _end_cancelled(self, change: Change) -> None:
        if change.state.asking:
            cut = self._unfinished_request("cancelled")
            parts, cost = (Text(cut.text),) if cut.text else (), cut.cost_usd if cut.tokens else 0.0
            change.add(ev.ModelReplied(parts, self.setup.model.name, cut.tokens or Tokens(), cost, "interrupted"))
        actions.end_cancelled(change, self._seconds())

    def _unfinished_request(self, why: str) -> ev.ModelFailed:
        error = ev.RunError("interrupted", why)
        if self.request is None:
            return ev.ModelFailed(error)
        return jobs.no_reply(self.setup.model, self.request, self.streamed, error, retryable=False)

    async def _commit(self, decide: Callable[[Change], None]) -> bool:
        """Try to commit a decision, and start what it logged. After a miss the run wakes to decide again."""
        self.now, change = time.monotonic(), self.branch.change()
        decide(change)
        self.offered = change, len(self.finished)
        lease = None
        if not self.started and change.state.run_id == self.id:
            lease = Lease(self.holder, time.time() + self.branch.lease_seconds)
        try:
            if not (written := await self.branch.commit(change, lease, self.setup.budget)):
                await self.branch.refresh()
        except OverBudgetError as refusal:
            written, self.planner.reached = False, refusal.reached
        if not written:
            self.wake.set()
            return False
        for event in change.events:
            if type(event.data) is ev.ModelRequested:
                self._ask_model()
            elif type(event.data) is ev.ToolStarted:
                self._call_tool(event.data)
        return True

    def _saw(self, event: ev.Event) -> None:
        """Every event passes here once it is on disk, whoever wrote it."""
        data = event.data
        if self.offered is not None and self.offered[0].events[:1] == [event]:
            # A commit can be on disk although its wait ended in an error, so this goes by the log.
            (change, reported), self.offered = self.offered, None
            del self.finished[:reported]
            if change.spend.model_requests:
                self.logged_until, self.request = self.now, None
        if self.setup.observe is not None:
            self.setup.observe(event)
        if not self.started:
            self.started = type(data) is ev.RunStarted and data.run_id == self.id
        elif type(data) is ev.RunEnded:
            self.ended = self.ended or data
        elif type(data) is ev.RunStarted:
            self.ended = self.ended or ev.RunEnded("failed", error=LOST)

    def _changed(self) -> None:
        self.stale = True
        self.wake.set()

    def _seconds(self) -> float:
        return round(max(self.now - self.logged_until, 0), 4)

    def _ask_model(self) -> None:
        setup, history = self.setup, self.history
        self.streamed = []
        self.request = Request(
            setup.instructions,
            setup.specs,
            history.messages,
            self.branch.row.thread,
            setup.rules.model_retries,
            self._emit,
            self.branch.scratch,
        )
        self._spawn(
            partial(jobs.ask, setup.model, self.request, self.streamed, history.results, self.branch.state.failures)
        )

    def _emit(self, text: str) -> None:
        self.streamed.append(str.__str__(text))  # raises now if it is no text, and not when it must be logged
        if self.setup.observe is not None and text:
            self.setup.observe(TextDelta(encodable(text)))

    def _call_tool(self, started: ev.ToolStarted) -> None:
        id, base = started.call_id, self.setup.context
        tool = self.setup.rules.tools[self.branch.state.calls[id].tool]
        context = partial(ToolContext, base.deps, base.thread, id, started.key)
        self._spawn(partial(jobs.call, tool, id, self.planner.arguments.pop(id), context))

    def _spawn(self, job: Callable[[], Coroutine[Any, Any, ev.EventData]]) -> None:
        self.tasks.add(self.loop.create_task(self._do(job)))

    async def _do(self, job: Callable[[], Coroutine[Any, Any, ev.EventData]]) -> None:
        task = asyncio.current_task(self.loop)
        try:
            data = await job()
            # An error from a tool that the run has stopped says nothing about its effect.
            if task in self.tasks or not (type(data) is ev.ToolFinished and data.error):
                self.finished.append(data)
        except GeneratorExit:
            raise
        except BaseException as error:
            if task in self.tasks:
                self.error = error
        self.tasks.discard(task)
        self.wake.set()

    async def _stop_jobs(self) -> None:
        tasks, self.tasks = self.tasks, set()
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)
