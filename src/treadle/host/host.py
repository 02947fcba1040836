"""A server's parts, and their life."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from typing import Any
from weakref import WeakValueDictionary

from treadle import config, settings
from treadle.agents import Agent
from treadle.dispatch import builtin, chores
from treadle.dispatch.dispatcher import Dispatcher
from treadle.dispatch.recovery import Recovery
from treadle.host.accounts import Accounts
from treadle.host.feed import Feed
from treadle.host.spending import Spending
from treadle.host.sweeps import Sweeper
from treadle.reporting import listener
from treadle.reporting.reporter import Reporter
from treadle.runners.catalog import Catalog
from treadle.store import duties
from treadle.store.records import workers
from treadle.store.records.workers import Skill, Worker
from treadle.store.store import Store

log = logging.getLogger("treadle")


class Host:
    def __init__(self, store: Store, agents: Iterable[Agent[Any]], owner_token: str, *, serving: bool = True) -> None:
        self.store, self.logs = store, store.logs
        self.config = config.load()
        self.accounts = Accounts(store.logs, owner_token)
        self.catalog = Catalog(self.config)
        self.dispatcher = Dispatcher(store, agents, self.catalog, self.accounts.lend)
        self.clis = self.dispatcher.clis
        self.clis.keep_questions = not serving
        self.fleet = self.dispatcher.fleet
        self.secrets = [owner_token, *([self.config.webhook.secret] if self.config.webhook else [])]
        self.secrets += [v for p in self.config.providers.values() for v in (*p.env.values(), *p.headers.values())]
        self._orders: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.reporter = Reporter(store.logs)
        self.feed = Feed(lambda: store.logs.read(duties.last_notice()))  # what lists show
        self.commits = Feed(store.logs.database.version)  # anything at all
        self.acted = asyncio.Event()  # set, and replaced, whenever a person in a browser has done something
        self.spending = Spending(store.logs)
        self.connected: Counter[str] = Counter()  # the open streams of each MCP session
        for name in self.config.runners.keys() & self.dispatcher.agents.keys():
            raise config.wrong(f"[runners.{name}] has the name of a Python agent; rename one of them")
        self._sweeper = Sweeper(store.logs, self.reporter, self.connected)
        self._recovery = Recovery(store, self.dispatcher)
        self.drain_seconds = settings.drain_seconds()
        settings.start_seconds()  # a wrong one is refused now
        self._webhook = None
        if serving and self.config.webhook is not None:
            from treadle.host.webhook import Webhook

            self._webhook = Webhook(store, self.config.webhook, self.fleet)
        if serving:
            self.fleet.note(store.logs.database.read_now(workers.every()))
        if serving and (default := self.config.default_runner) not in (None, *self.runners):
            known = f"name an --agent, or one of {', '.join(self.catalog.runners)}, or add [runners.{default}]"
            error = config.wrong(f"`default_runner` is {default!r}, and there is no such runner; {known}")
            if not self.logs.database.shared:
                raise error
            log.warning("%s, or start a worker that has it", error.message)

    @property
    def skills(self) -> dict[str, Skill]:
        """The Python agents that are here, or that another server or a worker has."""
        others = {name: skill for name, skill in self.fleet.skills.items() if name not in self.config.runners}
        own = {name: skill.with_needs_of(others.get(name)) for name, skill in self.dispatcher.skills.items()}
        return own | others | own

    @property
    def agents(self) -> list[str]:
        """The user's own, that may begin a thread."""
        return [name for name, skill in self.skills.items() if skill.begins and name not in builtin.NAMES]

    @property
    def runners(self) -> list[str]:
        return list(dict.fromkeys([*self.agents, *self.catalog.runners, *self.dispatcher.runners]))

    def is_agent(self, runner: str) -> bool:
        return runner in self.dispatcher.runners or runner in self.agents

    @property
    def default_runner(self) -> str | None:
        configured = self.config.default_runner if self.config.default_runner in self.runners else None
        assistant = builtin.ASSISTANT if builtin.ASSISTANT in self.runners else None
        return configured or next(iter(self.agents), None) or self.catalog.first_installed() or assistant

    def is_installed(self, runner: str) -> bool:
        return self.is_agent(runner) or self.catalog.profile(runner, None).installed

    def tell_acted(self) -> None:
        acted, self.acted = self.acted, asyncio.Event()
        acted.set()

    def in_order(self, thread: str) -> asyncio.Lock:
        """An action that waits for a CLI to start is not overtaken by one that came after it."""
        return self._orders.setdefault(thread, asyncio.Lock())

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self._webhook is not None:
            await self._webhook.start()
        # Before the first request, so that none finds the runs of the last server.
        await self._recovery.end_abandoned()
        await self._recovery.end_lost()
        await self.fleet.exchange(self._describe())
        if not self.logs.database.shared:
            await self.dispatcher.pick_up(0)
        more = [self._sweeper.keep_sweeping(), self.logs.scrub()]
        more += [self._webhook.keep_sending()] if self._webhook else []
        async with chores.running(self.logs, self.dispatcher, self._recovery, self._describe, *more):
            try:
                async with listener.listening(self.reporter, self.store.location):
                    yield
            finally:
                await self.drain()

    def _describe(self) -> Worker:
        return self.dispatcher.describe("server", webhook=self._webhook is not None)

    async def drain(self) -> None:
        await self.dispatcher.drain(self.drain_seconds)
