"""What the agent loop asks of a model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from treadle.core.content import Reasoning, Text, ToolCall
from treadle.core.events import Message, Stop
from treadle.core.usage import Tokens
from treadle.models.prices import Price


class ToolSpec(Struct, frozen=True):
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON schema


class Progress(Struct):
    """What is known of a request before its reply, in case none follows."""

    tokens: Tokens | None = None  # used so far
    model: "Model | None" = None  # the one that was asked, if the agent's model passed the request on


class Request(Struct):
    """One request. `messages` belongs to the thread: read it, and copy what you keep."""

    instructions: str
    tools: Sequence[ToolSpec]
    messages: Sequence[Message]
    thread_id: str
    retries: int  # for a client that retries by itself
    emit: Callable[[str], None]  # call it with text as it arrives
    scratch: dict[object, Any]  # kept from one request of a branch to the next, for work that need not be done twice
    progress: Progress = field(default_factory=Progress)
    summary: bool = False  # it asks for a summary, which no user will see

    def replace(self, **changes: Any) -> "Request":
        """A copy with other `instructions`, `messages`, `tools` or `emit`."""
        return replace(self, **changes)


class Reply(Struct, frozen=True):
    parts: Sequence[Text | Reasoning | ToolCall]
    tokens: Tokens = Tokens()
    stop: Stop = "end"
    origin: str = ""

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.parts if isinstance(part, Text)])


class ModelError(Exception):
    """A request failed. The run ends with `code`, after up to `model_retries` more tries if `retryable`."""

    def __init__(self, message: str, *, code: str = "model_unavailable", retryable: bool = False) -> None:
        super().__init__(message)
        self.code = code
        self.retryable = retryable


class Model(ABC):
    name: str = "model"

    def price(self, input_tokens: int) -> Price | None:
        """The rates for a request of this size, if they are known."""
        return None

    @property
    def window(self) -> int | None:
        """The size of the context window, in tokens."""
        return None

    @abstractmethod
    async def reply(self, request: Request) -> Reply:
        """Answer, or raise `ModelError`."""
