"""The official SDKs: their clients, and their one call that we use."""

import asyncio
import contextlib
import importlib
import json
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from email.utils import parsedate_to_datetime
from typing import Any

from treadle.models import sse
from treadle.models.base import ModelError
from treadle.models.failures import failure, failure_in_stream
from treadle.models.wire import Json

MAX_WAIT = 120  # seconds between retries, as in OpenAI's SDK
MAX_ERROR = 2**16  # bytes that are read of an error's body
ERROR_SECONDS = 10.0  # and for how long
CLOSE_SECONDS = 0.5  # for a stream to close after its last event, so that the connection can be used again
DONE: Json = {"type": "[DONE]"}  # stands for the last event of Chat Completions, which is no JSON

# Connections belong to an event loop, so each loop has a pool for each SDK, which all models share.
_pools: dict[tuple[asyncio.AbstractEventLoop, str], tuple[Any, AsyncGenerator[None]]] = {}


async def pool(package: str) -> Any:
    key = asyncio.get_running_loop(), package
    if key not in _pools:
        for closed in [other for other in list(_pools) if other[0].is_closed()]:
            del _pools[closed]
        http = importlib.import_module(package).DefaultAioHttpClient(
            event_hooks={"response": [_limit_wait, _limit_body]}
        )
        _pools[key] = http, _close_with_loop(http)
        await anext(_pools[key][1])
    return _pools[key][0]


async def _limit_wait(response: Any) -> None:
    """Anthropic's SDK would sleep for as long as it is told to. Fail instead: the run can be carried on later."""
    if response.status_code >= 400 and _wait(response.headers) > MAX_WAIT:
        response.headers["x-should-retry"] = "false"


def _wait(headers: Any) -> float:
    for name, in_a_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with contextlib.suppress(KeyError, ValueError):
            return float(headers[name]) / in_a_second
    with contextlib.suppress(KeyError, ValueError, OverflowError):
        return float(parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return 0


async def _limit_body(response: Any) -> None:
    """The SDKs would read an error's body to its end, whether or not it has one."""
    if response.is_success:
        return
    import httpx2

    body = bytearray()
    with contextlib.suppress(TimeoutError, httpx2.HTTPError):  # the status says enough
        async with asyncio.timeout(ERROR_SECONDS), contextlib.aclosing(aiter(response.stream)) as chunks:
            async for chunk in chunks:
                body += chunk
                if len(body) > MAX_ERROR:
                    break
    await response.stream.aclose()
    response.stream = httpx2.ByteStream(bytes(body))


async def _close_with_loop(http: Any) -> AsyncGenerator[None]:
    # A loop that shuts down finalises its async generators; asyncio has no other hook for that moment.
    try:
        yield
    finally:
        await http.aclose()


async def post(package: str, client: Any, path: str, body: bytes, options: Any, feed: Callable[[Json], bool]) -> None:
    """Send bytes and feed on the events that come back, until `feed` says that it has had the last.

    They stay untyped: typing them costs five times as much.
    """
    import aiohttp
    import httpx2

    sdk = importlib.import_module(package)
    broken = sdk.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError
    try:
        stream = await client.post(
            path, cast_to=object, content=body, options=options, stream=True, stream_cls=sdk.AsyncStream[object]
        )
    except sdk.APIStatusError as error:  # the SDK has retried, and has honoured Retry-After
        raise failure(error.status_code, error.body) from error
    except broken as error:
        raise ModelError(f"cannot reach {client.base_url.host}: {_cause(error)}") from error
    try:
        async with stream, contextlib.aclosing(stream.response.aiter_bytes()) as chunks:
            await _read(chunks, feed)
            with contextlib.suppress(TimeoutError, *broken):  # the reply is whole
                async with asyncio.timeout(CLOSE_SECONDS):
                    async for _ in chunks:
                        pass
    except broken as error:
        raise ModelError(f"the reply broke off: {_cause(error)}", retryable=True) from error


async def _read(chunks: AsyncIterator[bytes], feed: Callable[[Json], bool]) -> None:
    decoder, start, any_event = sse.Decoder(), b"", False
    async for chunk in chunks:
        for name, data in decoder.events(chunk):
            any_event = True
            if name == b"error":
                raise failure_in_stream(_parsed(data))
            event = DONE if data == "[DONE]" else json.loads(data)
            if event.get("error") or event.get("type") == "error":
                raise failure_in_stream(event)
            if feed(event) or event is DONE:
                return
        if not any_event and len(start) < MAX_ERROR:
            start += chunk
    if not any_event:  # a web page at a wrong address, or an error under status 200
        found = _parsed(text := start.decode(errors="replace"))
        if isinstance(found, dict) and found.get("error"):
            raise failure_in_stream(found)
        raise ModelError(f"the answer is no stream of events: {text[:300]!r}", retryable=True)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _cause(error: BaseException) -> str:
    cause = error.__cause__ or error
    return str(cause) or type(cause).__name__
