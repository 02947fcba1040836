"""The fold from a log to what its branch is doing and waiting for.

Nothing is open when the model is asked: every call has its result, and every message has been passed
on. So the fold may begin at any `ModelRequested` that accounts for the members at work, as it may at any
reported task or step and at any turn of a coding CLI, and a decision costs the same however long the log.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from treadle.core import cli_state
from treadle.core import events as ev
from treadle.core.calls import Call, Phase
from treadle.core.content import arguments_of
from treadle.core.history import CHARS_PER_TOKEN, RESULT_LIMIT, size_of
from treadle.core.lifecycle import DRAFT, DRIVEN_ONLY, RUNNING, Action, InvalidMoveError, ThreadState, move
from treadle.core.parking import ParkAddress, Pending

_AT_REST = (Phase.WAITING, Phase.DELEGATED)


def is_anchor(data: ev.EventData) -> bool:
    """Whether the fold can begin here."""
    if type(data) is ev.ModelRequested:
        return data.members is not None
    if type(data) is ev.TurnStarted or type(data) is ev.TurnProgressed:
        return data.cli is not None
    return type(data) is ev.StepReported or type(data) is ev.TaskReported


class State(Struct):
    seq: int = 0
    status: ThreadState = DRAFT
    live: bool = False  # a run has started and not ended; its lease tells whether its process is there
    calls: dict[str, Call] = {}
    unread: bool = False  # there is a message that the model has not been sent
    heard: int = 0  # the seq of the latest request or start of a run
    backlog: int = 0  # how many, as far as people have sent them
    due: bool = False  # the model owes a reply to what it was last sent, or to its calls' results
    asking: bool = False  # a model request is in flight
    cancelling: bool = False
    reply: ev.ModelReplied | None = None  # the latest, until the run has dealt with it
    failure: ev.ModelFailed | None = None
    ended: ev.RunEnded | None = None
    members: dict[str, ev.Member] = {}
    handoff: ev.HandoffChosen | None = None
    start: int = 0  # the conversation is folded from the events after this seq
    summarising: bool = False  # the latest request was for a summary
    context: int = 0  # tokens in the next request, roughly; 0 if the fold saw no reply since a summary
    wanted: bool = False  # something has come for the agent since it last worked
    report: ev.Report | None = None  # if an agent elsewhere does the work
    cli: ev.Cli | None = None  # if Treadle drives a coding CLI
    step: str = ""  # that either reported last

    # These count from the run's start, so only a fold that saw the start has them.
    run_id: str = ""
    turns: int = 0
    repairs: int = 0
    failures: int = 0  # in a row
    overflows: int = 0  # of the context window, since the last reply

    def copy(self) -> "State":
        return replace(self, calls=self.calls.copy(), members=self.members.copy())

    @property
    def addresses(self) -> tuple[ParkAddress, ...]:
        own = [ParkAddress(call.kind, call.id) for call in self.calls.values() if call.phase is Phase.WAITING]
        return (*own, *[ParkAddress("member", member.id) for member in self.members.values() if member.waiting])

    @property
    def waiting(self) -> bool:
        for call in reversed(self.calls.values()):  # on the hot path, where a generator is slower
            if call.phase is Phase.WAITING:
                return True
        if self.report is not None:
            return self.report.waiting
        return bool(self.members) and any(member.waiting for member in self.members.values())

    @property
    def unfinished(self) -> bool:
        """Whether there is a turn to cancel."""
        if self.cli is not None:
            return bool(self.cli.turn or self.cli.queue or self.calls or self.cancelling)
        return self.live or self.due or self.unread or self.reply is not None or bool(self.members)

    @property
    def runnable(self) -> bool:
        """Whether a run could do anything without new input."""
        if self.report is not None:
            return False
        if self.cli is not None:
            return self.cancelling or (self.unfinished and not self.waiting)
        if self.live or self.cancelling or any(member.runnable for member in self.members.values()):
            return True
        if self.calls:
            return any(call.phase not in _AT_REST for call in self.calls.values())
        if self.members:
            return (self.due or self.unread) and self.handoff is None
        return self.unfinished

    @property
    def ready(self) -> bool:
        """Whether a server should run it unasked. One that failed, or that a person interrupted, waits for them."""
        return self.wanted and not self.live and self.runnable

    @property
    def outcome(self) -> ev.RunEnded | None:
        """What a run that finds nothing to do gives."""
        return ev.RunEnded("parked", pending=waits) if (waits := self.addresses) else self.ended

    @property
    def stopped(self) -> bool:
        """Whether a person has stopped the agent that reports here, and that still holds."""
        return self.report is not None and self.report.stopped

    def check(self, action: Action) -> None:
        """Raise unless the action is allowed."""
        move(self.status, action)
        if self.report is not None and action in DRIVEN_ONLY:
            raise InvalidMoveError(self.status, action, reported=True)

    def pending(self) -> list[Pending]:
        return [
            Pending(call.kind, call.id, call.tool, _shown(call.arguments), rule=call.rule or None)
            if call.asked is None
            else Pending(call.kind, call.id, call.tool, {}, call.asked.question, call.asked.choices)
            for call in self.calls.values()
            if call.phase is Phase.WAITING
        ]

    def apply(self, data: ev.EventData) -> None:
        """Fold one event in. One that the transition table forbids raises, and changes nothing."""
        match data:
            case _ if self.cli is not None and cli_state.follow(self, self.cli, data):
                pass
            case ev.ModelRequested():
                self.status, self.live, self.due, self.asking, self.unread = RUNNING, True, True, True, False
                self.reply = self.failure = self.ended = None
                self.heard = self.seq + 1
                self.start, self.summarising, self.wanted, self.backlog = data.start, data.summary, False, 0
                if data.members:
                    self.members = {member.id: member for member in data.members}
            case ev.ModelReplied():
                self.calls = {call.id: Call(call.id, call.name, call.arguments) for call in data.calls}
                self.reply, self.due, self.asking = data, bool(self.calls), False
                self.turns += 1
                self.failures = self.overflows = 0
                self.context = data.tokens.input + data.tokens.output
            case ev.ToolStarted():
                call = self.calls[data.call_id]
                self.calls[call.id] = replace(call, phase=Phase.RUNNING, started=data, attempts=call.attempts + 1)
            case ev.ToolFinished():
                del self.calls[data.call_id]
                self.context += min(len(data.content), RESULT_LIMIT) // CHARS_PER_TOKEN
            case ev.UserMessage():
                self.move(Action.SEND)
                self.backlog = self.backlog + 1 if self.unread else 1
                self.unread = self.wanted = True
                self.context += size_of(data) // CHARS_PER_TOKEN
            case ev.RunStarted():
                self.move(Action.SEND)
                self.drop_run()
                self.live, self.run_id, self.ended, self.wanted = True, data.run_id, None, False
                self.heard = self.seq + 1
            case ev.RunEnded():
                self.drop_run()
                self.ended = data
                self.wanted = data.resume is not None or (self.wanted and self.unread)
                if data.status in ("completed", "cancelled", "handed_off"):
                    self.reply, self.handoff, self.due, self.cancelling = None, None, False, False
                    self.unread &= data.status != "handed_off"  # it has gone along
            case ev.ModelFailed():
                self.failure, self.asking = data, False
                self.failures += 1
                self.overflows += data.error.code == "context_overflow"
            case ev.OutputRejected():
                self.reply, self.due = None, True
                self.repairs += 1
            case ev.ApprovalRequested():
                self.update(data.call_id, phase=Phase.WAITING, kind="approval", rule=data.rule)
            case ev.QuestionAsked():
                self.update(data.call_id, phase=Phase.WAITING, kind="input", asked=data)
            case ev.EffectUnknown():
                self.update(data.call_id, phase=Phase.WAITING, kind="effect")
            case ev.ToolInterrupted():
                self.update(data.call_id, phase=Phase.LOST)
            case ev.Answered():
                self.move(Action.ANSWER)
                self.wanted = True
                phase = Phase.ALLOWED if data.verdict in ("approve", "retry") else Phase.ANSWERED
                self.update(data.call_id, phase=phase, arguments=data.arguments or self.calls[data.call_id].arguments)
            case ev.CancelRequested() if self.report is not None:
                self.move(Action.STOP)
                self.report = replace(self.report, stopped=True)
            case ev.CancelRequested():
                self.move(Action.STOP if self.status is RUNNING else Action.ABANDON)
                self.cancelling, self.unread = True, False
            case ev.ResumeRequested():
                self.check(Action.SEND)
                self.wanted = True
            case ev.Forked():
                self._fork()
            case ev.StateChanged():
                self.move(data.action)
                if self.report is not None and data.action is Action.CLOSE:
                    self.report = replace(self.report, version=self.report.version + 1)
            case ev.RunnerChosen():
                self.move(Action.CONFIGURE)
                self.cli = data.cli
            case ev.TurnStarted() | ev.TurnProgressed() if data.cli is not None:
                self.status, self.live, self.wanted, self.cli, self.step = RUNNING, True, False, data.cli, ""
            case ev.TakenOver():
                self.report, self.cli, self.live = None, data.cli, False
            case ev.ThreadRenamed():
                self.move(Action.RENAME)
            case ev.Summarised():
                self.start, self.asking, self.failure, self.failures, self.context = data.since, False, None, 0, 0
            case ev.HandoffChosen():
                self.handoff = data
            case ev.HandedOver():
                self.move(Action.SEND)
                self.unread = self.wanted = True
            case ev.MemberStarted() | ev.MemberChanged() | ev.MemberReported():
                self._follow_member(data)
            case ev.StepReported() | ev.TaskReported() | ev.EndReported() | ev.ReportingBegan():
                self._follow_report(data)
        self.seq += 1
        if not self.live and self.status is RUNNING and not self.waiting:
            self.move(Action.SUSPEND)

    def _follow_member(self, data: ev.MemberStarted | ev.MemberChanged | ev.MemberReported) -> None:
        if isinstance(data, ev.MemberStarted):
            self.members[data.member] = ev.Member(data.member, data.agent, data.call_id, self.seq + 1, data.background)
            self.update(data.call_id, phase=Phase.DELEGATED if not data.background else Phase.ANSWERED)
        elif isinstance(data, ev.MemberReported):
            if self.members.pop(data.member).background:
                self.unread |= not self.cancelling
                self.context += min(len(data.report), RESULT_LIMIT) // CHARS_PER_TOKEN
            elif data.call_id in self.calls and self.calls[data.call_id].phase is Phase.DELEGATED:
                self.update(data.call_id, phase=Phase.ANSWERED)
        elif (member := self.members[data.member]).seen <= data.seq:  # news of it can overtake older news
            self.members[member.id] = replace(member, seen=data.seq, runnable=data.runnable, waiting=data.waiting)
            self.wanted |= data.runnable
            if data.waiting:
                self.move(Action.SEND)

    def _follow_report(self, data: ev.StepReported | ev.TaskReported | ev.EndReported | ev.ReportingBegan) -> None:
        if isinstance(data, ev.ReportingBegan):
            self.report, self.cli = data.report, None
        elif isinstance(data, ev.EndReported):
            report = self.report
            assert report is not None
            self.live = False
            self.report = ev.Report(
                report.version + 1, report.run_id, stopped=report.stopped and report.hooked, hooked=report.hooked
            )
        else:
            move(self.status, Action.SEND)
            self.status, self.live, self.report = RUNNING, True, data.report
            self.step = data.summary if isinstance(data, ev.StepReported) else ""

    def move(self, action: Action) -> None:
        if self.report is not None:
            self.check(action)
        status = move(self.status, action)
        assert status is not None, "a deletion erases the log, so it is never in one"
        self.status = status

    def update(self, call_id: str, **changes: object) -> None:
        self.calls[call_id] = replace(self.calls[call_id], **changes)

    def drop_run(self) -> None:
        self.live, self.asking, self.failure, self.run_id = False, False, None, ""
        self.turns = self.repairs = self.failures = self.overflows = 0
        for call in self.calls.values():
            if call.phase is Phase.RUNNING:
                self.update(call.id, phase=Phase.LOST)

    def _fork(self) -> None:
        """The run stays with the parent, and so does any leave to run a call: here a person decides anew."""
        self.move(Action.SEND)
        self.drop_run()
        self.wanted = False
        for call in self.calls.values():
            if call.phase is not Phase.WAITING:
                self.update(call.id, phase=Phase.WAITING, kind="effect" if call.begun else "approval")


def _shown(arguments: str) -> dict[str, Any]:
    """Arguments that cannot be parsed must not look like none to whoever approves them."""
    parsed = arguments_of(arguments.strip() or "{}")
    return {"as written": arguments} if parsed is None else parsed
