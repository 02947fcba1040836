"""Members: foreground and background, parking, budgets over a tree, and cancel."""

import asyncio
import itertools
import re

import pytest
from cluster import location
from helpers import Ledger, exit_code, logged, results, said, spawn, until
from pydantic import BaseModel

from treadle import (
    Agent,
    Budget,
    NotFoundError,
    ParkAddress,
    Store,
    ToolCall,
    ToolContext,
    TreadleError,
    ask_user,
    events,
    tool,
)
from treadle.models import ModelError, Price
from treadle.testing import FunctionModel, ScriptedModel, call


def noop() -> None: ...


def later(agent, task="Work"):
    return call(agent, task=task, background=True)


def last_result(request):
    return results(request)[-1].content.partition("\n[From member")[0]


def member_id(request):
    return re.findall(r"t_\w+", results(request)[-1].content)[-1]


def delegating(name, member, *, background=False, **options):
    """Gives one task away, and answers with what came back."""

    def respond(request):
        if not results(request):
            return call(member.name, task="Work", background=background)
        return said(request)[-1].rpartition("\n")[2] if background else last_result(request)

    return Agent(name, model=FunctionModel(respond), subagents=[member], **options)


async def everyone(thread):
    return [thread, *[below for member in await thread.members() for below in await everyone(member)]]


async def test_a_member_answers_in_the_foreground_and_is_continued_by_id(store):
    helper = Agent("helper", model=FunctionModel(lambda r: "+".join(said(r))), description="Finds things.")
    steps = [call("helper", task="a"), lambda r: call("helper", task="b", member=member_id(r)), last_result]
    lead = Agent("lead", model=(model := ScriptedModel(*steps)), subagents=[helper], store=store)
    result = await lead.run("Go")
    assert result.output == "a+b"
    assert "Finds things." in model.requests[0].tools[0].description
    assert model.requests[0].tools[0].parameters["properties"].keys() == {"task", "background", "member"}
    [member] = await result.thread.members()
    info = await member.info()
    assert (info.agent, info.lead, info.name) == ("helper", result.thread.id, "a")
    assert [info.id for info in await store.threads()] == [result.thread.id]
    assert [(await thread.usage()).model_requests for thread in (result.thread, member)] == [5, 2]


async def test_reports_wake_the_lead_once_each_and_the_last_turn_is_the_output(store):
    gates = {"a": asyncio.Event(), "b": asyncio.Event()}

    async def work(request):
        await gates[said(request)[0]].wait()
        return f"found {said(request)[0]}"

    def turn(text, gate):
        return lambda _: gates[gate].set() or text

    model = ScriptedModel(
        [later("helper", "a"), later("helper", "b")], turn("Waiting.", "b"), turn("One more.", "a"), "Both."
    )
    result = await Agent("lead", model=model, subagents=[Agent("helper", model=FunctionModel(work))], store=store).run(
        "Go"
    )
    assert result.output == "Both."
    assert [text.partition("\n")[2] for text in said(model.requests[-1])[1:]] == ["found b", "found a"]
    assert [reply.text for reply in await logged(result.thread, events.ModelReplied)] == [
        "",
        "Waiting.",
        "One more.",
        "Both.",
    ]


class Finding(BaseModel):
    fact: str


async def test_typed_members_deps_and_long_reports(store):
    def peek(context: ToolContext) -> str:
        return context.deps

    def peeking(request):
        return f'{{"fact": "{last_result(request)}"}}' if results(request) else call("peek")

    options = {"model": FunctionModel(peeking), "tools": [peek], "output": Finding}
    team = [
        Agent("heir", **options),
        Agent("own", deps=lambda _: "mine", **options),
        Agent("long", model=ScriptedModel("x" * 60_000 + "end")),
    ]

    def read_on(request):
        if found := re.search(r'call_id="(.+)" and offset', said(request)[-1]):
            return (
                call("read_result", call_id=found[1], offset=60_000)
                if len(results(request)) == 3
                else last_result(request)
            )
        return "Waiting."

    first = [call("heir", task="?"), call("own", task="?"), later("long")]
    lead = Agent(
        "lead", model=FunctionModel(lambda r: read_on(r) if results(r) else first), subagents=team, store=store
    )
    result = await lead.run("Go", deps="the lead's")
    assert result.output == "end"
    assert {r.content for r in await logged(result.thread, events.ToolFinished)} > {
        '{"fact": "the lead\'s"}',
        '{"fact": "mine"}',
    }


