"""`treadle run`: stream a run, and ask what it parks on."""

import asyncio
import contextlib
import json
import os
import signal
from pathlib import Path
from typing import Any

from treadle import settings
from treadle.agents import Agent, TextDelta
from treadle.assistant import assistant
from treadle.cli import inputs, prompts, render
from treadle.cli.terminal import ask, interactive, note, say
from treadle.core import events as ev
from treadle.core.content import Attachment, parts_of
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.core.results import BudgetExhausted, Cancelled, Completed, Failed, HandedOff, Parked, RunResult
from treadle.core.usage import Budget, with_limits
from treadle.store.store import default_store
from treadle.store.thread import Thread

ASSISTANT = "assistant"  # the source of the built-in agent

Message = list[str | Attachment] | None


def run(
    text: str | None,
    source: str | None,
    thread_id: str | None,
    branch: str,
    files: list[Path],
    limits: dict[str, float | None],
    as_json: bool,
) -> RunResult[Any] | None:
    talk = interactive() and not as_json
    chat = talk and text is None and thread_id is None
    attachments = [inputs.read_attachment(path) for path in files]
    agent, thread = _find(source, thread_id, branch)
    while thread and (text is not None or attachments) and (after := _successor(thread)):
        note(f"{thread.id} was handed off, so the message goes to {after.id}.", dim=True)
        agent, thread = _agent_of(after, agent), after
    message = first_message(text, attachments, new=thread is None, chat=chat)
    if chat and message is None:
        return None
    budget = with_limits((thread.sync.info().budget if thread else None) or agent.budget, limits) if limits else None
    thread = thread or agent.store.sync.create_thread(source=source or ASSISTANT, folder=os.getcwd())
    try:
        with asyncio.Runner() as runner:
            while True:
                result = _turn(runner, agent, thread, message, budget, talk, as_json)
                if isinstance(result, HandedOff):
                    thread, message, budget = result.to_thread, None, None
                    agent = _agent_of(thread, agent)
                    continue
                if not as_json:
                    report(result)
                if not chat or isinstance(result, Parked) or (text := next_message()) is None:
                    return result
                message = [text]
    finally:
        if thread_id is None:
            with contextlib.suppress(TreadleError):
                if thread.sync.info().state is DRAFT:  # the run was refused
                    thread.sync.close()


def first_message(text: str | None, attachments: list[Attachment], *, new: bool, chat: bool) -> Message:
    """None to carry a thread on, or if the person has left a chat. A bad one is refused before there is a thread."""
    if text == "-" or (text is None and new and not interactive()):
        text = inputs.read_stdin()
    elif chat and (text := next_message()) is None:
        return None
    if text is None and not attachments and not new:
        return None
    parts_of(message := [text or "", *attachments])
    return message


def _find(source: str | None, thread_id: str | None, branch: str) -> tuple[Agent[Any], Thread | None]:
    if thread_id is None and branch != "main":
        raise TreadleError("bad_input", "--branch needs --thread")
    if thread_id is None:
        return load(source or ASSISTANT), None
    if source not in (None, ASSISTANT):  # it may have a store of its own
        agent = load(source or "")
        thread = agent.store.sync.thread(thread_id, branch)
    else:
        agent, thread = None, default_store().sync.thread(thread_id, branch)
    if lead := thread.sync.info().lead:
        raise TreadleError("is_member", f"{thread.id} is a member, which its lead runs: use --thread {lead}")
    created, handed_over = origin(thread)
    if not (source or created.source):
        name = thread.sync.info().agent or "its agent"
        raise TreadleError(
            "no_agent", f"a program began this thread; say where {name} is with --agent module:attribute"
        )
    # An approval was given for the thread's own folder, wherever this command is typed.
    if created.folder and Path(created.folder).is_dir():
        os.environ["TREADLE_HOME"] = str(settings.home().resolve())
        os.environ["TREADLE_STORE"] = settings.store_location()
        os.chdir(created.folder)
    elif created.folder and source is None:
        raise TreadleError("no_agent", f"its folder {created.folder} is gone; --agent {created.source} runs it here")
    agent = agent or load(source or created.source)
    return _agent_of(thread, agent) if handed_over else agent, thread


def _successor(thread: Thread) -> Thread | None:
    ended = asyncio.run(thread.view()).state.ended
    return Thread(thread.store, ended.to_thread) if ended and ended.to_thread else None


def origin(thread: Thread) -> tuple[ev.ThreadCreated, bool]:
    """How the conversation began, and whether it has been handed off since."""
    ancestors = asyncio.run(thread.store.logs.row(thread.id, thread.branch)).ancestors
    with contextlib.suppress(NotFoundError):
        [first] = (Thread(thread.store, ancestors[0].thread) if ancestors else thread).sync.timeline(limit=1)
        if isinstance(first.data, ev.ThreadCreated):
            return first.data, bool(ancestors)
    return ev.ThreadCreated(), True


