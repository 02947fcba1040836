"""A worker: it runs the agents that it has on whatever threads need them, and serves nothing else."""

import asyncio
import contextlib
import math
import signal
from collections.abc import Callable, Iterable
from typing import Any

from treadle import settings
from treadle.agents import Agent
from treadle.dispatch import chores
from treadle.dispatch.dispatcher import Dispatcher
from treadle.dispatch.recovery import Recovery
from treadle.store import duties
from treadle.store.store import Store


class Worker:
    def __init__(self, store: Store, agents: Iterable[Agent[Any]], concurrency: int) -> None:
        self.dispatcher = Dispatcher(store, agents, None, lambda _: contextlib.nullcontext(), concurrency)
        self._store, self._recovery = store, Recovery(store, self.dispatcher)
        self._drain_seconds = settings.drain_seconds()

    async def run(self, ready: Callable[[], None]) -> None:
        """Until SIGTERM or Ctrl-C. Calls in flight may then finish, unless a second one comes."""
        logs, dispatcher, loop = self._store.logs, self.dispatcher, asyncio.get_running_loop()
        signals: asyncio.Queue[int] = asyncio.Queue()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda number, _: loop.call_soon_threadsafe(signals.put_nowait, number))
        self._recovery.checked = await logs.read(duties.last_notice())  # a server looks further back
        await dispatcher.fleet.exchange(dispatcher.describe("worker"))
        try:
            async with chores.running(logs, dispatcher, self._recovery, lambda: dispatcher.describe("worker")):
                ready()
                logs.database.wait_when_away(math.inf)  # to give up would lose the results of calls that have been made
                await signals.get()
                await dispatcher.shut_down(self._drain_seconds, lambda: not signals.empty())
        finally:
            self._store.close()  # so that nothing waits on a database that is away
