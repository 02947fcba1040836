"""What people do to a branch, as pure functions that add to a change."""

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core import reports, turns
from treadle.core.calls import Phase
from treadle.core.change import Change
from treadle.core.errors import TreadleError
from treadle.core.history import note
from treadle.core.lifecycle import CLOSED, DRAFT, Action
from treadle.core.parking import VERDICTS
from treadle.core.state import State
from treadle.core.text import name_from

MAX_BACKLOG = 1000
NOT_RUN = "Cancelled by the user. This call did not run."
MAYBE_RUN = "Cancelled by the user after this call had started. Whether it took effect is unknown."


def send(change: Change, message: ev.UserMessage) -> None:
    """For one that no run takes up in the same commit. Every decision reads those that wait, so they are bounded."""
    if change.state.unread and change.state.backlog >= MAX_BACKLOG:
        raise TreadleError("queue_full", f"{MAX_BACKLOG:,} messages are waiting already; run the thread, or cancel")
    change.add(message)


def check_begun(state: State) -> None:
    """For a run with no input. A draft has nothing to carry on, nor has a fork from before the first message."""
    if state.status is DRAFT or not (state.cli or state.runnable or state.waiting or state.ended):
        raise no_message()


def no_message() -> TreadleError:
    return TreadleError("bad_input", "the thread has no message yet, so the run needs an input")


def answer(change: Change, given: ev.Answered) -> bool:
    """Answer an address. False if it is not open."""
    call = change.state.calls.get(given.call_id)
    if call is None or call.phase is not Phase.WAITING or call.kind != given.kind or change.state.cancelling:
        return False
    if given.verdict not in VERDICTS[call.kind]:
        ways = " or ".join(VERDICTS[call.kind])
        raise TreadleError("wrong_answer", f"{call.kind} {call.id} is answered with {ways}, not {given.verdict}")
    if given.arguments is not None and change.state.cli is not None:
        raise TreadleError("wrong_answer", "a coding CLI's call cannot be edited; deny it, and say what to do instead")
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
    if replace(first, by=given.by, grant=given.grant) != given:
        raise TreadleError("already_answered", f"{first.by} has answered {first.call_id} with {first.verdict}")


def cancel(change: Change, by: str, *, queued: bool = False) -> None:
    """Ask for the end of the turn, if there is one. Its members end first, and then `end_cancelled` follows."""
    state = change.state
    queued = queued and state.cli is not None and bool(state.cli.queue)
    if queued or (state.unfinished and not state.cancelling and not state.stopped):
        change.add(ev.CancelRequested(by, queued))


def resume(change: Change, by: str) -> None:
    if change.state.runnable and not (change.state.live or change.state.ready):
        change.add(ev.ResumeRequested(by))


def end_cancelled(change: Change, seconds: float = 0.0) -> None:
    """Give every open call a result, so that the next message is an ordinary one."""
    if change.state.cli is not None:
        return turns.end_run(change, "stop")
    for member in list(change.state.members.values()):
        report(change, ev.MemberReported(member.id, member.call_id, "cancelled", "It was cancelled by the user."))
    for call in list(change.state.calls.values()):
        change.add(ev.ToolFinished(call.id, MAYBE_RUN if call.begun else NOT_RUN, error=True))
    return change.add(ev.RunEnded("cancelled", seconds))


def report(change: Change, said: ev.MemberReported) -> None:
    """Pass on what a member said. It then owes nothing, in the same commit, so its lead hears it once."""
    if change.state.members[said.member].background:
        change.add(said)
    else:
        change.add(replace(said, report=""))
        change.add(ev.ToolFinished(said.call_id, said.report, said.status != "completed", member=said.member))


def hand_over(
    first: Change, source: str, branch: str, chosen: ev.HandoffChosen, messages: tuple[ev.Message, ...]
) -> None:
    """Begin the thread that takes a conversation over. It gets a copy, so that it outlives its source."""
    asked = next((m.text for m in messages if isinstance(m, ev.UserMessage) and not m.note), "")
    told = note(f"[You are {chosen.agent}, and this conversation has been handed over to you.] {chosen.note}".strip())
    first.add(ev.ThreadCreated(name_from(asked)))
    first.add(ev.HandedOver(source, branch, chosen.agent, (*messages, told)))


def end_run(change: Change, by: str) -> bool:
    """Leave the branch with no run. False if there is a turn to cancel first."""
    state = change.state
    if state.report is not None:  # its agent cannot be waited for
        cancel(change, by)
        reports.abort(change, by)
    elif state.cli is not None and state.live and not state.unfinished:
        turns.end_run(change, by)
    return not state.unfinished


def close(change: Change, by: str) -> bool:
    """False if there is a turn to cancel first."""
    if (ended := end_run(change, by)) and change.state.status is not CLOSED:  # one branch may be closed already
        change.add(ev.StateChanged(Action.CLOSE, by))
    return ended


def can_fork(state: State, following: ev.EventData) -> bool:
    """Whether every open call has been taken up. A fork made sooner would take it up a second time."""
    if state.status is DRAFT and isinstance(following, ev.RunnerChosen | ev.ThreadRenamed):
        return False  # it would have no runner
    return not any(call.phase in (Phase.NEW, Phase.ANSWERED) for call in state.calls.values())


def fork(change: Change, parent: str) -> None:
    change.add(ev.Forked(parent))
    if change.state.cli is not None:
        turns.close_calls(change, "This branch was forked")
    for member in list(change.state.members.values()):
        left = "It works for the branch that this one was forked from, and will not report here."
        change.add(ev.MemberReported(member.id, member.call_id, "cancelled", left if member.background else ""))
    if change.state.cancelling:
        end_cancelled(change)
