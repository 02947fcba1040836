"""What a server looks for in the store: news, and work that nobody has asked it to do."""

import json
from collections.abc import Collection

from msgspec import Struct

from treadle.store import listing
from treadle.store.sql import LEASE_LEFT, Lease, Sql


class Notice(Struct, frozen=True):
    """A row of `changes`."""

    id: int
    thread: str
    branch: str
    seq: int
    account: str
    node: str | None
    state: str
    waiting: int
    ready: int
    alarm: str | None


def notices(after: int, limit: int) -> Sql[list[Notice]]:
    return [Notice(*row) for row in (yield "SELECT * FROM changes WHERE id > ? ORDER BY id LIMIT ?", (after, limit))]


def alarms(account: str, after: int, last: int, limit: int) -> Sql[list[Notice]]:
    """The latest, of the account's threads other than members."""
    rows = yield (
        "SELECT c.* FROM changes c CROSS JOIN threads t ON t.id = c.thread WHERE c.id > ? AND c.id <= ?"
        " AND alarm IS NOT NULL AND c.account = ? AND lead IS NULL ORDER BY c.id DESC LIMIT ?",
        (after, last, account, limit),
    )
    return [Notice(*row) for row in rows]


def last_notice() -> Sql[int]:
    [(id,)] = yield "SELECT coalesce(max(id), 0) FROM changes", ()
    return int(id)


def ready(agents: Collection[str], before: float) -> Sql[list[tuple[str, str, str]]]:
    """Branches that have waited for one of these agents since before that time. A member is run by its lead."""
    return (
        yield (
            "SELECT thread, b.name, b.agent FROM branches b CROSS JOIN threads t ON t.id = b.thread"
            " WHERE duty = 'ready' AND lead IS NULL AND updated < ? AND b.agent IN (SELECT value FROM json_each(?))"
            " ORDER BY updated",
            (int(before * 1e6), json.dumps(list(agents))),
        )
    )


def held() -> Sql[list[tuple[str, str, Lease]]]:
    """Branches that are live, or in the middle of a cancel."""
    rows = yield (
        f"SELECT thread, name, holder, {LEASE_LEFT} FROM branches b WHERE duty IN ('held', 'idle', 'cancelling')",
        (),
    )
    return [(thread, name, Lease(holder, left)) for thread, name, holder, left in rows]


def count_waiting() -> Sql[int]:
    total = 0
    for account in (yield from listing.accounts()):
        select = "SELECT count(*) FROM threads WHERE account = ? AND state = 'running' AND lead IS NULL AND waiting = 1"
        total += (yield select, (account,))[0][0]
    return total


def stirred(after: int, last: int) -> Sql[list[str]]:
    """The waiting roots of the members that these notices are about."""
    rows = yield (
        "SELECT DISTINCT r.id FROM changes c CROSS JOIN threads m ON m.id = c.thread"
        " CROSS JOIN threads r ON r.id = m.root WHERE c.id > ? AND c.id <= ? AND r.waiting = 1",
        (after, last),
    )
    return [id for (id,) in rows]


def silent(since: float) -> Sql[list[str]]:
    """Reported threads whose run has had no step since then."""
    return [id for (id,) in (yield "SELECT thread FROM branches WHERE duty = 'reported' AND clock < ?", (since,))]


def aged(state: str, column: str, before: float) -> Sql[list[str]]:
    """Threads in that state whose time in `column` is earlier."""
    found: list[str] = []
    for account in (yield from listing.accounts()):
        rows = yield (
            f"SELECT id FROM threads WHERE account = ? AND state = ? AND lead IS NULL AND {column} < ?",
            (account, state, int(before * 1e6)),
        )
        found += [id for (id,) in rows]
    return found


def running_branch(thread: str) -> Sql[str | None]:
    """The one that is live, if one is; else one that waits."""
    rows = yield (
        "SELECT name FROM branches WHERE thread = ? AND state = 'running' ORDER BY holder IS NULL, id LIMIT 1",
        (thread,),
    )
    return rows[0][0] if rows else None


def closed(thread: str, before: float) -> Sql[bool]:
    return bool((yield "SELECT 1 FROM threads WHERE id = ? AND closed < ?", (thread, int(before * 1e6))))
