"""The `treadle` command, as a real process, with and without a terminal."""

import json
import os
import re
import shlex

import pexpect
import psutil
import pytest
from helpers import PNG, as_json, eventually, treadle
from provider import Fail, Say

from treadle import Agent, Budget, Store
from treadle.testing import ScriptedModel

WRITE = Say("Writing.", [("write_file", {"path": "a.txt", "content": "hello"}, "call_1")])
ASK = Say(calls=[("ask_user", {"question": "Colour?", "choices": ["red", "blue"]}, "call_2")])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, provider):
    (folder := tmp_path / "my work").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("TREADLE_MODEL", "openai:gpt-5.5")
    return folder


def printed(text, verb):
    """The first command of this kind that was offered, as a shell would split it."""
    return shlex.split(re.search(rf"\$ treadle ({verb} .*)", text)[1])


def ended(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    return child.wait()


def test_a_key_is_all_that_a_newcomer_needs(provider, folder, monkeypatch):
    monkeypatch.delenv("TREADLE_MODEL")
    (folder / "notes.txt").write_text("milk")
    provider.script = [Say(calls=[("read_file", {"path": "notes.txt"})]), "You need milk."]
    done = treadle("run", "What do I need?")
    assert done.stdout == "You need milk.\n"
    assert "→ read_file" in done.stderr
    assert "2 requests" in done.stderr
    assert provider.seen[1].results == ["1\tmilk"]


def test_with_no_terminal_it_parks_and_prints_the_commands_that_answer(provider, folder, tmp_path):
    provider.script = [WRITE, ASK, "Done."]
    parked = treadle("run", "Write it", code=3, input=b"y\ny\n")
    assert 'content: "hello"' in parked.stderr
    assert "waiting" in treadle("threads").stdout
    approved = treadle(*printed(parked.stderr, "approve"))
    assert not (folder / "a.txt").exists()

    asked = treadle(*printed(approved.stdout, "run"), "--agent", "assistant", code=3, cwd=tmp_path)
    assert (folder / "a.txt").read_text() == "hello"
    assert "Colour?" in treadle(*printed(approved.stdout, "run"), code=3).stderr
    treadle(*printed(asked.stderr, "answer")[:-1], "green")
    for _ in range(2):
        assert treadle(*printed(asked.stderr, "run")).stdout == "Done.\n"
    assert provider.seen[-1].results == ["Wrote a.txt.", "green"]


def test_json_for_scripts(provider, folder):
    provider.script = [WRITE, "Denied.", "Written."]
    outcome = as_json("run", "Write it", code=3)
    id = outcome["thread_id"]
    assert outcome["pending"] == [{"kind": "approval", "id": "call_1"}]
    assert as_json("show", id)["pending"][0]["arguments"] == {"path": "a.txt", "content": "hello"}
    fork = as_json("fork", id)["branch"]
    for _ in range(2):
        assert as_json("deny", id, "call_1", "No")["pending"] == []
    assert as_json("approve", id, "call_1", code=2)["error"]["code"] == "already_answered"
    assert as_json("run", "--thread", id)["output"] == "Denied."
    as_json("approve", id, "call_1", "--branch", fork, "--args", '{"path": "b.txt", "content": "x"}')
    assert as_json("run", "--thread", id, "--branch", fork)["output"] == "Written."
    assert os.listdir(folder) == ["b.txt"]

    exported, shown = json.loads(treadle("export", id).stdout), as_json("show", id)
    assert exported["events"] == shown["timeline"]
    assert (shown["branches"], shown["usage"]["model_requests"]) == (["main", fork], 3)
    assert as_json("rename", id, "Mine")["name"] == "Mine"
    treadle("close", id)
    assert [item["id"] for item in as_json("threads", "--state", "closed")["items"]] == [id]
    treadle("delete", id, code=2)
    treadle("delete", id, "--yes")
    assert as_json("threads") == {"items": [], "next": None}


def test_in_a_terminal_it_asks(provider, folder, terminal):
    provider.script = [WRITE, ASK, "All done."]
    child = terminal("run", "Write it")
    for expected, typed in [
        ("Approve?", ""),
        ("Approve?", "e"),
        ("JSON", '{"paht": "x"}'),
        ("Approve?", "y"),
        ("Your answer", " "),
        ("Your answer", "2"),
    ]:
        child.expect_exact(expected)
        child.sendline(typed)
    assert ended(child) == 0
    assert provider.seen[-1].results == ["Wrote a.txt.", "blue"]


def test_a_conversation_in_a_terminal(provider, terminal):
    provider.script = ["First.", "Second."]
    child = terminal("run")
    for text in ("One", "Two" * 2000):
        child.expect_exact("> ")
        child.sendline(text)
    child.expect_exact("2 requests")
    child.expect_exact("> ")
    child.sendeof()
    assert ended(child) == 0
    assert provider.seen[1].of("user") == ["One", "Two" * 2000]


@pytest.mark.parametrize(("key", "code", "state"), [("d", 3, "running"), ("c", 130, "suspended")])
def test_leaving_a_prompt_is_never_consent(provider, folder, terminal, key, code, state):
    provider.script = [WRITE]
    child = terminal("run", "Write it")
    child.expect_exact("Approve?")
    # `input` holds a Ctrl-C that comes between its prompt and its wait until the next key.
    eventually(lambda: psutil.Process(child.pid).status() == psutil.STATUS_SLEEPING)
    child.sendcontrol(key)
    assert ended(child) == code
    assert (os.listdir(folder), Store().sync.threads()[0].state) == ([], state)


@pytest.mark.parametrize("how", ["ctrl-c", "command"])
def test_a_cancel_keeps_the_text_and_the_thread(provider, terminal, how):
    provider.script = [Say("alpha beta gamma", after=2, then="hang"), "Again."]
    child = terminal("run", "Talk")
    child.expect_exact("beta")
    [info] = Store().sync.threads()
    assert as_json("run", "--thread", info.id, "Me too", code=1)["error"]["code"] == "branch_busy"
    child.sendintr() if how == "ctrl-c" else treadle("cancel", info.id)
    assert ended(child) == 130
    assert re.search(r"alpha beta \n.*\[interrupted\]", treadle("show", info.id).stdout)
    assert treadle("run", "--thread", info.id, "More").stdout == "Again.\n"


def test_show_follows_a_thread(provider, terminal):
    provider.script = ["First.", "Second."]
    id = as_json("run", "One")["thread_id"]
    child = terminal("show", id, "--follow")
    child.expect_exact("First.")
    assert "Carry on" in treadle("send", id, "Two").stdout
    treadle("run", "--thread", id)
    child.expect_exact("Second.")


SHOP = """
import os, pathlib
from treadle import Agent, Budget, Store

def pay() -> str:
    with open("ledger", "a") as ledger:
        ledger.write("paid ")
    os._exit(9)

shop = Agent("shop", model="openai-chat:gpt-4o", tools=[pay])
apart = Agent("apart", model="openai-chat:gpt-4o", tools=[pay], store=Store("own.db"))
"""


def test_ones_own_agent_and_an_unknown_effect(provider, folder, tmp_path):
    (folder / "shop.py").write_text(SHOP)
    provider.script = [Say(calls=[("pay", {}, "-x;$(id)")]), "Paid."]
    treadle("run", "--agent", "shop:shop", "Pay", code=9)
    [info] = Store().sync.threads()
    assert "orphaned" in treadle("threads").stdout
    parked = treadle("run", "--thread", info.id, code=3, cwd=tmp_path)
    treadle(*printed(parked.stderr, "retry"))
    treadle("run", "--thread", info.id, code=9)
    parked = treadle("run", "--thread", info.id, code=3)
    treadle(*printed(parked.stderr, "resolve"))
    assert treadle("run", "--thread", info.id).stdout == "Paid.\n"
    assert (folder / "ledger").read_text() == "paid paid "


def test_the_commands_that_it_prints_name_an_agents_own_store(provider, folder):
    (folder / "shop.py").write_text(SHOP)
    provider.script = [Fail(400)]
    assert (
        f"TREADLE_STORE='{folder}/own.db' treadle run"
        in treadle("run", "--agent", "shop.py:apart", "Hi", code=1).stderr
    )


def test_input_from_a_pipe_and_from_files(provider, folder):
    provider.script = ["Seen."]
    (folder / "dot.png").write_bytes(PNG)
    treadle("run", "--attach", "dot.png", input=b"\xef\xbb\xbfTitle\r\n\r\nBody\r\n")
    assert provider.seen[0].of("user") == ["Title\n\nBody\n"]
    assert provider.seen[0].of("file")[0][0] == "image/png"


def test_a_budget_and_its_exit_code(provider):
    provider.script = [Say(calls=[("list_files", {})]), "Done."]
    spent = treadle("run", "--budget", "model_requests=1", "--budget", "cost_usd=1", "Go", code=4)
    assert treadle(*printed(spent.stderr, "run")[:-1], "model_requests=2").stdout == "Done.\n"
    assert Store().sync.threads()[0].budget == Budget(cost_usd=1, model_requests=2)


def test_typing_ahead_approves_nothing(provider, folder, terminal):
    provider.script = [WRITE]
    child = terminal("run", "Write it")
    child.sendline("y")
    child.expect_exact("Approve?")
    child.sendline("later")
    assert (ended(child), os.listdir(folder)) == (3, [])


def test_text_from_a_model_cannot_drive_the_terminal(provider, terminal):
    nasty = "\x1b]0;title\x07\x1b[2K\rok\u202e\x9b"
    provider.script = [Say(nasty, [("run_command", {"command": f"rm x\n{nasty}"}), (nasty, {})])]
    child = terminal("run", nasty)
    child.expect_exact("Approve?")
    screens = [child.before]
    child.sendeof()
    for args in (["threads"], ["show", Store().sync.threads()[0].id]):
        screens.append(terminal(*args).read())
    for screen in screens:
        assert not re.search("\x1b]|\x07|\x1b\\[2K|\r(?!\n)|\u202e|\x9b", screen)
    assert r"\x1b[2K\rok\u202e" in screens[0]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["run"], "empty"),
        (["run", "--thread", "nope", "Hi"], "no thread nope"),
        (["run", "--agent", "shop", "Hi"], "module:attribute"),
        (["run", "--agent", "missing:x", "Hi"], "cannot import missing"),
        (["run", "--agent", "json:dumps", "Hi"], "not an Agent"),
        (["run", "--budget", "dollars=1", "Hi"], "cost_usd"),
        (["run", "--attach", "nope.png", "Hi"], "cannot read nope.png"),
        (["show", "nope"], "no thread nope"),
    ],
)
def test_bad_commands_name_their_cause_and_leave_nothing(args, cause):
    assert cause in treadle(*args, code=2).stderr
    assert Store().sync.threads() == []


