"""Kill a real process just before and just after each commit of a run, and finish the run elsewhere."""

import asyncio
import itertools
import os
import signal
from collections import Counter

import msgspec
import pytest
from cluster import location
from helpers import Ledger, exit_code, spawn
from provider import Say

from treadle import Agent, Event, Store, ToolContext, ask_user, tool
from treadle.store.postgres.writer import Writer
from treadle.store.sqlite.connection import Connection

PLAIN = ["first", "second", "gated", "last"]
REPLIES = [
    Say(
        "Starting.",
        [("plain", {"name": "first"}), ("plain", {"name": "second", "delay": 0.03}), ("safe", {}), ("gated", {})],
        "plan",
    ),
    Say(calls=[("ask_user", {"question": "Go on?"}), ("plain", {"name": "last"})], thinking="almost"),
    Say("Finished."),
]


def respond(conversation):
    return REPLIES[{0: 0, 4: 1, 6: 2}[len(conversation.results)]]


def agent_in(folder, model, tree):
    ledger = Ledger(folder)

    async def plain(name: str, delay: float = 0) -> str:
        await asyncio.sleep(delay)
        ledger.add(name)
        return name

    @tool(idempotent=True)
    async def safe(context: ToolContext) -> str:
        await asyncio.sleep(0.015)
        Ledger(folder, "keys").add(context.idempotency_key)
        return "safe"

    @tool(approval=True)
    def gated() -> str:
        ledger.add("gated")
        return "gated"

    def agent(name, **options):
        return Agent(name, model=model, instructions=name, tools=[plain, safe, gated, ask_user], **options)

    if not tree:
        return agent("a", store=Store(location(folder / "store.db")))
    leaf = agent("leaf")
    middle = agent("middle", subagents=[agent("lower", subagents=[leaf])])
    return agent(
        "root", subagents=[middle, leaf], handoffs=[agent("closer")], store=Store(location(folder / "store.db"))
    )


async def drive(folder, model, tree=False):
    """Take the run to its end from wherever it is, as a careful operator would, and note all that is acknowledged."""
    agent, acknowledged = agent_in(folder, model, tree), Ledger(folder, "acknowledged")
    arguments = {"input": "Go", "request_id": "the one"}
    while True:
        async for item in agent.stream(**arguments):
            if isinstance(item, Event):
                acknowledged.add(msgspec.json.encode(item).decode())
        if item.status != "parked":
            return item
        thread, arguments = item.thread, {"thread": item.thread}
        for pending in await thread.pending():
            name = pending.arguments.get("name", pending.tool)
            if pending.kind == "approval":
                await thread.approve(pending)
            elif pending.kind == "input":
                await thread.answer(pending, "Yes")
            elif name in Ledger(folder).lines:
                await thread.resolve(pending, name)
            else:
                await thread.retry(pending)
            acknowledged.add(msgspec.json.encode((await thread.timeline())[-1]).decode())


def doomed(folder, model, point, tree=False):
    points = itertools.count()

    def maybe_die():
        if next(points) == point:
            os.kill(os.getpid(), signal.SIGKILL)

    def transact(*args, commit=Connection.transact):
        maybe_die()
        values = commit(*args)
        maybe_die()
        return values

    def around(commit):
        async def transact(*args):
            maybe_die()
            await commit(*args)
            maybe_die()

        return transact

    Connection.transact = transact
    Writer._take_steps, Writer._commit = around(Writer._take_steps), around(Writer._commit)
    return drive(folder, model, tree)


