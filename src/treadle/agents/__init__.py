"""The driver for Python agents: Treadle's own loop."""

from treadle.agents.agent import Agent
from treadle.agents.builtin import ask_user
from treadle.agents.run import TextDelta
from treadle.agents.stream import RunStream
from treadle.agents.tools import Context, Tool, ToolContext, tool

__all__ = ["Agent", "Context", "RunStream", "TextDelta", "Tool", "ToolContext", "ask_user", "tool"]
