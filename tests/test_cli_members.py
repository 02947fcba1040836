"""A coding CLI as a member of a Python agent, and as the subject of `treadle run` at a terminal."""

import asyncio
import os
import signal
from pathlib import Path

import pytest
from fakes import repository
from helpers import as_json, eventually, logged, results, treadle, until

from treadle import Agent, Budget, CodingCli, TreadleError, events
from treadle.models import Price
from treadle.testing import FunctionModel, call, replay


def lead_of(store, member=None, **more):
    def respond(request):
        last = request.messages[-1]
        if isinstance(last, events.UserMessage) and not last.note:
            task, _, again = last.text.partition(" @")
            return call("fake", task=task, member=again or None)
        return f"heard {results(request)[-1].content}"

    member = member or CodingCli("fake")
    return Agent("lead", model=FunctionModel(respond, price=Price(0, 0)), subagents=[member], store=store, **more)


async def test_its_approval_and_cost_flow_through_the_lead(fake, store, tmp_path):
    lead = lead_of(store, CodingCli("fake", folder=tmp_path))
    parked = await lead.run("use 10 0.5; ask make; ask make; say Built")
    thread, [pending] = parked.thread, await parked.thread.pending()
    assert (parked.reason, pending.arguments, (await thread.usage()).cost_usd) == (
        "awaiting_member",
        {"command": "make"},
        0.5,
    )
    await thread.approve(pending, always="thread")
    assert (await lead.run(thread=thread)).output.startswith("heard Built")
    assert (fake.effects, len(fake.prompts), fake.alive()) == (["make"] * 2, 1, [])

    assert (await lead.run(f"say Again @{pending.member}", thread=thread)).output.startswith("heard Again")
    assert (len({prompt["session"] for prompt in fake.told("prompt")}), fake.told("session")[0]["cwd"]) == (
        1,
        str(tmp_path),
    )
    with pytest.raises(TreadleError, match="cannot_replay"):
        await replay(lead, await thread.export())
    with pytest.raises(TreadleError, match="other_runner"):
        await lead.run("hi", thread=pending.member)


@pytest.mark.parametrize("script", ["spawn; wait never", "spawn; ask make"])
@pytest.mark.parametrize("how", ["cancel", "delete"])
async def test_a_cancel_of_the_lead_ends_it(fake, store, script, how):
    thread = await store.create_thread()
    running = asyncio.create_task(lead_of(store).run(script, thread=thread))
    await until(thread.pending if "ask" in script else lambda: len(fake.told("child")) == 4)
    await getattr(thread, how)()
    assert (await running).status in ("cancelled", "parked")
    await until(lambda: not fake.alive())
    assert fake.effects == []


@pytest.mark.parametrize(("script", "report"), [("error 429", "rate_limited"), ("exit 3", "it broke")])
async def test_its_failure_is_its_report(fake, store, script, report):
    assert report in (await lead_of(store).run(script)).output


async def test_one_that_cannot_start_is_reported_once(fake, store):
    fake.configure(command=["sh", "-c", "echo no licence >&2"])
    result = await lead_of(store).run("hi")
    [member] = await result.thread.members()
    assert ("no licence" in result.output, len(await logged(member, events.RunStarted))) == (True, 1)


async def test_a_budget_binds_its_turns(fake, store):
    lead = lead_of(store)
    stalled = await lead.run("say Done", budget=Budget(model_requests=1))
    assert (stalled.status, fake.prompts) == ("budget_exhausted", [])
    assert (await lead.run(thread=stalled.thread, budget=Budget(model_requests=9))).output.startswith("heard Done")
    with pytest.raises(TreadleError, match="codex does not report"):
        await lead_of(store, CodingCli("codex"), budget=Budget(cost_usd=1)).run("hi")


def test_its_question_outlasts_the_process_of_its_lead(fake, store):
    thread = asyncio.run(lead_of(store).run("ask make")).thread
    [pending] = thread.sync.pending()
    assert (fake.alive(), thread.sync.info().waiting) == ([], True)
    thread.sync.approve(pending)
    assert asyncio.run(lead_of(store).run(thread=thread)).output.startswith("heard carried on")
    assert fake.effects == ["make"]


@pytest.mark.parametrize("how", [None, signal.SIGTERM, signal.SIGKILL])
def test_a_server_carries_its_lead_on(fake, serve, how):
    server = serve("coder")
    server.account("ana").post("/runs", {"agent": "coder", "input": "fake hi"}, 403)
    id = server.run("fake ask make; say carried on", "coder")["thread_id"]
    assert fake.told("session")[0]["servers"][0]["url"] == f"{server.url}/mcp"
    assert server.items("/board")[0]["members"][0]["waiting"]
    if how:
        server.restart(how)
    server.answer(id, "approve")
    assert (eventually(lambda: server.outputs(id))[0].startswith("got carried on"), fake.effects) == (True, ["make"])


