"""Everything that can be written to a log.

These classes are the stored format. A field may be added with a default; any other change needs a
new `EVENT_VERSION` and a migration of the store.
"""

import json
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct

from treadle.core.content import Attachment, Reasoning, Text, ToolCall
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import Action
from treadle.core.parking import ParkAddress, ParkKind, Verdict
from treadle.core.text import encodable
from treadle.core.usage import Budget, ReachedLimit, Tokens

EVENT_VERSION = 1

Status = Literal["completed", "parked", "cancelled", "failed", "budget_exhausted", "handed_off"]
Stop = Literal["end", "cut_off", "interrupted"]
Outcome = Literal["completed", "failed", "interrupted", "killed"]  # of a reported run

FROM_CLI = "cli"  # the origin of a coding CLI's replies
ASSISTANT = "treadle-assistant"  # the agent of that name works in a folder of its device
OWNER = "owner"  # the account of whoever can open the store's file


class RunError(Struct, frozen=True):
    code: str
    message: str


class Data(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, tag_field="type", gc=False):
    pass


class ThreadCreated(Data, frozen=True, tag="thread_created"):
    name: str = ""
    source: str = ""  # module:attribute, where the command line finds the agent
    folder: str = ""  # the agent's working folder
    lead: str | None = None  # the thread whose member this is
    account: str = OWNER  # a member or a successor has the account and node of the thread that it came from
    node: str | None = None


class Cli(Struct, frozen=True, omit_defaults=True, gc=False):
    """Where a thread that a coding CLI drives stands. Turns carry it, so that the fold can begin at any of them."""

    instance: str = ""
    worktree: str = ""  # its name, which is the id of the thread that began it
    mode: str = ""  # of permissions; no later run gets a wider one
    session: str = ""  # the CLI's own id of the conversation
    turn: int = 0  # the seq of the message that is being answered
    queue: tuple[int, ...] = ()  # of those that wait for their turn
    unheard: tuple[int, ...] = ()  # of those that were stopped before it, and go along with the next
    doubt: tuple[int, ...] = ()  # of those in a prompt whose turn has not gone well, which the CLI may not have kept
    planned: bool = False  # it has left plan mode, which a person approves
    used: int = 0
    size: int | None = None
    total_usd: float | None = None
    steps: int = 0  # that it has reported over MCP


class RunnerChosen(Data, frozen=True, tag="runner_chosen"):
    agent: str
    cli: Cli | None = None  # unless it is a Python agent
    device: str = ""  # on which it stays, if it works in a folder


class ThreadRenamed(Data, frozen=True, tag="thread_renamed"):
    name: str
    by: str


class StateChanged(Data, frozen=True, tag="state_changed"):
    action: Action
    by: str
    to_thread: str | None = None  # in which it is continued


class BudgetSet(Data, frozen=True, tag="budget_set"):
    budget: Budget


class Forked(Data, frozen=True, tag="forked"):
    """A branch's first event of its own. Those before it are read from `parent`."""

    parent: str


class UserMessage(Data, frozen=True, tag="user_message"):
    parts: tuple[Text | Attachment, ...]
    note: bool = False  # written by Treadle, such as a member's report; only in a conversation, never an event
    call_id: str | None = None  # of a report, by which the model can read on

    @property
    def text(self) -> str:
        return "\n\n".join([part.text for part in self.parts if isinstance(part, Text)])


class RunStarted(Data, frozen=True, tag="run_started"):
    """A run takes the branch. One that had not ended has lost it."""

    run_id: str
    agent: str
    request_id: str | None = None
    budget: Budget | None = None  # the agent's, which its members and handoffs must be able to read
    seconds: float = 0.0  # that a run which crashed had worked and not logged
    device: str = ""


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    """A member that owes its lead a report."""

    id: str
    agent: str
    call_id: str
    started: int  # the seq of its `MemberStarted`
    background: bool = False
    seen: int = 0  # the seq in its own log at which these two were true:
    runnable: bool = True
    waiting: bool = False