async def test_a_member_that_fails_or_uses_up_its_own_budget_is_reported(store):
    broken = Agent("broken", model=ScriptedModel(ModelError("down")))
    frugal = Agent("frugal", model=FunctionModel(lambda _: call("noop")), tools=[noop], budget=Budget(model_requests=2))
    unpriced = Agent("unpriced", model=ScriptedModel(), budget=Budget(cost_usd=1))
    model = ScriptedModel([call(name, task="Go") for name in ("broken", "frugal", "unpriced")], "Oh well.")
    assert (
        await Agent("lead", model=model, subagents=[broken, frugal, unpriced], store=store).run("Go")
    ).output == "Oh well."
    for result, text in zip(
        results(model.requests[1]), ["model_unavailable", "own budget of 2", "unknown_price"], strict=True
    ):
        assert result.error
        assert text in result.content


async def test_calls_that_cannot_start_a_member(store):
    stranger = await store.create_thread()
    slow = Agent("slow", model=FunctionModel(lambda _: asyncio.sleep(0.2, "Done.")))
    other = Agent("other", model=ScriptedModel())

    def again(request):
        calls = [("slow", member_id(request)), ("other", member_id(request)), ("slow", stranger.id)]
        return [*(call(name, task="More", member=id) for name, id in calls), call("slow", task=" ")]

    model = ScriptedModel(later("slow"), again, "Waiting.", "Done.")
    await Agent("lead", model=model, subagents=[slow, other], store=store).run("Go")
    for result, text in zip(
        results(model.requests[2])[1:], ["still at work", "no member", "no member", "empty"], strict=True
    ):
        assert text in result.content
    assert len(await stranger.timeline()) == 1


async def test_depth_and_fan_out_are_bounded(store, monkeypatch):
    def respond(request):
        return last_result(request) if results(request) else call("self", task="Deeper")

    agent = Agent("self", model=FunctionModel(respond), store=store)
    agent.add(subagents=[agent])
    result = await agent.run("Go")
    assert ("no deeper than 5" in result.output, len(await everyone(result.thread))) == (True, 6)

    monkeypatch.setattr("treadle.agents.plan.MAX_MEMBERS", 4)
    monkeypatch.setattr("treadle.store.writes.MAX_WORKING", 3)
    helper = Agent("helper", model=FunctionModel(lambda _: asyncio.sleep(0.2, "Done.")))
    model = ScriptedModel([call("helper", task="Go")] * 5, "Done.")
    await Agent("lead", model=model, subagents=[helper], store=store).run("Go")
    outcomes = [
        re.search("Done|too_many_members|4 members are at work", r.content)[0] for r in results(model.requests[1])
    ]
    assert (sorted(outcomes[:4]), outcomes[4]) == (["Done"] * 3 + ["too_many_members"], "4 members are at work")


def payer(ledger, *first):
    @tool(approval=True)
    def pay() -> str:
        ledger.add("paid")
        return "paid"

    return Agent(
        "payer",
        model=FunctionModel(lambda r: last_result(r) if results(r) else list(first) or call("pay")),
        tools=[pay, ask_user],
    )


@pytest.mark.parametrize("background", [False, True])
@pytest.mark.parametrize("answered_on", [0, 1, 2])
async def test_a_parked_member_parks_its_leads_and_is_answered_on_any_of_them(store, tmp_path, background, answered_on):
    ledger = Ledger(tmp_path)
    lead = delegating(
        "lead", delegating("middle", payer(ledger), background=background), background=background, store=store
    )
    parked = await lead.run("Go")
    chain = await everyone(parked.thread)
    assert (parked.reason, parked.pending) == ("awaiting_member", [ParkAddress("member", chain[1].id)])
    assert await lead.run(thread=parked.thread) == parked
    assert [(await thread.info()).waiting for thread in chain] == [True] * 3
    [pending] = await parked.thread.pending()
    assert (pending.tool, pending.member) == ("pay", chain[2].id)
    with pytest.raises(TreadleError, match="answer what it waits on"):
        await parked.thread.approve(parked.pending[0])

    await chain[answered_on].approve(pending)
    assert [(await thread.info()).state for thread in chain] == ["suspended"] * 3
    assert (await lead.run(thread=parked.thread)).output == "paid"
    await parked.thread.approve(pending)
    with pytest.raises(TreadleError, match="already_answered"):
        await parked.thread.deny(pending)
    assert ledger.lines == ["paid"]


