"""A Chat Completions server that answers at once. It prints its port."""

import json
import re
import socket

import workload
from aiohttp import web

USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
HEAD = {"id": "c", "created": 1, "model": "gpt-4o"}
MESSAGE = re.compile(rb'"content": ?"(\d+:)')


async def complete(request):
    body = await request.read()
    last = MESSAGE.match(body, body.rindex(b'"content"'))[1].decode()  # parsing it all would make this the bottleneck
    message, finish = {"role": "assistant", "content": "Done."}, "stop"
    if arguments := workload.next_arguments(last, 0):
        function = {"name": "step", "arguments": json.dumps(arguments)}
        call = {"index": 0, "id": workload.new_call_id(), "type": "function", "function": function}
        message, finish = {"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls"
    if b'"stream":true' not in body:
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return web.json_response({**HEAD, "object": "chat.completion", "choices": [choice], "usage": USAGE})
    chunks = [
        {"choices": [{"index": 0, "delta": message}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]},
        {"choices": [], "usage": USAGE},
    ]
    lines = [json.dumps({**HEAD, "object": "chat.completion.chunk", **chunk}) for chunk in chunks] + ["[DONE]"]
    return web.Response(text="".join(f"data: {line}\n\n" for line in lines), content_type="text/event-stream")


if __name__ == "__main__":
    app = web.Application(client_max_size=2**26)
    app.router.add_post("/v1/chat/completions", complete)
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    print(listener.getsockname()[1], flush=True)
    web.run_app(app, sock=listener, backlog=1024, print=None, access_log=None)
