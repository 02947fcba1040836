"""Notices changes to the store, whichever process made them."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from treadle.core.errors import StoreError

POLL_SECONDS = 0.02


class Feed:
    """One task polls for all who wait, and only while there are any."""

    def __init__(self, read: Callable[[], Awaitable[object]]) -> None:
        self.read = read
        self._last: object = None
        self._news = asyncio.Event()
        self._waiting = 0
        self._task: asyncio.Task[None] | None = None

    async def wait(self, seen: object, seconds: float) -> None:
        """Until `read` gives something else, for `seconds` at most."""
        if await self._look() != seen:
            return
        self._waiting += 1
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._poll())
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._news.wait()
        finally:
            self._waiting -= 1

    async def _look(self) -> object:
        if (last := await self.read()) != self._last:
            self._last, news, self._news = last, self._news, asyncio.Event()
            news.set()
        return last

    async def _poll(self) -> None:
        while self._waiting:
            await asyncio.sleep(POLL_SECONDS)
            with contextlib.suppress(StoreError):  # those who wait will meet it themselves
                await self._look()
