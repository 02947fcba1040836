"""The tools of an MCP server, as an agent's."""

from __future__ import annotations

import base64
import contextlib
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from treadle.agents.approval import Approval, predicate_of
from treadle.agents.mcp_link import McpServer
from treadle.agents.specs import portable_names, portable_spec
from treadle.agents.tools import BaseTool, ToolContext, ToolSource
from treadle.core.content import Attachment, Document, Image, arguments_of, result_text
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
        if not (isinstance(timeout, int | float) and timeout > 0):
            raise TreadleError("bad_tool", f"timeout is a positive number of seconds, not {timeout!r}")
        self.server = McpServer(server, name, env, cwd, headers)
        self.approval, self.idempotent, self.only = approval, idempotent, only
        self.prefix, self.timeout = prefix, timeout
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
        offered = sorted(listed if self.only is None else set(self.only))
        names = portable_names([self.prefix + name for name in offered])
        return [_McpTool(self, name, listed[remote]) for name, remote in zip(names, offered, strict=True)]


class _McpTool(BaseTool):
    def __init__(self, source: McpTools, name: str, listed: types.Tool) -> None:
        self.name = name
        self.idempotent = listed.name in source.idempotent
        self.timeout = source.timeout
        self._source = source
        self._remote = listed.name
        self._spec = portable_spec(name, listed.description or "", listed.input_schema)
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
        items, structured = [_item(block) for block in result.content], result.structured_content
        # Text, where there is any, is meant to say the same as the structure.
        if not items or (structured is not None and all(block.type != "text" for block in result.content)):
            items.append(result_text(structured))
        texts = [item for item in items if isinstance(item, str)]
        if result.is_error:
            raise McpToolError("\n".join(texts))
        return "\n".join(texts) if len(texts) == len(items) else items


class McpToolError(Exception):
    """The server says that the call failed."""


def _item(block: Any) -> str | Attachment:
    if block.type == "resource_link":
        return f"[{block.name}: {block.uri}] {block.description or ''}".rstrip()
    held = block.resource if block.type == "resource" else block
    if hasattr(held, "text"):
        return str(held.text)
    with contextlib.suppress(TreadleError, ValueError):
        return Image(base64.b64decode(held.blob if block.type == "resource" else held.data))
    if block.type == "resource":
        with contextlib.suppress(TreadleError, ValueError):
            return Document(base64.b64decode(held.blob), held.uri)
    return f"[Content of type {held.mime_type or block.type}, which cannot be shown.]"
