"""What the three provider APIs have in common."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from treadle.core.content import MAX_DEPTH, levels
from treadle.core.errors import TreadleError
from treadle.core.history import FILE_REJECTED, has_files
from treadle.core.usage import Tokens
from treadle.models import prices, sdk
from treadle.models.base import Model, ModelError, Reply, Request
from treadle.models.failures import too_large
from treadle.models.prices import Price
from treadle.models.wire import BYTES_PER_TOKEN, Dialect, Json, Transcript, digest

MAX_REPLY = 8_000_000  # characters, which is several times what any model can write
_STALE_REASONING = re.compile(
    r"HTTP 400.*(`signature`|`redacted_thinking`|encrypted[ _]content|without its required)", re.I | re.S
)
_ABOUT_A_FILE = re.compile(
    r".*\bimage input"  # where the model takes none, OpenRouter gives 404 and llama.cpp 500
    r"|(HTTP (400|415|422)|error in the reply)(?!.*\b(schema|tools?)\b)"
    r".*\b(image|pdf|file|document|multi-?modal|mime|media.type|base64)",
    re.I | re.S,
)
_Counts = list[Annotated[int, msgspec.Meta(ge=0, le=2**40)]]
_T = TypeVar("_T")


class Reader(ABC):
    """Puts a reply together from the events of its stream."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.done = False  # the last event has come
        self._size = 0

    def text(self, piece: object) -> str:
        """Check a piece of text that is to be kept."""
        if not isinstance(piece, str):
            raise TypeError(f"{type(piece).__name__} in place of text")
        self._grow(len(piece))
        return piece

    def keep(self, value: _T) -> _T:
        """Check any other JSON that is to be kept. It must be fit to be logged, and read back."""
        if len(found := levels(value)) > MAX_DEPTH:
            raise ValueError(f"more than {MAX_DEPTH} levels of nesting")
        if any(isinstance(item, int) and item.bit_length() > 63 for level in found for item in level):
            raise ValueError("a number of more than 64 bits")
        self._grow(len(repr(value)) + 100)
        return value

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > MAX_REPLY:
            raise too_large(f"{MAX_REPLY:,} characters")

    @abstractmethod
    def feed(self, event: Json) -> None: ...

    @abstractmethod
    def reply(self) -> Reply | None:
        """The reply, or None if the stream did not reach its end."""


