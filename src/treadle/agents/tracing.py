"""OpenTelemetry spans, by the GenAI conventions. Until a program sets a tracer provider, this costs nothing."""

from __future__ import annotations

import contextlib
import json
import os
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from treadle.agents.middleware import Middleware, ToolUse
from treadle.core import events as ev
from treadle.core.content import Reasoning, Text, ToolCall, arguments_of, result_text
from treadle.models.base import Model, ModelError, Reply, Request
from treadle.store.thread import Thread

if TYPE_CHECKING:
    from opentelemetry.trace import Span

_PROVIDERS = {"openai-chat": "openai"}


def tracing_for(agent: str, model: Model, thread: Thread) -> Tracing | None:
    trace = sys.modules.get("opentelemetry.trace")  # whoever set a provider has imported it
    if trace is None or isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider | trace.NoOpTracerProvider):
        return None
    return Tracing(agent, model, thread)


class Tracing(Middleware):
    """The innermost middleware, so that it records what is really sent, after any redaction."""

    def __init__(self, agent: str, model: Model, thread: Thread) -> None:
        self._agent = agent
        self._model = model
        self._thread = thread
        asked = os.environ.get("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "")
        self._content = asked.strip().lower() in ("true", "span_only", "span_and_event")

    @contextlib.contextmanager
    def _span(self, operation: str, target: str, attributes: dict[str, Any]) -> Iterator[Span]:
        from opentelemetry import trace

        attributes |= {"gen_ai.operation.name": operation, "gen_ai.conversation.id": self._thread.id}
        with trace.get_tracer("treadle").start_as_current_span(
            f"{operation} {target}",
            kind=trace.SpanKind.CLIENT if operation == "chat" else trace.SpanKind.INTERNAL,
            attributes=attributes | {"gen_ai.agent.name": self._agent},
            record_exception=False,  # an error's message may hold content
            set_status_on_exception=False,
        ) as span:
            try:
                yield span
            except BaseException as error:
                _fail(span, error.code if isinstance(error, ModelError) else type(error).__qualname__)
                raise

    async def run(self, work: Awaitable[ev.RunEnded]) -> ev.RunEnded:
        with self._span(
            "invoke_agent", self._agent, {**_names(self._model), "treadle.branch": self._thread.branch}
        ) as span:
            ended = await work
            span.set_attribute("treadle.status", ended.status)
            if ended.error:
                _fail(span, ended.error.code)
            return ended

    async def model(self, request: Request, proceed: Callable[[Request], Awaitable[Reply]]) -> Reply:
        names = _names(self._model)
        with self._span("chat", names["gen_ai.request.model"], names) as span:
            if self._content:
                instructions = [{"type": "text", "content": request.instructions}]
                span.set_attribute("gen_ai.system_instructions", json.dumps(instructions))
                span.set_attribute("gen_ai.input.messages", json.dumps([_message(m) for m in request.messages]))
            reply = await proceed(request)
            calls = any(isinstance(part, ToolCall) for part in reply.parts)
            reason = "length" if reply.stop == "cut_off" else "tool_call" if calls else "stop"
            answered = _names(request.progress.model or self._model)
            span.set_attributes(
                {
                    "gen_ai.provider.name": answered["gen_ai.provider.name"],
                    "gen_ai.response.model": answered["gen_ai.request.model"],
                    "gen_ai.response.finish_reasons": [reason],
                    "gen_ai.usage.input_tokens": reply.tokens.input,
                    "gen_ai.usage.output_tokens": reply.tokens.output,
                    "gen_ai.usage.cache_read.input_tokens": reply.tokens.cached,
                    "gen_ai.usage.cache_creation.input_tokens": reply.tokens.cache_write,
                }
            )
            if self._content:
                output = {"role": "assistant", "parts": _parts(reply.parts), "finish_reason": reason}
                span.set_attribute("gen_ai.output.messages", json.dumps([output]))
            return reply

    async def tool(self, use: ToolUse, proceed: Callable[[ToolUse], Awaitable[object]]) -> object:
        attributes = {
            "gen_ai.tool.name": use.name,
            "gen_ai.tool.call.id": use.context.call_id,
            "gen_ai.tool.type": "function",
        }
        with self._span("execute_tool", use.name, attributes) as span:
            value = await proceed(use)
            if self._content:
                with contextlib.suppress(ValueError):  # tracing must not turn a result into an error
                    span.set_attribute("gen_ai.tool.call.arguments", result_text(use.arguments))
                    span.set_attribute("gen_ai.tool.call.result", result_text(value))
            return value


def _fail(span: Span, kind: str) -> None:
    from opentelemetry.trace import StatusCode

    span.set_attribute("error.type", kind)
    span.set_status(StatusCode.ERROR)


def _names(model: Model) -> dict[str, Any]:
    api, _, name = model.name.partition(" or ")[0].partition(":")
    return {"gen_ai.provider.name": _PROVIDERS.get(api, api), "gen_ai.request.model": name or api}


def _message(message: ev.Message) -> dict[str, Any]:
    if isinstance(message, ev.ToolFinished):
        return {
            "role": "tool",
            "parts": [{"type": "tool_call_response", "id": message.call_id, "response": message.content}],
        }
    return {"role": "user" if isinstance(message, ev.UserMessage) else "assistant", "parts": _parts(message.parts)}


def _parts(parts: Sequence[object]) -> list[dict[str, Any]]:
    return [
        {"type": "tool_call", "id": part.id, "name": part.name, "arguments": arguments_of(part.arguments)}
        if isinstance(part, ToolCall)
        else {"type": "reasoning", "content": part.text}
        if isinstance(part, Reasoning)
        else {"type": "text", "content": part.text if isinstance(part, Text) else repr(part)}
        for part in parts
    ]
