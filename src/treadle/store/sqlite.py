"""Run queries and transactions on a SQLite file.

Reads run in the caller, since in WAL mode they wait for nobody. Writes go to one thread, which commits
all that has queued up in one transaction, so concurrent runs share the cost of the sync.
"""

import asyncio
import contextlib
import os
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import apsw

from treadle.core.errors import StoreError
from treadle.store import schema
from treadle.store.sql import Sql

T = TypeVar("T")
Write = tuple[Callable[..., Sql[Any]], tuple[Any, ...], asyncio.Future[Any] | None]
Outcome = tuple[Any, Exception | None]

LOCK_TIMEOUT = 30.0  # seconds to wait for another process's transaction

PRAGMAS = """
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;            -- on macOS a plain fsync does not survive power loss
    PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 128;  -- a short WAL is soon reused, and a sync is cheaper when no file grew
    PRAGMA journal_size_limit = 16777216;
"""


class _Commit(asyncio.Future[T]):
    def cancel(self, msg: Any = None) -> bool:
        """A queued write will be made. A task that waits for it gets its cancellation afterwards."""
        return False


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._closed = False
        self._writer: apsw.Connection | None = None
        self._reader: apsw.Connection | None = None
        self._reset()
        with self._errors():
            self._create()
            self._writer = self._connect()
        _databases.add(self)

    def _reset(self) -> None:
        self._write_lock, self._read_lock = threading.Lock(), threading.Lock()
        self._queue: SimpleQueue[Write | None] = SimpleQueue()
        self._queue_lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def _create(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with contextlib.suppress(FileExistsError):  # conversations are private; SQLite gives its side files this mode
            os.close(os.open(self.path, os.O_CREAT | os.O_EXCL, 0o600))
        if self.path.is_dir() or self.path.stat().st_size == 1:  # SQLite would take one byte for an empty file
            raise schema.not_a_store(self.path)

    def _connect(self) -> apsw.Connection:
        if self._closed:
            raise StoreError("store_closed", f"the store {self.path} has been closed")
        connection = apsw.Connection(str(self.path), flags=apsw.SQLITE_OPEN_READWRITE)
        try:
            connection.set_busy_handler(_wait_for_lock)
            found = schema.format_of(connection)
            connection.execute(PRAGMAS).fetchall()
            _use_wal(connection)
            if found < len(schema.MIGRATIONS):
                connection.execute("BEGIN IMMEDIATE")
                schema.migrate(connection)
                connection.execute("COMMIT")
        except BaseException:
            connection.close()
            raise
        return connection

    def read_now(self, query: Sql[T]) -> T:
        with self._read_lock, self._errors():
            self._reader = self._reader or self._connect()
            return _run(self._reader.cursor(), query)

    async def read(self, query: Sql[T]) -> T:
        return self.read_now(query)

    def version(self) -> int:
        """A number that changes with every commit, by any process."""
        return self.read_now(_data_version())

    def write(self, transaction: Callable[..., Sql[T]], *args: Any) -> asyncio.Future[T]:
        """Queue a transaction. The future is done when it is on disk."""
        future: asyncio.Future[T] = _Commit()
        self._submit((transaction, args, future))
        return future

    def write_unawaited(self, transaction: Callable[..., Sql[Any]], *args: Any) -> None:
        self._submit((transaction, args, None))

    def _submit(self, write: Write) -> None:
        with self._queue_lock:
            if self._closed:
                raise StoreError("store_closed", f"the store {self.path} has been closed")
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="treadle-writer", daemon=True)
                self._thread.start()
            self._queue.put(write)

    def _serve(self) -> None:
        while (write := self._queue.get()) is not None:
            batch = [write]
            with contextlib.suppress(Empty):
                while (write := self._queue.get_nowait()) is not None:
                    batch.append(write)
                self._queue.put(None)
            with self._write_lock:
                outcomes = self._commit(batch)
            _deliver(batch, outcomes)
            del write, batch, outcomes  # they would keep the store alive

    def _commit(self, batch: list[Write]) -> list[Outcome]:
        try:
            with self._errors():
                self._writer = self._writer or self._connect()
                cursor = self._writer.cursor()
                cursor.execute("BEGIN IMMEDIATE")
                try:
                    if cursor.execute("PRAGMA user_version").get != len(schema.MIGRATIONS):
                        schema.format_of(self._writer)  # raises: a newer Treadle has migrated the store
                    outcomes: list[Outcome] = [(_run(cursor, make(*args)), None) for make, args, _ in batch]
                    cursor.execute("COMMIT")
                    return outcomes
                finally:
                    if self._writer.in_transaction:
                        self._writer.execute("ROLLBACK")
        except Exception as error:
            if len(batch) == 1 or isinstance(error.__cause__, apsw.BusyError):
                return [(None, error)] * len(batch)
        # One write that cannot be made must not fail the others.
        return [self._commit([write])[0] for write in batch]

    async def purge(self) -> None:
        """Empty the WAL, where deleted rows linger."""

        def checkpoint() -> None:
            with self._write_lock, self._errors():
                self._writer = self._writer or self._connect()
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

        await asyncio.to_thread(checkpoint)

    def close(self) -> None:
        """Finish the queued writes, and let go of the file."""
        with self._queue_lock:
            self._closed = True
            self._queue.put(None)
        if self._thread is threading.current_thread():
            return  # the garbage collector called; it closes the connections too, once the thread has ended
        if self._thread is not None:
            self._thread.join()
        self._disconnect()
        self._unlock()

    def _disconnect(self) -> None:
        self._write_lock.acquire()
        self._read_lock.acquire()
        for connection in (self._reader, self._writer):
            if connection is not None:
                connection.close()
        self._reader = self._writer = None

    def _unlock(self) -> None:
        self._read_lock.release()
        self._write_lock.release()

    @contextlib.contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except apsw.NotADBError as error:
            raise schema.not_a_store(self.path) from error
        except apsw.FullError as error:
            raise StoreError("disk_full", f"no room to write to {self.path}; free some, and run again") from error
        except apsw.BusyError as error:
            raise StoreError("store_busy", f"another process keeps {self.path} locked") from error
        except apsw.CorruptError as error:
            raise StoreError("store_damaged", f"{self.path} is damaged ({error}); restore a backup") from error
        except (apsw.Error, OSError) as error:
            problem = f"cannot use {self.path}: {error}; check its permissions, and that its disk has room"
            raise StoreError("store_unavailable", problem) from error


