"""The console's pages. With `?live=`, each address gives its page's stream."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from msgspec.json import decode

from treadle.core.errors import StoreError, TreadleError
from treadle.core.lifecycle import ThreadState
from treadle.host.session import Session
from treadle.server import problems
from treadle.server.api.common import As, Branch, Cursor
from treadle.server.api.streams import Stream
from treadle.server.console import chat, drawing, live, pages, transcript
from treadle.server.console.live import Frames
from treadle.server.console.rows import Lists
from treadle.server.console.window import Load, Window
from treadle.store import duties

Place = Annotated[int, Query(ge=0, lt=2**62)]


class PageRoute(APIRoute):
    """What goes wrong is told on a page too."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except (TreadleError, RequestValidationError) as error:
                problem = problems.response_for(error)
                if "live" in request.query_params or isinstance(error, StoreError):
                    return problem
                return await explain(request, problem)

        return explained


async def explain(request: Request, problem: Response) -> Response:
    async def load(_: Lists) -> pages.Page:
        return pages.Page("problem.html", told["title"], {"detail": told["detail"]})

    told, session = decode(bytes(problem.body)), Session(request.app.state.host, request.scope["state"]["who"])
    return drawing.html(await Window(request, session, load).document(0), problem.status_code)


router = APIRouter(route_class=PageRoute)


@dataclass
class _Visit:
    request: Request
    session: Session
    live: str | None
    since: int  # the latest notice that the window has heard of

    async def show(self, load: Load, *sources: Frames, **more: Any) -> Response:
        window = Window(self.request, self.session, load)
        if self.live is None:
            since = await self.session.host.logs.read(duties.last_notice())
            return drawing.html(await window.document(since, **more))
        frames = live.stream(live.pages(window, self.since, hidden=self.live == "hidden"), *sources)
        return Stream(self.request, self.session, frames)


async def _visit(
    request: Request, session: As, live: Literal["seen", "hidden"] | None = None, since: Place = 0
) -> _Visit:
    return _Visit(request, session, live, since)


Visit = Annotated[_Visit, Depends(_visit)]


@router.get("/")
async def overview(visit: Visit) -> Response:
    return await visit.show(pages.overview)


@router.get("/quaero")
async def quaero(visit: Visit) -> Response:
    return await visit.show(pages.quaero)


@router.get("/runners")
async def runners(visit: Visit) -> Response:
    return await visit.show(pages.runners)


@router.get("/nodes")
async def every_node(visit: Visit) -> Response:
    return await visit.show(pages.every_node)


@router.get("/nodes/{id}")
async def node(visit: Visit, id: str, archived: bool = False, cursor: Cursor = None, older: Cursor = None) -> Response:
    return await visit.show(partial(pages.node, id=id, archived=archived, cursor=cursor, older=older))


@router.get("/nodes/{id}/settings")
async def node_settings(visit: Visit, id: str) -> Response:
    return await visit.show(partial(pages.node_settings, id=id))


@router.get("/threads")
async def threads(
    visit: Visit,
    q: Annotated[str, Query(max_length=1000)] = "",
    state: ThreadState | None = None,
    cursor: Cursor = None,
) -> Response:
    return await visit.show(partial(pages.threads, query=q.strip(), state=state, cursor=cursor))


@router.get("/threads/{id}")
async def thread(visit: Visit, id: str, branch: Branch = "main", seq: Place = 0) -> Response:
    session, load = visit.session, partial(chat.chat, id=id, branch=branch, live=visit.live is not None)
    view = await session.to_follow(id, branch)
    if visit.live is not None:
        return await visit.show(load, *([live.chat(session, view, seq)] if visit.live == "seen" else []))
    before, log = await transcript.stretch(view, view.row.head, transcript.FIRST)
    items = await asyncio.to_thread(drawing.draw_items, log.take(), view.row.thread, view.row.name, before)
    return await visit.show(load, transcript={"seq": view.row.head, "html": items})


@router.get("/threads/{id}/changes")
async def changes(visit: Visit, id: str, branch: Branch = "main", file: str | None = None) -> Response:
    return await visit.show(partial(chat.diff, id=id, branch=branch, path=file, kept={}))
