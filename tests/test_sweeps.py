"""What the server does by itself: restarts, shutdowns, sweeps and the webhook."""

import base64
import hmac
import json
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import served_agents
from helpers import Ledger, eventually, spawn, treadle

from treadle import Store, events


def test_a_killed_servers_runs_are_carried_on_and_no_call_is_made_twice(server, tmp_path):
    thinking, calling, parked = (server.begin(text) for text in ("think gate", "hold gate", "refund 5"))
    eventually(lambda: Ledger(tmp_path).lines and server.thread(parked)["waiting"])
    [pending] = server.items(f"/threads/{parked}/pending")
    server.stop(signal.SIGKILL)
    treadle("approve", parked, pending["id"])
    (tmp_path / "gate").touch()
    server.start()
    assert eventually(lambda: server.outputs(thinking)) == ["thinking it over"]
    assert eventually(lambda: server.outputs(parked)) == ["got refunded"]
    [unknown] = eventually(lambda: server.items(f"/threads/{calling}/pending"))
    server.post(
        f"/threads/{calling}/answers", {"kind": "effect", "id": unknown["id"], "action": "resolve", "text": "ok"}
    )
    assert eventually(lambda: server.outputs(calling)) == ["got ok"]
    assert Ledger(tmp_path).lines == ["hold gate", "refund 5"]


def test_sigterm_lets_calls_finish_and_the_next_server_goes_on(server, tmp_path):
    ids = [server.begin(text) for text in ("hold gate", "helper hold gate", "think later")]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.post, "/runs", {"agent": "support", "input": "hold gate"}, 503, key="k")
        eventually(lambda: len(Ledger(tmp_path).lines) == 3)
        os.kill(server.process.pid, signal.SIGTERM)
        eventually(lambda: server.http.get("/healthz").status_code == 503)
        server.post("/runs", {"agent": "support", "input": "too late"}, 503)
        (tmp_path / "gate").touch()
        assert waiting.result()["code"] == "shutting_down"
    server.process.join(60)
    assert server.process.exitcode == 0
    (tmp_path / "later").touch()
    server.start()
    outputs = [eventually(lambda id=id: server.outputs(id))[0][:12] for id in ids]
    assert outputs == ["got held", "got got held", "thinking it "]
    assert server.post("/runs", {"agent": "support", "input": "hold gate"}, key="k")["output"] == "got held"
    assert (Ledger(tmp_path).lines, len(server.items("/threads"))) == (["hold gate"] * 3, 4)


@pytest.mark.parametrize("how", ["the limit", "a second Ctrl-C"])
def test_a_call_that_is_cut_off_is_unknown(serve, tmp_path, how):
    server = serve("support", drain_ms=200 if how == "the limit" else 600_000)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.post, "/runs", {"agent": "support", "input": "hold never"}, 503)
        eventually(lambda: Ledger(tmp_path).lines)
        os.kill(server.process.pid, signal.SIGINT)
        if how != "the limit":
            eventually(lambda: "Waiting up to" in server.log.read_text())
            os.kill(server.process.pid, signal.SIGINT)
        assert waiting.result()["code"] == "shutting_down"
    server.process.join(60)
    [thread] = server.start().items("/threads")
    assert [pending["kind"] for pending in server.items(f"/threads/{thread['id']}/pending")] == ["effect"]


def test_a_shutdown_in_an_agents_set_up_keeps_the_input(serve, tmp_path):
    server = serve("slow", drain_ms=600_000)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.post, "/runs", {"agent": "slow", "input": "hello"}, 503, key="k")
        eventually(lambda: Ledger(tmp_path, "deps").lines)
        server.stop()
        waiting.result()
    (tmp_path / "deps-ready").touch()
    [thread] = server.start().items("/threads")
    assert eventually(lambda: server.outputs(thread["id"])) == ["echo hello"]
    server.run("later", "slow", thread_id=thread["id"])
    server.post("/runs", {"agent": "slow", "input": "another"}, 422, key="k")
    assert server.post("/runs", {"agent": "slow", "input": "hello"}, key="k")["output"] == "echo hello"


def test_a_lost_run_whose_agent_now_fails_is_tried_once(serve, tmp_path):
    (tmp_path / "deps-ready").touch()
    id = (server := serve("slow")).begin("think never")
    server.may_fail = True
    (tmp_path / "deps-broken").touch()
    server.restart().reaches(id, "suspended")
    assert [end["error"]["code"] for end in server.logged(id, "run_ended")] == ["agent_error"]


async def test_what_a_crash_left_half_done_is_finished(server):
    answered, cancelled = (server.run(text)["thread_id"] for text in ("helper refund 5", "refund 6"))
    [pending] = server.items(f"/threads/{answered}/pending")
    server.stop(signal.SIGKILL)
    with Store() as store:  # only the first commit of each
        member, parked = [await store.logs.open(id) for id in (pending["member"], cancelled)]
        await member.write(lambda change: change.add(events.Answered("approval", pending["id"], "approve", "someone")))
        await parked.write(lambda change: change.add(events.CancelRequested("someone")))
    server.start()
    assert eventually(lambda: server.outputs(answered))[0].startswith("got got refunded")
    server.reaches(cancelled, "suspended")


