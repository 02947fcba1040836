"""Connections to the database: making them, making them again, and what their errors mean."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import asyncpg

from treadle import settings
from treadle.core.errors import StoreError, TreadleError
from treadle.store import leases
from treadle.store.postgres import schema
from treadle.store.postgres.dialect import Connection

T = TypeVar("T")

PATIENCE_SECONDS = 30.0  # for a database that is away, or a lock that another process holds
ANSWER_SECONDS = 60.0  # after which a connection counts as lost
CALM_SECONDS = 2.0

log = logging.getLogger("treadle")

SETTINGS = {
    "application_name": "treadle",
    "search_path": "treadle",
    "default_transaction_isolation": "read committed",
    "statement_timeout": f"{ANSWER_SECONDS - 10:.0f}s",
    "idle_in_transaction_session_timeout": "60s",
    # Every statement is written for an index, and its plan is kept while a young table grows a thousandfold.
    "enable_seqscan": "off",
    "enable_hashjoin": "off",
    "enable_mergejoin": "off",
    "jit": "off",
}
_DURABLE = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
_EVICT = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND application_name = 'treadle'
    AND xact_start IS NOT NULL AND wait_event IN ('ClientRead', 'ClientWrite')
    AND state_change < now() - make_interval(secs => $1)
"""
LOST = (
    OSError,  # with TimeoutError
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,  # it has become a standby
    asyncpg.TargetServerAttributeNotMatched,
    asyncpg.InternalClientError,  # a parting word from the server, where none was expected
)
ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, *LOST)  # all that the database or the way to it can cause
_CONTENDED = (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError, asyncpg.OutOfMemoryError)


class OutOfReachError(StoreError):
    """It is no fault of what was asked."""


@dataclass
class Target:
    url: str
    stall_seconds: float  # after which a process that holds locks, and is silent, is taken for frozen
    patience: float = 0.0  # none until it has been reached once: a wrong address is refused at once
    closed: bool = False
    away: bool = False  # it has not answered for a second or more

    @property
    def name(self) -> str:
        return settings.shown(self.url)

    async def connect(self, seconds: float | None = ANSWER_SECONDS, **changed: str) -> Connection:
        given = SETTINGS | {"lock_timeout": f"{self.stall_seconds * 1000:.0f}"} | changed
        try:
            connection: Connection = await asyncpg.connect(
                self.url, server_settings=given, timeout=10, command_timeout=seconds, statement_cache_size=500
            )
        except (ValueError, IndexError) as error:  # whose text may quote the password, unless it names an option
            problem = "expected postgresql://user:password@host:port/database, with any @ / ? or # in a part %-encoded"
            problem = str(error) if str(error).startswith("`") else problem
            raise StoreError("bad_location", f"the store's URL cannot be read; {problem}") from None
        try:
            await connection.execute(_DURABLE)
        except BaseException:
            connection.terminate()
            raise
        return connection

    def note(self, *, away: bool) -> None:
        if away != self.away:
            self.away = away
            log.warning("%s %s", self.name, "does not answer; waiting for it" if away else "answers again")

    def explain(self, error: Exception, *, lost: bool = False) -> Exception:
        match error:
            case asyncpg.PostgresError(sqlstate=schema.TOO_NEW):
                return schema.too_new(self.name)
            case asyncpg.DiskFullError():
                return StoreError("disk_full", f"there is no room to write to {self.name}; free some, and run again")
            case asyncpg.LockNotAvailableError():
                return OutOfReachError(
                    "store_busy", f"another process has kept rows of {self.name} locked for too long"
                )
            case asyncpg.DataError() | asyncpg.ProgramLimitExceededError():
                return TreadleError(
                    "bad_input", f"the store cannot hold that value: {str(error).splitlines()[0][:200]}"
                )
            case _ if not isinstance(error, ERRORS):
                return error
        why = str(error).partition("\n")[0] or "it does not answer"
        kind = OutOfReachError if lost else StoreError
        remedy = "check the URL" + ", and that it is up" * lost
        if isinstance(error, asyncpg.InsufficientPrivilegeError):
            remedy = "the role needs CREATE on the database, or to own its schema treadle"
        return kind("store_unavailable", f"cannot use {self.name} ({why}); {remedy}")


class Pool:
    def __init__(self, target: Target, size: int, seconds: float = ANSWER_SECONDS) -> None:
        self._target, self._seconds = target, seconds
        self._room = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._open: set[Connection] = set()

    async def use(self, work: Callable[[Connection], Awaitable[T]], *, once: bool = False) -> T:
        """If its connection is lost, or it meets a lock, `work` is done again. With `once`, it raises as it is."""
        target, began, failed, contended = self._target, time.monotonic(), None, False
        async with self._room:
            while not target.closed:
                connection = None
                try:
                    connection = self._idle.pop() if self._idle else await target.connect(self._seconds)
                    self._open.add(connection)
                    if failed is not None:
                        leases.calm(min(time.monotonic() - failed, CALM_SECONDS))
                    if contended:
                        await self.evict(connection)
                    result = await work(connection)
                except BaseException as error:
                    lost = isinstance(error, LOST) or (connection is not None and connection.is_closed())
                    lost &= not isinstance(error, asyncpg.QueryCanceledError)  # it would only time out again
                    self._drop(connection)  # which also rolls back
                    if once or not isinstance(error, Exception):
                        raise
                    contended, now = isinstance(error, _CONTENDED), time.monotonic()
                    # The first failure may only be of an old connection, however long this has waited for its turn.
                    if not (lost or contended) or (now - began > target.patience and (failed or not connection)):
                        raise target.explain(error, lost=lost) from None
                    failed = failed or now
                    if lost and (now - failed > 1 or isinstance(error, TimeoutError)):
                        target.note(away=True)
                    await asyncio.sleep(min((now - failed) / 2 + 0.005, 0.5))
                else:
                    self._drop(connection) if target.closed else self._idle.append(connection)
                    target.note(away=False)
                    return result
        raise OutOfReachError("store_closed", f"the store {target.name} has been closed")

    async def evict(self, connection: Connection) -> None:
        """Roll back the transactions of frozen processes. One that wakes makes its own again."""
        await connection.execute(_EVICT, self._target.stall_seconds)

    def _drop(self, connection: Connection | None) -> None:
        if connection is not None:
            self._open.discard(connection)
            connection.terminate()

    def close(self) -> None:
        self._idle.clear()
        for connection in list(self._open):
            self._drop(connection)
