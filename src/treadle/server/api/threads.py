"""Routes for runs and threads."""

import contextlib
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Request, Response

from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.parking import ParkAddress
from treadle.host import acting
from treadle.server.api import schemas
from treadle.server.api.common import As, Branch, Limit, shown
from treadle.server.limits import PAGE_BYTES
from treadle.store import listing

router = APIRouter()


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


@router.post("/runs", response_model=schemas.RunOutcome)
async def run(session: As, body: schemas.NewRun, request: Request) -> Response:
    """Answers once the run has an outcome. With no input it carries the thread on, or waits for the run that is."""
    outcome = await acting.run(session, body.agent, body.input, body.thread_id, body.branch, body.node_id)
    request.state.thread = outcome["thread_id"]
    request.state.passing = outcome.get("error", {}).get("code") == "branch_busy"  # a retry should try again
    return _json(outcome)


@router.post("/threads", status_code=201)
async def create_thread(session: As, request: Request, body: schemas.NewThread | None = None) -> schemas.Thread:
    """Makes a draft."""
    body = body or schemas.NewThread()
    thread = await acting.create_thread(session, body.node_id, body.runner, body.instance, body.worktree)
    request.state.thread = thread.id
    return await shown(session, thread)


@router.get("/threads", response_model=schemas.Listed[schemas.ThreadRow])
async def list_threads(session: As, query: Annotated[schemas.ThreadQuery, Query()]) -> Response:
    """Threads other than members: the latest to change first, or in a search the newest first."""
    wanted = listing.Filter(
        account=session.who.account,
        node=query.node_id,
        state=query.state,
        agent=query.runner,
        waiting=query.waiting,
        stranded=query.stranded,
        text=query.q,
    )
    page = await session.host.logs.read(listing.page(wanted, query.limit, query.cursor))
    return _json({"items": list(map(schemas.row_of, page)), "next": page.next})


@router.get("/threads/{id}")
async def get_thread(session: As, id: str, branch: Branch = "main") -> schemas.Thread:
    return await shown(session, await session.to_read(id, branch))


@router.patch("/threads/{id}")
async def edit_thread(session: As, id: str, body: schemas.ThreadEdit) -> schemas.Thread:
    """Only a draft can be given another runner."""
    limits = body.budget.model_dump(exclude_unset=True) if body.budget else {}
    thread = await acting.edit(session, id, body.name, body.runner, body.instance, body.worktree, limits)
    return await shown(session, thread)


@router.delete("/threads/{id}", status_code=204)
async def delete_thread(session: As, id: str) -> None:
    """Erases it for good, with its branches and members."""
    await acting.close(session, await session.to_change(id), erase=True)


@router.post("/threads/{id}/messages", status_code=202)
async def send_message(session: As, id: str, body: schemas.NewMessage, branch: Branch = "main") -> schemas.Thread:
    """Answers once the message is on disk. A live run gets it at its next step or turn; otherwise one is started."""
    await acting.send(session, thread := await session.to_change(id, branch), body.text)
    return await shown(session, thread)


@router.post("/threads/{id}/answers")
async def answer(session: As, id: str, body: schemas.NewAnswer, branch: Branch = "main") -> schemas.Thread:
    """Answers an address of the thread or of a member. The server carries the run on."""
    thread, address, by = await session.to_change(id, branch), ParkAddress(body.kind, body.id), session.who.account
    for name in ("args", "always"):
        if getattr(body, name) is not None and body.action != "approve":
            raise TreadleError("bad_input", f"{name} goes with approve, and not with {body.action}")
    if body.text is None and body.action in ("answer", "resolve"):
        raise TreadleError("bad_input", f"{body.action} needs a text")
    async with acting.answering(session, thread):
        match body.action:
            case "approve":
                await thread.approve(address, body.args, always=body.always, by=by)
            case "retry":
                await thread.retry(address, by=by)
            case other:
                await getattr(thread, other)(address, body.text or "", by=by)
    return await shown(session, thread)


@router.post("/threads/{id}/stop")
async def stop(session: As, id: str, branch: Branch = "main") -> schemas.Thread:
    """Cancels the turn and its open questions. An agent that only reports is asked to stop."""
    await acting.stop(session, thread := await session.to_change(id, branch))
    return await shown(session, thread)


@router.post("/threads/{id}/resume", status_code=202)
async def resume(session: As, id: str, branch: Branch = "main") -> schemas.Thread:
    """Goes on with what a run left unfinished, if anything. Unlike `POST /runs`, it does not wait for the outcome."""
    await acting.resume(session, thread := await session.to_change(id, branch))
    return await shown(session, thread)


@router.post("/threads/{id}/close", response_model=schemas.Thread, responses={204: {"description": "It was a draft."}})
async def close(session: As, id: str) -> schemas.Thread | Response:
    """Ends its runs and marks it as done. A draft is deleted."""
    await acting.close(session, thread := await session.to_change(id))
    with contextlib.suppress(NotFoundError):
        return await shown(session, thread)
    return Response(status_code=204)


@router.post("/threads/{id}/fork", status_code=201)
async def fork(session: As, id: str, body: schemas.NewFork | None = None, branch: Branch = "main") -> schemas.Thread:
    """Starts a branch, whose name is the answer's `branch`."""
    thread = await session.to_change(id, branch)
    return await shown(session, await acting.fork(session, thread, body.at if body else None))


@router.get("/threads/{id}/timeline", response_model=schemas.Listed[schemas.Event])
async def timeline(
    session: As,
    id: str,
    branch: Branch = "main",
    limit: Limit = 200,
    cursor: Annotated[int, Query(ge=0, description="The `next` of the page before: the last seq that you have.")] = 0,
) -> Response:
    """Oldest first."""
    view, items = await session.to_follow(id, branch), []
    async for page in view.pages(cursor, min(cursor + limit, view.row.head)):
        items += [event.to_dict() for event in page]
        if view.bytes_seen > PAGE_BYTES:
            break
    last = cursor + len(items)
    return _json({"items": items, "next": str(last) if last < view.row.head else None})


@router.get("/threads/{id}/pending", response_model=schemas.Listed[schemas.Pending])
async def pending(session: As, id: str, branch: Branch = "main") -> Response:
    """What the branch and its members wait on."""
    return _json({"items": await (await session.to_read(id, branch)).pending(), "next": None})


@router.get("/threads/{id}/members", response_model=schemas.Listed[schemas.ThreadRow])
async def members(session: As, id: str) -> dict[str, Any]:
    ids = [member.id for member in await (await session.to_read(id)).members()]
    return {"items": list(map(schemas.row_of, await session.host.logs.read(listing.several(ids)))), "next": None}


@router.get("/threads/{id}/usage")
async def usage(session: As, id: str, branch: Branch = "main") -> schemas.Usage:
    """What it has spent, with all its branches and descendants."""
    return schemas.Usage.model_validate(await (await session.to_read(id, branch)).usage())