def test_what_failed_or_was_forked_is_not_run_unasked(server):
    failed, done = server.run("fail")["thread_id"], server.run("hello")["thread_id"]
    fork = server.post(f"/threads/{done}/fork", {"at": 5})["branch"]
    server.restart()
    assert server.run("so the sweeps have had their turn")["status"] == "completed"
    assert len(server.logged(failed, "run_started")) == len(server.logged(done, "run_started", branch=fork)) == 1


async def script(agent, text):
    await getattr(served_agents, agent).run(text)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP])
def test_a_lost_scripts_run_is_carried_on_or_ended(serve, tmp_path, how):
    server = serve("support", lease_ms=1000)
    scripts = [spawn(script, agent, "think gate") for agent in ("support", "other")]
    eventually(lambda: len(server.items("/board")) == 2)
    ids = {card["agent"]: card["thread_id"] for card in server.items("/board")}
    time.sleep(1.5)  # a run that is alive keeps its lease
    assert [len(server.logged(id, "run_started")) - len(server.logged(id, "run_ended")) for id in ids.values()] == [
        1,
        1,
    ]
    try:
        for process in scripts:
            os.kill(process.pid, how)
        eventually(lambda: len(server.logged(ids["support"], "run_started")) == 2)
        server.reaches(ids["other"], "suspended")
    finally:
        for process in scripts:
            process.kill()
    (tmp_path / "gate").touch()
    assert eventually(lambda: server.outputs(ids["support"])) == ["thinking it over"]
    assert server.logged(ids["other"], "run_ended")[0]["resume"] == "lost"
    late = serve("other")
    assert eventually(lambda: late.outputs(ids["other"])) == ["thinking it over"]


def test_drafts_expire_and_closed_threads_are_archived_once_by_two_servers(serve):
    server, _ = (serve("support", draft_ttl_ms=1500, archive_after_ms=1500, run_idle_ms=200) for _ in range(2))
    parked, reopened, closed = (server.run(text)["thread_id"] for text in ("refund 5", "one", "two"))
    fork = server.post(f"/threads/{closed}/fork")["branch"]
    for id in (reopened, closed):
        server.post(f"/threads/{id}/close")
    server.run("again", thread_id=reopened)
    draft = server.post("/threads")["id"]
    assert [server.thread(id)["state"] for id in (draft, closed)] == ["draft", "closed"]
    server.reaches(closed, "archived")
    eventually(lambda: server.http.get(f"/v1/threads/{draft}").status_code == 404)
    for branch in ("main", fork):
        assert server.logged(closed, "state_changed", branch=branch)[1:] == [{"action": "archive", "by": "sweep"}]
    assert server.post(f"/threads/{closed}/messages", {"text": "Hello"}, 409)["state"] == "archived"
    assert [server.thread(id)["state"] for id in (parked, reopened)] == ["running", "suspended"]


def test_the_idle_sweep_spares_a_reporter_that_works(serve, connect):
    server = serve(run_idle_ms=1500)
    silent, busy = (connect(server, "http-sessionless") for _ in range(2))
    ids = silent.begin("Silent"), busy.begin("Busy")
    while server.thread(ids[0])["state"] == "running":
        busy.call("run_step", summary="Still here")
    assert server.thread(ids[1])["state"] == "running"
    assert silent.refused("run_step", summary="Late").data["state"] == "IDLE"


@pytest.fixture
def receiver():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            http.got.append((self.headers, self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(http.statuses.pop(0) if http.statuses else 204)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        http.got, http.statuses = [], []
        secret = base64.b64encode(b"the key").decode()
        http.config = f'[webhook]\nurl = "http://127.0.0.1:{http.server_port}/in"\nsecret = "whsec_{secret}"'
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield http
        http.shutdown()


def test_the_webhook_is_signed_retried_and_survives_a_restart(serve, receiver, connect):
    receiver.statuses = [500]
    server = serve("support", config=receiver.config)
    server.run("hello")
    parked = server.run("helper refund secret")
    failed = server.run("fail")["thread_id"]
    eventually(lambda: len(receiver.got) == 3)
    server.run("so that it has noted its place")
    server.stop()
    reported = (client := connect(None, "stdio-old")).begin("Task")
    client.call("run_end", outcome="failed")
    server.start()
    eventually(lambda: len(receiver.got) == 4)
    for headers, body in receiver.got:
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        assert (
            headers["webhook-signature"] == f"v1,{base64.b64encode(hmac.digest(b'the key', signed, 'sha256')).decode()}"
        )
    ids, messages = zip(*[(headers["webhook-id"], json.loads(body)) for headers, body in receiver.got], strict=True)
    assert (ids[0], len(set(ids))) == (ids[1], 3)
    assert [(message["type"], message["data"]["thread_id"]) for message in messages[1:]] == [
        *[("thread.waiting", parked["thread_id"]), ("run.failed", failed), ("run.failed", reported)]
    ]
    assert (messages[1]["data"]["pending"], messages[2]["data"]["error"]["code"]) == (
        parked["pending"],
        "model_rejected",
    )


def test_a_message_that_is_refused_does_not_block_the_next(serve, receiver):
    receiver.statuses = [400] * 3
    server = serve("support", config=receiver.config)
    _, second = (server.run("fail")["thread_id"] for _ in range(2))
    eventually(lambda: len(receiver.got) == 4)
    assert json.loads(receiver.got[3][1])["data"]["thread_id"] == second
