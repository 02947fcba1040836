"""The six ways a run can end."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, NotRequired, TypeAlias, TypedDict

import msgspec
from typing_extensions import TypeVar

from treadle.core.events import RunEnded, RunError, Status
from treadle.core.parking import REASONS, ParkAddress, ParkReason
from treadle.core.usage import ReachedLimit

if TYPE_CHECKING:
    from treadle.store.thread import Thread

OutputT = TypeVar("OutputT", covariant=True, default=str)


class RunOutcome(TypedDict):
    """A result as JSON values, with ids in place of handles."""

    status: Status
    thread_id: str
    branch: str
    output: NotRequired[Any]
    reason: NotRequired[ParkReason]
    pending: NotRequired[list[dict[str, str]]]
    error: NotRequired[dict[str, str]]
    budget: NotRequired[dict[str, Any]]
    to_thread_id: NotRequired[str]


@dataclass(frozen=True, kw_only=True)
class _Result:
    thread: Thread

    def _outcome(self, status: Status) -> RunOutcome:
        return {"status": status, "thread_id": self.thread.id, "branch": self.thread.branch}


@dataclass(frozen=True, kw_only=True)
class Completed(_Result, Generic[OutputT]):
    """The agent has answered."""

    output: OutputT
    status: Literal["completed"] = field(default="completed", init=False, repr=False)

    def outcome(self) -> RunOutcome:
        from pydantic_core import to_jsonable_python

        return {**self._outcome(self.status), "output": to_jsonable_python(self.output)}


@dataclass(frozen=True, kw_only=True)
class Parked(_Result):
    """The run waits on a person, and holds no process, task or lease. `reason` is that of the first address."""

    reason: ParkReason
    pending: list[ParkAddress]
    status: Literal["parked"] = field(default="parked", init=False, repr=False)

    def outcome(self) -> RunOutcome:
        return {**self._outcome(self.status), "reason": self.reason, "pending": msgspec.to_builtins(self.pending)}


@dataclass(frozen=True, kw_only=True)
class Cancelled(_Result):
    """The thread was cancelled before the run finished."""

    status: Literal["cancelled"] = field(default="cancelled", init=False, repr=False)

    def outcome(self) -> RunOutcome:
        return self._outcome(self.status)


@dataclass(frozen=True, kw_only=True)
class Failed(_Result):
    """The run could not go on. Running the thread again carries on from the failed step."""

    error: RunError
    status: Literal["failed"] = field(default="failed", init=False, repr=False)

    def outcome(self) -> RunOutcome:
        return {**self._outcome(self.status), "error": msgspec.to_builtins(self.error)}


@dataclass(frozen=True, kw_only=True)
class BudgetExhausted(_Result):
    """A limit was reached. Running the thread with a larger budget carries on."""

    budget: ReachedLimit
    status: Literal["budget_exhausted"] = field(default="budget_exhausted", init=False, repr=False)

    def outcome(self) -> RunOutcome:
        return {**self._outcome(self.status), "budget": msgspec.to_builtins(self.budget)}


@dataclass(frozen=True, kw_only=True)
class HandedOff(_Result):
    """The conversation went to another agent, whose thread is `to_thread`."""

    to_thread: Thread
    status: Literal["handed_off"] = field(default="handed_off", init=False, repr=False)

    def outcome(self) -> RunOutcome:
        return {**self._outcome(self.status), "to_thread_id": self.to_thread.id}


RunResult: TypeAlias = Completed[OutputT] | Parked | Cancelled | Failed | BudgetExhausted | HandedOff


def result_of(thread: Thread, ended: RunEnded) -> RunResult[str]:
    if ended.status == "completed":
        return Completed(thread=thread, output=ended.output)
    if ended.pending:
        return Parked(thread=thread, reason=REASONS[ended.pending[0].kind], pending=list(ended.pending))
    if ended.error:
        return Failed(thread=thread, error=ended.error)
    if ended.budget:
        return BudgetExhausted(thread=thread, budget=ended.budget)
    if ended.to_thread:
        return HandedOff(thread=thread, to_thread=replace(thread, id=ended.to_thread, branch="main"))
    return Cancelled(thread=thread)
