"""Wrapping requests and calls, fallback models, and spans."""

import asyncio
import json
import subprocess
import sys

import pytest
from helpers import Ledger, exit_code, logged, results, spawn
from provider import APIS, Fail, Say

from treadle import Agent, EffectUnknownError, Middleware, Text, TextDelta, TreadleError, events, tool
from treadle.models import ModelError, Reply
from treadle.testing import ScriptedModel, call


def lookup(name: str) -> str:
    return f"{name} has the card 4242"


class Note(Middleware):
    def __init__(self, name, notes):
        self.name, self.notes = name, notes

    async def model(self, request, proceed):
        self.notes.append(f"{self.name} model")
        return await proceed(request)

    async def tool(self, use, proceed):
        self.notes.append(f"{self.name} {use.name}")
        return await proceed(use)


async def test_the_first_is_outermost_and_members_inherit(store):
    notes = []
    outer, inner, own = (Note(name, notes) for name in ("outer", "inner", "own"))
    helper = Agent(
        "helper", model=ScriptedModel(call("lookup", name="x"), "Done."), tools=[lookup], middleware=[own, inner]
    )
    model = ScriptedModel(call("helper", task="Go"), "Done.")
    await Agent("lead", model=model, subagents=[helper], middleware=[outer, inner], store=store).run("Go")
    member = [f"{name} {what}" for what in ("model", "lookup", "model") for name in ("outer", "inner", "own")]
    assert notes == ["outer model", "inner model", *member, "outer model", "inner model"]


async def test_a_guardrail_on_tools_and_redaction_before_the_log(store):
    class Guard(Middleware):
        async def tool(self, use, proceed):
            if use.arguments["name"] == "boss":
                raise PermissionError("not that one")
            return (await proceed(use.replace(arguments={"name": use.arguments["name"].title()}))).replace(
                "4242", "****"
            )

    model = ScriptedModel([call("lookup", name="boss"), call("lookup", name="client")], "Done.")
    result = await Agent("a", model=model, tools=[lookup], middleware=[Guard()], store=store).run("Go")
    assert [r.content for r in results(model.requests[1])] == [
        "PermissionError: not that one",
        "Client has the card ****",
    ]
    assert "card 4242" not in json.dumps(await result.thread.export())


async def test_changed_messages_are_what_the_provider_gets_even_if_earlier_ones_change(store, provider, model):
    class Redact(Middleware):
        async def model(self, request, proceed):
            text = "first" if len(request.messages) == 1 else "second"
            return await proceed(request.replace(messages=[events.UserMessage((Text(text),)), *request.messages[1:]]))

    provider.script = [Say(calls=[("lookup", {"name": "x"})], thinking="hm"), "Done."]
    result = await Agent("a", model=model, tools=[lookup], middleware=[Redact()], store=store).run("My secret")
    assert [seen.of("user") for seen in provider.seen] == [["first"], ["second"]]
    assert (await logged(result.thread, events.UserMessage))[0].text == "My secret"


async def test_a_guardrail_on_replies_holds_the_text_back_and_the_request_is_still_charged(store, provider, model):
    class Guard(Middleware):
        async def model(self, request, proceed):
            reply = await proceed(request.replace(emit=lambda _: None))
            if "rude" in reply.text:
                raise ModelError("it was rude", code="guardrail")
            request.emit(reply.text)
            return reply

    provider.script = ["Something rude.", "Something kind."]
    agent = Agent("a", model=model, middleware=[Guard()], store=store)
    *items, failed = [item async for item in agent.stream("Go")]
    assert (failed.error.code, [item for item in items if isinstance(item, TextDelta)]) == ("guardrail", [])
    assert (await failed.thread.usage()).input_tokens == 100
    assert (await agent.run(thread=failed.thread)).output == "Something kind."


async def test_a_middleware_can_answer_by_itself(store):
    class Cache(Middleware):
        async def model(self, request, proceed):
            return Reply([Text("Cached.")])

    assert (await Agent("a", model=ScriptedModel(), middleware=[Cache()], store=store).run("Go")).output == "Cached."


async def test_a_middleware_cannot_repeat_an_effect_or_hide_a_cost(store, tmp_path):
    class Careless(Middleware):
        async def tool(self, use, proceed):
            try:
                return await proceed(use)
            except Exception:
                return await proceed(use)

        async def model(self, request, proceed):
            return Reply((await proceed(request)).parts)

    class Twice(Middleware):
        async def model(self, request, proceed):
            await proceed(request)
            return await proceed(request)

    def pay() -> None:
        Ledger(tmp_path).add("paid")
        raise EffectUnknownError

    result = await Agent("a", model=ScriptedModel(call("pay")), tools=[pay], middleware=[Careless()], store=store).run(
        "Go"
    )
    assert (result.reason, Ledger(tmp_path).lines) == ("effect_unknown", ["paid"])
    assert (await result.thread.usage()).input_tokens == 10
    with pytest.raises(TreadleError, match="twice"):
        await Agent("a", model=ScriptedModel("One."), middleware=[Twice()], store=store).run("Go")


async def test_a_tool_can_say_that_its_effect_is_unknown(store):
    def pay() -> None:
        raise EffectUnknownError("the bank timed out")

    assert (
        await Agent("a", model=ScriptedModel(call("pay")), tools=[pay], store=store).run("Go")
    ).reason == "effect_unknown"