async def test_a_lead_waits_until_its_member_has_all_its_answers(store, tmp_path):
    lead = delegating("lead", payer(Ledger(tmp_path), call("pay"), call("ask_user", question="Sure?")), store=store)
    thread = (await lead.run("Go")).thread
    approval, question = await thread.pending()
    await thread.approve(approval)
    assert (await thread.info()).waiting
    assert (await lead.run(thread=thread)).reason == "awaiting_member"
    await thread.answer(question, "Yes")
    assert (await lead.run(thread=thread)).output == "Yes"


async def test_an_answer_wakes_a_member_while_its_lead_is_live(store, tmp_path):
    ledger = Ledger(tmp_path)

    async def approve(context: ToolContext) -> None:
        await until(lambda: logged(context.thread, events.MemberChanged))
        await context.thread.approve((await context.thread.pending())[0])
        await until(lambda: ledger.lines)

    model = ScriptedModel([call("payer", task="Pay"), call("approve")], "Done.")
    assert (
        await Agent("lead", model=model, tools=[approve], subagents=[payer(ledger)], store=store).run("Go")
    ).output == "Done."


async def test_call_ids_are_unique_in_the_tree_and_answers_stay_in_it(store, tmp_path):
    member = payer(Ledger(tmp_path), ToolCall("call_0", "pay", "{}"))
    calls = [ToolCall(f"call_{n}", "payer", '{"task": "Pay"}') for n in (1, 2, 3)]
    lead = Agent("lead", model=FunctionModel(lambda _: calls), subagents=[member], store=store)
    thread, unrelated = (await lead.run("Go")).thread, await store.create_thread()
    waiting = await thread.pending()
    assert (len({pending.id for pending in waiting}), waiting[0].id) == (3, "call_0")
    for other in (unrelated, await store.thread(waiting[1].member), await thread.fork()):
        with pytest.raises(TreadleError, match="not_pending"):
            await other.approve(waiting[0])


async def test_members_stay_with_the_branch_that_started_them(store, tmp_path):
    ledger = Ledger(tmp_path)
    first = [call("payer", task="Pay"), later("payer")]
    model = FunctionModel(lambda r: "\n".join(said(r)) if results(r) else first)
    lead = Agent("lead", model=model, subagents=[payer(ledger)], store=store)
    thread = (await lead.run("Go")).thread
    fork = await thread.fork()
    [unknown] = await fork.pending()
    assert unknown.kind == "effect"
    await fork.retry(unknown)
    await lead.run(thread=fork)
    await fork.approve((await fork.pending())[0])
    assert "will not report here" in (await lead.run(thread=fork)).output
    await fork.cancel()
    assert (len(await thread.pending()), ledger.lines) == (2, ["paid"])


def busy(**options):
    return FunctionModel(lambda _: asyncio.sleep(0.001, call("noop")), **options)


async def test_requests_are_exact_over_a_tree_and_a_larger_budget_carries_every_member_on(store):
    asked = itertools.count(1)

    async def work(request):
        next(asked)
        await asyncio.sleep(0.001)
        return "Done." if len(results(request)) == 5 else call("noop")

    def lead_model(request):
        next(asked)
        return "Done." if results(request) else [call("worker", task="Go", background=n % 2 == 0) for n in range(20)]

    lead = Agent(
        "lead",
        model=FunctionModel(lead_model),
        subagents=[Agent("worker", model=FunctionModel(work), tools=[noop])],
        store=store,
    )
    first = await lead.run("Go", budget=Budget(model_requests=47))
    assert (first.budget.scope, first.budget.thread_id, first.budget.used, next(asked)) == (
        "own",
        first.thread.id,
        47,
        48,
    )
    [ended] = await logged((await first.thread.members())[0], events.RunEnded)
    assert (ended.budget.scope, ended.budget.thread_id) == ("ancestor", first.thread.id)
    assert (await lead.run(thread=first.thread, budget=Budget())).output == "Done."
    assert [report.status for report in await logged(first.thread, events.MemberReported)] == ["completed"] * 20


