"""`treadle run`: stream a run, and ask what it parks on."""

import asyncio
import contextlib
import json
import os
import signal
from pathlib import Path
from typing import Any

from treadle.agents import Agent, TextDelta
from treadle.assistant import assistant
from treadle.cli import inputs, prompts, render
from treadle.cli.terminal import ask, interactive, note, print_json, say
from treadle.core import events as ev
from treadle.core.content import Attachment, parts_of
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.core.results import BudgetExhausted, Cancelled, Completed, Failed, Parked, RunResult
from treadle.core.usage import Budget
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
    budget: Budget | None,
    as_json: bool,
) -> ev.Status:
    talk = interactive() and not as_json
    chat = talk and text is None and thread_id is None
    attachments = [inputs.read_attachment(path) for path in files]
    agent, thread = _find(source, thread_id, branch)
    if text == "-" or (text is None and thread is None and not interactive()):
        text = inputs.read_stdin()
    elif chat and (text := _next_message()) is None:
        return "completed"
    message: Message = None
    if text is not None or attachments or thread is None:
        parts_of(message := [text or "", *attachments])  # refuse it before there is a thread
    thread = thread or agent.store.sync.create_thread(source=source or ASSISTANT, folder=os.getcwd())
    try:
        with asyncio.Runner() as runner:
            while True:
                result = _turn(runner, agent, thread, message, budget, talk, as_json)
                _report(result, as_json)
                if not chat or isinstance(result, Parked) or (text := _next_message()) is None:
                    return result.status
                message = [text]
    finally:
        if thread_id is None:
            with contextlib.suppress(TreadleError):
                if thread.sync.info().state is DRAFT:  # the run was refused
                    thread.sync.close()


def _find(source: str | None, thread_id: str | None, branch: str) -> tuple[Agent[Any], Thread | None]:
    if thread_id is None and branch != "main":
        raise TreadleError("bad_input", "--branch needs --thread")
    if source is not None or thread_id is None:
        agent = assistant() if source in (None, ASSISTANT) else inputs.load_agent(source or "")
        return agent, None if thread_id is None else agent.store.sync.thread(thread_id, branch)
    # An approval was given for the thread's own agent in its own folder, wherever this command is typed.
    thread = default_store().sync.thread(thread_id, branch)
    [first] = thread.sync.timeline(limit=1)
    if not (isinstance(created := first.data, ev.ThreadCreated) and created.source):
        name = thread.sync.info().agent or "its agent"
        raise TreadleError(
            "no_agent", f"a program began this thread; say where {name} is with --agent module:attribute"
        )
    if not Path(created.folder).is_dir():
        raise TreadleError(
            "no_agent", f"the thread's folder {created.folder} is gone; --agent {created.source} runs it here"
        )
    if created.source == ASSISTANT:
        return assistant(created.folder), thread
    os.chdir(created.folder or ".")
    return inputs.load_agent(created.source), thread


def _next_message() -> str | None:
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
                prompts.settle(thread, pending)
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
                    say()
                    mid_line = False
                if not isinstance(item, ev.Event):
                    result = item
                    if narrator and not started and isinstance(item, Completed):  # an earlier run's answer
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


def _report(result: RunResult[Any], as_json: bool) -> None:
    if as_json:
        return print_json(result.outcome())
    thread = result.thread
    match result:
        case Parked():
            render.show_waiting(thread, thread.sync.pending(), err=True)
            note(f"Then carry on with:\n  $ {render.carry_on(thread)}")
        case Failed(error=error):
            note(f"{error.code}: {error.message}", fg="red")
            note(f"To try again:\n  $ {render.carry_on(thread)}")
        case BudgetExhausted(budget=reached):
            note(f"The budget is used up: {reached.limit} is {reached.used:g} of {reached.value:g}.", fg="red")
            note(f"To carry on:\n  $ {render.carry_on(thread)} --budget {reached.limit}=MORE")
        case Cancelled():
            note("Cancelled.", fg="yellow")
    with contextlib.suppress(TreadleError):  # it may have been deleted
        note(f"{thread.id} · {render.usage_line(thread.sync.usage())}", dim=True)
    return None
