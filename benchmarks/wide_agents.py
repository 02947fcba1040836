"""The shapes of work that `wide.py` times. A message names one and its size. Run as a program, it serves the tools."""

import functools
import os
import sys

from treadle import Agent, Image, events, tool
from treadle.testing import FunctionModel, call

TEXT = os.urandom(500).hex()
PICTURE = b"\x89PNG\r\n\x1a\n" + os.urandom(500_000)


def script(message):
    """The replies to a message, each as its text and its calls."""
    shape, size, mark = message.split()
    n, look = int(size), ("look", {"kilobytes": 1})
    replies = {
        "steps": [("", [look])] * n,
        "tools": [("", [look])] * 5,
        "calls": [("", [look] * n)],
        "megabytes": [("", [("look", {"kilobytes": 1000 * n})])],
        "chunks": [("word " * n, [look])],
        "images": [("", [("picture", {})] * n)],
    }
    return [*replies.get(shape, []), (f"Finished {mark}", [])]


def respond(request):
    if isinstance(last := request.messages[-1], events.UserMessage) and not last.note:
        request.scratch["replies"] = iter(script(last.text))
    text, calls = next(request.scratch["replies"])
    return [text, *(call(name, **arguments) for name, arguments in calls)]


async def look(kilobytes: int) -> str:
    """Give some text."""
    return TEXT * kilobytes


async def picture() -> Image:
    """Give an image."""
    return Image(PICTURE)


def unused(number):
    async def find(customer: str, since: str | None = None, limit: int = 20, tags: list[str] | None = None) -> str:
        """Find a customer's orders.

        Args:
            customer: Their id.
            since: A date.
        """
        return customer

    find.__name__ = f"find_{number}"
    return find


@functools.cache
def tools(count):
    return [tool(function) for function in (look, picture, *map(unused, range(count - 2)))]


def agent(count, model=None, given=None):
    return Agent(f"with_{count}", model=model or FunctionModel(respond), tools=given or tools(count), max_turns=10**6)


def __getattr__(name):
    """`with_50` has 50 tools. Each is made when it is asked for, since that is part of a command's time."""
    if not name.startswith("with_"):
        raise AttributeError(name)
    return agent(int(name.removeprefix("with_")))


if __name__ == "__main__":
    from mcp.server import mcpserver

    server = mcpserver.MCPServer("wide", log_level="CRITICAL")
    for function in (look, *map(unused, range(int(sys.argv[1]) - 2))):
        server.add_tool(function, structured_output=False)
    server.add_tool(lambda: mcpserver.Image(data=PICTURE, format="png"), name="picture", structured_output=False)
    server.run()
