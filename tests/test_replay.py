"""A thread that was recorded through a provider, replayed with none."""

import asyncio
import json

import pytest
from helpers import results, said
from provider import Fail, Say
from test_summaries import fetch, fetching, limited, small

from treadle import Agent, Budget, Middleware, Text, ToolContext, TreadleError, ask_user, tool
from treadle.models import ModelError, Reply
from treadle.testing import DepartureError, FunctionModel, ReplayModel, ScriptedModel, call, replay


def desk(model="openai:gone", *, price=24, gated=True, gate_lookup=False, output=str, store=None):
    @tool(approval=gate_lookup)
    def lookup(order: str) -> str:
        return f"order {order}\ncosts {price}"

    @tool(approval=gated)
    def refund(dollars: int) -> str:
        return "refunded"

    return Agent("desk", model=model, tools=[lookup, refund, ask_user], output=output, model_retries=0, store=store)


@pytest.fixture
async def recorded(store, provider, tmp_path):
    calls = [("refund", {"dollars": 24}), ("ask_user", {"question": "Card?"})]
    provider.script = [
        Say(calls=[("lookup", {"order": "17"})], thinking="hm"),
        Fail(500),
        Say(calls=calls),
        "Done.",
        "Bye.",
    ]
    agent = desk("anthropic:claude-sonnet-4-5", store=store)
    thread = (await agent.run("Refund order 17")).thread
    approval, question = (await agent.run(thread=thread)).pending
    await agent.run("And hurry", thread=thread)
    await thread.approve(approval)
    await thread.answer(question, "Visa")
    await agent.run(thread=thread)
    await agent.run("Thanks", thread=thread)
    (path := tmp_path / "thread.json").write_text(json.dumps(await thread.export(), indent=1))
    return path


async def test_unchanged_code_replays_without_a_provider(recorded, provider):
    recorded.write_bytes(b"\xef\xbb\xbf" + recorded.read_bytes().replace(b"\n", b"\r\n"))
    asked = len(provider.seen)
    assert (await replay(desk(), recorded))["output"] == "Bye."
    assert len(provider.seen) == asked


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ({"price": 25}, r"departs in its request at event 8:(.|\n)* order 17\n-costs 24\n\+costs 25"),
        ({"gated": False}, "asked for approval at event 14, and now it does not"),
        ({"gate_lookup": True}, "lookup now waits for approval"),
        ({"output": int}, r"\+That answer is not valid"),
    ],
)
async def test_it_shows_where_changed_code_departs(recorded, change, shown):
    with pytest.raises(DepartureError, match=shown.replace("event 8", r"event \d+").replace("event 14", r"event \d+")):
        await replay(desk(**change), recorded)


async def test_limits_that_now_stop_the_run_are_a_departure_and_failures_are_refused(store):
    def agent(*steps, **options):
        return Agent("a", model=ScriptedModel(*steps), tools=[fetch], store=store, **options)

    thread = (await agent(call("fetch", size=8), "Done.").run("Go")).thread
    for options in ({"max_turns": 1}, {"budget": Budget(model_requests=1)}):
        with pytest.raises(DepartureError, match="went on after 1 requests"):
            await replay(agent(**options), await thread.export())
    await agent(ModelError("down")).run("More", thread=thread)
    with pytest.raises(TreadleError, match="has failed at event"):
        await replay(agent(), await thread.export())


async def test_middleware_is_not_applied_to_what_it_has_already_changed(store):
    class Sign(Middleware):
        async def model(self, request, proceed):
            return Reply([Text((await proceed(request.replace(messages=[]))).text + " -- Acme")])

    agent = Agent("a", model=ScriptedModel("Hello"), middleware=[Sign()], store=store)
    assert (await replay(agent, await (await agent.run("Go")).thread.export()))["output"] == "Hello -- Acme"


async def test_the_model_alone(recorded, store):
    agent = desk(model := ReplayModel(recorded), store=store)
    assert (await agent.run("Refund order 17")).reason == "awaiting_approval"
    with pytest.raises(DepartureError, match="never came to"):
        model.assert_done()


def team(store=None, found="found", delays=(0.15, 0.05, 0.05)):
    async def dig(context: ToolContext, n: int) -> str:
        await asyncio.sleep(delays[n])
        return found

    def work(request):
        return results(request)[0].content if results(request) else call("dig", n=int(said(request)[0]))

    async def lead(request):
        if not results(request):
            return [call("helper", task=str(n), background=n > 0) for n in range(3)]
        if "Steer" not in said(request):
            await (await store.thread(request.thread_id)).send("Steer")
            return [call("helper", task=str(n), background=True) for n in (0, 1)]
        return f"{len(said(request))} messages"

    return Agent(
        "lead",
        model=FunctionModel(lead),
        subagents=[Agent("helper", model=FunctionModel(work), tools=[dig])],
        store=store,
    )


@pytest.mark.parametrize("delays", [(0, 0, 0), (0.02, 0.1, 0.01)])
async def test_a_team_replays_in_the_recorded_order_whatever_its_speed(store, delays):
    result = await team(store).run("Go")
    export = await result.thread.export()
    assert (await replay(team(delays=delays), export))["output"] == result.output == "6 messages"
    with pytest.raises(DepartureError, match=r"-found\n\+lost"):
        await replay(team(found="lost", delays=delays), export)


@pytest.mark.parametrize("window", [4000, None])
async def test_summaries_replay(store, provider, window):
    limited(provider, fetching(*[600] * 20))
    agent = Agent("a", model=small("anthropic:unlisted", window), tools=[fetch], store=store)
    assert (await replay(agent, await (await agent.run("Go")).thread.export()))["output"] == "Done."


async def test_both_sides_of_a_handoff_and_a_thread_that_is_still_parked(store):
    billing = Agent("billing", model=ScriptedModel(call("ask_user", question="Card?")), tools=[ask_user])
    triage = Agent("triage", model=ScriptedModel(call("transfer_to_billing")), handoffs=[billing], store=store)
    handed = await triage.run("Go")
    await billing.run(thread=handed.to_thread)
    assert (await replay(triage, await handed.thread.export()))["status"] == "handed_off"
    assert (await replay(billing, await handed.to_thread.export()))["status"] == "parked"

    await handed.to_thread.cancel()
    with pytest.raises(TreadleError, match="export a fork from before it"):
        await replay(billing, await handed.to_thread.export())


@pytest.mark.parametrize(
    "content", [None, "", "[]", '{"format": 2}', '{"format": 1, "thread": {"id": "a"}, "events": [{"seq": 1}]}']
)
async def test_a_file_that_is_no_export(tmp_path, content):
    if content is not None:
        (tmp_path / "x.json").write_text(content)
    with pytest.raises(TreadleError, match=r"x\.json is not what `treadle export` writes"):
        await replay(desk(), tmp_path / "x.json")


@pytest.mark.parametrize("summary", ["", ModelError("It is down.", retryable=True)])
async def test_a_run_that_went_on_without_its_summary_replays(store, summary):
    def page() -> str:
        return "word " * 1000

    def respond(request):
        if request.summary:
            return summary
        return call("page") if len(request.messages) < 7 else "Done."

    agent = Agent("a", model=FunctionModel(respond, window=2000), tools=[page], model_retries=1, store=store)
    export = await (await agent.run("Go")).thread.export()
    assert "model_failed" in [event["type"] for event in export["events"]]
    assert (await replay(agent, export))["output"] == "Done."
