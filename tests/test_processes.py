"""Real processes on one store: races, leases, kills and freezes."""

import asyncio
import os
import signal
import time

import apsw
import pytest
from cluster import location
from helpers import Ledger, exit_code, logged, processes, results, said, spawn, until

from treadle import Agent, Store, ToolContext, events, tool
from treadle.testing import FunctionModel, call


def worker(folder, *calls):
    """An agent that makes `calls`, then answers with their results and all that it was told."""
    ledger = Ledger(folder)

    def blocking(name: str) -> str:
        ledger.add(name)
        while not (folder / name).exists():
            time.sleep(0.01)
        return name

    async def awaiting(name: str) -> str:
        return await asyncio.to_thread(blocking, name)

    async def hogging(name: str) -> str:
        return blocking(name)  # holds the event loop

    @tool(approval=True)
    def gated(context: ToolContext) -> str:
        ledger.add(f"gated with {context.deps}")
        return "gated"

    @tool(idempotent=True)
    def fatal() -> None:
        ledger.add("fatal")
        os.kill(os.getpid(), signal.SIGKILL)

    def respond(request):
        done = [result.content for result in results(request)]
        return " ".join([*done, *said(request)]) if done else list(calls)

    tools = [blocking, awaiting, hogging, gated, fatal]
    return Agent("w", model=FunctionModel(respond), tools=tools, store=Store(location(folder / "store.db")))


async def work(folder, calls, message, thread, deps=None):
    result = await worker(folder, *calls).run(message, thread=thread, deps=deps)
    Ledger(folder, "results").add(result.error.code if result.status == "failed" else result.status)


async def start(store, folder, *calls):
    thread = await store.create_thread()
    process = spawn(work, folder, calls, "Go", thread.id)
    await until(lambda: len(Ledger(folder).lines) >= len(calls))
    return thread, process


def together(barrier, *args):
    barrier.wait()
    return work(*args)


async def test_eight_processes_make_one_store_at_once(tmp_path):
    (tmp_path / "x").touch()
    barrier = processes.Barrier(8)
    started = [spawn(together, barrier, tmp_path, [call("blocking", name="x")], f"Go {n}", None) for n in range(8)]
    assert [await exit_code(process) for process in started] == [0] * 8
    assert Ledger(tmp_path, "results").lines == ["completed"] * 8
    assert sorted(info.name for info in await Store(location(tmp_path / "store.db")).threads()) == [
        f"Go {n}" for n in range(8)
    ]


async def test_of_several_processes_on_one_thread_one_runs(store, tmp_path):
    thread, barrier = await store.create_thread(), processes.Barrier(4)
    started = [spawn(together, barrier, tmp_path, [call("blocking", name="x")], f"Go {n}", thread.id) for n in range(4)]
    await until(lambda: Ledger(tmp_path, "results").lines == ["branch_busy"] * 3)
    (tmp_path / "x").touch()
    assert [await exit_code(process) for process in started] == [0] * 4
    assert (Ledger(tmp_path).lines, len(await logged(thread, events.UserMessage))) == (["x"], 1)


@pytest.mark.parametrize("kind", ["blocking", "awaiting", "hogging"])
async def test_a_tool_that_outlasts_the_lease_runs_once(store, tmp_path, monkeypatch, kind):
    monkeypatch.setenv("TREADLE_LEASE_MS", "1000")
    thread, process = await start(store, tmp_path, call(kind, name="x"))
    for _ in range(30):
        assert (await worker(tmp_path).run(thread=thread)).error.code == "branch_busy"
        await asyncio.sleep(0.1)
    slow_to_start = Agent("w", model=FunctionModel(str), deps=lambda _: asyncio.sleep(1.2))
    assert (await slow_to_start.run(thread=thread)).error.code == "branch_busy"
    (tmp_path / "x").touch()
    await exit_code(process)
    assert (Ledger(tmp_path).lines, Ledger(tmp_path, "results").lines) == (["x"], ["completed"])


async def test_a_killed_run_is_noticed_at_once_and_finished_calls_stay_finished(store, tmp_path, monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "3600000")
    thread, process = await start(store, tmp_path, *(call("blocking", name=name) for name in "abc"))
    for count, name in enumerate("ca", 1):
        (tmp_path / name).touch()
        while len(await logged(thread, events.ToolFinished)) < count:
            await asyncio.sleep(0.01)
    assert not (await thread.info()).orphaned
    process.kill()
    await exit_code(process)
    assert (await thread.info()).orphaned
    assert (await worker(tmp_path).run(thread=thread)).reason == "effect_unknown"
    [unknown] = await thread.pending()
    assert unknown.arguments == {"name": "b"}
    await thread.resolve(unknown, "B")
    assert (await worker(tmp_path).run(thread=thread)).output == "a B c Go"
    assert sorted(Ledger(tmp_path).lines) == ["a", "b", "c"]


