"""The connection to an MCP server, over stdio or streamable HTTP."""

from __future__ import annotations

import asyncio
import contextlib
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from importlib.metadata import version
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import msgspec

from treadle.agents.tools import EffectUnknownError, SourceError, describe

if TYPE_CHECKING:
    import httpx2
    from mcp import Client, types

CONNECT_SECONDS = 60.0  # a server that a package runner must fetch first is slow to start
PROBE_SECONDS = 10.0
CLOSE_SECONDS = 5.0
MAX_PAGES = 1000

Check = Callable[["_Link"], Awaitable[None]]


class McpServer:
    """It connects at first use, and again whenever the server has gone."""

    def __init__(
        self,
        server: str | Sequence[str | os.PathLike[str]],
        name: str = "",
        env: Mapping[str, str] | None = None,
        cwd: str | os.PathLike[str] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.server = server if isinstance(server, str) else [os.fspath(word) for word in server]
        # For messages. The rest of a URL or a command may hold a secret.
        where = urlsplit(server).netloc.rpartition("@")[2] if isinstance(server, str) else self.server[0]
        self.label = f"MCP server {name or where}"
        self._env, self._cwd, self._headers = dict(env or {}), os.fspath(cwd) if cwd else None, dict(headers or {})
        self.known: dict[str, types.Tool] = {}  # as it last listed them
        self._links: dict[asyncio.AbstractEventLoop, _Link] = {}

    async def tools(self) -> dict[str, types.Tool]:
        """Asked for afresh, and the same dict for as long as they stay the same."""
        await self._link(_Link.relist)
        return self.known

    async def tool(self, name: str) -> types.Tool | None:
        """It also makes sure that the server is there."""
        await self._link(_Link.ping)
        return self.known.get(name) or (await self.tools()).get(name)

    async def call(self, name: str, arguments: dict[str, Any], *, probe: bool = True) -> types.CallToolResult:
        """Raises `SourceError` if nothing was sent, and `EffectUnknownError` if no answer came."""
        from mcp import MCPError, types
        from mcp.shared.exceptions import SessionNotFoundError

        link = await self._link(_Link.ping if probe else None)
        link.calls += 1
        try:
            return await link.client.call_tool(name, arguments)
        except Exception as error:
            # A server that answers with an error has dealt with the call. These stand for a lost or unreadable answer.
            answered = isinstance(error, MCPError) and error.code not in (
                types.PARSE_ERROR,
                types.CONNECTION_CLOSED,
                types.REQUEST_TIMEOUT,
                types.INTERNAL_ERROR,
            )
            if answered or isinstance(error, SessionNotFoundError):
                raise
            raise EffectUnknownError(f"{self.label} gave no result: {describe(error)}") from error
        finally:
            link.calls -= 1
            if link.dropped:
                link.drop()

    async def aclose(self) -> None:
        if link := self._links.pop(asyncio.get_running_loop(), None):
            link.close()
            await asyncio.wait([link.task])

    async def _link(self, check: Check | None) -> _Link:
        loop = asyncio.get_running_loop()
        if (link := self._links.get(loop)) is not None:
            if check and link.ready.done() and not link.dropped:
                await link.check(check)
            if link.dropped and not link.calls:  # so that a process has ended before the next begins
                await asyncio.wait([link.task])
        if (link := self._links.get(loop)) is None or link.dropped:
            self._links = {other: kept for other, kept in self._links.items() if not other.is_closed()}
            link = self._links[loop] = _Link(self)
        if problem := await asyncio.shield(link.ready):
            raise problem
        return link

    @contextlib.asynccontextmanager
    async def _client(self) -> AsyncIterator[Client]:
        from mcp import Client, StdioServerParameters, types
        from mcp.client.stdio import stdio_client
        from mcp.client.streamable_http import streamable_http_client

        async with contextlib.AsyncExitStack() as stack:
            if isinstance(self.server, str):
                http = await stack.enter_async_context(_http_client(self._headers))
                transport = streamable_http_client(
                    self.server, http_client=http, keep_open_on_network_error=True, max_sse_event_size=64 * 2**20
                )
            else:
                command, *args = self.server
                parameters = StdioServerParameters(command=command, args=args, env=self._env, cwd=self._cwd)
                transport = stdio_client(parameters, sys.__stderr__ or sys.stderr)  # a notebook's stderr is no file
            us = types.Implementation(name="treadle", version=version("treadle"))
            # A result that misses its schema still means that the call took effect.
            client = Client(transport, client_info=us, cache=None, validate_tool_results=False)
            yield await stack.enter_async_context(client)


class _Error(msgspec.Struct):
    code: int
    message: str


class _Message(msgspec.Struct):
    id: Any = None
    method: str = ""
    error: _Error | None = None


def _http_client(headers: Mapping[str, str]) -> httpx2.AsyncClient:
    import httpx2

    class Http(httpx2.AsyncClient):
        async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
            if request.method == "DELETE":
                request.extensions["timeout"] = httpx2.Timeout(CLOSE_SECONDS).as_dict()
            response = await super().send(request, **options)
            if request.method != "POST" or (error := await _error_of(response)) is None:
                return response
            await response.aclose()
            body = {"jsonrpc": "2.0", "id": None, "error": msgspec.to_builtins(error)}
            return httpx2.Response(max(response.status_code, 400), json=body, request=request)

    # With a limit on connections, a call would wait for others to end, and could time out unsent.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=20)
    return Http(headers=headers, timeout=httpx2.Timeout(30, read=None), limits=limits)


async def _error_of(response: httpx2.Response) -> _Error | None:
    """What HTTP's own failures mean. The SDK drops their status, and does not tell a refusal from a lost answer."""
    from mcp import types

    status, kind = response.status_code, response.headers.get("content-type", "").lower()
    said = f"HTTP {status} {response.reason_phrase}"
    if status < 400:
        if status >= 300 or (status != 202 and kind.startswith(("application/json", "text/event-stream"))):
            return None
        sent = msgspec.json.decode(response.request.content, type=_Message)
        return _Error(types.INTERNAL_ERROR, f"{said}, with no MCP in it") if sent.method and sent.id else None
    given = None
    if kind.startswith("application/json"):
        with contextlib.suppress(ValueError, RecursionError):
            given = msgspec.json.decode(await response.aread(), type=_Message).error
    if status >= 500 or status == 408:  # perhaps a gateway's, behind which the call goes on
        return _Error(types.INTERNAL_ERROR, f"{said}: {given.message}" if given else said)
    return None if given and b'"jsonrpc"' in response.content else _Error(types.INVALID_REQUEST, said)


class _Link:
    """A connection. The SDK wants it opened and closed by one task, so it has its own."""

    client: Client

    def __init__(self, source: McpServer) -> None:
        self.dropped = False
        self.calls = 0  # in flight
        self.ready: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self.task = asyncio.create_task(self._hold())
        self._source = source
        self._checks: dict[Check, asyncio.Task[None]] = {}

    async def _hold(self) -> None:
        source = self._source
        problem: Exception = SourceError(f"the connection to {source.label} was closed")
        try:
            async with asyncio.timeout(CONNECT_SECONDS) as limit, source._client() as self.client:
                await self.relist()
                limit.reschedule(None)
                self.ready.set_result(None)
                await asyncio.Event().wait()
        except Exception as error:
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            problem = SourceError(f"cannot use {source.label}: {describe(error)}")
        finally:
            self.dropped = True
            if not self.ready.done():
                self.ready.set_result(problem)

    async def relist(self) -> None:
        listed: dict[str, types.Tool] = {}
        cursor: str | None = None
        seen: set[str | None] = set()
        while cursor not in seen:  # an empty cursor is one like any other, and None is the end
            if len(seen) == MAX_PAGES:
                raise ValueError(f"it has more than {MAX_PAGES} pages of tools")
            seen.add(cursor)
            page = await self.client.list_tools(cursor=cursor)
            listed |= {t.name: t for t in page.tools if not (t.execution and t.execution.task_support == "required")}
            cursor = page.next_cursor
        if listed != self._source.known:
            self._source.known = listed

    async def ping(self) -> None:
        """Asked before a call, so that one to a server that died while idle is not taken for an unknown effect."""
        from mcp import MCPError, types

        session = self.client.session
        if session.discover_result is not None:  # the newest protocol has no ping
            await session.send_discover(self.client.protocol_version)
            return
        try:
            await session.send_ping()
        except MCPError as error:
            if type(error) is not MCPError or error.code != types.METHOD_NOT_FOUND:  # which is an answer too
                raise

    async def check(self, check: Check) -> None:
        """Drop the connection if the check fails. Those who ask at once share one."""
        if (running := self._checks.get(check)) is None or running.done():
            running = self._checks[check] = asyncio.create_task(self._check(check))
        await asyncio.shield(running)

    async def _check(self, check: Check) -> None:
        from mcp.shared.exceptions import RequestTimeoutError

        try:
            async with asyncio.timeout(PROBE_SECONDS):
                await check(self)
        except (TimeoutError, RequestTimeoutError):
            if not self.calls:  # or it may only be busy with those
                self.drop()
        except Exception:  # if it lasts, the next connection reports it
            self.drop()

    def drop(self) -> None:
        self.dropped = True
        if not self.calls:
            self.close()

    def close(self) -> None:
        if not self.task.cancelling():  # a second would break off the SDK's ending of the process
            self.task.cancel()
