"""Making and changing nodes."""

import os
from pathlib import Path
from typing import Any

from treadle.core import events as ev
from treadle.core.errors import TreadleError
from treadle.core.text import encodable
from treadle.host.session import Session
from treadle.store.records import nodes, tokens
from treadle.store.records.nodes import Node
from treadle.store.thread import checked_name


async def create_node(session: Session, name: str | None, mirror: str | None, shared_with: list[str]) -> Node:
    id, mirror = "n" + session.new_id()[1:], _mirror(session, mirror)
    if name is None and mirror is None:
        raise TreadleError("bad_input", "a node needs a name or a mirror")
    node = Node(
        id,
        session.who.account,
        checked_name((Path(mirror).name or mirror) if mirror and name is None else name or ""),
        mirror,
        tuple(await _others(session, shared_with)),
    )
    await session.host.logs.write(nodes.create, node, locks=[id])
    return await session.node(id)


async def edit_node(session: Session, id: str, edits: dict[str, Any]) -> Node:
    """Anyone who reads a node has an open list of their own. The rest is its owner's to change."""
    node = await (session.own_node if edits.keys() - {"open"} else session.node)(id)
    columns: dict[str, str | None] = {}
    if edits.get("name") is not None:
        columns["name"] = checked_name(edits["name"])
    if "mirror" in edits:
        columns["mirror"] = _mirror(session, edits["mirror"])
    shared = None if edits.get("shared_with") is None else await _others(session, edits["shared_with"])
    await session.host.logs.write(nodes.update, node.id, columns, shared, locks=[node.id])
    if edits.get("open") is not None:
        await session.host.logs.write(nodes.set_open, session.who.account, node.id, edits["open"], locks=[node.id])
    return await session.node(id)


def as_seen(session: Session, node: Node) -> Node:
    """Its folder, and who else reads it, are its owner's business."""
    own = node.account == session.who.account
    return node if own else Node(node.id, node.account, node.name, None, (session.who.account,))


async def _others(session: Session, accounts: list[str]) -> list[str]:
    known = {ev.OWNER, *(token.account for token in await session.host.logs.read(tokens.every()))}
    if unknown := set(accounts) - known:
        raise TreadleError("bad_input", f"shared_with names {min(unknown)!r}, and there is no such account")
    return sorted(set(accounts) - {session.who.account})


def _mirror(session: Session, given: str | None) -> str | None:
    if given is None:
        return None
    session.need_device("set a mirror")
    path = os.path.expanduser(encodable(given)) if "\0" not in given else ""
    if not (os.path.isabs(path) and os.path.isdir(path)):
        problem = "is no folder on the server" if os.path.isabs(path) else "is not an absolute path"
        raise TreadleError("bad_input", f"{given!r} {problem}, so it cannot be a node's mirror")
    return str(Path(path).resolve())
