"""What the lifecycle tools do: check for a retry, then the version, then the table, and commit."""

import time
from typing import Any, get_args

import msgspec
from msgspec import Struct

from treadle import settings
from treadle.core import events as ev
from treadle.core import reports
from treadle.core.change import Change
from treadle.core.reports import ReportState
from treadle.core.state import State
from treadle.reporting import retries
from treadle.reporting.arguments import TOOLS, Arguments, RunBegin, RunEnd, RunStep, ThreadBegin
from treadle.reporting.reporter import Caller, Reporter, Seat
from treadle.reporting.retries import Call, Mark
from treadle.store import sql
from treadle.store.records import receipts
from treadle.store.store import new_run_id, new_thread_id

INVALID, CONFLICT = -32602, -32009
STOPPED = "The user has stopped this agent in Treadle. Do no more work, and end your turn."
_ADVICE = {
    ReportState.UNBOUND: "Call thread_begin first, or pass the thread_id that you were given.",
    ReportState.THREAD_READY: "You have a thread already. Call run_begin with your task.",
    ReportState.RUNNING: "Call run_step to report a milestone, or run_end to end the run.",
    ReportState.IDLE: "No run is open. Call run_begin for a new task, thread_begin for a new thread, or thread_close.",
    ReportState.CLOSED: "Call thread_begin, with a fresh request_id, for a new thread.",
}


