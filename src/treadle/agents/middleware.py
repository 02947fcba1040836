"""The one way to wrap what an agent does: for guardrails, redaction and logging."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self, TypeVar

from treadle.agents.tools import ToolContext
from treadle.models.base import Reply, Request

A = TypeVar("A")
R = TypeVar("R")


@dataclass(frozen=True)
class ToolUse:
    """An attempt at a call, with its arguments parsed. It has been approved if need be, and its start is logged."""

    name: str
    arguments: dict[str, Any]
    context: ToolContext

    def replace(self, **changes: Any) -> Self:
        return replace(self, **changes)


class Middleware:
    """Override either method. Each may change what goes in, change what comes out, or not call `proceed` at all."""

    async def model(self, request: Request, proceed: Callable[[Request], Awaitable[Reply]]) -> Reply:
        """Wraps each model request, also those for summaries. Raise `ModelError` to fail the run."""
        return await proceed(request)

    async def tool(self, use: ToolUse, proceed: Callable[[ToolUse], Awaitable[object]]) -> object:
        """Wraps each attempt at a call. What it returns is logged; what it raises is an error result."""
        return await proceed(use)


def wrapped(
    inner: Callable[[A], Awaitable[R]], layers: Sequence[Callable[..., Awaitable[R]]]
) -> Callable[[A], Awaitable[R]]:
    """The first layer is the outermost."""
    for layer in reversed(layers):
        inner = partial(_call, layer, inner)
    return inner


def _call(layer: Callable[..., Awaitable[R]], proceed: object, argument: object) -> Awaitable[R]:
    return layer(argument, proceed)
