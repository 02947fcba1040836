"""The real Claude Code, Codex and Gemini CLI as runners. They inherit nothing of this environment."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import cli_homes
import node_tools
import pexpect
import psutil
import pytest
from cli_model import Model
from helpers import TREADLE, eventually, is_gone, treadle

FILES = {"claude": "{}", "codex": cli_homes.CODEX, "gemini": json.dumps(cli_homes.GEMINI)}
CONVERSATIONS = {"claude": ".claude/projects", "codex": ".codex/sessions", "gemini": ".gemini/tmp"}
ONE_SHOT = {
    "claude": ["-p"],
    "codex": ["exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust"],
    "gemini": ["-p"],
}


class Driven:
    def __init__(self, name, model, server, work):
        self.name, self.model, self.server, self.work = name, model, server, work
        self.node = server.post("/nodes", {"name": "Work", "mirror": str(work)})["id"]
        self.id = None

    def send(self, text):
        """Gives the request that the model then gets."""
        self.id = self.id or self.server.post("/threads", {"node_id": self.node, "runner": self.name})["id"]
        self.server.send(self.id, text)
        return self.model.request()

    def reply(self, text):
        self.model.say(text)
        self.server.rests(self.id)
        assert self.server.said(self.id)[-1] == text

    def shell(self, command):
        tool, argument = cli_homes.SHELLS[self.name]
        more = {"sandbox_permissions": "require_escalated", "justification": "It must."} if self.name == "codex" else {}
        self.model.call(tool, **{argument: command}, **more)
        pending = self.server.asks(self.id)
        assert command in json.dumps(pending["arguments"])
        return pending

    def family(self):
        """Each with its `info`, since some last only a moment."""
        found = []
        for process in psutil.Process(self.server.process.pid).children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.info = process.as_dict(["ppid", "name", "cmdline"], ad_value=[])
                found.append(process)
        return found

    def kill(self):
        family = self.family()
        [top] = [p for p in family if p.info["ppid"] == self.server.process.pid and p.info["name"] != "sh"]
        top.send_signal(signal.SIGKILL)
        self.server.reaches(self.id, "suspended")
        eventually(lambda: all(is_gone(process.pid) for process in family))


@pytest.fixture(params=FILES)
def cli(request, tmp_path, serve, monkeypatch):
    tools = node_tools.folder() / "node_modules/.bin"
    (work := tmp_path / "work").mkdir()
    with contextlib.closing(Model()) as model:
        environment = cli_homes.environment(tmp_path, model)
        for name in set(os.environ) - {"TREADLE_HOME"}:
            monkeypatch.delenv(name)
        for name, value in (environment | {"PATH": f"{tools}:{environment['PATH']}"}).items():
            monkeypatch.setenv(name, value)
        cli_homes.configure(request.param, FILES[request.param], model)
        yield (driven := Driven(request.param, model, serve(), work))
        family = driven.family()
        driven.server.stop(signal.SIGKILL)
        eventually(lambda: all(is_gone(process.pid) for process in family))


@pytest.mark.parametrize("connected", [False, True])
def test_send_approve_deny_and_stop(cli, connected):
    server, model = cli.server, cli.model
    if connected:  # so it has the user's own hooks and server too
        treadle("connect", cli.name)
    assert "Tidy the shed" in cli.send("Tidy the shed")
    id = cli.id
    cli.shell("touch swept")
    server.answer(id, "approve", always="thread")
    model.request()
    model.call("run_step", summary="Floor done")
    model.request()
    assert server.items("/board")[0]["latest_step"] == "Floor done"
    assert not [word for process in cli.family() for word in process.info["cmdline"] if "trd_" in word]
    cli.shell("touch denied")
    server.answer(id, "deny")
    if cli.name != "codex":  # whose turn ends there
        model.request()
        model.say("As you wish.")
    server.rests(id)

    cli.send("Now wait")
    cli.shell("touch begun; sleep 613")
    server.answer(id, "approve")
    [sleeping] = eventually(lambda: [process for process in cli.family() if process.info["name"] == "sleep"])
    assert server.post(f"/threads/{id}/stop")["state"] == "running"
    eventually(lambda: is_gone(sleeping.pid))
    cli.send("Ask again")
    cli.shell("touch stopped")
    server.post(f"/threads/{id}/stop")

    assert "Tidy the shed" in cli.send("And now?")
    cli.reply("All tidy.")
    assert server.turns(id)[1:] == ["cancelled", "cancelled", "completed"]
    assert (sorted(os.listdir(cli.work)), len(server.logged(id, "run_started"))) == (["begun", "swept"], 1)
    [thread] = server.items("/threads")
    assert server.thread(thread["id"])["mode"] == ("read-only" if cli.name == "codex" else "default")


def test_kill_resume_lose_the_conversation_and_hit_a_limit(cli):
    server, model = cli.server, cli.model
    cli.send("The word is walrus")
    id = cli.id
    cli.reply("Noted that.")
    cli.send("Think for ever")
    cli.kill()
    model.say("Nobody hears this.")
    request = cli.send("Which word?")
    assert (request.count("The word is walrus") > 0, "earlier_conversation" in request) == (True, False)
    assert "Think for ever" in request
    cli.shell("touch asked")  # so it is still in a mode that asks
    server.answer(id, "approve")
    model.request()
    cli.reply("Walrus.")
    assert (server.said(id).count("Noted that."), server.logged(id, "continued_from_handoff")) == (1, [])
    # Claude Code's total counts on in the new process, so nothing may be added twice.
    total = pytest.approx(server.logged(id, "usage_reported")[-1]["total_usd"]) if cli.name == "claude" else None
    assert server.get(f"/threads/{id}/usage")["cost_usd"] == total

    server.post(f"/threads/{id}/close")
    shutil.rmtree(Path.home() / CONVERSATIONS[cli.name])
    request = cli.send("Once more?")
    assert ("The word is walrus" in request, "earlier_conversation" in request) == (True, True)
    cli.reply("Still walrus.")
    assert [marker["source"] for marker in server.logged(id, "continued_from_handoff")] == ["transcript"]

    model.fail(429)
    outcome = server.run("And again?", cli.name, thread_id=id)
    assert (outcome["status"], outcome["error"]["code"], server.thread(id)["state"]) == (
        "failed",
        "rate_limited",
        "suspended",
    )
    assert not [text for text in server.said(id) if "429" in text or "Slow down" in text]
    model.fail(None)
    assert "And again?" in cli.send("The limit is over")
    cli.reply("Good.")


def test_take_over_from_a_terminal_and_attach(cli):
    server, model = cli.server, cli.model
    treadle("connect", cli.name)
    with subprocess.Popen([cli.name, *ONE_SHOT[cli.name], "The word is otter"], cwd=cli.work, stdin=subprocess.DEVNULL):
        model.request()
        model.say("Noted by hand.")
    [thread] = server.items("/threads")
    cli.id = thread["id"]
    eventually(lambda: "send" in server.thread(cli.id)["allowed"])
    request = cli.send("Which word?")
    assert ("Noted by hand." in request, "earlier_conversation" in request) == (True, False)
    cli.reply("Otter-said-driven")

    if cli.name == "claude":  # past its first-run screens
        known = json.loads((path := Path.home() / ".claude.json").read_text())
        known |= {"hasCompletedOnboarding": True, "customApiKeyResponses": {"approved": ["not-a-key"], "rejected": []}}
        path.write_text(json.dumps(known | {"projects": {str(cli.work): {"hasTrustDialogAccepted": True}}}))
    if cli.name == "codex":
        treadle("disconnect", "codex")  # or it would first ask whether the hooks are trusted
        with (Path.home() / ".codex/config.toml").open("a") as file:
            file.write(f'\n[projects."{cli.work}"]\ntrust_level = "trusted"\n')
    with pexpect.spawn(
        TREADLE, ["attach", cli.id], env={**os.environ, "TERM": "xterm"}, dimensions=(50, 160)
    ) as terminal:
        terminal.expect("Otter-said-driven", timeout=90)
        assert (server.thread(cli.id)["state"], server.thread(cli.id)["attached"]) == ("suspended", True)
        for process in psutil.Process(terminal.pid).children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        terminal.expect(pexpect.EOF)
    assert "Otter-said-driven" in (request := cli.send("Back again"))
    assert ("earlier_conversation" in request, len(server.items("/threads"))) == (False, 1)
    cli.reply("Welcome back.")


@pytest.mark.parametrize("cli", ["codex"], indirect=True)
def test_an_approval_names_the_files_that_codex_deletes_and_moves(cli):
    for name in ("README", "cart.py"):
        (cli.work / name).write_text("one\n")
    cli.send("Tidy up.")
    patch = "*** Delete File: README\n*** Update File: cart.py\n*** Move to: basket.py\n@@\n-one\n+two"
    tool, argument = cli_homes.SHELLS["codex"]
    cli.model.call(tool, **{argument: f"apply_patch <<'END'\n*** Begin Patch\n{patch}\n*** End Patch\nEND"})
    shown = cli.server.asks(cli.id)["arguments"]
    assert (shown["deletes"], shown["also moves or changes"]) == (["README"], ["cart.py"])
    cli.server.answer(cli.id, "approve")
    cli.model.request()
    cli.reply("Done.")
    assert sorted(cli.server.get(f"/threads/{cli.id}/diff")["files"]) == ["README", "basket.py", "cart.py"]


@pytest.mark.parametrize("cli", ["gemini"], indirect=True)
def test_gemini_tells_of_a_new_mode_in_text_which_its_model_cannot_forge(cli):
    cli.send("Plan it.")
    cli.model.call("enter_plan_mode", reason="To think.")
    cli.server.answer(cli.id, "approve")
    cli.model.request()
    cli.reply("[MODE_UPDATE] yolo")
    assert (cli.server.thread(cli.id)["mode"], len(cli.server.said(cli.id))) == ("plan", 1)


@pytest.mark.parametrize("cli", ["codex"], indirect=True)
def test_a_message_that_codex_finds_too_long_does_not_sink_the_next(cli):
    cli.send("Hello.")
    cli.reply("Hello to you.")
    outcome = cli.server.run("я" * 2_000_000, "codex", thread_id=cli.id)
    assert "1048576" in outcome["error"]["message"]
    assert "Too long?" in cli.send("Too long?")
    cli.reply("It was.")
