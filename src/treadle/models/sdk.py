"""The official SDKs: their clients, their one call that we use, and their errors."""

import asyncio
import contextlib
import importlib
from collections.abc import AsyncGenerator, Callable
from typing import Any

from treadle.models.base import ModelError

MAX_WAIT = 120  # seconds between retries, as in OpenAI's SDK

# Connections belong to an event loop, so each loop has a pool for each SDK, which all models share.
_pools: dict[tuple[asyncio.AbstractEventLoop, str], tuple[Any, AsyncGenerator[None]]] = {}

_OVERFLOW = (
    "prompt is too long",  # Anthropic
    "exceed context limit",
    "request_too_large",
    "context_length_exceeded",  # OpenAI
    "maximum context length",  # vLLM, OpenRouter
    "exceed_context_size_error",  # llama.cpp
    "exceeds the maximum number of tokens",  # Gemini
)
_PERMANENT = ("invalid", "authentication", "permission", "billing", "not_found", "quota", "policy", "image")


async def pool(package: str) -> Any:
    key = asyncio.get_running_loop(), package
    if key not in _pools:
        for closed in [other for other in list(_pools) if other[0].is_closed()]:
            del _pools[closed]
        http = importlib.import_module(package).DefaultAioHttpClient(event_hooks={"response": [_limit_wait]})
        _pools[key] = http, _close_with_loop(http)
        await anext(_pools[key][1])
    return _pools[key][0]


async def _limit_wait(response: Any) -> None:
    """Anthropic's SDK would sleep for as long as it is told to. Fail instead: the run can be carried on later."""
    if response.status_code >= 400:
        with contextlib.suppress(ValueError):
            if float(response.headers.get("retry-after", 0)) > MAX_WAIT:
                response.headers["x-should-retry"] = "false"


async def _close_with_loop(http: Any) -> AsyncGenerator[None]:
    # A loop that shuts down finalises its async generators; asyncio has no other hook for that moment.
    try:
        yield
    finally:
        await http.aclose()


async def post(package: str, client: Any, path: str, body: bytes, options: Any, feed: Callable[[Any], None]) -> None:
    """Send bytes and feed on the events that come back, untyped: typing them costs five times as much."""
    import aiohttp
    import httpx2

    sdk = importlib.import_module(package)
    try:
        stream = await client.post(
            path, cast_to=object, content=body, options=options, stream=True, stream_cls=sdk.AsyncStream[object]
        )
    except sdk.APIStatusError as error:  # the SDK has retried, and has honoured Retry-After
        status = error.status_code
        raise failure(f"HTTP {status}", error.body, passing=status in (408, 409, 429) or status >= 500) from error
    except (sdk.APIConnectionError, aiohttp.ClientError) as error:
        raise ModelError(f"cannot reach {client.base_url.host}: {error.__cause__ or error}") from error
    try:
        async with stream:
            async for event in stream:
                feed(event)
    except (sdk.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError) as error:
        raise ModelError(f"the reply broke off: {error.__cause__ or error}", retryable=True) from error
    except sdk.APIError as error:
        raise failure_in_stream(error.body) from error


def failure_in_stream(body: Any) -> ModelError:
    """An error that came after the status line, so that the SDK did not retry it."""
    detail = _detail(body)
    kind = f"{detail.get('type')} {detail.get('code')}"
    error = failure("error in the reply", body, passing=not any(word in kind for word in _PERMANENT))
    error.retryable = error.code == "model_unavailable"
    return error


def failure(what: str, body: Any, *, passing: bool) -> ModelError:
    whole = str(body)
    message = f"{what}: {str(_detail(body).get('message') or whole)[:2000]}"
    if any(phrase in whole for phrase in _OVERFLOW):
        return ModelError(message, code="context_overflow")
    # OpenAI answers 429 also when the account has no credit left.
    return ModelError(
        message, code="model_unavailable" if passing and "insufficient_quota" not in whole else "model_rejected"
    )


def _detail(body: Any) -> dict[str, Any]:
    inner = body.get("error", body) if isinstance(body, dict) else body
    return inner if isinstance(inner, dict) else {}
