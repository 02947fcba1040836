"""The handle through which people look at a thread and act on it, from any process."""

from __future__ import annotations

import asyncio
import getpass
import json
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from treadle.blocking import Blocking, block_on, blocking, clean_up
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.calls import Phase
from treadle.core.content import Input, check_size, parts_of, result_text
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import DELETED, Action, move
from treadle.core.parking import ParkAddress, Pending, Verdict
from treadle.core.text import encodable, one_line
from treadle.core.usage import Budget, Usage
from treadle.store import listing, projection, queries, sql, tree, writes
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.logs import no_thread
from treadle.store.records import grants, receipts

if TYPE_CHECKING:
    from treadle.store.store import Store

EXPORT_FORMAT = 1
MAX_NAME = 500
MAX_REQUEST_ID = 256


@dataclass(frozen=True)
class Thread:
    """One thread at one branch. The handle holds no state, so it never goes stale.

    Methods that take `by` log who acted: by default, the user who runs this process.
    """

    store: Store = field(repr=False, compare=False)
    id: str
    branch: str = "main"

    @property
    def sync(self) -> SyncThread:
        """The same handle with methods that block."""
        return SyncThread(self)

    async def info(self) -> ThreadInfo:
        """The thread's name, agent and state."""
        if (found := await self.store.logs.read(listing.one(self.id))) is None:
            raise no_thread(one_line(self.id))
        return found

    async def branches(self) -> list[Thread]:
        """A handle for each branch, oldest first."""
        await self.store.logs.row(self.id, self.branch)
        return [Thread(self.store, self.id, name) for name in await self.store.logs.read(queries.branches(self.id))]

    async def members(self) -> list[Thread]:
        """A handle for each member that any of its branches has started, oldest first."""
        await self.store.logs.row(self.id, self.branch)
        return [Thread(self.store, id) for id in await self.store.logs.read(queries.members(self.id))]

    async def timeline(self, *, after: int = 0, limit: int | None = None) -> list[ev.Event]:
        """The branch's events in order. To page, pass the last `seq` that you have as `after`."""
        if not all(isinstance(number, int) and number >= 0 for number in (after, 0 if limit is None else limit)):
            raise TreadleError("bad_input", f"after and limit are whole numbers from 0 up, not {after!r} and {limit!r}")
        branch = self.store.logs.view(await self.store.logs.row(self.id, self.branch))
        last = branch.row.head if limit is None else min(branch.row.head, after + limit)
        return [event async for page in branch.pages(after, last) for event in page]

    async def export(self) -> dict[str, Any]:
        """The branch's whole log, with those of its members, as JSON values."""
        return {
            "format": EXPORT_FORMAT,
            "thread": msgspec.to_builtins(await self.info()),
            "branch": self.branch,
            "events": [event.to_dict() for event in await self.timeline()],
            "members": [await member.export() for member in await self.members()],
        }

    async def follow(self, *, after: int = 0) -> AsyncGenerator[ev.Event]:
        """The events after `after`, and then each new one, whichever process writes it."""
        branch = await self.view()
        after = max(after, 0)
        while True:
            async for page in branch.pages(after, branch.state.seq):
                for event in page:
                    after = event.seq
                    yield event
            await branch.wait()

    async def pending(self) -> list[Pending]:
        """What the branch and its members wait on, each with its tool and arguments, or its question."""
        return await tree.pending(await self.view())

    async def usage(self) -> Usage:
        """What the thread has spent, with all its branches and descendants, and how full this branch's context is."""
        branch = self.store.logs.view(await self.store.logs.row(self.id, self.branch))
        return Usage.of(await self.store.logs.read(queries.totals(self.id)), await branch.context())

    async def approve(
        self,
        address: ParkAddress,
        args: Mapping[str, Any] | None = None,
        *,
        always: Literal["thread", "node"] | None = None,
        by: str = "",
    ) -> None:
        """Let one call run: as the model wrote it, or with `args` in place of all its arguments.

        With `always`, a coding CLI's later requests with the same `rule` are allowed too, in this thread or its node.
        """
        if always not in (None, "thread", "node"):
            raise TreadleError("bad_input", f'always is "thread" or "node", not {always!r}')
        named = isinstance(args, Mapping) and all(isinstance(name, str) and name == encodable(name) for name in args)
        if args is not None and not named:
            raise TreadleError("bad_input", f"args maps the tool's parameters to values; it cannot be {args!r:.200}")
        try:
            edited = None if args is None else json.dumps(json.loads(result_text(dict(args))), sort_keys=True)
        except (ValueError, RecursionError) as error:
            raise TreadleError("bad_input", f"args has no JSON form: {type(error).__name__}") from None
        await self._answer(address, "approve", by, arguments=edited, always=always)

    async def deny(self, address: ParkAddress, reason: str = "", *, by: str = "") -> None:
        """Refuse a call, or go on without one whose effect is unknown. The model is told the reason."""
        await self._answer(address, "deny", by, reason)

    async def answer(self, address: ParkAddress, text: str, *, by: str = "") -> None:
        """Answer a question from `ask_user`."""
        if isinstance(text, str) and not text.strip():
            raise TreadleError("bad_input", "the answer is empty")
        await self._answer(address, "answer", by, text)

    async def resolve(self, address: ParkAddress, result: object, *, by: str = "") -> None:
        """Say that a call whose effect was unknown did happen, and that this is its result."""
        await self._answer(address, "resolve", by, result_text(result))

    async def retry(self, address: ParkAddress, *, by: str = "") -> None:
        """Have a call whose effect was unknown run again."""
        await self._answer(address, "retry", by)

    async def _answer(
        self,
        address: ParkAddress,
        verdict: Verdict,
        by: str,
        text: str = "",
        arguments: str | None = None,
        always: str | None = None,
    ) -> None:
        if not isinstance(address, ParkAddress):
            raise TreadleError("bad_input", f"expected a ParkAddress, such as one from pending(), not {address!r}")
        if not isinstance(text, str):
            raise TreadleError("bad_input", f"expected text, not {type(text).__name__}")
        check_size("the answer", len(text) + len(arguments or ""))
        if address.kind == "member":
            raise TreadleError("wrong_answer", "a member is not answered; answer what it waits on, from pending()")
        given = ev.Answered(address.kind, address.id, verdict, _who(by), encodable(text), arguments)
        branch = await self._owner(address.id)
        also = []
        if always and (call := branch.state.calls.get(address.id)) and call.phase is Phase.WAITING:
            grant = grants.new(await self.info(), always, branch.row.agent, call.rule, given.by)
            given, also = msgspec.structs.replace(given, grant=grant.id), [grants.add(grant)]
        if not await branch.write(lambda change: actions.answer(change, given), also):
            first = await branch.latest(
                lambda data: type(data) is ev.Answered and (data.kind, data.call_id) == (address.kind, address.id),
                branch.state.seq,
            )
            actions.check_repeat(given, first.data if first else None, branch.state)
        await tree.tell_leads(branch)

    async def _owner(self, call_id: str) -> Branch:
        """The branch that made a call: this one, or a member below it."""
        branch = await self.view()
        if call_id not in branch.state.calls:
            for (id,) in await self.store.logs.read(queries.owner_of_call(branch.row.root, one_line(call_id))):
                member = await branch.relative(id)
                if member and branch.row.id in [lead.id for lead in member.row.leads]:
                    return member
        return branch

    async def send(self, text: Input, *, request_id: str | None = None) -> None:
        """Log a message. A live run passes it on at its next step, or a coding CLI's next turn; else the next run does.

        A `request_id` that the branch has had already, here or in a run, sends nothing.
        """
        await self.post(ev.UserMessage(parts_of(text)), checked_request_id(request_id))

    async def post(
        self, message: ev.UserMessage, request_id: str | None, busy: Callable[[Branch], bool] | None = None
    ) -> int:
        """`send` for the rest of Treadle. Gives the seq; or 0 if `busy` refuses it as the log then stands."""
        branch = await self.view()
        while True:
            if request_id and (known := await self.store.logs.read(queries.request(branch.row.id, request_id))):
                return int(known[0][0])
            actions.send(change := branch.change(), message)
            if busy is not None and busy(branch):
                return 0
            # Whichever run takes it up ends this request.
            also = [projection.request(branch.row.key, request_id, change.state.seq)] if request_id else []
            if await branch.commit(writes.Append(branch.row, change, also=also)):
                return change.state.seq
            await branch.refresh()

    async def cancel(self, *, by: str = "") -> None:
        """End the turn of the branch and its members, whether it is running or parked. With no turn to end, do nothing.

        When this returns the turn has ended, and none of their runs can start another request or call. An agent that
        only reports is asked to stop. A coding CLI keeps its process, and goes on to any message that was queued.
        """
        await asyncio.shield(self._cancel(by))  # the caller may be one of the tools that this cancels

    async def halt(self, by: str) -> None:
        """`cancel` for the rest of Treadle, with no turn for what is queued either."""
        await asyncio.shield(self._cancel(by, queued=True))

    async def _cancel(self, by: str, queued: bool = False) -> None:
        await tree.cancel(branch := await self.view(), _who(by), queued=queued)
        await tree.tell_leads(branch)
        while (ended := branch.state.ended) and ended.to_thread and (after := await branch.relative(ended.to_thread)):
            await tree.cancel(branch := after, _who(by))  # the turn has gone there

    async def fork(self, at: int | None = None, *, request_id: str | None = None) -> Thread:
        """Start a branch that shares this one's events up to `at`, by default all of them.

        The same `request_id` again gives the same branch.
        """
        parent, request_id = await self.view(), checked_request_id(request_id)
        parent.state.check(Action.FORK)
        head = parent.state.seq
        if at is not None and not (type(at) is int and 1 <= at <= head):
            raise TreadleError("bad_input", f"at is the seq of an event, from 1 to {head}, not {at!r}")
        state = parent.state if at is None else await parent.state_at(at)
        while state.seq < head and not actions.can_fork(state, following := (await parent.event(state.seq + 1)).data):
            state.apply(following)
        logs, shared = self.store.logs, state.seq
        if not (owners := await logs.read(queries.lineage(parent.row, shared - 1, shared))):
            raise no_thread(self.id)
        receipt = self.id, receipts.key("fork", self.branch, request_id)
        while True:
            name = f"fork-{await logs.read(queries.count_branches(self.id))}"
            if request_id and (made := await logs.read(receipts.get(*receipt))):
                return Thread(self.store, self.id, made.decode())
            row = sql.BranchRow(self.id, name, 0, owners[0][0], shared, parent.row.ancestors, agent=parent.row.agent)
            branch = logs.view(row)
            branch.state = state
            change = branch.change()
            actions.fork(change, self.branch)
            also = [receipts.put(*receipt, name.encode())] if request_id else []
            if await branch.commit(writes.Append(branch.row, change, also=also)):
                return Thread(self.store, self.id, name)
            await logs.row(self.id, self.branch)  # raises if it has been deleted

    async def set_budget(self, budget: Budget) -> None:
        """Give the thread a budget of its own, which holds from the next model request of its whole tree."""
        if not isinstance(budget, Budget):
            raise TreadleError("bad_input", f"budget is a Budget, not {budget!r}")
        await (await self.view()).write(lambda change: change.add(ev.BudgetSet(budget)))

    async def rename(self, name: str, *, by: str = "") -> None:
        renamed = ev.ThreadRenamed(checked_name(name), _who(by))
        await (await self.view()).write(lambda change: change.add(renamed))

    async def close(self, *, by: str = "") -> None:
        """Cancel every branch and mark the thread as done. A message reopens it. A draft is deleted."""
        await asyncio.shield(self._close(by))  # the caller may be one of the tools that this cancels

    async def _close(self, by: str) -> None:
        if move((await self.info()).state, Action.CLOSE) is DELETED and await self.store.logs.erase(
            self.id, only_draft=True
        ):
            return
        for thread in await self.branches():
            while not await (await thread.view()).write(lambda change: actions.close(change, _who(by))):
                await thread.halt(by)

    async def delete(self) -> None:
        """Erase the thread with all its branches and members, for good. A live run ends as cancelled."""
        if (row := await self.store.logs.row(self.id, self.branch)).leads:
            raise TreadleError("is_member", f"{self.id} is a member, and is erased with its tree: delete {row.root}")
        await self.store.logs.erase(self.id, only_draft=False)

    async def view(self) -> Branch:
        """For the rest of Treadle, and not for users."""
        return await self.store.logs.open(self.id, self.branch)


