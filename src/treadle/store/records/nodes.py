"""Nodes: the projects that threads belong to, and the accounts that they are shared with."""

import json
from pathlib import PurePath

from msgspec import Struct

from treadle import settings
from treadle.core.text import encodable
from treadle.store.sql import Row, Sql, is_postgres

_SELECT = """
    SELECT id, account, name, (SELECT folder FROM mirrors WHERE node = nodes.id AND device = ?1),
        (SELECT string_agg(account, ' ') FROM shares WHERE node = nodes.id)
    FROM nodes
"""


class Node(Struct, frozen=True):
    id: str
    account: str
    name: str
    mirror: str | None = None  # its folder on this device, with links resolved
    shared_with: tuple[str, ...] = ()


def _node(row: Row) -> Node:
    id, account, name, mirror, shares = row
    return Node(id, account, name, mirror, tuple(sorted((shares or "").split())))


def this_device() -> Sql[str]:
    return settings.device() if (yield from is_postgres()) else ""


def get(id: str) -> Sql[Node | None]:
    rows = yield f"{_SELECT} WHERE id = ?2", ((yield from this_device()), id)
    return _node(rows[0]) if rows else None


def visible(account: str, after: str, limit: int) -> Sql[list[Node]]:
    rows = yield (
        f"{_SELECT} WHERE id > ?3 AND (account = ?2 OR id IN (SELECT node FROM shares WHERE account = ?2))"
        " ORDER BY id LIMIT ?4",
        ((yield from this_device()), account, after, limit),
    )
    return list(map(_node, rows))


def holding(account: str, folder: PurePath) -> Sql[str | None]:
    """The account's node whose mirror is nearest above a folder."""
    rows = yield (
        "SELECT id FROM nodes JOIN mirrors ON node = id WHERE account = ? AND device = ?"
        " AND folder IN (SELECT value FROM json_each(?)) ORDER BY length(folder) DESC, id LIMIT 1",
        (account, (yield from this_device()), json.dumps([encodable(str(path)) for path in (folder, *folder.parents)])),
    )
    return rows[0][0] if rows else None


def create(node: Node) -> Sql[None]:
    if not (yield from get(node.id)):
        yield "INSERT INTO nodes VALUES (?, ?, ?)", (node.id, node.account, node.name)
        yield from update(node.id, {"mirror": node.mirror}, list(node.shared_with))


def update(id: str, columns: dict[str, str | None], shared_with: list[str] | None) -> Sql[None]:
    if "name" in columns:
        yield "UPDATE nodes SET name = ? WHERE id = ?", (columns["name"], id)
    if "mirror" in columns:
        yield "DELETE FROM mirrors WHERE node = ? AND device = ?", (place := (id, (yield from this_device())))
        if columns["mirror"] is not None:
            yield "INSERT INTO mirrors VALUES (?, ?, ?)", (*place, columns["mirror"])
    if shared_with is not None:
        yield "DELETE FROM shares WHERE node = ?", (id,)
        yield "INSERT INTO shares VALUES (?, ?)", [(account, id) for account in shared_with]


def shelved(account: str) -> Sql[set[str]]:
    return {node for (node,) in (yield "SELECT node FROM shelved WHERE account = ?", (account,))}


def set_open(account: str, id: str, open: bool) -> Sql[None]:
    yield "DELETE FROM shelved WHERE account = ? AND node = ?", (account, id)
    if not open:
        yield "INSERT INTO shelved VALUES (?, ?)", (account, id)
