"""Treadle keeps each thread of an AI agent as one append-only log under one state machine."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from treadle import events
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
    from treadle.core.content import Document, Image, Reasoning, Text, ToolCall
    from treadle.core.errors import NotFoundError, StoreError, TreadleError
    from treadle.core.events import Event
    from treadle.core.lifecycle import InvalidMoveError, ThreadState
    from treadle.core.parking import ParkAddress, Pending
    from treadle.core.results import (
        BudgetExhausted,
        Cancelled,
        Completed,
        Failed,
        HandedOff,
        Parked,
        RunOutcome,
        RunResult,
    )
    from treadle.core.usage import Budget, Tokens, Usage
    from treadle.runners.member import CodingCli
    from treadle.store.listing import ThreadInfo
    from treadle.store.records.grants import Grant
    from treadle.store.store import Store
    from treadle.store.thread import Thread
else:
    # Nothing is imported before it is used: `treadle hook` needs none of it, and only agents need pydantic.
    _MODULES = ("core.content", "core.errors", "core.results", "core.lifecycle", "core.events", "core.parking")
    _MODULES += ("core.usage", "store.store", "agents", "runners.member")

    def __getattr__(name: str) -> object:
        if name == "events":
            return import_module("treadle.events")
        for module in _MODULES if name in __all__ else ():
            if hasattr(found := import_module(f"treadle.{module}"), name):
                return globals().setdefault(name, getattr(found, name))
        raise AttributeError(f"module 'treadle' has no attribute {name!r}")


__all__ = [
    "Agent",
    "Budget",
    "BudgetExhausted",
    "Cancelled",
    "CodingCli",
    "Completed",
    "Context",
    "Document",
    "EffectUnknownError",
    "Event",
    "Failed",
    "Grant",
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
