"""Copying a whole store, as it is at one moment, into an empty one of either kind. All of it arrives, or none."""

import contextlib
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from treadle import settings
from treadle.core import events as ev
from treadle.core.errors import StoreError, TreadleError
from treadle.store import duties, erasure, leases, search
from treadle.store.database import Session
from treadle.store.records import nodes, receipts, workers
from treadle.store.sql import Row, Sql, is_postgres, run
from treadle.store.store import Store

PAGE = 2000  # rows
PAGE_BYTES = 2**24
# Each table, with its key, which is its first columns. The index is made anew, and processes are not carried over.
KEYS = {
    "threads": "id",
    "branches": "id",
    "requests": "branch, id",
    "call_ids": "root, id",
    "changes": "id",
    "receipts": "scope, key",
    "clients": "key",
    "nodes": "id",
    "shares": "account, node",
    "shelved": "account, node",
    "grants": "id",
    "tokens": "id",
}

Progress = Callable[[int, int], None]  # is told how many rows are done, and of how many


def copy(source: Store, location: str, progress: Progress, *, retire: bool) -> int:
    """Gives the number of threads. Neither may be in use: a run that went on in both would do its work twice.

    For the same reason, with `retire` the source refuses to be opened from then on.
    """
    source.logs.database.read_now(_check_unused(source))
    mark = source.logs.database.read_now(duties.last_notice())

    def check_unchanged() -> None:
        if source.logs.database.read_now(duties.last_notice()) != mark:
            raise TreadleError("store_in_use", "the source was written to meanwhile, so nothing was copied")

    is_new = not (settings.is_url(location) or os.path.lexists(location))
    try:
        with Store(location) as target:
            target.logs.database.read_now(_check_unused(target))
            count = _copy(source, target, progress, check_unchanged)
    except BaseException:
        if is_new:  # empty, it could pass for the copy
            with contextlib.suppress(OSError):
                os.unlink(location)
        raise
    if retire:
        with source.logs.database.session(write=True) as write:
            write(run([receipts.put(*receipts.MOVED, os.fsencode(settings.shown(location)))]))
    return count


def back_up(source: Store, path: Path, progress: Progress) -> None:
    """Into a new SQLite file, while others go on writing. The file has its name only once it is whole."""
    if os.path.lexists(path):
        raise TreadleError("bad_input", f"{path} exists already, and was left as it is")
    try:
        with tempfile.TemporaryDirectory(prefix=f".{path.name[:50]}.", dir=path.parent) as folder:
            (draft := Path(folder, "backup.db")).touch(0o600)
            if source.logs.database.shared:
                with Store(draft) as target:
                    _copy(source, target, progress, lambda: None)
            else:
                source.logs.database.read_now(run([("VACUUM INTO ?", (str(draft),))]))
            draft.rename(path)
    except OSError as error:
        raise StoreError("store_unavailable", f"cannot write {path}: {error.strerror}") from None


def _check_unused(store: Store) -> Sql[None]:
    users = [f"a {worker.role} on {worker.device}" for worker in (yield from workers.every()) if worker.up]
    users += [f"a run of thread {id}" for id, _, lease in (yield from duties.held()) if leases.alive(lease)]
    if users:
        name, seconds = settings.shown(store.location), store.logs.keeper.lease_seconds
        remedy = f"stop that first. One that was killed counts for up to {seconds:g} s"
        raise TreadleError("store_in_use", f"{name} is in use by {users[0]}; {remedy}")


def _copy(source: Store, target: Store, progress: Progress, before_commit: Callable[[], None]) -> int:
    with source.logs.database.session(write=False) as read, target.logs.database.session(write=True) as write:
        write(_clear(target))
        counts = {table: read(_count(table)) for table in (*KEYS, "events")}
        done, total = 0, sum(counts.values())
        write(_insert("mirrors", _mirrors(read, write)))
        for table in KEYS:
            for rows in _pages(read, table):
                write(_insert(table, rows))
                progress(done := done + len(rows), total)
        indexed = write(_index_names())
        for rows in _events(read):
            write(_add_events(rows, indexed))
            progress(done := done + len(rows), total)
        write(_finish())
        before_commit()
    return counts["threads"]


