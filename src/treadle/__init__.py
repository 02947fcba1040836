"""Treadle keeps each thread of an AI agent as one append-only log under one state machine."""

from importlib import import_module
from typing import TYPE_CHECKING

from treadle import events
from treadle.core.content import Document, Image, Reasoning, Text, ToolCall
from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.events import Event
from treadle.core.lifecycle import InvalidMoveError, ThreadState
from treadle.core.parking import ParkAddress, Pending
from treadle.core.results import BudgetExhausted, Cancelled, Completed, Failed, HandedOff, Parked, RunOutcome, RunResult
from treadle.core.usage import Budget, Tokens, Usage
from treadle.store.listing import ThreadInfo
from treadle.store.store import Store
from treadle.store.thread import Thread

if TYPE_CHECKING:
    from treadle.agents import (
        Agent,
        Context,
        EffectUnknownError,
        McpTools,
        Middleware,
        RunStream,
        TextDelta,
        Tool,
        ToolContext,
        ToolUse,
        ask_user,
        tool,
    )
else:

    def __getattr__(name: str) -> object:
        # Agents need pydantic, which a program that only looks at threads should not wait for.
        if name in __all__:
            return getattr(import_module("treadle.agents"), name)
        raise AttributeError(f"module 'treadle' has no attribute {name!r}")


__all__ = [
    "Agent",
    "Budget",
    "BudgetExhausted",
    "Cancelled",
    "Completed",
    "Context",
    "Document",
    "EffectUnknownError",
    "Event",
    "Failed",
    "HandedOff",
    "Image",
    "InvalidMoveError",
    "McpTools",
    "Middleware",
    "NotFoundError",
    "ParkAddress",
    "Parked",
    "Pending",
    "Reasoning",
    "RunOutcome",
    "RunResult",
    "RunStream",
    "Store",
    "StoreError",
    "Text",
    "TextDelta",
    "Thread",
    "ThreadInfo",
    "ThreadState",
    "Tokens",
    "Tool",
    "ToolCall",
    "ToolContext",
    "ToolUse",
    "TreadleError",
    "Usage",
    "ask_user",
    "events",
    "tool",
]
