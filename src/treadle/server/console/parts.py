"""What a page fetches when it is wanted: earlier messages, what is folded, the palette's results, and files."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from treadle.core.content import Image
from treadle.core.errors import NotFoundError
from treadle.host.session import Session
from treadle.server.api.common import As, Branch
from treadle.server.console import drawing, transcript
from treadle.server.console.excerpts import with_excerpts
from treadle.server.console.routes import Place
from treadle.server.console.rows import Lists
from treadle.server.console.transcript import Item, Transcript

FOUND = 8  # threads in the palette
Seqs = Annotated[list[Annotated[int, Query(ge=1)]], Query(max_length=1000)]
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

router = APIRouter(prefix="/ui")


@router.get("/static/{version}/{name}")
async def static(name: str) -> Response:
    if (content := drawing.static().get(name)) is None:
        raise NotFoundError("not_found", "the console has no such file")
    headers = drawing.HEADERS | {"cache-control": "private, max-age=31536000, immutable"}
    return Response(content, headers=headers, media_type=_TYPES[name[name.rindex(".") :]])


@router.get("/palette")
async def palette(session: As, q: Annotated[str, Query(max_length=1000)] = "") -> Response:
    lists, q = await Lists.of(session), q.strip()
    rows = await with_excerpts(lists, await lists.page(FOUND, text=q), q)
    nodes = [node for node in lists.nodes.values() if q and q.casefold() in node.name.casefold()]
    return drawing.html(drawing.draw("palette.html", rows=rows, nodes=nodes[:FOUND], query=q))


@router.get("/threads/{id}/earlier")
async def earlier(session: As, id: str, last: Place, branch: Branch = "main") -> Response:
    view = await session.to_follow(id, branch)
    before, log = await transcript.stretch(view, min(last, view.row.head), transcript.EARLIER)
    place = view.row.key
    return drawing.html(await asyncio.to_thread(drawing.draw_items, log.take(), *place, before))


@router.get("/threads/{id}/items/{index}")
async def unfolded(session: As, id: str, index: int, seq: Seqs, branch: Branch = "main") -> Response:
    item, work = await _item(session, id, branch, seq, index), ""
    if item.member is not None:
        try:
            member = await session.to_follow(item.member, "main")
            _, log = await transcript.stretch(member, member.row.head, transcript.FIRST)
            work = await asyncio.to_thread(drawing.draw_items, log.take(), item.member, "main")
        except NotFoundError:  # it has not begun yet
            item.member = None
    return drawing.html(
        await asyncio.to_thread(drawing.draw, "unfolded.html", item=item, work=work, thread=id, branch=branch)
    )


@router.get("/threads/{id}/items/{index}/text")
async def whole_text(session: As, id: str, index: int, seq: Seqs, branch: Branch = "main") -> Response:
    item = await _item(session, id, branch, seq, index)
    text = f"{item.tool} {item.arguments}\n\n{item.text}" if item.kind == "call" else item.text
    return Response(text, headers=drawing.HEADERS, media_type="text/plain")


@router.get("/threads/{id}/items/{index}/files/{number}")
async def attachment(session: As, id: str, index: int, number: int, seq: Seqs, branch: Branch = "main") -> Response:
    files = (await _item(session, id, branch, seq, index)).attachments
    if not 0 <= number < len(files):
        raise NotFoundError("not_found", "the message has no such file")
    saved = {} if isinstance(file := files[number], Image) else {"content-disposition": "attachment"}
    return Response(file.data, headers=drawing.HEADERS | saved, media_type=file.media_type)


async def _item(session: Session, id: str, branch: str, seqs: list[int], index: int) -> Item:
    view, log = await session.to_follow(id, branch), Transcript()
    for seq in sorted({seq for seq in seqs if seq <= view.row.head}):
        log.read(await view.event(seq))
    for item in log.take():
        if (item.seqs[0], item.index) == (seqs[0], index):
            return item
    raise NotFoundError("not_found", "the chat has no such item")
