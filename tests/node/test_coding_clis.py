"""The real Claude Code, Codex and Gemini CLI, after `treadle connect`, each with a home of its own."""

import contextlib
import json
import os
import signal
import subprocess

import cli_homes
import node_tools
import psutil
import pytest
from cli_model import Model
from helpers import eventually, treadle

# Each may run commands unasked. Whether it may call Treadle's tools is left to `connect`.
FILES = {
    "claude": json.dumps({"permissions": {"allow": ["Bash"], "defaultMode": "default"}}),
    "codex": cli_homes.CODEX,
    "gemini": json.dumps({**cli_homes.GEMINI, "tools": {"allowed": ["run_shell_command"]}}),
}
OPTIONS = {
    "claude": ["-p"],
    "codex": ["exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"],
    "gemini": ["-p"],
}


class Cli:
    def __init__(self, name, folder, model):
        self.name, self.model, self.work, self.log = name, model, folder / "work", folder / "cli.log"
        self.work.mkdir()
        self.environment = cli_homes.environment(folder, model)
        cli_homes.configure(name, FILES[name], model)
        self.process, self.family = None, []

    def start(self, prompt):
        command = [node_tools.folder() / "node_modules/.bin" / self.name, *OPTIONS[self.name], prompt]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.work, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        first = self.model.request()
        self.family = [top := psutil.Process(self.process.pid), *top.children(recursive=True)]
        return first

    def shell(self, command):
        tool, argument = cli_homes.SHELLS[self.name]
        self.model.call(tool, **{argument: command})

    def close(self):
        for process in self.family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        if self.process:
            self.process.kill()
            self.process.wait()
            print(self.log.read_text())


@pytest.fixture(params=FILES)
def cli(request, tmp_path):
    node_tools.folder()
    with contextlib.closing(Model()) as model, contextlib.closing(Cli(request.param, tmp_path, model)) as cli:
        treadle("connect", cli.name)
        yield cli


def test_it_appears_reports_and_is_stopped(cli, server):
    node = server.post("/nodes", {"name": "Work", "mirror": str(cli.work)})["id"]
    first = cli.start("Tidy the shed")
    [card] = server.items("/board")
    id = card["thread_id"]
    assert (card["agent"], card["task"], card["node_id"], id in first) == (cli.name, "Tidy the shed", node, True)

    cli.shell("touch swept")
    cli.model.request()
    assert (server.items("/board")[0]["latest_step"].endswith("touch swept (done)"), os.listdir(cli.work)) == (
        True,
        ["swept"],
    )
    cli.model.call("thread_begin", request_id="1")
    assert "call run_begin to give it its task" in cli.model.request()
    cli.model.call("run_begin", task="Shelves first")
    cli.model.request()
    cli.model.call("run_step", summary="Top shelf")
    assert "stop_requested" in cli.model.request()
    [card] = server.items("/board")
    assert (card["thread_id"], card["task"], card["latest_step"]) == (id, "Shelves first", "Top shelf")

    server.post(f"/threads/{id}/stop")
    cli.shell("touch too-late")
    if cli.name == "codex":  # no hook can end its turn
        assert "The user has stopped this agent" in cli.model.request()
        cli.shell("touch again")
        cli.model.request()
        cli.model.say("I have stopped.")
    cli.process.wait(60)
    assert (os.listdir(cli.work), cli.model.asked.empty()) == (["swept"], True)
    assert [end["outcome"] for end in server.logged(id, "end_reported")] == ["killed"]
    eventually(lambda: not server.thread(id)["attached"])
    assert [thread["state"] for thread in server.items("/threads")] == ["suspended"]


def test_a_turn_ends_and_a_killed_one_is_suspended_with_no_server(cli):
    def threads():
        return {thread["name"]: thread for thread in json.loads(treadle("threads", "--json").stdout)["items"]}

    cli.start("Say hello")
    cli.model.say("Hello.")
    assert cli.process.wait(60) == 0
    assert "hook: completed" in treadle("show", threads()["Say hello"]["id"]).stdout

    cli.start("Work for ever")
    assert threads()["Work for ever"]["state"] == "running"
    [own] = [process for process in cli.family if "treadle" in process.cmdline()]
    own.parent().send_signal(signal.SIGKILL)  # the CLI itself, behind whatever launches it
    eventually(lambda: threads()["Work for ever"]["state"] == "suspended")
    eventually(lambda: not own.is_running() or own.status() == psutil.STATUS_ZOMBIE)
    assert "drop: interrupted" in treadle("show", threads()["Work for ever"]["id"]).stdout
