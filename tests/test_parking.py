"""Approvals, questions and unknown effects; cancel, steer and fork."""

import asyncio
import functools
import getpass

import pytest
from helpers import Ledger, logged, results, said, treadle, until

from treadle import (
    Agent,
    Budget,
    ParkAddress,
    Pending,
    Store,
    ToolCall,
    ToolContext,
    TreadleError,
    ask_user,
    events,
    tool,
)
from treadle.testing import FunctionModel, ScriptedModel, call


class Desk:
    """An agent whose tools write to a ledger. `slow` waits until it is released."""

    def __init__(self, store, folder):
        self.store, self.ledger, self.release = store, Ledger(folder), asyncio.Event()

    def script(self, *steps, **options):
        self.model = ScriptedModel(*steps)
        tools = [self.note, self.refund, self.slow, ask_user]
        self.agent = Agent("desk", model=self.model, tools=tools, store=self.store, **options)
        return self.agent

    def note(self, text: str) -> str:
        self.ledger.add(text)
        return "noted"

    @tool(approval=True)
    def refund(self, cents: int) -> str:
        self.ledger.add(f"refund {cents}")
        return "refunded"

    async def slow(self) -> str:
        self.ledger.add("slow")
        await self.release.wait()
        return "at last"

    async def start(self):
        """Begin a run, and return when `slow` is in flight."""
        thread = await self.store.create_thread()
        task = asyncio.create_task(self.agent.run("Go", thread=thread))
        await until(lambda: "slow" in self.ledger.lines)
        return thread, task

    @property
    def shown(self):
        return [result.content for result in results(self.model.requests[-1])]


@pytest.fixture
def desk(store, tmp_path):
    return Desk(store, tmp_path)


async def test_an_approval_covers_one_call(desk):
    agent = desk.script(call("refund", cents=5), call("refund", cents=5))
    first = await agent.run("Go")
    [address] = first.pending
    assert (first.reason, address.kind, desk.ledger.lines) == ("awaiting_approval", "approval", [])
    assert await first.thread.pending() == [Pending("approval", address.id, "refund", {"cents": 5})]
    assert await agent.run(thread=first.thread) == first
    await first.thread.approve(address)
    second = await agent.run(thread=first.thread)
    assert desk.ledger.lines == ["refund 5"]
    assert second.pending != first.pending
    assert [answer.by for answer in await logged(first.thread, events.Answered)] == [getpass.getuser()]


async def test_edited_arguments_and_a_denial_reach_the_model(desk):
    agent = desk.script([call("refund", cents=n) for n in (100, 200, 300)], "Done.")
    parked = await agent.run("Go")
    thread = parked.thread
    await thread.deny(parked.pending[1], "Too much")
    await thread.approve(parked.pending[2], {"cents": "lots"})
    await thread.approve(parked.pending[0], {"cents": 1})
    assert (await agent.run(thread=thread)).output == "Done."
    assert desk.ledger.lines == ["refund 1"]
    assert desk.shown[0] == '[The user changed the arguments to {"cents": 1}]\nrefunded'
    assert desk.shown[1] == "The user denied this call, and it did not run. Reason: Too much"
    assert "Bad arguments" in desk.shown[2]


@pytest.mark.parametrize(
    "predicate",
    [
        lambda cents: cents > 10,
        lambda args: args["cents"] > 10,
        lambda **args: args["cents"] > 10,
        lambda cents, **_: cents > 10,
        lambda cents: cents > 10 and 1 / 0,
        lambda args: args.get("cents") == 99,
    ],
)
async def test_a_predicate_decides_and_one_that_fails_asks(store, predicate):
    @tool(approval=predicate)
    def refund(order: str, cents: int = 99) -> None: ...

    model = ScriptedModel([call("refund", order="a", cents=5), call("refund", order="b")])
    parked = await Agent("a", model=model, tools=[refund], store=store).run("Go")
    assert [pending.arguments for pending in await parked.thread.pending()] == [{"order": "b"}]


async def test_a_mistyped_predicate_asks(store, caplog):
    drop = tool(lambda env: None, name="drop", approval=lambda environment: environment == "prod")
    result = await Agent("a", model=ScriptedModel(call("drop", env="prod")), tools=[drop], store=store).run("Go")
    assert result.reason == "awaiting_approval"
    assert "mistyped" in caplog.text


def logging(function):
    return functools.wraps(function)(lambda **arguments: function(**arguments))


