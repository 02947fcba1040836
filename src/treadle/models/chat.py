"""The Chat Completions API, as OpenAI and the many servers that copy it speak it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from treadle.core.content import Attachment, Image, Reasoning, Text, ToolCall
from treadle.core.events import ToolFinished
from treadle.models.base import ModelError, Reply, Request
from treadle.models.openai import OpenAIBase, count
from treadle.models.provider import Reader, refused
from treadle.models.wire import Dialect, Json, ReplyPart, data_url, plain_result

# Where other servers put reasoning: DeepSeek and llama.cpp; then vLLM, Ollama and OpenRouter.
_REASONING_FIELDS = ("reasoning_content", "reasoning")


def _user(parts: Sequence[Text | Attachment]) -> Iterator[Json]:
    if all(isinstance(part, Text) for part in parts):  # not every server takes a list
        yield {"role": "user", "content": "\n\n".join(part.text for part in parts if isinstance(part, Text))}
    else:
        yield {"role": "user", "content": [_content(part) for part in parts]}


def _content(part: Text | Attachment) -> Json:
    if isinstance(part, Text):
        return {"type": "text", "text": part.text}
    if isinstance(part, Image):
        return {"type": "image_url", "image_url": {"url": data_url(part)}}
    return {"type": "file", "file": {"filename": part.name, "file_data": data_url(part)}}


def _reply(parts: Sequence[ReplyPart]) -> Iterator[Json]:
    message: Json = {"role": "assistant", "content": None}
    for part in parts:
        native = part.native or {}
        if isinstance(part, Text):
            message["content"] = (message["content"] or "") + part.text
        elif isinstance(part, ToolCall):
            call = {"id": part.id, "type": "function", "function": {"name": part.name, "arguments": part.arguments}}
            message.setdefault("tool_calls", []).append(call | native)
        else:
            message |= {native["field"]: part.text} if "field" in native else native
    yield message


def _results(results: Sequence[tuple[str, ToolFinished]]) -> Iterator[Json]:
    for id, result in results:
        yield {"role": "tool", "tool_call_id": id, "content": plain_result(result)}


@dataclass
class _Call:
    id: str
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    native: Json | None = None


class _Reader(Reader):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.pieces: dict[str, list[str]] = {}
        self.details: list[Json] = []
        self.calls: list[_Call] = []
        self.by_index: dict[int | None, _Call] = {}
        self.finish: str | None = None

    def feed(self, event: Json) -> None:
        if usage := event.get("usage"):
            details = usage.get("prompt_tokens_details")
            self.request.progress.tokens = count(usage.get("prompt_tokens"), usage.get("completion_tokens"), details)
        for choice in event.get("choices") or ():
            if choice.get("index"):
                continue
            self.finish = choice.get("finish_reason") or self.finish
            for name, value in (choice.get("delta") or {}).items():
                if not value:
                    continue
                if name in ("content", "refusal", *_REASONING_FIELDS):
                    self.pieces.setdefault(name, []).append(value)
                    if name == "content":
                        self.request.emit(value)
                elif name == "tool_calls":
                    for piece in value:
                        self._add_to_call(piece)
                elif name == "reasoning_details":
                    for piece in value:
                        self._add_to_details(piece)

    def _add_to_call(self, piece: Json) -> None:
        function = piece.get("function") or {}
        call = self.by_index.get(piece.get("index"))
        # Gemini gives no index, or 0 for every call. There a new name with a new id, or none, begins the next.
        if call is None or (function.get("name") and call.name and (piece.get("id") or None) != call.id):
            call = self.by_index[piece.get("index")] = _Call(piece.get("id") or "")
            self.calls.append(call)
        call.name = call.name or function.get("name") or ""
        call.arguments.append(function.get("arguments") or "")
        if extra := piece.get("extra_content"):  # Gemini's thought signature
            call.native = {"extra_content": extra}

    def _add_to_details(self, piece: Json) -> None:
        """OpenRouter streams a block of reasoning in pieces, and wants it back whole."""
        last = self.details[-1] if self.details else {}
        key = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(piece.get("type", ""))
        if key and (last.get("type"), last.get("index")) == (piece["type"], piece.get("index")):
            text = (last.get(key) or "") + (piece.get(key) or "")
            last |= {name: value for name, value in piece.items() if value} | {key: text}
        else:
            self.details.append(piece)

    def reply(self) -> Reply | None:
        if self.finish is None:
            return None
        whole = {name: "".join(pieces) for name, pieces in self.pieces.items()}
        if "refusal" in whole or self.finish == "content_filter":
            raise refused(whole.get("refusal", "a content filter stopped the reply"))
        if self.finish in ("error", "abort", "insufficient_system_resource"):  # OpenRouter, vLLM, DeepSeek
            raise ModelError(f"the server gave up on the reply ({self.finish})", retryable=True)
        parts: list[ReplyPart] = []
        name = next((name for name in _REASONING_FIELDS if name in whole), "")
        if name or self.details:
            native: Json = {"reasoning_details": self.details} if self.details else {"field": name}
            parts.append(Reasoning(whole.get(name, ""), native))
        if "content" in whole:
            parts.append(Text(whole["content"]))
        parts += [ToolCall(call.id, call.name, "".join(call.arguments), call.native) for call in self.calls]
        return Reply(parts, stop="cut_off" if self.finish == "length" else "end")


class OpenAIChatModel(OpenAIBase):
    """`openai-chat:NAME`, with `OPENAI_API_KEY` and `OPENAI_BASE_URL`."""

    api = "openai-chat"
    path = "/chat/completions"
    messages_field = "messages"
    dialect = Dialect(_user, _reply, _results)
    reader = _Reader

    def fields(self, request: Request) -> Json:
        tools = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
            for t in request.tools
        ]
        return {"stream_options": {"include_usage": True}, "prompt_cache_key": self.cache_key(request), "tools": tools}

    def preamble(self, request: Request) -> list[Json]:
        return [{"role": "system", "content": request.instructions}] if request.instructions else []
