"""A store as drivers and the host use it: views of branches, and queries. Users have `Store` and `Thread`."""

import asyncio
import threading
from pathlib import Path

from treadle import settings
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.text import one_line
from treadle.store import erasure, queries, writes
from treadle.store.branch import Branch
from treadle.store.database import Database, no_store
from treadle.store.keeper import Keeper
from treadle.store.sql import BranchRow
from treadle.store.sqlite.database import Sqlite

KEPT_BYTES = 16 * 2**20  # of logs that stay folded between runs; the latest stays whatever its size
KEPT_BRANCHES = 1024
NEAR = 8  # events


class Logs:
    def __init__(self, location: str, create: bool) -> None:
        lease_seconds = settings.lease_seconds()
        self.database = _open(location, lease_seconds, create)
        self.keeper = Keeper(self.database, lease_seconds)
        self.read, self.write = self.database.read, self.database.write
        self._kept: dict[int, Branch] = {}
        self._kept_bytes = 0
        self._kept_lock = threading.Lock()

    async def row(self, id: str, branch: str = "main") -> BranchRow:
        if not isinstance(id, str):
            raise TreadleError("bad_input", f"a thread is named by its handle or its id, not by {type(id).__name__}")
        id, branch = one_line(id), one_line(branch)
        if row := await self.read(queries.branch(id, branch)):
            return row
        if names := await self.read(queries.branches(id)):
            raise NotFoundError("branch_not_found", f"thread {id} has no branch {branch}; it has {', '.join(names)}")
        raise no_thread(id)

    def view(self, row: BranchRow) -> Branch:
        """One that has folded nothing yet."""
        return Branch(self.database, self.keeper, row)

    async def open(self, id: str, branch: str = "main") -> Branch:
        """A view that is up to date. It goes on from the fold of one that was kept, if that is not far behind."""
        view = self.view(row := await self.row(id, branch))
        with self._kept_lock:
            if (kept := self._kept.get(row.id)) and 0 <= row.head - kept.state.seq <= NEAR:
                view.state = kept.state.copy()
        if not view.state.seq:
            return await view.at_head()
        await view.catch_up(row)
        return view

    async def take(self, row: BranchRow) -> Branch:
        """An up-to-date view for a driver. It gets the one that was kept, so it reads only what is new."""
        if branch := self._forget(row.id):
            await branch.catch_up(row)
            return branch
        return await self.view(row).at_head()

    def keep(self, branch: Branch) -> None:
        if branch.history is not None:  # it is worth more than one that was kept while it was in use
            self._forget(branch.row.id)
        with self._kept_lock:
            if self._kept.setdefault(branch.row.id, branch) is branch:
                self._kept_bytes += branch.bytes_seen
            while len(self._kept) > KEPT_BRANCHES or (self._kept_bytes > KEPT_BYTES and len(self._kept) > 1):
                self._kept_bytes -= self._kept.pop(next(iter(self._kept))).bytes_seen

    async def append_all(self, orders: list[writes.Append]) -> bool:
        locks = [lock for order in orders for each in (order, order.along) if each for lock in each.locks]
        if written := await self.write(writes.append_all, orders, locks=locks):
            for order in orders:
                self.keeper.tell(order.branch.id, order.change.state.seq)
        return written

    async def erase(self, thread: str, *, only_draft: bool) -> bool:
        row = await self.read(queries.branch(thread, "main"))
        ids = await self.database.write_slow(erasure.delete, thread, only_draft, locks=[row.origin if row else thread])
        for id in ids:
            self._forget(id)
            self.keeper.tell(id, None)
        await self.scrub()
        return bool(ids)

    async def scrub(self) -> None:
        """Leave no trace of deleted threads, nor of those whose erasure a crash cut short."""
        for id in (left := await self.read(erasure.left())):
            while await self.database.write_slow(erasure.scrub, id, locks=[f"erasing {id}"]):
                await asyncio.sleep(0.002)  # another process tries for the lock every millisecond
        if left:
            await self.database.purge()

    def _forget(self, id: int) -> Branch | None:
        with self._kept_lock:
            if branch := self._kept.pop(id, None):
                self._kept_bytes -= branch.bytes_seen
            return branch


def _open(location: str, lease_seconds: float, create: bool) -> Database:
    if not settings.is_url(location):
        if not (create or Path(location).exists()):
            raise no_store(location)
        return Sqlite(Path(location))
    from treadle.store.postgres.database import Postgres

    return Postgres(location, lease_seconds, create)


def no_thread(id: str) -> NotFoundError:
    return NotFoundError("thread_not_found", f"there is no thread {id}")
