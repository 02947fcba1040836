"""What the console calls things."""

from typing import NamedTuple

from treadle.core.lifecycle import ARCHIVED, CLOSED, DRAFT, RUNNING, SUSPENDED, Action, ThreadState
from treadle.core.usage import Limit
from treadle.store.listing import ThreadInfo

IN_ROWS = {DRAFT: "New", RUNNING: "Running", SUSPENDED: "Suspended", CLOSED: "Done", ARCHIVED: "Archived"}
IN_HEADERS = IN_ROWS | {CLOSED: "Closed"}
WAITING = "Waiting on me"
ACTIONS = {
    Action.SEND: "Send",
    Action.STOP: "Stop",
    Action.ABANDON: "Drop it",
    Action.CLOSE: "Close thread",
    Action.CONTINUE: "Continue in a new thread",
    Action.HAND_OFF: "Hand off to another device",
    Action.RENAME: "Rename",
    Action.FORK: "Fork from here",
}
LIMITS: dict[Limit, str] = {"cost_usd": "Cost", "tokens": "Tokens", "model_requests": "Requests", "seconds": "Time"}
_PROBLEMS = {"budget_exhausted": "Out of budget", "interrupted": "Interrupted"}
MOST_COUNTED = 999


class Status(NamedTuple):
    tone: str  # which chooses its mark and colour
    label: str
    problem: str = ""


def status(info: ThreadInfo, me: str, names: dict[ThreadState, str] = IN_ROWS) -> Status:
    if info.waiting:
        return Status("waiting", WAITING if info.account == me else f"Waiting on {info.account}")
    if info.stranded:
        return Status("failed", names[info.state], "No worker")
    if info.problem and not info.working and info.state in (RUNNING, SUSPENDED):
        return Status("failed", names[info.state], _PROBLEMS.get(info.problem, "Failed"))
    return Status("stale" if info.orphaned else tone(info.state, working=info.working), names[info.state])


def tone(state: str, *, working: bool) -> str:
    return "working" if working else str(state)


def count(number: int) -> str:
    return f"{MOST_COUNTED}+" if number > MOST_COUNTED else str(number)


def plural(number: int, word: str) -> str:
    return f"{number:,} {word}{'s' * (number != 1)}"


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.01 or not amount else f"${amount:.4f}" if amount >= 0.0001 else "<$0.0001"


def tokens(number: float) -> str:
    for size, mark in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if number >= size * 0.9995:
            return f"{number / size:.3g}{mark}"
    return f"{number:.0f}"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}h {minutes % 60}m" if minutes >= 60 else f"{minutes}m {rest}s" if minutes else f"{rest}s"


def amount(limit: Limit, value: float) -> str:
    return {"cost_usd": dollars, "seconds": duration}.get(limit, tokens)(value)
