"""Routes for nodes and the board."""

from typing import Any

from fastapi import APIRouter
from msgspec.structs import asdict

from treadle.core.text import one_line
from treadle.host import projects
from treadle.host.board import Card, board
from treadle.host.session import Session
from treadle.server.api import schemas
from treadle.server.api.common import As, Cursor, Limit
from treadle.store.records import nodes

router = APIRouter()


async def _shown(session: Session, *found: nodes.Node) -> list[schemas.Node]:
    shelved = await session.host.logs.read(nodes.shelved(session.who.account))
    return [schemas.Node(**asdict(projects.as_seen(session, node)), open=node.id not in shelved) for node in found]


@router.post("/nodes", status_code=201)
async def create_node(session: As, body: schemas.NewNode) -> schemas.Node:
    return (await _shown(session, await projects.create_node(session, body.name, body.mirror, body.shared_with)))[0]


@router.get("/nodes", response_model=schemas.Listed[schemas.Node])
async def list_nodes(session: As, limit: Limit = 200, cursor: Cursor = None) -> dict[str, Any]:
    """Your own, and those that are shared with you."""
    found = await session.host.logs.read(nodes.visible(session.who.account, one_line(cursor or ""), limit + 1))
    last = found[limit - 1].id if len(found) > limit else None
    return {"items": await _shown(session, *found[:limit]), "next": last}


@router.get("/nodes/{id}")
async def get_node(session: As, id: str) -> schemas.Node:
    return (await _shown(session, await session.node(id)))[0]


@router.patch("/nodes/{id}")
async def edit_node(session: As, id: str, body: schemas.NodeEdit) -> schemas.Node:
    """`shared_with` names all the accounts that may read its threads. A `mirror` of null removes it."""
    return (await _shown(session, await projects.edit_node(session, id, body.model_dump(exclude_unset=True))))[0]


@router.get("/board", response_model=schemas.Listed[Card])
async def get_board(session: As, limit: Limit = 200, cursor: Cursor = None) -> dict[str, Any]:
    """Who is working now, with members beneath their lead."""
    cards = await board(session.host.logs, session.who.account, limit, cursor)
    return {"items": cards, "next": cards.next}
