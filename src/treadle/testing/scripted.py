"""Models that answer as a test tells them to."""

import inspect
import json
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Self

from msgspec.structs import replace

from treadle.core.content import Reasoning, Text, ToolCall
from treadle.core.usage import Tokens
from treadle.models import Model, Price, Reply, Request

Part = str | Text | Reasoning | ToolCall
Step = Part | Sequence[Part] | Reply | Exception
Respond = Callable[[Request], Step | Awaitable[Step]]

TOKENS = Tokens(input=10, output=5)  # of every step that is not a `Reply`
_WORD = re.compile(r"\S+\s*|\s+")


def call(tool: str, /, **arguments: object) -> ToolCall:
    """A call of a tool, for a script."""
    return ToolCall("", tool, json.dumps(arguments))


class FunctionModel(Model):
    """Answers with what `respond(request)` gives: text, a call, a list of both, a `Reply`, or an error to raise."""

    name = "scripted"

    def __init__(self, respond: Respond, *, price: Price | None = None, window: int | None = None) -> None:
        self._respond = respond
        self._price = price
        self._window = window

    def price(self, input_tokens: int) -> Price | None:
        return self._price

    @property
    def window(self) -> int | None:
        return self._window

    async def reply(self, request: Request) -> Reply:
        emit, streamed = request.emit, False

        def note(text: str) -> None:
            nonlocal streamed
            streamed = True
            emit(text)

        step = self._respond(request.replace(emit=note))
        if not isinstance(step, Part) and inspect.isawaitable(step):
            step = await step
        if isinstance(step, Exception):
            raise step
        if not isinstance(step, Reply):
            parts = [step] if isinstance(step, Part) else step
            step = Reply([Text(part) if isinstance(part, str) else part for part in parts], TOKENS)
        for part in step.parts:
            if isinstance(part, Text) and not streamed:  # unless `respond` has streamed by itself
                for word in _WORD.findall(part.text):
                    emit(word)
        return step


class ScriptedModel(FunctionModel):
    """Answers with each step in turn. A step is anything that `FunctionModel` takes, or a function that gives it.

    A request past the last step fails the test. So does an unused step, at `assert_done` or at the end
    of a `with` block. `requests` has what the model was sent.
    """

    def __init__(self, *steps: Step | Respond, price: Price | None = None, window: int | None = None) -> None:
        super().__init__(self._next, price=price, window=window)
        self._steps = steps
        self.requests: list[Request] = []

    def _next(self, request: Request) -> Step | Awaitable[Step]:
        self.requests.append(replace(request, messages=tuple(request.messages)))
        if len(self.requests) > len(self._steps):
            raise AssertionError(f"the script has {len(self._steps)} steps, and the model was asked once more")
        step = self._steps[len(self.requests) - 1]
        return step(request) if callable(step) else step

    def assert_done(self) -> None:
        if unused := self._steps[len(self.requests) :]:
            raise AssertionError(f"the script has {len(unused)} unused steps, from {unused[0]!r}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None:
            self.assert_done()