def _run(cursor: apsw.Cursor, statements: Sql[T]) -> T:
    try:
        text, parameters = next(statements)
        while True:
            run = cursor.executemany(text, parameters) if type(parameters) is list else cursor.execute(text, parameters)
            text, parameters = statements.send(run.fetchall())
    except StopIteration as stop:
        result: T = stop.value
        return result


def _data_version() -> Sql[int]:
    [(version,)] = yield "PRAGMA data_version", ()
    return int(version)


def _wait_for_lock(tries: int) -> bool:
    # SQLite's own handler backs off to 100 ms, so a process that waits loses every race to a busy one.
    time.sleep(0.001)
    return tries < LOCK_TIMEOUT * 1000


def _use_wal(connection: apsw.Connection) -> None:
    # When several processes switch a new file at once, SQLite fails some without asking the busy handler.
    tries = 0
    while True:
        try:
            connection.pragma("journal_mode", "wal")
            return
        except apsw.BusyError:
            if not _wait_for_lock(tries := tries + 10):
                raise


def _deliver(batch: list[Write], outcomes: list[Outcome]) -> None:
    by_loop: dict[asyncio.AbstractEventLoop, list[tuple[asyncio.Future[Any], Outcome]]] = {}
    for (_, _, future), outcome in zip(batch, outcomes, strict=True):
        if future is not None:
            by_loop.setdefault(future.get_loop(), []).append((future, outcome))
    for loop, done in by_loop.items():
        with contextlib.suppress(RuntimeError):  # the loop has closed, so nobody waits
            loop.call_soon_threadsafe(_resolve, done)


def _resolve(done: list[tuple[asyncio.Future[Any], Outcome]]) -> None:
    for future, (value, error) in done:
        if error is None:
            future.set_result(value)
        else:
            future.set_exception(error)


# A connection that crosses a fork can corrupt its database. So all are closed first, and reopened on use.
_databases: weakref.WeakSet[Database] = weakref.WeakSet()
_forking: list[Database] = []


def _before_fork() -> None:
    for database in list(_databases):
        database._disconnect()
        _forking.append(database)


def _after_fork(resume: Callable[[Database], None]) -> None:
    while _forking:
        resume(_forking.pop())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=lambda: _after_fork(Database._unlock),
        after_in_child=lambda: _after_fork(Database._reset),
    )
