"""The lifecycle tools, over both transports and both styles of HTTP."""

import asyncio
import json
import signal
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest
from cluster import locked
from helpers import TREADLE, Ledger, as_json, eventually, treadle
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp_clients import STYLES, Refused

from treadle import Agent, InvalidMoveError, Store, settings
from treadle.testing import ScriptedModel

TABLE = {
    "UNBOUND": {"thread_begin": "THREAD_READY"},
    "THREAD_READY": {"run_begin": "RUNNING"},
    "RUNNING": {"run_step": "RUNNING", "run_end": "IDLE"},
    "IDLE": {"run_begin": "RUNNING", "thread_begin": "THREAD_READY", "thread_close": "CLOSED"},
    "CLOSED": {"thread_begin": "THREAD_READY"},
}
THREAD_STATES = {"THREAD_READY": "draft", "RUNNING": "running", "IDLE": "suspended", "CLOSED": "closed"}
PATH = ["thread_begin", "run_begin", "run_end", "thread_close"]  # through the states, in their order
every_style = pytest.mark.parametrize("style", STYLES)


def arguments(tool):
    return {
        "thread_begin": {"request_id": str(uuid.uuid4())},
        "run_begin": {"task": "Sort the shelf"},
        "run_step": {"summary": "Half way", "progress": 0.5},
        "run_end": {"outcome": "completed"},
        "thread_close": {},
    }[tool]


@every_style
@pytest.mark.parametrize("state", TABLE)
def test_every_tool_in_every_state(server, connect, style, state):
    version, client = list(TABLE).index(state), None
    for tool in sorted(["run_step", *PATH], key=lambda tool: tool in TABLE[state]):  # refusals first
        if client is None:
            client = connect(server, style)
            before = [client.call(step, **arguments(step))["thread_id"] for step in PATH[:version]]
        if tool not in TABLE[state]:
            error = client.refused(tool, **arguments(tool))
            assert (error.code, error.data) == (
                -32602,
                {"state": state, "allowed": list(TABLE[state]), "state_version": version},
            )
            assert error.message.startswith(f"{tool} is invalid while thread state is {state}")
            assert all(name in error.message.partition(". ")[2] for name in TABLE[state])
            continue
        result, new = client.call(tool, **arguments(tool)), tool == "thread_begin"
        assert result == {
            "thread_id": result["thread_id"] if new else before[0],
            "run_id": None if new else str(result["run_id"]),
            "state": TABLE[state][tool],
            "state_version": 1 if new else version + 1,
            "telemetry_gap_open": False,
            "runtime": {"stop_requested": False},
        }
        assert server.thread(result["thread_id"])["state"] == THREAD_STATES[result["state"]]
        if new and before:
            assert (result["thread_id"] != before[0], server.thread(before[0])["state"]) == (True, "closed")
        client = None


@pytest.mark.parametrize("transport", ["http", "stdio"])
async def test_the_official_client(server, transport, tmp_path):
    async with httpx2.AsyncClient(headers={"authorization": f"Bearer {server.token}"}) as http:
        where = ["--home", str(tmp_path / "home"), "--store", settings.store_location()]
        stdio = StdioServerParameters(command=TREADLE, args=["mcp", *where])
        async with Client(
            stdio if transport == "stdio" else streamable_http_client(f"{server.url}/mcp", http_client=http)
        ) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert list(tools) == ["quaero", "thread_begin", "run_begin", "run_step", "run_end", "thread_close"]
            assert tools["thread_begin"].input_schema["required"] == ["request_id"]
            assert server.items("/threads") == []  # connecting makes no thread
            result = await client.call_tool("thread_begin", {"request_id": "1", "title": "Shelf", "agent": "sorter"})
    thread = server.thread(result.structured_content["thread_id"])
    assert (thread["name"], thread["runner"], thread["reported"]) == ("Shelf", "sorter", True)


def test_bad_arguments_name_the_field_and_change_nothing(server, connect):
    (client := connect(server)).begin("Task")
    for tool, given, named in [
        ("run_step", {}, "summary"),
        ("run_step", {"summary": " "}, "summary"),
        ("run_step", {"summary": "x" * 10_001}, "summary"),
        ("run_step", {"summary": "x", "request_id": "x" * 257}, "request_id"),
        ("run_step", {"summary": "x", "request_id": ""}, "request_id"),
        ("run_step", {"summary": "x", "expected_state_version": "2"}, "expected_state_version"),
        ("run_step", {"summary": "x", "thread_id": "t_none"}, "t_none"),
        ("run_end", {"outcome": "fine"}, "outcome"),
        ("thread_begin", {}, "request_id"),
        ("dance", {}, "dance"),
    ]:
        error = client.refused(tool, **given)
        assert (error.code, named in error.message) == (-32602, True), error
    assert client.call("run_step", summary="NUL \0 and \x1b[2J", progress=None)["state_version"] == 3


