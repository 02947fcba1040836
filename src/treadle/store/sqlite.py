"""Run queries and transactions on a SQLite file.

Reads run in the caller, since in WAL mode they wait for nobody. The writes of one turn of an event loop
share a transaction, and so the cost of its sync. They go to a writer thread, which also merges whatever
queued up while it was busy. The exception is a few writes to a disk that has just proved quick: there
the trip to the thread and back would take longer than the commit, so the loop makes it.
"""

import asyncio
import contextlib
import errno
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
Outcome = tuple[Any, BaseException | None]

LOCK_TIMEOUT = 30.0  # seconds to wait for another process's transaction
QUICK_SECONDS = 0.001
QUICK_WRITES = 4

PRAGMAS = """
    PRAGMA page_size = 8192;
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
        self._batches: dict[asyncio.AbstractEventLoop, list[Write]] = {}
        self._slow_commits = 0  # in a row; one alone is usually a checkpoint
        self._queue: SimpleQueue[list[Write] | None] = SimpleQueue()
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
            raise self._closed_error()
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
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = _Commit(loop=loop)
        if loop not in self._batches:
            self._batches[loop] = []
            loop.call_soon(self._flush, loop)
        self._batches[loop].append((transaction, args, future))
        return future

    def write_unawaited(self, transaction: Callable[..., Sql[Any]], *args: Any) -> None:
        self._hand_over([(transaction, args, None)])

    def _flush(self, loop: asyncio.AbstractEventLoop) -> None:
        batch = self._batches.pop(loop)
        if len(batch) <= QUICK_WRITES and self._slow_commits < 2 and self._write_lock.acquire(blocking=False):
            try:
                if self._writer is not None:
                    self._writer.set_busy_handler(None)  # the loop never waits for another process
                    return _resolve(batch, [(value, None) for value in self._transact(self._writer, batch)])
            except apsw.BusyError:
                pass
            except BaseException as error:  # Ctrl-C too: whoever waits must hear of it
                if len(batch) == 1 or not isinstance(error, Exception):
                    return _resolve(batch, [(None, self._explain(error))] * len(batch))
            finally:
                if self._writer is not None:
                    self._writer.set_busy_handler(_wait_for_lock)
                self._write_lock.release()
        return self._hand_over(batch)

    def _hand_over(self, batch: list[Write]) -> None:
        with self._queue_lock:
            if self._closed:
                return _deliver(batch, [(None, self._closed_error())] * len(batch))
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="treadle-writer", daemon=True)
                self._thread.start()
            return self._queue.put(batch)

    def _serve(self) -> None:
        while (batch := self._queue.get()) is not None:
            with contextlib.suppress(Empty):
                while (more := self._queue.get_nowait()) is not None:
                    batch += more
                self._queue.put(None)
            with self._write_lock:
                outcomes = self._commit(batch)
            _deliver(batch, outcomes)
            batch = more = None  # they would keep the store alive
            del outcomes

    def _commit(self, batch: list[Write]) -> list[Outcome]:
        try:
            self._writer = self._writer or self._connect()
            return [(value, None) for value in self._transact(self._writer, batch)]
        except Exception as error:
            if len(batch) == 1 or isinstance(error, apsw.BusyError):
                return [(None, self._explain(error))] * len(batch)
        # One write that cannot be made must not fail the others.
        return [self._commit([write])[0] for write in batch]

    def _transact(self, writer: apsw.Connection, batch: list[Write]) -> list[Any]:
        cursor = writer.cursor()
        try:
            if cursor.execute("BEGIN IMMEDIATE; PRAGMA user_version").get != len(schema.MIGRATIONS):
                schema.format_of(writer)  # raises: a newer Treadle has migrated the store
            values = [_run(cursor, make(*args)) for make, args, _ in batch]
            began = time.monotonic()
            cursor.execute("COMMIT")
            self._slow_commits = self._slow_commits + 1 if time.monotonic() - began > QUICK_SECONDS else 0
            return values
        finally:
            if writer.in_transaction:
                writer.execute("ROLLBACK")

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
        except (apsw.Error, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: BaseException) -> BaseException:
        match error:
            case apsw.NotADBError():
                return schema.not_a_store(self.path)
            case apsw.FullError() | OSError(errno=errno.ENOSPC):
                return StoreError("disk_full", f"there is no room to write to {self.path}; free some, and run again")
            case apsw.BusyError():
                return StoreError("store_busy", f"another process has kept {self.path} locked for {LOCK_TIMEOUT:g} s")
            case apsw.CorruptError():
                return StoreError("store_damaged", f"{self.path} is damaged ({error}); restore a backup")
            case apsw.Error() | OSError():
                remedy = "check its permissions, and that its disk has room"
                return StoreError("store_unavailable", f"cannot use {self.path} ({error}); {remedy}")
        return error

    def _closed_error(self) -> StoreError:
        return StoreError("store_closed", f"the store {self.path} has been closed")


def _run(cursor: apsw.Cursor, statements: Sql[T]) -> T:
    try:
        text, parameters = next(statements)
        while True:
            run = cursor.executemany(text, parameters) if type(parameters) is list else cursor.execute(text, parameters)
            text, parameters = statements.send(
                [()] * cursor.connection.changes() if text.startswith("UPDATE") else run.fetchall()
            )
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
    by_loop: dict[asyncio.AbstractEventLoop, list[tuple[Write, Outcome]]] = {}
    for write, outcome in zip(batch, outcomes, strict=True):
        if write[2] is not None:
            by_loop.setdefault(write[2].get_loop(), []).append((write, outcome))
    for loop, done in by_loop.items():
        with contextlib.suppress(RuntimeError):  # the loop has closed, so nobody waits
            loop.call_soon_threadsafe(_resolve, [write for write, _ in done], [outcome for _, outcome in done])


def _resolve(batch: list[Write], outcomes: list[Outcome]) -> None:
    for (_, _, future), (value, error) in zip(batch, outcomes, strict=True):
        assert future is not None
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
