"""A real MCP server for the tests: `mcp_server.py FOLDER [PORT]`, over stdio without a port."""

import asyncio
import os
import sys

from helpers import PNG, Ledger
from mcp.server.mcpserver import Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server, ledger = MCPServer("bank", log_level="CRITICAL"), Ledger(sys.argv[1])


@server.tool(name="bank.balance")
def balance() -> str:
    """The process's id, and what it was given."""
    return f"{os.getpid()} {os.environ.get('GIVEN')} {os.environ.get('OPENAI_API_KEY')}"


@server.tool()
async def pay(cents: int, then: str = "return") -> str:
    """Pay."""
    ledger.add(f"paid {cents}")
    if then == "die":
        os._exit(1)
    if then == "hang":
        await asyncio.sleep(60)
    if then == "fail":
        raise ToolError("no funds")
    return "paid"


@server.tool()
def receipt() -> Image:
    return Image(data=PNG, format="png")


server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[2])) if sys.argv[2:] else server.run()
