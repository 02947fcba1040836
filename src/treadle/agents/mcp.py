"""The tools of an MCP server, over stdio or streamable HTTP."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import os
import re
import sys
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from treadle.agents.approval import Approval, predicate_of
from treadle.agents.tools import BaseTool, EffectUnknownError, SourceError, ToolContext, ToolSource, describe
from treadle.core.content import Image, arguments_of, result_text
from treadle.core.errors import TreadleError
from treadle.models.base import ToolSpec

if TYPE_CHECKING:
    from mcp import Client, types

CONNECT_SECONDS = 60.0  # a server that a package runner must fetch first is slow to start
PROBE_SECONDS = 10.0
MAX_TOOLS = 1000


class McpTools(ToolSource):
    """Put it among an agent's `tools`. It connects at first use, and again whenever the server has gone.

    Args:
        server: A command with its arguments, or a URL.
        approval: For all its tools; or by name, where a tool that is not named needs approval.
        idempotent: The tools that may be run again after a crash or a timeout. The server's own hints are not trusted.
        only: The tools to offer. By default all.
        prefix: Goes before each name, to tell the tools of two servers apart.
        name: For error messages, in place of the host or program.
        timeout: Seconds after which a call is given up, with its effect unknown.
        env: For a command, beside the few harmless variables that it inherits.
        cwd: For a command.
        headers: For a URL.
    """

    def __init__(
        self,
        server: str | Sequence[str | os.PathLike[str]],
        *,
        approval: Approval | Mapping[str, Approval] = True,
        idempotent: Collection[str] = (),
        only: Collection[str] | None = None,
        prefix: str = "",
        name: str = "",
        timeout: float = 300,
        env: Mapping[str, str] | None = None,
        cwd: str | os.PathLike[str] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        if not server or (isinstance(server, str) and urlsplit(server).scheme not in ("http", "https")):
            raise TreadleError("bad_tool", "an MCP server is an http(s) URL, or a command as a list of words")
        if not (isinstance(approval, bool | Mapping) or callable(approval)):
            raise TreadleError("bad_tool", "approval is True, False, a predicate, or a dict of those by tool name")
        if isinstance(idempotent, str) or isinstance(only, str):
            raise TreadleError("bad_tool", "idempotent and only are lists of tool names")
        self.server = server if isinstance(server, str) else [os.fspath(word) for word in server]
        # For messages. The rest of a URL or a command may hold a secret.
        where = urlsplit(server).netloc.rpartition("@")[2] if isinstance(server, str) else self.server[0]
        self.label = f"MCP server {name or where}"
        self.approval, self.idempotent, self.only, self.prefix, self.timeout = (
            approval,
            idempotent,
            only,
            prefix,
            timeout,
        )
        self._env, self._cwd, self._headers = dict(env or {}), os.fspath(cwd) if cwd else None, dict(headers or {})
        self._links: dict[asyncio.AbstractEventLoop, _Link] = {}

    async def tools(self) -> list[BaseTool]:
        return (await self._link(probe=True)).tools  # if it is down, an approved call is better left unstarted

    async def aclose(self) -> None:
        """Disconnect. That also happens when the event loop ends."""
        if link := self._links.pop(asyncio.get_running_loop(), None):
            link.task.cancel()
            await asyncio.wait([link.task])

    async def _link(self, *, probe: bool = False) -> _Link:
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

    async def _list(self, client: Client) -> list[BaseTool]:
        listed: dict[str, types.Tool] = {}
        cursor = None
        for _ in range(MAX_TOOLS):
            page = await client.list_tools(cursor=cursor)
            listed |= {tool.name: tool for tool in page.tools}
            if not (cursor := page.next_cursor):
                break
        named = {*self.idempotent, *(self.only or ()), *(self.approval if isinstance(self.approval, Mapping) else ())}
        if unknown := named - listed.keys():
            raise TreadleError("bad_tool", f"{self.label} has no tool {min(unknown)}; it has {', '.join(listed)}")
        # In a fixed order, so that the prompt's prefix does not depend on the server's.
        return [_McpTool(self, listed[name]) for name in sorted(listed if self.only is None else set(self.only))]


class _Link:
    """A connection. The SDK wants it opened and closed by one task, so it has its own."""

    client: Client
    tools: list[BaseTool]

    def __init__(self, source: McpTools) -> None:
        self.dropped = False
        self.calls = 0  # in flight
        self.ready: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
        self.task = asyncio.create_task(self._hold(source))

    async def _hold(self, source: McpTools) -> None:
        problem: Exception = SourceError(f"the connection to {source.label} was closed")
        try:
            async with asyncio.timeout(CONNECT_SECONDS) as limit, source._client() as self.client:
                self.tools = await source._list(self.client)
                limit.reschedule(None)
                self.ready.set_result(None)
                await asyncio.Event().wait()
        except Exception as error:
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            problem = (
                error
                if isinstance(error, TreadleError)
                else SourceError(f"cannot use {source.label}: {describe(error)}")
            )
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


class _McpTool(BaseTool):
    def __init__(self, source: McpTools, listed: types.Tool) -> None:
        self.name = re.sub(r"[^A-Za-z0-9_-]", "_", source.prefix + listed.name)[:64]
        self.idempotent = listed.name in source.idempotent
        self.timeout = source.timeout
        self._source = source
        self._remote = listed.name
        self._spec = ToolSpec(self.name, listed.description or "", {"properties": {}, **listed.input_schema})
        approval = source.approval.get(listed.name, True) if isinstance(source.approval, Mapping) else source.approval
        self._predicate = predicate_of(self.name, approval, set(self._spec.parameters["properties"]))

    @property
    def spec(self) -> ToolSpec:
        return self._spec

    def parse(self, arguments: str) -> dict[str, Any]:
        if (parsed := arguments_of(arguments.strip(" \t\r\n") or "{}")) is None:
            raise ValueError("the arguments must be a JSON object")
        return parsed  # the server checks them against its schema

    def needs_approval(self, arguments: dict[str, Any]) -> bool:
        return bool(self._predicate(arguments))

    async def invoke(self, arguments: dict[str, Any], context: Callable[[], ToolContext]) -> object:
        from mcp import MCPError, types
        from mcp.shared.exceptions import SessionNotFoundError

        link = await self._source._link(probe=True)  # if this raises, nothing was sent
        link.calls += 1
        try:
            result = await link.client.call_tool(self._remote, arguments)
        except Exception as error:
            # A server that answers with an error has dealt with the call. A gateway's 5xx comes as an internal error.
            answered = isinstance(error, MCPError) and error.code not in (
                types.CONNECTION_CLOSED,
                types.REQUEST_TIMEOUT,
                types.INTERNAL_ERROR,
            )
            if answered or isinstance(error, SessionNotFoundError):
                raise
            raise EffectUnknownError(f"{self._source.label} gave no result: {describe(error)}") from error
        finally:
            link.calls -= 1
            if link.dropped:
                link.drop()
        items = [_item(block) for block in result.content] or [result_text(result.structured_content)]
        texts = [item for item in items if isinstance(item, str)]
        if result.is_error:
            raise McpToolError("\n".join(texts))
        return "\n".join(texts) if len(texts) == len(items) else items


class McpToolError(Exception):
    """The server says that the call failed."""


def _item(block: Any) -> str | Image:
    if block.type == "text":
        return str(block.text)
    if block.type == "image":
        with contextlib.suppress(TreadleError, ValueError):
            return Image(base64.b64decode(block.data))
    if block.type == "resource_link":
        return f"[{block.name}: {block.uri}]"
    if block.type == "resource" and hasattr(block.resource, "text"):
        return str(block.resource.text)
    return f"[Content of type {block.type}, which cannot be shown.]"
