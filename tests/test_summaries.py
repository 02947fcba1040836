"""Threads that outgrow their context window, on a provider that enforces one."""

import asyncio
import re

import pytest
from cluster import sql
from helpers import logged, results, said
from provider import APIS, Fail, Say

from treadle import Agent, Budget, Store, Tokens, ToolCall, ToolContext, events, tool
from treadle.core.content import Text
from treadle.models import ModelError, Reply, model_named
from treadle.testing import FunctionModel, ScriptedModel, call

WINDOW = 4000


def fetch(size: int) -> str:
    return "".join(f"{n:07d} " for n in range(size // 8))


def limited(provider, respond, summarise=lambda _: Say("Things were fetched.")):
    """Four bytes are a token, and more than the window is refused."""

    def checked(seen):
        if (tokens := len(seen.raw) // 4) > WINDOW:
            return Fail(400, f"prompt is too long: {tokens} tokens > {WINDOW} maximum")
        step = summarise(seen) if "Write the summary" in seen.system else respond(seen)
        if isinstance(step, Say):
            step.tokens = (tokens, 20, 0)
        return step

    provider.respond = checked


def fetching(*sizes):
    steps = iter([Say(calls=[("fetch", {"size": size})] * 2, thinking="hm") for size in sizes])
    return lambda _: next(steps, Say("Done."))


def small(name, window=WINDOW):
    model = model_named(name)
    return type(model)(model.model, window=window)


@pytest.mark.parametrize("window", [WINDOW, None], ids=["near the limit", "on overflow"])
async def test_a_long_run_goes_on_with_its_instructions_and_newest_request(store, provider, model, window):
    limited(provider, lambda _: Say("Hello."))
    agent = Agent("a", model=small(model, window), instructions="Be thorough.", tools=[fetch], store=store)
    thread = (await agent.run("An old request")).thread
    limited(provider, fetching(*[600] * 30))
    *items, result = [item async for item in agent.stream("The newest request", thread=thread)]
    assert result.output == "".join(getattr(item, "text", "") for item in items) == "Done."
    last = provider.seen[-1]
    assert (last.system, last.of("user")[1:]) == ("Be thorough.", ["The newest request"])
    assert "Things were fetched." in last.of("user")[0]
    assert len(await logged(thread, events.Summarised)) >= 3
    assert bool(await logged(thread, events.ModelFailed)) == (window is None)
    assert len(await logged(thread, events.ToolFinished)) == 60
    assert (await thread.usage()).model_requests == len(provider.seen)
    first, second = [seen.of("user")[0] for seen in provider.seen if "Write the summary" in seen.system][-2:]
    assert "Things were fetched." in second != first


@pytest.mark.parametrize("window", [WINDOW, None])
async def test_one_result_of_three_times_the_window(store, provider, model, window):
    def respond(seen):
        if not seen.results:
            return Say(calls=[("fetch", {"size": WINDOW * 4 * 3})])
        if found := re.match(r'0000000.*call_id="(.+)" and offset=\d+ and length=(\d+)', seen.results[-1], re.S):
            return Say(calls=[("read_result", {"call_id": found[1], "offset": 8000, "length": int(found[2])})])
        return Say(seen.results[-1][:7])

    limited(provider, respond)
    result = await Agent("a", model=small(model, window), tools=[fetch], store=store).run("Go")
    assert result.output == "0001000"
    assert len((await logged(result.thread, events.ToolFinished))[0].content) == WINDOW * 4 * 3


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (Fail(400, "no"), "model_rejected"),
        (Say(" "), "summary_failed"),
        (Fail(400, "prompt is too long"), "context_overflow"),
    ],
)
async def test_a_summariser_that_fails_ends_the_run_clearly_and_the_log_is_whole(store, provider, step, code):
    limited(provider, fetching(*[600] * 15), lambda _: step)
    agent = Agent("a", model=small(APIS["anthropic"]), tools=[fetch], model_retries=0, store=store)
    failed = await agent.run("Go")
    assert (failed.error.code, len(provider.seen) < 30) == (code, True)
    limited(provider, fetching())
    assert (await agent.run(thread=failed.thread)).output == "Done."


async def test_a_message_that_cannot_fit_fails_and_does_not_jam_the_thread(store, provider, model):
    limited(provider, fetching())
    agent = Agent("a", model=small(model), store=store)
    failed = await agent.run("word " * 50_000)
    assert (failed.error.code, "too long by itself" in failed.error.message) == ("context_overflow", True)
    assert (await agent.run("Never mind.", thread=failed.thread)).output == "Done."


def summarising(respond, summary=lambda _: "Nothing of note."):
    """A model for which each message is 100 tokens of a window of 1,000."""

    async def reply(request):
        step = (summary if "Write the summary" in request.instructions else respond)(request)
        step = await step if asyncio.iscoroutine(step) else step
        return Reply([Text(step) if isinstance(step, str) else step], Tokens(100 * len(request.messages), 1))

    return FunctionModel(reply, window=1000)


async def test_a_summary_keeps_the_handles_of_live_members_and_what_arrives_meanwhile(store):
    release, seen = asyncio.Event(), []

    async def work(_):
        await release.wait()
        return "The report."

    async def summary(_):
        await thread.send("A steer")
        return "Nothing of note."

    def respond(request):
        seen.append(said(request))
        if not results(request):
            return call("helper", task="Work", background=True)
        if "Summary" not in said(request)[0]:
            return call("fetch", size=400)
        release.set()
        return "Done."

    thread = await store.create_thread()
    helper = Agent("helper", model=FunctionModel(work))
    await Agent("a", model=summarising(respond, summary), tools=[fetch], subagents=[helper], store=store).run(
        "The task", thread=thread
    )
    [member] = await thread.members()
    assert f"will report: {member.id} (helper)" in seen[-2][0]
    assert seen[-1][1:] == ["The task", "A steer", f"[Report from member {member.id}, completed]\nThe report."]

    with Store(store.location) as other:
        model = ScriptedModel(call("helper", task="More", member=member.id), lambda r: r.messages[-1].content)
        again = await Agent("a", model=model, subagents=[helper], store=other).run("Again", thread=thread.id)
    assert (said(model.requests[0])[:-1], again.output.startswith("The report.")) == (seen[-1], True)


async def test_resuming_reads_nothing_that_the_summary_replaced_and_forgets_no_id(store):
    def respond(request):
        steps.append(None)
        return (
            ToolCall("same" if len(steps) == 1 else "", "fetch", '{"size": 400}') if 1 <= len(steps) < 20 else "Done."
        )

    steps = []
    thread = (
        first := await Agent("a", model=summarising(respond), tools=[fetch], store=store).run("Go", request_id="r")
    ).thread
    await Agent("a", model=summarising(lambda _: "Later."), store=store).run("More", thread=thread)
    since = (await logged(thread, events.Summarised))[-1].since
    store.close()
    # A search backwards reads a few ahead.
    sql(store.location, f"UPDATE events SET body = substr(body, 1, 1) WHERE seq < {since - 8}")
    with Store(store.location) as other:
        agent = Agent(
            "a",
            model=(model := ScriptedModel(ToolCall("same", "fetch", '{"size": 8}'), "Fine.")),
            tools=[fetch],
            store=other,
        )
        assert (await agent.run("Go", request_id="r")).output == first.output
        fork = await (await other.thread(thread.id)).fork()
        assert (await agent.run("And?", thread=fork)).output == "Fine."
    assert results(model.requests[1])[-1].call_id != "same"


async def test_a_summary_counts_against_the_budget_and_can_be_cancelled(store):
    async def cancel(_):
        await thread.cancel()

    thread = await store.create_thread()
    model = summarising(lambda _: call("fetch", size=400), cancel)
    agent = Agent("a", model=model, tools=[fetch], store=store)
    assert (await agent.run("Go", thread=thread, budget=Budget(model_requests=4))).status == "budget_exhausted"
    assert (await agent.run(thread=thread, budget=Budget())).status == "cancelled"
    assert (
        await Agent("a", model=summarising(lambda _: "Hi."), store=store).run("Hello", thread=thread)
    ).output == "Hi."


async def test_a_window_that_nothing_fits_ends_in_a_bounded_number_of_requests(store):
    def respond(request):
        if "Write the summary" in request.instructions:
            return "Short."
        return (
            ModelError("too long", code="context_overflow")
            if results(request) or len(request.messages) > 1
            else call("big")
        )

    result = await Agent(
        "a", model=FunctionModel(respond), tools=[tool(lambda: "x" * 40_000, name="big")], store=store
    ).run("Go")
    assert result.error.code == "context_overflow"
    assert (await result.thread.usage()).model_requests <= 16


@pytest.mark.parametrize("window", [WINDOW, None])
async def test_a_huge_message_costs_neither_the_thread_nor_what_was_said_before(store, provider, window):
    limited(provider, fetching(), lambda seen: Say(str(re.findall(r"fact\d+", seen.of("user")[0]))))
    agent = Agent("a", model=small(APIS["openai-chat"], window), store=store)
    thread = None
    for n in range(10):
        thread = (await agent.run(f"fact{n}", thread=thread)).thread
    assert (await agent.run("word " * 200_000, thread=thread)).error.code == "context_overflow"
    assert (await agent.run("Never mind.", thread=thread)).output == "Done."
    assert set(re.findall(r"fact\d+", str(provider.seen[-1].items))) == {f"fact{n}" for n in range(10)}


async def test_reports_and_results_that_the_model_has_not_seen_are_shortened_and_not_summarised(store):
    async def wait_for_reports(context: ToolContext) -> str:
        while len(await logged(context.thread, events.MemberReported)) < 4:
            await asyncio.sleep(0.01)
        await context.thread.send("A steer")
        return "r" * 40_000

    helper = Agent("helper", model=FunctionModel(lambda _: "x" * 32_000))
    first = [*(call("helper", task="Go", background=n > 0) for n in range(4)), call("wait_for_reports")]
    model = ScriptedModel(first, "Done.", window=8000)
    await Agent("a", model=model, tools=[wait_for_reports], subagents=[helper], store=store).run("Go")
    texts = [getattr(message, "content", None) or message.text for message in model.requests[1].messages]
    assert (sum("call read_result" in text for text in texts), texts[-1]) == (5, "A steer")
    assert ("[From member" in results(model.requests[1])[0].content, sum(map(len, texts)) < 12_000) == (True, True)
