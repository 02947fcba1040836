"""Turns, approvals and resuming of a coding CLI, through the server."""

import json
import signal

import pytest
from fakes import COMMAND
from helpers import eventually, treadle
from mcp_clients import Http


def test_a_run_lasts_over_turns_and_logs_all_that_is_said(driving, fake):
    draft = driving.post("/threads")
    assert (draft["runner"], draft["instance"], draft["state"], fake.told("start")) == ("fake", "usual", "draft", [])
    driving.send(
        id := draft["id"], "think Hm; say Let me see.; plan Look around; edit a.py; use 800 0.25; say Fo; say und"
    )
    assert json.dumps(driving.asks(id)["arguments"]["diff"]) == json.dumps("--- a.py\n+++ a.py\n@@\n a\n-b\n+c")
    driving.answer(id, "approve")
    driving.rests(id)
    driving.send(id, "use 300 0.75; say Again")
    thread = driving.rests(id)

    assert (thread["state"], thread["context"], thread["mode"]) == ("running", {"used": 300, "size": 1000}, "default")
    assert (driving.said(id), driving.turns(id)) == (["Let me see.", "Found", "Again"], ["completed"] * 2)
    assert driving.logged(id, "model_replied")[0]["parts"][0] == {"type": "reasoning", "text": "Hm"}
    assert driving.logged(id, "plan_changed") == [{"steps": [{"content": "Look around", "status": "in_progress"}]}]
    assert driving.get(f"/threads/{id}/diff")["files"] == ["a.py"]
    usage = driving.get(f"/threads/{id}/usage")
    assert (usage["cost_usd"], usage["input_tokens"], usage["model_requests"]) == (0.75, 200, 2)
    assert [found["id"] for found in driving.items("/threads", q="Found")] == [id]
    assert (len(fake.told("start")), len(driving.logged(id, "run_started"))) == (1, 1)
    [card] = driving.items("/board")
    assert (card["agent"], card["latest_step"], card["working"]) == ("fake", "Idle", False)
    assert "stop" not in thread["allowed"]
    assert "no turn in flight" in driving.post(f"/threads/{id}/stop", status=409)["detail"]

    assert (driving.post(f"/threads/{id}/close")["state"], fake.alive()) == ("closed", [])
    assert driving.send(id, "again")["state"] == "running"
    driving.rests(id)
    assert (len({prompt["session"] for prompt in fake.told("prompt")}), fake.prompts[-1]) == (1, ["again"])
    assert (driving.said(id)[3:], driving.logged(id, "continued_from_handoff")) == (["echo again"], [])
    assert "replayed" not in json.dumps(driving.items(f"/threads/{id}/timeline"))


def test_text_streams_in_order_with_what_is_logged(driving):
    id = driving.post("/threads")["id"]
    with driving.events(f"/threads/{id}/events") as events:
        driving.send(id, "say a; say b; calls 1; say c; plan p; say d")
        seen = ""
        for _, event in events:
            seen += event["text"] if event["type"] == "text_delta" else "|" * (event["type"] == "model_replied")
            if event["type"] == "turn_ended":
                break
    assert seen == "ab|c|d|"


def test_queued_messages_each_get_a_turn_and_a_reply_of_their_own(driving, fake):
    id = driving.begin("wait one")
    eventually(lambda: fake.prompts)
    for text in ("say B", "wait two", "say D"):
        driving.send(id, text)
    assert (driving.thread(id)["queued"], fake.prompts) == (3, [["wait one"]])
    fake.open("one")
    eventually(lambda: len(fake.prompts) == 3)
    assert driving.thread(id)["working"]
    fake.open("two")
    assert driving.run("say E", "fake", thread_id=id)["output"] == "E"
    assert driving.run("say F", "fake", thread_id=id)["output"] == "F"
    assert (driving.said(id), driving.thread(id)["working"], len(fake.prompts)) == (["B", "D", "E", "F"], False, 6)


def test_a_keyed_run_sends_once_and_parks_on_a_request(driving, fake):
    first = driving.post("/runs", {"agent": "fake", "input": "ask make; say made"}, key="k")
    assert (first["status"], driving.post("/runs", {"agent": "fake", "input": "ask make; say made"}, key="k")) == (
        "parked",
        first,
    )
    driving.answer(first["thread_id"], "approve")
    assert driving.post("/runs", {"agent": "fake", "thread_id": first["thread_id"]})["output"] == "made"
    assert len(fake.prompts) == 1


