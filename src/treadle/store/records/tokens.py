"""Tokens, of which only the hash is kept. An account exists through its tokens."""

from msgspec import Struct
from msgspec.structs import astuple

from treadle.store.sql import Row, Sql


class Token(Struct, frozen=True):
    id: str
    hash: str
    account: str
    report_only: bool
    device: bool  # it may use this machine's folders and programs
    created: float


def _token(row: Row) -> Token:
    id, hash, account, report_only, device, created = row
    return Token(id, hash, account, bool(report_only), bool(device), created)


def get(id: str) -> Sql[Token | None]:
    rows = yield "SELECT * FROM tokens WHERE id = ?", (id,)
    return _token(rows[0]) if rows else None


def every() -> Sql[list[Token]]:
    return list(map(_token, (yield "SELECT * FROM tokens ORDER BY created", ())))


def add(token: Token) -> Sql[None]:
    yield "INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?)", astuple(token)


def remove(id_or_account: str) -> Sql[list[Token]]:
    return list(map(_token, (yield "DELETE FROM tokens WHERE id = ?1 OR account = ?1 RETURNING *", (id_or_account,))))