async def test_a_call_that_kills_its_process_is_tried_a_bounded_number_of_times(store, tmp_path):
    thread = await store.create_thread()
    await thread.send("Go")
    codes = [await exit_code(spawn(work, tmp_path, [call("fatal")], None, thread.id)) for _ in range(5)]
    assert (codes, Ledger(tmp_path).lines) == ([-9, -9, -9, 0, 0], ["fatal"] * 3)
    assert [pending.kind for pending in await thread.pending()] == ["effect"]


async def freeze(process, store):
    """Stop a process, but not in a transaction, where SQLite's lock would stop everyone."""
    if store.logs.database.shared:
        return os.kill(process.pid, signal.SIGSTOP)
    lock = apsw.Connection(store.location)
    lock.set_busy_timeout(30_000)
    lock.execute("BEGIN IMMEDIATE")
    os.kill(process.pid, signal.SIGSTOP)
    await asyncio.sleep(0.1)
    return lock.close()


async def test_a_frozen_process_that_wakes_can_write_nothing(store, tmp_path, monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "300")
    thread, process = await start(store, tmp_path, call("hogging", name="x"))
    await freeze(process, store)
    await until(lambda: orphaned(thread))
    parked = await worker(tmp_path).run(thread=thread)
    before = await thread.timeline()
    (tmp_path / "x").touch()
    os.kill(process.pid, signal.SIGCONT)
    await exit_code(process)
    assert (parked.reason, Ledger(tmp_path, "results").lines) == ("effect_unknown", ["lease_lost"])
    assert await thread.timeline() == before


async def orphaned(thread):
    return (await thread.info()).orphaned


@pytest.mark.parametrize("kind", ["blocking", "hogging"])
async def test_cancel_from_another_process_even_if_the_run_does_not_answer(store, tmp_path, monkeypatch, kind):
    monkeypatch.setattr("treadle.store.tree.CANCEL_SECONDS", 1)
    thread, process = await start(store, tmp_path, call(kind, name="x"))
    await thread.cancel()
    assert (await worker(tmp_path).run("Next", thread=thread)).output.endswith("is unknown. Go Next")
    before = await thread.timeline()
    if kind == "hogging":
        (tmp_path / "x").touch()
    assert await exit_code(process) == 0
    assert (Ledger(tmp_path, "results").lines, await thread.timeline()) == (["cancelled"], before)


async def test_an_acknowledged_message_outlives_a_kill_and_arrives_once(store, tmp_path):
    thread, process = await start(store, tmp_path, call("blocking", name="x"))
    await thread.send("Steer")
    process.kill()
    await exit_code(process)
    await thread.resolve((await worker(tmp_path).run(thread=thread)).pending[0], "x")
    assert (await worker(tmp_path).run(thread=thread)).output == "x Go Steer"


async def test_an_approval_given_here_runs_elsewhere_with_fresh_deps(store, tmp_path):
    parked = await worker(tmp_path, call("gated")).run("Go", deps="old")
    await parked.thread.approve(parked.pending[0])
    await exit_code(spawn(work, tmp_path, [], None, parked.thread.id, "new"))
    assert (Ledger(tmp_path).lines, Ledger(tmp_path, "results").lines) == (["gated with new"], ["completed"])


async def test_following_another_process(store, tmp_path):
    (tmp_path / "x").touch()
    thread, seen = await store.create_thread(), []
    process = spawn(work, tmp_path, [call("blocking", name="x")], "Go", thread.id)
    async for event in thread.follow(after=1):
        seen.append(event)
        if event.type == "run_ended":
            break
    await exit_code(process)
    assert seen == await thread.timeline(after=1)


async def chatter(path, id, name):
    thread = await Store(path).thread(id)
    for n in range(25):
        await thread.send(f"{name}{n}")


async def test_messages_from_many_processes_each_reach_the_model_once_and_in_order(store, tmp_path):
    thread, heard = await store.create_thread(), []

    async def respond(request):
        heard[:] = said(request)
        return "Done." if len(heard) == 76 else call("noop")

    senders = [spawn(chatter, store.location, thread.id, name) for name in "abc"]
    agent = Agent(
        "a", model=FunctionModel(respond), tools=[tool(lambda: None, name="noop")], max_turns=10**6, store=store
    )
    assert (await agent.run("Go", thread=thread)).output == "Done."
    assert [await exit_code(process) for process in senders] == [0] * 3
    for name in "abc":
        assert [text for text in heard if text[0] == name] == [f"{name}{n}" for n in range(25)]
