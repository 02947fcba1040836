"""A conversation as request bytes. Each message is encoded once, however many requests carry it."""

import base64
import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

import msgspec

from treadle.core.content import MAX_DEPTH, Attachment, Document, Reasoning, Text, ToolCall, arguments_of, levels
from treadle.core.events import Message, ModelReplied, ToolFinished, UserMessage
from treadle.core.history import IMAGE_TOKENS, Conversation

Json = dict[str, Any]
ReplyPart = Text | Reasoning | ToolCall

_PORTABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")  # Anthropic's alphabet, within OpenAI's length
_NOT_IN_NAME = re.compile(r"[^A-Za-z0-9_-]")
BYTES_PER_TOKEN = 4


class Dialect(msgspec.Struct):
    """How one API spells each kind of message."""

    user: Callable[[Sequence[Text | Attachment]], Iterable[Json]]
    reply: Callable[[Sequence[ReplyPart]], Iterable[Json]]
    results: Callable[[Sequence[tuple[str, ToolFinished]]], Iterable[Json]]


class Transcript:
    def __init__(self, dialect: Dialect, origin: str, native_from: int = 0) -> None:
        self.origin = origin
        self.body = bytearray()  # JSON values, each with a comma before it
        self.has_native = False
        self._dialect = dialect
        self._native_from = native_from
        self._encoded: list[Message] = []
        self._source: Sequence[Message] = ()
        self._ids: dict[str, str] = {}  # of the latest reply's calls, as they were sent
        self._attachment_excess = 0

    @property
    def estimated_tokens(self) -> int:
        return len(self.body) // BYTES_PER_TOKEN - self._attachment_excess

    def leads_to(self, messages: Sequence[Message]) -> bool:
        """Whether they begin with what has been encoded. A summary or a middleware may have changed them."""
        return messages is self._source or list(messages[: len(self._encoded)]) == self._encoded

    def catch_up(self, messages: Sequence[Message]) -> None:
        items: list[Json] = []
        new = messages[len(self._encoded) :]
        for kind, group in groupby(enumerate(new, len(self._encoded)), lambda pair: type(pair[1])):
            if kind is ToolFinished:
                results = [(self._ids[m.call_id], m) for _, m in group if isinstance(m, ToolFinished)]
                items += self._dialect.results(results)
                continue
            for index, message in group:
                if isinstance(message, UserMessage):
                    items += self._dialect.user([self._user_part(part) for part in message.parts])
                elif isinstance(message, ModelReplied) and (parts := self._reply_parts(message, index)):
                    items += self._dialect.reply(parts)
        if items:
            self.body += b"," + msgspec.json.encode(items)[1:-1]
        self._encoded += new
        self._source = messages if type(messages) is Conversation else ()

    def _user_part(self, part: Text | Attachment) -> Text | Attachment:
        if isinstance(part, Document) and (text := part.text) is not None:
            return Text(text)
        if not isinstance(part, Text):  # its tokens have little to do with its length in base64
            self._attachment_excess += len(part.data) * 4 // 3 // BYTES_PER_TOKEN - IMAGE_TOKENS
        return part

    def _reply_parts(self, reply: ModelReplied, index: int) -> list[ReplyPart]:
        """The parts that this request can carry. Providers reject much that models write."""
        own = reply.origin == self.origin and index >= self._native_from
        self._ids = {}
        parts: list[ReplyPart] = []
        for part in reply.parts:
            native = part.native if own else None
            self.has_native |= native is not None
            if isinstance(part, ToolCall):
                id = self._ids[part.id] = part.id if self._id_fits(part.id, reply) else digest(part.id)
                name = _NOT_IN_NAME.sub("_", part.name)[:64] or "unnamed"
                parts.append(ToolCall(id, name, part.arguments if _can_go_back(part.arguments) else "{}", native))
            elif isinstance(part, Text):
                if part.text.strip():
                    parts.append(Text(part.text, native))
            elif native is not None:
                parts.append(part)
        while parts and isinstance(parts[-1], Reasoning):  # it is rejected unless something follows it
            parts.pop()
        return parts

    def _id_fits(self, id: str, reply: ModelReplied) -> bool:
        return bool(_PORTABLE_ID.fullmatch(id)) or reply.origin == self.origin


def _can_go_back(arguments: str) -> bool:
    shallow = arguments.count("{") + arguments.count("[") < MAX_DEPTH  # which is far quicker to find out
    return bool(parsed := arguments_of(arguments)) and (shallow or len(levels(parsed)) <= MAX_DEPTH)


def digest(*values: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(values), digest_size=8).hexdigest()


def base64_of(attachment: Attachment) -> str:
    return base64.b64encode(attachment.data).decode()


def data_url(attachment: Attachment) -> str:
    return f"data:{attachment.media_type};base64,{base64_of(attachment)}"


def plain_result(result: ToolFinished) -> str:
    """For the APIs that have no flag for errors."""
    return f"Error: {result.content}" if result.error else result.content
