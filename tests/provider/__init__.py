"""A model server that speaks all three APIs, and rejects what the real ones reject.

Requests are checked against the SDKs' own request types and the providers' rules for histories. The
events that it sends are checked against the SDKs' own response types.
"""

import asyncio
import contextlib
import copy
import json
import threading

from aiohttp import web

from provider import anthropic_api, chat_api, responses_api
from provider.script import Conversation, Fail, Raw, Rejected, Say

__all__ = ["APIS", "Conversation", "Fail", "Provider", "Raw", "Say"]

APIS = {"anthropic": "anthropic:claude-sonnet-4-5", "openai": "openai:gpt-5.5", "openai-chat": "openai-chat:gpt-4o"}
ROUTES = {"/v1/messages": anthropic_api, "/v1/responses": responses_api, "/v1/chat/completions": chat_api}
KEY = "test-key"


class Provider:
    def __init__(self, host="127.0.0.1"):
        self.host = host
        self.script = []  # steps, taken in turn; when there are none, `respond` is asked
        self.respond = lambda conversation: Fail(400, "the script has run out")
        self.seen = []  # a Conversation for each request
        self.rejected = []

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._wait(self._runner.setup())
        self._wait(web.TCPSite(self._runner, self.host, 0).start())
        self.url = f"http://{self.host}:{self._runner.addresses[0][1]}"
        self.environment = {
            "ANTHROPIC_BASE_URL": self.url,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "ANTHROPIC_API_KEY": KEY,
            "OPENAI_API_KEY": KEY,
        }
        return self

    def __exit__(self, *_):
        self._wait(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _handle(self, request):
        api, raw = ROUTES[request.path], await request.read()
        if KEY not in (request.headers.get("x-api-key"), request.headers.get("authorization", "")[7:]):
            return _error(api, Fail(401, "invalid key", "authentication_error"))
        try:
            if request.content_type != "application/json":
                raise Rejected("the body must be JSON")
            conversation = api.read(json.loads(raw))
        except Rejected as error:
            self.rejected.append(str(error))
            return _error(api, Fail(400, str(error)))
        conversation.raw = raw
        self.seen.append(conversation)
        step = copy.copy(self.script.pop(0)) if self.script else self.respond(conversation)
        step = Say(step) if isinstance(step, str) else step
        if isinstance(step, Fail):
            return _error(api, step)
        if isinstance(step, Raw):
            return await _send(request, step)
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        for event, is_text in api.stream(step, conversation) if isinstance(step, Say) else ((e, False) for e in step):
            await response.write(frame(event))
            if is_text and step.chunks_left() == 0:
                if step.then == "hang":
                    await asyncio.Event().wait()
                elif step.then == "drop":
                    request.transport.close()
                elif isinstance(step.then, Fail):
                    await response.write(frame(api.error_event(step.then)))
                break
        return response


async def _send(request, raw):
    response = web.StreamResponse(status=raw.status, headers=raw.headers)
    await response.prepare(request)
    with contextlib.suppress(ConnectionError):  # the client may have had enough
        for piece in raw.pieces:
            await response.write(piece)
            await asyncio.sleep(0)
    if raw.then == "hang":
        await asyncio.Event().wait()
    elif raw.then == "drop" and request.transport:
        request.transport.close()
    return response


def frame(event):
    name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
    return f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode(errors="surrogatepass")


def _error(api, fail):
    return web.json_response(api.error_body(fail), status=fail.status, headers={"retry-after-ms": "1", **fail.headers})
