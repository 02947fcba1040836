"""A server for the three provider APIs, which gives the tests' streams without checking a request. It prints its port.

`/script` takes the API's path and a message, and makes the replies to that ready, so that making them is not timed.
"""

import functools
import socket
import sys
from pathlib import Path

from aiohttp import web
from wide_agents import script

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
import provider

replies = []


@functools.cache
def streams(path, message):
    seen = provider.Conversation({"model": "m", "stream_options": {"include_usage": True}})
    found = [provider.ROUTES[path].stream(provider.Say(*reply), seen) for reply in script(message)]
    return [b"".join(provider.frame(event) for event, _ in stream) for stream in found]


async def prepare(request):
    replies[:] = reversed(streams(**await request.json()))
    return web.Response()


async def answer(request):
    async for _ in request.content.iter_any():
        pass
    return web.Response(body=replies.pop(), content_type="text/event-stream")


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.post("/script", prepare), *(web.post(path, answer) for path in provider.ROUTES)])
    web.run_app(app, sock=socket.create_server(("127.0.0.1", int(sys.argv[1]))), print=None, access_log=None)
