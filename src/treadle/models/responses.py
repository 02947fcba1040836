"""OpenAI's Responses API. Nothing is stored at the provider: the log is the only state."""

from collections.abc import Iterator, Sequence
from typing import Literal
from urllib.parse import urlsplit

import msgspec

from treadle.core.content import Attachment, Image, Reasoning, Text, ToolCall
from treadle.core.events import ToolFinished
from treadle.models.base import Reply, Request
from treadle.models.failures import abandoned, failure_in_stream, refused
from treadle.models.openai import OpenAIBase, count
from treadle.models.provider import Reader
from treadle.models.wire import Dialect, Json, ReplyPart, data_url, digest, plain_result


def _user(parts: Sequence[Text | Attachment]) -> Iterator[Json]:
    yield {"role": "user", "content": [_content(part) for part in parts]}


def _content(part: Text | Attachment) -> Json:
    if isinstance(part, Text):
        return {"type": "input_text", "text": part.text}
    if isinstance(part, Image):
        return {"type": "input_image", "image_url": data_url(part), "detail": "auto"}
    return {"type": "input_file", "filename": part.name, "file_data": data_url(part)}


def _reply(parts: Sequence[ReplyPart]) -> Iterator[Json]:
    for part in parts:
        native = part.native or {}
        if isinstance(part, Reasoning):
            yield native
        elif isinstance(part, ToolCall):
            yield {
                "type": "function_call",
                "call_id": part.id,
                "name": part.name,
                "arguments": part.arguments,
                **native,
            }
        elif "id" in native:
            content = [{"type": "output_text", "text": part.text, "annotations": []}]
            yield {"type": "message", "role": "assistant", "status": "completed", "content": content, **native}
        else:
            yield {"role": "assistant", "content": part.text, **native}


def _results(results: Sequence[tuple[str, ToolFinished]]) -> Iterator[Json]:
    for id, result in results:
        yield {"type": "function_call_output", "call_id": id, "output": plain_result(result)}


class _Piece(msgspec.Struct):
    type: Literal["summary_text", "reasoning_text"]
    text: str


class _Thought(msgspec.Struct, omit_defaults=True):
    """What goes back of a reasoning item."""

    type: str
    id: str
    summary: list[_Piece]
    encrypted_content: str
    content: list[_Piece] | None = None


class _Reader(Reader):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.items: dict[int, Json] = {}  # that are done, by their place
        self.begun = 0  # items
        self.response: Json = {}
        self.cut_off = False

    def feed(self, event: Json) -> None:
        if isinstance(place := event.get("output_index"), int):
            self.begun = max(self.begun, place + 1)
        match event["type"]:
            case "response.output_text.delta":
                self.request.emit(self.text(event["delta"]))
            case "response.output_item.done":
                self.items[len(self.items) if place is None else place] = self.keep(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                response = self.response = event["response"]
                self.done = True
                self.cut_off = event["type"] == "response.incomplete" or response.get("status") == "incomplete"
                if usage := response.get("usage"):
                    counts = usage["input_tokens"], usage["output_tokens"], usage.get("total_tokens")
                    self.request.progress.tokens = count(*counts, usage.get("input_tokens_details"))
                if event["type"] == "response.failed" or response.get("error"):
                    raise failure_in_stream(response.get("error"))

    def _output(self) -> list[Json] | None:
        """The last event lists all the items, though not at every server."""
        if listed := self.keep(self.response.get("output")):
            # OpenAI says to take reasoning from the event of its own.
            thoughts = {item.get("id"): item for item in self.items.values() if item.get("encrypted_content")}
            return [thoughts.get(item.get("id"), item) if item["type"] == "reasoning" else item for item in listed]
        if len(self.items) < self.begun and not self.cut_off:
            return None
        return [item for _, item in sorted(self.items.items())]

    def reply(self) -> Reply | None:
        if not self.done or (items := self._output()) is None:
            return None
        if (self.response.get("incomplete_details") or {}).get("reason") == "content_filter":
            raise refused("a content filter stopped the reply")
        if self.response.get("status") not in (None, "completed", "incomplete"):
            raise abandoned(self.response["status"])
        # An item's id ties it to the reasoning before it, so ids go back only where all the reasoning can.
        whole = all(item.get("encrypted_content") for item in items if item["type"] == "reasoning")
        parts = [part for item in items if (part := _part(item, whole))]
        return Reply(parts, stop="cut_off" if self.cut_off else "end")


def _part(item: Json, whole: bool) -> ReplyPart | None:
    fields = {"id": msgspec.convert(item["id"], str)} if whole and item.get("id") else {}
    if item.get("phase") in ("commentary", "final_answer"):
        fields["phase"] = item["phase"]
    native = fields or None
    match item["type"]:
        case "message":
            for content in item["content"]:
                if content["type"] == "refusal":
                    raise refused(content["refusal"])
            return Text("".join(content["text"] for content in item["content"]), native)
        case "function_call":
            return ToolCall(item.get("call_id") or "", item["name"], item["arguments"], native)
        case "reasoning":
            text = "\n\n".join(piece["text"] for piece in item.get("summary") or item.get("content") or ())
            return Reasoning(text, msgspec.to_builtins(msgspec.convert(item, _Thought)) if whole else None)
    return None


class OpenAIModel(OpenAIBase):
    """`openai:NAME`, with `OPENAI_API_KEY` and `OPENAI_BASE_URL`."""

    api = "openai"
    path = "/responses"
    messages_field = "input"
    dialect = Dialect(_user, _reply, _results)
    reader = _Reader

    def fields(self, request: Request) -> Json:
        tools = [
            {
                "type": "function",
                "name": t.name,
                "description": t.description,
                "parameters": t.parameters,
                "strict": False,
            }
            for t in request.tools
        ]
        return {
            "store": False,
            "include": ["reasoning.encrypted_content"],
            "prompt_cache_key": self.cache_key(request),
            "instructions": request.instructions or None,
            "tools": tools,
        }

    def origin(self, request: Request) -> str:
        return digest(self.name, urlsplit(self.url).hostname)
