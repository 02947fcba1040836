"""The turns and runs of a coding CLI, as pure functions that add to a change."""

from collections.abc import Sequence

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.calls import Phase
from treadle.core.change import Change
from treadle.core.state import State

GONE = ev.RunError("interrupted", "the process of this run has gone")
UNKNOWN, NOT_RUN = " with no result of this call. It may have taken effect.", " before this call ran."
_LEFT_OPEN = {
    "completed": "The turn ended",
    "cancelled": "Cancelled",
    "failed": "The turn broke off",
}


def cli_of(state: State) -> ev.Cli:
    assert state.cli is not None
    return state.cli


def start(change: Change, along: Sequence[int]) -> None:
    """The next message gets its turn, or one whose process has gone is taken up again. Others go `along` with it."""
    cli = cli_of(change.state)
    for call in list(change.state.calls.values()):
        if call.phase is Phase.ALLOWED:
            change.add(
                ev.ToolFinished(call.id, "Approved. Its process had ended, so it is told to make the call again.")
            )
    close_calls(change, "The CLI went on")
    turn = cli.turn or cli.queue[0]
    queue = tuple(seq for seq in cli.queue if seq != turn and seq not in along)
    change.add(ev.TurnStarted(replace(cli, turn=turn, queue=queue, unheard=(), doubt=tuple(along))))


def end(change: Change, ended: ev.TurnEnded) -> None:
    """A question outlasts a turn that was completed: it is from work in the background."""
    close_calls(change, _LEFT_OPEN[ended.status], keep_questions=ended.status == "completed")
    change.add(replace(ended, message=cli_of(change.state).turn))


def close_calls(change: Change, why: str, *, keep_questions: bool = False) -> None:
    for call in list(change.state.calls.values()):
        if call.begun:
            change.add(ev.ToolFinished(call.id, why + UNKNOWN, True))
        elif not keep_questions:
            change.add(ev.ToolFinished(call.id, why + NOT_RUN, error=True))


def in_turn(state: State) -> bool:
    return bool(cli_of(state).turn or state.calls or state.cancelling)


def end_run(change: Change, by: str, error: ev.RunError = GONE, *, keep_questions: bool = False) -> None:
    """End the run, whatever it is doing. With `keep_questions`, one that waits on a person is parked."""
    state = change.state
    asked = any(call.phase in (Phase.WAITING, Phase.ALLOWED) for call in state.calls.values())
    if state.cancelling:
        end(change, ev.TurnEnded("cancelled"))
        change.add(ev.RunEnded("cancelled", by=by))
    elif keep_questions and asked and cli_of(state).turn:
        close_calls(change, "Its process ended", keep_questions=True)
        change.add(ev.RunEnded("parked", pending=state.addresses, by=by))
    elif in_turn(state):
        end(change, ev.TurnEnded("failed", error=error))
        change.add(ev.RunEnded("failed", error=error, by=by))
    else:
        change.add(ev.RunEnded("completed", by=by))
