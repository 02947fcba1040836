"""Notices changes to threads, whichever process made them."""

import asyncio
import contextlib

from treadle.core.errors import StoreError
from treadle.store import duties
from treadle.store.logs import Logs

POLL_SECONDS = 0.02


class Feed:
    """One task polls for all who wait, and only while there are any."""

    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._last = 0
        self._news = asyncio.Event()
        self._waiting = 0
        self._task: asyncio.Task[None] | None = None

    async def wait(self, after: int, seconds: float) -> None:
        """Until there is a notice with a higher id, for `seconds` at most."""
        self._waiting += 1
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._poll())
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while self._last <= after:
                        await self._news.wait()
        finally:
            self._waiting -= 1

    async def _poll(self) -> None:
        while self._waiting:
            with contextlib.suppress(StoreError):  # those who wait will meet it themselves
                if (last := await self._logs.read(duties.last_notice())) != self._last:
                    self._last, news, self._news = last, self._news, asyncio.Event()
                    news.set()
            await asyncio.sleep(POLL_SECONDS)