def _count(table: str) -> Sql[int]:
    return int((yield f"SELECT count(*) FROM {table}", ())[0][0])


def _clear(target: Store) -> Sql[None]:
    for table in ("threads", "events", "nodes", "tokens"):
        if (yield f"SELECT 1 FROM {table} LIMIT 1", ()):
            problem = f"{settings.shown(target.location)} has {table} already, and a copy goes only into an empty store"
            raise TreadleError("store_not_empty", problem)
    yield from run((f"DELETE FROM {table}", ()) for table in (*KEYS, "mirrors"))


def _pages(read: Session, table: str) -> Iterator[list[Row]]:
    key, after = KEYS[table], Row()
    size = key.count(",") + 1
    while True:
        rest = f"WHERE ({key}) > ({', '.join('?' * size)})" if after else ""
        if not (rows := read(run([(f"SELECT * FROM {table} {rest} ORDER BY {key} LIMIT {PAGE}", after)]))):
            return
        yield rows
        after = rows[-1][:size]


def _mirrors(read: Session, write: Session) -> list[Row]:
    """This device's are for the same device there. A file keeps those of all devices, in case it is copied back."""
    rows = read(run([("SELECT node, device, folder FROM mirrors", ())]))
    here, there = read(nodes.this_device()), write(nodes.this_device())
    found = {(node, device): folder for node, device, folder in rows if device}
    claimed = {(node, folder) for (node, _), folder in found.items()} if there and not here else set()
    found |= {
        (node, there): folder for node, device, folder in rows if device == here and (node, folder) not in claimed
    }
    return [(*key, folder) for key, folder in found.items()]


def _events(read: Session) -> Iterator[list[Row]]:
    after: Row = (0, 0)
    rest = "FROM events WHERE (branch, seq) > (?, ?) ORDER BY branch, seq LIMIT ?"
    while lengths := read(run([(f"SELECT length(body) {rest}", (*after, PAGE))])):
        count = size = 0
        while count < len(lengths) and size < PAGE_BYTES:
            count, size = count + 1, size + lengths[count][0]
        yield (rows := read(run([(f"SELECT * {rest}", (*after, count))])))
        after = rows[-1][:2]


def _insert(table: str, rows: list[Row]) -> Sql[None]:
    if rows:
        yield f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows


def _index_names() -> Sql[dict[int, bool]]:
    """Gives each branch, and whether its messages are indexed."""
    rows = yield "SELECT b.id, b.name, t.name, lead IS NULL FROM branches b CROSS JOIN threads t ON t.id = thread", ()
    names = [search.name_row(id, name) for id, branch, name, listed in sorted(rows) if listed and branch == "main"]
    yield from search.add([row for found in names for row in found])
    return {id: bool(listed) for id, _, _, listed in rows}


def _add_events(rows: list[Row], indexed: dict[int, bool]) -> Sql[None]:
    """Without what an erasure had yet to remove."""
    yield from _insert("events", rows := [row for row in rows if row[0] in indexed])
    found = []
    for branch, _, body in rows:
        with contextlib.suppress(msgspec.DecodeError):  # a damaged event is copied as it is
            found += search.rows(branch, [event for event in ev.decode(1, body) if event]) if indexed[branch] else []
    yield from search.add(found)


def _finish() -> Sql[None]:
    yield erasure.forget_left()
    yield receipts.remove(*receipts.MOVED)
    yield "UPDATE branches SET expires = 0 WHERE holder IS NOT NULL", ()
    if (yield from is_postgres()):
        yield "SELECT setval(pg_get_serial_sequence('branches', 'id'), max(id)) FROM branches", ()
        for table in ("events", "search", *KEYS):
            if (yield f"SELECT 1 FROM {table} OFFSET {PAGE} LIMIT 1", ()):  # plans for a tiny one would not last
                yield f"ANALYZE {table}", ()