@pytest.mark.parametrize(("budget", "most"), [(Budget(tokens=600), 600 + 10 * 15), (Budget(cost_usd=1), 1 + 10 * 0.02)])
async def test_tokens_and_cost_overshoot_by_one_request_for_each_running_thread(store, budget, most):
    price = Price(1000, 2000)
    worker = Agent("worker", model=busy(price=price), tools=[noop])
    model = ScriptedModel([call("worker", task="Go")] * 10, price=price)
    result = await Agent("lead", model=model, subagents=[worker], budget=budget, store=store).run("Go")
    usage = await result.thread.usage()
    used = usage.cost_usd if budget.cost_usd else usage.input_tokens + usage.output_tokens
    assert result.budget.value <= used <= most


async def test_a_leads_seconds_stop_its_members(store):
    worker = Agent("worker", model=busy(), tools=[noop], max_turns=10**6)
    result = await delegating("lead", delegating("middle", worker), budget=Budget(seconds=0.3), store=store).run("Go")
    assert (result.budget.limit, result.budget.scope) == ("seconds", "own")
    assert (await result.thread.usage()).seconds >= 0.29


async def test_a_budget_in_the_middle_binds_what_is_below_and_is_reported_above(store):
    middle = delegating("middle", Agent("worker", model=busy(), tools=[noop]), budget=Budget(model_requests=4))
    result = await delegating("lead", middle, store=store).run("Go")
    assert "own budget of 4" in result.output
    assert (await result.thread.usage()).model_requests == 6


async def test_a_cost_budget_needs_a_price_for_the_whole_team(store):
    lead = Agent(
        "lead", model=ScriptedModel(price=Price(1, 1)), subagents=[Agent("x", model=ScriptedModel())], store=store
    )
    with pytest.raises(TreadleError, match="unknown_price"):
        await lead.run("Go", budget=Budget(cost_usd=1))


def swarm(folder):
    """Each member starts three more, and then works for ever."""

    async def respond(request):
        Ledger(folder).add("request")
        await asyncio.sleep(0.02)
        return (
            call("act") if results(request) or len(said(request)[0]) > 3 else [later("bee", f"{said(request)[0]}x")] * 3
        )

    async def act() -> None:
        Ledger(folder).add("call")

    bee = Agent(
        "bee", model=FunctionModel(respond), tools=[act], max_turns=10**6, store=Store(location(folder / "store.db"))
    )
    bee.add(subagents=[bee])
    return bee


async def run_swarm(folder, id):
    Ledger(folder, "results").add((await swarm(folder).run("x", thread=id)).status)


@pytest.mark.parametrize(("members", "killed"), [(4, False), (39, False), (39, True)])
async def test_cancel_reaches_the_whole_tree_and_nothing_revives(store, tmp_path, members, killed):
    thread = await store.create_thread()
    process = spawn(run_swarm, tmp_path, thread.id)

    async def grown():
        return (
            len(await everyone(thread)) > members and (await thread.usage()).model_requests > members
        )  # spend is live

    await until(grown)
    if killed:
        process.kill()
        await exit_code(process)
    await thread.cancel()
    acts, tree = Ledger(tmp_path).lines, await everyone(thread)
    assert {(await member.info()).state for member in tree} == {"suspended"}
    await exit_code(process)
    assert (await swarm(tmp_path).run(thread=thread)).status == "cancelled"
    assert (Ledger(tmp_path).lines, await everyone(thread)) == (acts, tree)
    assert Ledger(tmp_path, "results").lines == ([] if killed else ["cancelled"])


async def test_a_cancel_that_was_cut_short_is_finished_by_the_next_run(store, tmp_path):
    ledger = Ledger(tmp_path)
    lead = delegating("lead", delegating("middle", payer(ledger)), store=store)
    thread = (await lead.run("Go")).thread
    await thread.approve((await thread.pending())[0])
    await (await thread.view()).write(lambda change: change.add(events.CancelRequested("one who then died")))
    assert (await lead.run(thread=thread)).status == "cancelled"
    assert [(await logged(member, events.RunEnded))[-1].status for member in await everyone(thread)] == [
        "cancelled"
    ] * 3
    assert ledger.lines == []


