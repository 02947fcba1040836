"""Routes that take a thread's work elsewhere."""

from typing import Any

from fastapi import APIRouter, Request

from treadle.host import continuing
from treadle.server.api import schemas
from treadle.server.api.common import As, Branch, Cursor, Limit, shown

router = APIRouter()


@router.post("/threads/{id}/continue", status_code=201)
async def continue_thread(
    session: As, request: Request, id: str, body: schemas.Choice | None = None, branch: Branch = "main"
) -> schemas.Thread:
    """Closes the thread, and starts a new one from its handoff text, under the same runner or another."""
    body = body or schemas.Choice()
    thread = await continuing.continue_thread(session, id, branch, body.runner, body.instance)
    request.state.thread = thread.id
    return await shown(session, thread)


@router.post("/threads/{id}/handoff")
async def hand_off(session: As, id: str) -> schemas.HandoffFile:
    """Ends the run, and writes the handoff file in the node's mirror."""
    return schemas.HandoffFile(path=await continuing.hand_off(session, id))


@router.get("/nodes/{id}/handoffs", response_model=schemas.Listed[schemas.Handoff])
async def list_handoffs(session: As, id: str, limit: Limit = 200, cursor: Cursor = None) -> dict[str, Any]:
    """The files in its mirror, the latest first."""
    found = await continuing.handoffs(session, id, limit, cursor)
    return {"items": [item.to_dict() for item in found], "next": found.next}


@router.post("/nodes/{id}/handoffs", status_code=201)
async def continue_from_handoff(session: As, request: Request, id: str, body: schemas.FromHandoff) -> schemas.Thread:
    """Starts a new thread from a file, and leaves the thread that it came from as it is."""
    thread = await continuing.continue_from(session, id, body.path, body.runner, body.instance)
    request.state.thread = thread.id
    return await shown(session, thread)
