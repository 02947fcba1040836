"""Whatever a CLI sends, its thread goes on, the server logs no traceback, and no process is left.

FUZZ_ROUNDS makes it longer.
"""

import copy
import json
import os
import random

import pytest
from fakes import chunk, reply, request, update
from helpers import eventually

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "4"))
AGENTS = ["fake", "gemini-cli", "@agentclientprotocol/codex-acp", "@agentclientprotocol/claude-agent-acp"]
ODD = [
    *(None, True, 0, -1, 1, 2**64, 10**400, 0.5, float("inf"), float("nan"), [], {}, [None], [[]], {"": {}}),
    *("", " ", "\0", "\ud800", "\udc00\ud800", "\x1b[2J\r\n", "<b>{0}%s", "../..", "/" * 5000, "x" * 70_000),
    *("completed", "failed", "pending", "execute", "edit", "diff", "mode", "cancelled", "c", "$SESSION", "$PROMPT"),
    json.loads("[" * 90 + "]" * 90),
    json.loads('{"a":' * 90 + "1" + "}" * 90),
]
LINES = [b"", b"\r", b"Welcome!", b"\xff\xfe\0", b"null", b"[{}]", b"{}", b'{"id":', b'{"method":"\xc3"}', b"[" * 5000]
DIFF = {"type": "diff", "path": "a.py", "oldText": "a\n", "newText": "b\n", "_meta": {"kind": "delete"}}
TEXT = {"type": "content", "content": {"type": "text", "text": "[here] (why)"}}
LINK = {"type": "resource_link", "name": "a", "uri": "file:///a"}
OPTION = {"id": "mode", "category": "mode", "currentValue": "default", "options": [{"value": "default"}]}
CALLS = [
    {"kind": "execute", "title": "make", "rawInput": {"command": "make", "cwd": "/", "description": "Build"}},
    {"kind": "execute", "title": "make", "rawInput": {"details": "[here] (why)"}},
    {"kind": "execute", "title": "make", "content": [TEXT], "_meta": {"terminal_output_delta": {"data": "out"}}},
    {"kind": "edit", "title": "Edit", "content": [DIFF, TEXT], "locations": [{"path": "b.py"}]},
    {"name": "mcp__treadle__run_step", "rawInput": {"server": "s", "tool": "t"}, "_meta": {"is_mcp_tool_call": True}},
    {"rawInput": {}, "rawOutput": {"a": [1]}, "content": [{"type": "content", "content": LINK}]},
]
OTHERS = [
    chunk("Hello", messageId="m"),
    chunk("Again", _meta={"retry": True, "reset": True}),
    chunk("[MODE_UPDATE] plan"),
    chunk("Hm", "agent_thought_chunk"),
    chunk("Hi", "user_message_chunk"),
    update("agent_message_chunk", content=LINK),
    update("plan", entries=[{"content": "Look", "status": "pending"}]),
    update("usage_update", used=10, size=100, cost={"amount": 0.5, "currency": "USD"}),
    update("current_mode_update", currentModeId="plan"),
    update("config_option_update", configOptions=[OPTION, {"id": "model", "currentValue": "large"}]),
    {"method": "$/cancel_request", "params": {"requestId": "r"}},
    {"id": 1, "method": "terminal/create", "params": {}},
    {"method": "_custom", "params": {}},
]
ENDINGS = [
    reply(usage={"inputTokens": 5, "outputTokens": 1, "cachedReadTokens": 2, "thoughtTokens": 1}),
    reply("max_tokens"),
    update("session_info_update", _meta={"codex": {"threadStatus": {"type": "systemError"}}}),
    {"id": "$PROMPT", "error": {"code": -32603, "message": "No", "data": {"details": "x", "errorKind": "y"}}},
]
OPENING = {
    "initialize": {
        "agentCapabilities": {"loadSession": True, "mcpCapabilities": {"http": True}},
        "agentInfo": {"name": "fake", "version": "1"},
    },
    "session/new": {
        "sessionId": "s",
        "modes": {"currentModeId": "default", "availableModes": [{"id": "default"}]},
        "configOptions": [OPTION, {"id": "m", "category": "model", "currentValue": "small"}],
    },
}


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def spoil(dice, message, times):
    message = copy.deepcopy(message)
    for holder, key in dice.choices(list(places(message)), k=times):
        if isinstance(holder, dict) and dice.random() < 0.2:
            holder[dice.choice(["\0", "\ud800", "details", "diff"])] = holder.pop(key, None)
        else:
            holder[key] = dice.choice(ODD)
    return message


def line(dice):
    call = {"toolCallId": dice.choice("cde"), **dice.choice(CALLS)}
    status = dice.choice(["pending", "in_progress", "completed", "failed"])
    about_calls = [update(sort, **call, status=status) for sort in ("tool_call", "tool_call_update")]
    message = dice.choice([*about_calls, request(**call), dice.choice(OTHERS), dice.choice(OTHERS)])
    return dice.choice(LINES) if dice.random() < 0.05 else spoil(dice, message, dice.randrange(3))


def settle(server, id, dice):
    """Answer whatever it asks, and read the thread in every way."""

    def rests():
        for pending in server.items(f"/threads/{id}/pending"):
            body = {"kind": pending["kind"], "id": pending["id"], "action": dice.choice(["approve", "deny"])}
            assert server.http.post(f"/v1/threads/{id}/answers", json=body).status_code in (200, 409)
        return server.turns(id)

    eventually(rests, 8)  # TMP
    for path in (f"/threads/{id}/diff", f"/threads/{id}/usage", "/board"):
        server.get(path)
    assert server.http.get(f"/threads/{id}").status_code == 200
    assert "stopped by" not in json.dumps(server.logged(id, "run_ended"))


def goes_on(server, id):
    server.post(f"/threads/{id}/close")
    assert server.run("say Well", "fake", thread_id=id)["output"] == "Well"
    server.post(f"/threads/{id}/close")


@pytest.mark.parametrize("agent", AGENTS)
def test_any_updates_in_any_order(fake, serve, agent):
    fake.configure(mode="default")
    server = serve()
    fake.replies({"initialize": {"agentInfo": {"name": agent}}})
    for round in range(ROUNDS):
        dice = random.Random(f"{agent} {round}")
        lines = [line(dice) for _ in range(60)]
        lines.insert(dice.randrange(40, 61), spoil(dice, dice.choice(ENDINGS), dice.randrange(3)))
        settle(server, id := server.begin(fake.play(*lines)), dice)
        if round % 2:
            fake.forget()  # so that it is told the transcript
        goes_on(server, id)


def test_any_replies_to_the_opening(driving, fake):
    for round in range(ROUNDS * 2):
        dice = random.Random(round)
        fake.replies({method: spoil(dice, fields, dice.randrange(3)) for method, fields in OPENING.items()})
        id = driving.post("/threads")["id"]
        sent = driving.http.post(f"/v1/threads/{id}/messages", json={"text": "say unsaved"})
        assert sent.status_code == 202 or (sent.json()["code"], len(sent.text) < 5000) == ("runner_failed", True)
        if sent.status_code == 202:
            eventually(lambda: driving.turns(id) or driving.logged(id, "run_ended"))  # noqa: B023
            driving.post(f"/threads/{id}/close")
        fake.replies({})
        assert driving.run("say Well", "fake", thread_id=id)["output"] == "Well"
        driving.post(f"/threads/{id}/close")
