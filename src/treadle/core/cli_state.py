"""The part of the fold that differs where a coding CLI does the work.

Its run is the life of a process, and lasts over many turns. Each message waits in a queue for a turn of its own.
The CLI starts calls as it likes, so one may be running from the moment that it is logged.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.calls import Call, Phase
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import Action

if TYPE_CHECKING:
    from treadle.core.state import State

MAX_QUEUED = 200
CANNOT_START, DIED = "runner_failed", "runner_died"


def follow(state: State, cli: ev.Cli, data: ev.EventData) -> bool:
    """Fold an event in. False if the ordinary fold has still to do its part."""
    seq = state.seq + 1
    match data:
        case ev.ModelReplied():
            state.calls |= {call.id: Call(call.id, call.name, call.arguments, Phase.RUNNING) for call in data.calls}
            return True
        case ev.ModelFailed():
            return True
        case ev.UserMessage():
            if len(cli.queue) >= MAX_QUEUED:
                raise TreadleError("queue_full", f"{MAX_QUEUED} messages are waiting for their turn already")
            state.move(Action.SEND)
            state.cli, state.wanted = replace(cli, queue=(*cli.queue, seq)), True
            return True
        case ev.CallRevised():
            state.update(data.call_id, tool=data.tool, arguments=data.arguments)
        case ev.Answered(verdict="deny") if data.text:  # the protocol has no place for a reason, so it gets a turn
            state.cli = replace(cli, queue=(*cli.queue, seq))
        case ev.CancelRequested():
            stopped = len(cli.queue) if data.queued else 0 if cli.turn or state.calls else 1
            unheard = (*cli.unheard, *cli.queue[:stopped])[-MAX_QUEUED:]
            state.cli = replace(cli, queue=cli.queue[stopped:], unheard=unheard)
        case ev.TurnEnded():
            again = (cli.turn,) if data.again else ()
            doubt = (
                () if data.status == "completed" else (*cli.doubt, cli.turn) if cli.turn and not again else cli.doubt
            )
            unheard = (*doubt, *cli.unheard) if again else cli.unheard
            session, state.cancelling = "" if data.forgotten else cli.session, False
            state.cli = replace(
                cli, session=session, turn=0, queue=again + cli.queue, unheard=unheard, doubt=() if again else doubt
            )
            state.wanted = bool(state.cli.queue)
        case ev.RunEnded():
            state.drop_run()
            blocked = data.budget is not None or (data.error is not None and data.error.code == CANNOT_START)
            state.ended, state.wanted = data, bool(cli.queue) and not blocked
            return True
        case ev.ConversationOpened():
            state.cli = replace(cli, session=data.session, mode=data.mode, total_usd=data.total_usd)
        case ev.StateChanged(action=Action.CONTINUE):  # the new thread has been told of these
            state.cli = replace(cli, unheard=(), doubt=())
        case ev.ModeChanged():
            state.cli = replace(cli, mode=data.mode, planned=cli.planned or cli.mode == "plan")
        case ev.UsageReported():
            state.cli = replace(cli, used=data.used, size=data.size, total_usd=data.total_usd)
        case ev.MilestoneReported():
            state.cli, state.step = replace(cli, steps=cli.steps + 1), data.summary
        case ev.Forked():  # the conversation stays with the parent
            state.move(Action.SEND)
            state.drop_run()
            state.cli = ev.Cli(cli.instance, cli.worktree, cli.mode, size=cli.size)
            state.wanted = state.cancelling = False
            return True
    return False
