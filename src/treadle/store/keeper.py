"""The thread that renews this process's leases and notices what other processes write.

It is a thread so that neither depends on a free event loop, and it lives only while a branch is watched.
"""

import _thread
import asyncio
import os
import threading
import time
from collections.abc import Callable

from treadle.store import leases, queries, writes
from treadle.store.database import Database

POLL_SECONDS = 0.02
POLL_SECONDS_EACH = 0.00005  # more for each watched branch, so that polling stays a small share of the work


class Watch:
    """Has `changed` called, on the loop that made it, when a branch's log has grown past `seq()`, or is gone."""

    def __init__(self, id: int, seq: Callable[[], int], changed: Callable[[], None], holder: str | None) -> None:
        self.id = id
        self.seq = seq
        self.holder = holder  # of the lease to renew
        self._changed = changed
        self._loop = asyncio.get_running_loop()

    def tell(self, head: int | None) -> None:
        if head is None or head > self.seq():
            try:
                self._loop.call_soon_threadsafe(self._changed)
            except RuntimeError:  # the loop was closed under its run, which will never release the lease
                leases.HELD.discard(self.holder or "")


class Keeper:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self.lease_seconds = lease_seconds
        self._database = database
        self._watches: dict[int, list[Watch]] = {}
        self._lock = threading.Lock()
        self._running_in: int | None = None  # the process in which its thread is alive
        self._version: object = None

    def add(self, watch: Watch) -> None:
        with self._lock:
            self._watches.setdefault(watch.id, []).append(watch)
            self._version = None  # the branch may have changed since its watcher read it
            if self._running_in != os.getpid():  # no thread survives a fork
                self._running_in = os.getpid()
                _thread.start_new_thread(self._keep, ())  # `threading` would hold the run up until it had started

    def remove(self, watch: Watch) -> None:
        with self._lock:
            self._watches[watch.id].remove(watch)
            if not self._watches[watch.id]:
                del self._watches[watch.id]

    def tell(self, id: int, head: int | None) -> None:
        """Pass on a commit of this process at once, and not at the next poll."""
        for watch in tuple(self._watches.get(id, ())):
            watch.tell(head)

    def _keep(self) -> None:
        renewed = time.monotonic()
        while True:
            pause = POLL_SECONDS + len(self._watches) * POLL_SECONDS_EACH
            time.sleep(min(pause, self.lease_seconds / 6))
            with self._lock:
                if not self._watches:
                    self._running_in = None
                    return
            try:
                if time.monotonic() - renewed > self.lease_seconds / 3:
                    renewed = time.monotonic()
                    self._renew()
                self._poll()
            except Exception:  # the watchers will meet the error themselves, and can raise it
                for id in list(self._watches):
                    self.tell(id, None)

    def _poll(self) -> None:
        version = self._database.version_now()
        with self._lock:
            if version == self._version:
                return
            self._version, ids = version, list(self._watches)
        heads = self._database.read_aside(queries.heads(ids))
        for id in ids:
            self.tell(id, heads.get(id))

    def _renew(self) -> None:
        with self._lock:
            held = [w.holder for watches in self._watches.values() for w in watches if w.holder in leases.HELD]
        if held:
            self._database.write_unawaited(writes.renew, held, self.lease_seconds)
