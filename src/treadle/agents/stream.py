"""A run, observed. There is no second loop: streaming only listens."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from typing import Any, Generic, Self, TypeAlias

from treadle.agents.setup import Observer, TextDelta
from treadle.blocking import block_on, clean_up
from treadle.core.events import Event
from treadle.core.results import OutputT, RunResult
from treadle.store.thread import Thread

StreamItem: TypeAlias = TextDelta | Event | RunResult[OutputT]
Start: TypeAlias = Callable[[Observer], Coroutine[Any, Any, RunResult[OutputT]]]


class RunStream(Generic[OutputT]):
    """Iterate it with `async for`, or with `for` where you cannot await. A slow reader never holds the run up.

    Leaving early interrupts the run. Under `with` or `async with` that has happened by the end of the block.
    """

    def __init__(self, thread: Thread, start: Start[OutputT]) -> None:
        self.thread = thread  # a new one exists from the first item on
        self._start = start
        self._queue: asyncio.Queue[TextDelta | Event | None] = asyncio.Queue()
        self._task: asyncio.Task[RunResult[OutputT]] | None = None
        self._over = False

    async def __anext__(self) -> StreamItem[OutputT]:
        if self._over:
            raise StopAsyncIteration
        if self._task is None:
            self._task = asyncio.create_task(self._start(self._queue.put_nowait))
            self._task.add_done_callback(lambda _: self._queue.put_nowait(None))
        if (item := await self._queue.get()) is not None:
            return item
        self._over = True
        return self._task.result()

    async def __aiter__(self) -> AsyncIterator[StreamItem[OutputT]]:
        try:
            while not self._over:
                yield await self.__anext__()
        finally:
            await self.aclose()

    def __iter__(self) -> Iterator[StreamItem[OutputT]]:
        try:
            while not self._over:
                yield from block_on(self._next_few)
        finally:
            clean_up(self.aclose)

    async def _next_few(self) -> list[StreamItem[OutputT]]:
        """A trip to the loop's thread costs far more than an item. The last one waiting is left: it may be the end."""
        first = await anext(self)
        return [first, *filter(None, [self._queue.get_nowait() for _ in range(self._queue.qsize() - 1)])]

    async def aclose(self) -> None:
        if self._task is not None and not self._task.done():
            if not self._over:
                self._task.cancel()
            self._over = True
            await asyncio.wait([self._task])
        self._over = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        block_on(self.aclose)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