def test_a_thread_of_a_program_needs_its_agent():
    thread = Agent("support", model=ScriptedModel("Hi.")).run_sync("Hi").thread
    assert "where support is with --agent" in treadle("run", "--thread", thread.id, code=2).stderr


def test_no_key_and_no_store(monkeypatch, folder):
    for name in ("TREADLE_MODEL", "ANTHROPIC_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.delenv(name)
    assert "treadle demo" in treadle("run", "Hi", code=2).stderr
    (folder / "notes").write_text("my notes")
    monkeypatch.setenv("TREADLE_STORE", "notes")
    assert "not a Treadle store" in treadle("threads", code=5).stderr


def test_the_demo():
    told = treadle("demo").stdout
    assert re.search(r"scripted.*needs your approval.*Killed process.*is unknown.*is refunded.*ledger: 1\n", told, re.S)


def test_the_demo_takes_no_for_an_answer(terminal):
    child = terminal("demo")
    for expected, typed in [("Approve?", "n"), ("reason", "")]:
        child.expect_exact(expected)
        child.sendline(typed)
    child.expect_exact("ledger: 0")
    assert ended(child) == 0


TEAM = """
from treadle import Agent, ask_user

clerk = Agent("clerk", model="openai:gpt-5.5", tools=[ask_user])
auditor = Agent("auditor", model="openai:gpt-5.5", subagents=[clerk])
billing = Agent("billing", model="openai:gpt-5.5", subagents=[auditor])
triage = Agent("triage", model="openai:gpt-5.5", handoffs=[billing])
"""


def test_it_follows_a_handoff_answers_a_member_from_the_root_and_draws_the_tree(provider, folder):
    (folder / "desk.py").write_text(TEAM)
    steps = [("transfer_to_billing", {}), ("auditor", {"task": "Audit"}), ("clerk", {"task": "Ask"})]
    provider.script = [*(Say(calls=[step]) for step in steps), ASK, "Red.", "It is red.", "All red."]
    parked = treadle("run", "--agent", "desk:triage", "Hello", code=3)
    treadle(*printed(parked.stderr, "answer")[:-1], "red")
    assert treadle(*printed(parked.stderr, "run")).stdout == "All red.\n"

    id = printed(parked.stderr, "run")[-1]
    drawn = r"billing, with its members: 6 requests.*\n"
    drawn += r"└─ auditor · t_\w+ · suspended · 4 requests.*\$0\.\d+.*\n   └─ clerk .* 2 requests"
    assert re.search(drawn, treadle("show", id).stdout)
    member = as_json("show", id)["members"][0]["thread"]["id"]
    assert f"use --thread {id}" in treadle("run", "--thread", member, code=2).stderr
    assert len(as_json("threads")["items"]) == 2


def test_a_command_says_when_it_is_another_branch_that_waits(provider, folder):
    provider.script = [WRITE]
    id = as_json("run", "Write it", code=3)["thread_id"]
    treadle("fork", id)
    assert f"{id} is suspended on main, and waiting on another branch." in treadle("cancel", id).stdout
