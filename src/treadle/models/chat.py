"""The Chat Completions API, as OpenAI and the many servers that copy it speak it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from treadle.core.content import Attachment, Image, Reasoning, Text, ToolCall
from treadle.core.events import Stop, ToolFinished
from treadle.models.base import Reply, Request
from treadle.models.failures import abandoned, refused
from treadle.models.openai import OpenAIBase, count
from treadle.models.provider import Reader
from treadle.models.sdk import DONE
from treadle.models.wire import Dialect, Json, ReplyPart, data_url, plain_result

# Where other servers put reasoning: DeepSeek and llama.cpp; then vLLM, Ollama and OpenRouter.
_REASONING_FIELDS = ("reasoning_content", "reasoning")
_DETAIL_TEXT = {"reasoning.text": "text", "reasoning.summary": "summary"}
# Any other reason is a failure, such as vLLM's "repetition" or Gemini's "function_call_filter: …".
_STOPS: dict[str, Stop] = {
    **dict.fromkeys(("stop", "tool_calls", "function_call", "eos", "eos_token", "stop_sequence", "end_turn"), "end"),
    **dict.fromkeys(("length", "model_length", "max_tokens"), "cut_off"),
}
_UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}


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


def _reply_to_gemini(parts: Sequence[ReplyPart]) -> Iterator[Json]:
    """It rejects a step whose first call has no signature, and has a stand-in for those of other models."""
    for message in _reply(parts):
        for call in message.get("tool_calls", [])[:1]:
            call.setdefault("extra_content", _UNSIGNED)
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
        self.details: list[tuple[Json, list[str]]] = []  # each with the pieces of its text
        self.calls: list[_Call] = []
        self.by_index: dict[int | None, _Call] = {}
        self.finish = ""
        self.went_on = False  # after the finish, which some servers give with each call

    def feed(self, event: Json) -> None:
        self.done = event is DONE
        if usage := event.get("usage"):
            counts = usage.get("prompt_tokens"), usage.get("completion_tokens"), usage.get("total_tokens")
            self.request.progress.tokens = count(*counts, usage.get("prompt_tokens_details"))
        for choice in event.get("choices") or ():
            if choice.get("index"):
                continue
            for name, value in (choice.get("delta") or {}).items():
                if not value:
                    continue
                if name in ("content", "refusal", *_REASONING_FIELDS):
                    self.pieces.setdefault(name, []).append(self.text(value))
                    if name == "content":
                        self.went_on = True
                        self.request.emit(value)
                elif name == "tool_calls":
                    self.went_on = True
                    for piece in value:
                        self._add_to_call(piece)
                elif name == "reasoning_details":
                    for piece in value:
                        self._add_to_details(piece)
            if finish := choice.get("finish_reason"):
                self.went_on = False
                if not self.finish or _STOPS.get(self.finish.lower()) == "end":  # a later "stop" mends nothing
                    self.finish = self.text(finish)

    def _add_to_call(self, piece: Json) -> None:
        function = piece.get("function") or {}
        call = self.by_index.get(piece.get("index"))
        # Gemini gives no index, or 0 for every call. There a new name with a new id, or none, begins the next.
        if call is None or (function.get("name") and call.name and (piece.get("id") or None) != call.id):
            call = self.by_index[self.keep(piece.get("index"))] = _Call(self.text(piece.get("id") or ""))
            self.calls.append(call)
        call.name = call.name or self.text(function.get("name") or "")
        if arguments := function.get("arguments"):
            call.arguments.append(self.text(arguments))
        if extra := piece.get("extra_content"):  # Gemini's thought signature
            call.native = {"extra_content": self.keep(extra)}

    def _add_to_details(self, piece: Json) -> None:
        """OpenRouter streams a block of reasoning in pieces, and wants it back whole."""
        last, texts = self.details[-1] if self.details else ({}, [])
        key = _DETAIL_TEXT.get(piece.get("type", ""))
        if not key or (last.get("type"), last.get("index")) != (piece["type"], piece.get("index")):
            last, texts = self.keep(piece), []
            self.details.append((last, texts))
        elif news := {
            name: value for name, value in piece.items() if value and name != key and value != last.get(name)
        }:
            last |= self.keep(news)
        if key and piece.get(key):
            texts.append(self.text(piece[key]))

    def reply(self) -> Reply | None:
        if not self.finish or (self.went_on and not self.done):
            return None
        whole = {name: "".join(pieces) for name, pieces in self.pieces.items()}
        if "refusal" in whole or self.finish.startswith("content_filter"):  # Gemini adds which
            raise refused(whole.get("refusal", f"a filter stopped the reply ({self.finish})"))
        if (stop := _STOPS.get(self.finish.lower())) is None:
            raise abandoned(self.finish)
        details = [d | {_DETAIL_TEXT[d["type"]]: "".join(texts)} if texts else d for d, texts in self.details]
        parts: list[ReplyPart] = []
        name = next((name for name in _REASONING_FIELDS if name in whole), "")
        if name or details:
            native: Json = {"reasoning_details": details} if details else {"field": name}
            parts.append(Reasoning(whole.get(name, ""), native))
        if "content" in whole:
            parts.append(Text(whole["content"]))
        parts += [ToolCall(call.id, call.name, "".join(call.arguments), call.native) for call in self.calls]
        return Reply(parts, stop=stop)


class OpenAIChatModel(OpenAIBase):
    """`openai-chat:NAME`, with `OPENAI_API_KEY` and `OPENAI_BASE_URL`."""

    api = "openai-chat"
    path = "/chat/completions"
    messages_field = "messages"
    reader = _Reader

    @property
    def dialect(self) -> Dialect:
        gemini = self.model.removeprefix("models/").startswith("gemini-")
        return Dialect(_user, _reply_to_gemini if gemini else _reply, _results)

    def fields(self, request: Request) -> Json:
        tools = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
            for t in request.tools
        ]
        return {"stream_options": {"include_usage": True}, "prompt_cache_key": self.cache_key(request), "tools": tools}

    def preamble(self, request: Request) -> list[Json]:
        return [{"role": "system", "content": request.instructions}] if request.instructions else []
