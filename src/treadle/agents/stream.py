"""A run, observed. There is no second loop: streaming only listens."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator
from typing import Any, Generic, Self, TypeAlias

from treadle.agents.run import TextDelta
from treadle.blocking import block_on
from treadle.core.events import Event
from treadle.core.results import OutputT, RunResult
from treadle.store.thread import Thread

StreamItem: TypeAlias = TextDelta | Event | RunResult[OutputT]
Observer = Callable[[TextDelta | Event], None]
Start: TypeAlias = Callable[[Observer], Coroutine[Any, Any, RunResult[OutputT]]]


class RunStream(Generic[OutputT]):
    """Iterate it with `async for`, or with `for` where you cannot await. A slow reader never holds the run up.

    Leaving early interrupts the run. Under `async with` that has happened by the end of the block.
    """

    def __init__(self, thread: Thread, start: Start[OutputT]) -> None:
        self.thread = thread  # a new one exists from the first item on
        self._items = _items(start)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> StreamItem[OutputT]:
        return await anext(self._items)

    def __iter__(self) -> Iterator[StreamItem[OutputT]]:
        try:
            while (item := block_on(lambda: anext(self._items, None))) is not None:
                yield item
        finally:
            block_on(self.aclose)

    async def aclose(self) -> None:
        await self._items.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


async def _items(start: Start[OutputT]) -> AsyncGenerator[StreamItem[OutputT]]:
    queue: asyncio.Queue[TextDelta | Event | None] = asyncio.Queue()
    task = asyncio.create_task(start(queue.put_nowait))
    task.add_done_callback(lambda _: queue.put_nowait(None))
    try:
        while (item := await queue.get()) is not None:
            yield item
        yield task.result()
    finally:
        if task.cancel():
            await asyncio.wait([task])
