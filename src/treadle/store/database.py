"""What a kind of database does for a store, and how writes queue for it."""

import asyncio
import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

from treadle.core.change import Change
from treadle.core.errors import StoreError
from treadle.store.sql import Sql

T = TypeVar("T")
Outcome = tuple[asyncio.Future[Any] | None, Any]  # with its value or its error


class Commit(asyncio.Future[T]):
    def cancel(self, msg: Any = None) -> bool:
        """A queued write will be made. A task that waits for it gets its cancellation afterwards."""
        return False


class Write(NamedTuple):
    transaction: Callable[..., Sql[Any]]
    args: tuple[Any, ...]
    locks: Sequence[str]
    future: Commit[Any] | None


class Session(Protocol):
    def __call__(self, query: Sql[T], /) -> T: ...


class Database(ABC):
    shared = False  # by several machines

    def __init__(self) -> None:
        self.on_commit: Callable[[Change, float], None] | None = None  # is told how many seconds each took
        self._batches: dict[asyncio.AbstractEventLoop, list[Write]] = {}

    def write(
        self, transaction: Callable[..., Sql[T]], *args: Any, locks: Sequence[str] = (), alone: bool = False
    ) -> Commit[T]:
        """Queue a transaction. The future is done when it is on disk. If `alone`, no others are waited for.

        Transactions that have one of `locks` in common run one after another, in any process. In SQLite all do.
        """
        loop = asyncio.get_running_loop()
        future: Commit[T] = Commit(loop=loop)
        write = Write(transaction, args, locks, future)
        if batch := self._batches.get(loop):
            batch.append(write)
        elif alone:
            self._flush([write])
        else:
            self._batches[loop] = [write]
            loop.call_soon(lambda: self._flush(self._batches.pop(loop)))
        return future

    def write_slow(self, transaction: Callable[..., Sql[T]], *args: Any, locks: Sequence[str] = ()) -> Commit[T]:
        """`write`, for one that must never run on the loop."""
        future: Commit[T] = Commit(loop=asyncio.get_running_loop())
        self._hand_over([Write(transaction, args, locks, future)])
        return future

    def _flush(self, batch: list[Write]) -> None:
        self._hand_over(batch)

    @abstractmethod
    def _hand_over(self, batch: list[Write]) -> None: ...

    @abstractmethod
    def write_unawaited(self, transaction: Callable[..., Sql[Any]], *args: Any) -> None:
        """From any thread. Each of its statements must be safe to run alone, and twice."""

    @abstractmethod
    async def read(self, query: Sql[T]) -> T: ...

    @abstractmethod
    def read_now(self, query: Sql[T]) -> T:
        """For a thread that has no loop."""

    def read_aside(self, query: Sql[T]) -> T:
        """`read_now`, where no commit should have to wait for it."""
        return self.read_now(query)

    @abstractmethod
    async def version(self) -> object:
        """A value that changes with every commit, by any process."""

    @abstractmethod
    def version_now(self) -> object: ...

    @abstractmethod
    def session(self, *, write: bool) -> AbstractContextManager[Session]:
        """One long transaction, which sees the store as it was at its start. It blocks."""

    @abstractmethod
    async def purge(self) -> None:
        """Leave no trace of deleted rows, as far as a client can see to that."""

    @property
    def away(self) -> bool:
        return False

    @abstractmethod
    def wait_when_away(self, seconds: float) -> None:
        """Before giving up. It holds for what is waiting already, too."""

    @abstractmethod
    def close(self) -> None: ...


def no_store(name: str) -> StoreError:
    return StoreError("no_store", f"there is no store at {name}")


def deliver(outcomes: Iterable[Outcome]) -> None:
    """From another thread, with one wake-up for each loop."""
    by_loop: dict[asyncio.AbstractEventLoop, list[Outcome]] = {}
    for future, outcome in outcomes:
        if future is not None:
            by_loop.setdefault(future.get_loop(), []).append((future, outcome))
    for loop, done in by_loop.items():
        with contextlib.suppress(RuntimeError):  # the loop has closed, so nobody waits
            loop.call_soon_threadsafe(resolve, done)


def resolve(outcomes: list[Outcome]) -> None:
    for future, outcome in outcomes:
        if future is None or future.cancelled():
            continue
        if isinstance(outcome, BaseException):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