def test_approve_deny_and_a_reason(driving, fake):
    id = driving.begin("ask make; ask rm -rf; say done")
    first = driving.asks(id)
    assert (first["tool"], first["arguments"], driving.thread(id)["waiting"]) == ("execute", {"command": "make"}, True)
    assert driving.answer(id, "approve", 422, args={"command": "other"})["code"] == "wrong_answer"
    driving.answer(id, "approve")
    eventually(lambda: driving.asks(id)["arguments"] == {"command": "rm -rf"})
    driving.post(f"/threads/{id}/answers", {"kind": "approval", "id": first["id"], "action": "approve"})  # a retry
    driving.answer(id, "deny", text="keep those")
    driving.rests(id)
    assert ([answer["option"] for answer in fake.told("answer")], fake.effects) == (
        ["id-allow_once", "id-reject_once"],
        ["make"],
    )
    assert "keep those" in fake.prompts[1][0]
    assert [result.get("error", False) for result in driving.logged(id, "tool_finished")] == [False, True]


def test_a_request_that_is_withdrawn_or_cannot_be_allowed_once_is_closed(driving, fake):
    id = driving.begin("withdraw now; only-always sudo; say done")
    driving.asks(id)
    fake.open("now")
    assert (driving.rests(id)["waiting"], fake.effects, driving.said(id)) == (False, [], ["done"])
    assert [
        "withdrew" in done["content"] or "just once" in done["content"] for done in driving.logged(id, "tool_finished")
    ] == [True] * 2


def test_always_allow_is_scoped_logged_listed_and_revoked(driving, fake, tmp_path):
    (mirror := tmp_path / "project").mkdir()
    (mirror / "out").symlink_to(tmp_path)
    node = driving.post("/nodes", {"name": "P", "mirror": str(mirror)})["id"]
    one = driving.begin("ask make; ask make; edit a.py; edit src/b.py", node_id=node)
    assert driving.asks(one)["rule"] == 'call execute with exactly {"command": "make"}'
    driving.answer(one, "approve", always="thread")
    eventually(lambda: driving.asks(one)["tool"] == "edit")
    driving.answer(one, "approve", always="node")
    driving.rests(one)
    [by_thread], [by_node] = driving.items("/grants", thread_id=one), driving.items("/grants", node_id=node)
    expected = [
        ("owner", by_thread["id"]),
        ("grant", by_thread["id"]),
        ("owner", by_node["id"]),
        ("grant", by_node["id"]),
    ]
    assert [(answer["by"], answer["grant"]) for answer in driving.logged(one, "answered")] == expected

    two = driving.begin("edit c.py", node_id=node)
    driving.rests(two)
    for id, text in [
        (one, "ask make && rm"),
        (two, "ask make"),
        *((two, f"edit {p}") for p in ("../x", ".git/config", "out/x")),
    ]:
        driving.send(id, text)
        driving.answer(id, "deny")
        driving.rests(id)
    outside = driving.begin("edit c.py")
    assert driving.answer(outside, "approve", 422, always="node")["code"] == "wrong_answer"

    assert driving.account("ana").call("DELETE", f"/grants/{by_node['id']}", status=404)
    treadle("grant", "revoke", by_node["id"])
    driving.send(two, "edit d.py")
    driving.asks(two)
    assert (len(fake.effects), by_thread["id"] in treadle("grant", "list").stdout) == (5, True)
    driving.call("DELETE", f"/threads/{one}")
    assert driving.items("/grants") == []


def test_stop_keeps_the_process_and_marks_half_an_answer(driving, fake):
    id = driving.begin("say Half; wait never")
    with driving.events(f"/threads/{id}/events") as events:
        next(event for _, event in events if event["type"] == "text_delta")
    thread = driving.post(f"/threads/{id}/stop")
    assert (thread["state"], thread["working"]) == ("running", False)
    driving.send(id, "ask make")
    driving.asks(id)
    driving.send(id, "say Next")
    driving.post(f"/threads/{id}/stop")
    driving.rests(id)
    assert (driving.said(id), driving.turns(id)) == (["Half", "Next"], ["cancelled", "cancelled", "completed"])
    assert driving.logged(id, "model_replied")[0]["stop"] == "interrupted"
    assert (len(fake.told("start")), fake.told("answer")[0]["option"], driving.items(f"/threads/{id}/pending")) == (
        1,
        None,
        [],
    )


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("say Limit reached; error -32603 rate_limit", "rate_limited"),
        ("error -32003", "rate_limited"),
        ("error 429", "rate_limited"),
        ("error -32000", "signed_out"),
        ("error -32603 server_error", "runner_error"),
        ("hidden-error exceeded retry limit, last status: 429 Too Many Requests", "rate_limited"),
        ("hidden-error high demand", "runner_error"),
        ("exit 0", "runner_died"),
    ],
)
def test_a_failure_is_never_an_answer_and_does_not_move_the_context(driving, fake, script, code):
    id = driving.run("quota; use 200; subagent; say Fine", "fake")["thread_id"]
    outcome = driving.run(f"use 900; {script}", "fake", thread_id=id)
    assert (outcome["status"], outcome["error"]["code"]) == ("failed", code)
    thread = driving.thread(id)
    assert (thread["state"], thread["context"]["used"], driving.said(id), fake.alive()) == (
        "suspended",
        200,
        ["Fine"],
        [],
    )
    assert driving.run("say Back", "fake", thread_id=id)["output"] == "Back"
    assert fake.prompts[-1] == ["say Back"]


