"""Who runs a PostgreSQL store's queries and transactions: a loop of its own, on a thread of its own.

So callers may have any loop or none, and a tool that blocks its loop holds no lock and delays no lease.
"""

import asyncio
import atexit
import contextlib
import os
import sys
import weakref
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from functools import partial
from typing import Any, TypeVar

from treadle import blocking
from treadle.store.database import Database, Session, Write, deliver
from treadle.store.postgres import dialect, schema
from treadle.store.postgres.pool import ERRORS, PATIENCE_SECONDS, Pool, Target
from treadle.store.postgres.reader import Read, Reader
from treadle.store.postgres.writer import Writer
from treadle.store.sql import IS_POSTGRES, Row, Sql, run

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

T = TypeVar("T")

_SNAPSHOT = "SELECT CAST(pg_current_snapshot() AS TEXT)", ()

_thread = blocking.LoopThread("treadle-postgres", new_event_loop)
_links: weakref.WeakSet["Link"] = weakref.WeakSet()
_inherited: list["Link"] = []  # closing one in a child would close it for the parent


class Link:
    """One process's connections to one store."""

    def __init__(self, target: Target) -> None:
        self.pid, self.target, self.loop = os.getpid(), target, _thread.loop
        self.reader, self.writer = Reader(target), Writer(target)
        self.keeping = Pool(target, 1, max(2 * target.stall_seconds, 2))  # for leases, which must not wait
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Callable[[], Awaitable[Any]], future: asyncio.Future[Any] | None) -> None:
        """It goes on if `future` is cancelled, since to cancel a query takes a new connection."""

        async def do() -> None:
            try:
                outcome = await work()
            except Exception as error:
                outcome = error
            deliver([(future, outcome)])

        def spawn() -> None:
            self._tasks.add(task := self.loop.create_task(do()))
            task.add_done_callback(self._tasks.discard)

        self.loop.call_soon_threadsafe(spawn)

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def close(self) -> None:
        self.target.closed = True
        if self.pid == os.getpid():
            for pool in (self.reader.pool, self.keeping, self.writer.pool):
                self.loop.call_soon_threadsafe(pool.close)


class Postgres(Database):
    shared = True

    def __init__(self, url: str, lease_seconds: float, create: bool) -> None:
        super().__init__()
        self.target = target = Target(url, stall_seconds=min(max(lease_seconds / 5, 0.5), 5))
        self._reads: dict[asyncio.AbstractEventLoop, list[Read]] = {}
        self._open()
        try:
            self.channel = self.link.wait(
                self.link.reader.pool.use(partial(schema.prepare, name=target.name, create=create))
            )
        except BaseException:
            self.close()
            raise
        target.patience = PATIENCE_SECONDS

    def _open(self) -> None:
        self._link = Link(self.target)
        self._close = weakref.finalize(self, self._link.close)
        self._close.atexit = False  # see _close_all
        _links.add(self._link)

    @property
    def link(self) -> Link:
        if self._link.pid != os.getpid():
            _inherited.append(self._link)
            self._open()
        return self._link

    async def call(self, work: Callable[[dialect.Connection], Awaitable[T]]) -> T:
        """Something that is safe to do twice, on any connection."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.link.start(partial(self.link.reader.pool.use, work), future)
        return await future

    async def read(self, query: Sql[T]) -> T:
        loop, link = asyncio.get_running_loop(), self.link
        future: asyncio.Future[T] = loop.create_future()
        if loop not in self._reads:  # those of one turn of the loop go together
            loop.call_soon(lambda: link.loop.call_soon_threadsafe(link.reader.add, self._reads.pop(loop)))
        self._reads.setdefault(loop, []).append(Read(query, future))
        return await future

    def read_now(self, query: Sql[T]) -> T:
        return self.link.wait(_drive(query, partial(_on_any, self.link.keeping)))

    async def version(self) -> object:
        return await self.read(run([_SNAPSHOT]))

    def version_now(self) -> object:
        return self.read_now(run([_SNAPSHOT]))

    def write_unawaited(self, transaction: Callable[..., Sql[Any]], *args: Any) -> None:
        self.link.start(partial(_drive, transaction(*args), partial(_on_any, self.link.keeping)), None)

    def _hand_over(self, batch: list[Write]) -> None:
        link = self.link
        link.loop.call_soon_threadsafe(link.writer.add, batch)

    @contextlib.contextmanager
    def session(self, *, write: bool) -> Iterator[Session]:
        def within(query: Sql[T]) -> T:
            return link.wait(_drive(query, partial(dialect.execute, connection)))

        link = self.link
        try:
            # Under another name, so that it is not taken for a frozen writer.
            patient = dict.fromkeys(("idle_in_transaction_session_timeout", "statement_timeout"), "0")
            connection = link.wait(self.target.connect(None, application_name="treadle session", **patient))
            try:
                within(run([(f"BEGIN ISOLATION LEVEL REPEATABLE READ READ {'WRITE' if write else 'ONLY'}", ())]))
                yield within
                within(run([("COMMIT", ())]))
            finally:
                link.loop.call_soon_threadsafe(connection.terminate)
        except ERRORS as error:
            raise self.target.explain(error) from None

    async def purge(self) -> None:
        """That is up to the server's vacuum, and to how long it keeps its WAL."""

    @property
    def away(self) -> bool:
        return self.target.away

    def wait_when_away(self, seconds: float) -> None:
        self.target.patience = seconds

    def close(self) -> None:
        self._close()


@atexit.register
def _close_all() -> None:
    blocking.shut_down()  # first, since the runs that it ends have yet to log that
    for link in [link for link in _links if link.pid == os.getpid()]:
        link.close()
        link.wait(asyncio.sleep(0.002))


async def _on_any(pool: Pool, text: str, values: Row | list[Row]) -> list[Row]:
    return [(1,)] if text is IS_POSTGRES else await pool.use(lambda on: dialect.execute(on, text, values))


async def _drive(query: Sql[T], execute: Callable[[str, Row | list[Row]], Awaitable[list[Row]]]) -> T:
    try:
        statement = next(query)
        while True:
            statement = query.send(await execute(*statement))
    except StopIteration as stop:
        result: T = stop.value
        return result
