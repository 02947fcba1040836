"""What people do to a branch, as pure functions that add to a change."""

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import CLOSED, Action
from treadle.core.parking import VERDICTS
from treadle.core.state import Phase, State

NOT_RUN = "Cancelled by the user. This call did not run."
MAYBE_RUN = "Cancelled by the user after this call had started. Whether it took effect is unknown."


def answer(change: Change, given: ev.Answered) -> bool:
    """Answer an address. False if it is not open."""
    call = change.state.calls.get(given.call_id)
    if call is None or call.phase is not Phase.WAITING or call.kind != given.kind or change.state.cancelling:
        return False
    if given.verdict not in VERDICTS[call.kind]:
        ways = " or ".join(VERDICTS[call.kind])
        raise TreadleError("wrong_answer", f"{call.kind} {call.id} is answered with {ways}, not {given.verdict}")
    change.add(given)
    if given.verdict == "deny":
        said = (
            "The user denied this call, and it did not run."
            if call.kind == "approval"
            else "This call was interrupted, and whether it took effect is unknown. The user chose not to run it again."
        )
        change.add(ev.ToolFinished(call.id, f"{said} Reason: {given.text}" if given.text else said, error=True))
    elif given.verdict in ("answer", "resolve"):
        change.add(ev.ToolFinished(call.id, given.text))
    return True


def check_repeat(given: ev.Answered, first: ev.EventData | None, state: State) -> None:
    """An answer to an address that is not open is harmless if it repeats the one that stands."""
    if not isinstance(first, ev.Answered):
        waits = ", ".join(f"{address.kind} {address.id}" for address in state.addresses) or "nothing"
        raise TreadleError("not_pending", f"{given.kind} {given.call_id} is not open; the branch waits on {waits}")
    if replace(first, by=given.by) != given:
        raise TreadleError("already_answered", f"{first.by} has answered {first.call_id} with {first.verdict}")


def cancel(change: Change, by: str, *, wait_for_run: bool) -> None:
    """Cancel the turn, if there is one. A run that is alive ends itself, so that it can log its streamed text."""
    state = change.state
    if state.unfinished and not state.cancelling:
        change.add(ev.CancelRequested(by))
    if state.cancelling and not wait_for_run:
        end_cancelled(change)


def end_cancelled(change: Change, seconds: float = 0.0) -> None:
    """Give every open call a result, so that the next message is an ordinary one."""
    for call in list(change.state.calls.values()):
        change.add(ev.ToolFinished(call.id, MAYBE_RUN if call.started else NOT_RUN, error=True))
    change.add(ev.RunEnded("cancelled", seconds))


def close(change: Change, by: str) -> None:
    while change.state.unfinished:  # a message may have followed a cancel that is under way
        cancel(change, by, wait_for_run=False)
    if change.state.status is not CLOSED:  # one branch of an open thread may be closed already
        change.add(ev.StateChanged(Action.CLOSE, by))


def can_fork(state: State) -> bool:
    """Whether every open call has been taken up. A fork made sooner would take it up a second time."""
    return not any(call.phase in (Phase.NEW, Phase.ANSWERED) for call in state.calls.values())


def fork(change: Change, parent: str) -> None:
    change.add(ev.Forked(parent))
    if change.state.cancelling:
        end_cancelled(change)
