"""An agent as one run uses it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from treadle.agents.middleware import Middleware
from treadle.agents.output import Output
from treadle.agents.tools import BaseTool, Context
from treadle.core import events as ev
from treadle.core.usage import Budget, ReachedLimit
from treadle.models.base import Model, ToolSpec
from treadle.store.branch import Branch


@dataclass(frozen=True)
class TextDelta:
    """A piece of a reply as it arrives. Deltas are not logged; the whole reply is."""

    text: str


@dataclass(frozen=True)
class Limits:
    output_retries: int
    max_turns: int
    model_retries: int


Observer = Callable[[TextDelta | ev.Event], None]
# Runs a member for the lead's branch and holder, and gives its report, or why there is none yet.
Drive = Callable[["Setup", Branch, str, ev.Member], Awaitable[ev.MemberReported | ev.MemberChanged | ReachedLimit]]


@dataclass(slots=True)
class Setup:
    name: str
    model: Model
    instructions: str
    tools: Mapping[str, BaseTool]
    specs: tuple[ToolSpec, ...]
    output: Output
    limits: Limits
    budget: Budget | None  # the agent's
    middleware: tuple[Middleware, ...]
    context: Context
    drive: Drive
    observe: Observer | None = None
    under: str | None = None  # the holder of its lead
    broken: ev.RunError | None = None  # why the run cannot work at all