def test_an_answer_that_is_cut_off_fails_its_turn_but_not_the_run(driving):
    outcome = driving.run("say So far; stop max_tokens", "fake")
    assert (outcome["error"]["code"], driving.thread(id := outcome["thread_id"])["state"]) == ("max_tokens", "running")
    assert driving.logged(id, "model_replied")[0]["stop"] == "cut_off"


def test_garbage_jams_nothing_and_an_endless_line_is_refused(driving):
    outcome = driving.run("garbage", "fake")
    assert (outcome["output"], driving.get(f"/threads/{outcome['thread_id']}/usage")["cost_usd"]) == (
        "nul \0 lone \ufffd",
        None,
    )
    assert "more than 64 MB" in driving.run("flood 70; wait never", "fake")["error"]["message"]


def test_a_silent_turn_is_stale_and_an_idle_or_asking_one_is_not(fake, serve):
    server = serve(telemetry_gap_ms=200)
    idle, asking, silent = server.begin("hi"), server.begin("ask make"), server.begin("wait never")
    eventually(lambda: [card["thread_id"] for card in server.items("/board") if card["telemetry_gap_open"]] == [silent])
    assert {card["thread_id"] for card in server.items("/board")} == {idle, asking, silent}


def test_a_long_turn_is_folded_from_near_its_end(driving):
    id = driving.begin("calls 200; ask make; say done")
    driving.send(id, "say queued")
    driving.answer(id, "approve")
    driving.rests(id)
    assert (driving.said(id), bool(driving.logged(id, "turn_progressed"))) == (["done", "queued"], True)


@pytest.mark.parametrize("quirks", ["", "forgetful", "dies-loading"])
def test_a_lost_conversation_is_resumed_from_the_transcript(fake, serve, quirks):
    fake.configure(quirks=quirks)
    server = serve()
    id = server.run("calls 1; say The answer is 42", "fake")["thread_id"]
    fake.kill()
    server.reaches(id, "suspended")
    if not quirks:
        fake.forget()
    assert server.run("say Still here", "fake", thread_id=id)["output"] == "Still here"
    story, message = fake.prompts[-1]
    assert ("**Assistant:** The answer is 42" in story, "Still here" in story, message) == (
        True,
        False,
        "say Still here",
    )
    [marker] = server.logged(id, "continued_from_handoff")
    assert (marker["source"], bool(marker["reason"])) == ("transcript", True)
    assert server.run("say More", "fake", thread_id=id)["output"] == "More"
    assert fake.prompts[-1] == ["say More"]


def test_a_transcript_that_does_not_fit_keeps_its_first_request_and_its_end(driving, fake):
    id = driving.run("use 10; say the first", "fake")["thread_id"]
    for number in range(30):
        driving.run(f"say {number}{'.' * 100}", "fake", thread_id=id)
    driving.post(f"/threads/{id}/close")
    fake.forget()
    driving.run("go", "fake", thread_id=id)
    story = fake.prompts[-1][0]
    assert ("say the first" in story, "left out" in story, f"29{'.' * 100}" in story, len(story) < 1900) == (True,) * 4


@pytest.mark.parametrize("kept", [True, False])
def test_a_message_whose_turn_broke_off_is_told_again_only_if_the_cli_lost_it(driving, fake, kept):
    id = driving.run("hello", "fake")["thread_id"]
    driving.send(id, text := "wait never" if kept else "wait unsaved")
    eventually(lambda: len(fake.prompts) == 2)
    fake.kill()
    driving.reaches(id, "suspended")
    driving.run("go on", "fake", thread_id=id)
    assert [text in block for block in fake.prompts[-1]] == [True] * (not kept) + [False]


