"""Anthropic's Messages API."""

import json
import struct
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from treadle.core.content import Attachment, Image, Reasoning, Text, ToolCall
from treadle.core.events import Stop, ToolFinished
from treadle.models.base import ModelError, Reply, Request
from treadle.models.failures import abandoned, refused
from treadle.models.provider import ProviderModel, Reader, tokens_from
from treadle.models.wire import Dialect, Json, ReplyPart, base64_of, digest

MAX_TOKENS = 32_000  # the API wants a number, and every model since Claude 4 allows this one
MAX_IMAGE_BYTES = 10 * 2**20 * 3 // 4  # 10 MB in base64
MAX_IMAGE_SIDE = 8000  # pixels
_STOPS: dict[str, Stop] = {
    **dict.fromkeys(("end_turn", "tool_use", "stop_sequence"), "end"),
    **dict.fromkeys(("max_tokens", "model_context_window_exceeded"), "cut_off"),
}
_CACHE = {"type": "ephemeral"}
_COUNTS = ("input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
_DELTA_FIELD = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}


def _user(parts: Sequence[Text | Attachment]) -> Iterator[Json]:
    yield {"role": "user", "content": [_block(part) for part in parts]}


def _reply(parts: Sequence[ReplyPart]) -> Iterator[Json]:
    yield {"role": "assistant", "content": [_block(part) for part in parts]}


def _results(results: Sequence[tuple[str, ToolFinished]]) -> Iterator[Json]:
    blocks = [
        {"type": "tool_result", "tool_use_id": id, "content": r.content, "is_error": r.error} for id, r in results
    ]
    yield {"role": "user", "content": blocks}


def _block(part: ReplyPart | Attachment) -> Json:
    match part:
        case Text():
            return {"type": "text", "text": part.text}
        case ToolCall():
            return {"type": "tool_use", "id": part.id, "name": part.name, "input": msgspec.Raw(part.arguments)}
        case Reasoning():
            native = part.native or {}
            return {**native, "thinking": part.text} if native["type"] == "thinking" else native
        case Image() if _too_large(part):  # it would have this request rejected, and every later one
            limits = f"{MAX_IMAGE_BYTES:,} bytes and {MAX_IMAGE_SIDE} pixels a side"
            return {"type": "text", "text": f"[{part!r} cannot be shown: the limits are {limits}.]"}
    source = {"type": "base64", "media_type": part.media_type, "data": base64_of(part)}
    return {"type": "image", "source": source} if isinstance(part, Image) else {"type": "document", "source": source}


def _too_large(image: Image) -> bool:
    """A screenshot of a whole page is often too long, and a PNG has its size at a fixed place."""
    sides = struct.unpack(">II", image.data[16:24].ljust(8, b"\0")) if image.media_type == "image/png" else (0,)
    return len(image.data) > MAX_IMAGE_BYTES or max(sides) > MAX_IMAGE_SIDE


class _Reader(Reader):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.blocks: dict[int, tuple[Json, dict[str, list[str]]]] = {}  # as each began, and the pieces since
        self.usage: Json = {}
        self.ending: Json = {}

    def feed(self, event: Json) -> None:
        match event["type"]:
            case "content_block_delta":
                if field := _DELTA_FIELD.get(event["delta"]["type"]):
                    piece = self.text(event["delta"][field])
                    self.blocks[event["index"]][1].setdefault(field, []).append(piece)
                    if field == "text":
                        self.request.emit(piece)
            case "content_block_start":
                if event["index"] in self.blocks:
                    raise ValueError(f"block {event['index']} began twice")
                self.blocks[self.keep(event["index"])] = self.keep(event["content_block"]), {}
            case "message_start":
                self._count(event["message"].get("usage"))
            case "message_delta":
                self.ending = event["delta"] if event["delta"].get("stop_reason") else self.ending
                self._count(event.get("usage"))
            case "message_stop":
                self.done = True

    def _count(self, reported: Json | None) -> None:
        if not reported:
            return
        usage = self.usage = self.usage | {name: reported[name] for name in _COUNTS if reported.get(name) is not None}
        cached, written = usage.get("cache_read_input_tokens", 0), usage.get("cache_creation_input_tokens", 0)
        total = usage.get("input_tokens", 0) + cached + written  # Anthropic counts the three apart
        self.request.progress.tokens = tokens_from(total, usage.get("output_tokens"), cached, written)

    def reply(self) -> Reply | None:
        if not (self.done and self.ending):
            return None
        reason = self.ending["stop_reason"]
        if reason == "refusal":
            raise refused((self.ending.get("stop_details") or {}).get("explanation"))
        if reason not in _STOPS:
            raise abandoned(reason)
        parts = [part for _, (start, pieces) in sorted(self.blocks.items()) if (part := _part(start, pieces))]
        return Reply(parts, stop=_STOPS[reason])


def _part(start: Json, pieces: dict[str, list[str]]) -> ReplyPart | None:
    block = start | {field: start.get(field, "") + "".join(texts) for field, texts in pieces.items()}
    match block["type"]:
        case "text":
            return Text(block["text"])
        case "tool_use":
            return ToolCall(block["id"], block["name"], block.get("partial_json") or json.dumps(block.get("input", {})))
        case "thinking":  # one that was cut off has no signature, and cannot go back
            signature = msgspec.convert(block.get("signature"), str | None)
            return Reasoning(block["thinking"], {"type": "thinking", "signature": signature} if signature else None)
        case "redacted_thinking":
            return Reasoning(native={"type": "redacted_thinking", "data": msgspec.convert(block["data"], str)})
    return None


class AnthropicModel(ProviderModel):
    """`anthropic:NAME`, with `ANTHROPIC_API_KEY` and `ANTHROPIC_BASE_URL`."""

    api = package = "anthropic"
    path = "/v1/messages"
    messages_field = "messages"
    default_url = "https://api.anthropic.com"
    dialect = Dialect(_user, _reply, _results)
    reader = _Reader

    def connect(self, http: Any) -> Any:
        from anthropic import AsyncAnthropic

        client = AsyncAnthropic(api_key=self.variable("API_KEY"), base_url=self.url, http_client=http)
        if not (client.api_key or client.auth_token or client.credentials):
            raise ModelError("there is no key for Anthropic; set ANTHROPIC_API_KEY", code="model_rejected")
        return client

    def fields(self, request: Request) -> Json:
        # The top-level marker follows the end of the conversation. The one on the instructions serves new threads.
        cache = self.settings.get("cache_control", _CACHE)
        system = {"type": "text", "text": request.instructions} | ({"cache_control": cache} if cache else {})
        return {
            "max_tokens": MAX_TOKENS,
            "cache_control": cache,
            "system": [system] if request.instructions.strip() else None,
            "tools": [
                {"name": t.name, "description": t.description, "input_schema": t.parameters} for t in request.tools
            ],
        }

    def origin(self, request: Request) -> str:
        # A thinking block is signed together with all that came before it, and rejected if any of that changes.
        # A summary changes the first message.
        return digest(super().origin(request), request.instructions, request.tools, request.messages[0])
