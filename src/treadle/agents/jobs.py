"""The two things that a run does besides writing: ask the model, and call a tool. Each ends in one event."""

import asyncio
import logging
import os
import random
from collections.abc import Callable, Container, Sequence
from typing import Any

from msgspec.structs import replace

from treadle.agents.middleware import Middleware, ToolUse, wrapped
from treadle.agents.setup import Setup
from treadle.agents.tools import BaseTool, EffectUnknownError, ToolContext, describe
from treadle.core import events as ev
from treadle.core.content import MAX_MESSAGE_BYTES, Attachment, Document, Reasoning, Text, ToolCall, result_text
from treadle.core.errors import TreadleError
from treadle.core.text import encodable
from treadle.core.usage import Tokens
from treadle.models.base import Model, ModelError, Reply, Request
from treadle.models.wire import BYTES_PER_TOKEN

MAX_RESULT = 64 * 2**20  # characters that are stored of one result
MAX_ID = 512  # characters of a call's id, which is a key in an index
MAX_CALLS = 1000  # in one reply

log = logging.getLogger("treadle")


async def ask(
    setup: Setup, request: Request, streamed: list[str], used_ids: Container[str], failures: int
) -> ev.EventData:
    if failures:
        await asyncio.sleep(min(0.25 * 2**failures, 8) * random.uniform(0.75, 1))
    model = setup.model
    try:
        reply = await (_ask_through(setup, request) if setup.middleware else model.reply(request))
        if len(reply.parts) > MAX_CALLS and sum(isinstance(part, ToolCall) for part in reply.parts) > MAX_CALLS:
            raise ModelError(f"the reply has more than {MAX_CALLS} tool calls", code="model_rejected")
    except ModelError as error:
        name = (request.progress.model or model).name
        return no_reply(model, request, streamed, ev.RunError(error.code, f"{name}: {error}"), error.retryable)
    model, parts = request.progress.model or model, with_new_ids(reply.parts, used_ids)
    cost = _cost(model, reply.tokens)
    return ev.ModelReplied(parts, model.name, reply.tokens, cost, reply.stop, model.window, reply.origin)


async def _ask_through(setup: Setup, request: Request) -> Reply:
    """Whatever a middleware makes of a reply, what was logged as one request is one, and is paid for."""
    asked = False

    async def once(changed: Request) -> Reply:
        nonlocal asked
        if asked:
            raise TreadleError("bad_middleware", "proceed was called twice; raise ModelError(retryable=True) to retry")
        asked = True
        reply = await setup.model.reply(changed)
        request.progress.tokens = reply.tokens
        return reply

    reply = await wrapped(once, [layer.model for layer in setup.middleware])(request)
    if not isinstance(reply, Reply):
        raise TreadleError("bad_middleware", f"a middleware's model() must return a Reply, not {reply!r}")
    return replace(reply, tokens=request.progress.tokens or reply.tokens)


def no_reply(
    model: Model, request: Request, streamed: list[str], error: ev.RunError, retryable: bool
) -> ev.ModelFailed:
    """What there is to keep of a request that did not finish: its text so far, and what it cost."""
    text, tokens = "".join(streamed), request.progress.tokens
    if tokens is None:
        return ev.ModelFailed(error, retryable, text)
    if tokens.output < (written := len(text) // BYTES_PER_TOKEN):
        tokens = replace(tokens, output=written, estimated=True)
    return ev.ModelFailed(error, retryable, text, tokens, _cost(request.progress.model or model, tokens))


def _cost(model: Model, tokens: Tokens) -> float | None:
    price = model.price(tokens.input)
    return None if price is None else price.cost(tokens)


def with_new_ids(
    parts: Sequence[Text | Reasoning | ToolCall], used: Container[str]
) -> tuple[Text | Reasoning | ToolCall, ...]:
    """Results and answers find their call by its id, and some servers give none, or the same one every time."""
    checked, seen = [], set()
    for part in parts:
        if isinstance(part, ToolCall):
            if not part.id or part.id in used or part.id in seen or len(part.id) > MAX_ID or not part.id.isprintable():
                part = replace(part, id=f"call_{os.urandom(12).hex()}")
            seen.add(part.id)
        checked.append(part)
    return tuple(checked)


async def call(
    tool: BaseTool,
    id: str,
    arguments: dict[str, Any],
    context: Callable[[], ToolContext],
    middleware: Sequence[Middleware],
) -> ev.EventData:
    limit = None if tool.timeout is None else asyncio.timeout(tool.timeout)
    try:
        if middleware:
            attempt = _call_through(middleware, tool, ToolUse(tool.name, arguments, context()))
        else:
            attempt = tool.invoke(arguments, context)
        if limit is None:
            value = await attempt
        else:
            async with limit:
                value = await attempt
    except EffectUnknownError as error:
        return ev.ToolInterrupted(id, str(error))
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if isinstance(error, asyncio.CancelledError) and (task := asyncio.current_task()) and task.cancelling():
            raise
        if limit is not None and limit.expired():
            return ev.ToolInterrupted(id, f"no result within {tool.timeout:g} s")
        log.info("Tool %s raised", tool.name, exc_info=True)
        return ev.ToolFinished(id, describe(error), error=True)
    return _result(id, value)


async def _call_through(middleware: Sequence[Middleware], tool: BaseTool, use: ToolUse) -> object:
    """Whatever a middleware makes of a call whose effect is unknown, the model must not be invited to repeat it."""
    begun, doubt = False, None

    async def once(use: ToolUse) -> object:
        nonlocal begun, doubt
        if begun and not tool.idempotent:
            raise EffectUnknownError(f"a middleware tried to run {tool.name} again, and it is not idempotent")
        begun, doubt = True, EffectUnknownError(f"a middleware did not wait for the result of {tool.name}")
        try:
            value = await tool.invoke(use.arguments, lambda: use.context)
        except (Exception, SystemExit) as error:
            doubt = error if isinstance(error, EffectUnknownError) else None
            raise
        doubt = None
        return value

    try:
        value = await wrapped(once, [layer.tool for layer in middleware])(use)
    except Exception:
        if doubt is None or tool.idempotent:
            raise
    if doubt is not None and not tool.idempotent:
        raise doubt
    return value


def _with_files(items: Sequence[object]) -> tuple[str, tuple[Attachment, ...]]:
    """Text stays text, where it can be shortened. A file that no provider would take must not enter the history."""
    lines, files, room = [], [], MAX_MESSAGE_BYTES
    for item in items:
        if isinstance(item, Document) and item.text is not None:
            lines.append(item.text)
        elif not isinstance(item, Attachment):
            lines.append(result_text(item))
        elif len(item.data) > room:
            lines.append(f"[{item!r} is too large to show.]")
        else:
            room -= len(item.data)
            files.append(item)
            lines.append(f"[{item!r} follows.]")
    return "\n".join(lines), tuple(files)


def _result(id: str, value: object) -> ev.ToolFinished:
    attachments: tuple[Attachment, ...] = ()
    try:
        items = value if isinstance(value, list | tuple) else [value]
        if any(isinstance(item, Attachment) for item in items):
            text, attachments = _with_files(items)
        else:
            text = result_text(value)
    except Exception as error:  # the call did take effect, so this is no error result
        text = f"The call succeeded, but its result has no JSON form ({encodable(describe(error))})."
    if len(text) > MAX_RESULT:
        text = f"{text[:MAX_RESULT]}\n[{len(text) - MAX_RESULT} more characters were not kept.]"
    return ev.ToolFinished(id, text, attachments=attachments)
