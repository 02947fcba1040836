"""What one account may see and do. Every request of the API goes through here."""

import contextlib
import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from treadle import git
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.content import Input, parts_of
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import DRAFT, RUNNING, Action, InvalidMoveError, move
from treadle.core.results import RunOutcome, result_of
from treadle.core.text import encodable, one_line
from treadle.host import terminals
from treadle.host.accounts import Principal
from treadle.host.host import Host
from treadle.runners.place import Place, place_of
from treadle.store import listing, nodes, sql, tokens
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.logs import no_thread
from treadle.store.nodes import Node
from treadle.store.store import new_thread_id
from treadle.store.thread import Thread, checked_name
from treadle.store.writes import Append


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

    async def to_change(self, id: str, branch: str = "main") -> Thread:
        if (info := await self.info(id)).account != self.who.account:
            raise TreadleError("forbidden", f"thread {info.id} is shared with you only to read")
        return await self.host.store.thread(info.id, one_line(branch))

    async def create_thread(
        self, node: str | None, runner: str | None, instance: str | None = None, worktree: bool = False
    ) -> Thread:
        home = await self.own_node(node) if node is not None else None
        branch = self.host.logs.view(sql.BranchRow(id := self.new_id()))
        (change := branch.change()).add(ev.ThreadCreated(folder=self.folder, account=self.who.account, node=node))
        if (runner := runner or self.default_runner()) is not None or instance is not None or worktree:
            change.add(await _with_worktree(self.choose(runner, instance), Place(id, home), worktree))
        await branch.commit(Append(branch.row, change))  # it exists already only if this is a repeat
        return Thread(self.host.store, id)

    async def edit(
        self, id: str, name: str | None, runner: str | None, instance: str | None, worktree: bool | None = None
    ) -> Thread:
        """All of it or none."""
        thread, edits = await self.to_change(id), list[ev.EventData]()

        def decide(change: Change) -> None:
            for edit in edits:
                change.add(edit)

        async with self.host.in_order(thread.id):
            branch = await thread.view()
            if (runner, instance, worktree) != (None, None, None):
                branch.state.check(Action.CONFIGURE)
                cli, same = branch.state.cli, runner in (None, branch.row.agent)
                kept = cli.instance if cli and same else None
                chosen = self.choose(runner or branch.row.agent or self.default_runner(), instance or kept)
                worktree = bool(cli and cli.worktree and chosen.cli) if worktree is None else worktree
                edits.append(await _with_worktree(chosen, await place_of(self.host.logs, branch), worktree))
            if name is not None:
                edits.append(ev.ThreadRenamed(checked_name(name), self.who.account))
            await branch.write(decide)
        return thread

    async def send(self, thread: Thread, text: Input) -> int:
        """Gives the message's seq."""
        message, host = ev.UserMessage(parts_of(text)), self.host
        async with host.in_order(thread.id):
            branch = await thread.view()
            state, agent = branch.state, branch.row.agent
            if branch.row.leads and not state.unfinished:
                raise is_member(branch)
            if state.status is DRAFT and not (state.report or state.cli or agent in host.dispatcher.agents):
                if agent or (default := self.default_runner()) is None:
                    raise self.no_runner(agent)
                await _choose(branch, self.choose(default, None))
            taken = await terminals.plan_takeover(host, thread, self.who.account) if state.report else None
            async with await self._starting(branch, taken):
                if taken is not None:
                    await terminals.take_over(branch, taken)
                seq = await thread.post(message, self.request_id)
            await self.wake(thread)
        return seq

    async def wake(self, thread: Thread) -> None:
        if self.starts:
            await self.host.dispatcher.wake(thread)

    async def _starting(self, branch: Branch, taken: ev.TakenOver | None) -> AbstractAsyncContextManager[None]:
        host, cli = self.host, taken.cli if taken else branch.state.cli
        self._check_driving(branch, cli)
        if cli is None or branch.held or branch.row.leads or not self.starts:
            return nullcontext()
        move(branch.state.status, Action.SEND)
        host.dispatcher.check_open()
        profile = host.catalog.profile(taken.agent if taken else branch.row.agent, cli.instance)
        return host.clis.starting(branch.row, profile, await place_of(host.logs, branch), cli, self.patience)

    @contextlib.asynccontextmanager
    async def answering(self, thread: Thread) -> AsyncIterator[None]:
        async with self.host.in_order(thread.id):
            if not self.who.device:
                self._check_driving(branch := await thread.view(), branch.state.cli)
            yield
            await self.host.dispatcher.wake(thread)

    async def stop(self, thread: Thread) -> None:
        async with self.host.in_order(thread.id):
            state = (await thread.view()).state
            handed_off = state.ended is not None and state.ended.to_thread is not None  # the turn may go on there
            if not state.unfinished and not handed_off and (state.status is not RUNNING or state.cli is not None):
                raise InvalidMoveError(state.status, Action.STOP, idle=state.status is RUNNING)
            await thread.cancel(by=self.who.account)
            await self.host.dispatcher.forget(thread)
            await self.host.dispatcher.wake(thread)  # the lead of a member hears of it

    async def close(self, thread: Thread, *, erase: bool = False) -> None:
        async with self.host.in_order(thread.id):
            branches = await thread.branches()
            await (thread.delete() if erase else thread.close(by=self.who.account))
            for branch in branches:
                await self.host.dispatcher.forget(branch)

    async def fork(self, thread: Thread, at: int | None) -> Thread:
        if (branch := await thread.view()).row.leads:  # nobody would run the fork
            raise is_member(branch)
        return await thread.fork(at, request_id=self.request_id)

    async def run(self, name: str, text: str | None, id: str | None, branch: str, node: str | None) -> RunOutcome:
        dispatcher = self.host.dispatcher
        message = None if text is None else ev.UserMessage(parts_of(text))
        dispatcher.check_open()
        dispatcher.check_room()
        if id is not None and node is not None:
            raise TreadleError("bad_input", "node_id is for a new thread, so it does not go with thread_id")
        if id is None and (message is None or branch != "main"):
            raise TreadleError("bad_input", "without a thread_id a run needs an input, and takes no branch")
        thread = await (self.create_thread(node, name) if id is None else self.to_change(id, branch))
        await self._check_runner(thread, name, message)
        if (await thread.view()).state.cli is None:
            agent = dispatcher.agents[name]
            return agent.result(thread, await dispatcher.run(agent, thread, message, self.request_id)).outcome()
        if text is None:
            await self.carry_on(thread)
        seq = None if text is None else await self.send(thread, text)
        return result_of(thread, await self.host.clis.outcome(thread, seq)).outcome()

    async def carry_on(self, thread: Thread) -> None:
        """Give a coding CLI what is left of its work, also after it could not start or had no budget."""
        branch = await thread.view()
        if branch.state.runnable and not branch.held and not self.host.clis.has((thread.id, thread.branch)):
            async with self.host.in_order(thread.id), await self._starting(branch, None):
                pass
            await self.host.dispatcher.wake(thread)

    async def _check_runner(self, thread: Thread, name: str, message: ev.UserMessage | None) -> None:
        branch, agents = await thread.view(), self.host.dispatcher.agents
        if branch.row.leads:
            raise is_member(branch)
        own = name == branch.row.agent and (name in agents or branch.state.cli is not None)
        chosen = None if own else self.choose(name, None)  # its own may be one that was handed the conversation
        if branch.state.report is not None:
            branch.state.check(Action.SEND)
        if branch.state.status is DRAFT and message is None:
            raise TreadleError("bad_input", "the thread has no message yet, so the run needs an input")
        if chosen is not None:
            # It would carry out what was approved for another.
            if branch.state.status is not DRAFT and branch.row.agent:
                raise TreadleError(
                    "other_runner", f"this thread is run by {branch.row.agent}, and only a draft can change that"
                )
            await _choose(branch, chosen)
        self._check_driving(branch, branch.state.cli)

    def new_id(self) -> str:
        """A repeat of the request gets the same one."""
        return new_thread_id(self.request_id) if self.request_id else new_thread_id()

    def default_runner(self) -> str | None:
        default = self.host.default_runner
        agents = self.host.dispatcher.runners
        return default if self.who.device or default in agents else next(iter(agents), None)

    def choose(self, name: str | None, instance: str | None) -> ev.RunnerChosen:
        if name is None:
            raise self.no_runner("")
        if name not in (known := self.host.runners):
            problem = f"there is no agent or runner {name[:100]!r} on this server; it has {', '.join(known)}"
            raise NotFoundError("agent_not_found", problem)
        if (agent := self.host.dispatcher.runners.get(name)) is None or agent.outsiders():
            self.need_device(f"use the coding CLIs of this device, as {name} does")
        if agent is None:
            return ev.RunnerChosen(name, ev.Cli(self.host.catalog.profile(name, instance).instance))
        if instance is not None:
            raise TreadleError("bad_input", f"a Python agent has no instance, so not {instance[:100]!r} either")
        return ev.RunnerChosen(name)

    def no_runner(self, name: str) -> TreadleError:
        remedy = "start it with --agent, or see `treadle doctor` for the coding CLIs"
        return TreadleError("no_runner", f"this server has no runner {name or 'that you can use'}; {remedy}")

    def need_device(self, what: str) -> None:
        if not self.who.device:
            raise TreadleError("forbidden", f"only the owner, or a token made with --device, may {what}")

    def _check_driving(self, branch: Branch, cli: ev.Cli | None) -> None:
        """A member's lead may be an agent that this server knows only through its own lead, so all members count."""
        agents = self.host.dispatcher.agents
        meant = agents.values() if branch.row.leads else [agents[name] for name in {branch.row.agent} & agents.keys()]
        if not self.who.device and (cli is not None or any(agent.outsiders() for agent in meant)):
            self.need_device("use the coding CLIs of this device")

    async def node(self, id: str) -> Node:
        node = await self.host.logs.read(nodes.get(one_line(id)))
        if node is None or self.who.account not in (node.account, *node.shared_with):
            raise NotFoundError("node_not_found", f"there is no node {one_line(id)}")
        return node

    async def create_node(self, name: str, mirror: str | None, shared_with: list[str]) -> Node:
        id = "n" + self.new_id()[1:]
        node = Node(
            id, self.who.account, checked_name(name), self._mirror(mirror), tuple(await self._others(shared_with))
        )
        await self.host.logs.write(nodes.create, node)
        return await self.node(id)

    async def edit_node(self, id: str, edits: dict[str, Any]) -> Node:
        node, columns = await self.own_node(id), dict[str, str | None]()
        if edits.get("name") is not None:
            columns["name"] = checked_name(edits["name"])
        if "mirror" in edits:
            columns["mirror"] = self._mirror(edits["mirror"])
        shared = None if edits.get("shared_with") is None else await self._others(edits["shared_with"])
        await self.host.logs.write(nodes.update, node.id, columns, shared)
        return await self.node(id)

    async def own_node(self, id: str) -> Node:
        if (node := await self.node(id)).account != self.who.account:
            raise TreadleError("forbidden", f"node {node.id} is shared with you only to read")
        return node

    async def _others(self, accounts: list[str]) -> list[str]:
        known = {ev.OWNER, *(token.account for token in await self.host.logs.read(tokens.every()))}
        if unknown := set(accounts) - known:
            raise TreadleError("bad_input", f"shared_with names {min(unknown)!r}, and there is no such account")
        return sorted(set(accounts) - {self.who.account})

    def _mirror(self, given: str | None) -> str | None:
        if given is None:
            return None
        self.need_device("set a mirror")
        path = os.path.expanduser(encodable(given)) if "\0" not in given else ""
        if not (os.path.isabs(path) and os.path.isdir(path)):
            raise TreadleError("bad_input", f"mirror is the absolute path of a folder on the server, not {given!r}")
        return str(Path(path).resolve())


async def _choose(branch: Branch, chosen: ev.RunnerChosen) -> None:
    await branch.write(lambda change: change.add(chosen) if change.state.status is DRAFT else None)
    await branch.refresh()


async def _with_worktree(chosen: ev.RunnerChosen, place: Place, wanted: bool) -> ev.RunnerChosen:
    if not wanted:
        return chosen
    if chosen.cli is None:
        raise TreadleError("bad_input", "a worktree is for a coding CLI; a Python agent chooses its own folder")
    await git.check_repository(place.repository())
    return replace(chosen, cli=replace(chosen.cli, worktree=place.thread))


def is_member(branch: Branch) -> TreadleError:
    return TreadleError(
        "is_member", f"{branch.row.thread} is a member, which its lead {branch.row.leads[0].thread} runs"
    )