class ModelRequested(Data, frozen=True, tag="model_requested"):
    seconds: float = 0.0  # that the run has worked since it last logged any
    start: int = 0  # the conversation is folded from the events after this seq
    members: tuple[Member, ...] | None = ()  # those at work; None if there are some, and they are not listed
    summary: bool = False  # it asks for a summary, and not for the next reply


class ModelReplied(Data, frozen=True, tag="model_replied"):
    parts: tuple[Text | Reasoning | ToolCall, ...]
    model: str
    tokens: Tokens
    cost_usd: float | None = None
    stop: Stop = "end"
    window: int | None = None
    origin: str = ""  # the `native` fields of the parts go back only to a request of the same origin

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.parts if isinstance(part, Text)])

    @property
    def calls(self) -> list[ToolCall]:
        return [part for part in self.parts if isinstance(part, ToolCall)]


class ModelFailed(Data, frozen=True, tag="model_failed"):
    """A request gave no usable reply. `text` is what it had streamed, which the model is not shown."""

    error: RunError
    retryable: bool = False
    text: str = ""
    tokens: Tokens | None = None
    cost_usd: float | None = None


class OutputRejected(Data, frozen=True, tag="output_rejected"):
    """The last reply cannot be the run's output. The model is shown `reason`."""

    reason: str


class ApprovalRequested(Data, frozen=True, tag="approval_requested"):
    call_id: str
    rule: str = ""  # what to allow it always would cover, if a coding CLI asks


class QuestionAsked(Data, frozen=True, tag="question_asked"):
    call_id: str
    question: str
    choices: tuple[str, ...] = ()


class ToolStarted(Data, frozen=True, tag="tool_started"):
    call_id: str
    key: str  # the idempotency key
    idempotent: bool = False


class ToolInterrupted(Data, frozen=True, tag="tool_interrupted"):
    """The run gave up on an attempt, such as one that timed out."""

    call_id: str
    reason: str


class EffectUnknown(Data, frozen=True, tag="effect_unknown"):
    call_id: str


class Answered(Data, frozen=True, tag="answered"):
    kind: ParkKind
    call_id: str
    verdict: Verdict
    by: str
    text: str = ""  # the answer, the result, or the reason for a denial
    arguments: str | None = None  # JSON, approved in place of the model's
    grant: str = ""  # that this answer makes, or by which it is given


class ToolFinished(Data, frozen=True, tag="tool_finished"):
    """A call's one result, however it came about."""

    call_id: str
    content: str
    error: bool = False
    attachments: tuple[Attachment, ...] = ()
    member: str | None = None  # whose answer this is


Message = UserMessage | ModelReplied | ToolFinished


class Summarised(Data, frozen=True, tag="summarised"):
    """`messages`, which begin with the summary, take the place of the conversation up to `since`."""

    since: int
    messages: tuple[Message, ...]
    team: dict[str, str]  # the agent of each member that could be continued at that point
    summary: str = ""  # empty if shortening results was enough
    tokens: Tokens | None = None
    cost_usd: float | None = None


class MemberStarted(Data, frozen=True, tag="member_started"):
    """A member is given a task: its first, or another."""

    call_id: str
    member: str
    agent: str
    task: str
    background: bool = False


class MemberChanged(Data, frozen=True, tag="member_changed"):
    """A member has parked, or someone has acted on it. This was so at `seq` of its log."""

    member: str
    seq: int
    runnable: bool
    waiting: bool


class MemberReported(Data, frozen=True, tag="member_reported"):
    """A member has ended its task. In the foreground, what it says is the result of its call instead."""

    member: str
    call_id: str
    status: Status
    report: str = ""


class HandoffChosen(Data, frozen=True, tag="handoff_chosen"):
    agent: str
    note: str = ""


class HandedOver(Data, frozen=True, tag="handed_over"):
    """How a thread that was handed a conversation begins."""

    source: str
    branch: str
    agent: str
    messages: tuple[Message, ...]


class CancelRequested(Data, frozen=True, tag="cancel_requested"):
    by: str
    queued: bool = False  # the messages that wait for a coding CLI get no turn either


