"""What one account may see and do. Every request of the API goes through here."""

from dataclasses import dataclass

from treadle import settings
from treadle.core import events as ev
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.core.text import one_line
from treadle.core.usage import Budget
from treadle.dispatch import builtin
from treadle.host.accounts import Principal
from treadle.host.host import Host
from treadle.store import listing, queries
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.logs import no_thread
from treadle.store.records import nodes
from treadle.store.records.nodes import Node
from treadle.store.store import new_thread_id
from treadle.store.thread import Thread


@dataclass(slots=True)
class Session:
    host: Host
    who: Principal
    request_id: str | None = None  # the same one again must change nothing more
    folder: str = ""  # in which its new threads work, in place of their node's mirror
    source: str = ""  # where the command line finds their Python agent
    starts: bool = True  # if not, the work is only logged, and left to a server
    patience: float | None = 5.0  # seconds that a message waits to see its CLI start, before it is logged anyway

    async def can_see(self, account: str, node: str | None, state: str) -> bool:
        if account == self.who.account:
            return True
        return (
            node is not None
            and state != DRAFT
            and node in await self.host.logs.read(listing.shared_with(self.who.account))
        )

    async def info(self, id: str) -> ThreadInfo:
        """A thread that it may not see is not found."""
        info = await self.host.logs.read(listing.one(id))
        if info is None or not await self.can_see(info.account, info.node_id, info.state):
            raise no_thread(one_line(id))
        return info

    async def to_read(self, id: str, branch: str = "main") -> Thread:
        return await self.host.store.thread((await self.info(id)).id, one_line(branch))

    async def to_follow(self, id: str, branch: str) -> Branch:
        """A view to read events from, which has folded none."""
        return self.host.logs.view(await self.host.logs.row((await self.info(id)).id, branch))

    async def to_change(self, id: str, branch: str = "main") -> Thread:
        if (info := await self.info(id)).account != self.who.account:
            raise TreadleError("forbidden", f"thread {info.id} is shared with you only to read")
        return await self.host.store.thread(info.id, one_line(branch))

    async def wake(self, thread: Thread) -> None:
        if self.starts:
            await self.host.dispatcher.wake(thread)

    async def budget(self, branch: Branch) -> Budget:
        """The thread's own, or else its agent's, which the store has only once that has run."""
        skill = self.host.skills.get(branch.row.agent)
        return await self.host.logs.read(queries.budget(branch.row.id)) or (skill and skill.budget) or Budget()

    def new_id(self) -> str:
        """A repeat of the request gets the same one."""
        return new_thread_id(self.request_id) if self.request_id else new_thread_id()

    def default_runner(self) -> str | None:
        default = self.host.default_runner
        return default if default and self.may_use(default) else next(filter(self.may_use, self.host.agents), None)

    def may_use(self, runner: str) -> bool:
        return self.who.device or (self.host.is_agent(runner) and not self.host.skills[runner].needs_device)

    def choose(self, name: str | None, instance: str | None) -> ev.RunnerChosen:
        if name is None:
            raise self.no_runner("")
        if name not in (known := self.host.runners):
            problem = (
                f"there is no agent or runner {name[:100]!r} on this server or a worker; it has {', '.join(known)}"
            )
            raise NotFoundError("agent_not_found", problem)
        if not self.may_use(name):
            self.need_device(f"use the programs of this device, as {name} does")
        if not self.host.is_agent(name):
            return ev.RunnerChosen(name, ev.Cli(self.host.catalog.profile(name, instance).instance), settings.device())
        if instance is not None:
            raise TreadleError("bad_input", f"a Python agent has no instance, so not {instance[:100]!r} either")
        return builtin.chosen(name)

    def no_runner(self, name: str) -> TreadleError:
        remedy = "start it or a worker with --agent, or see `treadle doctor` for the coding CLIs"
        return TreadleError("no_runner", f"this server has no runner {name or 'that you can use'}; {remedy}")

    def need_device(self, what: str) -> None:
        if not self.who.device:
            raise TreadleError("forbidden", f"only the owner, or a token made with --device, may {what}")

    async def node(self, id: str) -> Node:
        node = await self.host.logs.read(nodes.get(one_line(id)))
        if node is None or self.who.account not in (node.account, *node.shared_with):
            raise NotFoundError("node_not_found", f"there is no node {one_line(id)}")
        return node

    async def own_node(self, id: str) -> Node:
        if (node := await self.node(id)).account != self.who.account:
            raise TreadleError("forbidden", f"node {node.id} is shared with you only to read")
        return node


def is_member(branch: Branch) -> TreadleError:
    return TreadleError(
        "is_member", f"{branch.row.thread} is a member, which its lead {branch.row.leads[0].thread} runs"
    )