@pytest.mark.parametrize(
    "wrap", [functools.partial, lambda f: functools.partial(f, account="b"), logging, lambda f: tool(f, timeout=5)]
)
async def test_a_wrapped_tool_keeps_its_approval(store, wrap):
    @tool(approval=lambda account, cents: account and cents)
    async def refund(cents: int, account: str = "a") -> str:
        return "paid"

    model = ScriptedModel(call("refund", cents=5), lambda request: request.messages[-1].content)
    agent = Agent("a", model=model, tools=[wrap(refund)], store=store)
    parked = await agent.run("Go")
    await parked.thread.approve(parked.pending[0])
    assert (await agent.run(thread=parked.thread)).output == "paid"


async def test_arguments_that_cannot_be_shown_are_not_put_up_for_approval(desk):
    result = await desk.script(ToolCall("a", "refund", '\xa0{"cents": 999}'), "Done.").run("Go")
    assert (result.output, desk.ledger.lines) == ("Done.", [])


async def test_a_request_id_follows_its_run_through_a_park(desk):
    agent = desk.script(call("refund", cents=5), "Done.")
    parked = await agent.run("Go", request_id="r")
    assert await agent.run("Go", request_id="r") == parked
    await parked.thread.approve(parked.pending[0])
    assert [(await agent.run("Go", request_id="r")).output, (await agent.run(request_id="r")).output] == ["Done."] * 2


async def test_a_tool_can_close_its_own_thread(store):
    async def finish(context: ToolContext) -> None:
        await context.thread.close()

    thread = (await Agent("a", model=ScriptedModel(call("finish")), tools=[finish], store=store).run("Go")).thread
    await until(lambda: logged(thread, events.StateChanged))
    assert (await thread.info()).state == "closed"


async def test_two_questions_are_answered_one_at_a_time(desk):
    questions = [call("ask_user", question="Colour?", choices=["red", "blue"]), call("ask_user", question="Size?")]
    agent = desk.script([call("note", text="once"), *questions], "Done.")
    parked = await agent.run("Go")
    colour, size = await parked.thread.pending()
    assert (parked.reason, colour.question, colour.choices) == ("awaiting_input", "Colour?", ("red", "blue"))
    await parked.thread.answer(size, "Large")
    assert (await agent.run(thread=parked.thread)).pending == [colour.address]
    assert len(desk.model.requests) == 1
    await parked.thread.answer(colour, "Green")
    await agent.run(thread=parked.thread)
    assert (desk.ledger.lines, desk.shown) == (["once"], ["noted", "Green", "Large"])


async def test_of_two_answers_at_once_one_is_refused(desk):
    parked = await desk.script(call("refund", cents=5), "Done.").run("Go")
    thread, [address] = parked.thread, parked.pending
    outcomes = await asyncio.gather(thread.approve(address), thread.deny(address), return_exceptions=True)
    [answer] = await logged(thread, events.Answered)
    assert [error and error.code for error in outcomes] == [None, "already_answered"][
        :: 1 if answer.verdict == "approve" else -1
    ]


async def test_the_first_answer_stands(desk):
    agent = desk.script(call("refund", cents=5), "Done.")
    parked = await agent.run("Go")
    thread, [address] = parked.thread, parked.pending
    await thread.approve(address, by="ops")
    with pytest.raises(TreadleError, match="ops has answered"):
        await thread.deny(address)
    await agent.run(thread=thread)
    before = await thread.timeline()
    await thread.approve(address)
    with pytest.raises(TreadleError, match="already_answered"):
        await thread.approve(address, {"cents": 6})
    assert await thread.timeline() == before


async def test_an_answer_that_does_not_fit_writes_nothing(desk):
    parked = await desk.script([call("refund", cents=5), call("ask_user", question="?")]).run("Go")
    thread, (approval, question) = parked.thread, parked.pending
    before = await thread.timeline()
    for attempt, cause in [
        (thread.answer(approval, "yes"), "approve or deny"),
        (thread.retry(approval), "approve or deny"),
        (thread.approve(question), "answered with answer"),
        (thread.answer(question, " "), "empty"),
        (thread.answer(question, 5), "not int"),
        (thread.approve(approval, [1]), "args"),
        (thread.approve(approval.id), "ParkAddress"),
        (thread.approve(ParkAddress("approval", "nope")), f"waits on approval {approval.id}"),
        (thread.resolve(ParkAddress("effect", approval.id), "x"), "not_pending"),
    ]:
        with pytest.raises(TreadleError, match=cause):
            await attempt
    assert await thread.timeline() == before


async def test_input_on_a_parked_branch_is_seen_after_the_results(desk):
    agent = desk.script(call("refund", cents=5), "Done.")
    parked = await agent.run("Go")
    assert await agent.run("And hurry", thread=parked.thread) == parked
    await parked.thread.approve(parked.pending[0])
    await agent.run(thread=parked.thread)
    assert [type(message).__name__ for message in desk.model.requests[1].messages[-2:]] == [
        "ToolFinished",
        "UserMessage",
    ]
    assert said(desk.model.requests[1]) == ["Go", "And hurry"]


