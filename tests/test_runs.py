"""Running an agent: results, repeats, typed output, budgets, streaming and the blocking form."""

import asyncio
import json
import subprocess
import sys
import textwrap

import pytest
from cluster import stored
from helpers import logged, said, until
from pydantic import BaseModel, Field

from treadle import (
    Agent,
    Budget,
    Completed,
    Document,
    Event,
    HandedOff,
    Image,
    NotFoundError,
    Parked,
    Store,
    TextDelta,
    ToolContext,
    TreadleError,
    ask_user,
    events,
    tool,
)
from treadle.models import ModelError, Price
from treadle.testing import FunctionModel, ScriptedModel, call


def noop() -> str:
    return "ok"


def forever(**options):
    return FunctionModel(lambda _: call("noop"), **options)


async def test_a_conversation(store):
    with ScriptedModel("Hello.", "Goodbye.") as model:
        agent = Agent("a", model=model, store=store)
        first = await agent.run("Hi")
        second = await agent.run("Bye", thread=first.thread.id)
    assert second == Completed(thread=first.thread, output="Goodbye.")
    assert [message.text for message in model.requests[1].messages] == ["Hi", "Hello.", "Bye"]
    timeline = await first.thread.timeline()
    turn = ["user_message", "run_started", "model_requested", "model_replied", "run_ended"]
    assert [(event.seq, event.type) for event in timeline] == list(enumerate(["thread_created", *turn, *turn], 1))
    assert await first.thread.timeline(after=3, limit=2) == timeline[3:5]
    assert await first.thread.timeline(after=99) == []


async def test_with_nothing_to_do_the_last_result_comes_again(store):
    agent = Agent("a", model=ScriptedModel("Hello."), store=store)
    first = await agent.run("Hi")
    before = await first.thread.timeline()
    assert await agent.run(thread=first.thread) == first
    assert await first.thread.timeline() == before


async def test_the_outcome_of_each_result(store):
    def outcome(result):
        found = json.loads(json.dumps(result.outcome()))
        assert (found.pop("thread_id"), found.pop("branch"), found["status"]) == (
            result.thread.id,
            "main",
            result.status,
        )
        return found

    model = ScriptedModel("Hi.", call("ask_user", question="?"), ModelError("down"))
    agent = Agent("a", model=model, tools=[ask_user], store=store)
    assert outcome(done := await agent.run("1")) == {"status": "completed", "output": "Hi."}
    parked = await agent.run("2")
    pending = [{"kind": "input", "id": parked.pending[0].id}]
    assert outcome(parked) == {"status": "parked", "reason": "awaiting_input", "pending": pending}
    await parked.thread.cancel()
    assert outcome(await agent.run(thread=parked.thread)) == {"status": "cancelled"}
    assert outcome(await agent.run("3"))["error"] == {"code": "model_unavailable", "message": "scripted: down"}
    spent = await agent.run("4", budget=Budget(model_requests=0))
    limit = {"limit": "model_requests", "value": 0, "used": 0, "scope": "own", "thread_id": spent.thread.id}
    assert outcome(spent)["budget"] == limit
    assert outcome(HandedOff(thread=done.thread, to_thread=parked.thread))["to_thread_id"] == parked.thread.id


def test_a_type_checker_narrows_results_and_sees_a_missing_case(tmp_path):
    program = """
        from typing import assert_never
        from treadle import *

        async def main() -> None:
            reveal_type(Agent("a", model="openai:x"))
            result = await Agent("a", model="openai:x", output=list[int]).run("Hi")
            if result.status == "completed":
                reveal_type(result.output)
            match result:
                case Completed() | Parked() | Cancelled() | Failed() | BudgetExhausted(): ...
                case _: assert_never(result)
    """
    command = [sys.executable, "-m", "mypy", "--strict", "-c", textwrap.dedent(program)]
    lines = (
        subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
        .stdout.replace("builtins.", "")
        .splitlines()
    )
    assert "Agent[str]" in lines[0]
    assert "list[int]" in lines[1]
    assert 'incompatible type "HandedOff"' in lines[2]
    assert lines[3].startswith("Found 1 error")


async def test_max_turns_counts_within_one_run(store):
    agent = Agent("a", model=forever(), tools=[noop], max_turns=3, store=store)
    first = await agent.run("Go")
    second = await agent.run(thread=first.thread)
    assert first.error.code == second.error.code == "max_turns"
    assert (await first.thread.usage()).model_requests == 6


