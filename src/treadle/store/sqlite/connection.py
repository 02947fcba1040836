"""A connection to a store's SQLite file: opening it, running statements on it, and its errors."""

import atexit
import contextlib
import errno
import os
import threading
import time
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import apsw

from treadle.core.errors import StoreError
from treadle.store.sql import Sql
from treadle.store.sqlite import schema
from treadle.store.sqlite.pins import Pin

T = TypeVar("T")

LOCK_SECONDS = 30.0  # to wait for another process's transaction

PRAGMAS = """
    PRAGMA page_size = 8192;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;            -- on macOS a plain fsync does not survive power loss
    PRAGMA secure_delete = ON;
    PRAGMA cache_size = 32;           -- a log is read once, and fresh memory costs more than the system's cache
    PRAGMA cache_spill = OFF;
    PRAGMA wal_autocheckpoint = 128;  -- a short WAL is soon reused, and a sync is cheaper when no file grew
    PRAGMA journal_size_limit = 16777216;
"""


class Connection:
    """Opens itself when used. Hold `lock` to use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.Lock()
        self.sync_seconds = 0.0  # that the last commit took
        self._raw: apsw.Connection | None = None
        self.openings = 0
        self._closed = False
        self._patience = _Patience()
        _connections.add(self)

    def create(self) -> None:
        """Make the store if there is none, and bring it up to date."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with contextlib.suppress(FileExistsError):  # it is private, and SQLite gives its side files the same mode
                os.close(os.open(self.path, os.O_CREAT | os.O_EXCL, 0o600))
            if self.path.is_dir() or self.path.stat().st_size == 1:  # SQLite would take one byte for an empty file
                raise schema.not_a_store(self.path)
            self.open()
        except (apsw.Error, OSError) as error:
            raise self._explain(error) from error

    def open(self, patience: float = LOCK_SECONDS) -> apsw.Connection:
        self._patience.seconds = patience
        if self._raw is not None:
            return self._raw
        if self._closed:
            raise StoreError("store_closed", f"the store {self.path} has been closed")
        with contextlib.ExitStack() as undo:
            opened = undo.enter_context(contextlib.ExitStack())
            pin = Pin.of(self.path)
            undo.callback(pin.release, opened.close)
            raw = apsw.Connection(str(self.path), flags=apsw.SQLITE_OPEN_READWRITE)
            opened.callback(raw.close)
            raw.set_busy_handler(self._patience)
            _prepare(raw, self._patience)
            pin.hold(self.path)
            self._release = weakref.finalize(self, undo.pop_all().close)
            self._release.atexit = False  # see _pause_all
        self._raw = raw
        self.openings += 1
        return raw

    def read(self, query: Sql[T]) -> T:
        try:
            return _run(self.open().cursor(), query)
        except (apsw.Error, OSError) as error:
            raise self._explain(error) from error

    def transact(self, transactions: Iterable[Sql[Any]], patience: float = LOCK_SECONDS) -> list[Any]:
        """Run them all in one commit."""
        try:
            raw = self.open(patience)
            cursor = raw.cursor()
            try:
                if cursor.execute("BEGIN IMMEDIATE; PRAGMA user_version").get != len(schema.MIGRATIONS):
                    schema.format_of(raw)  # raises: a newer Treadle has migrated the store
                values = [_run(cursor, transaction) for transaction in transactions]
                began = time.monotonic()
                cursor.execute("COMMIT")
                self.sync_seconds = time.monotonic() - began
                return values
            finally:
                if raw.in_transaction:
                    raw.execute("ROLLBACK")
        except (apsw.Error, OSError) as error:
            raise self._explain(error) from error

    def empty_wal(self) -> None:
        """Deleted rows linger there. If a long reader is in the way, later commits overwrite them."""
        with contextlib.suppress(apsw.Error):
            self.open(patience=1).execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def disconnect(self) -> None:
        if self._raw is not None:
            self._release()
            self._raw = None

    def close(self) -> None:
        self._closed = True
        self.disconnect()

    def _explain(self, error: Exception) -> StoreError:
        match error:
            case apsw.NotADBError():
                return schema.not_a_store(self.path)
            case apsw.FullError() | OSError(errno=errno.ENOSPC):
                return StoreError("disk_full", f"there is no room to write to {self.path}; free some, and run again")
            case apsw.BusyError():
                return StoreError("store_busy", f"another process has kept {self.path} locked for {LOCK_SECONDS:g} s")
            case apsw.CorruptError():
                return StoreError("store_damaged", f"{self.path} is damaged ({error}); restore a backup")
        remedy = "check its permissions, and that its disk has room"
        return StoreError("store_unavailable", f"cannot use {self.path} ({error}); {remedy}")


class _Patience:
    """The busy handler. SQLite's own backs off to 100 ms, so a process that waits loses every race to a busy one."""

    seconds = LOCK_SECONDS

    def __call__(self, tries: int) -> bool:
        if tries >= self.seconds * 1000:
            return False
        time.sleep(0.001)
        return True


def _run(cursor: apsw.Cursor, statements: Sql[T]) -> T:
    try:
        text, values = next(statements)
        while True:
            ran = cursor.executemany(text, values) if type(values) is list else cursor.execute(text, values)
            rows = [()] * cursor.connection.changes() if text.startswith("UPDATE") else ran.fetchall()
            text, values = statements.send(rows)
    except StopIteration as stop:
        result: T = stop.value
        return result


def _prepare(raw: apsw.Connection, patience: _Patience) -> None:
    found = schema.format_of(raw)  # before anything is written to what may be another program's file
    raw.execute(PRAGMAS).fetchall()
    if raw.pragma("journal_mode") != "wal" or found < len(schema.MIGRATIONS):
        _use_wal(raw, patience)
        raw.execute("BEGIN IMMEDIATE")
        schema.migrate(raw)
        raw.execute("COMMIT")


def _use_wal(raw: apsw.Connection, wait: _Patience) -> None:
    # When several processes switch a new file at once, SQLite fails some without asking the busy handler.
    deadline = time.monotonic() + wait.seconds
    while True:
        try:
            raw.pragma("journal_mode", "wal")
            return
        except apsw.BusyError:
            if time.monotonic() > deadline or not wait(0):
                raise


# A connection that crosses a fork can corrupt its database, so all are closed first. The same at exit
# leaves the store as one file.
_connections: weakref.WeakSet[Connection] = weakref.WeakSet()
_paused: list[Connection] = []
_pausing = threading.Lock()


def _pause_all() -> None:
    _pausing.acquire()
    for connection in list(_connections):
        connection.lock.acquire()
        _paused.append(connection)
        connection.disconnect()


def _resume_all() -> None:
    while _paused:
        _paused.pop().lock.release()
    _pausing.release()


atexit.register(_resume_all)
atexit.register(_pause_all)  # runs first
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_pause_all, after_in_parent=_resume_all, after_in_child=_resume_all)
