"""What one account may see and do. Every request of the API goes through here."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from treadle.agents import Agent
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.content import parts_of
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import DRAFT, RUNNING, Action, InvalidMoveError
from treadle.core.results import RunOutcome
from treadle.core.text import encodable, one_line
from treadle.host.accounts import Principal
from treadle.host.host import Host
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

    async def create_thread(self, node: str | None, runner: str | None, instance: str | None = None) -> Thread:
        if node is not None:
            await self._own_node(node)
        runner = self._runner(runner, instance) or self.host.default_runner
        id = self._new_id()
        branch = self.host.logs.view(sql.BranchRow(id))
        (change := branch.change()).add(ev.ThreadCreated(account=self.who.account, node=node))
        if runner is not None:
            change.add(ev.RunnerChosen(runner))
        await branch.commit(Append(branch.row, change))  # it exists already only if this is a repeat
        return Thread(self.host.store, id)

    async def edit(self, id: str, name: str | None, runner: str | None, instance: str | None) -> Thread:
        """All of it or none."""
        thread, edits = await self.to_change(id), list[ev.EventData]()
        if runner is not None or instance is not None:
            (await thread.view()).state.check(Action.CONFIGURE)
        if runner := self._runner(runner, instance):
            edits.append(ev.RunnerChosen(runner))
        if name is not None:
            edits.append(ev.ThreadRenamed(checked_name(name), self.who.account))

        def decide(change: Change) -> None:
            for edit in edits:
                change.add(edit)

        await (await thread.view()).write(decide)
        return thread

    async def send(self, thread: Thread, text: str) -> None:
        message, branch = ev.UserMessage(parts_of(text)), await thread.view()
        state, agent = branch.state, branch.row.agent
        if branch.row.leads and not state.unfinished:
            raise _is_member(branch)
        if state.status is DRAFT and state.report is None and agent not in self.host.dispatcher.agents:
            if agent or (default := self.host.default_runner) is None:
                raise TreadleError("no_runner", f"this server has no runner {agent or 'at all'}; start it with --agent")
            await _choose(branch, default)
        await thread.post(message, self.request_id)
        await self.host.dispatcher.wake(thread)

    async def stop(self, thread: Thread) -> None:
        state = (await thread.view()).state
        handed_off = state.ended is not None and state.ended.to_thread is not None  # the turn may go on there
        if state.status is not RUNNING and not state.unfinished and not handed_off:
            raise InvalidMoveError(state.status, Action.STOP)
        await thread.cancel(by=self.who.account)
        await self.host.dispatcher.forget(thread)
        await self.host.dispatcher.wake(thread)  # the lead of a member hears of it

    async def close(self, thread: Thread, *, erase: bool = False) -> None:
        branches = await thread.branches()
        await (thread.delete() if erase else thread.close(by=self.who.account))
        for branch in branches:
            await self.host.dispatcher.forget(branch)

    async def fork(self, thread: Thread, at: int | None) -> Thread:
        if (branch := await thread.view()).row.leads:  # nobody would run the fork
            raise _is_member(branch)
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
        agent = await self._agent_for(thread, name, message)
        return agent.result(thread, await dispatcher.run(agent, thread, message, self.request_id)).outcome()

    async def _agent_for(self, thread: Thread, name: str, message: ev.UserMessage | None) -> Agent[Any]:
        branch, agents = await thread.view(), self.host.dispatcher.agents
        if branch.row.leads:
            raise _is_member(branch)
        if name != branch.row.agent or name not in agents:  # its own may be one that was handed the conversation
            self._runner(name, None)
        if branch.state.report is not None:
            branch.state.check(Action.SEND)
        if branch.state.status is DRAFT and message is None:
            raise TreadleError("bad_input", "the thread has no message yet, so the run needs an input")
        if name != branch.row.agent:
            # It would carry out what was approved for another.
            if branch.state.status is not DRAFT and branch.row.agent:
                raise TreadleError(
                    "other_runner", f"this thread is run by {branch.row.agent}, and only a draft can change that"
                )
            await _choose(branch, name)
        return agents[name]

    def _new_id(self) -> str:
        """A repeat of the request gets the same one."""
        return new_thread_id(self.request_id) if self.request_id else new_thread_id()

    def _runner(self, name: str | None, instance: str | None) -> str | None:
        if name is not None and name not in (known := self.host.dispatcher.runners):
            problem = f"there is no agent or runner {name[:100]!r} on this server; it has {', '.join(known) or 'none'}"
            raise NotFoundError("agent_not_found", problem)
        if instance is not None:
            raise TreadleError("bad_input", f"a Python agent has no instance, so not {instance[:100]!r} either")
        return name

    async def node(self, id: str) -> Node:
        node = await self.host.logs.read(nodes.get(one_line(id)))
        if node is None or self.who.account not in (node.account, *node.shared_with):
            raise NotFoundError("node_not_found", f"there is no node {one_line(id)}")
        return node

    async def create_node(self, name: str, mirror: str | None, shared_with: list[str]) -> Node:
        id = "n" + self._new_id()[1:]
        node = Node(
            id, self.who.account, checked_name(name), self._mirror(mirror), tuple(await self._others(shared_with))
        )
        await self.host.logs.write(nodes.create, node)
        return await self.node(id)

    async def edit_node(self, id: str, edits: dict[str, Any]) -> Node:
        node, columns = await self._own_node(id), dict[str, str | None]()
        if edits.get("name") is not None:
            columns["name"] = checked_name(edits["name"])
        if "mirror" in edits:
            columns["mirror"] = self._mirror(edits["mirror"])
        shared = None if edits.get("shared_with") is None else await self._others(edits["shared_with"])
        await self.host.logs.write(nodes.update, node.id, columns, shared)
        return await self.node(id)

    async def _own_node(self, id: str) -> Node:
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
        if not self.who.device:
            raise TreadleError("forbidden", "only the owner, or a token made with --device, may set a mirror")
        path = os.path.expanduser(encodable(given)) if "\0" not in given else ""
        if not (os.path.isabs(path) and os.path.isdir(path)):
            raise TreadleError("bad_input", f"mirror is the absolute path of a folder on the server, not {given!r}")
        return str(Path(path).resolve())


async def _choose(branch: Branch, runner: str) -> None:
    await branch.write(lambda change: change.add(ev.RunnerChosen(runner)) if change.state.status is DRAFT else None)


def _is_member(branch: Branch) -> TreadleError:
    return TreadleError(
        "is_member", f"{branch.row.thread} is a member, which its lead {branch.row.leads[0].thread} runs"
    )
