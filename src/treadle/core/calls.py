"""A tool call, from when it is asked for until it has its result."""

from enum import Enum, auto

from msgspec import Struct

from treadle.core import events as ev
from treadle.core.parking import ParkKind


class Phase(Enum):
    NEW = auto()  # the model asked for it
    WAITING = auto()  # on a person
    ANSWERED = auto()  # its result is known, and is the next event
    ALLOWED = auto()  # a person approved it, or asked for a retry
    RUNNING = auto()
    DELEGATED = auto()  # a member works on it, and has a log of its own
    LOST = auto()  # started, and its result will never come


_BEGUN = (Phase.RUNNING, Phase.DELEGATED, Phase.LOST)


class Call(Struct, frozen=True, gc=False):
    id: str
    tool: str
    arguments: str
    phase: Phase = Phase.NEW
    started: ev.ToolStarted | None = None
    attempts: int = 0
    kind: ParkKind = "approval"  # of its latest wait
    asked: ev.QuestionAsked | None = None
    rule: str = ""

    @property
    def begun(self) -> bool:
        return self.started is not None or self.phase in _BEGUN or self.kind == "effect"
