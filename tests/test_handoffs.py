import asyncio
import re

import pytest
from helpers import logged, results, said
from provider import APIS, Say

from treadle import Agent, Budget, HandedOff, events, tool
from treadle.testing import FunctionModel, ScriptedModel, call


def noop() -> None: ...


@pytest.mark.parametrize("second", APIS.values())
async def test_a_handoff_across_providers(store, provider, model, second):
    provider.script = [
        Say("One moment.", [("transfer_to_billing", {"note": "Order 17."})], thinking="private"),
        "Refunded.",
    ]
    billing = Agent("billing", model=second, instructions="You do billing.")
    triage = Agent("triage", model=model, handoffs=[billing], store=store)
    result = await triage.run("I want my money back.")
    assert isinstance(result, HandedOff)
    assert await triage.run(thread=result.thread) == result
    info = await result.to_thread.info()
    assert (info.agent, info.name, info.state) == ("billing", "I want my money back.", "suspended")
    assert (await billing.run(thread=result.to_thread)).output == "Refunded."
    seen = provider.seen[1]
    assert (seen.system, seen.of("assistant")) == ("You do billing.", ["One moment."])
    assert seen.of("user")[0] == "I want my money back."
    assert seen.of("user")[1].endswith("Order 17.")
    assert second == model or seen.of("reasoning") == []


async def test_the_first_handoff_wins_once_the_other_calls_have_settled(store):
    @tool(approval=True)
    def refund() -> str:
        return "refunded"

    billing, sales = Agent("billing", model=(after := ScriptedModel("Hello."))), Agent("sales", model=ScriptedModel())
    helper = Agent("helper", model=FunctionModel(lambda _: asyncio.sleep(0.1, "Found it.")))
    calls = [
        call("transfer_to_billing"),
        call("refund"),
        call("transfer_to_sales"),
        call("helper", task="Look", background=True),
    ]
    triage = Agent(
        "triage", model=ScriptedModel(calls), tools=[refund], subagents=[helper], handoffs=[billing, sales], store=store
    )
    parked = await triage.run("Go")
    assert len(await store.threads()) == 1
    await parked.thread.send("Hurry")
    await parked.thread.approve(parked.pending[0])
    handed = await triage.run(thread=parked.thread)
    await billing.run(thread=handed.to_thread)
    shown = [result.content for result in results(after.requests[0])]
    assert shown[:3] == [
        "The conversation goes to billing.",
        "refunded",
        "The conversation is already going to billing.",
    ]
    assert [text.split()[-1] for text in said(after.requests[0])] == ["Go", "it.", "Hurry", "you.]"]


async def test_a_cancel_drops_a_handoff_that_is_waiting(store):
    billing = Agent("billing", model=ScriptedModel())
    model = ScriptedModel([call("transfer_to_billing"), call("noop")], "Still me.")
    triage = Agent("triage", model=model, tools=[tool(noop, approval=True)], handoffs=[billing], store=store)
    thread = (await triage.run("Go")).thread
    await thread.cancel()
    assert (await triage.run("Hello?", thread=thread)).output == "Still me."


async def test_a_cancel_follows_a_handoff(store):
    billing = Agent("billing", model=ScriptedModel(call("noop")), tools=[tool(noop, approval=True)])
    handed = await Agent(
        "triage", model=ScriptedModel(call("transfer_to_billing")), handoffs=[billing], store=store
    ).run("Go")
    await billing.run(thread=handed.to_thread)
    await handed.thread.cancel()
    assert (await billing.run(thread=handed.to_thread)).status == "cancelled"


async def test_the_new_thread_stays_under_the_sources_budget(store):
    billing = Agent(
        "billing", model=FunctionModel(lambda _: call("noop")), tools=[noop], budget=Budget(model_requests=9)
    )
    triage = Agent(
        "triage",
        model=ScriptedModel(call("transfer_to_billing")),
        handoffs=[billing],
        budget=Budget(model_requests=3),
        store=store,
    )
    handed = await triage.run("Go")
    reached = (await billing.run(thread=handed.to_thread)).budget
    assert (reached.scope, reached.thread_id, reached.used) == ("ancestor", handed.thread.id, 3)
    await handed.thread.set_budget(Budget(model_requests=100))
    assert (await billing.run(thread=handed.to_thread)).budget.scope == "own"
    assert (await handed.thread.usage()).model_requests == 10


async def test_seconds_pass_on_to_the_source(store):
    slow = FunctionModel(lambda _: asyncio.sleep(0.05, call("noop")))
    billing = Agent("billing", model=slow, tools=[noop])
    triage = Agent("triage", model=ScriptedModel(call("transfer_to_billing")), handoffs=[billing], store=store)
    handed = await triage.run("Go", budget=Budget(seconds=0.4))
    assert (await billing.run(thread=handed.to_thread)).budget.limit == "seconds"
    assert (await handed.thread.usage()).seconds >= 0.39


async def test_two_agents_hand_back_and_forth_but_not_for_ever(store):
    def passing(to):
        return FunctionModel(
            lambda r: r.messages[-1].content if results(r) and results(r)[-1].error else call(f"transfer_to_{to}")
        )

    ping, pong = Agent("ping", model=passing("pong"), store=store), Agent("pong", model=passing("ping"))
    ping.add(handoffs=[pong])
    pong.add(handoffs=[ping])
    agent, result = ping, await ping.run("Go")
    while isinstance(result, HandedOff):
        result = await (agent := pong if agent is ping else ping).run(thread=result.to_thread)
    assert "100 times" in result.output


async def test_the_new_thread_reads_on_in_its_sources_results_and_outlives_it(store):
    def read_on(request):
        return call("read_result", call_id=re.search('call_id="(.+)"', results(request)[0].content)[1], offset=60_000)

    billing = Agent("billing", model=ScriptedModel(read_on, lambda r: r.messages[-1].content, "Still here."))
    model = ScriptedModel(call("big"), call("transfer_to_billing"))
    handed = await Agent(
        "triage", model=model, tools=[tool(lambda: "x" * 60_000 + "end", name="big")], handoffs=[billing], store=store
    ).run("Go")
    assert (await billing.run(thread=handed.to_thread)).output == "end"
    await handed.thread.delete()
    assert (await billing.run("Hello?", thread=handed.to_thread)).output == "Still here."


async def test_a_member_is_offered_no_handoffs(store):
    helper = Agent(
        "helper", model=(model := ScriptedModel("Done.")), handoffs=[Agent("billing", model=ScriptedModel())]
    )
    result = await Agent(
        "lead", model=ScriptedModel(call("helper", task="Go"), "Done."), subagents=[helper], store=store
    ).run("Go")
    assert "transfer_to_billing" not in [spec.name for spec in model.requests[0].tools]
    assert await logged(result.thread, events.HandoffChosen) == []
