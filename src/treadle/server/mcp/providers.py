"""Other MCP servers, whose tools are passed through as NAME__tool."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mcp import MCPError, types
from mcp.types.methods import validate_server_result
from mcp.types.version import LATEST_HANDSHAKE_VERSION

from treadle.config import Provider
from treadle.core.content import result_text
from treadle.core.errors import TreadleError

if TYPE_CHECKING:
    from treadle.agents.mcp_link import McpServer

LIST_SECONDS = 8.0  # Codex gives a server 10 s to start, and a slow provider must not cost the lifecycle tools

log = logging.getLogger("treadle")


@dataclass(frozen=True)
class Passed:
    server: McpServer
    tool: types.Tool
    timeout: float

    @property
    def _properties(self) -> dict[str, Any]:
        return found if isinstance(found := self.tool.input_schema.get("properties"), dict) else {}

    @property
    def thread_argument(self) -> str:
        """A client without a protocol session names its thread here, as it does to the lifecycle tools."""
        return "treadle_thread_id" if "thread_id" in self._properties else "thread_id"

    def described(self, name: str) -> types.Tool:
        schema, added = self.tool.input_schema, {"type": "string", "description": "Your thread in Treadle, if known."}
        properties = {**self._properties, self.thread_argument: added}
        changed: dict[str, Any] = {"name": name, "input_schema": {**schema, "properties": properties}}
        if (self.tool.output_schema or {}).get("type") != "object":
            changed["output_schema"] = None
        return self.tool.model_copy(update=changed)

    def take_thread(self, arguments: dict[str, Any]) -> str | None:
        if not isinstance(thread := arguments.pop(self.thread_argument, None), str | None):
            raise TreadleError("bad_input", f"{self.thread_argument} is text")
        return thread

    async def call(self, arguments: dict[str, Any]) -> types.CallToolResult:
        from treadle.agents.tools import EffectUnknownError, SourceError

        try:
            async with asyncio.timeout(self.timeout):
                result = await self.server.call(self.tool.name, arguments, probe=False)
        except SourceError as error:
            problem = f"The call was not made: {error}"
        except MCPError as error:  # its code would be taken for one of ours, which may invite a retry
            problem = f"{self.server.label} refused the call: {error}"
        except (EffectUnknownError, TimeoutError) as error:
            why = str(error) or f"{self.server.label} gave no result within {self.timeout:g} s"
            problem = f"{why}. Whether the call took effect is unknown, so check before you make it again."
        else:
            return _for_any_client(result)
        return types.CallToolResult(content=[types.TextContent(type="text", text=problem)], is_error=True)


def _for_any_client(result: types.CallToolResult) -> types.CallToolResult:
    changed: dict[str, Any] = {"meta": None}  # that describes the provider's own connection
    if not isinstance(result.structured_content, dict | None):  # which only the newest protocol can carry
        changed["structured_content"] = None
        text = types.TextContent(type="text", text=result_text(result.structured_content))
        if all(block.type != "text" for block in result.content):
            changed["content"] = [*result.content, text]
    return result.model_copy(update=changed)


def _can_be_listed(tool: types.Tool) -> bool:
    """The older protocols check more of a schema, and one that fails would take the whole listing with it."""
    listing = {"tools": [tool.model_dump(by_alias=True, exclude_none=True)]}
    try:
        validate_server_result("tools/list", LATEST_HANDSHAKE_VERSION, listing)
    except ValueError:
        log.warning("The tool %r is left out: its schema is not valid", tool.name)
        return False
    return True


class Providers:
    def __init__(self, given: Mapping[str, Provider]) -> None:
        self._given = given
        self._servers: dict[str, McpServer] = {}
        for name, provider in given.items():
            from treadle.agents.mcp_link import McpServer

            where = provider.url or provider.command or ""
            self._servers[name] = McpServer(where, name, provider.env, None, provider.headers)

    async def tools(self) -> list[types.Tool]:
        listings = await asyncio.gather(*map(self._listed, self._servers))
        return [tool for listing in listings for tool in listing]

    async def find(self, name: str) -> Passed | None:
        """It connects too, which can take long, so that a stop can be checked for just before the call."""
        from treadle.agents.tools import SourceError

        provider, _, tool = name.partition("__")
        if provider not in self._servers:
            return None
        try:
            found = await self._servers[provider].tool(tool)
        except SourceError as error:
            raise TreadleError("provider_unavailable", str(error)) from None
        return Passed(self._servers[provider], found, self._given[provider].timeout) if found else None

    async def aclose(self) -> None:
        for server in self._servers.values():
            await server.aclose()

    async def _listed(self, provider: str) -> list[types.Tool]:
        from treadle.agents.tools import SourceError

        server = self._servers[provider]
        try:
            await asyncio.wait_for(server.tools(), LIST_SECONDS)
        except (SourceError, TimeoutError) as error:
            if isinstance(error, SourceError) or not server.known:  # one that is only busy keeps the tools it had
                log.warning("The tools of provider %s are left out: %s", provider, str(error) or "it is slow to start")
                return []
        tools = (Passed(server, tool, 0).described(f"{provider}__{name}") for name, tool in server.known.items())
        return list(filter(_can_be_listed, tools))
