"""An empty tool on the bare MCP SDK, with its defaults: `bare_mcp.py [PORT]`, over stdio without a port."""

import sys

from mcp.server.mcpserver import MCPServer

server = MCPServer("bare", log_level="CRITICAL")


@server.tool(structured_output=False)
async def empty() -> str:
    return "ok"


server.run("streamable-http", port=int(sys.argv[1])) if sys.argv[1:] else server.run()
