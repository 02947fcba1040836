"""What a CLI's hooks mean for its thread, so that the board is right even if the model calls no tool."""

import asyncio
import itertools
import re
from typing import Any

import msgspec
from msgspec import Struct

from treadle.core import events as ev
from treadle.core import reports
from treadle.core.change import Change
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.core.reports import ReportState
from treadle.core.text import name_from, one_line
from treadle.reporting import processes
from treadle.reporting.arguments import MAX_TEXT, TOOLS
from treadle.reporting.clis import CLIS, SERVER, Cli, Moment
from treadle.reporting.lifecycle import STOPPED
from treadle.reporting.reporter import Caller, Reporter
from treadle.store import leases
from treadle.store.records import receipts
from treadle.store.records.clients import HOOK
from treadle.store.search import MAX_INDEXED
from treadle.store.sql import Statement
from treadle.store.store import new_run_id, new_thread_id

DENY_SECONDS = 1.0
_OWN_TOOL = re.compile(rf"mcp_+{SERVER}_+(.+)")
_ADDED = re.compile(r"\A(<hook_context>.*?</hook_context>\s*)+", re.S)  # by Gemini CLI, from its hooks
_PLAIN_WORD = re.compile(r"[A-Za-z./][A-Za-z0-9./_-]{0,29}")
_ENDINGS: dict[Moment, ev.Outcome] = {"done": "completed", "failed": "failed", "interrupted": "interrupted"}
_SCHEDULERS = ("ScheduleWakeup", "CronCreate")
_AGENT_TASKS = ("subagent", "workflow")
_NOTIFICATION = "<task-notification>"  # Claude Code prompts itself so, when background work ends
_ASKS = "Asks for permission: "
_TOLD = (
    "Treadle shows your work to the user as thread {0}, which exists already: do not call thread_begin. You may name "
    'your task with its run_begin tool, and report milestones with run_step. Pass them thread_id "{0}".'
)


class HookInput(Struct, frozen=True):
    """The fields that are read. A tool's output is not among them."""

    session_id: str
    hook_event_name: str
    cwd: str | None = None
    prompt: str | None = None
    permission_mode: Any = None
    tool_name: str | None = None
    tool_input: Any = None
    notification_type: str | None = None
    background_tasks: Any = None
    last_assistant_message: str | None = None
    prompt_response: str | None = None


def conversation_key(session_id: str) -> str:
    return f"{HOOK}{one_line(session_id)[:256]}"


async def handle(reporter: Reporter, cli_name: str, pid: int, payload: object) -> dict[str, Any]:
    """What the hook should print."""
    try:
        given = msgspec.convert(payload, HookInput)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise TreadleError("bad_input", f"this is not the input of a hook: {error}") from None
    cli = CLIS.get(cli_name) or CLIS["gemini" if given.hook_event_name not in CLIS["claude"].events else "claude"]
    moment, key = cli.events.get(given.hook_event_name), conversation_key(given.session_id)
    if moment is None or given.notification_type not in (None, "ToolPermission", "permission_prompt"):
        return {}
    if moment == "end":
        await reporter.leave(key, "hook")
        return {}
    process = processes.cli_of(pid)
    caller = Caller(ev.OWNER, key, cli.name, leases.process(process.pid) if process else None)
    while True:
        seat = await reporter.seat(caller)
        state, opens = reports.name_of(seat.state), moment in ("start", "prompt")
        if moment == "prompt" and seat.state.stopped and await _is_own_prompt(reporter, key, given.prompt or ""):
            await reporter.write(caller, seat.thread or "", lambda change: reports.abort(change, "hook"))
            return {"continue": False, "stopReason": STOPPED}
        if not opens and moment != "before" and seat.client and seat.client.thread and not seat.client.attached:
            return {}  # it came after the end of its session
        if (state is ReportState.UNBOUND and moment not in _ENDINGS) or (state is ReportState.CLOSED and opens):
            await reporter.begin(seat, new_thread_id(), "hook", cwd=(given.cwd or "")[:4096])
            continue
        if seat.thread is None:
            return {}
        output = _decide(change := reporter.change(seat), cli, moment, given, seat.thread)
        commit = asyncio.ensure_future(reporter.commit(seat, change, _scheduled(key, given)))
        if moment == "before" and output and not (await asyncio.wait([commit], timeout=DENY_SECONDS))[0]:
            return output  # the store is locked, and without an answer the CLI would run the tool
        if await commit:
            return output


