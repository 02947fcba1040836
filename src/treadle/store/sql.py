"""What queries and transactions are made of.

Each is a generator that yields a statement with its parameters and is sent the rows back, so the same
logic serves a blocking driver and an async one. A list of parameters runs the statement for each. An
UPDATE is sent one empty row for each that it changed, since RETURNING costs more than the update itself.

Statements are written once, in the SQL that SQLite and PostgreSQL share. `postgres/dialect.py` has what differs.
"""

import re
from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from msgspec import Struct

from treadle.core.events import OWNER
from treadle.core.usage import Budget

T = TypeVar("T")
Row = tuple[Any, ...]
Key = tuple[str, str]  # of a branch: its thread and its name
Statement = tuple[str, Row | list[Row]]
Sql = Generator[Statement, list[Row], T]

THREAD_ID = re.compile(r"\w[\w.:@-]{0,127}", re.ASCII)
NOW = "unixepoch('subsec')"  # the database's clock
# The seconds that are left of the lease of the branch `b`.
LEASE_LEFT = f"(coalesce((SELECT expires FROM renewals WHERE holder = b.holder), b.expires) - {NOW})"
IS_POSTGRES = "SELECT 1 WHERE false"  # whose driver answers it with a row
# There, appends to the threads of one tree advance side by side. One that is about to read a total of the tree
# yields this with its origin, and goes on when no other is between reading that and adding to it.
IN_TURN = "SELECT 1 WHERE ? IS NULL"
SIDE_BY_SIDE = 256  # at most


def is_postgres() -> Sql[bool]:
    return bool((yield IS_POSTGRES, ()))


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
    seconds: float = 0.0  # that it is taken for, or that were left of it when it was read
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
    parent: int = 0  # of a fork: the branch that wrote the last event which it shares
    shared: int = 0  # the seq of that event
    ancestors: tuple[Ancestor, ...] = ()
    head: int = 0
    lease: Lease = NO_LEASE
    budget: Budget | None = None  # the thread's
    clock: float = 0.0  # when its run last logged its time, or reported a step
    account: str = OWNER
    agent: str = ""  # of its latest run, or the one that is to run it
    taker: str = ""  # see `projection.taker`
    lineage: tuple[Row, ...] = ()  # as far as `queries.lineage` has had to read it

    @property
    def key(self) -> Key:
        return self.thread, self.name

    @property
    def device(self) -> str:
        """On which it must stay, if any."""
        return self.taker.partition("\t")[2]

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

    @property
    def origin(self) -> str:
        """The thread from which its own has come, by delegations and handoffs. All that share one share budgets."""
        return self.ancestors[0].thread if self.ancestors else self.thread

    def child(self, thread: str, *, member: bool) -> "BranchRow":
        return BranchRow(thread, ancestors=(*self.ancestors, Ancestor(self.id, self.thread, self.name, member)))