@every_style
def test_an_explicit_id_counts_within_its_thread_and_tool(server, connect, style):
    client = connect(server, style)
    client.begin()
    assert client.refused("run_step", summary="Early", request_id="1").code == -32602  # and is not remembered
    client.call("run_begin", task="Task", request_id="1")
    first = client.call("run_step", summary="One", request_id="1")
    client.call("run_end", outcome="completed", request_id="1")
    assert client.call("run_step", summary="One", request_id="1", expected_state_version=2) == first
    assert first["state_version"] == 3
    client.begin()
    assert client.call("run_begin", task="Another", request_id="1")["thread_id"] != first["thread_id"]
    assert len(server.logged(first["thread_id"], "step_reported")) == 1


def test_the_id_of_thread_begin(server, connect):
    one, two, three, four = (connect(server) for _ in range(4))
    strong = str(uuid.uuid4())
    first = one.call("thread_begin", request_id=strong)
    one.call("run_begin", task="Task")
    assert two.call("thread_begin", request_id=strong, title="Other") == first
    assert two.call("run_step", summary="It is this connection's too")["thread_id"] == first["thread_id"]
    assert connect(server.account("ana")).call("thread_begin", request_id=strong) != first

    lazy = three.call("thread_begin", request_id="1", title="A")
    assert connect(server).call("thread_begin", request_id="1", title="B") != lazy
    assert four.call("thread_begin", request_id="1", title="A") == lazy
    three.call("run_begin", task="Task")
    assert three.call("thread_begin", request_id="1", title="A") == lazy
    assert four.call("thread_begin", request_id="1", title="A") == lazy
    assert connect(server).call("thread_begin", request_id="1", title="A") != lazy


@pytest.mark.parametrize("style", ["http-session", "stdio-old", "stdio-new"])
def test_a_defaulted_id_counts_within_its_connection(server, connect, style):
    id = (client := connect(server, style)).begin("Task")
    first = client.call("run_step", id=70, summary="One")
    assert client.call("run_step", id="70", summary="One")["state_version"] == 4
    assert client.call("run_step", id=70, summary="One") == first
    assert connect(server, style).call("run_step", id=70, summary="One", thread_id=id)["state_version"] == 5
    assert client.call("run_end", id=70, outcome="completed")["state"] == "IDLE"


def test_without_a_session_only_the_latest_call_is_repeated(server, connect):
    (client := connect(server, "http-sessionless")).begin("Task")
    steps = [(7, "One"), (7, "One"), (7, "Two"), (7, "One"), (8, "One")]
    assert [client.call("run_step", id=id, summary=text)["state_version"] for id, text in steps] == [3, 3, 4, 5, 6]


@pytest.mark.parametrize("field", ["claudecode/toolUseId", "callId"])
def test_a_clients_own_call_id_marks_a_retry(server, connect, field):
    id = (client := connect(server)).begin("Task")
    first = client.call("run_step", id=5, meta={field: "call_1"}, summary="One")
    assert client.call("run_step", meta={field: "call_1"}, summary="A reused id") != first
    assert client.call("run_step", meta={field: "call_2"}, summary="One") != first
    assert connect(server).call("run_step", id=4, meta={field: "call_1"}, summary="One", thread_id=id) == first


def test_a_stale_version_is_safe_to_retry(server, connect):
    (client := connect(server)).begin("Task")
    client.call("run_step", summary="One", expected_state_version=2)
    error = client.refused("run_step", summary="Two", expected_state_version=2, request_id="two")
    assert (error.code, error.message, error.data) == (
        -32009,
        "Thread state changed concurrently; expected version 2, current version is 3",
        {"state": "RUNNING", "state_version": 3, "expected_state_version": 2, "retryable": True},
    )
    assert client.call("run_step", summary="Two", request_id="two")["state_version"] == 4


def at_once(*calls):
    """While the store is locked, so that each has read its thread before any commits."""

    def attempt(call):
        try:
            return call()
        except Refused as error:
            return error

    with ThreadPoolExecutor() as pool, locked(settings.store_location()):
        futures = [pool.submit(attempt, call) for call in calls]
        time.sleep(2)
    return [future.result() for future in futures]


