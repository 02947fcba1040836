"""What a CLI's hooks mean for its thread, so that the board is right even if the model calls no tool."""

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
from treadle.reporting.reporter import Caller, Reporter, new_run_id
from treadle.store.clients import HOOK
from treadle.store.search import MAX_INDEXED
from treadle.store.store import new_thread_id

_OWN_TOOL = re.compile(rf"mcp_+{SERVER}_+(.+)")
_ADDED = re.compile(r"\A(<hook_context>.*?</hook_context>\s*)+", re.S)  # by Gemini CLI, from its hooks
_PLAIN_WORD = re.compile(r"[A-Za-z./][A-Za-z0-9./_-]{0,29}")
_ENDINGS: dict[Moment, ev.Outcome] = {"done": "completed", "failed": "failed", "interrupted": "interrupted"}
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
    tool_name: str | None = None
    tool_input: Any = None
    notification_type: str | None = None
    message: str | None = None
    last_assistant_message: str | None = None
    prompt_response: str | None = None


def conversation_key(session_id: str) -> str:
    return f"{HOOK}{one_line(session_id)[:256]}"


async def handle(reporter: Reporter, cli_name: str, pid: int, payload: object) -> dict[str, Any]:
    """What the hook should print."""
    try:
        given = msgspec.convert(payload, HookInput)
    except msgspec.ValidationError as error:
        raise TreadleError("bad_input", f"this is not the input of a hook: {error}") from None
    cli = CLIS.get(cli_name) or CLIS["gemini" if given.hook_event_name not in CLIS["claude"].events else "claude"]
    moment, key = cli.events.get(given.hook_event_name), conversation_key(given.session_id)
    if moment is None or given.notification_type not in (None, "ToolPermission", "permission_prompt"):
        return {}
    if moment == "end":
        await reporter.leave(key, "hook")
        return {}
    process = processes.cli_of(pid)
    caller = Caller(ev.OWNER, key, cli.name, processes.name(process.pid) if process else None)
    while True:
        seat = await reporter.seat(caller)
        state = reports.name_of(seat.state)
        if (state is ReportState.UNBOUND and moment not in _ENDINGS) or (
            state is ReportState.CLOSED and moment in ("start", "prompt")
        ):
            await reporter.begin(seat, new_thread_id(), "hook", cwd=(given.cwd or "")[:4096])
        elif seat.thread is None:
            return {}
        else:
            if moment in _ENDINGS and not (seat.client and seat.client.attached):
                return {}  # it came after the end of its session
            output = _decide(change := reporter.change(seat), cli, moment, given, seat.thread)
            if await reporter.commit(seat, change):
                return output


def _decide(change: Change, cli: Cli, moment: Moment, given: HookInput, thread: str) -> dict[str, Any]:
    if moment == "prompt":
        reports.abort(change, "hook")  # not every end of a turn has a hook
        prompt = _ADDED.sub("", (given.prompt or "")[:MAX_INDEXED])
        reports.start_run(change, "hook", new_run_id(), prompt=prompt)
    if moment in ("start", "prompt"):
        return {
            "hookSpecificOutput": {"hookEventName": given.hook_event_name, "additionalContext": _TOLD.format(thread)}
        }
    if moment in _ENDINGS:
        said = given.last_assistant_message or given.prompt_response or ""
        reports.abort(change, "hook", said[:MAX_TEXT], _ENDINGS[moment])
        return {}
    own = _OWN_TOOL.fullmatch(given.tool_name or "")
    if change.state.report and change.state.report.stopped:
        if moment != "before" or (own and own[1] in TOOLS):
            return {}
        reports.abort(change, "hook")
        return cli.denial(given.hook_event_name, STOPPED)
    if not own or moment == "permission":  # Treadle's own tools log themselves
        _step(change, moment, given)
    return {}


def _step(change: Change, moment: Moment, given: HookInput) -> None:
    if not change.state.live:
        late = moment == "after" and change.state.status is not DRAFT  # hooks can come out of order
        if late or reports.name_of(change.state) is ReportState.CLOSED:
            return
        reports.start_run(change, "hook", new_run_id())
    doing = _describe(given) if given.tool_name else "a tool"
    summary = {"permission": f"Asks for permission: {doing}", "after": f"{doing} (done)"}.get(moment, doing)
    reports.step(change, "hook", summary, waiting=moment == "permission")


def _describe(given: HookInput) -> str:
    """A call in a few words. Others may see it, and an argument may be a secret, so a command is cut short."""
    tool, found = name_from(given.tool_name or ""), given.tool_input if isinstance(given.tool_input, dict) else {}
    for field in ("file_path", "path", "dir_path", "command", "cmd"):
        if isinstance(value := found.get(field), str):
            if field in ("command", "cmd"):
                value = " ".join(itertools.takewhile(_PLAIN_WORD.fullmatch, value[:200].split()[:2]))
            return f"{tool}: {name_from(value, 200)}".removesuffix(": ")
    return tool
