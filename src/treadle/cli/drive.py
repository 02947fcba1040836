"""A coding CLI's thread in this terminal. The run is on the library's own loop, so it goes on while a person types."""

import asyncio
import contextlib
import os
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from treadle.agents import Agent, TextDelta
from treadle.blocking import block_on
from treadle.cli import inputs, prompts, render
from treadle.cli.run import Message, first_message, report
from treadle.cli.terminal import ask, interactive, note, say
from treadle.core import events as ev
from treadle.core import turns
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.core.results import Cancelled, Parked, RunResult, result_of
from treadle.core.usage import with_limits
from treadle.host import acting
from treadle.host.accounts import THE_OWNER
from treadle.host.host import Host
from treadle.host.session import Session, is_member
from treadle.store.records import nodes
from treadle.store.store import default_store
from treadle.store.thread import Thread


@dataclass(frozen=True)
class Start:
    runner: str | None
    instance: str | None
    node: str | None
    worktree: bool


@contextlib.contextmanager
def local(agents: Iterable[Agent[Any]] = (), *, starts: bool = True) -> Iterator[Session]:
    """The owner's session with a host that serves nobody else."""
    host = Host(default_store(), agents, os.environ.get("TREADLE_TOKEN") or secrets.token_urlsafe(), serving=False)
    try:
        yield Session(host, THE_OWNER, starts=starts, patience=None)
    finally:
        block_on(host.dispatcher.drain, 2)


async def create(session: Session, start: Start) -> Thread:
    """It works in this folder, unless a node is named."""
    node = start.node or await session.host.logs.read(nodes.holding(session.who.account, Path.cwd()))
    mirror = (await session.own_node(node)).mirror if node else None
    session.folder = "" if start.node or mirror == os.getcwd() else os.getcwd()
    if (runner := start.runner or session.default_runner()) is None:
        raise TreadleError("no_runner", "no coding CLI is installed; `treadle doctor` says how to get one")
    return await acting.create_thread(session, node, runner, start.instance, start.worktree)


def run(
    text: str | None, which: str | Start, branch: str, files: list[Path], limits: dict[str, float | None], as_json: bool
) -> RunResult[Any] | None:
    new, attachments = isinstance(which, Start), [inputs.read_attachment(path) for path in files]
    chat = interactive() and not as_json and text is None and new
    message = first_message(text, attachments, new=new, chat=chat)
    if chat and message is None:
        return None
    with local() as session:
        thread = (
            block_on(create, session, which) if isinstance(which, Start) else default_store().sync.thread(which, branch)
        )
        try:
            if limits:
                thread.sync.set_budget(with_limits(thread.sync.info().budget, limits))
            return converse(session, thread, message, as_json, chat=chat)
        finally:
            with contextlib.suppress(TreadleError):
                if new and thread.sync.info().state is DRAFT:  # its runner could not start
                    thread.sync.close()


def converse(
    session: Session, thread: Thread, message: Message, as_json: bool, *, chat: bool = False, after: int | None = None
) -> RunResult[Any]:
    branch, talk = block_on(thread.view), interactive() and not as_json
    if branch.row.leads:
        raise is_member(branch)
    if message is None and (branch.state.cli is None or branch.state.status is DRAFT):
        raise TreadleError("bad_input", "this thread needs a message to go on")
    screen = _Screen(session, thread, branch.state.seq if after is None else after, quiet=as_json)
    while True:
        try:
            seq = block_on(acting.send, session, thread, message) if message else None
            if seq is None:
                block_on(acting.carry_on, session, thread)
            elif not as_json and _is_held_up(thread, seq):
                note("Your message is queued behind a request that waits for you.", dim=True)
            result = block_on(screen.show, seq)
            with contextlib.suppress(EOFError):
                while talk and isinstance(result, Parked):
                    for pending in thread.sync.pending():
                        prompts.settle(thread, pending, None)
                    block_on(acting.carry_on, session, thread)
                    result = block_on(screen.show, None)
        except KeyboardInterrupt:
            note()
            thread.sync.cancel()
            result = Cancelled(thread=thread)
            screen.skip_to(block_on(thread.view).state.seq)
        if isinstance(result, Parked):  # it tells what the turn has cost only as it ends
            block_on(session.host.dispatcher.drain, 2)
        if not as_json:
            report(result, needs_message=not block_on(thread.view).state.unfinished)
        if not chat or isinstance(result, Parked) or (text := _next_line(screen, thread)) is None:
            return result
        message = [text] if text else None


def _is_held_up(thread: Thread, message: int) -> bool:
    state = block_on(thread.view).state
    return state.waiting and message in turns.cli_of(state).queue


def _next_line(screen: "_Screen", thread: Thread) -> str | None:
    """Meanwhile the CLI may work in the background, or for someone else. Empty if it has asked for something."""
    watching = block_on(screen.watch)
    try:
        while not (text := ask(">")) and not thread.sync.pending():
            pass
    except (EOFError, KeyboardInterrupt):
        note()
        return None
    finally:
        watching.get_loop().call_soon_threadsafe(watching.cancel)
    return text


class _Screen:
    def __init__(self, session: Session, thread: Thread, seq: int, *, quiet: bool) -> None:
        self._host, self._thread, self._seq, self._quiet = session.host, thread, seq, quiet
        self._narrator = render.Narrator(live=True)
        self._streamed = ""

    def skip_to(self, seq: int) -> None:
        self._seq, self._streamed = seq, ""

    async def show(self, message: int | None) -> RunResult[Any]:
        """What happens until that message's turn has ended, or waits on a person."""
        outcome = asyncio.create_task(self._host.clis.outcome(self._thread, message))
        try:
            view, last = await self._thread.view(), None
            async with contextlib.aclosing(self._host.dispatcher.deltas.follow(view, self._seq, 0.02)) as batches:
                async for batch in batches:
                    for item in batch:
                        self._tell(item)
                    if last is None and outcome.done():
                        last = (await self._thread.view()).state.seq
                    if last is not None and self._seq >= last:
                        break
            return result_of(self._thread, outcome.result())
        finally:
            outcome.cancel()

    async def watch(self) -> asyncio.Task[None]:
        async def keep_telling() -> None:
            following = self._host.dispatcher.deltas.follow(await self._thread.view(), self._seq, 60)
            with contextlib.suppress(TreadleError):
                async with contextlib.aclosing(following) as batches:
                    async for batch in batches:
                        for item in batch:
                            self._tell(item)
                        if batch and not isinstance(batch[-1], TextDelta) and await self._thread.pending():
                            note("It asks for your approval. Press Enter to see what for.", fg="yellow")

        return asyncio.create_task(keep_telling())

    def _tell(self, item: TextDelta | ev.Event) -> None:
        if isinstance(item, ev.Event):
            self._seq = item.seq
        if self._quiet:
            return None
        if isinstance(item, TextDelta):
            self._streamed += item.text
            return say(item.text.replace("\r", ""), nl=False)
        if isinstance(item.data, ev.ModelReplied | ev.ModelFailed):
            # Nothing is streamed to us where a server has the run.
            rest = item.data.text.removeprefix(self._streamed) if isinstance(item.data, ev.ModelReplied) else ""
            if rest or self._streamed:
                say(rest.replace("\r", ""), nl=not (self._streamed + rest).endswith("\n"))
            self._streamed = ""
        return self._narrator.tell(item)
