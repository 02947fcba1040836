"""The five states of a thread and every move between them.

Whoever drives a thread, and through whichever interface, its state changes only by `move`. Each
branch has a state of its own, and the thread shows the liveliest of them.
"""

from collections.abc import Iterable
from enum import StrEnum

from treadle.core.errors import TreadleError


class ThreadState(StrEnum):
    RUNNING = "running"
    SUSPENDED = "suspended"
    DRAFT = "draft"
    CLOSED = "closed"
    ARCHIVED = "archived"


class Action(StrEnum):
    SEND = "send"  # a message arrives, or a run starts
    ANSWER = "answer"
    STOP = "stop"
    ABANDON = "abandon"  # drop work that a run left unfinished
    SUSPEND = "suspend"  # the run has ended, and nothing waits on a person
    CLOSE = "close"
    CONTINUE = "continue"  # in a new thread
    HAND_OFF = "hand_off"  # to another device
    CONFIGURE = "configure"  # choose the runner
    RENAME = "rename"
    FORK = "fork"
    EXPIRE = "expire"
    ARCHIVE = "archive"


RUNNING, SUSPENDED, DRAFT, CLOSED, ARCHIVED = ThreadState
DELETED = None

TRANSITIONS: dict[Action, dict[ThreadState, ThreadState | None]] = {
    Action.SEND: {DRAFT: RUNNING, RUNNING: RUNNING, SUSPENDED: RUNNING, CLOSED: RUNNING},
    Action.ANSWER: {RUNNING: RUNNING},
    Action.STOP: {RUNNING: RUNNING},
    Action.ABANDON: {SUSPENDED: SUSPENDED},
    Action.SUSPEND: {RUNNING: SUSPENDED},
    Action.CLOSE: {DRAFT: DELETED, RUNNING: CLOSED, SUSPENDED: CLOSED},
    Action.CONTINUE: {RUNNING: CLOSED, SUSPENDED: CLOSED, CLOSED: CLOSED, ARCHIVED: ARCHIVED},
    Action.HAND_OFF: {RUNNING: SUSPENDED, SUSPENDED: SUSPENDED},
    Action.CONFIGURE: {DRAFT: DRAFT},
    Action.RENAME: {DRAFT: DRAFT, RUNNING: RUNNING, SUSPENDED: SUSPENDED, CLOSED: CLOSED},
    Action.FORK: {RUNNING: RUNNING, SUSPENDED: SUSPENDED, CLOSED: SUSPENDED},
    Action.EXPIRE: {DRAFT: DELETED},
    Action.ARCHIVE: {CLOSED: ARCHIVED},
}
# Treadle has no way to pass these on to an agent that only reports.
DRIVEN_ONLY = (Action.SEND, Action.ANSWER, Action.ABANDON, Action.CONFIGURE, Action.FORK)
IN_A_TURN = (Action.ANSWER, Action.STOP)  # a coding CLI is running between its turns too


class InvalidMoveError(TreadleError):
    """The thread's state does not allow the action."""

    def __init__(self, state: ThreadState, action: Action, reported: bool = False, idle: bool = False) -> None:
        self.state = state
        self.allowed = allowed(state, reported=reported, idle=idle)
        why = "that has no turn in flight" if idle else f"that is {state}"
        why = "whose agent works elsewhere and only reports here" if reported else why
        super().__init__(
            "invalid_move", f"cannot {action} a thread {why}; allowed: {', '.join(by_people(self.allowed))}"
        )
        self.args = (state, action, reported, idle)


def allowed(state: ThreadState, *, reported: bool = False, idle: bool = False) -> list[Action]:
    barred = (*(DRIVEN_ONLY if reported else ()), *(IN_A_TURN if idle else ()))
    return [action for action, moves in TRANSITIONS.items() if state in moves and action not in barred]


def by_people(actions: Iterable[Action]) -> list[Action]:
    """Without those that only happen by themselves."""
    return [action for action in actions if action not in (Action.SUSPEND, Action.EXPIRE, Action.ARCHIVE)]


def move(state: ThreadState, action: Action) -> ThreadState | None:
    """The state that `action` leads to, or None where it deletes the thread."""
    moves = TRANSITIONS[action]
    if state not in moves:
        raise InvalidMoveError(state, action)
    return moves[state]


def liveliest(states: Iterable[str]) -> ThreadState:
    """A thread's state, given those of its branches."""
    present = set(states)
    return next(state for state in (RUNNING, SUSPENDED, DRAFT, CLOSED, ARCHIVED) if state in present)