async def test_a_member_that_is_cancelled_by_itself_is_reported(store, tmp_path):
    lead = delegating("lead", payer(Ledger(tmp_path)), store=store)
    thread = (await lead.run("Go")).thread
    await (await thread.members())[0].cancel()
    assert not (await thread.info()).waiting
    assert "cancelled" in (await lead.run(thread=thread)).output


async def test_a_subagent_that_has_been_removed_is_reported(store, tmp_path):
    thread = (await delegating("lead", payer(Ledger(tmp_path)), store=store).run("Go")).thread
    await thread.approve((await thread.pending())[0])
    result = await Agent("lead", model=FunctionModel(last_result), store=store).run(thread=thread)
    assert "no longer has a subagent payer" in result.output


async def test_a_tree_is_deleted_whole_also_while_it_runs(store):
    lead = delegating(
        "lead", delegating("middle", Agent("worker", model=busy(), tools=[noop], max_turns=10**6)), store=store
    )
    thread = await store.create_thread()
    running = asyncio.create_task(lead.run("Go", thread=thread))
    while len(tree := await everyone(thread)) < 3:
        await asyncio.sleep(0.01)
    with pytest.raises(TreadleError, match=f"delete {thread.id}"):
        await tree[2].delete()
    await thread.delete()
    assert (await running).status == "cancelled"
    for gone in tree:
        with pytest.raises(NotFoundError):
            await gone.timeline()


async def test_a_member_that_fails_leaves_nothing_open_below_it(store, tmp_path):
    model = ScriptedModel(later("payer"), ModelError("down"))
    result = await delegating(
        "lead", Agent("middle", model=model, subagents=[payer(Ledger(tmp_path))]), store=store
    ).run("Go")
    assert "down" in result.output
    assert [(await thread.info()).state for thread in await everyone(result.thread)] == ["suspended"] * 3


@pytest.mark.parametrize("where", ["model", "deps"])
async def test_a_bug_in_one_member_is_reported_and_spares_the_others(store, where):
    buggy = Agent("buggy", model=ScriptedModel(KeyError("oops")), deps=lambda _: {"model": 1}[where])
    fine = Agent("fine", model=FunctionModel(lambda _: asyncio.sleep(0.05, "Fine.")))
    model = ScriptedModel([call("buggy", task="Go"), call("fine", task="Go")], "Done.")
    await Agent("lead", model=model, subagents=[buggy, fine], store=store).run("Go")
    assert [re.search("KeyError|Fine", result.content)[0] for result in results(model.requests[1])] == [
        "KeyError",
        "Fine",
    ]


async def test_a_budget_that_is_raised_in_mid_run_frees_the_members_that_it_stopped(store):
    async def raise_it(context: ToolContext) -> None:
        await until(lambda: logged(context.thread, events.MemberStarted))
        [member] = await until(context.thread.members)
        await until(lambda: logged(member, events.RunEnded))
        await context.thread.set_budget(Budget(model_requests=100))

    worker = Agent("worker", model=ScriptedModel(call("noop"), "Done."), tools=[noop])
    model = ScriptedModel([call("worker", task="Go"), call("raise_it")], "All done.")
    lead = Agent("lead", model=model, tools=[raise_it], subagents=[worker], store=store)
    assert (await lead.run("Go", budget=Budget(model_requests=2))).output == "All done."


async def test_the_time_that_members_worked_before_a_crash_is_not_forgotten(store, tmp_path):
    thread = await store.create_thread()
    crashing = Store(store.location)
    worker = Agent(
        "worker", model=FunctionModel(lambda _: asyncio.sleep(0.02, call("noop"))), tools=[noop], max_turns=10**6
    )
    running = asyncio.create_task(delegating("lead", worker, store=crashing).run("Go", thread=thread.id))
    while (await thread.usage()).model_requests < 20:
        await asyncio.sleep(0.01)
    crashing.close()
    await asyncio.gather(running, return_exceptions=True)
    requests = (await thread.usage()).model_requests
    result = await delegating("lead", worker, store=store).run(thread=thread, budget=Budget(seconds=0.3))
    assert (result.budget.limit, (await thread.usage()).model_requests) == ("seconds", requests)
