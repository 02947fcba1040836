"""The moves of an agent that reports on work done elsewhere, as pure functions that add to a change.

Its states are a thread's under other names. Each move is also one of the lifecycle's, which the fold checks.
"""

from enum import StrEnum

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.lifecycle import DRAFT, RUNNING, SUSPENDED, Action
from treadle.core.state import State


class ReportState(StrEnum):
    UNBOUND = "UNBOUND"
    THREAD_READY = "THREAD_READY"
    RUNNING = "RUNNING"
    IDLE = "IDLE"
    CLOSED = "CLOSED"


ALLOWED = {
    ReportState.UNBOUND: ("thread_begin",),
    ReportState.THREAD_READY: ("run_begin",),
    ReportState.RUNNING: ("run_step", "run_end"),
    ReportState.IDLE: ("run_begin", "thread_begin", "thread_close"),
    ReportState.CLOSED: ("thread_begin",),
}
_NAMES = {DRAFT: ReportState.THREAD_READY, RUNNING: ReportState.RUNNING, SUSPENDED: ReportState.IDLE}


def name_of(state: State) -> ReportState:
    return _NAMES.get(state.status, ReportState.CLOSED) if state.report else ReportState.UNBOUND


def allowed(state: State) -> tuple[str, ...]:
    unnamed = state.report is not None and state.report.automatic
    return ("run_begin",) * unnamed + ALLOWED[name_of(state)]


def version(state: State) -> int:
    return state.report.version if state.report else 0


def closes_gap(data: ev.EventData) -> bool:
    """Whether it is a sign of life, from which a telemetry gap is counted."""
    return type(data) is ev.StepReported or (type(data) is ev.TaskReported and not data.late)


def start_run(
    change: Change, by: str, run_id: str, *, task: str = "", prompt: str | None = None, planning: bool = False
) -> None:
    """Without a task the run is automatic. A prompt is the user's go-ahead, so it clears a stop."""
    report = _next(change, run_id=run_id, automatic=not task)
    report = replace(report, hooked=report.hooked or by == "hook", stopped=report.stopped and prompt is None)
    change.add(ev.TaskReported(report, by, task, prompt or "", planning=planning))


def name_run(change: Change, by: str, task: str) -> None:
    change.add(ev.TaskReported(_next(change, automatic=False), by, task, late=True))


def step(change: Change, by: str, summary: str, progress: float | None = None, *, waiting: bool = False) -> None:
    report = _next(change, waiting=waiting)
    change.add(ev.StepReported(replace(report, hooked=True) if by == "hook" else report, by, summary, progress))


def end_run(change: Change, by: str, outcome: ev.Outcome, summary: str = "") -> None:
    change.add(ev.EndReported(outcome, by, summary))


def abort(change: Change, by: str, summary: str = "", otherwise: ev.Outcome = "interrupted") -> None:
    """End the run for an agent that has not done so, if there is one."""
    if change.state.live and change.state.report is not None:
        end_run(change, by, "killed" if change.state.stopped else otherwise, summary)


def close(change: Change, by: str) -> None:
    change.add(ev.StateChanged(Action.CLOSE, by))


def _next(change: Change, **changes: object) -> ev.Report:
    assert change.state.report is not None
    return replace(change.state.report, version=change.state.report.version + 1, **changes)
