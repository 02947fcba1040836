"""Nodes: the projects that threads belong to, and the accounts that they are shared with."""

import json
from pathlib import PurePath

from msgspec import Struct

from treadle.store.sql import Row, Sql

_SELECT = """
    SELECT id, account, name, mirror, (SELECT json_group_array(account) FROM shares WHERE node = nodes.id) FROM nodes
"""


class Node(Struct, frozen=True):
    id: str
    account: str
    name: str
    mirror: str | None = None  # its folder, with links resolved
    shared_with: tuple[str, ...] = ()


def _node(row: Row) -> Node:
    id, account, name, mirror, shares = row
    return Node(id, account, name, mirror, tuple(sorted(json.loads(shares))))


def get(id: str) -> Sql[Node | None]:
    rows = yield f"{_SELECT} WHERE id = ?", (id,)
    return _node(rows[0]) if rows else None


def visible(account: str, after: str, limit: int) -> Sql[list[Node]]:
    rows = yield (
        f"{_SELECT} WHERE id > ?2 AND (account = ?1 OR id IN (SELECT node FROM shares WHERE account = ?1))"
        " ORDER BY id LIMIT ?3",
        (account, after, limit),
    )
    return list(map(_node, rows))


def holding(account: str, folder: PurePath) -> Sql[str | None]:
    """The account's node whose mirror is nearest above a folder."""
    rows = yield (
        "SELECT id FROM nodes WHERE account = ? AND mirror IN (SELECT value FROM json_each(?))"
        " ORDER BY length(mirror) DESC, id LIMIT 1",
        (account, json.dumps([str(path) for path in (folder, *folder.parents)])),
    )
    return rows[0][0] if rows else None


def create(node: Node) -> Sql[None]:
    if not (yield from get(node.id)):
        yield "INSERT INTO nodes VALUES (?, ?, ?, ?)", (node.id, node.account, node.name, node.mirror)
        yield "INSERT INTO shares VALUES (?, ?)", [(account, node.id) for account in node.shared_with]


def update(id: str, columns: dict[str, str | None], shared_with: list[str] | None) -> Sql[None]:
    for column, value in columns.items():
        yield f"UPDATE nodes SET {column} = ? WHERE id = ?", (value, id)
    if shared_with is not None:
        yield "DELETE FROM shares WHERE node = ?", (id,)
        yield "INSERT INTO shares VALUES (?, ?)", [(account, id) for account in shared_with]


def shelved(account: str) -> Sql[set[str]]:
    return {node for (node,) in (yield "SELECT node FROM shelved WHERE account = ?", (account,))}


def set_open(account: str, id: str, open: bool) -> Sql[None]:
    yield "DELETE FROM shelved WHERE account = ? AND node = ?", (account, id)
    if not open:
        yield "INSERT INTO shelved VALUES (?, ?)", (account, id)
