import base64
import re
import struct

from provider.script import Conversation, require, sign
from provider.shapes import check, conforming


def read(body):
    from anthropic.types.message_create_params import MessageCreateParamsStreaming

    check(body, MessageCreateParamsStreaming)
    seen = Conversation(body, "".join(block["text"] for block in body.get("system", [])))
    seen.tools = {tool["name"]: tool["input_schema"] for tool in body.get("tools", [])}
    require(body["messages"][0]["role"] == "user", "the first message must be the user's")
    for index, message in enumerate(body["messages"]):
        require(message["content"], "a message must have content")
        if message["role"] == "assistant":
            seen.settled()
            require("thinking" not in message["content"][-1]["type"], "the final block cannot be thinking")
        for block in message["content"]:
            match block["type"]:
                case "text":
                    require(block["text"].strip(), "text blocks must contain non-whitespace text")
                    seen.add(message["role"], block["text"])
                case "tool_use":
                    require(re.fullmatch(r"[\w-]+", block["id"], re.ASCII), f"bad id {block['id']}")
                    seen.add("call", block["id"], block["name"], block["input"])
                case "tool_result":
                    require(block["content"] or not block["is_error"], "an error result must have content")
                    seen.add("result", block["tool_use_id"], block["content"])
                case "thinking":
                    require(block["signature"] == _signature(body, index, block["thinking"]), "Invalid `signature`")
                    seen.add("reasoning", block["thinking"])
                case "image" | "document":
                    if block["type"] == "image":
                        _check_image(block["source"])
                    seen.add("file", block["source"]["media_type"], block["source"]["data"])
        if message["role"] == "user":
            seen.settled()
    return seen.finish()


def _check_image(source):
    require(len(source["data"]) <= 10 * 2**20, "image exceeds 10 MB maximum")
    if source["media_type"] == "image/png":
        sides = struct.unpack_from(">II", base64.b64decode(source["data"][:32]), 16)
        require(max(sides) <= 8000, "image dimensions exceed max allowed size: 8000 pixels")


def _signature(body, index, thinking):
    """A thinking block is bound to all that came before it."""
    return sign(body.get("system"), body.get("tools"), body["messages"][:index], thinking)


def stream(say, seen):
    from anthropic.types import RawMessageStreamEvent

    for event in _events(say, seen.body):
        yield conforming(event, RawMessageStreamEvent), event.get("delta", {}).get("type") == "text_delta"


def _events(say, body):
    input, output, cached = say.tokens
    usage = {"input_tokens": input - cached, "output_tokens": 1, "cache_read_input_tokens": cached}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "content": []}
    yield {"type": "message_start", "message": {**message, "usage": usage}}
    blocks = []
    if say.thinking:
        signature = _signature(body, len(body["messages"]), say.thinking)
        deltas = [
            {"type": "thinking_delta", "thinking": say.thinking},
            {"type": "signature_delta", "signature": signature},
        ]
        blocks.append(({"type": "thinking", "thinking": "", "signature": ""}, deltas))
    if say.text:
        blocks.append(({"type": "text", "text": ""}, [{"type": "text_delta", "text": text} for text in say.chunks]))
    for id, name, text in say.each_call():
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in (text[:3], text[3:])]
        blocks.append(({"type": "tool_use", "id": id, "name": name, "input": {}}, deltas))
    for index, (start, deltas) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    reason = {"end": "tool_use" if say.calls else "end_turn", "cut_off": "max_tokens", "refusal": "refusal"}[say.stop]
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": reason},
        "usage": {"output_tokens": output, "input_tokens": None},
    }
    yield {"type": "message_stop"}


def error_body(fail):
    return {"type": "error", "error": {"type": fail.kind, "message": fail.message}}


error_event = error_body