@pytest.mark.parametrize("style", ["http-session", "stdio-new"])
def test_of_two_processes_that_race_one_wins(server, connect, style):
    one, two = connect(server, "stdio-old"), connect(server, style)
    id = one.begin()
    two.call("quaero")
    results = at_once(*(lambda c=c: c.call("run_begin", thread_id=id, task="Mine") for c in (one, two)))
    [lost], [won] = ([r for r in results if isinstance(r, kind)] for kind in (Refused, dict))
    assert (won["state_version"], lost.code, lost.data["retryable"], lost.data["state_version"]) == (2, -32009, True, 2)
    assert len(server.logged(id, "task_reported")) == 1


def test_a_retry_that_arrives_with_the_first_applies_nothing(server, connect):
    both = connect(server, "stdio-old"), connect(server)
    first, second = at_once(*(lambda c=c: c.call("thread_begin", request_id="a" * 16) for c in both))
    assert (first, len(server.items("/threads"))) == (second, 1)
    first, second = at_once(*(lambda c=c: c.call("run_begin", task="Task", request_id="r") for c in both))
    assert (first, first["state_version"]) == (second, 2)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_restart_is_no_drop_and_keeps_sessions_and_ids(server, connect, how):
    id = (client := connect(server)).begin("Task")
    first = client.call("run_step", id=9, summary="One")
    with server.http.stream("GET", "/mcp", headers=client.headers):
        server.restart(how)
    time.sleep(2.5)
    assert client.call("run_step", id=9, summary="One") == first
    assert client.call("run_step", summary="Two")["state_version"] == 4
    assert [card["thread_id"] for card in server.items("/board")] == [id]


def test_a_telemetry_gap_lasts_until_the_next_step(serve, connect):
    server = serve(telemetry_gap_ms=1000)
    id = (client := connect(server)).begin("Task")
    eventually(lambda: server.items("/board")[0]["telemetry_gap_open"])
    server.call("PATCH", f"/threads/{id}", {"name": "No step"})
    assert server.items("/board")[0]["telemetry_gap_open"]
    assert not client.call("run_step", summary="Back")["telemetry_gap_open"]
    [card] = server.items("/board")
    assert (card["telemetry_gap_open"], card["latest_step"]) == (False, "Back")


@every_style
def test_a_stop_is_requested_until_the_run_ends(server, connect, style):
    id = (client := connect(server, style)).begin("Task")
    assert server.post(f"/threads/{id}/stop")["state"] == "running"
    assert server.items("/board")[0]["stop_requested"]
    for version in (3, 4):
        result = client.call("run_step", summary=f"Step {version}")
        assert (result["runtime"], result["state_version"]) == ({"stop_requested": True}, version)
    assert client.call("run_end", outcome="killed")["runtime"] == {"stop_requested": False}
    assert server.post(f"/threads/{id}/stop", status=409)["state"] == "suspended"
    assert client.call("run_begin", task="Again")["runtime"] == {"stop_requested": False}


@pytest.mark.parametrize("way", ["delete", "stream", "end of input", "SIGTERM", "SIGKILL"])
def test_a_drop_ends_the_run(server, connect, way):
    id = (client := connect(server, "http-session" if way in ("delete", "stream") else "stdio-old")).begin("Task")
    assert server.thread(id)["attached"]
    assert "send" not in server.post(f"/threads/{id}/messages", {"text": "Hello"}, 409)["allowed"]
    if way == "stream":
        with server.http.stream("GET", "/mcp", headers=client.headers) as stream:
            assert stream.status_code == 200
    elif way.startswith("SIG"):
        client.process.send_signal(getattr(signal, way))
        client.process.wait(60)
    else:
        client.close()
    assert not server.reaches(id, "suspended")["attached"]
    assert server.logged(id, "end_reported") == [{"outcome": "interrupted", "by": "drop"}]
    if way == "stream":  # it was only cut off, and can come back
        assert client.call("run_begin", task="Again")["thread_id"] == id
        assert server.thread(id)["attached"]
    if way == "delete":
        assert client.refused("run_begin", task="Again").message == "Session not found"


def test_only_the_last_client_to_go_ends_the_run(server, connect):
    one, two = connect(server), connect(server)
    two.call("run_step", thread_id=(id := one.begin("Task")), summary="From another connection")
    one.close()
    assert server.thread(id)["state"] == "running"
    two.close()
    assert server.thread(id)["state"] == "suspended"