class SyncThread(Blocking[Thread]):
    info = blocking(Thread.info)
    branches = blocking(Thread.branches)
    members = blocking(Thread.members)
    timeline = blocking(Thread.timeline)
    export = blocking(Thread.export)
    pending = blocking(Thread.pending)
    usage = blocking(Thread.usage)
    approve = blocking(Thread.approve)
    deny = blocking(Thread.deny)
    answer = blocking(Thread.answer)
    resolve = blocking(Thread.resolve)
    retry = blocking(Thread.retry)
    send = blocking(Thread.send)
    cancel = blocking(Thread.cancel)
    fork = blocking(Thread.fork)
    set_budget = blocking(Thread.set_budget)
    rename = blocking(Thread.rename)
    close = blocking(Thread.close)
    delete = blocking(Thread.delete)

    def follow(self, *, after: int = 0) -> Iterator[ev.Event]:
        events = self._target.follow(after=after)
        try:
            while True:
                yield block_on(events.__anext__)
        finally:
            clean_up(events.aclose)


def checked_name(name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
        raise TreadleError("bad_input", f"a name has 1 to {MAX_NAME} characters")
    return one_line(name)


def checked_request_id(id: str | None) -> str | None:
    if id is not None and not (isinstance(id, str) and 1 <= len(id) <= MAX_REQUEST_ID):
        raise TreadleError("bad_input", f"a request_id is text of 1 to {MAX_REQUEST_ID} characters")
    return id and encodable(id).replace("\0", "\ufffd")


def _who(by: str) -> str:
    try:
        return str(by) or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
