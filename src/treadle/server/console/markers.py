"""The lines of a chat that say what has happened to its thread."""

from typing import NamedTuple

from treadle.core import events as ev
from treadle.core.cli_state import DIED
from treadle.core.lifecycle import Action
from treadle.core.usage import ReachedLimit
from treadle.host.offers import title_of
from treadle.server.console import labels


class Marker(NamedTuple):
    icon: str
    text: str
    tone: str = "plain"  # or warning, or error
    thread: str | None = None  # to link to


CRASHED = Marker("bolt", "Interrupted: its process ended. A new run carries on from the log.", "warning")
ASKED_TO_STOP = Marker("stop", "Asked to stop")
_MOVES = {Action.CLOSE: "Closed", Action.ARCHIVE: "Archived", Action.HAND_OFF: "Handed off to another device"}
_VERDICTS = {"approve": "Approved", "deny": "Denied", "resolve": "Result given", "retry": "Run again", "answer": ""}


def of(data: ev.EventData) -> Marker | None:
    match data:
        case ev.CancelRequested():
            return Marker("stop", f"Stopped{_by(data.by)}")
        case ev.ModelReplied(stop="cut_off"):
            return Marker("alert", "The reply was cut off at its length limit", "warning")
        case ev.ModelFailed(retryable=True):
            return Marker("alert", data.error.message, "warning")
        case ev.RunEnded(error=ev.RunError() as error) | ev.TurnEnded(error=ev.RunError() as error):
            return _failure(error)
        case ev.ModelFailed():
            return _failure(data.error)
        case ev.RunEnded(budget=ReachedLimit() as reached):
            whose = "its" if reached.scope == "own" else "its lead's"
            bound = f"{labels.LIMITS[reached.limit].lower()} {labels.amount(reached.limit, reached.value)}"
            return Marker("alert", f"It has used up {whose} budget: {bound}", "warning")
        case ev.RunEnded(to_thread=str(thread)):
            return Marker("continue", "Handed to another agent", thread=thread)
        case ev.RunEnded(by="idle sweep"):
            return Marker("pause", "Suspended after a time with no activity")
        case ev.EndReported() if data.outcome != "completed":
            tone = "error" if data.outcome == "failed" else "warning"
            return Marker("bolt", "Its run failed" if tone == "error" else f"Its run was {data.outcome}", tone)
        case ev.OutputRejected():
            return Marker("alert", f"The reply was sent back: {data.reason}", "warning")
        case ev.Summarised():
            done = "older messages were summarised" if data.summary else "long results were shortened"
            return Marker("compact", f"Compacted: {done}")
        case ev.StateChanged(action=Action.CONTINUE):
            return Marker("continue", "Continued in a new thread", thread=data.to_thread)
        case ev.StateChanged() if data.action in _MOVES:
            return Marker("device" if data.action is Action.HAND_OFF else "check", _MOVES[data.action] + _by(data.by))
        case ev.HandoffWritten():
            return Marker("file", f"Handoff written to {data.path}")
        case ev.ContinuedFromHandoff():
            source = {"file": f"handoff {data.path}", "summary": "the handoff of another thread"}.get(data.source)
            text = f"Continued from {source or 'its transcript'}{data.reason and f': {data.reason}'}"
            return Marker("continue", text, thread=data.thread if data.source == "summary" else None)
        case ev.HandedOver():
            return Marker("continue", f"{data.agent} was handed this conversation", thread=data.source)
        case ev.Forked():
            return Marker("fork", f"Forked from {data.parent}")
        case ev.ConversationOpened() if data.unmatched:
            now = f"its mode {data.mode} may allow more" if data.mode else "it has no modes"
            return Marker("alert", f"This runner has nothing like the mode {data.unmatched}, and {now}", "warning")
        case ev.ModeChanged():
            return Marker("shield", f"Its permission mode is now {data.mode}")
        case ev.TakenOver():
            return Marker("terminal", f"Taken over from its terminal, with {title_of(data.agent)}")
        case ev.ReportingBegan() if data.cli is not None:
            return Marker("terminal", "Taken to a terminal")
    return None


def _failure(error: ev.RunError) -> Marker:
    if error.code in ("interrupted", DIED):
        return Marker("bolt", f"Interrupted: {error.message}", "warning")
    return Marker("alert", error.message, "error")


def verdict(answer: ev.Answered) -> str:
    if answer.by == "grant":
        return "Always allowed"
    said = ("Edited and approved" if answer.arguments else _VERDICTS[answer.verdict]) + _by(answer.by)
    return f"{said}: {answer.text[:200]}" if answer.verdict == "deny" and answer.text else said


def _by(who: str) -> str:
    return "" if who in (ev.OWNER, "sweep") else f" by {who}"
