"""The driver for Python agents: Treadle's own loop."""

from treadle.agents.agent import Agent
from treadle.agents.builtin import ask_user
from treadle.agents.mcp import McpTools
from treadle.agents.middleware import Middleware, ToolUse
from treadle.agents.setup import TextDelta
from treadle.agents.stream import RunStream
from treadle.agents.tools import Context, EffectUnknownError, Tool, ToolContext, tool

__all__ = [
    "Agent",
    "Context",
    "EffectUnknownError",
    "McpTools",
    "Middleware",
    "RunStream",
    "TextDelta",
    "Tool",
    "ToolContext",
    "ToolUse",
    "ask_user",
    "tool",
]
