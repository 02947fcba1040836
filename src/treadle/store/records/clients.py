"""Who reports on which thread. A client is an MCP connection, or a conversation of a CLI that has hooks."""

from msgspec import Struct
from msgspec.structs import astuple

from treadle.store.records import receipts
from treadle.store.sql import Row, Sql, Statement, run

HOOK = "hook "  # how a conversation's key begins


class Client(Struct, frozen=True):
    key: str
    account: str
    agent: str = ""
    process: str | None = None
    thread: str | None = None
    attached: int = 0
    seen: float = 0.0


def get(key: str) -> Sql[Client | None]:
    rows = yield "SELECT * FROM clients WHERE key = ?", (key,)
    return Client(*rows[0]) if rows else None


def unchanged(key: str, client: Client | None) -> tuple[Statement, list[Row]]:
    """A guard for an append."""
    return ("SELECT * FROM clients WHERE key = ?", (key,)), [astuple(client)] if client else []


def conversations(process: str, since: float) -> Sql[list[Client]]:
    """Those that a CLI's process has open, the latest first."""
    rows = yield (
        "SELECT * FROM clients WHERE attached = 1 AND process = ? AND seen >= ? AND key LIKE ? ORDER BY seen DESC",
        (process, since, f"{HOOK}%"),
    )
    return [Client(*row) for row in rows]


def attached(thread: str | None = None) -> Sql[list[Client]]:
    if thread is None:
        rows = yield "SELECT * FROM clients WHERE attached = 1", ()
    else:
        rows = yield "SELECT * FROM clients WHERE thread = ? AND +attached = 1", (thread,)
    return [Client(*row) for row in rows]


def of_thread(thread: str) -> Sql[list[Client]]:
    """The latest first."""
    return [Client(*row) for row in (yield "SELECT * FROM clients WHERE thread = ? ORDER BY seen DESC", (thread,))]


def none_attached(thread: str) -> tuple[Statement, list[Row]]:
    """A guard for an append."""
    return ("SELECT 1 FROM clients WHERE thread = ? AND +attached = 1", (thread,)), []


def unbind(thread: str) -> Statement:
    return "UPDATE clients SET thread = NULL, attached = 0 WHERE thread = ?", (thread,)


def put(client: Client) -> Statement:
    return (
        "INSERT INTO clients VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET"
        " process = excluded.process, thread = excluded.thread, attached = excluded.attached, seen = excluded.seen",
        astuple(client),
    )


def move_hooks(old: str, new: str) -> Statement:
    return "UPDATE clients SET thread = ? WHERE thread = ? AND key LIKE ?", (new, old, f"{HOOK}%")


def forget(key: str) -> list[Statement]:
    return [("DELETE FROM clients WHERE key = ?", (key,)), receipts.forget(key)]


def expire(before: float) -> Sql[None]:
    for (key,) in (yield "SELECT key FROM clients WHERE attached = 0 AND seen < ? LIMIT 1000", (before,)):
        yield from run(forget(key))
