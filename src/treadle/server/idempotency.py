"""`Idempotency-Key` on any POST.

The first answer that succeeded is kept, and given again. In case the server dies between an effect and keeping
its answer, the key also becomes the request id under which the effect is logged.
"""

import asyncio
import contextlib
import hashlib

import msgspec
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from treadle.core.errors import NotFoundError, TreadleError
from treadle.store import sql
from treadle.store.logs import Logs
from treadle.store.records import receipts

MAX_KEY = 256
KEPT_SECONDS = 86400


class Kept(msgspec.Struct, array_like=True):
    request: bytes  # a digest
    status: int = 0  # until there is an answer
    body: bytes = b""


class Idempotency:
    def __init__(self, logs: Logs, app: ASGIApp) -> None:
        self._logs = logs
        self._app = app
        self._working: dict[tuple[str, bytes], tuple[bytes, asyncio.Event]] = {}

    async def __call__(self, given: str, scope: Scope, receive: Receive, send: Send) -> None:
        if not 1 <= len(given) <= MAX_KEY:
            raise TreadleError("bad_input", f"Idempotency-Key has 1 to {MAX_KEY} characters")
        state = scope["state"]
        place = f"account {state['who'].account}", receipts.key("http", given)
        request = receipts.key(place[0], given, scope["path"], scope["query_string"].hex(), _digest(state["body"]))
        while place in self._working:
            first, done = self._working[place]
            _check_same(first, request)
            await done.wait()
        self._working[place] = request, (done := asyncio.Event())
        messages: list[Message] = []

        async def hold(message: Message) -> None:  # an answer goes out only once it is kept
            messages.append(message)

        try:
            await self._answer(place, request, scope, receive, hold)
        finally:
            del self._working[place]
            done.set()
            for message in messages:
                await send(message)

    async def _answer(
        self, place: tuple[str, bytes], request: bytes, scope: Scope, receive: Receive, send: Send
    ) -> None:
        if (found := await self._logs.read(receipts.get(*place))) == b"":
            raise NotFoundError("thread_not_found", "this request was carried out, and its thread has been erased")
        kept, state = msgspec.msgpack.decode(found, type=Kept) if found else Kept(request), scope["state"]
        _check_same(kept.request, request)
        if kept.status:
            again = Response(kept.body, kept.status, {"idempotent-replayed": "true"}, "application/json")
            return await again(scope, receive, send)

        async def note(message: Message) -> None:
            kept.status, kept.body = message.get("status", kept.status), kept.body + message.get("body", b"")
            await send(message)

        await self._keep(place, kept, None)
        state["request_id"] = request.hex()
        await self._app(scope, receive, note)
        if kept.status < 300 and not state.get("passing"):
            await self._keep(place, kept, state.get("thread"))
        elif kept.status < 500 and not found:  # it had no effect, so the key is free again
            await self._logs.write(sql.run, [receipts.remove(*place)])
        return None

    async def _keep(self, place: tuple[str, bytes], kept: Kept, thread: str | None) -> None:
        receipt = receipts.put(*place, msgspec.msgpack.encode(kept), thread=thread, seconds=KEPT_SECONDS)
        await self._logs.write(sql.run, [receipt])


def _digest(body: bytes) -> str:
    """The same JSON, however a client has spaced and ordered it."""
    with contextlib.suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        body = msgspec.json.encode(msgspec.json.decode(body), order="sorted")
    return hashlib.sha256(body).hexdigest()


def _check_same(first: bytes, request: bytes) -> None:
    if first != request:
        raise TreadleError("idempotency_key_reused", "this Idempotency-Key was used for another request")