async def test_an_approval_reaches_a_live_run(desk):
    desk.script([call("slow"), call("refund", cents=5)], "Done.")
    thread, task = await desk.start()
    assert (await thread.info()).waiting
    with Store(desk.store.location) as other:
        await (await other.thread(thread.id)).approve((await thread.pending())[0])
    await until(lambda: "refund 5" in desk.ledger.lines)
    assert not (await thread.info()).waiting
    desk.release.set()
    assert (await task).output == "Done."


async def test_a_tool_that_has_been_removed_does_not_hold_the_thread(desk, store):
    parked = await desk.script(call("refund", cents=5)).run("Go")
    await parked.thread.approve(parked.pending[0])
    changed = Agent("desk", model=FunctionModel(lambda r: r.messages[-1].content), instructions="New.", store=store)
    assert "There is no tool 'refund'" in (await changed.run(thread=parked.thread)).output


async def test_another_agent_cannot_use_up_an_approval(desk, store):
    parked = await desk.script(call("refund", cents=5), "Done.").run("Go")
    await parked.thread.approve(parked.pending[0])
    other = Agent("other", model=ScriptedModel("Hello."), store=store)
    with pytest.raises(TreadleError, match="other_runner"):
        await other.run("Hi", thread=parked.thread)
    assert ((await desk.agent.run(thread=parked.thread)).output, desk.ledger.lines) == ("Done.", ["refund 5"])
    assert (await other.run("Hi", thread=parked.thread)).output == "Hello."


async def test_send_and_run_share_their_request_ids(desk, monkeypatch):
    monkeypatch.setenv("TREADLE_STORE", desk.store.location)
    agent = desk.script(call("note", text="a"), "One.", call("note", text="b"), "Two.")
    thread = (await agent.run("A", request_id="A")).thread
    await thread.send("A", request_id="A")
    assert (await agent.run(thread=thread)).output == "One."
    await thread.send("B", request_id="B")
    for options in ({}, {"input": "B", "request_id": "B"}):
        assert (await agent.run(thread=thread, **options)).output == "Two."
    treadle("send", thread.id, "B", "--request-id", "B")
    assert (len(await logged(thread, events.UserMessage)), desk.ledger.lines) == (2, ["a", "b"])


async def test_failing_deps_leave_an_approved_call_untouched(desk):
    parked = await desk.script(call("refund", cents=5)).run("Go")
    await parked.thread.approve(parked.pending[0])
    with pytest.raises(ZeroDivisionError):
        await desk.script(deps=lambda _: 1 / 0).run(thread=parked.thread)
    assert (await desk.script("Done.").run(thread=parked.thread)).output == "Done."
    assert desk.ledger.lines == ["refund 5"]


@pytest.mark.parametrize(
    ("answer", "runs", "shown"),
    [
        (lambda thread, address: thread.resolve(address, {"id": 7}), 1, '{"id":7}'),
        (lambda thread, address: thread.retry(address), 2, "at last"),
        (lambda thread, address: thread.deny(address, "Skip it"), 1, "whether it took effect is unknown"),
    ],
)
async def test_the_three_answers_to_an_unknown_effect(desk, answer, runs, shown):
    agent = desk.script(call("slow"), "Done.")
    thread, task = await desk.start()
    task.cancel()
    await asyncio.wait([task])
    desk.release.set()
    parked = await agent.run(thread=thread)
    assert parked.reason == "effect_unknown"
    await answer(thread, parked.pending[0])
    assert (await agent.run(thread=thread)).output == "Done."
    assert desk.ledger.lines == ["slow"] * runs
    assert shown in desk.shown[0]


async def test_cancel_during_a_tool(desk):
    agent = desk.script([call("note", text="quick"), call("slow"), call("refund", cents=5)], "Hello.")
    thread, task = await desk.start()
    await until(lambda: logged(thread, events.ToolFinished))
    await thread.cancel()
    assert ((await thread.info()).state, await thread.pending()) == ("suspended", [])
    assert (await task).status == (await agent.run(thread=thread)).status == "cancelled"
    assert (await agent.run("Hi", thread=thread)).output == "Hello."
    assert desk.shown[0] == "noted"
    assert "unknown" in desk.shown[1]
    assert "did not run" in desk.shown[2]


