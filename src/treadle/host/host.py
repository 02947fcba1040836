"""A server's parts, and their life."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from typing import Any

from treadle import settings
from treadle.agents import Agent
from treadle.host import config
from treadle.host.accounts import Accounts
from treadle.host.dispatch import Dispatcher
from treadle.host.feed import Feed
from treadle.host.sweeps import Sweeper
from treadle.reporting import listener
from treadle.reporting.reporter import Reporter
from treadle.store.store import Store


class Host:
    def __init__(self, store: Store, agents: Iterable[Agent[Any]], owner_token: str) -> None:
        self.store, self.logs = store, store.logs
        self.config = config.load()
        self.accounts = Accounts(store.logs, owner_token)
        self.dispatcher = Dispatcher(store, agents)
        self.reporter = Reporter(store.logs)
        self.feed = Feed(store.logs)
        self.connected: Counter[str] = Counter()  # the open streams of each MCP session
        self.default_runner = self.config.default_runner or next(iter(self.dispatcher.runners), None)
        if self.default_runner is not None and self.default_runner not in self.dispatcher.runners:
            raise config.wrong(f"`default_runner` is {self.default_runner!r}, and no --agent has that name")
        self._sweeper = Sweeper(store.logs, self.dispatcher, self.reporter, self.connected)
        self.drain_seconds = settings.seconds("TREADLE_DRAIN_MS", 25, least_ms=0)
        self._webhook = None
        if self.config.webhook is not None:
            from treadle.host.webhook import Webhook

            self._webhook = Webhook(store, self.config.webhook)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self._webhook is not None:
            await self._webhook.start()
        await self._sweeper.recover()
        chores = [
            self._sweeper.keep_sweeping(),
            self.logs.scrub(),
            *([self._webhook.keep_sending()] if self._webhook else []),
        ]
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            async with listener.listening(self.reporter, self.store.path):
                yield
        finally:
            await self.drain()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def drain(self) -> None:
        await self.dispatcher.drain(self.drain_seconds)
