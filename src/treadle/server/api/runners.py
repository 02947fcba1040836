"""Routes for what coding CLIs bring: the runners, what they are always allowed, and what they have changed."""

from typing import Any

from fastapi import APIRouter

from treadle.core.text import one_line
from treadle.host.changes import changes
from treadle.host.offers import offers
from treadle.server.api import schemas
from treadle.server.api.common import As, Branch, Cursor, Limit
from treadle.store.records import grants

router = APIRouter()


@router.get("/runners", response_model=schemas.Listed[schemas.Runner])
async def list_runners(session: As) -> dict[str, Any]:
    """Those that you may use."""
    return {"items": offers(session), "next": None}


@router.get("/grants", response_model=schemas.Listed[schemas.Grant])
async def list_grants(
    session: As, thread_id: str | None = None, node_id: str | None = None, limit: Limit = 200, cursor: Cursor = None
) -> dict[str, Any]:
    """What you have said that a coding CLI may always do."""
    every = sorted(await session.host.logs.read(grants.every(session.who.account)), key=lambda grant: grant.id)
    found = [
        g for g in every if thread_id in (None, g.thread_id) and node_id in (None, g.node_id) and g.id > (cursor or "")
    ]
    return {"items": found[:limit], "next": found[limit - 1].id if len(found) > limit else None}


@router.delete("/grants/{id}", status_code=204)
async def revoke_grant(session: As, id: str) -> None:
    if not await session.host.logs.write(grants.remove, one_line(id), session.who.account):
        raise grants.not_found(id)


@router.get("/threads/{id}/diff")
async def diff(session: As, id: str, branch: Branch = "main") -> schemas.Diff:
    """With a worktree, all that differs from its mirror's commit. Without, the edits that its CLI has reported."""
    thread, who = await session.to_read(id, branch), session.who
    own = who.device and (await thread.info()).account == who.account  # a worktree holds more than the log shares
    return schemas.Diff.model_validate(await changes(thread, from_git=own))
