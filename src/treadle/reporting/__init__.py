"""The driver for agents that work elsewhere, and report through MCP tools and the hooks of their CLI."""
