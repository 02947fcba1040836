"""The store that users open."""

from __future__ import annotations

import hashlib
import json
import os
from typing import Self

from treadle import settings
from treadle.blocking import Blocking, blocking
from treadle.core import events as ev
from treadle.core.errors import StoreError, TreadleError
from treadle.core.lifecycle import ThreadState
from treadle.core.text import one_line
from treadle.store import listing, sql
from treadle.store.listing import Page, ThreadInfo
from treadle.store.logs import Logs
from treadle.store.records import grants, receipts
from treadle.store.records.grants import Grant
from treadle.store.thread import Thread, checked_name
from treadle.store.writes import Append


class Store:
    """The threads in a SQLite file or a PostgreSQL database, which any number of processes may share.

    With no location given it is `TREADLE_STORE`, else a file in `TREADLE_HOME`, else in the user's data
    folder. It is made if there is none, unless `create` is false. Closing is optional:
    whatever was acknowledged is on disk already. One that `treadle copy` has moved is refused, unless `moved`.
    """

    def __init__(
        self, path_or_url: str | os.PathLike[str] | None = None, *, create: bool = True, moved: bool = False
    ) -> None:
        self.location = settings.store_location(path_or_url)  # an absolute path, or a URL
        self.logs = Logs(self.location, create)  # for the rest of Treadle, and not for users
        self._closed = False
        if not moved and (to := self.logs.database.read_now(receipts.get(*receipts.MOVED))):
            self.close()
            remedy = "use that. If it is lost, `treadle copy --again` makes another, which repeats what was pending"
            raise StoreError("store_moved", f"{settings.shown(self.location)} has moved to {os.fsdecode(to)}; {remedy}")

    def __repr__(self) -> str:
        return f"Store({settings.shown(self.location)!r})"

    def close(self) -> None:
        self._closed = True
        self.logs.database.close()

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
        await self.logs.row(id, branch)
        return Thread(self, id, branch)

    async def create_thread(
        self, id: str | None = None, *, name: str = "", source: str = "", folder: str = ""
    ) -> Thread:
        """Make a draft, to have its handle before its first run or to choose its id.

        `source` (module:attribute) and `folder` tell `treadle run` how to carry the thread on.
        """
        if id is not None and not (isinstance(id, str) and sql.THREAD_ID.fullmatch(id)):
            raise TreadleError("bad_input", f"a thread's id is 1 to 128 letters, digits and _.:@-, not {id!r:.200}")
        thread = Thread(self, id or new_thread_id())
        branch = self.logs.view(sql.BranchRow(thread.id, thread.branch))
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
        stranded: bool = False,
        search: str | None = None,
        limit: int = 200,
        cursor: str | None = None,
    ) -> Page[ThreadInfo]:
        """List threads other than members, the latest to change first. Pass a page's `next` as the next `cursor`.

        With `search`, only those whose name, or one of whose messages or answers, has all its words; the newest first.
        """
        wanted = listing.Filter(state=state, agent=agent, waiting=waiting, stranded=stranded, text=search)
        return await self.logs.read(listing.page(wanted, limit, cursor))

    async def grants(self) -> list[Grant]:
        """What coding CLIs are always allowed, oldest first."""
        return await self.logs.read(grants.every())

    async def revoke(self, grant_id: str) -> None:
        """End a grant. The next request that it would have covered comes to a person."""
        if not await self.logs.write(grants.remove, one_line(grant_id), None):
            raise grants.not_found(grant_id)


class SyncStore(Blocking[Store]):
    thread = blocking(Store.thread)
    threads = blocking(Store.threads)
    create_thread = blocking(Store.create_thread)
    grants = blocking(Store.grants)
    revoke = blocking(Store.revoke)


def new_thread_id(*seed: str) -> str:
    """Random, or the one that follows from `seed`."""
    if not seed:
        return f"t_{os.urandom(8).hex()}"
    return f"t_{hashlib.blake2b(json.dumps(seed).encode(), digest_size=12).hexdigest()}"


def new_run_id() -> str:
    return os.urandom(12).hex()


_defaults: dict[str, Store] = {}


def default_store() -> Store:
    """The store of agents that were given none. They share it, and so its commits."""
    location = settings.store_location()
    store = _defaults.get(location)
    if store is None or store._closed:
        store = _defaults[location] = Store(location)
    return store