def _scheduled(key: str, given: HookInput) -> list[Statement]:
    """Note a prompt that the model has scheduled for itself. When it comes, it looks like one of the user's."""
    prompt = given.tool_input.get("prompt") if isinstance(given.tool_input, dict) else None
    return [receipts.put(key, receipts.key(prompt), b"")] if prompt and given.tool_name in _SCHEDULERS else []


async def _is_own_prompt(reporter: Reporter, key: str, prompt: str) -> bool:
    return (
        prompt.startswith(_NOTIFICATION)
        or await reporter.logs.read(receipts.get(key, receipts.key(prompt))) is not None
    )


def _decide(change: Change, cli: Cli, moment: Moment, given: HookInput, thread: str) -> dict[str, Any]:
    stopped = change.state.stopped
    if moment == "prompt" and (given.prompt or "").startswith(_NOTIFICATION):
        _step(change, "Back from background work")
        return {}
    if moment == "prompt":
        reports.abort(change, "hook")  # not every end of a turn has a hook
        prompt = _ADDED.sub("", (given.prompt or "")[:MAX_INDEXED])
        reports.start_run(change, "hook", new_run_id(), prompt=prompt, planning=given.permission_mode == "plan")
    if moment in ("start", "prompt"):
        told = {"hookEventName": given.hook_event_name, "additionalContext": _TOLD.format(thread)}
        return {"hookSpecificOutput": told}
    if moment in _ENDINGS and not stopped and _has_subagents(given.background_tasks):
        if not change.state.waiting:  # one of them may be asking for permission
            _step(change, "Waiting for its subagents")
    elif moment in _ENDINGS:
        said = given.last_assistant_message or given.prompt_response or ""
        reports.abort(change, "hook", said[:MAX_TEXT], _ENDINGS[moment])
    elif not stopped:
        _tool_step(change, moment, given)
    elif moment == "before" and _own_tool(given) not in TOOLS:
        reports.abort(change, "hook")
        return cli.denial(given.hook_event_name, STOPPED)
    return {}


def _has_subagents(tasks: object) -> bool:
    """Claude Code ends its turn while they work. A command in the background may be a server, which never ends."""
    return isinstance(tasks, list) and any(
        isinstance(task, dict) and task.get("type") in _AGENT_TASKS for task in tasks
    )


def _own_tool(given: HookInput) -> str | None:
    return found[1] if (found := _OWN_TOOL.fullmatch(given.tool_name or "")) else None


def _tool_step(change: Change, moment: Moment, given: HookInput) -> None:
    state = change.state
    doing = _describe(given) if given.tool_name else state.step.removeprefix(_ASKS) or "a tool"
    if moment == "permission":
        _step(change, _ASKS + doing, waiting=True)
    elif _own_tool(given):  # those log themselves
        pass
    elif moment == "before":
        _step(change, doing)
    elif state.waiting and state.step != _ASKS + doing:  # another call has ended, and the question stands
        pass
    elif state.live or state.status is DRAFT:  # and not after the turn's end: hooks can come out of order
        _step(change, f"{doing} (done)")


def _step(change: Change, summary: str, *, waiting: bool = False) -> None:
    if reports.name_of(change.state) is not ReportState.CLOSED:
        if not change.state.live:
            reports.start_run(change, "hook", new_run_id())
        reports.step(change, "hook", summary, waiting=waiting)


def _describe(given: HookInput) -> str:
    """A call in a few words. Others may see it, and an argument may be a secret, so a command is cut short."""
    tool, found = name_from(given.tool_name or ""), given.tool_input if isinstance(given.tool_input, dict) else {}
    for field in ("file_path", "path", "dir_path", "command", "cmd"):
        if isinstance(value := found.get(field), str):
            if field in ("command", "cmd"):
                value = " ".join(itertools.takewhile(_PLAIN_WORD.fullmatch, value[:200].split()[:2]))
            return f"{tool}: {name_from(value.partition('?')[0], 200)}".removesuffix(": ")
    return tool
