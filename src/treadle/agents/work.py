"""What a run has in flight: its model request, its calls and its members. Each is a task that ends in a report."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from msgspec.structs import replace

from treadle.agents import jobs
from treadle.agents.plan import Planner
from treadle.agents.setup import Setup, TextDelta
from treadle.agents.tools import ToolContext
from treadle.core import events as ev
from treadle.core.history import History
from treadle.core.text import encodable
from treadle.core.usage import ReachedLimit
from treadle.models.base import Request
from treadle.store.branch import Branch

STOP_SECONDS = 1.0  # that a cancelled tool is given to clean up

Job = Callable[[], Coroutine[Any, Any, ev.EventData | None]]


class Work:
    def __init__(self, setup: Setup, branch: Branch, history: History, planner: Planner, holder: str) -> None:
        self.finished: list[ev.EventData] = []  # by jobs, and not yet logged
        self.error: BaseException | None = None
        self.tasks: set[asyncio.Task[None]] = set()
        self._setup = setup
        self._branch = branch
        self._history = history
        self._planner = planner
        self._holder = holder
        self._loop = asyncio.get_running_loop()
        self._woken = False
        self._alarm: asyncio.Future[None] | None = None
        self._driven: set[str] = set()  # members, until what their job found is logged
        self._request: Request | None = None
        self._streamed: list[str] = []
        self._asking: asyncio.Task[None] | None = None

    @property
    def acting(self) -> bool:
        """Whether a call or a member is at work. A model request has no effect, so it can be dropped."""
        return any(task is not self._asking for task in self.tasks)

    def wake(self) -> None:
        self._woken = True
        if self._alarm is not None and not self._alarm.done():
            self._alarm.set_result(None)

    async def sleep(self) -> None:
        """Until `wake` has been called. This is an `asyncio.Event` without the cost of serving many."""
        if not self._woken:
            self._alarm = self._loop.create_future()
            await self._alarm
        self._woken = False

    def start(self, events: list[ev.Event]) -> None:
        """Do what has just been committed."""
        for event in events:
            if type(event.data) is ev.ModelRequested:
                self._ask(event.data)
            elif type(event.data) is ev.ToolStarted:
                self._call(event.data)
        for member in self._branch.state.members.values():
            if member.runnable and member.id not in self._driven:
                self._driven.add(member.id)
                self._spawn(partial(self._drive, member))

    def logged(self, count: int) -> None:
        """The first `count` of `finished` are on disk."""
        for data in self.finished[:count]:
            if type(data) is ev.ModelReplied or type(data) is ev.ModelFailed:
                self._request = None
            elif type(data) is ev.MemberReported or type(data) is ev.MemberChanged:
                self._driven.discard(data.member)
        del self.finished[:count]

    def resume_stalled(self) -> None:
        self._driven -= self._planner.stalled
        self._planner.stalled.clear()
        self._planner.reached = None

    def unfinished_request(self, why: str) -> ev.ModelFailed:
        error = ev.RunError("interrupted", why)
        if self._request is None:
            return ev.ModelFailed(error)
        return jobs.no_reply(self._setup.model, self._request, self._streamed, error, retryable=False)

    async def stop(self) -> None:
        tasks, self.tasks = self.tasks, set()
        for task in tasks:
            task.cancel()
        if tasks:  # members have tools of their own to wait for
            await asyncio.wait(tasks, timeout=STOP_SECONDS * (3 if self._driven else 1))

    def _ask(self, requested: ev.ModelRequested) -> None:
        setup, branch, history = self._setup, self._branch, self._history
        thread, retries = branch.row.thread, setup.limits.model_retries
        failures = 0 if branch.state.overflows else branch.state.failures  # waiting mends no overflow
        self._streamed = []
        if requested.summary and (split := self._planner.split):
            self._request = Request(
                split.instructions, (), [split.transcript()], thread, retries, lambda _: None, {}, summary=True
            )
        else:
            messages = tuple(history.messages) if setup.middleware else history.messages  # safe from their hands
            self._request = Request(
                setup.instructions, setup.specs, messages, thread, retries, self._emit, branch.scratch
            )
        self._asking = self._spawn(partial(jobs.ask, setup, self._request, self._streamed, history.call_ids, failures))

    def _emit(self, text: str) -> None:
        self._streamed.append(str.__str__(text))  # raises now if it is no text, and not when it must be logged
        if self._setup.observe is not None and text:
            self._setup.observe(TextDelta(encodable(text)))

    def _call(self, started: ev.ToolStarted) -> None:
        setup, id = self._setup, started.call_id
        tool = setup.tools[self._branch.state.calls[id].tool]
        context = partial(ToolContext, setup.context.deps, setup.context.thread, id, started.key)
        self._spawn(partial(jobs.call, tool, id, self._planner.arguments.pop(id), context, setup.middleware))

    async def _drive(self, member: ev.Member) -> ev.EventData | None:
        found = await self._setup.drive(self._setup, self._branch, self._holder, member)
        if not isinstance(found, ReachedLimit):
            return found
        # The limit binds this run too. The member keeps its task, for a run with a larger budget.
        own = found.thread_id == self._branch.row.thread
        self._planner.reached = replace(found, scope="own" if own else "ancestor")
        self._planner.stalled.add(member.id)
        return None

    def _spawn(self, job: Job) -> asyncio.Task[None]:
        self.tasks.add(task := self._loop.create_task(self._do(job)))
        return task

    async def _do(self, job: Job) -> None:
        task = asyncio.current_task(self._loop)
        try:
            data = await job()
            # An error from a tool that the run has stopped says nothing about its effect.
            if data and (task in self.tasks or not (type(data) is ev.ToolFinished and data.error)):
                self.finished.append(data)
        except GeneratorExit:
            raise
        except BaseException as error:
            if task in self.tasks:
                self.error = error
        self.tasks.discard(task)
        self.wake()