def test_a_connection_follows_its_work_from_a_closed_thread_but_not_to_a_made_up_one(server, connect):
    client, other = connect(server), connect(server, "http-sessionless").begin()
    client.begin("Task")
    assert client.refused("thread_begin", request_id="1", thread_id="mine").data["state"] == "RUNNING"
    client.call("run_end", outcome="completed")
    client.call("thread_close")
    client.call("run_begin", task="Task", thread_id=other)
    client.close()
    assert server.thread(other)["state"] == "suspended"


def test_a_call_that_races_the_end_of_its_session_leaves_no_run(server, connect):
    for _ in range(30):
        client, id = connect(server), connect(server, "http-sessionless").begin()
        with ThreadPoolExecutor() as pool:
            pool.submit(client.call, "run_begin", task="Task", thread_id=id)
            client.close()
    assert server.items("/board") == []


def test_a_wrong_config_costs_a_cli_only_its_providers(connect):
    settings.home().mkdir()
    (settings.home() / "treadle.toml").write_text("[webhook]")
    assert connect(None, "stdio-old").call("thread_begin", request_id="1")["state"] == "THREAD_READY"


def test_a_stream_that_is_opened_again_is_no_drop(server, connect):
    id = (client := connect(server)).begin("Task")
    with server.http.stream("GET", "/mcp", headers=client.headers):
        pass
    with server.http.stream("GET", "/mcp", headers=client.headers):
        time.sleep(2.5)
        assert server.thread(id)["state"] == "running"


def test_the_board_needs_no_server(connect):
    id = (client := connect(None, "stdio-new")).begin("Sort the shelf")
    client.call("run_step", summary="Top row")
    [card] = as_json("board")["items"]
    assert (card["thread_id"], card["agent"], card["latest_step"]) == (id, "tester", "Top row")
    assert "task: Sort the shelf" in treadle("show", id).stdout
    client.process.kill()
    client.process.wait()
    assert (as_json("board")["items"], as_json("show", id)["state"]) == ([], "suspended")


def test_the_tools_leave_other_threads_alone(server, connect):
    parked = server.run("refund 5")["thread_id"]
    client = connect(server)
    for tool in ["run_step", *PATH]:
        assert "drives" in client.refused(tool, thread_id=parked, **arguments(tool)).message
    assert server.thread(parked)["waiting"]
    theirs = connect(ana := server.account("ana")).begin("Theirs")
    assert client.refused("run_end", thread_id=theirs, outcome="killed").data["state"] == "UNBOUND"
    client.api = ana  # a session belongs to its account
    assert client.refused("quaero").message == "Session not found"


def test_what_a_person_can_do_to_a_reported_thread(server, connect):
    id = (client := connect(server)).begin("Task")
    assert server.post(f"/threads/{id}/fork", status=409)["code"] == "invalid_move"
    server.post("/runs", {"agent": "support", "thread_id": id}, 409)
    with Store() as store, pytest.raises(InvalidMoveError):
        asyncio.run(Agent("a", model=ScriptedModel(), store=store).run("Hello", thread=id))
    assert server.post(f"/threads/{id}/close")["state"] == "closed"
    assert server.logged(id, "end_reported") == [{"outcome": "killed", "by": "owner"}]
    assert client.refused("run_step", summary="Late").data["state"] == "CLOSED"
    server.call("DELETE", f"/threads/{id}")
    assert client.refused("run_step", summary="Late").data["state"] == "UNBOUND"
    assert client.begin() != id


def test_cwd_files_the_thread_under_the_nearest_node(server, connect, tmp_path):
    for folder in ("shop/web/src", "shop-two"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "link").symlink_to(tmp_path / "shop/web")
    shop, web = (server.post("/nodes", {"name": f, "mirror": str(tmp_path / f)})["id"] for f in ("shop", "shop/web"))
    for cwd, node in {"shop": shop, "shop/web/src": web, "link/src": web, "shop-two": None, "shop/..": None}.items():
        assert server.thread(connect(server).begin(cwd=str(tmp_path / cwd)))["node_id"] == node
    ana = server.account("ana")
    assert ana.thread(connect(ana).begin(cwd=str(tmp_path / "shop")))["node_id"] is None