def test_without_a_terminal_a_request_parks_the_thread(fake):
    parked = as_json("run", "--runner", "fake", "ask make", code=3)
    id, call_id = parked["thread_id"], parked["pending"][0]["id"]
    assert (fake.alive(), as_json("show", id)["waiting"], fake.effects) == ([], True, [])
    treadle("approve", id, call_id, "--always", "thread")
    assert (treadle("run", "--thread", id).stdout, fake.effects) == ("carried on\n", ["make"])
    assert as_json("run", "--thread", id, "ask make; say again")["output"] == "again"
    failed = treadle("run", "--thread", id, "error 429", code=1).stderr
    assert (f"treadle continue {id} --runner" in failed, "turn failed: rate_limited" in treadle("show", id).stdout) == (
        True,
        True,
    )


def test_at_a_terminal_it_asks_and_ctrl_c_stops_only_the_turn(fake, terminal):
    chat = terminal("run", "--runner", "fake")
    for expected, typed in [
        ("> ", "ask make; ask make; say Built"),
        ("Approve\\?", "a"),
        ("Built.*> ", "say Half; wait never"),
    ]:
        chat.expect(expected)
        chat.sendline(typed)
    chat.expect("Half.*Half")
    chat.sendintr()
    chat.expect("Cancelled.*> ")
    chat.sendline("say Next")
    chat.expect("Next.*Next.*> ")
    chat.sendeof()
    assert (chat.wait(), len(fake.told("start")), fake.effects) == (0, 1, ["make"] * 2)


def test_the_command_line_talks_to_a_run_that_a_server_has(driving, fake, tmp_path):
    id = treadle("new", cwd=tmp_path).stdout.strip()
    treadle("send", id, "say one")
    eventually(lambda: driving.said(id))
    (tmp_path / "notes.txt").write_text("remember")
    assert treadle("run", "--thread", id, "--attach", str(tmp_path / "notes.txt"), "hi").stdout.startswith(
        "echo <document"
    )
    assert (len(fake.told("start")), driving.thread(id)["state"]) == (1, "running")
    assert os.path.samefile(fake.told("session")[0]["cwd"], tmp_path)


def test_a_parked_turn_counts_its_cost_and_hears_a_reason_at_once(fake):
    fake.configure(quirks="bills")
    parked = as_json("run", "--runner", "fake", "--budget", "cost_usd=0.1", "ask rm a", code=3)
    treadle("deny", id := parked["thread_id"], parked["pending"][0]["id"], "keep it")
    assert as_json("run", "--thread", id, code=4)["budget"]["used"] == 0.5
    treadle("run", "--thread", id, "--budget", "cost_usd=none")
    assert ["keep it" in blocks[-1] for blocks in fake.prompts] == [False, True]
    assert "does not report" in treadle("run", "--runner", "codex", "--budget", "cost_usd=1", "hi", code=2).stderr


def test_what_it_does_between_turns_shows_at_the_prompt(fake, terminal):
    config = Path(os.environ["TREADLE_HOME"], "treadle.toml")
    config.write_text(f'default_runner = "fake"\n{config.read_text()}')
    chat = terminal("run")
    chat.expect("> ")
    chat.sendline("later ask make")
    chat.expect("request.*> ")
    fake.open("later")
    for expected, typed in [("Press Enter", ""), ("Approve\\?", "y")]:
        chat.expect(expected)
        chat.sendline(typed)
    chat.expect("completed: make.*> ")
    chat.sendeof()
    assert (chat.wait(), fake.effects, len(fake.prompts)) == (0, ["make"], 1)


async def test_a_queued_steer_does_not_hide_its_crash(fake, store):
    thread = await store.create_thread()
    running = asyncio.create_task(lead_of(store).run("wait go; exit 1", thread=thread))
    await until(lambda: fake.prompts)
    await (await thread.members())[0].send("say noted")
    fake.open("go")
    assert ("runner_died" in (await running).output, len(fake.prompts)) == (True, 1)


async def test_members_get_worktrees_of_a_folder(fake, store, tmp_path):
    project = repository(tmp_path / "project")
    result = await lead_of(store, CodingCli("fake", folder=project, worktree=True)).run("write a.txt; say Done")
    folder = Path(fake.told("session")[0]["cwd"])
    assert (result.output[:10], (folder / "README").exists(), (project / "a.txt").exists()) == (
        "heard Done",
        True,
        False,
    )