class ResumeRequested(Data, frozen=True, tag="resume_requested"):
    """Work that a run left unfinished is to be taken up by whoever has the agent."""

    by: str = ""


class RunEnded(Data, frozen=True, tag="run_ended"):
    status: Status
    seconds: float = 0.0
    output: str = ""
    pending: tuple[ParkAddress, ...] = ()
    error: RunError | None = None
    budget: ReachedLimit | None = None
    to_thread: str | None = None
    # Nobody chose that it end: its server shut down, or its process died. A server with its agent carries it on.
    resume: Literal["paused", "lost"] | None = None
    by: str = ""  # who or what ended a coding CLI's

    @property
    def final(self) -> bool:
        """If not, a run that carries on is doing the same request."""
        stalled = self.budget is not None and self.budget.scope == "ancestor"
        return not (self.pending or stalled or (self.error and self.error.code == "interrupted"))


class Report(Struct, frozen=True, omit_defaults=True, gc=False):
    """Where a reported thread stands. Tasks and steps carry it, so that the fold can begin at any of them."""

    version: int = 1
    run_id: str | None = None  # the latest run's
    automatic: bool = False  # the run has not been given its task
    waiting: bool = False  # its terminal asks the user for permission
    stopped: bool = False
    hooked: bool = False  # so a stop can hold until the user's next prompt


class ReportingBegan(Data, frozen=True, tag="reporting_began"):
    agent: str
    device: str
    by: str
    report: Report = Report()  # a stop outlasts the thread in whose place it begins
    cli: Cli | None = None  # where it stood, if Treadle drove it until now


class TaskReported(Data, frozen=True, tag="task_reported"):
    """A reported run starts; or, if `late`, one that started by itself is given its task."""

    report: Report
    by: str
    task: str = ""
    prompt: str = ""
    late: bool = False
    planning: bool = False  # its CLI is in plan mode, the one that allows less than a run of Treadle's would


class StepReported(Data, frozen=True, tag="step_reported"):
    report: Report
    by: str
    summary: str
    progress: float | None = None


class EndReported(Data, frozen=True, tag="end_reported"):
    outcome: Outcome
    by: str
    summary: str = ""


class ClientChanged(Data, frozen=True, tag="client_changed"):
    """A client of a reported thread has come or gone."""

    attached: bool


class TakenOver(Data, frozen=True, tag="taken_over"):
    """Treadle drives a thread that was reported."""

    agent: str
    cli: Cli
    by: str


class ConversationOpened(Data, frozen=True, tag="conversation_opened"):
    """What a coding CLI's run works with."""

    session: str
    resumed: bool
    folder: str
    mode: str = ""
    model: str = ""
    total_usd: float | None = None  # from which its reports count on
    unmatched: str = ""  # the mode that the work had before, if this runner has none that is known to be as narrow


class TurnStarted(Data, frozen=True, tag="turn_started"):
    cli: Cli


class TurnProgressed(Data, frozen=True, tag="turn_progressed"):
    """A sign of life in a long turn. Where no call is open it has `cli`, so that the fold can begin here."""

    cli: Cli | None = None


class TurnEnded(Data, frozen=True, tag="turn_ended"):
    status: Literal["completed", "cancelled", "failed"]
    message: int = 0  # the seq of the one that it answers
    error: RunError | None = None
    seconds: float = 0.0
    again: bool = False  # the CLI never took the message up, so that is first in the queue again
    forgotten: bool = False  # the conversation that it claimed to resume has gone


class CallRevised(Data, frozen=True, tag="call_revised"):
    """A coding CLI has said more exactly what a call is."""

    call_id: str
    tool: str
    arguments: str


class FileChanged(Data, frozen=True, tag="file_changed"):
    call_id: str
    path: str  # within the working folder, if that is where it is
    diff: str


class PlanStep(Struct, frozen=True, gc=False):
    content: str
    status: str = "pending"  # or in_progress, or completed


class PlanChanged(Data, frozen=True, tag="plan_changed"):
    steps: tuple[PlanStep, ...]