class ProviderModel(Model):
    """A model behind a provider's API.

    Args:
        model: The provider's name for it.
        client: Your own async SDK client, in place of one made from the environment.
        price: In place of the listed price, or for a model that has none.
        window: The size of the context window, likewise.
        settings: Fields to add to each request, as the provider's API names them.
    """

    api: ClassVar[str]
    package: ClassVar[str]
    path: ClassVar[str]
    options: ClassVar[Json] = {}
    messages_field: ClassVar[str]
    default_url: ClassVar[str]
    reader: ClassVar[type[Reader]]

    def __init__(
        self,
        model: str,
        *,
        client: Any = None,
        price: Price | None = None,
        window: int | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self.name = f"{self.api}:{model}"
        self.model = model
        self.settings = dict(settings or {})
        if taken := self.settings.keys() & {"model", "stream", "tools", "system", "instructions", self.messages_field}:
            raise TreadleError(
                "bad_model", f"Treadle sets {' and '.join(sorted(taken))} itself; leave it out of settings"
            )
        self._client = client
        self._price = price
        self._window = window
        self._made: tuple[Any, Any] = None, None  # a pool of connections, and our client on it

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.model!r})"

    @cached_property
    def url(self) -> str:
        if self._client is not None:
            return str(self._client.base_url)
        return self.variable("BASE_URL") or self.default_url

    @cached_property
    def _target(self) -> str:
        """Given only a path, the SDKs parse and join URLs for each request. A client of the user's may need that."""
        return self.path if self._client is not None or "?" in self.url else self.url.rstrip("/") + self.path

    def variable(self, name: str) -> str | None:
        """One of the SDK's environment variables, without the line end that a file may have left on it."""
        return os.environ.get(f"{self.package.upper()}_{name}", "").strip() or None

    @cached_property
    def _listing(self) -> prices.Listing | None:
        return prices.look_up(self.model, self.url, self.package, self.settings)

    def price(self, input_tokens: int) -> Price | None:
        return self._price or (self._listing.price(input_tokens) if self._listing else None)

    @property
    def window(self) -> int | None:
        return self._window or (self._listing.window if self._listing else None)

    @property
    @abstractmethod
    def dialect(self) -> Dialect: ...

    @abstractmethod
    def connect(self, http: Any) -> Any:
        """An SDK client from the environment."""

    @abstractmethod
    def fields(self, request: Request) -> Json:
        """The request without its messages."""

    def preamble(self, request: Request) -> list[Json]:
        return []

    def origin(self, request: Request) -> str:
        """Names the requests that may carry each other's reasoning."""
        return digest(self.api, urlsplit(self.url).hostname)

    async def reply(self, request: Request) -> Reply:
        try:
            return await self._reply(request)
        except ModelError as error:
            about_a_file = error.code != "context_overflow" and _ABOUT_A_FILE.match(str(error))
            if not (about_a_file and any(map(has_files, request.messages))):
                raise
            raise ModelError(f"{error} (send a message to go on without the file)", code=FILE_REJECTED) from error

    async def _reply(self, request: Request) -> Reply:
        head, transcript = self._prepared(request)
        try:
            return await self._ask(request, head, transcript)
        except ModelError as error:
            if not (transcript.has_native and _STALE_REASONING.match(str(error))):
                raise
        # Signatures lapse, for instance with a change of account. That must not jam the thread.
        transcript = Transcript(self.dialect, transcript.origin, native_from=len(request.messages))
        request.scratch[self.name] = (self, request.instructions, request.tools), head, transcript
        return await self._ask(request, head, transcript)

    def _prepared(self, request: Request) -> tuple[bytes, Transcript]:
        """The bytes before the first message, and the messages so far. Both are kept from step to step."""
        key = self, request.instructions, request.tools
        kept: tuple[object, bytes, Transcript] | None = request.scratch.get(self.name)
        if kept is not None and not kept[2].leads_to(request.messages):
            kept = None
        if kept is None or kept[0] != key:
            fields = {"model": self.model, "stream": True, **self.fields(request), **self.settings}
            fields = {name: value for name, value in fields.items() if value is not None and value != []}
            preamble = self.preamble(request)
            head = msgspec.json.encode({**fields, self.messages_field: preamble})[:-2] + b"," * bool(preamble)
            origin = self.origin(request)
            transcript = kept[2] if kept and kept[2].origin == origin else Transcript(self.dialect, origin)
            kept = request.scratch[self.name] = key, head, transcript
        return kept[1], kept[2]

    async def _ask(self, request: Request, head: bytes, transcript: Transcript) -> Reply:
        transcript.catch_up(request.messages)
        body = b"".join((head, memoryview(transcript.body)[1:], b"]}"))
        guess = Tokens(len(head) // BYTES_PER_TOKEN + transcript.estimated_tokens, estimated=True)
        reader = self.reader(request)

        def feed(event: Json) -> bool:
            request.progress.tokens = request.progress.tokens or guess  # the provider has begun, so it will charge
            reader.feed(event)
            return reader.done

        options = {**self.options, "max_retries": request.retries}
        client = self._client or await self._own_client()
        try:
            await sdk.post(self.package, client, self._target, body, options, feed)
            reply = reader.reply()
            msgspec.convert(msgspec.to_builtins(reply), Reply | None)  # each field is of the right type
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            problem = f"the exchange did not follow this API ({type(error).__name__}: {error!s:.300})"
            raise ModelError(problem, retryable=True) from error
        if reply is None:
            raise ModelError("the reply broke off before its end", retryable=True)
        tokens = request.progress.tokens or guess
        if tokens.estimated or not tokens.input:  # a server that does not count may send zeros
            tokens = replace(guess, output=len(repr(reply.parts)) // BYTES_PER_TOKEN)
        return Reply(reply.parts, tokens, reply.stop, transcript.origin)

    async def _own_client(self) -> Any:
        http = await sdk.pool(self.package)
        made = self._made
        if made[0] is not http:
            made = self._made = http, self.connect(http)
        return made[1]


def tokens_from(input: object, output: object, cached: object, cache_write: object) -> Tokens:
    """Counts as a provider gave them. One of the wrong type would make its event unreadable."""
    counts = msgspec.convert([count or 0 for count in (input, output, cached, cache_write)], _Counts, strict=False)
    return Tokens(max(counts[0], counts[2] + counts[3]), counts[1], counts[2], counts[3])  # no cost is negative