class RefusedError(Exception):
    """A JSON-RPC error. Most clients show the model only the message, so that says what to do."""

    def __init__(self, code: int, message: str, data: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.data = code, message, data


class Runtime(Struct, frozen=True):
    stop_requested: bool = False


class Result(Struct, frozen=True):
    thread_id: str
    run_id: str | None = None
    state: ReportState = ReportState.THREAD_READY
    state_version: int = 1
    telemetry_gap_open: bool = False
    runtime: Runtime = Runtime()


_encode, _decode = msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(Result).decode


class Lifecycle:
    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._read = reporter.logs.read
        self._gap = settings.gap_seconds()

    async def call(self, caller: Caller, call: Call, arguments: dict[str, Any]) -> Result:
        given = parse(call.tool, arguments)
        seat = await self._reporter.seat(caller, named := given.thread_id)
        if named and seat.branch is None and isinstance(given, ThreadBegin):  # it has gone, or the model made it up
            seat = await self._reporter.seat(caller, named := None)
        thread, expected = seat.thread, given.expected_state_version
        expected = reports.version(seat.state) if expected is None else expected
        while True:
            if isinstance(given, ThreadBegin):
                marks = retries.of_begin(call, given, caller.account)
            else:
                marks = retries.of_move(call, given, seat.thread) if seat.thread else []
            kept = [await self._read(receipts.get(mark.scope, mark.key)) for mark in marks]
            if any(kept) and (first := await self._first(seat, call, marks, kept)):
                return first
            if (seat.thread, reports.version(seat.state)) != (thread, expected):
                raise _conflict(seat.state, expected)
            if call.tool not in reports.allowed(seat.state) or _is_driven(seat):
                raise _invalid(call.tool, seat, named)
            if isinstance(given, ThreadBegin):
                result = await self._begin(seat, given, marks, kept)
            else:
                result = await self._move(seat, given, marks)
            if result is not None:
                return result
            seat = await self._reporter.seat(caller, named)

    async def before_provider(self, caller: Caller, call: Call, thread: str | None, arguments: object) -> None:
        """Log a call that is about to be passed through, or refuse it."""
        while True:
            seat = await self._reporter.seat(caller, thread)
            report, state = seat.state.report, reports.name_of(seat.state)
            if seat.thread is None or report is None or state is ReportState.CLOSED:
                raise _invalid(call.tool, seat, thread)
            if report.stopped:
                ending = " Call run_end with the outcome killed." if seat.state.live else ""
                data = {**_standing(seat.state), "stop_requested": True}
                raise RefusedError(INVALID, f"{call.tool} is refused. {STOPPED}{ending}", data)
            await self._refuse_retry(call, mark := retries.of_provider(call, arguments, seat.thread), report.version)
            change = self._reporter.change(seat)
            if not change.state.live:
                reports.start_run(change, "provider", new_run_id())
            reports.step(change, "provider", call.tool)
            receipt = mark.put(b"%d" % reports.version(change.state), seat.thread)
            if await self._reporter.commit(seat, change, [receipt]):
                return

    async def _refuse_retry(self, call: Call, mark: Mark, version: int) -> None:
        kept = await self._read(receipts.get(mark.scope, mark.key))
        made = f"This call of {call.tool} was made already"
        if kept is not None and not mark.latest:
            raise RefusedError(INVALID, f"{made}, and its result was lost.")
        if kept == mark.proof + b"%d" % version:
            # A client that connects anew for each call repeats its ids, so this may be meant. The model can say so.
            await self._reporter.logs.write(sql.run, [receipts.remove(mark.scope, mark.key)])
            raise RefusedError(INVALID, f"{made}, just now. If you do mean it to happen a second time, call it again.")

    async def _first(self, seat: Seat, call: Call, marks: list[Mark], kept: list[bytes | None]) -> Result | None:
        """The result of the call that this one repeats."""
        for mark, value in zip(marks, kept, strict=True):
            if not value or not value.startswith(mark.proof):
                continue
            first = _decode(value[len(mark.proof) :])
            there = await self._reporter.seat(seat.caller, first.thread_id)
            if there.branch is None or (mark.latest and reports.version(there.state) != first.state_version):
                continue
            if there.joins and not there.free:  # it has come over another connection, which is the thread's from now on
                again = [
                    other.put(_encode(first), first.thread_id) for other in marks if other.scope == call.connection
                ]
                await self._reporter.write(seat.caller, first.thread_id, lambda _: None)
                await self._reporter.logs.write(sql.run, again)
            return first
        return None

    async def _begin(
        self, seat: Seat, given: ThreadBegin, marks: list[Mark], kept: list[bytes | None]
    ) -> Result | None:
        result = Result(id := new_thread_id())
        began = await self._reporter.begin(
            seat,
            id,
            "agent",
            title=given.title or "",
            agent=given.agent or "",
            cwd=given.cwd or "",
            guards=[
                (receipts.lookup(m.scope, m.key), [] if v is None else [(v,)]) for m, v in zip(marks, kept, strict=True)
            ],
            also=[mark.put(_encode(result), id) for mark in marks],
        )
        return result if began else None

    async def _move(self, seat: Seat, given: Arguments, marks: list[Mark]) -> Result | None:
        assert seat.branch is not None
        _apply(change := self._reporter.change(seat), given)
        state, row = change.state, seat.branch.row
        assert state.report is not None
        late = type(last := change.events[-1].data) is ev.TaskReported and last.late
        result = Result(
            thread_id=row.thread,
            run_id=state.report.run_id,
            state=reports.name_of(state),
            state_version=state.report.version,
            telemetry_gap_open=late and time.time() - row.clock >= self._gap,
            runtime=Runtime(state.live and state.report.stopped),
        )
        done = await self._reporter.commit(seat, change, [mark.put(_encode(result), row.thread) for mark in marks])
        return result if done else None


def parse(tool: str, arguments: dict[str, Any]) -> Arguments:
    try:
        return msgspec.convert(arguments, TOOLS[tool])
    except msgspec.ValidationError as error:
        outcomes = f". It is one of {', '.join(get_args(ev.Outcome))}" * str(error).endswith("`$.outcome`")
        raise RefusedError(INVALID, f"Bad arguments for {tool}: {error}{outcomes}") from None


def _apply(change: Change, given: Arguments) -> None:
    match given:
        case RunStep():
            reports.step(change, "agent", given.summary, given.progress)
        case RunBegin() if change.state.live:
            reports.name_run(change, "agent", given.task)
        case RunBegin():
            reports.start_run(change, "agent", new_run_id(), task=given.task)
        case RunEnd():
            reports.end_run(change, "agent", given.outcome, given.summary or "")
        case _:
            reports.close(change, "agent")


def _is_driven(seat: Seat) -> bool:
    return seat.branch is not None and seat.branch.state.report is None


def _standing(state: State) -> dict[str, Any]:
    return {
        "state": reports.name_of(state).value,
        "allowed": list(reports.allowed(state)),
        "state_version": reports.version(state),
    }


def _invalid(tool: str, seat: Seat, named: str | None) -> RefusedError:
    state = reports.name_of(seat.state)
    advice = _ADVICE[state]
    if _is_driven(seat):
        advice = f"Treadle itself drives thread {seat.thread}. Call thread_begin, without a thread_id, for your own."
    elif named and seat.branch is None:
        own = seat.client.thread if seat.client else None
        advice = f"There is no thread {named!r}. {f'Yours is {own}.' if own else 'Call thread_begin for a new one.'}"
    elif seat.state.report is not None and seat.state.report.automatic:
        advice = f"A run has started by itself: call run_begin to give it its task. {advice}"
    return RefusedError(INVALID, f"{tool} is invalid while thread state is {state}. {advice}", _standing(seat.state))


def _conflict(state: State, expected: int) -> RefusedError:
    current, name = reports.version(state), reports.name_of(state).value
    return RefusedError(
        CONFLICT,
        f"Thread state changed concurrently; expected version {expected}, current version is {current}",
        {"state": name, "state_version": current, "expected_state_version": expected, "retryable": True},
    )
