"""The connection to an MCP server, over stdio or streamable HTTP."""

from __future__ import annotations

import asyncio
import contextlib
import os
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from treadle.agents.tools import EffectUnknownError, SourceError, describe

if TYPE_CHECKING:
    from mcp import Client, types

CONNECT_SECONDS = 60.0  # a server that a package runner must fetch first is slow to start
PROBE_SECONDS = 10.0
MAX_TOOLS = 1000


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
        self._links: dict[asyncio.AbstractEventLoop, _Link] = {}

    async def tools(self, *, probe: bool = True) -> dict[str, types.Tool]:
        """The same dict for as long as the connection lasts."""
        return (await self._link(probe=probe)).tools

    async def call(self, name: str, arguments: dict[str, Any], *, probe: bool = True) -> types.CallToolResult:
        """Raises `SourceError` if nothing was sent, and `EffectUnknownError` if no answer came."""
        from mcp import MCPError, types
        from mcp.shared.exceptions import SessionNotFoundError

        link = await self._link(probe=probe)
        link.calls += 1
        try:
            return await link.client.call_tool(name, arguments)
        except Exception as error:
            # A server that answers with an error has dealt with the call. A gateway's 5xx comes as an internal error.
            answered = isinstance(error, MCPError) and error.code not in (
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
            link.task.cancel()
            await asyncio.wait([link.task])

    async def _link(self, *, probe: bool) -> _Link:
        loop = asyncio.get_running_loop()
        link = self._links.get(loop)
        if link is not None and probe and link.ready.done() and not await link.alive():
            link.drop()
        if (link := self._links.get(loop)) is None or link.dropped:
            self._links = {other: kept for other, kept in self._links.items() if not other.is_closed()}
            link = self._links[loop] = _Link(self)
        if problem := await asyncio.shield(link.ready):
            raise problem
        return link

    @contextlib.asynccontextmanager
    async def _client(self) -> AsyncIterator[Client]:
        import httpx2
        from mcp import Client, StdioServerParameters
        from mcp.client.stdio import stdio_client
        from mcp.client.streamable_http import streamable_http_client

        async with contextlib.AsyncExitStack() as stack:
            if isinstance(self.server, str):
                http = httpx2.AsyncClient(headers=self._headers, timeout=httpx2.Timeout(30, read=None))
                await stack.enter_async_context(http)
                transport = streamable_http_client(
                    self.server, http_client=http, keep_open_on_network_error=True, max_sse_event_size=64 * 2**20
                )
            else:
                command, *args = self.server
                parameters = StdioServerParameters(command=command, args=args, env=self._env, cwd=self._cwd)
                transport = stdio_client(parameters, sys.__stderr__ or sys.stderr)  # a notebook's stderr is no file
            # A result that misses its schema still means that the call took effect.
            yield await stack.enter_async_context(Client(transport, cache=None, validate_tool_results=False))


async def _list(client: Client) -> dict[str, types.Tool]:
    listed: dict[str, types.Tool] = {}
    cursor = None
    for _ in range(MAX_TOOLS):
        page = await client.list_tools(cursor=cursor)
        listed |= {tool.name: tool for tool in page.tools}
        if not (cursor := page.next_cursor):
            break
    return listed


class _Link:
    """A connection. The SDK wants it opened and closed by one task, so it has its own."""

    client: Client
    tools: dict[str, types.Tool]

    def __init__(self, source: McpServer) -> None:
        self.dropped = False
        self.calls = 0  # in flight
        self.ready: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self.task = asyncio.create_task(self._hold(source))

    async def _hold(self, source: McpServer) -> None:
        problem: Exception = SourceError(f"the connection to {source.label} was closed")
        try:
            async with asyncio.timeout(CONNECT_SECONDS) as limit, source._client() as self.client:
                self.tools = await _list(self.client)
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

    async def alive(self) -> bool:
        """Asked before a call, so that one to a server that died while idle is not taken for an unknown effect."""
        from mcp import MCPError
        from mcp.shared.exceptions import RequestTimeoutError

        if self.dropped:
            return False
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                await self.client.list_tools()  # the newest protocol has no ping
        except (TimeoutError, RequestTimeoutError):
            return self.calls > 0  # it may only be busy with those
        except MCPError:
            return False
        return True

    def drop(self) -> None:
        self.dropped = True
        if not self.calls:
            self.task.cancel()
