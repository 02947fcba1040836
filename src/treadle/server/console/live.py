"""A window's one stream: its page whenever that differs, what a chat gains, and what is worth a notification."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator
from typing import Any

from treadle.agents.setup import TextDelta
from treadle.core import events as ev
from treadle.core.errors import NotFoundError, TreadleError
from treadle.host.session import Session
from treadle.server.api.streams import RECHECK_SECONDS, frame
from treadle.server.console import drawing, labels, markup, transcript
from treadle.server.console.rows import Lists, name_of
from treadle.server.console.window import Window
from treadle.store import duties, listing
from treadle.store.branch import Branch

QUIET_SECONDS = 2.0  # after which a page is drawn anyway, since an agent goes stale without any write
ALIVE_SECONDS = 10.0  # after which it is sent anyway, so that a window can tell a dead connection
MAX_MISSED = 2000  # events, beyond which a chat starts again from its end
MAX_ALARMS = 3
Frames = AsyncGenerator[dict[str, Any], None]
_ENDS_A_DRAFT = ev.ModelReplied | ev.ModelFailed | ev.RunEnded | ev.TurnEnded
_ALARMS = {"waiting": labels.WAITING, "failed": "Its run has failed"}


async def stream(*sources: Frames) -> AsyncGenerator[bytes, None]:
    """It ends with the first of them. Each waits for a slow reader, and then sends only how things stand."""
    queue: asyncio.Queue[bytes | Exception | None] = asyncio.Queue(1)

    async def pump(source: Frames) -> None:
        try:
            async with contextlib.aclosing(source):
                async for each in source:
                    await queue.put(frame(each))
        except Exception as error:
            return await queue.put(error)
        return await queue.put(None)

    yield frame({"version": drawing.version()})
    tasks = [asyncio.create_task(pump(source)) for source in sources]
    try:
        while isinstance(item := await queue.get(), bytes):
            yield item
    finally:
        for task in tasks:
            task.cancel()
    if isinstance(item, NotFoundError):
        yield frame({"gone": True})
    elif item is not None and not isinstance(item, TreadleError):  # the window tries again, and is told why
        raise item


async def pages(window: Window, since: int, *, hidden: bool) -> Frames:
    """A window that nobody can see needs only its count."""
    session, commits, sent, spoke = window.session, window.session.host.commits, None, 0.0
    while await session.host.accounts.still_valid(session.who):
        began, seen, acted = time.monotonic(), await commits.read(), session.host.acted
        now = (
            {"waiting": labels.count(len(await Lists(session, [], set()).waiting()))} if hidden else await window.draw()
        )
        since, alarms = await _alarms(session, since)
        if now != sent or alarms or began - spoke >= ALIVE_SECONDS:
            yield {**now, "alarms": alarms, "since": since}
            sent, spoke = now, began
        with contextlib.suppress(TimeoutError):  # a person is shown at once what they have done
            await asyncio.wait_for(acted.wait(), _rest(began, 0.25 if hidden else 0.04, 12))
        await commits.wait(seen, QUIET_SECONDS)


async def _alarms(session: Session, since: int) -> tuple[int, list[dict[str, object]]]:
    read = session.host.logs.read
    latest, found = await read(duties.last_notice()), []
    for notice in await read(duties.alarms(session.who.account, since, latest, MAX_ALARMS)):
        if (info := await read(listing.one(notice.thread))) and (info.waiting or notice.alarm == "failed"):
            url = drawing.url(f"threads/{info.id}", branch=notice.branch)
            found.append({"id": notice.id, "title": name_of(info), "body": _ALARMS[str(notice.alarm)], "url": url})
    return latest, found


async def chat(session: Session, view: Branch, seq: int) -> Frames:
    """For a window that has the transcript up to `seq`."""
    place = view.row.key
    if not 0 <= view.row.head - seq <= MAX_MISSED:
        yield {"behind": True}
        return
    _, log = await transcript.stretch(view, seq, 0)
    log.take()
    draft, news, checked = markup.Stream(), {"cleared": True}, time.monotonic()
    async with contextlib.aclosing(session.host.dispatcher.deltas.follow(view, seq, RECHECK_SECONDS)) as batches:
        async for batch in batches:
            began, text = time.monotonic(), ""
            if began - checked >= RECHECK_SECONDS:  # that it is still shared
                checked, _ = began, await session.info(view.row.thread)
            for item in batch:
                if isinstance(item, TextDelta):
                    text += item.text
                    continue
                log.read(item)
                seq = item.seq
                if isinstance(item.data, _ENDS_A_DRAFT):
                    draft, text, news = markup.Stream(), "", {"cleared": True}
            if batch or news:
                # In a thread, since Markdown is slow enough to hold up other streams.
                items = await asyncio.to_thread(drawing.draw_items, taken, *place) if (taken := log.take()) else ""
                typed = await asyncio.to_thread(draft.add, text) if text else None
                yield {"seq": seq, "items": items, "typed": typed, **news}
                news = {}
                if seq >= view.row.head:  # large events come one at a time
                    await asyncio.sleep(_rest(began, 0.025, 3))


def _rest(began: float, least: float, times: int) -> float:
    """In proportion to the work, so that a window takes a small share of the server however busy its agents are."""
    return min(max(least, (time.monotonic() - began) * times), QUIET_SECONDS)
