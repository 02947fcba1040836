"""The fold from a log to what its branch is doing and waiting for.

Nothing is open when the model is asked: every call has its result, and every message has been passed
on. So the fold may begin at any `ModelRequested`, and a decision costs the same however long the log.
"""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.content import arguments_of
from treadle.core.lifecycle import DRAFT, RUNNING, Action, ThreadState, move
from treadle.core.parking import ParkAddress, ParkKind, Pending


class Phase(Enum):
    NEW = auto()  # the model asked for it
    WAITING = auto()  # on a person
    ANSWERED = auto()  # a person gave its result, which is the next event
    ALLOWED = auto()  # a person approved it, or asked for a retry
    RUNNING = auto()
    LOST = auto()  # started, and its result will never come


class Call(Struct, frozen=True, gc=False):
    """A tool call that has no result yet."""

    id: str
    tool: str
    arguments: str
    phase: Phase = Phase.NEW
    started: ev.ToolStarted | None = None
    attempts: int = 0
    kind: ParkKind = "approval"  # of its latest wait
    asked: ev.QuestionAsked | None = None


class State(Struct):
    seq: int = 0
    status: ThreadState = DRAFT
    live: bool = False  # a run has started and not ended; its lease tells whether its process is there
    calls: dict[str, Call] = {}
    unread: bool = False  # there is a message that the model has not been sent
    due: bool = False  # the model owes a reply to what it was last sent, or to its calls' results
    asking: bool = False  # a model request is in flight
    cancelling: bool = False
    reply: ev.ModelReplied | None = None  # the latest, until the run has dealt with it
    failure: ev.ModelFailed | None = None
    ended: ev.RunEnded | None = None

    # These count from the run's start, so only a fold that saw the start has them.
    run_id: str = ""
    turns: int = 0
    repairs: int = 0
    failures: int = 0  # in a row

    def copy(self) -> "State":
        return replace(self, calls=self.calls.copy())

    @property
    def addresses(self) -> tuple[ParkAddress, ...]:
        return tuple([ParkAddress(call.kind, call.id) for call in self.calls.values() if call.phase is Phase.WAITING])

    @property
    def waiting(self) -> bool:
        for call in reversed(self.calls.values()):  # noqa: SIM110 - on the hot path, and a generator is slower
            if call.phase is Phase.WAITING:
                return True
        return False

    @property
    def unfinished(self) -> bool:
        """Whether there is a turn to cancel."""
        return self.live or self.due or self.unread or self.reply is not None

    @property
    def runnable(self) -> bool:
        """Whether a run could do anything without new input."""
        if self.calls and not self.live:
            return any(call.phase is not Phase.WAITING for call in self.calls.values())
        return self.unfinished

    def pending(self) -> list[Pending]:
        return [
            Pending(call.kind, call.id, call.tool, arguments_of(call.arguments) or {})
            if call.asked is None
            else Pending(call.kind, call.id, call.tool, {}, call.asked.question, call.asked.choices)
            for call in self.calls.values()
            if call.phase is Phase.WAITING
        ]

    def apply(self, data: ev.EventData) -> None:
        """Fold one event in. One that the transition table forbids raises, and changes nothing."""
        match data:
            case ev.ModelRequested():
                self.status, self.live, self.due, self.asking, self.unread = RUNNING, True, True, True, False
                self.reply = self.failure = self.ended = None
            case ev.ModelReplied():
                self.calls = {call.id: Call(call.id, call.name, call.arguments) for call in data.calls}
                self.reply, self.due, self.asking = data, bool(self.calls), False
                self.turns += 1
                self.failures = 0
            case ev.ToolStarted():
                call = self.calls[data.call_id]
                self.calls[call.id] = replace(call, phase=Phase.RUNNING, started=data, attempts=call.attempts + 1)
            case ev.ToolFinished():
                del self.calls[data.call_id]
            case ev.UserMessage():
                self._move(Action.SEND)
                self.unread = True
            case ev.RunStarted():
                self._move(Action.SEND)
                self._drop_run()
                self.live, self.run_id, self.ended = True, data.run_id, None
            case ev.RunEnded():
                self._drop_run()
                self.ended = data
                if data.status in ("completed", "cancelled"):
                    self.reply, self.due, self.cancelling = None, False, False
            case ev.ModelFailed():
                self.failure, self.asking = data, False
                self.failures += 1
            case ev.OutputRejected():
                self.reply, self.due = None, True
                self.repairs += 1
            case ev.ApprovalRequested():
                self._update(data.call_id, phase=Phase.WAITING, kind="approval")
            case ev.QuestionAsked():
                self._update(data.call_id, phase=Phase.WAITING, kind="input", asked=data)
            case ev.EffectUnknown():
                self._update(data.call_id, phase=Phase.WAITING, kind="effect")
            case ev.ToolInterrupted():
                self._update(data.call_id, phase=Phase.LOST)
            case ev.Answered():
                self._move(Action.ANSWER)
                phase = Phase.ALLOWED if data.verdict in ("approve", "retry") else Phase.ANSWERED
                self._update(data.call_id, phase=phase, arguments=data.arguments or self.calls[data.call_id].arguments)
            case ev.CancelRequested():
                self._move(Action.STOP if self.status is RUNNING else Action.ABANDON)
                self.cancelling, self.unread = True, False
            case ev.Forked():
                self._fork()
            case ev.StateChanged():
                self._move(data.action)
            case ev.ThreadRenamed():
                self._move(Action.RENAME)
        self.seq += 1
        if not self.live and self.status is RUNNING and not self.waiting:
            self._move(Action.SUSPEND)

    def _move(self, action: Action) -> None:
        status = move(self.status, action)
        assert status is not None, "a deletion erases the log, so it is never in one"
        self.status = status

    def _update(self, call_id: str, **changes: object) -> None:
        self.calls[call_id] = replace(self.calls[call_id], **changes)

    def _drop_run(self) -> None:
        self.live, self.asking, self.failure, self.run_id = False, False, None, ""
        self.turns = self.repairs = self.failures = 0
        for call in self.calls.values():
            if call.phase is Phase.RUNNING:
                self._update(call.id, phase=Phase.LOST)

    def _fork(self) -> None:
        """The run stays with the parent, and so does any leave to run a call: here a person decides anew."""
        self._move(Action.SEND)
        self._drop_run()
        for call in self.calls.values():
            if call.phase is not Phase.WAITING:
                self._update(call.id, phase=Phase.WAITING, kind="effect" if call.started else "approval")