def test_quaero_shows_an_agent_its_accounts_work_and_no_transcript(server, connect):
    server.run("refund secret-argument\nsecret second line")
    connect(server.account("ana")).begin("Of another account")
    (client := connect(server.account("owner", "--report-only"))).begin("Mine")
    items = client.call("quaero")["items"]
    assert [(item["agent"], item["latest_step"], item["waiting"]) for item in items] == [
        ("tester", None, False),
        ("support", "Waiting on a person for refund", True),
    ]
    assert "second line" not in json.dumps(items)


@pytest.fixture
def with_bank(serve, tmp_path):
    command = [sys.executable, str(Path(__file__).with_name("mcp_server.py")), str(tmp_path)]
    config = f'[providers.bank]\ncommand = {json.dumps(command)}\nenv = {{ GIVEN = "yes" }}\n'
    return lambda **more: serve(config=f'{config}[providers.gone]\ncommand = ["/nowhere"]', **more)


@every_style
def test_a_providers_call_starts_an_automatic_run(with_bank, connect, style, tmp_path):
    client = connect(server := with_bank(), style)
    assert "bank__pay" in [tool["name"] for tool in client.request("tools/list", {})["tools"]]
    assert client.refused("bank__pay", cents=1).data["state"] == "UNBOUND"
    id = client.begin()
    assert client.tool("bank__pay", cents=2)["content"][0]["text"] == "paid"
    [card] = server.items("/board")
    assert (card["task"], card["latest_step"]) == (None, "bank__pay")
    assert client.refused("thread_close").data["allowed"] == ["run_begin", "run_step", "run_end"]
    named = client.call("run_begin", task="Pay")
    assert client.refused("run_begin", task="Twice").data["allowed"] == ["run_step", "run_end"]
    assert (server.items("/board")[0]["task"], server.thread(id)["name"]) == ("Pay", "Pay")
    assert server.logged(id, "step_reported")[0]["report"]["run_id"] == named["run_id"]

    server.post(f"/threads/{id}/stop")
    assert "stopped" in client.refused("bank__pay", cents=3).message
    client.call("run_end", outcome="killed")
    client.tool("bank__pay", cents=4)
    assert Ledger(tmp_path).lines == ["paid 2", "paid 4"]


def test_without_a_session_an_exact_repeat_of_a_providers_call_is_refused_once(with_bank, connect, tmp_path):
    (client := connect(with_bank(), "http-sessionless")).begin()
    client.tool("bank__pay", id=1, cents=2)
    assert "made already" in client.refused("bank__pay", id=1, cents=2).message
    assert Ledger(tmp_path).lines == ["paid 2"]
    client.tool("bank__pay", id=1, cents=2)
    client.tool("bank__pay", id=2, cents=2)
    client.call("run_step", summary="Paid")
    client.tool("bank__pay", id=2, cents=2)
    assert Ledger(tmp_path).lines == ["paid 2"] * 4
    assert "completed" in client.refused("run_end", outcome="success").message


def test_a_provider_that_fails_and_who_may_use_one(with_bank, connect, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    (client := connect(server := with_bank())).begin()
    assert client.tool("bank__bank.balance")["content"][0]["text"].endswith(" yes None")
    assert client.tool("bank__pay", cents=1, then="fail")["isError"]
    assert "unknown" in client.tool("bank__pay", meta={"callId": "c"}, cents=2, then="die")["content"][0]["text"]
    assert "made already" in client.refused("bank__pay", meta={"callId": "c"}, cents=2, then="die").message
    assert not client.tool("bank__pay", id=50, cents=3).get("isError")
    assert "made already" in client.refused("bank__pay", id=50, cents=3).message
    assert "gone" in client.refused("gone__tool").message
    (guest := connect(server.account("ana"))).begin()
    assert len(guest.request("tools/list", {})["tools"]) == 6
    assert "no tool" in guest.refused("bank__pay", cents=4).message
    (trusted := connect(server.account("ana", "--device"))).begin()
    trusted.tool("bank__pay", cents=5)
    assert Ledger(tmp_path).lines == ["paid 1", "paid 2", "paid 3", "paid 5"]


def test_an_automatic_run_ends_with_the_idle_sweep(with_bank, connect):
    id = (client := connect(server := with_bank(run_idle_ms=1500))).begin()
    client.tool("bank__pay", cents=1)
    server.reaches(id, "suspended")
    assert server.logged(id, "end_reported") == [{"outcome": "interrupted", "by": "idle sweep"}]
    eventually(lambda: not server.thread(id)["attached"])
