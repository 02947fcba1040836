"""Carries text deltas between the processes of a PostgreSQL store, but only those that someone is reading."""

import asyncio
import contextlib
import math
import os
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from treadle.core.errors import StoreError
from treadle.core.text import encodable
from treadle.dispatch.deltas import Deltas, Draft
from treadle.store.postgres import channels
from treadle.store.sql import Key

if TYPE_CHECKING:
    from treadle.store.postgres.database import Postgres

REST_SECONDS = 0.025  # between notifications, in which pieces gather
ASK_SECONDS = 1.0  # between a reader's reminders. It is forgotten after three.
CHARACTERS = (channels.MAX_PAYLOAD - 500) // 6  # JSON takes six bytes for some
KEYS = channels.MAX_PAYLOAD // 200


class Wanted(Struct, array_like=True, tag="wanted"):
    sender: str
    keys: list[Key]
    anew: bool  # from the start of the reply


class Piece(Struct, array_like=True, tag="piece"):
    sender: str
    key: Key
    after: int  # which draft
    offset: int
    text: str


_decode = msgspec.json.Decoder(Wanted | Piece).decode


@dataclass(slots=True)
class Sent:
    until: float  # when it is no longer wanted
    draft: Draft | None = None
    pieces: int = 0
    length: int = 0


class Relay:
    def __init__(self, database: "Postgres", deltas: Deltas) -> None:
        self._database, self._deltas = database, deltas
        self._id = os.urandom(6).hex()
        self._sent: dict[Key, Sent] = {}
        self._grown: set[Key] = set()
        self._lacking: set[Key] = set()
        self._stirred = asyncio.Event()
        self._reminded = -math.inf
        deltas.on_text, deltas.on_reader = self._note_text, self._ask

    def hear(self, payload: str) -> None:
        if (message := _decode(payload)).sender == self._id:
            return
        if isinstance(message, Piece):
            if not self._deltas.receive(message.key, message.after, message.offset, message.text):
                self._ask(message.key)
            return
        until = time.monotonic() + 3 * ASK_SECONDS
        for key in message.keys:
            if message.anew or key not in self._sent:
                self._sent[key] = Sent(until)
                self._note_text(key)
            self._sent[key].until = until

    def _note_text(self, key: Key) -> None:
        if key in self._sent:
            self._grown.add(key)
            self._stirred.set()

    def _ask(self, key: Key) -> None:
        self._lacking.add(key)
        self._stirred.set()

    async def keep_sending(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), ASK_SECONDS)
            self._stirred.clear()
            if messages := [*self._questions(), *self._pieces()]:
                payloads = [msgspec.json.encode(message).decode() for message in messages]
                with contextlib.suppress(StoreError):  # a reader that finds a gap asks again
                    await self._database.read(channels.notify(self._database.channel, payloads))
                await asyncio.sleep(REST_SECONDS)

    def _questions(self) -> list[Wanted]:
        lists, self._lacking = [(list(self._lacking), True)], set()
        if (now := time.monotonic()) - self._reminded >= ASK_SECONDS:
            self._reminded = now
            self._sent = {key: sent for key, sent in self._sent.items() if sent.until > now}
            lists.append((self._deltas.read, False))
        return [
            Wanted(self._id, keys[at : at + KEYS], anew) for keys, anew in lists for at in range(0, len(keys), KEYS)
        ]

    def _pieces(self) -> list[Piece]:
        found, grown, self._grown = [], self._grown, set()
        for key in grown:
            if (draft := self._deltas.own(key)) is None or (sent := self._sent.get(key)) is None:
                continue
            if sent.draft is not draft:
                sent.draft, sent.pieces, sent.length = draft, 0, 0
            text = encodable("".join(draft.pieces[sent.pieces :]))
            for at in range(0, len(text), CHARACTERS):
                found.append(Piece(self._id, key, draft.after, sent.length + at, text[at : at + CHARACTERS]))
            sent.pieces, sent.length = len(draft.pieces), sent.length + len(text)
        return found
