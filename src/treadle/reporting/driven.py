"""The lifecycle tools for a CLI that Treadle drives. Its thread is given, and only Treadle begins and ends its runs."""

from typing import Any

from treadle.core import events as ev
from treadle.core.reports import ReportState
from treadle.core.state import State
from treadle.reporting import retries
from treadle.reporting.arguments import RunBegin, RunStep, ThreadBegin
from treadle.reporting.lifecycle import INVALID, STOPPED, RefusedError, Result, Runtime, parse
from treadle.reporting.retries import Call
from treadle.store.branch import Branch
from treadle.store.logs import Logs
from treadle.store.records import receipts
from treadle.store.sql import Key
from treadle.store.writes import Append


async def call(logs: Logs, key: Key, call: Call, arguments: dict[str, Any]) -> Result:
    given, branch = parse(call.tool, arguments), await logs.open(*key)
    if given.thread_id not in (None, key[0]) and not isinstance(given, ThreadBegin):
        raise RefusedError(INVALID, f"This connection is good only for thread {key[0]}.", _standing(branch.state))
    if isinstance(given, ThreadBegin):
        return _result(branch)
    if not isinstance(given, RunBegin | RunStep) or not branch.state.live or branch.state.cli is None:
        standing = _standing(branch.state)
        opening = f"{call.tool} is invalid while thread state is {standing['state']}"
        raise RefusedError(INVALID, f"{opening}. Treadle drives this thread, and ends it itself. Go on.", standing)
    said = (given.task, None) if isinstance(given, RunBegin) else (given.summary, given.progress)
    marks = retries.of_move(call, given, key[0])
    while True:
        kept = [await logs.read(receipts.get(mark.scope, mark.key)) for mark in marks]
        if any(value is not None and value.startswith(mark.proof) for mark, value in zip(marks, kept, strict=True)):
            return _result(branch)
        (change := branch.change()).add(ev.MilestoneReported(*said))
        if await branch.commit(Append(branch.row, change, also=[mark.put(b"", key[0]) for mark in marks])):
            return _result(branch)
        await branch.refresh()


async def before_provider(logs: Logs, key: Key, tool: str) -> None:
    """The CLI logs the call itself."""
    if (state := (await logs.open(*key)).state).cancelling or not state.live:
        raise RefusedError(INVALID, f"{tool} is refused. {STOPPED}", {**_standing(state), "stop_requested": True})


def _result(branch: Branch) -> Result:
    state, standing = branch.state, _standing(branch.state)
    name, version = ReportState(standing["state"]), standing["state_version"]
    return Result(branch.row.thread, None, name, version, runtime=Runtime(state.cancelling))


def _standing(state: State) -> dict[str, Any]:
    return {
        "state": "RUNNING" if state.live else "IDLE",
        "allowed": ["run_step"] if state.live else [],
        "state_version": 1 + (state.cli.steps if state.cli else 0),
    }
