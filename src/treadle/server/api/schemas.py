"""The bodies of requests and answers."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from treadle.core.content import MAX_MESSAGE_BYTES
from treadle.core.events import Status
from treadle.core.lifecycle import Action, ThreadState
from treadle.core.parking import ParkKind, ParkReason, Verdict
from treadle.host.accounts import ACCOUNT_NAME
from treadle.server.limits import MAX_FIELDS
from treadle.store.listing import ThreadInfo
from treadle.store.thread import MAX_NAME

T = TypeVar("T")

Id = Annotated[str, Field(min_length=1, max_length=256)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
Folder = Annotated[str, Field(min_length=1, max_length=4096)]
Bound = Annotated[int | float | None, Field(ge=0, le=10**15)]
Accounts = Annotated[list[Annotated[str, Field(pattern=ACCOUNT_NAME)]], Field(max_length=1000)]
# Not a constraint, since pydantic would then refuse a lone surrogate, which the log replaces.
Message = Annotated[str, Field(json_schema_extra={"minLength": 1, "maxLength": MAX_MESSAGE_BYTES})]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, given: object) -> object:
        """Each unknown one makes an error, which takes a hundred times its room in the body."""
        if isinstance(given, dict) and len(given) > MAX_FIELDS:
            raise ValueError(f"it has {len(given):,} fields, and the known ones are {', '.join(cls.model_fields)}")
        return given


class NewRun(Request):
    agent: Id
    input: Message | None = None
    thread_id: Id | None = None
    branch: Id = "main"
    node_id: Id | None = Field(None, description="For a new thread.")


class NewNode(Request):
    name: Name | None = Field(None, description="By default, that of its mirror.")
    mirror: Folder | None = None
    shared_with: Accounts = []


class NodeEdit(Request):
    name: Name | None = None
    mirror: Folder | None = None
    shared_with: Accounts | None = None
    open: bool | None = Field(None, description="Whether it is on your open list, which the console's sidebar shows.")


class Choice(Request):
    runner: Id | None = None
    instance: Id | None = None


class NewThread(Choice):
    node_id: Id | None = None
    worktree: bool = Field(default=False, description="Whether its coding CLI works in a git worktree of its own.")


class FromHandoff(Choice):
    path: Folder = Field(description="As the node's list of handoffs gives it.")


class Limits(Request):
    cost_usd: Bound = None
    tokens: Bound = None
    model_requests: Bound = None
    seconds: Bound = None


class ThreadEdit(Choice):
    name: Name | None = None
    worktree: bool | None = None
    budget: Limits | None = Field(None, description="A limit that is left out stays as it is, and null lifts one.")


class ThreadQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a filter that was passed over would give a wrong list

    state: ThreadState | None = None
    node_id: Annotated[str | None, Field(max_length=256)] = None
    runner: Annotated[str | None, Field(max_length=256)] = None
    q: Annotated[str | None, Field(max_length=1000, description="Words in a name, a message or an answer.")] = None
    waiting: bool | None = None
    stranded: bool = False
    limit: Annotated[int, Field(ge=1, le=1000)] = 200
    cursor: Annotated[str | None, Field(max_length=256, description="The `next` of the page before.")] = None


class NewMessage(Request):
    text: Message


class NewAnswer(Request):
    kind: ParkKind
    id: Id
    action: Verdict
    text: str | None = Field(None, description="The answer, the result, or the reason for a denial.")
    args: dict[str, Any] | None = Field(None, description="Approved in place of all the model's arguments.")
    always: Literal["thread", "node"] | None = Field(None, description="Approves whatever has the same `rule` there.")


class NewFork(Request):
    at: int | None = Field(None, ge=1, description="The seq of the last event to share.")


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Listed(Answer, Generic[T]):
    items: list[T]
    next: str | None


class Address(Answer):
    kind: ParkKind
    id: str


class Pending(Address):
    tool: str
    arguments: dict[str, Any]
    question: str | None
    choices: list[str]
    member: str | None
    rule: str | None


class RunError(Answer):
    code: str
    message: str


class RunOutcome(Answer):
    """Besides the first three, it has the fields of its status."""

    status: Status
    thread_id: str
    branch: str
    output: Any = None
    reason: ParkReason | None = None
    pending: list[Address] | None = None
    error: RunError | None = None
    budget: dict[str, Any] | None = None
    to_thread_id: str | None = None


class Node(Answer):
    id: str
    account: str
    name: str
    mirror: str | None
    shared_with: list[str]
    open: bool


class Context(Answer):
    used: int
    size: int | None


class Usage(Answer):
    model_requests: int
    input_tokens: int
    output_tokens: int
    cached_tokens: int
    cache_write_tokens: int
    cost_usd: float | None
    seconds: float
    context: Context


class Budget(Answer):
    cost_usd: int | float | None
    tokens: int | float | None
    model_requests: int | float | None
    seconds: int | float | None


class ThreadRow(Answer):
    id: str
    name: str
    state: ThreadState
    waiting: bool
    working: bool
    runner: str | None
    node_id: str | None
    account: str
    lead: str | None
    device: str | None
    reported: bool
    attached: bool
    orphaned: bool
    stranded: bool = Field(description="It is ready to go on, and no server or worker that is up has its agent.")
    problem: str | None = Field(
        description="The error's code, or budget_exhausted, if its latest run or turn fell short."
    )
    created_at: datetime
    updated_at: datetime


class Thread(ThreadRow):
    branch: str
    branches: list[str]
    context: Context
    budget: Budget = Field(description="The one that holds: its own, or else its agent's.")
    allowed: list[Action]
    instance: str | None
    mode: str | None = Field(description="Of permissions, once its coding CLI has started.")
    worktree: str | None = Field(description="The git branch of its worktree.")
    queued: int = Field(description="Messages that wait for a turn of its coding CLI.")


class HandoffFile(Answer):
    path: str


class Handoff(HandoffFile):
    name: str
    thread_id: str | None
    runner: str | None
    instance: str | None
    mode: str | None
    device: str | None
    modified_at: datetime
    problem: str | None = Field(description="Why it cannot be used.")


class Diff(Answer):
    branch: str | None
    base: str | None
    files: list[str]
    diff: str
    truncated: bool


class Grant(Answer):
    id: str
    thread_id: str | None
    node_id: str | None
    runner: str
    rule: str
    by: str
    created_at: datetime


class Runner(Answer):
    name: str
    title: str
    kind: Literal["python", "cli"]
    default: bool
    installed: bool
    install: str | None
    instances: list[str]
    default_instance: str | None


class Event(Answer):
    seq: int
    type: str
    at: datetime
    data: dict[str, Any]
    version: int


class Health(Answer):
    status: Literal["ok"]


class FieldError(Answer):
    field: str
    message: str


class Problem(Answer):
    type: str
    title: str
    status: int
    code: str
    detail: str
    state: ThreadState | None = None
    allowed: list[Action] | None = None
    errors: list[FieldError] | None = None


def row_of(info: ThreadInfo) -> dict[str, Any]:
    plain = {name: getattr(info, name) for name in ThreadRow.model_fields if name not in ("runner", "device")}
    return {**plain, "runner": info.agent or None, "device": info.device or None}