class UsageReported(Data, frozen=True, tag="usage_reported"):
    used: int  # the tokens of the latest request
    size: int | None
    cost_usd: float | None = 0.0  # since the last report; None if the CLI does not say
    total_usd: float | None = None  # as the CLI counts it
    tokens: Tokens = Tokens()  # of a turn, at its end


class ModeChanged(Data, frozen=True, tag="mode_changed"):
    """A coding CLI has changed its own permission mode, as when its plan is approved."""

    mode: str


class MilestoneReported(Data, frozen=True, tag="milestone_reported"):
    """A step that a driven CLI reports over MCP."""

    summary: str
    progress: float | None = None


class HandoffWritten(Data, frozen=True, tag="handoff_written"):
    path: str  # in the node's mirror
    by: str
    digest: str = ""  # of the text, to tell whether a person has edited it; empty if one had


class ContinuedFromHandoff(Data, frozen=True, tag="continued_from_handoff"):
    """The agent lacks the conversation, and is told of it: by a handoff file, a transcript or a thread's summary."""

    source: Literal["file", "transcript", "summary"]
    path: str | None = None
    thread: str | None = None  # that this one continues; its first message is then what the agent is told
    modes: dict[str, str] = {}  # that each runner last had, in the threads that led here
    reason: str = ""  # why the CLI's own conversation would not do, or what differs on this device


EventData = (
    ThreadCreated
    | RunnerChosen
    | ThreadRenamed
    | StateChanged
    | BudgetSet
    | Forked
    | UserMessage
    | RunStarted
    | ModelRequested
    | ModelReplied
    | ModelFailed
    | OutputRejected
    | ApprovalRequested
    | QuestionAsked
    | ToolStarted
    | ToolInterrupted
    | EffectUnknown
    | Answered
    | ToolFinished
    | Summarised
    | MemberStarted
    | MemberChanged
    | MemberReported
    | HandoffChosen
    | HandedOver
    | CancelRequested
    | ResumeRequested
    | RunEnded
    | ReportingBegan
    | TaskReported
    | StepReported
    | EndReported
    | ClientChanged
    | TakenOver
    | ConversationOpened
    | TurnStarted
    | TurnProgressed
    | TurnEnded
    | CallRevised
    | FileChanged
    | PlanChanged
    | UsageReported
    | ModeChanged
    | MilestoneReported
    | HandoffWritten
    | ContinuedFromHandoff
)


class Event(Struct, frozen=True, array_like=True, gc=False):
    """One entry of a branch's log. `seq` counts from 1 without gaps."""

    seq: int
    at: datetime
    data: EventData
    version: int = EVENT_VERSION

    @property
    def type(self) -> str:
        return str(self.data.__struct_config__.tag)

    def to_dict(self) -> dict[str, Any]:
        """The event as JSON values."""
        seq, at, data, version = msgspec.to_builtins(self)
        return {"seq": seq, "type": data.pop("type"), "at": at, "data": data, "version": version}

    @classmethod
    def from_dict(cls, found: dict[str, Any]) -> "Event":
        return msgspec.convert(
            [found["seq"], found["at"], {**found["data"], "type": found["type"]}, found["version"]], cls
        )


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Event).decode
_decode_list = msgspec.msgpack.Decoder(list[Event | None]).decode


def decode(count: int, bodies: bytes) -> list[Event | None]:
    """Events that lie end to end."""
    return _decode_list(b"\xdd" + count.to_bytes(4) + bodies)  # the header of an array


def encode(event: Event) -> tuple[Event, bytes]:
    """The event as it will be read back, and its bytes. One that could not be read would jam its thread."""
    try:
        try:
            body = _encode(event)
        except UnicodeEncodeError:
            mended = encodable(json.dumps(msgspec.to_builtins(event), ensure_ascii=False))
            body = _encode(msgspec.json.decode(mended, type=Event))
        return _decode(body), body
    except (TypeError, OverflowError, msgspec.ValidationError) as error:
        raise TreadleError("bad_input", f"cannot log {event.type}: {error}") from error
