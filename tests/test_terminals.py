"""Taking over a conversation that was opened by hand, and `treadle attach`."""

import json
import subprocess
import sys

import pytest
from fakes import COMMAND
from helpers import TREADLE, eventually, treadle
from mcp_clients import OLD, Stdio

# Stands in for a CLI in a terminal: it runs its hook for a prompt, and stays until its input ends.
TERMINAL = """\
import json, os, subprocess, sys
event = {{"session_id": sys.argv[1], "hook_event_name": "UserPromptSubmit", "prompt": "By hand", "cwd": os.getcwd()}}
event["permission_mode"] = "plan"
subprocess.run([{treadle!r}, "hook", "claude"], input=json.dumps(event).encode(), stdout=subprocess.DEVNULL)
print(json.dumps([sys.argv[1:], os.getcwd(), os.environ.get("FAKE_SESSIONS")]), flush=True)
sys.stdin.read()
"""


@pytest.fixture
def program(tmp_path, fake):
    (path := tmp_path / "terminal").write_text(f"#!{sys.executable}\n{TERMINAL.format(treadle=TREADLE)}")
    path.chmod(0o755)
    return path


def start(*command, cwd=None):
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=cwd)
    return process, json.loads(process.stdout.readline())


@pytest.mark.parametrize("kept", [True, False])
def test_writing_to_a_thread_whose_terminal_has_gone_takes_it_over(fake, serve, program, tmp_path, monkeypatch, kept):
    monkeypatch.setenv("FAKE_FOLDER", str(tmp_path))
    server = serve(config=f"[runners.claude]\ncommand = {json.dumps(COMMAND)}")
    (tmp_path / "sessions").mkdir()
    (tmp_path / "sessions" / ("abc" if kept else "another")).write_text('"By hand"\n')
    terminal, _ = start(program, "abc", cwd=tmp_path / "bin")
    [thread] = server.items("/threads")
    id = thread["id"]
    assert "still attached" in server.send(id, "hi", 409)["detail"]
    terminal.kill()
    terminal.communicate()
    eventually(lambda: "send" in server.thread(id)["allowed"])
    assert server.send(id, "say Driven")["reported"] is False
    server.rests(id)
    [prompt] = fake.told("prompt")
    assert (prompt["session"] == "abc", "By hand" in prompt["blocks"][0], server.said(id)) == (
        kept,
        not kept,
        ["Driven"],
    )
    assert fake.told("session")[0]["cwd"] == str(tmp_path / "bin")
    assert prompt["mode"] == "plan"

    server.restart()
    start(program, "abc")[0].communicate()  # opened by hand again, it is another thread, and closes none
    assert (len(server.items("/threads")), server.thread(id)["state"]) == (2, "suspended")


def test_attach_suspends_opens_the_terminal_and_the_thread_comes_back(driving, fake, program):
    id = driving.begin("wait never", instance="other")
    eventually(lambda: fake.prompts)
    session = fake.told("session")[0]
    terminal, given = start(TREADLE, "attach", id)
    assert (given, fake.alive()) == ([[session["session"], "plan"], session["cwd"], "others"], [])
    assert [(thread["id"], thread["attached"]) for thread in driving.items("/threads")] == [(id, True)]
    assert driving.logged(id, "task_reported")[0]["prompt"] == "By hand"
    driving.send(id, "hi", 409)
    treadle("attach", id, code=2)
    terminal.communicate()
    assert (terminal.returncode, driving.thread(id)["state"]) == (0, "suspended")
    treadle("send", id, "say Back")
    eventually(lambda: driving.said(id) == ["Back"])
    assert (fake.told("prompt")[-1]["session"], driving.thread(id)["instance"]) == (session["session"], "other")


def test_attach_refuses_before_it_changes_anything(driving, fake):
    id = driving.begin("wait never")
    assert "correct `terminal`" in treadle("attach", id, code=2).stderr
    assert driving.thread(id)["working"]


def test_a_driven_clis_own_hooks_and_server_make_no_second_thread(fake, serve, program, monkeypatch):
    fake.configure(quirks="no-http")
    server = serve()
    id = server.begin("wait never")
    [given] = fake.told("session")[0]["servers"]
    assert (given["args"][:4], given["env"][0]["value"]) == (["-P", "-m", "treadle", "mcp"], f"{id}/main")
    monkeypatch.setenv("TREADLE_THREAD", fake.told("start")[0]["environment"]["TREADLE_THREAD"])
    start(program, "abc")[0].communicate()
    client = Stdio(OLD)
    assert (
        client.call("thread_begin", request_id="1")["thread_id"]
        == client.call("run_step", summary="s")["thread_id"]
        == id
    )
    client.close()
    assert [(thread["id"], thread["working"]) for thread in server.items("/threads")] == [(id, True)]