@pytest.mark.parametrize("where", ["parked", "approved", "exhausted"])
async def test_cancel_with_no_run(desk, where):
    agent = desk.script(call("note", text="x") if where == "exhausted" else call("refund", cents=5), "Hello.")
    first = await agent.run("Go", budget=Budget(model_requests=1))
    if where == "approved":
        await first.thread.approve(first.pending[0])
    await first.thread.cancel()
    assert (await agent.run(thread=first.thread, budget=Budget())).status == "cancelled"
    assert (await agent.run("Hi", thread=first.thread)).output == "Hello."
    assert len(desk.shown) == 1
    assert "refund 5" not in desk.ledger.lines


async def test_cancel_with_no_turn_does_nothing(desk):
    done = await desk.script("Done.").run("Go")
    await done.thread.cancel()
    assert await desk.agent.run(thread=done.thread) == done


async def test_a_tool_can_cancel_its_own_thread_and_cannot_refuse_a_cancel(store):
    async def quit(context: ToolContext) -> None:
        await context.thread.cancel()

    async def stubborn() -> None:
        try:
            await asyncio.sleep(30)
        except asyncio.CancelledError:
            await asyncio.sleep(30)

    agent = Agent("a", model=ScriptedModel([call("stubborn"), call("quit")]), tools=[quit, stubborn], store=store)
    assert (await agent.run("Go")).status == "cancelled"


async def test_a_message_steers_the_next_step(desk):
    desk.script(call("slow"), "Done.")
    thread, task = await desk.start()
    await thread.send("First")
    await thread.send("Second")
    desk.release.set()
    await task
    assert said(desk.model.requests[1]) == ["Go", "First", "Second"]


async def test_a_message_that_races_the_last_reply_gets_an_answer(desk, store):
    async def last(_):
        await thread.send("One more thing")
        return "First answer."

    thread = await store.create_thread()
    assert (await desk.script(last, "Second answer.").run("Go", thread=thread)).output == "Second answer."
    assert [message.text for message in desk.model.requests[1].messages] == ["Go", "First answer.", "One more thing"]


async def test_a_message_to_an_idle_thread_waits_for_a_run(desk):
    thread = (await desk.script("A.", "B.").run("A?")).thread
    await thread.send("B?")
    assert (await thread.info()).state == "suspended"
    assert (await desk.agent.run(thread=thread)).output == "B."


async def test_forks_share_the_past_and_go_their_own_ways(store):
    agent = Agent("a", model=FunctionModel(lambda request: " ".join(said(request))), store=store)
    main = (await agent.run("a")).thread
    point = (await main.timeline())[-1].seq
    await agent.run("b", thread=main)
    fork = await main.fork(at=point)
    assert (await agent.run(thread=fork)).output == "a"
    assert (await agent.run("c", thread=fork)).output == "a c"
    late, early = await fork.fork(), await fork.fork(at=2)
    outputs = await asyncio.gather(*(agent.run("z", thread=thread) for thread in (main, fork, late, early)))
    assert [result.output for result in outputs] == ["a b z", "a c z", "a c z", "a z"]
    assert (await late.timeline())[:point] == (await main.timeline())[:point]
    assert await main.branches() == [main, fork, late, early]
    assert await store.thread(main.id, fork.branch) == fork
    assert (await fork.usage()).model_requests == 7


async def test_a_fork_repeats_nothing_and_takes_no_approval_along(desk):
    agent = desk.script([call("note", text="once"), call("slow"), call("refund", cents=5)])
    thread, task = await desk.start()
    await until(lambda: logged(thread, events.ToolFinished))
    fork = await thread.fork()
    parked = await agent.run(thread=fork)
    assert [address.kind for address in parked.pending] == ["effect", "approval"]
    desk.release.set()
    [approval] = (await task).pending
    await thread.approve(approval)
    assert [pending.address for pending in await (await thread.fork()).pending()] == [approval]
    assert sorted(desk.ledger.lines) == ["once", "slow"]


async def test_a_fork_at_any_event_runs_no_call_again(desk, store):
    agent = desk.script([call("note", text="once"), call("refund", cents=5), call("ask_user", question="?")], "Done.")
    parked = await agent.run("Go")
    thread = parked.thread
    await thread.approve(parked.pending[0])
    await thread.answer(parked.pending[1], "Yes")
    await agent.run(thread=thread)
    for event in (await thread.timeline())[1:]:
        result = await desk.script("Other.").run(thread=await thread.fork(at=event.seq))
        assert result.status in ("completed", "parked")
    assert desk.ledger.lines == ["once", "refund 5"]
    for at in (0, 999, "3"):
        with pytest.raises(TreadleError, match="seq"):
            await thread.fork(at=at)


async def test_forks_made_at_once_get_their_own_names(desk):
    thread = (await desk.script("Done.").run("Go")).thread
    assert len({fork.branch for fork in await asyncio.gather(*(thread.fork() for _ in range(5)))}) == 5
