"""The tools of an MCP server, as an agent's."""

from __future__ import annotations

import base64
import contextlib
import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from treadle.agents.approval import Approval, predicate_of
from treadle.agents.mcp_link import McpServer
from treadle.agents.tools import BaseTool, ToolContext, ToolSource
from treadle.core.content import Image, arguments_of, result_text
from treadle.core.errors import TreadleError
from treadle.models.base import ToolSpec

if TYPE_CHECKING:
    from mcp import types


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
        self.server = McpServer(server, name, env, cwd, headers)
        self.approval, self.idempotent, self.only, self.prefix, self.timeout = (
            approval,
            idempotent,
            only,
            prefix,
            timeout,
        )
        self._offered: tuple[object, list[BaseTool]] = None, []  # with the listing that they were made from

    async def tools(self) -> list[BaseTool]:
        listed = await self.server.tools()  # if it is down, an approved call is better left unstarted
        if (offered := self._offered)[0] is not listed:
            offered = self._offered = listed, self._offer(listed)
        return offered[1]

    async def aclose(self) -> None:
        """Disconnect. That also happens when the event loop ends."""
        await self.server.aclose()

    def _offer(self, listed: dict[str, types.Tool]) -> list[BaseTool]:
        named = {*self.idempotent, *(self.only or ()), *(self.approval if isinstance(self.approval, Mapping) else ())}
        if unknown := named - listed.keys():
            raise TreadleError(
                "bad_tool", f"{self.server.label} has no tool {min(unknown)}; it has {', '.join(listed)}"
            )
        # In a fixed order, so that the prompt's prefix does not depend on the server's.
        return [_McpTool(self, listed[name]) for name in sorted(listed if self.only is None else set(self.only))]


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
        result = await self._source.server.call(self._remote, arguments)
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
