"""The five lifecycle tools as a model sees them. A class's docstring is its tool's description."""

from typing import Annotated

from msgspec import Meta, Struct

from treadle.core.events import Outcome

MAX_TEXT = 10_000


def _text(description: str, *, most: int = MAX_TEXT, blank: bool = True) -> Meta:
    return Meta(description=description, max_length=most, pattern=None if blank else r"\S")


RequestId = Annotated[str, Meta(description="A fresh UUID. Reuse it only to retry.", min_length=1, max_length=256)]


class Arguments(Struct, frozen=True, kw_only=True):
    thread_id: Annotated[str, _text("By default, this connection's thread.", most=256)] | None = None
    request_id: RequestId | None = None
    expected_state_version: Annotated[int, Meta(description="Refuse if the thread has moved on.", ge=0)] | None = None


class ThreadBegin(Arguments, frozen=True, kw_only=True):
    """Begin the thread under which your work is shown to the user. Call it once, unless you have been told a
    thread_id already. Use a fresh UUID as request_id, and pass the thread_id that it returns to the other tools."""

    request_id: RequestId
    title: Annotated[str, _text("A few words on what the work is about.", most=500)] | None = None
    agent: Annotated[str, _text("Your name.", most=100)] | None = None
    cwd: Annotated[str, _text("Your working directory, as an absolute path.", most=4096)] | None = None


class RunBegin(Arguments, frozen=True, kw_only=True):
    """Say what you are about to work on. Call it when you take up a request, and run_end when you are done."""

    task: Annotated[str, _text("One line.", blank=False)]


class RunStep(Arguments, frozen=True, kw_only=True):
    """Report a milestone of the run. It is not a heartbeat. If runtime.stop_requested is true in any result, the
    user has stopped you: do no more work, and call run_end with the outcome killed."""

    summary: Annotated[str, _text("One line on what you have done, or do next.", blank=False)]
    progress: (
        Annotated[float, Meta(description="A number that grows, such as the fraction done.", ge=0, le=1e9)] | None
    ) = None


class RunEnd(Arguments, frozen=True, kw_only=True):
    """End the run. After a stop by the user, the outcome is killed or interrupted."""

    outcome: Outcome
    summary: Annotated[str, _text("What came of it.")] | None = None


class ThreadClose(Arguments, frozen=True, kw_only=True):
    """Mark the thread as done, once its last run has ended and no more work will follow."""


TOOLS: dict[str, type[Arguments]] = {
    "thread_begin": ThreadBegin,
    "run_begin": RunBegin,
    "run_step": RunStep,
    "run_end": RunEnd,
    "thread_close": ThreadClose,
}
