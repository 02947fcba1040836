"""What is remembered of a request, so that a repeat of it applies nothing.

A receipt is written in the transaction of its effect. One whose scope is a thread is fenced by that thread's
log, as long as it is read after the log. It goes when its scope does, or when it expires.
"""

import hashlib
import json
import time

from treadle.store.sql import Sql, Statement

MOVED = "store", b"moved"  # the place of one that says where a store has been copied to


def key(*parts: object) -> bytes:
    """Short, and it keeps no text."""
    return hashlib.blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).digest()


def lookup(scope: str, key: bytes) -> Statement:
    return "SELECT value FROM receipts WHERE scope = ? AND key = ?", (scope, key)


def get(scope: str, key: bytes) -> Sql[bytes | None]:
    rows = yield lookup(scope, key)
    return rows[0][0] if rows else None


def put(scope: str, key: bytes, value: bytes, *, thread: str | None = None, seconds: float | None = None) -> Statement:
    """`thread` is one with which it is erased, where that is not its scope."""
    return (
        "INSERT INTO receipts VALUES (?, ?, ?, ?, ?) ON CONFLICT (scope, key)"
        " DO UPDATE SET value = excluded.value, thread = excluded.thread, expires = excluded.expires",
        (scope, key, value, thread, seconds and time.time() + seconds),
    )


def remove(scope: str, key: bytes) -> Statement:
    return "DELETE FROM receipts WHERE scope = ? AND key = ?", (scope, key)


def forget(scope: str) -> Statement:
    return "DELETE FROM receipts WHERE scope = ?", (scope,)


def expire() -> Statement:
    return "DELETE FROM receipts WHERE expires < ?", (time.time(),)
