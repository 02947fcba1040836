"""Replies as they are being written. Deltas are not logged. On PostgreSQL `relay.py` takes them to other processes."""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterator
from dataclasses import dataclass, field

from treadle.agents.setup import Observer, TextDelta
from treadle.core import events as ev
from treadle.store.branch import Branch
from treadle.store.sql import Key

_ENDS = (
    ev.ModelReplied | ev.ModelFailed | ev.RunEnded | ev.TurnEnded | ev.ModelRequested | ev.TurnStarted | ev.StepReported
)


@dataclass(slots=True)
class Draft:
    after: int  # the seq of the last event before its first piece
    pieces: list[str] = field(default_factory=list)
    relayed: int | None = None  # its length, if it is written in another process. Its log can then overtake it.


class Reader:
    """Readers share the drafts, and each keeps only its place, so a slow one costs a run nothing."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.wake = wake
        self.drafts: deque[Draft] = deque(maxlen=64)
        self.floor = 0  # the seq of an event before which all relayed drafts are over
        self._sent = 0  # pieces of the first draft

    def add(self, draft: Draft) -> None:
        if draft.after < self.floor and draft.relayed is not None:
            return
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

    def finish(self, event: ev.Event) -> str:
        """An event ends the relayed drafts before it. Gives what it has of their text, and has not come yet."""
        self.floor, rest = event.seq, ""
        while self.drafts and self.drafts[0].after < event.seq and self.drafts[0].relayed is not None:
            shown, self._sent = "".join(self.drafts.popleft().pieces[: self._sent]), 0
            if isinstance(event.data, ev.ModelReplied | ev.ModelFailed) and event.data.text.startswith(shown):
                rest = event.data.text[len(shown) :]
        return rest


class Deltas:
    def __init__(self) -> None:
        self._readers: dict[Key, set[Reader]] = {}
        self._drafts: dict[Key, Draft] = {}
        self.on_text: Callable[[Key], None] | None = None
        self.on_reader: Callable[[Key], None] | None = None

    @property
    def read(self) -> list[Key]:
        return list(self._readers)

    def own(self, key: Key) -> Draft | None:
        return draft if (draft := self._drafts.get(key)) and draft.relayed is None else None

    def receive(self, key: Key, after: int, offset: int, text: str) -> bool:
        """Text from another process, which may come twice. False if some before it is missing."""
        readers, draft = self._readers.get(key), self._drafts.get(key)
        if not readers or (draft and (draft.relayed is None or draft.after > after)):
            return True
        if draft is None or draft.after < after:
            draft = self._drafts[key] = Draft(after, relayed=0)
            for reader in readers:
                reader.add(draft)
        if offset > (length := draft.relayed or 0):
            return False
        if new := text[length - offset :]:
            draft.pieces.append(new)
            draft.relayed = length + len(new)
            for reader in readers:
                reader.wake()
        return True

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
            if self.on_text is not None:
                self.on_text(key)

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

        over = self.on_reader and await view.latest(_ends_drafts, min(seq, view.row.head))
        key, floor = view.row.key, over.seq if over else 0
        with view.watching(look_again), self._reading(key, news.set, floor) as reader:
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
                        if self.on_reader and _ends_drafts(event.data) and (text := reader.finish(event)):
                            batch.append(TextDelta(text))
                        batch.append(event)
                        seq = event.seq
                    yield batch
                    await asyncio.sleep(0)  # a long history is read without holding up the other streams
                yield [TextDelta(text)] if (text := reader.take(seq)) else []
                await news.wait()

    @contextlib.contextmanager
    def _reading(self, key: Key, wake: Callable[[], None], floor: int) -> Iterator[Reader]:
        """One that comes in mid-reply gets it from its start."""
        if key not in self._readers and self.on_reader is not None:
            self.on_reader(key)
        self._readers.setdefault(key, set()).add(reader := Reader(wake))
        reader.floor = floor
        if key in self._drafts:
            reader.add(self._drafts[key])
        try:
            yield reader
        finally:
            self._readers[key].discard(reader)
            if not self._readers[key]:
                del self._readers[key]
                if self.own(key) is None:
                    self._drafts.pop(key, None)


def _ends_drafts(data: ev.EventData) -> bool:
    return isinstance(data, _ENDS)  # a reported thread has no reply, so a step ends the search
