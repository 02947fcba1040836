"""The store that users open."""

from __future__ import annotations

import hashlib
import json
import os
import re
import threading
from datetime import UTC, datetime
from pathlib import Path
from typing import Self, TypeVar

from msgspec import Struct

from treadle import settings
from treadle.blocking import Blocking, blocking
from treadle.core import events as ev
from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.lifecycle import ThreadState
from treadle.core.text import one_line
from treadle.core.usage import Budget
from treadle.store import leases, queries, sql
from treadle.store.branch import Branch
from treadle.store.database import Database
from treadle.store.keeper import Keeper
from treadle.store.thread import Thread, checked_name
from treadle.store.writes import Append

T = TypeVar("T")

MAX_PAGE = 10_000
KEPT_BYTES = 16 * 2**20  # of logs that stay folded between runs; the latest stays whatever its size
KEPT_BRANCHES = 256
_ID = re.compile(r"\w[\w.:@-]{0,127}", re.ASCII)


class ThreadInfo(Struct, frozen=True):
    """A thread as a list shows it."""

    id: str
    name: str
    agent: str
    state: ThreadState
    waiting: bool  # on a person
    orphaned: bool  # a run's process has died, and nothing has carried it on
    budget: Budget | None  # its own, if a run has given it one
    lead: str | None  # the thread whose member it is
    created_at: datetime
    updated_at: datetime  # its last change of state or name


class Page(list[T]):
    """A list, with the cursor of the next page if there is one."""

    next: str | None = None


