"""Starting a CLI for a branch. None of it touches the log, so it can be done before anything is promised."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from treadle import git, settings
from treadle.agents.setup import Lend
from treadle.agents.team import UNPRICED
from treadle.core import events as ev
from treadle.core.cli_state import CANNOT_START
from treadle.core.errors import TreadleError
from treadle.reporting.clis import SERVER
from treadle.runners import reaper
from treadle.runners.catalog import Profile
from treadle.runners.lock import Lock
from treadle.runners.place import Place
from treadle.runners.process import Child
from treadle.store.sql import BranchRow

if TYPE_CHECKING:
    from treadle.runners.link import Link
    from treadle.runners.opening import Conversation, Greeting


@dataclass(frozen=True)
class Plan:
    store: str
    row: BranchRow
    profile: Profile
    place: Place
    cli: ev.Cli
    lend: Lend | None


class Launch:
    """A CLI's process, from before it starts until the last of its children has gone. Make it with the lock held."""

    def __init__(self, plan: Plan, lock: Lock) -> None:
        self.plan = plan
        self.wake: Callable[[], None] = lambda: None
        self.link: Link | None = None
        self._lock = lock
        self._makes_worktree = plan.place.worktree == plan.row.thread and not (
            plan.cli.session or plan.place.folder.exists()
        )
        self._child: Child | None = None
        self._loans = contextlib.ExitStack()
        self._ending: asyncio.Task[None] | None = None
        self.opening = asyncio.create_task(self._open())
        self.opening.add_done_callback(lambda _: self.wake())

    async def end(self, *, gently: bool = True) -> None:
        """Goes on to its end even if the caller is cancelled."""
        self._ending = self._ending or asyncio.create_task(self._end(gently))
        await asyncio.shield(self._ending)

    async def withdraw(self) -> None:
        """End one whose work was never logged."""
        await self.end(gently=False)
        if self._makes_worktree and (place := self.plan.place).folder.exists():
            await git.unmake(place.repository(), place.worktree)

    async def _end(self, gently: bool) -> None:
        self.opening.cancel()
        try:
            await asyncio.gather(self.opening, return_exceptions=True)
        finally:
            try:
                await self._end_process(gently and not self.opening.cancelled())
            finally:
                self._lock.release()

    async def _end_process(self, gently: bool) -> None:
        child, link, self._child = self._child, self.link, None
        self._loans.close()
        try:
            if link is not None:
                await link.close()
        finally:
            if child is not None:
                await child.end(gently=gently)

    async def _open(self) -> "Conversation":
        plan = self.plan
        if (budget := plan.row.budget) and budget.cost_usd is not None and plan.profile.dialect.reports_cost is False:
            raise TreadleError(CANNOT_START, UNPRICED.format(plan.profile.name))
        if self._lock.was_left:
            await asyncio.to_thread(reaper.end_abandoned, plan.store)
        command, folder = plan.profile.command(), await plan.place.prepare()
        await asyncio.to_thread(import_module, "treadle.runners.talk")  # the SDK takes over half a second, once
        from acp import RequestError

        from treadle.runners.opening import CannotOpenError, explain

        seconds = settings.start_seconds()
        try:
            async with asyncio.timeout(seconds):
                return await self._converse(command, folder, plan.cli)
        except TimeoutError:
            problem = f"was not ready after {seconds:g} s (TREADLE_START_MS); does its command speak ACP?"
        except RequestError as error:
            advice = "; sign in with its own command first" if error.code == -32000 else ""
            problem = f"refused to begin: {explain(error)[:1000]}{advice}"
        except CannotOpenError as error:
            raise TreadleError(CANNOT_START, f"{plan.profile.name} {error}") from None
        except ConnectionError:
            assert self.link is not None
            raise TreadleError(CANNOT_START, f"{plan.profile.name} {await self.link.last_words()}") from None
        except (OSError, ValueError) as error:
            problem = f"cannot be run: {error}"
        raise TreadleError(
            CANNOT_START, f"{plan.profile.name} {self.link.with_errors(problem) if self.link else problem}"
        )

    async def _converse(self, command: list[str], folder: Path, cli: ev.Cli) -> "Conversation":
        from treadle.runners.link import Link
        from treadle.runners.opening import greet, open_conversation

        plan, self._child = self.plan, Child(self.plan.store)
        await self._child.start(command, folder, plan.profile.environment | self._binding())
        self.link = link = Link(self._child, lambda: self.wake())
        greeting = await greet(link, plan.profile)
        try:
            return await open_conversation(link, plan.profile, greeting, cli, folder, self._server(greeting))
        except ConnectionError:
            if not cli.session:
                raise
        await self._end_process(gently=False)  # a conversation that kills it must not jam the thread
        conversation = await self._converse(command, folder, replace(cli, session=""))
        conversation.lost = "its process ended while it loaded the conversation"
        return conversation

    def _binding(self) -> dict[str, str]:
        """By this the user's own hooks, and a `treadle mcp` that it starts, know that it is driven."""
        return {settings.DRIVEN: f"{self.plan.row.thread}/{self.plan.row.name}"}

    def _server(self, greeting: "Greeting") -> dict[str, Any]:
        lend = self.plan.lend if greeting.can("mcpCapabilities", "http") else None
        if lend and (loan := self._loans.enter_context(lend(self.plan.row))):
            header = {"name": "Authorization", "value": f"Bearer {loan.token}"}
            return {"type": "http", "name": SERVER, "url": loan.url, "headers": [header]}
        program, *arguments = settings.own_command(self.plan.store, "mcp")
        variables = [{"name": name, "value": value} for name, value in self._binding().items()]
        return {"name": SERVER, "command": program, "args": arguments, "env": variables}
