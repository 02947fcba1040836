"""The server's runs. Each is a task of its own, so it does not depend on whoever asked for it."""

import asyncio
import contextlib
import logging
import os
import time
from collections import Counter
from collections.abc import Iterable
from typing import Any

from treadle import settings
from treadle.agents import Agent, TextDelta
from treadle.agents.launch import Order, launch
from treadle.agents.setup import Pause
from treadle.agents.tools import describe
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.lifecycle import InvalidMoveError
from treadle.host.deltas import Deltas, Key
from treadle.store import duties, listing
from treadle.store.store import Store
from treadle.store.thread import Thread

MAX_RUNS = 10_000
START_SECONDS = 2.0  # that an action waits to see its run start

log = logging.getLogger("treadle")


class Dispatcher:
    def __init__(self, store: Store, agents: Iterable[Agent[Any]]) -> None:
        self.runners: dict[str, Agent[Any]] = {}  # those that may begin a thread
        for agent in agents:
            if self.runners.setdefault(agent.name, agent) is not agent:
                raise TreadleError("bad_agent", f"two agents are named {agent.name}")
        team = [other for agent in reversed(self.runners.values()) for other in agent.team()]
        self.agents = {other.name: other for other in team} | self.runners
        self.deltas = Deltas()
        self.pause = Pause()
        self._store = store
        self._tasks: set[asyncio.Task[ev.RunEnded]] = set()
        self._busy: Counter[Key] = Counter()

    def check_open(self) -> None:
        if self.pause.asked:
            raise TreadleError("shutting_down", "the server is shutting down; try again when it is back")
        if len(self._tasks) >= MAX_RUNS:
            raise TreadleError("too_many_runs", f"{MAX_RUNS} runs are in progress on this server; try again later")

    async def run(self, agent: Agent[Any], order: Order) -> ev.RunEnded:
        return await asyncio.shield(self._start(agent, order, asyncio.Event()))

    async def carry_on(self, id: str, name: str, *, lost: bool = False) -> asyncio.Event | None:
        """Start a run if the branch is ready for one, or has lost its own, and its agent is here.

        The event is set once the run has begun, or has ended without beginning.
        """
        logs = self._store.logs
        with contextlib.suppress(NotFoundError):
            branch = await logs.open(id, name)
            if leads := branch.row.leads:
                return None if lost else await self.carry_on(leads[-1].thread, leads[-1].branch)
            info = await logs.read(listing.one(id))
            agent = self.agents.get(info.agent) if info else None
            room = not self.pause.asked and len(self._tasks) < MAX_RUNS
            if agent and room and not self._busy[id, name] and (branch.state.ready or (lost and branch.state.live)):
                self._start(agent, Order(Thread(self._store, id, name), None), begun := asyncio.Event())
                return begun
        return None

    async def wake(self, thread: Thread) -> None:
        """After a message or an answer, so that whoever gave it finds the thread running."""
        if begun := await self.carry_on(thread.id, thread.branch):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(begun.wait(), START_SECONDS)

    async def pick_up(self, grace: float) -> None:
        """Run what other processes have left ready. A script that answers and then runs gets `grace` to do so."""
        if self.agents:
            for id, name in await self._store.logs.read(duties.ready(self.agents, time.time() - grace)):
                await self.carry_on(id, name)

    def is_running(self, id: str, name: str) -> bool:
        return bool(self._busy[id, name])

    async def drain(self, seconds: float) -> None:
        """Let calls in flight finish. Those that outlast `seconds` are cut off, and their effect is unknown."""
        self.pause.ask()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        if late := [task for task in self._tasks if task.cancel()]:
            await asyncio.wait(late, timeout=10)

    def _start(self, agent: Agent[Any], order: Order, begun: asyncio.Event) -> asyncio.Task[ev.RunEnded]:
        def done(task: asyncio.Task[ev.RunEnded]) -> None:
            self._tasks.discard(task)
            begun.set()
            if not task.cancelled() and isinstance(error := task.exception(), StoreError):
                log.error("The run of thread %s could not write: %s", order.thread.id, error)

        self._busy[order.thread.id, order.thread.branch] += 1
        self._tasks.add(task := asyncio.create_task(self._run(agent, order, begun)))
        task.add_done_callback(done)
        return task

    async def _run(self, agent: Agent[Any], order: Order, begun: asyncio.Event) -> ev.RunEnded:
        key = order.thread.id, order.thread.branch

        def observe(item: TextDelta | ev.Event) -> None:
            publish(item)
            if not begun.is_set() and isinstance(item, ev.Event) and type(item.data) is ev.RunStarted:
                begun.set()

        order.observe, order.pause = observe, self.pause
        try:
            with self.deltas.writing(key) as publish:
                ended, _ = await launch(agent, order)
        except (StoreError, NotFoundError, InvalidMoveError):
            raise
        except Exception as error:
            log.exception("Agent %s could not run thread %s", agent.name, order.thread.id)
            why = ev.RunError("agent_error", describe(error))
            ended = ev.RunEnded("failed", error=why)
            if not begun.is_set():
                await (await order.thread.view()).write(lambda change: _log_failure(change, agent, order, ended))
        finally:
            self._busy[key] -= 1
            if not self._busy[key]:
                del self._busy[key]
        # A message may have come while the run was ending.
        await self.carry_on(*((ended.to_thread, "main") if ended.to_thread else key))
        return ended


def _log_failure(change: Change, agent: Agent[Any], order: Order, ended: ev.RunEnded) -> None:
    """The agent's code failed before a run began. Unlogged, that would go unseen, and be tried for ever."""
    if not change.state.live:
        if order.message is not None:
            change.add(order.message)
        change.add(
            ev.RunStarted(os.urandom(12).hex(), agent.name, order.request_id, agent.budget, device=settings.device())
        )
        change.add(ended)
