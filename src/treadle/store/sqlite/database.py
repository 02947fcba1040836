"""Who runs a SQLite store's queries and transactions, and when: group commit.

Reads run in the caller, since in WAL mode they wait for nobody. The writes of one turn of an event loop
share a transaction, and so the cost of its sync. They go to a writer thread, which also merges whatever
queued up while it was busy. The exception is a few writes to a disk that has just proved quick: there
the trip to the thread and back would take longer than the commit, so the loop makes it.
"""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from treadle.core.errors import StoreError
from treadle.store.database import Database, Session, Write, deliver, resolve
from treadle.store.sql import Sql, run
from treadle.store.sqlite.connection import LOCK_SECONDS, Connection

T = TypeVar("T")

QUICK_SECONDS = 0.001
QUICK_WRITES = 4
IDLE_SECONDS = 1.0  # after which the writer thread ends; the next write starts another


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._reader, self._writer = Connection(path), Connection(path)
        self._slow_commits = 0  # in a row; one alone is usually a checkpoint
        self._queue: SimpleQueue[list[Write]] = SimpleQueue()
        self._queue_lock = threading.Lock()
        self._thread: threading.Thread | None = None
        with self._writer.lock:
            self._writer.create()

    def read_now(self, query: Sql[T]) -> T:
        if not self._writer.lock.acquire(blocking=False):
            return self.read_aside(query)
        try:
            return self._writer.read(query)  # it is open already, and its cache outlives our commits
        finally:
            self._writer.lock.release()

    async def read(self, query: Sql[T]) -> T:
        return self.read_now(query)

    def read_aside(self, query: Sql[T]) -> T:
        with self._reader.lock:
            return self._reader.read(query)

    def version_now(self) -> object:
        return self.read_aside(_data_version()), self._reader.openings  # SQLite counts anew for each connection

    async def version(self) -> object:
        return self.version_now()

    def write_unawaited(self, transaction: Callable[..., Sql[Any]], *args: Any) -> None:
        self._hand_over([Write(transaction, args, (), None)])

    @contextlib.contextmanager
    def session(self, *, write: bool) -> Iterator[Session]:
        with contextlib.closing(Connection(self._writer.path)) as connection:
            # It may be far larger than memory, so pages must be allowed to spill.
            connection.read(run([("PRAGMA cache_spill = ON; BEGIN IMMEDIATE" if write else "BEGIN", ())]))
            yield connection.read
            connection.read(run([("COMMIT", ())]))

    async def purge(self) -> None:
        def purge() -> None:
            with self._writer.lock:
                self._writer.empty_wal()

        await asyncio.to_thread(purge)

    def wait_when_away(self, seconds: float) -> None:
        """A file is never away."""

    def close(self) -> None:
        for connection in (self._reader, self._writer):
            with connection.lock:
                connection.close()

    def _flush(self, batch: list[Write]) -> None:
        if len(batch) <= QUICK_WRITES and self._slow_commits < 2 and self._writer.lock.acquire(blocking=False):
            try:
                outcomes = self._commit(batch, patience=0)  # the loop never waits for another process
            finally:
                self._writer.lock.release()
            if not all(map(_is_busy, outcomes)):
                return resolve([(write.future, outcome) for write, outcome in zip(batch, outcomes, strict=True)])
        return self._hand_over(batch)

    def _hand_over(self, batch: list[Write]) -> None:
        with self._queue_lock:
            if self._thread is None or not self._thread.is_alive():  # none survives a fork
                self._queue = SimpleQueue()
                self._thread = threading.Thread(target=self._serve, name="treadle-writer", daemon=True)
                self._thread.start()
            self._queue.put(batch)

    def _serve(self) -> None:
        while True:
            try:
                batch = self._queue.get(timeout=IDLE_SECONDS)
            except Empty:
                with self._queue_lock:
                    if self._queue.empty():
                        self._thread = None
                        return
                continue
            while not self._queue.empty():
                batch += self._queue.get()
            with self._writer.lock:
                outcomes = self._commit(batch, LOCK_SECONDS)
            deliver(zip([write.future for write in batch], outcomes, strict=True))

    def _commit(self, batch: list[Write], patience: float) -> list[Any]:
        """For each write, its value or its error."""
        try:
            values = self._writer.transact([write.transaction(*write.args) for write in batch], patience)
        except BaseException as error:  # Ctrl-C too: whoever waits must hear of it
            if len(batch) == 1 or _is_busy(error) or not isinstance(error, Exception):
                return [error] * len(batch)
            # One write that cannot be made must not fail the others.
            return [self._commit([write], LOCK_SECONDS)[0] for write in batch]
        self._slow_commits = self._slow_commits + 1 if self._writer.sync_seconds > QUICK_SECONDS else 0
        return values


def _data_version() -> Sql[int]:
    [(version,)] = yield "PRAGMA data_version", ()
    return int(version)


def _is_busy(outcome: object) -> bool:
    return isinstance(outcome, StoreError) and outcome.code == "store_busy"
