"""Workers, and servers that leave the work to them."""

import asyncio
import re
import signal

import httpx2
import pytest
from cluster import query
from helpers import Ledger, as_json, eventually, logged, treadle, until
from served_agents import billing, other, slow, support, team

from treadle import Agent, Budget, Store, TreadleError, events
from treadle.models import ModelError
from treadle.testing import FunctionModel

on_postgres = pytest.mark.only("postgres")


def ready(agent):
    return [(w["count"], w["stranded"]) for w in as_json("workers")["ready"] if w["agent"] == agent]


async def test_submitted_work_waits_visibly_for_a_worker_that_has_its_agent(work):
    work("other")
    thread = await support.submit("Hi", request_id="once")
    assert support.submit_sync("Hi", request_id="once") == thread
    assert (await other.join(await other.submit("Ho"))).output == "echo Ho"
    assert ((await thread.info()).stranded, ready("support")) == (True, [(1, True)])
    assert "stranded: nothing that is up has this agent" in treadle("workers").stdout
    assert [row["id"] for row in as_json("threads", "--stranded")["items"]] == [thread.id]
    work("support")
    assert support.join_sync(thread).output == "echo Hi"
    assert ((await thread.info()).stranded, ready("support")) == (False, [])
    assert len(await logged(thread, events.UserMessage)) == 1


async def test_work_is_stranded_as_soon_as_its_last_worker_on_this_machine_is_killed(work, monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "600000")
    work("support").stop(signal.SIGKILL)
    thread = await support.submit("Hi")
    assert ((await thread.info()).stranded, ready("support")) == (True, [(1, True)])
    assert "lost: dead" in treadle("workers").stdout
    for search in (None, "hi"):
        assert [info.id for info in await thread.store.threads(stranded=True, search=search)] == [thread.id]


async def test_a_worker_goes_on_after_an_answer_a_larger_budget_and_a_handoff(work, tmp_path):
    work("support")
    thread = await support.submit("refund 5", budget=Budget(model_requests=1))
    await thread.approve((await support.join(thread)).pending[0])
    assert (await support.join(thread)).status == "budget_exhausted"
    await support.submit(thread=thread, budget=Budget(model_requests=9))
    assert ((await support.join(thread)).output, Ledger(tmp_path).lines) == ("got refunded", ["refund 5"])
    handed = await support.join(await support.submit("transfer_to_billing", thread=thread))
    assert (await billing.join(handed.to_thread)).output == "billing here"


async def test_run_and_submit_share_their_request_ids(work, tmp_path):
    work("support")
    (tmp_path / "open").touch()
    thread = (await support.run("hold open", request_id="run first")).thread
    assert await support.submit("hold open", request_id="run first") == thread
    await support.submit("hold shut", thread=thread, request_id="submitted first")
    await until(lambda: len(Ledger(tmp_path).lines) == 2)
    joining = asyncio.create_task(support.run("hold shut", thread=thread, request_id="submitted first"))
    (tmp_path / "shut").touch()
    assert (await joining).output == "got held"
    assert (len(await logged(thread, events.UserMessage)), Ledger(tmp_path).lines) == (2, ["hold open", "hold shut"])


async def test_a_script_that_starts_again_gets_each_requests_own_result(work):
    work("support")
    for _ in range(2):
        thread = None
        for text in "AB":
            thread = await support.submit(text, thread=thread, request_id=text)
            assert support.join_sync(thread, request_id=text).output == f"echo {text}"
    assert len(await logged(thread, events.RunStarted)) == 2
    with pytest.raises(TreadleError, match="request_not_found"):
        await support.join(thread, request_id="C")


async def test_a_request_that_came_too_late_for_a_run_does_not_end_with_it():
    async def respond(request):
        if request.messages[-1].text == "B":
            return "echo B"
        await agent.submit("B", thread=request.thread_id, request_id="B")
        raise ModelError("it is down", code="model_rejected")

    agent = Agent("a", model=FunctionModel(respond))
    thread = (await agent.run("A", request_id="A")).thread
    assert (await agent.run(thread=thread, request_id="B")).output == "echo B"
    assert (await agent.join(thread, request_id="A")).status == "failed"


def test_a_fork_from_before_the_first_message_needs_an_input(server):
    fork = Store().sync.thread(id := server.run("Hi")["thread_id"]).sync.fork(at=2)
    assert server.post("/runs", {"agent": "support", "thread_id": id, "branch": fork.branch}, 422)
    with pytest.raises(TreadleError, match="no message yet"):
        support.submit_sync(thread=fork)


async def test_what_submit_and_join_refuse():
    draft, begun = await Store().create_thread(), await support.submit("Hi")
    for attempt, code in [
        (support.submit(thread=draft), "bad_input"),
        (billing.submit("Hi", budget=Budget(cost_usd=1)), "unknown_price"),
        (support.join(draft), "bad_input"),
        (other.submit("Hi", thread=begun), "other_runner"),
        (support.submit("Hi", thread="t_missing"), "thread_not_found"),
    ]:
        with pytest.raises(TreadleError) as caught:
            await attempt
        assert caught.value.code == code


