"""`treadle hook`, with the input that each CLI gives it, and the board in a terminal."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from cluster import locked
from helpers import as_json, eventually, treadle

from treadle import Store, settings

NAMES = {
    "claude": ("UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop", "mcp__treadle__"),
    "codex": ("UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop", "mcp__treadle__"),
    "gemini": ("BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent", "mcp_treadle_"),
}


def hook(cli, event, session="s1", **fields):
    done = treadle("hook", cli, input=json.dumps({"session_id": session, "hook_event_name": event, **fields}).encode())
    assert done.stderr == ""
    return json.loads(done.stdout or "{}")


def started(cli, session="s1", prompt="Fix the build\nand more"):
    told = hook(cli, NAMES[cli][0], session, prompt=prompt)["hookSpecificOutput"]["additionalContext"]
    return told.split('thread_id "')[1].split('"')[0]


@pytest.mark.parametrize("cli", NAMES)
def test_hooks_alone_keep_the_board_right(server, cli, tmp_path):
    _, before, after, done, _ = NAMES[cli]
    node = server.post("/nodes", {"name": "Shop", "mirror": str(tmp_path)})
    told = hook(cli, "SessionStart", cwd=str(tmp_path))
    assert (id := started(cli)) in told["hookSpecificOutput"]["additionalContext"]
    call = {"tool_name": "Bash", "tool_input": {"command": "npm test --token=secret"}}
    assert hook(cli, before, **call) == {}
    [card] = server.items("/board")
    assert (card["agent"], card["node_id"], card["task"]) == (cli, node["id"], "Fix the build")
    assert (card["latest_step"], card["waiting"]) == ("Bash: npm test", False)
    asks = ("Notification", {"notification_type": "ToolPermission"}) if cli == "gemini" else ("PermissionRequest", call)
    hook(cli, asks[0], **asks[1])
    assert server.thread(id)["waiting"]
    hook(cli, after, **call, tool_response="secret " * 10**6)
    assert not server.thread(id)["waiting"]
    hook(cli, done)
    hook(cli, after, **call)  # out of order
    assert (server.thread(id)["state"], server.thread(id)["attached"]) == ("suspended", True)
    assert started(cli) == id
    for _ in range(2):
        hook(cli, "SessionEnd")
    assert [end["outcome"] for end in server.logged(id, "end_reported")] == ["completed", "interrupted"]
    assert not server.thread(id)["attached"]
    assert "secret" not in json.dumps(server.items(f"/threads/{id}/timeline"))
    assert (started(cli), started(cli, "s2") != id) == (id, True)  # a resumed conversation, and another


@pytest.mark.parametrize("cli", NAMES)
def test_a_stop_denies_tools_until_the_next_prompt(server, cli):
    _, before, _, _, own = NAMES[cli]
    server.post(f"/threads/{(id := started(cli))}/stop")
    assert hook(cli, before, tool_name=f"{own}run_end") == {}
    for tool in ("Bash", f"{own}bank__pay", "mcp__other__run_end"):
        output = hook(cli, before, tool_name=tool)
        assert (output.get("decision") or output["hookSpecificOutput"]["permissionDecision"]) == "deny"
        assert output.get("continue") == (None if cli == "codex" else False)
    assert server.logged(id, "end_reported") == [{"outcome": "killed", "by": "hook"}]
    assert (started(cli, prompt=""), hook(cli, before, tool_name="Bash")) == (id, {})


def test_the_model_cannot_shake_a_stop_off(server, connect):
    client, id = connect(server, "stdio-old"), started("claude")
    server.post(f"/threads/{id}/stop")
    client.call("run_end", outcome="killed")
    client.begin()
    assert client.call("run_begin", task="Again")["runtime"] == {"stop_requested": True}
    for _ in range(2):
        assert hook("claude", "PreToolUse", tool_name="Bash")["continue"] is False


def test_claudes_background_work_stays_on_the_board_and_does_not_clear_a_stop(server):
    id, notice = started("claude"), {"prompt": "<task-notification>output</task-notification>"}
    hook("claude", "Stop", background_tasks=[{"type": "subagent"}])
    assert server.items("/board")[0]["latest_step"] == "Waiting for its subagents"
    assert hook("claude", "UserPromptSubmit", **notice) == {}
    server.post(f"/threads/{id}/stop")
    assert hook("claude", "UserPromptSubmit", **notice)["continue"] is False
    assert hook("claude", "PreToolUse", tool_name="Bash")["continue"] is False
    started("claude")
    hook("claude", "Stop", background_tasks=[{"type": "shell"}])
    assert [end["outcome"] for end in server.logged(id, "end_reported")] == ["killed", "completed"]
    assert "output" not in json.dumps(server.items(f"/threads/{id}/timeline"))


def test_a_prompt_that_claude_has_scheduled_for_itself_does_not_clear_a_stop(server):
    id = started("claude")
    hook("claude", "PreToolUse", tool_name="ScheduleWakeup", tool_input={"prompt": "Look again"})
    assert started("claude", prompt="Look again") == id
    server.post(f"/threads/{id}/stop")
    assert hook("claude", "UserPromptSubmit", prompt="Look again")["continue"] is False
    assert (started("claude", prompt="Go on"), hook("claude", "PreToolUse", tool_name="Bash")) == (id, {})


@pytest.mark.parametrize("listener", [True, False])
def test_a_stop_holds_while_the_store_is_locked(serve, listener):
    if listener:
        serve()
    assert "asked to stop" in treadle("cancel", started("claude")).stdout
    with locked(settings.store_location()):
        assert hook("claude", "PreToolUse", tool_name="Bash")["continue"] is False


def test_a_question_stands_until_its_own_call_ends_or_the_cli_cannot_say(serve):
    server = serve(run_idle_ms=2000)
    claude = started("claude")
    hook("claude", "PermissionRequest", tool_name="Bash")
    hook("claude", "PostToolUse", tool_name="Read")
    hook("claude", "Stop", background_tasks=[{"type": "workflow"}])
    gemini = started("gemini", "s2")
    hook("gemini", "BeforeTool", "s2", tool_name="write_file")
    hook("gemini", "Notification", "s2", notification_type="ToolPermission")
    server.reaches(gemini, "suspended")
    assert server.logged(gemini, "step_reported")[-1]["summary"] == "Asks for permission: write_file"
    assert server.thread(claude)["waiting"]


def test_a_late_hook_does_not_revive_its_conversation(server, connect):
    client, old = connect(server, "stdio-old"), started("claude")
    hook("claude", "SessionEnd")
    new = started("claude", "s2")
    hook("claude", "PostToolUse", tool_name="Bash")
    assert (client.call("run_begin", task="Mine")["thread_id"], server.thread(old)["attached"]) == (new, False)


def test_the_end_of_codexs_connection_drops_only_its_own_conversation(server, connect):
    client, own, other = connect(server, "stdio-old"), started("codex"), started("codex", "s2")
    client.call("run_step", meta={"threadId": "s1"}, summary="Mine")
    client.close()
    assert [server.thread(id)["state"] for id in (own, other)] == ["suspended", "running"]


def test_closing_a_thread_stops_its_turn_and_the_next_prompt_begins_another(server):
    server.post(f"/threads/{(id := started('claude'))}/close")
    assert hook("claude", "PreToolUse", tool_name="Bash")["continue"] is False
    assert started("claude") != id
    assert hook("claude", "PreToolUse", tool_name="Bash") == {}


@pytest.mark.parametrize("cli", NAMES)
def test_hook_and_model_share_one_thread(server, connect, cli):
    client, id = connect(server, "stdio-old"), started(cli)
    meta = {"threadId": "s1"} if cli == "codex" else None
    assert "run_begin" in client.refused("thread_begin", meta=meta, request_id="1").message
    assert client.call("run_begin", meta=meta, task="Named")["thread_id"] == id
    hook(cli, NAMES[cli][3])
    new = client.call("thread_begin", meta=meta, request_id="1")["thread_id"]
    assert (started(cli), server.thread(id)["state"]) == (new, "closed")
    other = started(cli, "s2")  # after /clear; for Codex, another terminal of its one process
    assert client.call("run_step", meta=meta, summary="Whose?")["thread_id"] == (new if cli == "codex" else other)


def test_a_cli_that_is_killed_with_all_its_children_is_noticed(server):
    program = (
        "import subprocess, sys; subprocess.run([sys.executable, '-m', 'treadle', 'hook', 'claude']); print(flush=True)"
    )
    given = json.dumps({"session_id": "s", "hook_event_name": "UserPromptSubmit", "prompt": "Go"})
    with subprocess.Popen(
        [sys.executable, "-c", f"{program}; __import__('time').sleep(60)"], stdin=-1, stdout=-1
    ) as cli:
        cli.stdin.write(given.encode())
        cli.stdin.close()
        [card] = eventually(lambda: server.items("/board"))
        cli.kill()
    server.reaches(card["thread_id"], "suspended")


@pytest.mark.parametrize("listener", ["none", "killed", "frozen"])
def test_a_hook_needs_no_other_process(serve, listener):
    if listener != "none":
        server = serve()
        server.stop(signal.SIGKILL) if listener == "killed" else server.freeze()
    id = started("claude")
    assert [card["thread_id"] for card in as_json("board")["items"]] == [id]


@pytest.mark.parametrize("given", [b"", b"\xff", b"[]", b"{}", b'{"session_id": 5}', b"[" * 10**5])
def test_a_hook_never_fails_its_cli(given):
    assert treadle("hook", "claude", input=given).stdout == ""
    assert Store().sync.threads() == []


@pytest.mark.only("sqlite")
def test_a_hook_never_blocks_its_cli(tmp_path):
    with subprocess.Popen([sys.executable, "-m", "treadle", "hook"], stdin=subprocess.PIPE) as silent:
        assert silent.wait(30) == 0
    settings.home().mkdir(exist_ok=True)
    Path(settings.store_location()).write_text("This is no store.")
    given = b'{"session_id": "s", "hook_event_name": "SessionStart"}'
    assert "not_a_store" in treadle("hook", "--odd", "x", input=given).stderr


def test_the_board_is_live_in_a_terminal_and_stops_an_agent(terminal):
    board = terminal("board")
    board.expect_exact("Nobody is working")
    _, second = started("claude", "s1", "[red]One\x1b]0;x\a"), started("gemini", "s2", "Two")
    board.expect_exact("gemini")
    assert "\x1b]0;" not in board.before
    assert "[red]One" in treadle("board").stdout
    board.send("\x1b[Bs")
    board.expect_exact("Stop gemini, Two? y/n")
    board.send("y")
    board.expect_exact("stopping")
    assert [card["thread_id"] for card in as_json("board")["items"] if card["stop_requested"]] == [second]
    board.send("q")
    board.read()
    board.close()
    assert board.exitstatus == 0
