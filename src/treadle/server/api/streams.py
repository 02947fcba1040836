"""Server-sent events. Each stream reads from the store at its own pace, so a slow one holds nothing up."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Header, Query, Request
from sse_starlette import EventSourceResponse
from sse_starlette.sse import SendTimeoutError
from starlette.types import Receive, Scope, Send

from treadle.agents.setup import TextDelta
from treadle.core.errors import TreadleError
from treadle.core.events import Event
from treadle.host.host import Host
from treadle.host.session import Session
from treadle.server.api import schemas
from treadle.server.api.common import As, Branch
from treadle.server.limits import Streams
from treadle.store import duties, listing
from treadle.store.branch import Branch as BranchView

SEND_SECONDS = 30.0  # after which a reader that takes nothing is dropped
RECHECK_SECONDS = 1.0  # that a stream may outlive its token or its share
KEPT_FRAMES = 2000
_encode = msgspec.json.Encoder(enc_hook=str).encode  # the console's HTML is a subclass of str
_OPEN = b"retry: 1000\n\n"
_DESCRIBED: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}}

router = APIRouter()
LastId = Annotated[int | None, Header(alias="Last-Event-ID", ge=0, lt=2**62)]
After = Annotated[int | None, Query(ge=0, lt=2**62, description="For a client that cannot send `Last-Event-ID`.")]


class Stream(EventSourceResponse):
    def __init__(self, request: Request, session: Session, frames: AsyncIterator[bytes]) -> None:
        super().__init__(frames, send_timeout=SEND_SECONDS, sep="\n")
        self._streams: Streams = request.app.state.streams
        self._who = session.who
        self._streams.check(session.who)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._streams.counting(self._who), contextlib.suppress(SendTimeoutError):
            await super().__call__(scope, receive, send)


def frame(value: object, id: int | None = None) -> bytes:
    """JSON has no raw line breaks, so no text can end a frame."""
    return b"%bdata: %b\n\n" % (b"" if id is None else b"id: %d\n" % id, _encode(value))


@router.get("/threads/{id}/events", response_class=EventSourceResponse, status_code=200, responses=_DESCRIBED)
async def thread_events(
    session: As, request: Request, id: str, branch: Branch = "main", last: LastId = None, after: After = None
) -> Stream:
    """The branch's events, each with its `seq` as id, and between them `text_delta`s, which have none."""
    view = await session.to_follow(id, branch)
    return Stream(request, session, _follow(session, view, (after or 0) if last is None else last))


async def _follow(session: Session, view: BranchView, seq: int) -> AsyncGenerator[bytes, None]:
    host, checked = session.host, time.monotonic()
    yield _OPEN
    with contextlib.suppress(TreadleError):  # it was deleted, or is no longer shared; a reconnect is told why
        async with contextlib.aclosing(host.dispatcher.deltas.follow(view, seq, RECHECK_SECONDS)) as batches:
            async for batch in batches:
                if time.monotonic() - checked >= RECHECK_SECONDS:
                    checked = time.monotonic()
                    await session.info(view.row.thread)
                    if not await host.accounts.still_valid(session.who):
                        return
                if batch:
                    yield b"".join(map(_frame_of, batch))


def _frame_of(item: TextDelta | Event) -> bytes:
    if isinstance(item, TextDelta):
        return frame({"type": "text_delta", "text": item.text})
    return frame(item.to_dict(), item.seq)


@router.get("/events", response_class=EventSourceResponse, status_code=200, responses=_DESCRIBED)
async def account_events(session: As, request: Request, last: LastId = None, after: After = None) -> Stream:
    """From now on, each change to a thread that you can see: `thread` with its row, or `deleted`.

    After `reset`, some were missed, so read your lists again.
    """
    latest = await session.host.logs.read(duties.last_notice())
    start = next(id for id in (last, after, latest) if id is not None)
    return Stream(request, session, _changes(session, request.app.state.frames, start, latest))


async def _changes(session: Session, frames: "Frames", after: int, latest: int) -> AsyncGenerator[bytes, None]:
    host = session.host
    # With an id, so that a client which is cut off before its first change can resume too.
    yield b"id: %d\n%b" % (after, _OPEN) if after <= latest else frame({"type": "reset"}, after := latest)
    with contextlib.suppress(TreadleError):
        while await host.accounts.still_valid(session.who):
            found = []
            if (notices := await host.logs.read(duties.notices(after, 200))) and notices[0].id > after + 1:
                found.append(frame({"type": "reset"}, notices[0].id - 1))
            for notice in notices:
                if await session.can_see(notice.account, notice.node, notice.state):
                    found.append(await frames.of(notice))
                after = notice.id
            if any(found):
                yield b"".join(found)
            await asyncio.sleep(0)
            await host.feed.wait(after, RECHECK_SECONDS)


class Frames:
    """The frame of each notice, made once for all streams."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._kept: dict[int, bytes] = {}

    async def of(self, notice: duties.Notice) -> bytes:
        if (made := self._kept.get(notice.id)) is None:
            made = self._kept[notice.id] = await self._make(notice)
            if len(self._kept) > KEPT_FRAMES:
                del self._kept[next(iter(self._kept))]
        return made

    async def _make(self, notice: duties.Notice) -> bytes:
        if notice.state == "deleted":
            return frame({"type": "deleted", "thread_id": notice.thread}, notice.id)
        info = await self._host.logs.read(listing.one(notice.thread))
        if info is None or info.account != notice.account:
            return b""
        if notice.ready and not info.stranded and info.agent in (*self._host.dispatcher.names, *self._host.skills):
            return b""  # it is suspended only until a server or a worker starts its run
        row = {**schemas.row_of(info), "state": notice.state, "waiting": bool(notice.waiting)}
        return frame({"type": "thread", "thread_id": info.id, **row}, notice.id)
