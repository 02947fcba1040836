"""Treadle's MCP server under odd JSON-RPC, and between a provider and a client of different protocol versions."""

import json

import pytest
from mcp_clients import INFO, NEW, OLD
from raw_mcp import Raw, tool

OPENING = {"protocolVersion": OLD, "capabilities": {}, "clientInfo": INFO}
HEADERS = {"content-type": "application/json", "accept": "application/json, text/event-stream"}


def request(method, params=None, id=1):
    return json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params or {}})


def step(summary, id=1, **meta):
    return request("tools/call", {"name": "run_step", "arguments": {"summary": summary}, "_meta": meta}, id)


ODD = [
    ("{nope", -32700),
    ("null", -32600),
    (f"[{request('ping')}]", -32600),
    (request("ping", id=None), -32600),
    (request("ping", id=1.5), -32600),
    (request("tools/call", [1]), -32600),
    (request("tools/call"), -32602),
    (request("tools/list", {"cursor": "made up"}), -32602),
    (request("dance"), -32601),
    (step("\ud83d"), -32700),
    (step("X").replace('"X"', "[" * 50_000 + "]" * 50_000), -32700),
    (step("X").replace('"X"', "9" * 100_000), -32700),
    (request("ping").replace(", ", ",\r") + "\r", None),
    (step("A large id", 2**70), None),
    (step("NUL in each id", "\0", threadId="\0", callId="\0"), None),
]


@pytest.mark.parametrize("style", ["http-session", "stdio-old"])
def test_each_odd_message_is_answered_once(server, connect, style):
    (client := connect(server, style)).begin("Task")
    for text, code in ODD:
        if style == "http-session":
            reply = server.http.post("/mcp", content=text, headers=client.headers | HEADERS).json()
        else:
            print(f"\n{text}", file=client.process.stdin, flush=True)
            reply = json.loads(client.process.stdout.readline())
        assert reply.get("error", {}).get("code") == code, text[:200]
    assert client.call("run_step", summary="Still here")["state_version"] == 5


@pytest.mark.only("sqlite")
def test_a_line_past_the_limit_is_refused_before_its_end(server, connect):
    (client := connect(server, "stdio-old")).begin("Task")
    start, end = step("X").split("X")
    print(start + "x" * 32_000_000, end="", file=client.process.stdin, flush=True)
    assert "at most 32,000,000" in json.loads(client.process.stdout.readline())["error"]["message"]
    print(end, file=client.process.stdin, flush=True)
    assert client.call("run_step", summary="Still here")["state_version"] == 3


@pytest.mark.only("sqlite")
def test_input_may_begin_with_a_bom(connect):
    process = connect(None, "stdio-new").process
    process.stdin.buffer.write(f"{request('initialize', OPENING)}\r\n".encode("utf-8-sig"))
    process.stdin.flush()
    assert json.loads(process.stdout.readline())["result"]["protocolVersion"] == OLD


def test_only_a_handshake_that_succeeds_makes_a_session(server):
    for params, version in [({}, None), ({**OPENING, "protocolVersion": "2099-01-01"}, OLD)]:
        response = server.http.post("/mcp", content=request("initialize", params), headers=HEADERS)
        agreed = response.json().get("result", {}).get("protocolVersion")
        assert (agreed, "mcp-session-id" in response.headers) == (version, version is not None)


def test_an_unknown_version_is_refused_with_any_method(server, connect):
    (client := connect(server)).begin("Task")
    headers = client.headers | HEADERS | {"mcp-protocol-version": "1"}
    for method in ("GET", "DELETE", "POST"):
        with server.http.stream(method, "/mcp", headers=headers, content=request("ping")) as response:
            assert response.status_code == 400
    assert client.call("run_step", summary="Still here")["state"] == "RUNNING"


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("style", ["http-session", "http-sessionless"])
def test_a_provider_of_the_newest_version_serves_any_client(serve, connect, tmp_path, style):
    def passed():
        return [tool["name"] for tool in client.request("tools/list", {})["tools"][6:]]

    raw = Raw(tmp_path)
    raw.script({**tool("rows"), "outputSchema": {"type": "array"}}, tool("broken", required=True), version=NEW)
    (client := connect(serve(config=f"[providers.raw]\ncommand = {json.dumps(raw.command)}"), style)).begin()
    assert passed() == ["raw__rows"]
    rows = client.tool("raw__rows", reply={"result": {"content": [], "structuredContent": [1, 2]}})
    assert rows["content"] == [{"type": "text", "text": "[1,2]"}]
    refused = client.tool("raw__rows", reply={"error": {"code": -32009, "message": "Its own meaning"}})
    assert (refused["isError"], "Its own meaning" in refused["content"][0]["text"]) == (True, True)
    assert len(raw.heard("tools/list")) == 1

    raw.script(tool("later"), version=NEW)
    assert client.tool("raw__later")["content"][0]["text"] == "later"
    raw.script(tool("latest"), version=NEW)
    assert passed() == ["raw__latest"]