async def test_a_worker_takes_no_more_than_its_concurrency(work, tmp_path):
    work("support", concurrency=2)
    threads = [await support.submit(f"hold {name}") for name in "abcde"]
    await until(lambda: len(Ledger(tmp_path).lines) == 2)
    await asyncio.sleep(1.5)
    assert (len(Ledger(tmp_path).lines), ready("support")) == (2, [(3, False)])
    for name in "abcde":
        (tmp_path / name).touch()
    assert [(await support.join(thread)).output for thread in threads] == ["got held"] * 5


async def test_sigterm_lets_a_call_finish_and_another_worker_goes_on(work, tmp_path):
    first, thread = work("support", machine="one"), await support.submit("hold x")
    await until(lambda: Ledger(tmp_path).lines)
    work("support", machine="two")
    stopping = asyncio.create_task(asyncio.to_thread(first.stop))
    await until(lambda: "Waiting up to" in first.log.read_text())
    assert (await support.join(await support.submit("Hi"))).output == "echo Hi"
    (tmp_path / "x").touch()
    await stopping
    assert ((await support.join(thread)).output, Ledger(tmp_path).lines) == ("got held", ["hold x"])
    assert [run.device for run in await logged(thread, events.RunStarted)] == ["one", "two"]
    assert [each["device"] for each in as_json("workers")["workers"]] == ["two"]


@on_postgres
async def test_a_killed_workers_threads_go_on_with_another(work, tmp_path, monkeypatch):
    """Each is on a machine of its own, so only the lease can tell."""
    monkeypatch.setenv("TREADLE_LEASE_MS", "2000")
    first, threads = work("support", machine="one"), [await support.submit("think x") for _ in range(20)]
    for thread in threads:
        await until(lambda thread=thread: logged(thread, events.ModelRequested))
    work("support", machine="two")
    first.stop(signal.SIGKILL)
    (tmp_path / "x").touch()
    for thread in threads:
        assert (await support.join(thread)).output == "thinking it over"
        assert [run.device for run in await logged(thread, events.RunStarted)] == ["one", "two"]
    await until(lambda: "dead, frozen or cut off" in treadle("workers").stdout)


@on_postgres
async def test_a_job_whose_worker_dies_before_the_run_begins_goes_to_another(work, tmp_path, monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "1500")
    first, thread = work("slow", machine="one"), await slow.submit("Hi")
    await until(lambda: Ledger(tmp_path, "deps").lines)
    work("slow", machine="two")
    await asyncio.sleep(2)
    assert Ledger(tmp_path, "deps").lines == ["asked"]  # while the first is there, it keeps the job
    first.stop(signal.SIGKILL)
    (tmp_path / "deps-ready").touch()
    assert (await slow.join(thread)).output == "echo Hi"


@on_postgres
async def test_a_job_exists_for_just_as_long_as_its_branch_is_ready():
    def jobs():
        return query(support.store.location, "SELECT entrypoint FROM pgqueuer")

    threads = [await support.submit("Hi") for _ in range(3)]
    assert jobs() == [("support",)] * 3
    await threads[0].cancel()
    await threads[1].delete()
    await support.run(thread=threads[2])
    assert jobs() == []


@on_postgres
async def test_members_spread_over_workers_with_their_leads_deps_and_middleware(work, tmp_path):
    for device in ("one", "two", "three"):
        work("team", machine=device, concurrency=2)
    thread = await team.submit("6 hold x")
    await until(lambda: len(Ledger(tmp_path).lines) == 6)
    (tmp_path / "x").touch()
    assert (await team.join(thread)).output == " ".join(["got held"] * 6)
    devices = [(await member.info()).device for member in await thread.members()]
    assert sorted(devices) == sorted(["one", "two", "three"] * 2)
    assert Ledger(tmp_path, "seen").lines == [f"hold for {thread.id}"] * 6


@on_postgres
async def test_a_team_gets_on_with_a_single_place(work):
    work("team", concurrency=1)
    assert (await team.join(await team.submit("5 Hi"))).output == " ".join(["echo Hi"] * 5)


@on_postgres
@pytest.mark.parametrize("limit", [7, 23])
async def test_a_trees_budget_is_exact_across_workers(work, limit):
    for device in ("one", "two", "three"):
        work("team", machine=device, concurrency=8)
    thread = await team.submit("20 large 1", budget=Budget(model_requests=limit))
    assert ((await team.join(thread)).status, (await thread.usage()).model_requests) == ("budget_exhausted", limit)
    await team.submit(thread=thread, budget=Budget(model_requests=42))
    assert ((await team.join(thread)).status, (await thread.usage()).model_requests) == ("completed", 42)


@on_postgres
async def test_a_cancel_reaches_members_on_other_workers(work, tmp_path):
    work("team", machine="one", concurrency=2), work("team", machine="two", concurrency=2)
    thread = await team.submit("7 hold x")
    await until(lambda: len(Ledger(tmp_path).lines) == 4)
    await thread.cancel()
    assert (await team.join(thread)).status == "cancelled"
    assert (await team.join(await team.submit("4 Hi", thread=thread))).status == "completed"
    assert [info.working for member in await thread.members() if (info := await member.info()).working] == []
    assert len(Ledger(tmp_path).lines) == 4


