"""OpenAI's Responses API. Nothing is stored at the provider: the log is the only state."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from treadle.core.content import Attachment, Image, Reasoning, Text, ToolCall
from treadle.core.events import ToolFinished
from treadle.models.base import Reply, Request
from treadle.models.openai import OpenAIBase, count
from treadle.models.provider import Reader, refused
from treadle.models.sdk import failure_in_stream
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
    last = max(index for index, part in enumerate(parts) if not isinstance(part, Reasoning))
    for part in parts[: last + 1]:  # reasoning is rejected without the item that followed it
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


class _Reader(Reader):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self.items: list[Json] = []
        self.response: Json | None = None

    def feed(self, event: Json) -> None:
        match event["type"]:
            case "response.output_text.delta":
                self.request.emit(event["delta"])
            case "response.output_item.done":
                self.items.append(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                self.response = event["response"]
                if usage := event["response"].get("usage"):
                    details = usage.get("input_tokens_details")
                    self.request.progress.tokens = count(usage["input_tokens"], usage["output_tokens"], details)
                if event["type"] == "response.failed":
                    raise failure_in_stream(event["response"].get("error"))
            case "error":
                raise failure_in_stream(event)

    def reply(self) -> Reply | None:
        if self.response is None:
            return None
        if (self.response.get("incomplete_details") or {}).get("reason") == "content_filter":
            raise refused("a content filter stopped the reply")
        items = self.items or self.response.get("output") or []
        # An item's id ties it to the reasoning before it, so ids go back only where all the reasoning can.
        whole = all(item.get("encrypted_content") for item in items if item["type"] == "reasoning")
        parts = [part for item in items if (part := _part(item, whole))]
        return Reply(parts, stop="cut_off" if self.response.get("status") == "incomplete" else "end")


def _part(item: Json, whole: bool) -> ReplyPart | None:
    native = {name: item[name] for name in (("id", "phase") if whole else ("phase",)) if item.get(name)} or None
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
            return Reasoning(
                text, {name: value for name, value in item.items() if value is not None} if whole else None
            )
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
