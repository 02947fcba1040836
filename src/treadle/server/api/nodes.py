"""Routes for nodes and the board."""

from typing import Any

from fastapi import APIRouter

from treadle.core.text import one_line
from treadle.host import projects
from treadle.host.board import Card, board
from treadle.host.session import Session
from treadle.server.api import schemas
from treadle.server.api.common import As, Cursor, Limit
from treadle.store import nodes

router = APIRouter()


def _shown(session: Session, node: nodes.Node) -> schemas.Node:
    """Its folder, and who else reads it, are its owner's business."""
    if node.account != session.who.account:
        node = nodes.Node(node.id, node.account, node.name, None, (session.who.account,))
    return schemas.Node.model_validate(node)


@router.post("/nodes", status_code=201)
async def create_node(session: As, body: schemas.NewNode) -> schemas.Node:
    return _shown(session, await projects.create_node(session, body.name, body.mirror, body.shared_with))


@router.get("/nodes", response_model=schemas.Listed[schemas.Node])
async def list_nodes(session: As, limit: Limit = 200, cursor: Cursor = None) -> dict[str, Any]:
    """Your own, and those that are shared with you."""
    found = await session.host.logs.read(nodes.visible(session.who.account, one_line(cursor or ""), limit + 1))
    last = found[limit - 1].id if len(found) > limit else None
    return {"items": [_shown(session, node) for node in found[:limit]], "next": last}


@router.get("/nodes/{id}")
async def get_node(session: As, id: str) -> schemas.Node:
    return _shown(session, await session.node(id))


@router.patch("/nodes/{id}")
async def edit_node(session: As, id: str, body: schemas.NodeEdit) -> schemas.Node:
    """`shared_with` names all the accounts that may read its threads. A `mirror` of null removes it."""
    return _shown(session, await projects.edit_node(session, id, body.model_dump(exclude_unset=True)))


@router.get("/board", response_model=schemas.Listed[Card])
async def get_board(session: As, limit: Limit = 200, cursor: Cursor = None) -> dict[str, Any]:
    """Who is working now, with members beneath their lead."""
    cards = await board(session.host.logs, session.who.account, limit, cursor)
    return {"items": cards, "next": cards.next}
