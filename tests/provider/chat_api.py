import json

from provider.script import Conversation, Rejected, require
from provider.shapes import check, conforming


def read(body):
    from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

    check({**body, "messages": [_standard(message) for message in body["messages"]]}, CompletionCreateParamsStreaming)
    require(body.get("tools") != [], "tools must not be empty")
    seen = Conversation(body, tools={t["function"]["name"]: t["function"]["parameters"] for t in body.get("tools", [])})
    for message in body["messages"]:
        content = message["content"]
        if message["role"] == "system":
            seen.system = content
        elif message["role"] == "tool":
            seen.add("result", message["tool_call_id"], content)
        elif message["role"] == "user":
            for part in [{"type": "text", "text": content}] if isinstance(content, str) else content:
                if part["type"] == "text":
                    seen.add("user", part["text"])
                else:
                    add_file(seen, part["image_url"]["url"] if "image_url" in part else part["file"]["file_data"])
        else:
            seen.settled()
            require(content or message.get("tool_calls"), "an assistant message needs content or tool_calls")
            if "reasoning_content" in message:
                seen.add("reasoning", message["reasoning_content"])
            if content:
                seen.add("assistant", content)
            if body["model"].startswith("gemini-3") and "tool_calls" in message:
                require("extra_content" in message["tool_calls"][0], "Function call is missing a thought_signature")
            for call in message.get("tool_calls", []):
                require(len(call["id"]) <= 40, "a call's id is too long")
                seen.add("call", call["id"], call["function"]["name"], parsed(call["function"]["arguments"]))
    return seen.finish()


def _standard(message):
    """Without the fields that compatible servers add, and want back."""
    message = {name: value for name, value in message.items() if not name.startswith("reasoning")}
    if "tool_calls" in message:
        message["tool_calls"] = [
            {k: v for k, v in call.items() if k != "extra_content"} for call in message["tool_calls"]
        ]
    return message


def parsed(arguments):
    try:
        return json.loads(arguments)
    except ValueError:
        raise Rejected("a call's arguments are not JSON") from None  # as llama.cpp and vLLM do


def add_file(seen, url):
    seen.add("file", *url.removeprefix("data:").split(";base64,"))


def chunk(delta=None, finish=None, **more):
    choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
    return {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices, **more}


def stream(say, seen):
    from openai.types.chat import ChatCompletionChunk

    chunks = [chunk({"role": "assistant", "content": ""})]
    chunks += [chunk({"reasoning_content": say.thinking})] * bool(say.thinking)
    chunks += [chunk({"content": text}) for text in say.chunks]
    for index, (id, name, text) in enumerate(say.each_call()):
        first = {"index": index, "id": id, "type": "function", "function": {"name": name, "arguments": text[:3]}}
        chunks += [
            chunk({"tool_calls": [call]}) for call in (first, {"index": index, "function": {"arguments": text[3:]}})
        ]
    finish = {"end": "tool_calls" if say.calls else "stop", "cut_off": "length", "refusal": "content_filter"}[say.stop]
    chunks.append(chunk({}, finish))
    if seen.body.get("stream_options", {}).get("include_usage"):
        input, output, cached = say.tokens
        usage = {"prompt_tokens": input, "completion_tokens": output, "total_tokens": input + output}
        chunks.append(chunk(usage={**usage, "prompt_tokens_details": {"cached_tokens": cached}}))
    for item in chunks:
        yield conforming(item, ChatCompletionChunk), any(choice["delta"].get("content") for choice in item["choices"])
    yield "[DONE]", False


def error_body(fail):
    return {"error": {"type": fail.kind, "code": fail.kind, "message": fail.message, "param": None}}


error_event = error_body
