"""The transition table, pair by pair, and the thread handle's way through it."""

import asyncio
from itertools import product

import pytest

from treadle import Agent, InvalidMoveError, NotFoundError, ParkAddress, ThreadState, TreadleError, ask_user, events
from treadle.core.lifecycle import Action, move
from treadle.core.state import State
from treadle.testing import FunctionModel, ScriptedModel, call

STATES = ["draft", "running", "suspended", "closed", "archived"]
EXPECTED = """
    send       running   running    running    running    -
    answer     -         running    -          -          -
    stop       -         running    -          -          -
    abandon    -         -          suspended  -          -
    suspend    -         suspended  -          -          -
    close      deleted   closed     closed     -          -
    continue   -         closed     closed     closed     archived
    hand_off   -         suspended  suspended  -          -
    configure  draft     -          -          -          -
    rename     draft     running    suspended  closed     -
    fork       -         running    suspended  suspended  -
    expire     deleted   -          -          -          -
    archive    -         -          -          archived   -
"""
TABLE = {action: dict(zip(STATES, row, strict=True)) for action, *row in map(str.split, EXPECTED.strip().splitlines())}


@pytest.mark.parametrize(("state", "action"), list(product(ThreadState, Action)))
def test_every_pair(state, action):
    if (expected := TABLE[action][state]) != "-":
        assert (move(state, action) or "deleted") == expected
        return
    folded = State(seq=3, status=state)
    with pytest.raises(InvalidMoveError) as refusal:
        folded.apply(events.StateChanged(action, "test"))
    assert folded == State(seq=3, status=state)
    assert refusal.value.state == state
    assert refusal.value.allowed == [name for name, row in TABLE.items() if row[state] != "-"]


async def thread_in(state, store):
    if state == "draft":
        return await store.create_thread()
    step = call("ask_user", question="Well?") if state == "running" else "Done."
    thread = (await Agent("a", model=ScriptedModel(step), tools=[ask_user], store=store).run("Go")).thread
    if state in ("closed", "archived"):
        await thread.close()
    if state == "archived":
        await (await thread.view()).write(lambda change: change.add(events.StateChanged(Action.ARCHIVE, "test")))
    assert (await thread.info()).state == state
    return thread


@pytest.mark.parametrize(("state", "action"), list(product(STATES, ["send", "close", "rename", "fork"])))
async def test_the_store_enforces_the_table(store, state, action):
    thread = await thread_in(state, store)
    before, during = await thread.timeline(), []

    async def respond(_):
        during.append((await thread.info()).state)
        return "Done."

    act = {
        "send": lambda: Agent("a", model=FunctionModel(respond), store=store).run("More", thread=thread),
        "close": thread.close,
        "rename": lambda: thread.rename("New"),
        "fork": thread.fork,
    }[action]
    if (expected := TABLE[action][state]) == "-":
        with pytest.raises(InvalidMoveError, match=f"cannot {action} a thread that is {state}"):
            await act()
        assert await thread.timeline() == before
    elif expected == "deleted":
        await act()
        assert await store.threads() == []
    else:
        await act()
        assert [*during, (await thread.info()).state][0] == expected


async def test_a_parked_thread_is_running_until_its_last_answer(store):
    thread = await thread_in("running", store)
    assert (await thread.info()).waiting
    await thread.answer((await thread.pending())[0], "Yes")
    info = await thread.info()
    assert (info.state, info.waiting, info.orphaned) == ("suspended", False, False)


async def test_a_thread_runs_while_any_branch_does_and_close_ends_them_all(store):
    thread = await thread_in("running", store)
    fork = await thread.fork()
    [address] = await fork.pending()
    await thread.cancel()
    assert (await thread.info()).state == "running"
    await thread.close()
    assert (await thread.info()).state == "closed"
    with pytest.raises(TreadleError, match="not_pending"):
        await fork.answer(ParkAddress("input", address.id), "Too late")


@pytest.mark.parametrize("action", ["close", "delete"])
async def test_closing_or_deleting_ends_a_live_run(store, action):
    asked = asyncio.Event()

    async def hang(_):
        asked.set()
        await asyncio.Event().wait()

    thread = await store.create_thread()
    running = asyncio.create_task(Agent("a", model=FunctionModel(hang), store=store).run("Go", thread=thread))
    await asked.wait()
    await getattr(thread, action)()
    assert (await running).status == "cancelled"
    if action == "delete":
        with pytest.raises(NotFoundError):
            await thread.timeline()


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("\n  Refund order 17\r\nIt broke.", "Refund order 17"),
        ("word " * 30, "word " * 11 + "word…"),
        ("x" * 100, "x" * 60 + "…"),
        ("nul\0 \x1b[31m \udc80", "nul\ufffd \ufffd[31m \ufffd"),
    ],
)
async def test_the_first_message_names_a_thread(store, message, name):
    agent = Agent("a", model=FunctionModel(lambda _: "Done."), store=store)
    thread = (await agent.run(message)).thread
    await agent.run("Something else", thread=thread)
    assert (await thread.info()).name == name


async def test_a_name_that_was_given_stays(store):
    agent = Agent("a", model=FunctionModel(lambda _: "Done."), store=store)
    thread = await store.create_thread("order-17", name="Mine")
    await agent.run("Hello", thread="order-17")
    assert (await thread.info()).name == "Mine"
    await thread.rename("Ours")
    await agent.run("Hello", thread=thread)
    assert (await thread.info()).name == "Ours"