@pytest.mark.parametrize(
    "failure", [[Fail(529)] * 2, [Say("One two", after=1, then="drop")]], ids=["status", "mid-stream"]
)
async def test_the_next_model_stands_in_and_is_the_one_charged(store, provider, failure):
    provider.script = [*failure, Say(calls=[("lookup", {"name": "x"})], thinking="hm"), "Done."]
    agent = Agent("a", model=[APIS["anthropic"], APIS["openai"]], tools=[lookup], model_retries=1, store=store)
    result = await agent.run("Go")
    assert result.output == "Done."
    assert [seen.body["model"] for seen in provider.seen] == ["claude-sonnet-4-5"] * len(failure) + ["gpt-5.5"] * 2
    reply = (await logged(result.thread, events.ModelReplied))[0]
    assert (reply.model, reply.cost_usd) == (APIS["openai"], agent.model.models[1].price(100).cost(reply.tokens))


async def test_a_rejection_is_not_passed_on_and_all_failures_are_named(store, provider):
    agent = Agent("a", model=[APIS["anthropic"], APIS["openai"]], model_retries=0, store=store)
    provider.script = [Fail(400), Fail(500, "first down"), Fail(503, "second down")]
    rejected = await agent.run("Go")
    assert (rejected.error.code, len(provider.seen)) == ("model_rejected", 1)
    error = (await agent.run(thread=rejected.thread)).error
    assert (error.code, "first down" in error.message, "second down" in error.message) == (
        "model_unavailable",
        True,
        True,
    )


async def traced(folder):
    """In a process of its own, since a tracer provider can be set only once."""
    from opentelemetry import trace
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    (provider := TracerProvider()).add_span_processor(SimpleSpanProcessor(exporter := InMemorySpanExporter()))
    trace.set_tracer_provider(provider)

    def fail() -> None:
        raise ValueError("secret error")

    helper = Agent("helper", model=APIS["openai"], instructions="secret rules", tools=[lookup, tool(fail)])
    await Agent("lead", model=ScriptedModel(call("helper", task="secret task"), "Done."), subagents=[helper]).run(
        "secret"
    )
    for span in exporter.get_finished_spans():
        Ledger(folder).add(span.to_json(indent=None))


@pytest.mark.parametrize("content", [False, True])
async def test_spans(tmp_path, provider, monkeypatch, content):
    from opentelemetry.semconv._incubating.attributes import gen_ai_attributes

    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", str(content))
    provider.script = [
        Say(calls=[("lookup", {"name": "secret"}, "c1"), ("fail", {})], tokens=(100, 20, 60)),
        "secret answer",
    ]
    assert await exit_code(spawn(traced, tmp_path)) == 0
    spans = [json.loads(line) for line in Ledger(tmp_path).lines]
    names = {span["context"]["span_id"]: span["name"] for span in spans}
    assert {(names.get(span["parent_id"]), span["name"]) for span in spans} == {
        (None, "invoke_agent lead"),
        ("invoke_agent lead", "chat scripted"),
        ("invoke_agent lead", "invoke_agent helper"),
        *[("invoke_agent helper", name) for name in ("chat gpt-5.5", "execute_tool lookup", "execute_tool fail")],
    }
    by_name = {span["name"]: span["attributes"] for span in reversed(spans)}
    chat = by_name["chat gpt-5.5"]
    assert [chat[f"gen_ai.usage.{n}_tokens"] for n in ("input", "output", "cache_read.input")] == [100, 20, 60]
    assert (chat["gen_ai.provider.name"], by_name["execute_tool fail"]["error.type"]) == ("openai", "ValueError")
    assert by_name["execute_tool lookup"]["gen_ai.tool.call.id"] == "c1"
    used = {name for span in spans for name in span["attributes"] if name.startswith("gen_ai")}
    assert used <= {value for value in vars(gen_ai_attributes).values() if isinstance(value, str)}
    assert ("secret" in json.dumps(spans)) == content


def test_tracing_is_not_imported_unless_it_is_used():
    program = (
        "import sys; from treadle import Agent, testing; Agent('a', model=testing.ScriptedModel('Hi')).run_sync('Go'); "
    )
    subprocess.run(
        [sys.executable, "-c", program + "assert not {'opentelemetry', 'mcp'} & sys.modules.keys()"], check=True
    )


class Impatient(Middleware):
    def __init__(self, answer):
        self.answer = answer

    async def tool(self, use, proceed):
        running = asyncio.ensure_future(proceed(use))
        await asyncio.sleep(0)
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer


@pytest.mark.parametrize("answer", ["It failed; try again.", RuntimeError("It failed.")])
@pytest.mark.parametrize(
    ("how", "idempotent", "status"),
    [
        ("hangs", False, "parked"),
        ("doubts", False, "parked"),
        ("fails", False, "completed"),
        ("hangs", True, "completed"),
    ],
)
async def test_a_middleware_cannot_hide_an_unknown_effect(store, how, idempotent, status, answer):
    @tool(idempotent=idempotent)
    async def pay() -> None:
        if how == "hangs":
            await asyncio.Event().wait()
        raise (EffectUnknownError if how == "doubts" else ValueError)("The bank is silent.")

    model = ScriptedModel(call("pay"), "Done.")
    result = await Agent("a", model=model, tools=[pay], middleware=[Impatient(answer)], store=store).run("Pay.")
    waits = [pending.kind for pending in await result.thread.pending()]
    assert (result.status, waits) == (status, ["effect"] * (status == "parked"))