@on_postgres
async def test_members_that_park_on_other_workers_are_answered_through_their_lead(work, tmp_path):
    work("team", machine="one"), work("team", machine="two")
    thread = await team.submit("5 refund 1")
    assert (await team.join(thread)).status == "parked"
    await asyncio.gather(*map(thread.approve, await thread.pending()))
    assert ((await team.join(thread)).status, Ledger(tmp_path).lines) == ("completed", ["refund 1"] * 5)


def test_a_server_with_no_agent_serves_those_of_the_workers(work, serve, tmp_path):
    worker, server = work("support", "typed"), serve()
    assert [runner["name"] for runner in server.items("/runners")][:2] == ["support", "typed"]
    assert (server.run("Hi")["output"], server.run("Hi", "typed")["output"]) == ("echo Hi", [1, 2])
    id = server.begin("refund 5")
    server.answer(id, "approve")
    eventually(lambda: server.outputs(id) == ["got refunded"])
    failed = server.run("fail")["thread_id"]
    server.post(f"/threads/{failed}/resume")
    eventually(lambda: len(server.logged(failed, "run_ended")) == 2)

    worker.stop()
    server.send(id, "Later")
    assert server.thread(id)["stranded"]
    assert "It waits for a worker or a server that has support" in server.http.get(f"/threads/{id}").text
    assert 'treadle_stranded{agent="support",device=""} 1.0' in server.http.get("/metrics").text
    worker.start()
    eventually(lambda: server.outputs(id) == ["got refunded", "echo Later"])


async def test_metrics(work, serve):
    url = re.search(r"Metrics: (\S+)", eventually_said(work("support", metrics=0), "Metrics: "))[1]
    await support.join(await support.submit("large 1"))
    await support.join(await support.submit("refund 1"))
    lines = httpx2.get(url).text.splitlines()
    for line in [
        'treadle_runs_ended_total{status="completed"} 1.0',
        'treadle_tool_calls_total{outcome="ok"} 1.0',
        "treadle_model_requests_total 3.0",
        "treadle_concurrency 200.0",
    ]:
        assert line in lines
    server = serve()
    lines = server.http.get("/metrics").text.splitlines()
    assert {"treadle_threads_waiting 1.0", 'treadle_processes{role="worker"} 1.0'} <= set(lines)
    assert [api.http.get("/metrics").status_code for api in (server.account("ann"), server.with_token(""))] == [
        403,
        401,
    ]


def eventually_said(process, text):
    return eventually(lambda: text in (said := process.log.read_text()) and said)


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ([], "Missing option"),
        (["--agent", "nowhere:x"], "cannot import nowhere"),
        (["--agent", "treadle.cli.demo_agent:agent", "--concurrency", "0"], "--concurrency"),
    ],
)
def test_a_worker_that_cannot_start_says_why(args, said):
    assert said in treadle("worker", *args, code=2).stderr


@on_postgres
async def test_a_member_that_raises_on_another_worker_is_reported_and_not_tried_again(work, tmp_path):
    work("team").may_fail = True
    thread = await team.submit("3 raise x")

    async def requests():
        return [(await member.usage()).model_requests for member in await thread.members()]

    async def all_asking():
        return await requests() == [1, 1, 1]

    await until(all_asking)  # so two of them have been taken from the queue
    (tmp_path / "x").touch()
    assert (await team.join(thread)).output.count("RuntimeError: a bug") == 3
    assert await requests() == [1, 1, 1]


async def test_a_worker_that_loses_the_race_does_not_repeat_a_run_that_failed(work, tmp_path):
    work("slow")
    thread = await slow.submit("fail")
    await until(lambda: Ledger(tmp_path, "deps").lines)
    assert (await slow.run(thread=thread, deps="given")).status == "failed"
    (tmp_path / "deps-ready").touch()
    await slow.join(await slow.submit("Hi"))
    assert len(await logged(thread, events.RunStarted)) == 1


def test_an_agent_needs_the_device_if_any_version_that_is_up_does(fake, work, serve):
    work("support_with_coder"), work("support")
    ann = serve("support").account("ann")
    assert ann.post("/runs", {"agent": "support", "input": "Hi"}, 403)["code"] == "forbidden"


@pytest.mark.only("sqlite")
def test_on_one_machine_the_agent_of_a_server_that_has_gone_is_not_offered(serve):
    serve("support").stop(signal.SIGKILL)
    assert "support" not in [runner["name"] for runner in serve().items("/runners")]


@on_postgres
async def test_deleting_a_tree_ends_its_members_on_every_worker(work, tmp_path):
    work("team", machine="one", concurrency=2), work("team", machine="two", concurrency=2)
    thread = await team.submit("7 hold x")
    await until(lambda: len(Ledger(tmp_path).lines) == 4)
    await thread.delete()
    await until(lambda: [each["running"] for each in as_json("workers")["workers"]] == [0, 0])
    assert (len(Ledger(tmp_path).lines), query(team.store.location, "SELECT 1 FROM pgqueuer")) == (4, [])