async def test_a_busy_branch_refuses_and_writes_nothing(store):
    async def intrude() -> str:
        before = await thread.timeline()
        result = await agent.run("Me too", thread=thread, budget=Budget(tokens=1))
        assert await thread.timeline() == before
        return result.error.code

    model = ScriptedModel(call("intrude"), lambda request: request.messages[-1].content)
    agent, thread = Agent("a", model=model, tools=[intrude], store=store), await store.create_thread()
    assert (await agent.run("Go", thread=thread)).output == "branch_busy"


@pytest.mark.parametrize("given_thread", [False, True])
async def test_a_request_id_joins_or_returns_its_run(store, given_thread):
    async def slow(_):
        await asyncio.sleep(0.1)
        return "Once."

    agent = Agent("a", model=ScriptedModel(slow, "Later."), store=store)
    thread = await store.create_thread() if given_thread else None
    first, *others = await asyncio.gather(*(agent.run("Go", thread=thread, request_id="r1") for _ in range(5)))
    assert first.output == "Once."
    assert others == [first] * 4
    await agent.run("More", thread=first.thread, request_id="r2")
    with Store(store.location) as other:
        again = Agent("a", model=ScriptedModel(), store=other)
        assert await again.run("Go", thread=thread and thread.id, request_id="r1") == first
    assert len(await store.threads()) == 1


async def test_a_request_id_carries_its_interrupted_run_on(store):
    async def hang(_):
        await asyncio.Event().wait()

    agent = Agent("a", model=(model := ScriptedModel(hang, "Done.")), store=store)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(agent.run("Go", request_id="r"), 0.2)
    assert (await agent.run("Go", request_id="r")).output == "Done."
    assert said(model.requests[1]) == ["Go"]


class Invoice(BaseModel):
    total: int = Field(gt=0)


async def test_typed_output_is_repaired(store):
    model = ScriptedModel("It is five.", '{"total": -5}', '```json\n{"total": 5}\n```')
    agent = Agent("a", model=model, instructions="Extract.", output=Invoice, store=store)
    result = await agent.run("Go")
    assert (result.output, result.outcome()["output"]) == (Invoice(total=5), {"total": 5})
    assert model.requests[0].instructions.startswith("Extract.")
    assert '"exclusiveMinimum": 0' in model.requests[0].instructions
    assert "total: Input should be greater than 0" in said(model.requests[2])[-1]
    assert await agent.run(thread=result.thread) == result


async def test_output_that_stays_invalid_fails_and_can_be_carried_on(store):
    agent = Agent("a", model=ScriptedModel("no", "no", "[1, 2]"), output=list[int], output_retries=1, store=store)
    failed = await agent.run("Go")
    assert failed.error.code == "output_invalid"
    assert (await agent.run(thread=failed.thread)).output == [1, 2]


@pytest.mark.parametrize(
    ("budget", "limit", "used"),
    [
        (Budget(model_requests=3), "model_requests", 3),
        (Budget(tokens=40), "tokens", 45),
        (Budget(cost_usd=0.05), "cost_usd", 0.06),
    ],
)
async def test_a_budget_holds_for_the_life_of_a_thread(store, budget, limit, used):
    model = forever(price=Price(1000, 2000))
    first = await Agent("a", model=model, tools=[noop], store=store).run("Go", budget=budget)
    assert (first.budget.limit, first.budget.value) == (limit, getattr(budget, limit))
    assert first.budget.used == pytest.approx(used)
    with Store(store.location) as other:
        agent = Agent("a", model=model, tools=[noop], store=other)
        assert (await agent.run("More", thread=first.thread.id)).budget.limit == limit
        assert (await first.thread.usage()).model_requests == 3
        assert (await agent.run(thread=first.thread.id, budget=Budget(model_requests=5))).budget.used == 5


async def test_an_agents_budget_can_be_raised(store):
    first = await Agent("a", model=forever(), tools=[noop], budget=Budget(model_requests=1), store=store).run("Go")
    larger = Agent("a", model=ScriptedModel("Done."), tools=[noop], budget=Budget(model_requests=2), store=store)
    assert (await larger.run(thread=first.thread)).output == "Done."


