"""The host API, on a real server."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
import served_agents
from cluster import sql
from fastapi import FastAPI
from helpers import Ledger, eventually, exit_code, spawn, treadle, until

from treadle import Agent, Store, TreadleError, settings
from treadle.server import create_app


def approve(api, id, **more):
    [pending] = api.items(f"/threads/{id}/pending")
    return api.post(
        f"/threads/{id}/answers", {"kind": pending["kind"], "id": pending["id"], "action": "approve", **more}
    )


def test_a_run_gives_its_outcome(server):
    done = server.run("hello")
    id = done["thread_id"]
    assert done == {"status": "completed", "thread_id": id, "branch": "main", "output": "echo hello"}
    assert server.post("/runs", {"agent": "support", "thread_id": id}) == done
    thread = server.thread(id)
    assert (thread["name"], thread["state"], thread["waiting"], thread["runner"]) == (
        "hello",
        "suspended",
        False,
        "support",
    )
    assert thread["context"] == server.get(f"/threads/{id}/usage")["context"] == {"used": 15, "size": 10_000_000}
    assert server.run("fail", thread_id=id)["error"]["code"] == "model_rejected"
    parked = server.run("refund 5")
    assert (parked["status"], parked["reason"], list(parked["pending"][0])) == (
        "parked",
        "awaiting_approval",
        ["kind", "id"],
    )


def test_an_answer_carries_the_run_on(server, tmp_path):
    parked = server.run("refund 5")
    id, answer = parked["thread_id"], {**parked["pending"][0], "action": "approve", "args": {"text": "4"}}
    assert server.items(f"/threads/{id}/pending")[0]["arguments"] == {"text": "5"}
    assert (
        server.post(f"/threads/{id}/answers", {**parked["pending"][0], "action": "retry"}, 422)["code"]
        == "wrong_answer"
    )
    assert server.post(f"/threads/{id}/answers", {**answer, "id": "other"}, 409)["code"] == "not_pending"
    assert "args" in server.post(f"/threads/{id}/answers", {**answer, "args": {"\ud800": "\ud800"}}, 422)["detail"]
    server.post(f"/threads/{id}/answers", answer)
    eventually(lambda: server.outputs(id))
    server.post(f"/threads/{id}/answers", answer)  # a repeat is harmless
    assert (
        server.post(f"/threads/{id}/answers", {**parked["pending"][0], "action": "deny"}, 409)["code"]
        == "already_answered"
    )
    assert (Ledger(tmp_path).lines, server.logged(id, "answered")[0]["by"]) == (["refund 4"], "owner")

    [question] = server.run("ask_user Colour?", thread_id=id)["pending"]
    assert "text" in server.post(f"/threads/{id}/answers", {**question, "action": "answer"}, 422)["detail"]
    server.post(f"/threads/{id}/answers", {**question, "action": "answer", "text": "red"})
    assert server.post("/runs", {"agent": "support", "thread_id": id})["output"] == "got red"


@pytest.mark.parametrize("at", ["lead", "member"])
def test_an_answer_to_a_member_wakes_its_lead(server, at):
    id = server.run("helper refund 5")["thread_id"]
    [card] = server.items("/board")
    [member] = server.items(f"/threads/{id}/members")
    assert (card["waiting"], [each["thread_id"] for each in card["members"]]) == (True, [member["id"]])
    assert server.post("/runs", {"agent": "support", "thread_id": member["id"]}, 409)["code"] == "is_member"
    assert server.post(f"/threads/{member['id']}/fork", status=409)["code"] == "is_member"
    approve(server, id if at == "lead" else member["id"])
    assert eventually(lambda: server.outputs(id))[0].startswith("got got refunded")
    assert (
        server.post(f"/threads/{member['id']}/messages", {"text": "Nobody would read it"}, 409)["code"] == "is_member"
    )


def test_a_handoff_is_carried_on_for_the_same_account_and_node(server):
    node = (ana := server.account("ana")).post("/nodes", {"name": "Shop"})["id"]
    after = ana.run("transfer_to_billing", node_id=node)["to_thread_id"]
    assert eventually(lambda: ana.outputs(after)) == ["billing here"]
    assert (ana.thread(after)["node_id"], ana.run("more", "billing", thread_id=after)["status"]) == (node, "completed")
    ana.post("/runs", {"agent": "billing", "input": "It was not registered"}, 404)


def test_a_draft_from_its_first_message_to_its_end(serve, tmp_path):
    server = serve("support", "other", config='default_runner = "other"')
    draft = server.post("/threads", None, 201)
    path = f"/threads/{draft['id']}"
    assert (draft["state"], draft["runner"]) == ("draft", "other")
    assert server.call("PATCH", path, {"runner": "support"})["runner"] == "support"
    sent = server.post(f"{path}/messages", {"text": "hold gate"}, 202)
    assert (sent["state"], sent["name"]) == ("running", "hold gate")
    refusal = server.call("PATCH", path, {"runner": "other", "name": "Neither"}, 409)
    assert (refusal["state"], "stop" in refusal["allowed"], server.get(path)["name"]) == ("running", True, "hold gate")
    assert server.run("Me too", thread_id=draft["id"])["error"]["code"] == "branch_busy"
    server.post(f"{path}/messages", {"text": "queued"}, 202)
    (tmp_path / "gate").touch()
    assert eventually(lambda: server.outputs(draft["id"])) == ["echo queued"]
    assert server.post(f"{path}/stop", status=409)["state"] == "suspended"
    assert server.post(f"{path}/close")["state"] == "closed"
    assert server.post(f"{path}/close", status=409)["state"] == "closed"
    server.post(f"{path}/messages", {"text": "again"}, 202)
    eventually(lambda: server.outputs(draft["id"])[-1] == "echo again")
    server.call("DELETE", path, status=204)
    assert server.get(path, 404)["code"] == "thread_not_found"
    server.post(f"/threads/{server.post('/threads')['id']}/close", status=204)
    assert server.items("/threads") == []


def test_without_a_runner_a_draft_stays_a_draft(serve):
    id = (server := serve()).post("/threads")["id"]
    assert server.post(f"/threads/{id}/messages", {"text": "Hello"}, 409)["code"] == "no_runner"
    assert server.thread(id)["state"] == "draft"


def test_messages_that_race_the_end_of_runs_all_arrive(server):
    id = server.begin("first")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: server.post(f"/threads/{id}/messages", {"text": f"m{n}"}), range(40)))
    last = server.logged(id, "user_message")[-1]["parts"][0]["text"]
    eventually(lambda: server.outputs(id)[-1] == f"echo {last}")
    assert (len(server.logged(id, "user_message")), server.thread(id)["state"]) == (41, "suspended")


def test_stop_and_fork(server, tmp_path):
    id = server.begin("hold never")
    eventually(lambda: Ledger(tmp_path).lines)
    assert server.items("/board")[0]["latest_step"] == "Calling hold"
    assert server.post(f"/threads/{id}/stop")["state"] == "suspended"
    assert (server.logged(id, "run_ended")[0]["status"], server.items("/board")) == ("cancelled", [])
    fork = server.post(f"/threads/{id}/fork", {"at": 2}, 201)
    server.post(f"/threads/{id}/messages", {"text": "there"}, branch=fork["branch"])
    assert eventually(lambda: server.outputs(id, branch=fork["branch"])) == ["echo there"]
    assert (server.outputs(id), server.thread(id)["branches"]) == ([], ["main", fork["branch"]])
    assert server.get(f"/threads/{id}/timeline", 404, branch="none")["code"] == "branch_not_found"


def test_a_client_that_goes_away_does_not_end_the_run(server, tmp_path):
    with pytest.raises(httpx2.TimeoutException):
        server.http.post("/v1/runs", json={"agent": "support", "input": "hold gate"}, timeout=0.5)
    (tmp_path / "gate").touch()
    assert eventually(lambda: server.outputs(server.items("/threads")[0]["id"])) == ["got held"]


def test_an_agent_whose_own_code_fails_says_so_once(serve):
    (server := serve("broken")).may_fail = True
    assert server.run("Hello", "broken")["error"] == {"code": "agent_error", "message": "RuntimeError: no database"}
    id = server.begin("Hello")
    eventually(lambda: server.logged(id, "run_ended"))
    server.restart()
    assert [end["error"]["code"] for end in server.logged(id, "run_ended")] == ["agent_error"]


@pytest.mark.parametrize("action", ["stop", "close", "delete"])
def test_a_run_that_is_still_starting_can_be_stopped(serve, tmp_path, action):
    id = (server := serve("slow")).post("/threads")["id"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(server.run, "hold never", "slow", thread_id=id)
        eventually(lambda: Ledger(tmp_path, "deps").lines)
        assert server.run("Me too", "slow", thread_id=id)["error"]["code"] == "branch_busy"
        server.call("DELETE", f"/threads/{id}") if action == "delete" else server.post(f"/threads/{id}/{action}")
        assert waiting.result()["status"] == "cancelled"
    (tmp_path / "deps-ready").touch()
    again = server.run("hello", "slow", thread_id=None if action == "delete" else id)
    assert (again["output"], Ledger(tmp_path).lines) == ("echo hello", [])
    (tmp_path / "deps-broken").touch()  # asking for an outcome calls none of the agent's code
    assert server.post("/runs", {"agent": "slow", "thread_id": again["thread_id"]}) == again


async def test_an_approval_is_carried_out_by_the_agent_that_asked(serve):
    id = (server := serve("support", "other")).run("refund 5")["thread_id"]
    assert server.post("/runs", {"agent": "other", "thread_id": id}, 409)["code"] == "other_runner"
    with Store() as store:
        await served_agents.other.run("hello", thread=await (await store.thread(id)).fork(at=2))
    approve(server, id)
    eventually(lambda: server.outputs(id))
    assert {run["agent"] for run in server.logged(id, "run_started")} == {"support"}


def test_two_agents_of_one_name_are_refused(store):
    rival = Agent("rival", model=served_agents.model, handoffs=[Agent("billing", model=served_agents.model)])
    with pytest.raises(TreadleError, match="two agents are named billing"):
        create_app([served_agents.support, rival], store=store)


async def script(text):
    await served_agents.other.run(text)


async def test_a_scripts_run_is_seen_live_answered_and_stopped(server, tmp_path):
    with server.events("/events") as changes:
        process = spawn(script, "hold never")
        _, change = next(changes)
        assert (change["state"], change["runner"]) == ("running", "other")
        with server.events(f"/threads/{change['id']}/events") as events:
            next(data for _, data in events if data["type"] == "tool_started")
            server.post(f"/threads/{change['id']}/stop")
            assert next(data for _, data in events if data["type"] == "run_ended")["data"]["status"] == "cancelled"
    assert await exit_code(process) == 0
    parked = await served_agents.other.run("refund 5")
    assert approve(server, parked.thread.id)["state"] == "suspended"  # its agent is not on the server
    assert (await served_agents.other.run(thread=parked.thread)).output == "got refunded"


def test_an_answer_from_another_process_is_carried_on(server):
    parked = server.run("refund 5")
    treadle("approve", parked["thread_id"], parked["pending"][0]["id"])
    assert eventually(lambda: server.outputs(parked["thread_id"])) == ["got refunded"]


def test_a_stream_has_deltas_between_its_events_and_resumes_across_a_restart(server, tmp_path):
    id = server.begin("think gate")
    with server.events(f"/threads/{id}/events") as events:
        seen = []
        for seq, data in events:
            seen.append((seq, data["type"], data.get("text", "")))
            if data["type"] == "text_delta":
                (tmp_path / "gate").touch()
            elif data["type"] == "model_replied":
                break
    assert "".join(text for seq, _, text in seen if seq is None) == "thinking it over"
    assert [type for seq, type, _ in seen[4:] if seq] == ["model_requested", "model_replied"]
    assert seen[5][1] == "text_delta"
    server.run("more\n\nid: 1\ndata: {}", thread_id=id)
    timeline = server.restart().items(f"/threads/{id}/timeline")
    with server.events(f"/threads/{id}/events", last=6) as events:
        assert [next(events) for _ in timeline[6:]] == [(event["seq"], event) for event in timeline[6:]]
        server.call("DELETE", f"/threads/{id}")
        assert list(events) == []


def test_the_accounts_stream_has_each_change_and_resumes(server):
    ana = server.account("ana")
    with server.events("/events") as changes:
        ana.run("Not the owner's")
        id = server.run("refund 5")["thread_id"]
        approve(server, id)
        eventually(lambda: server.outputs(id))
        seen = [next(changes) for _ in range(5)]
    assert {data["thread_id"] for _, data in seen} == {id}
    assert [(data["state"], data["waiting"]) for _, data in seen] == [
        *[("draft", False), ("running", False), ("running", True), ("running", False), ("suspended", False)]
    ]
    with server.restart().events("/events", last=seen[3][0]) as changes:
        assert next(changes) == seen[4]
        server.call("DELETE", f"/threads/{id}")
        assert next(changes)[1] == {"type": "deleted", "thread_id": id}
    with server.events("/events", last=10**9) as changes:
        assert next(changes)[1] == {"type": "reset"}


def test_the_accounts_stream_can_resume_from_before_its_first_change(server):
    server.run("hello")
    with server.http.stream("GET", "/v1/events") as response:
        last = next(response.iter_lines()).removeprefix("id: ")
    id = server.post("/threads")["id"]
    with server.events("/events", last=last) as changes:
        assert next(changes)[1]["id"] == id


def test_a_retry_after_an_erasure_repeats_nothing(server):
    body = {"agent": "support", "input": "hello"}
    server.call("DELETE", f"/threads/{server.post('/runs', body, key='k')['thread_id']}")
    assert ("erased" in server.post("/runs", body, 404, key="k")["detail"], server.items("/threads")) == (True, [])


def test_a_reader_that_takes_nothing_holds_no_run_up(server):
    id = server.run("hello")["thread_id"]
    with socket.create_connection(("127.0.0.1", int(server.port))) as stuck:
        head = (
            f"GET /v1/threads/{id}/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.token}\r\n\r\n"
        )
        stuck.sendall(head.encode())
        for _ in range(4):
            assert server.run("large 5000000", thread_id=id)["status"] == "completed"
    page = server.get(f"/threads/{id}/timeline")
    assert (len(json.dumps(page)) < 11e6, page["next"]) == (True, str(page["items"][-1]["seq"]))


def pages(api, path, **params):
    found, page = [], {"next": True}
    while page["next"]:
        page = api.get(path, limit=2, **params, **({"cursor": page["next"]} if found else {}))
        found += page["items"]
    return found


def test_lists_page_and_filter(server):
    nodes = [server.post("/nodes", {"name": f"Node {n}"}, 201) for n in range(3)]
    ids = [
        server.run(f"refund {n}" if n % 2 else f"plain {n}", node_id=nodes[n % 3]["id"])["thread_id"] for n in range(7)
    ]
    assert [thread["id"] for thread in pages(server, "/threads")] == ids[::-1]
    assert [thread["id"] for thread in pages(server, "/threads", state="running")] == ids[5::-2]
    assert [thread["id"] for thread in pages(server, "/threads", node_id=nodes[0]["id"], waiting=False)] == ids[::-6]
    assert [thread["id"] for thread in pages(server, "/threads", q="plain")] == ids[::-2]
    assert [card["thread_id"] for card in pages(server, "/board")] == ids[5::-2]
    assert sorted(pages(server, "/nodes"), key=lambda node: node["name"]) == nodes
    assert [event["seq"] for event in pages(server, f"/threads/{ids[0]}/timeline")] == list(range(1, 8))


def test_every_post_honours_an_idempotency_key(server, tmp_path):
    def twice(path, body=None):
        key = f"key for {path}"
        with ThreadPoolExecutor() as pool:
            first, second = pool.map(lambda _: server.post(path, body, key=key), range(2))
        assert first == second
        sent.append((path, body, key, first))
        return first

    sent = []
    node = twice("/nodes", {"name": "Shop"})
    id = twice("/threads", {"node_id": node["id"]})["id"]
    twice(f"/threads/{id}/messages", {"text": "refund 5"})
    eventually(lambda: server.thread(id)["waiting"])
    twice(f"/threads/{id}/fork")
    twice(f"/threads/{id}/stop")
    parked = twice("/runs", {"agent": "support", "input": "refund 6"})
    twice(f"/threads/{parked['thread_id']}/answers", {**parked["pending"][0], "action": "approve"})
    eventually(lambda: server.outputs(parked["thread_id"]))
    twice(f"/threads/{id}/close")
    server.restart()
    assert [server.post(path, body, key=key) for path, body, key, _ in sent] == [first for *_, first in sent]
    assert server.post("/nodes", {"name": "Other"}, 422, key="key for /nodes")["code"] == "idempotency_key_reused"
    assert server.account("ana").post("/nodes", {"name": "Shop"}, key="key for /nodes")["id"] != node["id"]

    # As if the server had died each time between the effect and keeping its answer.
    sql(settings.store_location(), "DELETE FROM receipts WHERE expires IS NOT NULL")
    for path, body, key, _ in sent:
        if not path.endswith(("stop", "close")):
            assert (
                "idempotent-replayed"
                not in server.http.post(f"/v1{path}", json=body, headers={"idempotency-key": key}).headers
            )
    assert (len(server.items("/nodes")), len(server.items("/threads")), len(server.thread(id)["branches"])) == (1, 2, 2)
    assert (len(server.logged(id, "user_message")), Ledger(tmp_path).lines) == (1, ["refund 6"])


def test_bad_input_names_the_field_and_leaves_nothing(server, tmp_path):
    for path, body, status, named in [
        ("/runs", {}, 422, "agent"),
        ("/runs", {"agent": "support"}, 422, "input"),
        ("/runs", {"agent": "support", "input": 5}, 422, "input"),
        ("/runs", {"agent": "support", "input": " "}, 422, "empty"),
        ("/runs", {"agent": "support", "input": "x", "command": ["sh"]}, 422, "command"),
        ("/runs", {"agent": "nobody", "input": "x"}, 404, "support"),
        ("/runs", {"agent": "support", "input": "x" * 21 * 2**20}, 413, "limit"),
        ("/threads", {"node_id": "n_none"}, 404, "n_none"),
        ("/threads", {"instance": "work"}, 422, "instance"),
        ("/nodes", {"name": " "}, 422, "name"),
        ("/nodes", {"name": "x", "mirror": "relative"}, 422, "mirror"),
        ("/nodes", {"name": "x", "mirror": str(tmp_path / "none")}, 422, "mirror"),
        ("/nodes", {"name": "x", "shared_with": ["nobody"]}, 422, "nobody"),
        ("/nothing", {}, 404, "Not Found"),
    ]:
        assert named in server.post(path, body, status)["detail"]
    for params in ({"state": "asleep"}, {"limit": 0}, {"cursor": "x"}):
        assert next(iter(params)) in server.get("/threads", 422, **params)["detail"]
    for content in (b"{", b"\xff", b"[" * 100_000):
        response = server.http.post("/v1/runs", content=content, headers={"content-type": "application/json"})
        assert (response.status_code in (400, 422), response.json()["code"]) == (True, "bad_input")
    with socket.create_connection(("127.0.0.1", int(server.port))) as link:  # refused before it is sent
        head = f"POST /v1/runs HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.token}\r\n"
        link.sendall(f"{head}Content-Length: {2**30}\r\n\r\n".encode())
        assert link.recv(100).startswith(b"HTTP/1.1 413")
    assert server.items("/threads") == server.items("/nodes") == []
    assert server.run("NUL \0, half \ud800")["output"] == "echo NUL \0, half \ufffd"


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ("[webhook\n", "line 1"),
        ("[webhook]\nurl = 'https://localhost'", "secret"),
        ("[webhook]\nurl = 'localhost'\nsecret = 's'", "webhook.url"),
        ("[providers.bank]\ncommand = 'bank --stdio'", "providers.bank"),
        ("[providers.bank]", "either"),
        ("[providers.a__b]\nurl = 'http://localhost'", "a__b"),
        ("default_runner = 'nobody'", "nobody"),
        ("provider = 1", "provider"),
    ],
)
@pytest.mark.only("sqlite")
def test_a_wrong_config_is_named(store, config, named):
    settings.home().mkdir()
    (settings.home() / "treadle.toml").write_bytes(b"\xef\xbb\xbf" + config.replace("\n", "\r\n").encode())
    with pytest.raises(TreadleError, match=f"bad_config: .*treadle.toml: .*{named}"):
        create_app(store=store)


def test_a_port_that_is_taken(server):
    assert "--port" in treadle("serve", "--port", server.port, code=2).stderr


async def test_the_app_can_be_mounted(tmp_path, monkeypatch):
    monkeypatch.setenv("FOLDER", str(tmp_path))
    with Store(tmp_path / "own.db") as store:
        parked = await served_agents.support.run("refund 5", thread=await store.create_thread())
        await parked.thread.approve(parked.pending[0])
        inner = create_app([served_agents.support], store=store, token="secret", hosts=["shop.example"])
        outer = FastAPI(lifespan=inner.lifespan)
        outer.mount("/treadle", inner)
        http = httpx2.AsyncClient(transport=httpx2.ASGITransport(outer), base_url="http://shop.example/treadle")
        async with outer.router.lifespan_context(outer), http:
            await until(lambda: Ledger(tmp_path).lines)
            assert (await http.get("/healthz")).status_code == 200
            assert (await http.get("/v1/threads")).status_code == 401
            http.headers["authorization"] = "Bearer secret"
            assert (await http.post("/v1/runs", json={"agent": "support", "input": "hi"})).json()["output"] == "echo hi"
        assert asyncio.all_tasks() == {asyncio.current_task()}


def test_a_change_of_one_limit_keeps_the_others(serve):
    server = serve("capped")
    for id in (server.run("Hi", "capped")["thread_id"], server.post("/threads", {"runner": "capped"})["id"]):
        for given, held in [({"seconds": 50}, {"tokens": 900, "seconds": 50}), ({"tokens": None}, {"seconds": 50})]:
            budget = server.call("PATCH", f"/threads/{id}", {"budget": given})["budget"]
            assert {name: value for name, value in budget.items() if value is not None} == held
        assert server.call("PATCH", f"/threads/{id}", {"budget": {"cost_usd": 1}}, 422)["code"] == "unknown_price"


def test_no_filter_of_a_list_is_passed_over(server):
    id = server.run("Hi")["thread_id"]
    for filters, found in [({"runner": "support"}, [id]), ({"runner": "other"}, []), ({"stranded": True}, [])]:
        assert [row["id"] for row in server.items("/threads", **filters)] == found
    assert "agent" in server.get("/threads", 422, agent="support")["detail"]


def test_a_body_that_is_not_read_as_json_is_explained(server):
    for kind, body, told in [("text/plain", "{}", "Content-Type"), ("application/json", '{"a": }', "at character 6")]:
        assert told in server.http.post("/v1/runs", content=body, headers={"content-type": kind}).json()["detail"]
