"""Notifications. They only save time: whoever misses one finds out later by other means."""

import asyncio
import json
from collections.abc import Callable

from treadle.store.postgres.pool import ERRORS, Target
from treadle.store.sql import Sql

MAX_PAYLOAD = 7999  # bytes
PING_SECONDS = 10.0


def notify(channel: str, payloads: list[str]) -> Sql[None]:
    yield "SELECT count(pg_notify(?, value)) FROM json_each(?)", (channel, json.dumps(payloads))


async def listen(target: Target, hearers: dict[str, Callable[[str], None]]) -> None:
    """Pass each channel's payloads to its function, on the caller's loop, until cancelled."""
    while True:
        try:
            await _listen_once(target, hearers)
        except ERRORS:
            await asyncio.sleep(0.25)


async def _listen_once(target: Target, hearers: dict[str, Callable[[str], None]]) -> None:
    connection, ended = await target.connect(), asyncio.Event()
    try:
        connection.add_termination_listener(lambda _: ended.set())
        for name in hearers:
            await connection.add_listener(name, lambda _, __, channel, payload: hearers[channel](str(payload)))
        while not ended.is_set():
            try:
                await asyncio.wait_for(ended.wait(), PING_SECONDS)
            except TimeoutError:
                await connection.execute("SELECT", timeout=PING_SECONDS)
    finally:
        connection.terminate()
