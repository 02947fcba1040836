"""One reader's and writer's view of a branch's log."""

import asyncio
import contextlib
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Self, TypeVar, cast

import msgspec

from treadle import settings
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.errors import NotFoundError, StoreError
from treadle.core.history import History
from treadle.core.state import State, is_anchor
from treadle.core.usage import ContextUse, ReachedLimit
from treadle.store import leases, queries, sql, writes
from treadle.store.database import Database
from treadle.store.keeper import Keeper, Watch

T = TypeVar("T")

PAGE = 128  # events read at once
LARGE = 2**16  # bytes


class RefusedError(Exception):
    """The store refused a change. Nothing was written."""

    def __init__(self, refusal: writes.Refusal) -> None:
        self.refusal = refusal


class Branch:
    """Not shared between tasks. Views of one branch meet in the store, in one process as across many."""

    def __init__(self, database: Database, keeper: Keeper, row: sql.BranchRow) -> None:
        self._database = database
        self._keeper = keeper
        self.lease_seconds = keeper.lease_seconds
        self.row = row
        self.state = State()
        self.history: History | None = None  # only a run needs it
        self.bytes_seen = 0
        self._writing = 0  # the head that a commit in flight will make, which is no news to its watcher
        self.scratch: dict[object, object] = {}  # what a driver derives from the history, and keeps with it
        self.on_event: Callable[[ev.Event], None] | None = None

    @property
    def creation(self) -> ev.ThreadCreated:
        """The first event of a thread that does not exist yet."""
        return ev.ThreadCreated(lead=leads[0].thread if (leads := self.row.leads) else None)

    @property
    def held(self) -> bool:
        """Whether a run that is alive had the branch when it was last read."""
        return self.state.live and leases.alive(self.row.lease)

    async def _page(self, after: int, last: int, largest: int = LARGE) -> list[ev.Event | None]:
        """Large events are left as None, to be read one at a time, so that memory does not depend on the page."""
        count, bodies = await self._database.read(queries.events(self.row, after, last, largest))
        if count < last - after:
            raise self._gone()
        self.bytes_seen += len(bodies)
        try:
            return ev.decode(count, bodies)
        except msgspec.DecodeError as error:
            raise StoreError("store_damaged", f"an event of thread {self.row.thread} is unreadable: {error}") from None

    async def event(self, seq: int) -> ev.Event:
        [event] = await self._page(seq - 1, seq, largest=sys.maxsize)
        assert event is not None
        return event

    async def pages(self, after: int, last: int) -> AsyncIterator[list[ev.Event]]:
        for start in range(after, last, PAGE):
            page = await self._page(start, min(start + PAGE, last))
            seq = start
            for small, group in groupby(page, bool):
                events = list(group)
                if small:
                    yield cast(list[ev.Event], events)
                else:
                    for large in range(seq + 1, seq + len(events) + 1):
                        yield [await self.event(large)]
                seq += len(events)

    async def latest(self, wanted: Callable[[ev.EventData], bool], last: int) -> ev.Event | None:
        """Search backwards from `last`."""
        size = 8
        while last > 0:
            for small in reversed(await self._page(max(last - size, 0), last)):
                if wanted((event := small or await self.event(last)).data):
                    return event
                last -= 1
            size = min(size * 2, PAGE)
        return None

    async def state_at(self, seq: int) -> State:
        start = await self.latest(is_anchor, seq)
        state = State(seq=start.seq - 1 if start else 0)
        async for page in self.pages(state.seq, seq):
            for event in page:
                state.apply(event.data)
        return state

    async def context(self) -> ContextUse:
        event = await self.latest(_tells_context, self.row.head)
        match event and event.data:
            case ev.ModelReplied() as reply:
                return ContextUse(reply.tokens.input + reply.tokens.output, reply.window)
            case ev.UsageReported(used=used, size=size) | ev.TurnStarted(cli=ev.Cli(used=used, size=size)):
                return ContextUse(used, size)
        return ContextUse()

    async def load_history(self) -> History:
        if self.history is None:
            history = History()
            async for page in self.pages(self.state.start, self.state.seq):
                history.read(page)
            self.history = history
        return self.history

    async def request(self, id: str) -> tuple[bool, ev.RunEnded | None]:
        """Whether a run with this request id had started when the branch was last read, and how it had ended."""
        for started, ended in await self._database.read(queries.request(self.row.id, id)):
            data = (await self.event(ended)).data if ended and ended <= self.state.seq else None
            return started <= self.state.seq, data if isinstance(data, ev.RunEnded) else None
        return False, None

    async def has_changed(self, reached: ReachedLimit) -> bool:
        """Whether someone has set that limit to another value since."""
        row = await self._database.read(queries.branch(reached.thread_id, "main"))
        return bool(row and row.budget and getattr(row.budget, reached.limit) != reached.value)

    async def relative(self, thread: str, name: str = "main") -> "Branch | None":
        """An up-to-date view of another branch in the same store."""
        row = await self._database.read(queries.branch(thread, name))
        return None if row is None else await Branch(self._database, self._keeper, row).at_head()

    async def at_head(self) -> Self:
        """Fold a new view up to where its row says that the log ends."""
        self.state = await self.state_at(self.row.head)
        return self

    @property
    def is_elsewhere(self) -> bool:
        """Whether it must stay on another device."""
        return self._database.shared and self.row.device not in ("", settings.device())

    async def refresh(self) -> None:
        """Catch up with what others have written."""
        row = await self._database.read(queries.branch(self.row.thread, self.row.name))
        if row is None or self.row.id not in (0, row.id):
            raise self._gone()
        await self.catch_up(row)

    async def look(self) -> None:
        """Learn where the log ends, for a reader of events that folds none."""
        if (head := (await self._database.read(queries.heads([self.row.id]))).get(self.row.id)) is None:
            raise self._gone()
        self.row.head = self.state.seq = head

    async def catch_up(self, row: sql.BranchRow) -> None:
        """`refresh`, for a caller that has just read the row."""
        self.row = row
        async for page in self.pages(self.state.seq, row.head):
            for event in page:
                self.state.apply(event.data)
            self._saw(page)

    async def write(self, decide: Callable[[Change], T], also: Sequence[sql.Statement] = ()) -> T:
        """Commit the events that `decide` adds. If another writer came first, catch up and decide again."""
        while True:
            change = self.change()
            result = decide(change)
            if await self.commit(writes.Append(self.row, change, also=also)):
                return result
            await self.refresh()

    def change(self) -> Change:
        return Change(self.state, datetime.now(UTC))

    async def commit(self, order: writes.Append) -> bool:
        """True once the change is on disk; False if the log has moved on, and nothing was written."""
        if not (change := order.change).events:
            return True
        self._writing, began = change.state.seq, time.monotonic()
        try:
            alone = self.on_event is not None and len(leases.HELD) == 1  # the process has no other run to share with
            id = await self._database.write(writes.append, order, locks=order.locks, alone=alone)
        finally:
            self._writing = 0
        if isinstance(id, writes.Refusal):
            raise RefusedError(id)
        if not id:
            return False
        self.row.id, self.row.head, self.state = id, change.state.seq, change.state
        self.row.budget = change.budget or self.row.budget
        self.bytes_seen += sum(map(len, change.bodies))
        self._saw(change.events)
        self._keeper.tell(id, self.row.head)
        if self._database.on_commit is not None:
            self._database.on_commit(change, time.monotonic() - began)
        return True

    def _saw(self, events: list[ev.Event]) -> None:
        if self.history is not None:
            self.history.read(events)
        if self.on_event is not None:
            for event in events:
                self.on_event(event)

    @contextlib.contextmanager
    def watching(self, changed: Callable[[], None], holder: str | None = None) -> Iterator[None]:
        """Have `changed` called when others write, and keep the lease of `holder` alive."""
        watch = Watch(self.row.id, lambda: self._writing or self.state.seq, changed, holder)
        self._keeper.add(watch)
        try:
            yield
        finally:
            self._keeper.remove(watch)

    async def wait(self, seconds: float | None = None) -> None:
        """Wait for others to write, for `seconds` at most, and catch up."""
        changed = asyncio.Event()
        with self.watching(changed.set), contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await changed.wait()
        await self.refresh()

    def _gone(self) -> NotFoundError:
        return NotFoundError("thread_not_found", f"thread {self.row.thread} has been deleted")


def _tells_context(data: ev.EventData) -> bool:
    """A reported thread has no reply, so a step ends the search."""
    if type(data) is ev.ModelReplied:
        return data.stop != "interrupted" and data.origin != ev.FROM_CLI
    return type(data) in (ev.StepReported, ev.UsageReported, ev.TurnStarted)
