"""What queries and transactions are made of.

Each is a generator that yields a statement with its parameters and is sent the rows back, so the same
logic serves a blocking driver and an async one. A list of parameters runs the statement for each. An
UPDATE is sent one empty row for each that it changed, since RETURNING costs more than the update itself.
"""

import re
from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from msgspec import Struct

from treadle.core.events import OWNER
from treadle.core.usage import Budget

T = TypeVar("T")
Row = tuple[Any, ...]
Statement = tuple[str, Row | list[Row]]
Sql = Generator[Statement, list[Row], T]

THREAD_ID = re.compile(r"\w[\w.:@-]{0,127}", re.ASCII)


def run(statements: Iterable[Statement]) -> Sql[list[Row]]:
    """A query or transaction that needs no logic. It gives the rows of its last statement."""
    rows: list[Row] = []
    for statement in statements:
        rows = yield statement
    return rows


def run_if(guard: tuple[Statement, list[Row]], statements: Iterable[Statement]) -> Sql[None]:
    """Only if a query still gives the rows that it gave."""
    if (yield guard[0]) == guard[1]:
        yield from run(statements)


class Lease(Struct, frozen=True, gc=False):
    holder: str | None = None
    expires: float = 0.0
    under: str | None = None  # for a member's run, the holder of its lead, which must still hold it


NO_LEASE = Lease()


class Ancestor(Struct, frozen=True, array_like=True, gc=False):
    id: int
    thread: str
    branch: str
    lead: bool  # the next in line is its member; if not, it handed off to it


class BranchRow(Struct):
    thread: str
    name: str = "main"
    id: int = 0  # until its first commit
    lineage: tuple[tuple[int, int], ...] = ()  # the branches that it was forked from, each with the last seq shared
    ancestors: tuple[Ancestor, ...] = ()
    head: int = 0
    lease: Lease = NO_LEASE
    budget: Budget | None = None  # the thread's
    clock: float = 0.0  # when its run last logged its time, or reported a step
    account: str = OWNER
    agent: str = ""  # of its latest run, or the one that is to run it

    @property
    def leads(self) -> list[Ancestor]:
        """Its lead, that one's lead, and so on."""
        leads = []
        for ancestor in reversed(self.ancestors):
            if not ancestor.lead:
                break
            leads.append(ancestor)
        return leads

    @property
    def root(self) -> str:
        return leads[-1].thread if (leads := self.leads) else self.thread

    def child(self, thread: str, *, member: bool) -> "BranchRow":
        return BranchRow(thread, ancestors=(*self.ancestors, Ancestor(self.id, self.thread, self.name, member)))