async def test_working_time_is_charged_and_parked_time_is_not(store):
    async def slow() -> None:
        await asyncio.sleep(1.1)

    model = ScriptedModel(call("ask_user", question="?"), call("slow"))
    agent = Agent("a", model=model, tools=[slow, ask_user], budget=Budget(seconds=1), store=store)
    parked = await agent.run("Go")
    await asyncio.sleep(1.1)
    await parked.thread.answer(parked.pending[0], "Yes")
    assert (await agent.run(thread=parked.thread)).budget.limit == "seconds"
    model.assert_done()


async def test_branches_share_one_budget_exactly(store):
    agent = Agent("a", model=forever(), tools=[noop], store=store)
    thread = (await agent.run("Go", budget=Budget(model_requests=1))).thread
    forks = [await thread.fork() for _ in range(10)]
    results = await asyncio.gather(*(agent.run(thread=fork, budget=Budget(model_requests=37)) for fork in forks))
    assert {result.status for result in results} == {"budget_exhausted"}
    assert (await thread.usage()).model_requests == 37


async def test_a_live_run_obeys_a_budget_that_another_branch_sets(store):
    async def respond(_):
        await Agent("b", model=ScriptedModel(), store=store).run(
            thread=await thread.fork(), budget=Budget(model_requests=1)
        )
        return call("noop")

    thread = await store.create_thread()
    result = await Agent("a", model=ScriptedModel(respond), tools=[noop], store=store).run("Go", thread=thread)
    assert result.budget.used == 1


def test_a_stream_that_is_left_part_read_does_not_hold_up_the_exit():
    program = "from treadle import Agent, testing; agent = Agent('a', model=testing.ScriptedModel('Hi')); "
    program += "items = iter(agent.stream('Go')); next(items)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60).stderr == b""


async def test_a_bare_break_interrupts_a_stream_too(store):
    stream = Agent("a", model=FunctionModel(lambda _: asyncio.Event().wait()), store=store).stream("Go")
    async for _ in stream:
        break
    assert (await until(lambda: logged(stream.thread, events.RunEnded)))[0].error.code == "interrupted"


async def test_deps_and_instructions_are_made_for_each_run_and_never_stored(store):
    async def deps(thread):
        return f"secret of {(await thread.info()).id}"

    seen = []

    def peek(context: ToolContext[str]) -> None:
        seen.append(context.deps)

    model = ScriptedModel(call("peek"), "Done.", call("peek"), "Done.")
    agent = Agent(
        "a", model=model, instructions=lambda context: f"Use {context.deps}.", tools=[peek], deps=deps, store=store
    )
    thread = (await agent.run("Go")).thread
    await agent.run("Again", thread=thread, deps="secret given")
    assert seen == [f"secret of {thread.id}", "secret given"]
    assert model.requests[-1].instructions == "Use secret given."
    store.close()
    assert b"secret" not in stored(store.location)


async def test_a_bug_in_a_model_is_raised_and_frees_the_branch(store):
    agent = Agent("a", model=ScriptedModel(ZeroDivisionError(), "Fine."), store=store)
    thread = await store.create_thread()
    with pytest.raises(ZeroDivisionError):
        await agent.run("Go", thread=thread)
    assert (await thread.info()).state == "suspended"
    assert (await agent.run(thread=thread)).output == "Fine."


async def test_a_stream_has_deltas_then_their_event_and_last_the_result(store):
    agent = Agent("a", model=ScriptedModel(["One moment.", call("noop")], "All done."), tools=[noop], store=store)
    *items, result = [item async for item in agent.stream("Go")]
    assert [item for item in items if isinstance(item, Event)] == await result.thread.timeline()
    tail = [item.text if isinstance(item, TextDelta) else item.type for item in items[-5:]]
    assert tail == ["model_requested", "All ", "done.", "model_replied", "run_ended"]


async def test_leaving_a_stream_interrupts_its_run(store):
    async def half(request):
        request.emit("Half")
        await asyncio.Event().wait()

    agent = Agent("a", model=ScriptedModel(half, "Whole."), store=store)
    async with agent.stream("Go") as stream:
        async for item in stream:
            if isinstance(item, TextDelta):
                break
    assert [failure.text for failure in await logged(stream.thread, events.ModelFailed)] == ["Half"]
    assert (await agent.run(thread=stream.thread)).output == "Whole."