def test_two_threads_in_one_folder_keep_their_own_conversation_and_instance(driving, fake, tmp_path):
    node = driving.post("/nodes", {"name": "P", "mirror": str(tmp_path)})["id"]
    one, two = driving.run("one", "fake", node_id=node)["thread_id"], driving.post("/threads", {"node_id": node})["id"]
    assert driving.call("PATCH", f"/threads/{two}", {"instance": "other"})["instance"] == "other"
    driving.send(two, "two")
    driving.call("PATCH", f"/threads/{two}", {"instance": "usual"}, 409)
    driving.rests(two)
    driving.restart(signal.SIGTERM)
    for id in (one, two):
        driving.run("again", "fake", thread_id=id)
    told = [(prompt["session"], prompt["mode"]) for prompt in fake.told("prompt")]
    assert (told[:2] == told[2:], told[0][0] != told[1][0], [mode for _, mode in told[:2]]) == (
        True,
        True,
        ["default", "plan"],
    )
    assert ([model["model"] for model in fake.told("model")], fake.told("session")[-1]["cwd"]) == (
        ["large"] * 2,
        str(tmp_path),
    )


def test_the_mode_is_never_wider_than_before(fake, serve):
    fake.configure(mode="acceptEdits", modes="plan default acceptEdits yolo")
    server = serve()
    id = server.run("mode yolo", "fake")["thread_id"]
    assert server.thread(id)["mode"] == "yolo"
    for configured, expected in [
        ("acceptEdits", "acceptEdits"),
        ("yolo", "acceptEdits"),
        ("plan", "plan"),
        (None, "plan"),
    ]:
        fake.configure(mode=configured)
        server.restart(signal.SIGTERM).run("hi", "fake", thread_id=id)
        assert (fake.told("prompt")[-1]["mode"], server.thread(id)["mode"]) == (expected, expected)


def test_a_fork_gets_a_conversation_of_its_own(driving, fake):
    id = driving.run("say one", "fake")["thread_id"]
    at = len(driving.items(f"/threads/{id}/timeline"))
    driving.run("say two", "fake", thread_id=id)
    branch = driving.post(f"/threads/{id}/fork", {"at": at})["branch"]
    driving.run("say three", "fake", thread_id=id, branch=branch)
    assert (driving.said(id, branch=branch), "one" in fake.prompts[-1][0], "two" in fake.prompts[-1][0]) == (
        ["one", "three"],
        True,
        False,
    )
    early = driving.post(f"/threads/{id}/fork", {"at": 1})["branch"]
    assert driving.run("say anew", "fake", thread_id=id, branch=early)["output"] == "anew"
    assert (driving.post(f"/threads/{id}/close")["state"], fake.alive()) == ("closed", [])


def test_an_approved_plan_stays_approved(driving, fake):
    id = driving.begin("mode acceptEdits", instance="other")
    driving.rests(id)
    driving.restart(signal.SIGTERM).run("hi", "fake", thread_id=id)
    assert [prompt["mode"] for prompt in fake.told("prompt")] == ["plan", "default"]


def test_its_token_reaches_only_its_own_thread_and_binds_back(fake, serve, monkeypatch):
    monkeypatch.setenv("TREADLE_TOKEN", "the-owners-own")
    server = serve()
    other, id = server.run("hi", "fake")["thread_id"], server.begin("wait never")
    eventually(lambda: len(fake.prompts) == 2)
    [endpoint] = fake.told("session")[-1]["servers"]
    assert (endpoint["url"], "the-owners-own" in json.dumps(fake.told("start"))) == (f"{server.url}/mcp", False)
    api = server.with_token(endpoint["headers"][0]["value"].removeprefix("Bearer "))
    api.get(f"/threads/{id}", 403)
    for step in ("first", "second"):
        client = Http(api, True)
        assert [tool["name"] for tool in client.request("tools/list", {})["tools"]] == ["quaero", "run_step"]
        assert client.call("thread_begin", request_id="1")["thread_id"] == id
        assert client.call("run_step", summary=step, request_id=step) == client.call(
            "run_step", summary=step, request_id=step
        )
        assert client.refused("run_end", outcome="completed").code == client.refused("thread_close").code == -32602
        assert "only for thread" in client.refused("run_step", summary="x", thread_id=other).message
        client.close()
    assert [step["summary"] for step in server.logged(id, "milestone_reported")] == ["first", "second"]
    assert (server.items("/board")[0]["latest_step"], len(server.items("/threads", state="running"))) == ("second", 2)
    server.post(f"/threads/{id}/close")
    assert api.http.post("/mcp", json={}).status_code == 401