class Store:
    """The threads in one SQLite file, which any number of processes may share.

    With no location given it is `TREADLE_STORE`, else a file in `TREADLE_HOME`, else in the user's data
    folder. Closing is optional: whatever was acknowledged is on disk already.
    """

    def __init__(self, path_or_url: str | os.PathLike[str] | None = None) -> None:
        location = settings.store_location() if path_or_url is None else os.fspath(path_or_url)
        if "://" in location or location in ("", ":memory:"):
            shown = "".join(location.partition("://")[:2])  # the rest of a URL may hold a password
            raise StoreError("bad_location", f"a store is the path of a SQLite file, not {shown!r}")
        self.path = Path(location).expanduser().resolve()
        lease_seconds = settings.lease_seconds()
        self._database = Database(self.path)
        self._keeper = Keeper(self._database, lease_seconds)
        self._kept: dict[int, Branch] = {}
        self._kept_bytes = 0
        self._kept_lock = threading.Lock()
        self._closed = False

    def __repr__(self) -> str:
        return f"Store({str(self.path)!r})"

    def close(self) -> None:
        self._closed = True
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()

    @property
    def sync(self) -> SyncStore:
        """The same store with methods that block."""
        return SyncStore(self)

    async def thread(self, id: str, branch: str = "main") -> Thread:
        """The handle of a thread that exists."""
        await self._row(id, branch)
        return Thread(self, id, branch)

    async def create_thread(
        self, id: str | None = None, *, name: str = "", source: str = "", folder: str = ""
    ) -> Thread:
        """Make a draft, to have its handle before its first run or to choose its id.

        `source` (module:attribute) and `folder` tell `treadle run` how to carry the thread on.
        """
        if id is not None and not (isinstance(id, str) and _ID.fullmatch(id)):
            raise TreadleError("bad_input", f"a thread's id is 1 to 128 letters, digits and _.:@-, not {id!r}")
        thread = Thread(self, id or new_thread_id())
        branch = self._view(sql.BranchRow(thread.id, thread.branch))
        change = branch.change()
        change.add(ev.ThreadCreated(name and checked_name(name), source, folder))
        if not await branch.commit(Append(branch.row, change)):
            raise TreadleError("thread_exists", f"there is a thread {thread.id} already")
        return thread

    async def threads(
        self,
        *,
        state: ThreadState | str | None = None,
        agent: str | None = None,
        waiting: bool | None = None,
        limit: int = 200,
        cursor: str | None = None,
    ) -> Page[ThreadInfo]:
        """List threads other than members, the latest to change first. Pass a page's `next` as the next `cursor`."""
        if state is not None and state not in tuple(ThreadState):
            raise TreadleError("bad_input", f"state is one of {', '.join(ThreadState)}, not {state!r}")
        if not 1 <= limit <= MAX_PAGE:
            raise TreadleError("bad_input", f"limit is from 1 to {MAX_PAGE}, not {limit}")
        before = None
        if cursor is not None:
            if not (found := re.fullmatch(rf"(\d{{1,18}})/({_ID.pattern})", cursor, re.ASCII)):
                raise TreadleError("bad_input", f"{cursor!r} is not the `next` of a page")
            before = int(found[1]), found[2]
        given: dict[str, object] = {"state": state, "agent": agent and one_line(agent), "waiting": waiting}
        return await self._list({name: value for name, value in given.items() if value is not None}, before, limit)

    # The rest is for handles and drivers.

    async def _list(self, filters: dict[str, object], before: tuple[int, str] | None, limit: int) -> Page[ThreadInfo]:
        rows = await self._database.read(queries.threads(filters, before, limit + 1))
        page: Page[ThreadInfo] = Page()
        for id, name, agent, state, waiting, budget, lead, created, updated, held in rows[:limit]:
            orphaned = not all(leases.alive(sql.Lease(*lease)) for lease in json.loads(held))
            budget = queries.budget_of(budget)
            times = (datetime.fromtimestamp(micros / 1e6, UTC) for micros in (created, updated))
            page.append(ThreadInfo(id, name, agent, ThreadState(state), bool(waiting), orphaned, budget, lead, *times))
            page.next = f"{updated}/{id}" if len(rows) > limit else None
        return page

    async def _row(self, id: str, branch: str) -> sql.BranchRow:
        if not isinstance(id, str):
            raise TreadleError("bad_input", f"a thread is named by its handle or its id, not by {type(id).__name__}")
        id, branch = one_line(id), one_line(branch)
        if row := await self._database.read(queries.branch(id, branch)):
            return row
        if names := await self._database.read(queries.branches(id)):
            raise NotFoundError("branch_not_found", f"thread {id} has no branch {branch}; it has {', '.join(names)}")
        raise NotFoundError("thread_not_found", f"there is no thread {id} in {self.path}")

    def _view(self, row: sql.BranchRow) -> Branch:
        return Branch(self._database, self._keeper, row)

    async def _open(self, id: str, name: str, *, to_run: bool = False) -> Branch:
        """A view that is up to date. A run gets the one that the last run left, so it reads only what is new."""
        row = await self._row(id, name)
        if to_run and (branch := self._take(row.id)):
            await branch.catch_up(row)
            return branch
        return await self._view(row).at_head()

    def _take(self, id: int) -> Branch | None:
        with self._kept_lock:
            if branch := self._kept.pop(id, None):
                self._kept_bytes -= branch.bytes_seen
            return branch

    def _keep(self, branch: Branch) -> None:
        with self._kept_lock:
            if self._kept.setdefault(branch.row.id, branch) is branch:
                self._kept_bytes += branch.bytes_seen
            while len(self._kept) > KEPT_BRANCHES or (self._kept_bytes > KEPT_BYTES and len(self._kept) > 1):
                self._kept_bytes -= self._kept.pop(next(iter(self._kept))).bytes_seen


class SyncStore(Blocking[Store]):
    thread = blocking(Store.thread)
    threads = blocking(Store.threads)
    create_thread = blocking(Store.create_thread)


def new_thread_id(*seed: str) -> str:
    """Random, or the one that follows from `seed`."""
    if not seed:
        return f"t_{os.urandom(8).hex()}"
    return f"t_{hashlib.blake2b(json.dumps(seed).encode(), digest_size=12).hexdigest()}"


_defaults: dict[str, Store] = {}


def default_store() -> Store:
    """The store of agents that were given none. They share it, and so its commits."""
    location = settings.store_location()
    store = _defaults.get(location)
    if store is None or store._closed:
        store = _defaults[location] = Store(location)
    return store
