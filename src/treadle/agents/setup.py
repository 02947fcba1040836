"""An agent as one run uses it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec import Struct

from treadle.agents.middleware import Middleware
from treadle.agents.output import Output
from treadle.agents.tools import BaseTool, Context
from treadle.core import events as ev
from treadle.core.usage import Budget, ReachedLimit
from treadle.models.base import Model, ToolSpec
from treadle.store.branch import Branch
from treadle.store.sql import BranchRow

if TYPE_CHECKING:
    from treadle.agents.seats import Seat


class TextDelta(Struct, frozen=True, gc=False):
    """A piece of a reply as it arrives. Deltas are not logged; the whole reply is."""

    text: str


@dataclass(frozen=True)
class Limits:
    output_retries: int
    max_turns: int
    model_retries: int


class Pause:
    """Asks runs to start nothing new, and to end, so that they can be carried on, once their calls have finished."""

    def __init__(self) -> None:
        self.asked = False
        self.wakers: set[Callable[[], None]] = set()
        self.strays: set[asyncio.Task[None]] = set()  # members that have outlived their lead's run, to be waited for

    def ask(self) -> None:
        self.asked = True
        for wake in self.wakers:
            wake()


@dataclass(frozen=True)
class Loan:
    """A server's MCP endpoint, with a token that is good for one branch."""

    url: str
    token: str


Lend = Callable[[BranchRow], AbstractContextManager[Loan | None]]
Observer = Callable[[TextDelta | ev.Event], None]
# Runs a member for the lead's branch and holder, and gives its report, or why there is none yet: None if it is paused.
Driven = ev.MemberReported | ev.MemberChanged | ReachedLimit | None
Drive = Callable[["Setup", Branch, str, ev.Member], Awaitable[Driven]]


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
    pause: Pause | None = None
    lend: Lend | None = None
    seat: "Seat | None" = None  # without one, all its members run here