@pytest.mark.timeout(600)
async def test_a_kill_at_every_commit(tmp_path, provider, model):
    provider.respond, unknown = respond, 0
    for point in itertools.count():
        (folder := tmp_path / str(point)).mkdir()
        code = await exit_code(spawn(doomed, folder, model, point))
        assert code in (0, -signal.SIGKILL)
        acknowledged = [msgspec.json.decode(line, type=Event) for line in Ledger(folder, "acknowledged").lines]

        result = await drive(folder, model)

        assert result.output == "Finished.", point
        assert Counter(Ledger(folder).lines) == Counter(PLAIN), point
        assert len(set(Ledger(folder, "keys").lines)) == 1, point
        timeline = await result.thread.timeline()
        assert [timeline[event.seq - 1] for event in acknowledged] == acknowledged, point
        types = Counter(event.type for event in timeline)
        assert (types["user_message"], types["approval_requested"], types["question_asked"]) == (1, 1, 1), point
        assert provider.seen[-1].results == ["first", "second", "safe", "gated", "Yes", "last"], point
        assert provider.seen[-1].of("reasoning") == ["plan", "almost"], point
        unknown += types["effect_unknown"]
        if code == 0:
            break
    assert point >= 20
    assert unknown >= len(PLAIN)


TREE = {  # an agent's first reply; after that it only says that it is done
    "root": [
        ("middle", {"task": "Work", "background": True}),
        ("plain", {"name": "root"}),
        ("leaf", {"task": "Alone"}),
    ],
    "middle": [("lower", {"task": "Work"}), ("plain", {"name": "middle", "delay": 0.02})],
    "lower": [("leaf", {"task": "Deep", "background": True})],
}


def respond_in_tree(conversation):
    if not conversation.results:
        deep = conversation.of("user")[0] == "Deep"
        calls = TREE.get(conversation.system) or (
            [("gated", {}), ("safe", {})] if deep else [("plain", {"name": "leaf"})]
        )
        return Say(calls=[(*call, f"call_{n}") for n, call in enumerate(calls)])  # the same ids in every thread
    reports = sum("Report from" in text for text in conversation.of("user"))
    if conversation.system == "root" and reports:
        return Say(calls=[("transfer_to_closer", {})])
    return f"{conversation.system} is done, with {reports} reports"


@pytest.mark.timeout(600)
async def test_a_kill_at_every_commit_of_a_tree_three_deep_with_a_handoff(tmp_path, provider):
    provider.respond, model = respond_in_tree, "openai-chat:gpt-4o"
    for point in itertools.count():
        (folder := tmp_path / str(point)).mkdir()
        code = await exit_code(spawn(doomed, folder, model, point, True))
        assert code in (0, -signal.SIGKILL)
        acknowledged = [msgspec.json.decode(line, type=Event) for line in Ledger(folder, "acknowledged").lines]

        result = await drive(folder, model, True)

        store = result.thread.store
        assert sorted(Ledger(folder).lines) == ["gated", "leaf", "middle", "root"], point
        timeline = await result.thread.timeline()
        assert [timeline[event.seq - 1] for event in acknowledged] == acknowledged, point
        assert {info.id for info in await store.threads()} == {result.thread.id, result.to_thread.id}, point
        tree = [result.thread]
        for thread in tree:
            tree += await thread.members()
        types = Counter([event.type for thread in tree for event in await thread.timeline()])
        assert [len(tree), types["member_reported"], types["user_message"], types["approval_requested"]] == [
            5,
            4,
            5,
            1,
        ], point
        assert (await result.thread.usage()).model_requests == types["model_requested"], point
        assert {(await thread.info()).state for thread in tree} == {"suspended"}, point
        closed = await Agent("closer", model=model, instructions="closer").run(thread=result.to_thread)
        assert closed.output == "closer is done, with 1 reports", point
        store.close()
        if code == 0:
            break
    assert point >= 50


@pytest.mark.parametrize("with_rule", [True, False])
async def test_the_ledger_shows_a_repeat_when_plain_tools_are_taken_for_idempotent(
    tmp_path, provider, monkeypatch, with_rule
):
    """The check above can fail: without the rule, a crash does repeat an effect."""
    provider.respond = respond
    await exit_code(spawn(doomed, tmp_path, "openai-chat:gpt-4o", 4))
    if not with_rule:
        monkeypatch.setattr("treadle.agents.plan.Planner.repeatable", lambda *_: True)
    await drive(tmp_path, "openai-chat:gpt-4o")
    assert Ledger(tmp_path).lines.count("first") == (1 if with_rule else 2)
