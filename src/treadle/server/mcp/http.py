"""`/mcp`: streamable HTTP, with and without protocol sessions.

The SDK keeps its sessions in memory, so a restart would end them, and Gemini CLI never recovers from that. So
it serves each request by itself, and the sessions are kept here, in the store, where any server finds them.
"""

import asyncio
import contextlib
import ipaddress
import os
import time
from collections.abc import AsyncIterator

import msgspec
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.types.version import KNOWN_PROTOCOL_VERSIONS
from sse_starlette import EventSourceResponse
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import Message, Receive, Scope, Send

from treadle.core.text import one_line
from treadle.host.host import Host
from treadle.reporting.reporter import Caller
from treadle.server.limits import Streams
from treadle.server.mcp.providers import Providers
from treadle.server.mcp.tools import Context, Origin, Tools
from treadle.store import sql
from treadle.store.records import clients
from treadle.store.records.clients import Client

HEADER = "mcp-session-id"
RECONNECT_SECONDS = 2.0  # that a client whose stream has closed is given to be heard again


class _ClientInfo(msgspec.Struct):
    name: str = ""


class _Params(msgspec.Struct, rename="camel"):
    client_info: _ClientInfo = msgspec.field(default_factory=_ClientInfo)


class _Opening(msgspec.Struct):
    method: str = ""
    params: _Params = msgspec.field(default_factory=_Params)


class Endpoint:
    def __init__(self, host: Host, streams: Streams) -> None:
        self._host = host
        self._streams = streams
        self._providers = Providers(host.config.providers)
        self._managers: dict[bool, StreamableHTTPSessionManager] = {}  # by whether Treadle drives the client
        self._turnstile = asyncio.Semaphore(4)  # as at the API, so that a rush holds no stream up
        self._drops: dict[str, asyncio.Task[None]] = {}  # that are about to happen

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for driven in (False, True):
            tools = Tools(self._host.reporter, self._providers, _origin, for_driven=driven)
            self._managers[driven] = StreamableHTTPSessionManager(tools.server, json_response=True, stateless=True)
        async with self._managers[False].run(), self._managers[True].run():
            try:
                yield
            finally:
                for task in self._drops.values():
                    task.cancel()
                await self._providers.aclose()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, who, method = Headers(scope=scope), scope["state"]["who"], scope["method"]
        id, version = headers.get(HEADER), headers.get("mcp-protocol-version")
        client = None if id is None else await self._host.logs.read(clients.get(_key(id)))
        response: Response | None = None
        if client is not None and client.account == who.account and (drop := self._drops.pop(client.key, None)):
            drop.cancel()
        if id is not None and (client is None or client.account != who.account):
            response = _refusal(404, "Session not found")
        elif method != "POST" and version not in (None, *KNOWN_PROTOCOL_VERSIONS):  # the SDK checks that of a POST
            response = _refusal(400, f"Unsupported protocol version; use one of {', '.join(KNOWN_PROTOCOL_VERSIONS)}")
        elif client is not None and method == "DELETE":
            await self._host.reporter.leave(client.key, "drop", forget=True)
            response = Response()
        elif client is not None and method == "GET":
            return await self._hold(client.key, scope, receive, send)
        if response is not None:
            return await response(scope, receive, send)
        scope["state"]["client"] = client
        if client is None and b'"initialize"' in (body := scope["state"]["body"]):
            with contextlib.suppress(msgspec.DecodeError, RecursionError):
                if (opening := msgspec.json.decode(body, type=_Opening)).method == "initialize":
                    send = self._opening(who.account, one_line(opening.params.client_info.name)[:100], send)
        async with self._turnstile:
            await asyncio.sleep(0)
        return await self._managers[who.driven is not None].handle_request(scope, receive, send)

    def _opening(self, account: str, agent: str, send: Send) -> Send:
        start: Message = {}  # held back, since only the body says whether it succeeded

        async def with_session(message: Message) -> None:
            if message["type"] == "http.response.start":
                return start.update(message)
            if start["status"] == 200 and "result" in msgspec.json.decode(message["body"]):
                id = os.urandom(16).hex()
                await self._host.logs.write(sql.run, [clients.put(Client(_key(id), account, agent, seen=time.time()))])
                start["headers"] = [*start["headers"], (HEADER.encode(), id.encode())]
            await send(start)
            return await send(message)

        return with_session

    async def _hold(self, key: str, scope: Scope, receive: Receive, send: Send) -> None:
        """Nothing is ever sent on a session's own stream. Its end is how a killed client is noticed."""
        connected, closed = self._host.connected, False

        async def silence() -> AsyncIterator[bytes]:
            while await self._host.accounts.still_valid(scope["state"]["who"]):
                yield b": open\n\n"
                await asyncio.sleep(15)

        async def note_close(_: Message) -> None:  # not called when it is the server that stops
            nonlocal closed
            closed = True

        self._streams.check(scope["state"]["who"])
        connected[key] += 1
        try:
            with self._streams.counting(scope["state"]["who"]):
                await EventSourceResponse(silence(), ping=0, client_close_handler_callable=note_close)(
                    scope, receive, send
                )
        finally:
            connected[key] -= 1
            if not connected[key]:
                del connected[key]
        if closed and key not in self._drops:
            self._drops[key] = asyncio.create_task(self._drop_unless_back(key))

    async def _drop_unless_back(self, key: str) -> None:
        await asyncio.sleep(RECONNECT_SECONDS)
        del self._drops[key]
        if key not in self._host.connected and not self._host.dispatcher.pause.asked:
            await self._host.reporter.leave(key, "drop")


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": message}}, status)


def _key(id: str) -> str:
    return f"http {id}"


async def _origin(context: Context) -> Origin:
    assert context.request is not None
    scope = context.request.scope
    who, client = scope["state"]["who"], scope["state"]["client"]
    key = client.key if client else None
    return Origin(
        Caller(who.account, key, client.agent if client else "", opened=client is not None, device=_device(scope)),
        key,
        who.device,
        driven=who.driven,
    )


def _device(scope: Scope) -> str:
    """A client on another machine is known only by its address."""
    address = scope["client"][0] if scope.get("client") else ""
    with contextlib.suppress(ValueError):
        if address != "127.0.0.1" and not ipaddress.ip_address(address).is_loopback:
            return address
    return ""