def blocking_scenario(store):
    @tool(approval=True)
    def rename(context: ToolContext) -> None:
        context.thread.sync.rename("Renamed")

    agent = Agent("a", model=ScriptedModel(call("rename"), "All done."), tools=[rename], store=store)
    parked = agent.run_sync("Go")
    assert isinstance(parked, Parked)
    thread = store.sync.thread(parked.thread.id)
    thread.sync.approve(parked.pending[0])
    assert list(agent.stream(thread=thread))[-1].output == "All done."
    return [info.name for info in store.sync.threads()]


def test_the_blocking_form(store):
    assert blocking_scenario(store) == ["Renamed"]


async def test_the_blocking_form_inside_a_running_loop(store):
    assert blocking_scenario(store) == ["Renamed"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "needs an input"),
        ({"input": " \n"}, "empty"),
        ({"input": 17}, "not int"),
        ({"input": [{"role": "user"}]}, "not dict"),
        ({"input": "x" * (20 * 2**20 + 1)}, "larger than the limit"),
        ({"input": "Hi", "thread": "nope"}, "no thread nope"),
        ({"input": "Hi", "thread": 5}, "not by int"),
        ({"input": "Hi", "request_id": ""}, "request_id"),
        ({"input": "Hi", "budget": 5}, "a Budget"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_input_is_refused_and_writes_nothing(store, arguments, cause):
    with pytest.raises(TreadleError, match=cause):
        await Agent("a", model=ScriptedModel(), store=store).run(**arguments)
    assert await store.threads() == []


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Budget(tokens=-1), "tokens"),
        (lambda: Budget(cost_usd=float("nan")), "cost_usd"),
        (lambda: Budget(seconds="5"), "seconds"),
        (lambda: Image(b"not an image"), "PNG"),
        (lambda: Image("photo.png"), "bytes"),
        (lambda: Document(b"\xff\xfe\0", "a.doc"), "a.doc"),
        (lambda: Agent("", model="openai:x"), "name"),
        (lambda: Agent("a", model="openai:x", max_turns=0), "max_turns"),
        (lambda: Agent("a", model="openai:x", deps={"db": 1}), "deps"),
        (lambda: Agent("a", model="openai:x", output=asyncio.Lock), "output"),
        (lambda: Agent("a", model="openai:x", tools=[noop, tool(noop)]), "two tools"),
    ],
)
def test_bad_definitions_name_their_cause(make, cause):
    with pytest.raises(TreadleError, match=cause):
        make()


async def test_an_unknown_branch_names_the_known_ones(store):
    thread = await store.create_thread()
    with pytest.raises(NotFoundError, match="it has main"):
        await store.thread(thread.id, "other")


def test_a_scripted_model_fails_on_surplus_and_unused_steps(store):
    with pytest.raises(AssertionError, match="asked once more"):
        Agent("a", model=ScriptedModel(), store=store).run_sync("Go")
    with pytest.raises(AssertionError, match="1 unused"), ScriptedModel("One.", "Two.") as model:
        Agent("a", model=model, store=store).run_sync("Go")


def test_a_blocking_stream_ends_with_its_block_and_a_thread_can_be_followed_without_await(store):
    async def respond(request):
        request.emit("Thinking")
        await asyncio.Event().wait()

    with Agent("a", model=FunctionModel(respond), store=store).stream("Go") as stream:
        items = iter(stream)
        next(item for item in items if isinstance(item, TextDelta))
    ended = next(event for event in stream.thread.sync.follow(after=1) if event.type == "run_ended")
    assert ended.data.error.code == "interrupted"


async def test_arguments_of_the_wrong_type_are_named(store):
    agent, thread = Agent("a", model=ScriptedModel()), await store.create_thread()
    for name, value in {"tools": print, "subagents": agent, "handoffs": agent, "output": {"type": "object"}}.items():
        with pytest.raises(TreadleError, match=f"{name} is a"):
            Agent("b", model=ScriptedModel(), **{name: value})
    for name, value in {"limit": "3", "agent": agent, "search": 5, "cursor": 5}.items():
        with pytest.raises(TreadleError, match=f"{name} is"):
            await store.threads(**{name: value})
    with pytest.raises(TreadleError, match="after and limit"):
        await thread.timeline(after="1")
