"""Replies as they are being written. Deltas are not logged, so they reach only streams in the run's own process."""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterator
from dataclasses import dataclass, field

from treadle.agents.setup import Observer, TextDelta
from treadle.core import events as ev
from treadle.store.branch import Branch

Key = tuple[str, str]  # thread and branch


@dataclass(slots=True)
class Draft:
    after: int  # the seq of the last event before its first piece
    pieces: list[str] = field(default_factory=list)


class Reader:
    """Readers share the drafts, and each keeps only its place, so a slow one costs a run nothing."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.wake = wake
        self.drafts: deque[Draft] = deque(maxlen=64)
        self._sent = 0  # pieces of the first draft

    def add(self, draft: Draft) -> None:
        if len(self.drafts) == self.drafts.maxlen:
            self._sent = 0
        self.drafts.append(draft)

    def take(self, seq: int) -> str:
        """The new text that comes after the event `seq`, and before the next."""
        text = ""
        while self.drafts and self.drafts[0].after <= seq:
            pieces = self.drafts[0].pieces
            text += "".join(pieces[self._sent :])
            self._sent = len(pieces)
            if len(self.drafts) == 1 or self.drafts[1].after > seq:
                break
            self.drafts.popleft()
            self._sent = 0
        return text


class Deltas:
    def __init__(self) -> None:
        self._readers: dict[Key, set[Reader]] = {}
        self._drafts: dict[Key, Draft] = {}

    @contextlib.contextmanager
    def writing(self, key: Key) -> Iterator[Observer]:
        seq, draft = 0, None

        def observe(item: TextDelta | ev.Event) -> None:
            nonlocal seq, draft
            if isinstance(item, ev.Event):
                seq = item.seq
                if draft is not None and isinstance(item.data, ev.ModelReplied | ev.ModelFailed):
                    draft = None
                    self._drafts.pop(key, None)
                return
            readers = self._readers.get(key, ())
            if draft is None:
                draft = self._drafts[key] = Draft(seq)
                for reader in readers:
                    reader.add(draft)
            draft.pieces.append(item.text)
            for reader in readers:
                reader.wake()

        try:
            yield observe
        finally:
            if draft is not None:
                self._drafts.pop(key, None)

    async def follow(self, view: Branch, seq: int, seconds: float) -> AsyncGenerator[list[TextDelta | ev.Event], None]:
        """The events after `seq` with the text between them, in batches. One comes every `seconds`, if only empty."""
        news, loop, stale = asyncio.Event(), asyncio.get_running_loop(), True
        timer: asyncio.TimerHandle | None = None

        def look_again() -> None:
            nonlocal stale
            stale = True
            news.set()

        with view.watching(look_again), self._reading((view.row.thread, view.row.name), news.set) as reader:
            while True:
                news.clear()
                if stale:  # a piece of text needs no look at the store
                    stale = False
                    await view.look()
                    if timer is not None:
                        timer.cancel()
                    timer = loop.call_later(seconds, look_again)
                async for page in view.pages(seq, view.row.head):
                    batch: list[TextDelta | ev.Event] = []
                    for event in page:
                        if reader.drafts and (text := reader.take(seq)):
                            batch.append(TextDelta(text))
                        batch.append(event)
                        seq = event.seq
                    yield batch
                    await asyncio.sleep(0)  # a long history is read without holding up the other streams
                yield [TextDelta(text)] if (text := reader.take(seq)) else []
                await news.wait()

    @contextlib.contextmanager
    def _reading(self, key: Key, wake: Callable[[], None]) -> Iterator[Reader]:
        """One that comes in mid-reply gets it from its start."""
        self._readers.setdefault(key, set()).add(reader := Reader(wake))
        if key in self._drafts:
            reader.add(self._drafts[key])
        try:
            yield reader
        finally:
            self._readers[key].discard(reader)
            if not self._readers[key]:
                del self._readers[key]