def _agent_of(thread: Thread, first: Agent[Any]) -> Agent[Any]:
    """The agent that a conversation was handed to."""
    name = thread.sync.info().agent
    if (agent := first.handoffs.get(name) or next((a for a in first.team() if a.name == name), None)) is None:
        raise TreadleError("no_agent", f"{thread.id} was handed to {name}, which {first.name} does not know")
    return agent


def load(source: str) -> Agent[Any]:
    return assistant() if source == ASSISTANT else inputs.load_agent(source)


def next_message() -> str | None:
    try:
        while not (text := ask(">")):
            pass
    except (EOFError, KeyboardInterrupt):
        note()
        return None
    return text


def _turn(
    runner: asyncio.Runner,
    agent: Agent[Any],
    thread: Thread,
    message: Message,
    budget: Budget | None,
    talk: bool,
    quiet: bool,
) -> RunResult[Any]:
    narrator = None if quiet else render.Narrator(live=True)
    while True:
        result = runner.run(_stream(agent, thread, message, budget, narrator))
        if not (talk and isinstance(result, Parked)):
            return result
        message = None
        try:
            for pending in thread.sync.pending():
                prompts.settle(thread, pending, agent)
        except EOFError:
            note()
            talk = False  # one more run does what has been approved
        except KeyboardInterrupt:
            note()
            thread.sync.cancel()
            return Cancelled(thread=thread)


async def _stream(
    agent: Agent[Any], thread: Thread, message: Message, budget: Budget | None, narrator: render.Narrator | None
) -> RunResult[Any]:
    loop, cancels, mid_line, started = asyncio.get_running_loop(), [], False, False

    def cancel(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C ends the process, which is safe too
        cancels.append(asyncio.run_coroutine_threadsafe(thread.cancel(), loop))

    previous = signal.getsignal(signal.SIGINT)
    try:
        async with agent.stream(message, thread=thread, budget=budget) as stream:
            async for item in stream:
                if isinstance(item, TextDelta):
                    if narrator:
                        say(item.text.replace("\r", ""), nl=False)
                        mid_line = not item.text.endswith("\n")
                    continue
                if mid_line and (
                    not isinstance(item, ev.Event) or isinstance(item.data, ev.ModelReplied | ev.ModelFailed)
                ):
                    failed = isinstance(item, ev.Event) and isinstance(item.data, ev.ModelFailed)
                    say(" [This reply broke off, and does not count.]" if failed else "")
                    mid_line = False
                if not isinstance(item, ev.Event):
                    result = item
                    if narrator and not started and isinstance(item, Completed):  # an earlier run's answer
                        note("Nothing was left to do. The last answer was:", dim=True)
                        output = item.outcome()["output"]
                        say(output if isinstance(output, str) else json.dumps(output, ensure_ascii=False))
                elif isinstance(item.data, ev.RunStarted):  # only now is the turn ours to cancel
                    signal.signal(signal.SIGINT, cancel)
                    started = True
                elif narrator:
                    narrator.tell(item)
        for cancelling in cancels:
            await asyncio.wrap_future(cancelling)
    finally:
        signal.signal(signal.SIGINT, previous)
    return Cancelled(thread=thread) if cancels and isinstance(result, Parked) else result


def _before_last_message(thread: Thread) -> int:
    return max((event.seq for event in thread.sync.timeline() if isinstance(event.data, ev.UserMessage)), default=0) - 1


def report(result: RunResult[Any], needs_message: bool = False) -> None:
    thread = result.thread
    match result:
        case Parked():
            render.show_waiting(thread, thread.sync.pending(), err=True)
            note(f"Then carry on with:\n  $ {render.carry_on(thread)}")
        case Failed(error=error):
            note(f"{error.code}: {error.message}", fg="red")
            if error.code == "rate_limited":
                note(
                    f"To go on under another runner:\n  $ {render.command(thread, 'continue', thread.id)} --runner NAME"
                )
            if error.code == "file_rejected":
                note(f"To go on without the file:\n  $ {render.carry_on(thread)} MESSAGE")
            note(f"To try again:\n  $ {render.carry_on(thread)}{' MESSAGE' * needs_message}")
            if error.code in ("model_rejected", "context_overflow") and (seq := _before_last_message(thread)) > 1:
                fork = render.command(thread, "fork", thread.id, f"--at={seq}")
                note(f"Or, to go on without the last message:\n  $ {fork}")
        case BudgetExhausted(budget=reached):
            note(f"The budget is used up: {reached.limit} is {reached.used:g} of {reached.value:g}.", fg="red")
            owner = Thread(thread.store, reached.thread_id) if reached.scope == "ancestor" else thread
            note(f"To carry on:\n  $ {render.carry_on(owner)} --budget {reached.limit}=MORE")
        case Cancelled():
            note("Cancelled.", fg="yellow")
    with contextlib.suppress(TreadleError):  # it may have been deleted
        note(f"{thread.id} · {render.usage_line(thread.sync.usage())}", dim=True)