def test_only_the_owner_or_a_device_token_may_use_a_cli(driving, fake):
    ana, trusted = driving.account("ana"), driving.account("ana", "--device")
    ana.post("/threads", {"runner": "fake"}, 403)
    assert ana.send(ana.post("/threads")["id"], "hi", 409)["code"] == "no_runner"
    id = trusted.begin("ask make")
    ana.send(id, "hi", 403)
    ana.answer(id, "approve", 403)
    ana.post(f"/threads/{id}/continue", status=403)
    assert [runner["name"] for runner in ana.items("/runners")] == ["treadle-demo"]
    assert (fake.effects, ana.post(f"/threads/{id}/stop")["working"]) == ([], False)


def test_a_built_in_is_found_on_path_and_a_path_with_spaces_works(fake, serve, path, tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_FOLDER", str(tmp_path))
    for program in (path / "gemini", tmp_path / "my own agent"):
        program.write_text(f"#!/bin/sh\nexec {' '.join(COMMAND)}\n")
        program.chmod(0o755)
    server = serve(config=f'[runners.mine]\ncommand = ["{tmp_path}/my own agent"]')
    found = {runner["name"]: (runner["installed"], runner["default"]) for runner in server.items("/runners")}
    assert found.pop("treadle-demo") == (True, False)
    assert found == {"claude": (False, False), "codex": (False, False), "gemini": (True, False), "mine": (True, True)}
    assert [server.run("hi", name)["output"] for name in ("gemini", "mine")] == ["echo hi"] * 2
    assert (
        "npm install -g @agentclientprotocol/codex-acp"
        in server.send(server.post("/threads", {"runner": "codex"})["id"], "hi", 409)["detail"]
    )
    report = treadle("doctor").stdout
    assert ("✓ mine · 7" in report, "npm install -g @agentclientprotocol/claude-agent-acp" in report) == (True, True)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (
            {"command": ["sh", "-c", "echo no licence >&2; exit 1"]},
            "exited with code 1. Its standard error ends:\nno licence",
        ),
        ({"command": ["missing"]}, "correct `command` of [runners.fake]"),
        ({"command": ["sleep", "600"]}, "not ready after 1 s"),
        ({"mode": "reckless"}, "no mode 'reckless'; give its instance a `mode` from plan, default"),
    ],
)
def test_a_runner_that_cannot_start_says_why_and_changes_nothing(fake, serve, monkeypatch, options, told):
    fake.configure(**options)
    server = serve(start_ms=1000 if "1 s" in told else 60_000)
    assert (told in treadle("run", "--runner", "fake", "hi", code=2).stderr, server.items("/threads")) == (True, [])
    id = server.post("/threads", {"runner": "fake"})["id"]
    if "`command`" in told:  # a server waits only a few seconds for a start, which the others may outlast
        problem = server.send(id, "hi", 409)
        assert (problem["code"], told in problem["detail"]) == ("runner_failed", True), problem
        assert (server.thread(id)["state"], server.logged(id, "user_message")) == ("draft", [])

    treadle("send", id, "from elsewhere")  # which is on disk before any server knows of it
    [end] = eventually(lambda: server.logged(id, "run_ended"))
    assert (told in end["error"]["message"], server.thread(id)["state"]) == (True, "suspended")
    fake.configure()
    monkeypatch.delenv("TREADLE_START_MS")
    server.restart().run("hi", "fake", thread_id=id)
    assert (fake.prompts, len(server.logged(id, "run_started"))) == ([["from elsewhere"], ["hi"]], 2)


@pytest.mark.parametrize(
    ("config", "told"),
    [
        (
            "[runners.x]\nmodel = 'a'",
            "[runners.x]: Object contains unknown field `model`; the keys are command, terminal",
        ),
        ("[runners.x]\ncommand = 'agent --acp'", "at `command`; write it as a list of words"),
        ("[runners.x]", "[runners.x] needs a `command`"),
        ("[runners.claude]\ndefault_instance = 'w'", "add [runners.claude.instances.w]"),
        ("[runners.codex.instances.w]\nenv = { A = 1 }", "[runners.codex.instances.w]: Expected `str`, got `int`"),
    ],
)
def test_a_wrong_config_names_file_key_and_remedy(fake, tmp_path, config, told):
    (tmp_path / "home" / "treadle.toml").write_text(config)
    for command in (["doctor"], ["serve", "--port", "0"]):
        problem = treadle(*command, code=2).stderr
        assert (told in problem, str(tmp_path / "home" / "treadle.toml") in problem) == (True, True), problem
