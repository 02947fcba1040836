import os

from provider.chat_api import add_file, error_body, parsed
from provider.script import Conversation, require, sign
from provider.shapes import check, conforming

__all__ = ["error_body", "error_event", "read", "stream"]


def read(body):
    from openai.types.responses.response_create_params import ResponseCreateParamsStreaming

    check(body, ResponseCreateParamsStreaming)
    seen = Conversation(body, body.get("instructions", ""), {t["name"]: t["parameters"] for t in body.get("tools", [])})
    items = body["input"]
    for item, following in zip(items, [*items[1:], {}], strict=True):
        match item.get("type", "message"):
            case "reasoning":
                text = "".join(piece["text"] for piece in item["summary"])
                require(item.get("encrypted_content") == sign(body["model"], text), "invalid_encrypted_content")
                require(
                    following.get("id", "")[-8:] == item["id"][-8:], "reasoning without its required following item"
                )
                seen.add("reasoning", text)
            case "function_call":
                require(len(item["call_id"]) <= 64, "a call's id is too long")
                seen.add("call", item["call_id"], item["name"], parsed(item["arguments"]))
            case "function_call_output":
                seen.add("result", item["call_id"], item["output"])
            case "message":
                content = item["content"]
                for part in [{"text": content}] if isinstance(content, str) else content:
                    if "text" in part:
                        seen.add(item["role"], part["text"])
                    else:
                        add_file(seen, part.get("image_url") or part["file_data"])
        if "_thought_" in item.get("id", ""):
            require(
                any(other.get("id") == f"rs_{item['id'][-8:]}" for other in items),
                "an item without its required reasoning",
            )
    return seen.finish()


def stream(say, seen):
    from openai.types.responses import ResponseStreamEvent

    for number, event in enumerate(_events(say, seen.body)):
        yield conforming({**event, "sequence_number": number}, ResponseStreamEvent), "delta" in event


def _events(say, body):
    response = {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "model": body["model"],
        "output": [],
        "tools": [],
    }
    response |= {"parallel_tool_calls": True, "tool_choice": "auto"}
    yield {"type": "response.created", "response": response}
    tag = os.urandom(4).hex()
    suffix, items = f"thought_{tag}" if say.thinking else tag, []
    if say.thinking:
        summary = [{"type": "summary_text", "text": say.thinking}]
        secret = sign(body["model"], say.thinking)
        items.append({"type": "reasoning", "id": f"rs_{tag}", "summary": summary, "encrypted_content": secret})
    if say.text or say.stop == "refusal":
        text = {"type": "output_text", "text": say.text, "annotations": []}
        content = [{"type": "refusal", "refusal": "I cannot."} if say.stop == "refusal" else text]
        message = {"type": "message", "id": f"msg_{suffix}", "role": "assistant", "status": "completed"}
        items.append({**message, "content": content, "phase": "commentary" if say.calls else "final_answer"})
    for index, (id, name, text) in enumerate(say.each_call()):
        items.append(
            {"type": "function_call", "id": f"fc_{index}_{suffix}", "call_id": id, "name": name, "arguments": text}
        )
    for index, item in enumerate(items):
        for text in say.chunks if item["type"] == "message" else ():
            place = {"item_id": item["id"], "output_index": index, "content_index": 0}
            yield {"type": "response.output_text.delta", "delta": text, "logprobs": [], **place}
        yield {"type": "response.output_item.done", "output_index": index, "item": item}
    input, output, cached = say.tokens
    usage = {"input_tokens": input, "output_tokens": output, "total_tokens": input + output}
    usage |= {"input_tokens_details": {"cached_tokens": cached, "cache_write_tokens": 0}}
    response |= {"output": items, "usage": {**usage, "output_tokens_details": {"reasoning_tokens": 0}}}
    if say.stop == "cut_off":
        details = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
        yield {"type": "response.incomplete", "response": {**response, **details}}
    else:
        yield {"type": "response.completed", "response": {**response, "status": "completed"}}


def error_event(fail):
    return {"type": "error", "code": fail.kind, "message": fail.message, "param": None, "sequence_number": 99}
