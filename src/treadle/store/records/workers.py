"""The servers and workers of a store, and the work that waits for them. Each says now and then that it is there."""

import json
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from treadle.core.usage import Budget
from treadle.store import leases
from treadle.store.projection import as_json
from treadle.store.sql import NOW, Sql

SILENT_SECONDS = 3600  # for which one that has gone without a word is listed
REMEMBER_SECONDS = 7 * 86400  # one that has gone, so that its agents are known while it is replaced


class Skill(Struct, frozen=True):
    """What a server must know of a Python agent, to give it work without having it."""

    begins: bool  # threads; if not, it is only handed conversations
    needs_device: bool
    typed: bool  # its output is JSON
    window: int | None
    budget: Budget | None = None

    def with_needs_of(self, other: "Skill | None") -> "Skill":
        """Two versions of an agent may be up at once, and either may get the work."""
        return replace(self, needs_device=True) if other and other.needs_device else self


class Worker(Struct, frozen=True):
    id: str
    role: Literal["server", "worker"]
    device: str
    agents: dict[str, Skill]
    takes: tuple[str, ...]  # see `projection.taker`
    concurrency: int
    running: int
    webhook: bool = False  # it has one to send
    process: str = msgspec.field(default_factory=leases.process)
    left: bool = False  # in good order
    up: bool = True
    silent_seconds: float = 0.0  # since its time ran out

    @property
    def pid(self) -> int:
        return int(self.process.rpartition(" ")[2])


class Backlog(Struct, frozen=True):
    """The branches that are ready for one agent, on one device if they must stay there."""

    agent: str
    device: str | None
    count: int
    oldest_seconds: float
    stranded: bool  # nothing that is up can take them


def announce(worker: Worker, seconds: float) -> Sql[None]:
    yield (
        f"INSERT INTO workers VALUES (?, ?, ?, {NOW} + ?)"
        " ON CONFLICT (id) DO UPDATE SET takes = excluded.takes, facts = excluded.facts, expires = excluded.expires",
        (worker.id, json.dumps(worker.takes), as_json(worker), seconds),
    )
    # Those that it has replaced.
    yield (
        f"DELETE FROM workers WHERE expires < {NOW} - ? AND (takes = ? OR expires < {NOW} - ?)",
        (SILENT_SECONDS, json.dumps(worker.takes), REMEMBER_SECONDS),
    )


def every() -> Sql[list[Worker]]:
    """The latest to be heard from last."""
    found = []
    for facts, silent in (yield f"SELECT facts, {NOW} - expires FROM workers ORDER BY expires", ()):
        worker = msgspec.json.decode(facts, type=Worker)
        up = silent < 0 and not (worker.left or leases.has_died(worker.process))
        found.append(replace(worker, up=up, silent_seconds=max(silent, 0.0)))
    return found


def served() -> Sql[set[str]]:
    """The takers that are up. What is ready for any other is stranded."""
    return {taker for worker in (yield from every()) if worker.up for taker in worker.takes}


def backlog() -> Sql[list[Backlog]]:
    taken = yield from served()
    rows = yield (
        f"SELECT taker, count(*), {NOW} - min(updated) / 1e6 FROM branches b CROSS JOIN threads t ON t.id = b.thread"
        " WHERE duty = 'ready' AND taker != '' GROUP BY taker ORDER BY taker",
        (),
    )
    return [
        Backlog(agent, device or None, count, max(seconds, 0.0), taker not in taken)
        for taker, count, seconds in rows
        for agent, _, device in [taker.partition("\t")]
    ]
