"""The test's side of `fake_acp.py`."""

import json
import os
import subprocess
import sys
import uuid
from pathlib import Path

from helpers import eventually, is_gone

COMMAND = [sys.executable, "-S", str(Path(__file__).with_name("fake_acp.py"))]


def update(sort, **fields):
    """For `Fake.play`, as are the next three."""
    params = {"sessionId": "$SESSION", "update": {"sessionUpdate": sort, **fields}}
    return {"jsonrpc": "2.0", "method": "session/update", "params": params}


def chunk(text, sort="agent_message_chunk", **more):
    return update(sort, content={"type": "text", "text": text}, **more)


def request(id="r", **call):
    options = [{"optionId": kind, "name": kind, "kind": kind} for kind in ("allow_once", "reject_once")]
    params = {"sessionId": "$SESSION", "toolCall": {"toolCallId": "c", **call}, "options": options}
    return {"jsonrpc": "2.0", "id": id, "method": "session/request_permission", "params": params}


def reply(stop="end_turn", **result):
    return {"jsonrpc": "2.0", "id": "$PROMPT", "result": {"stopReason": stop, **result}}


class Fake:
    def __init__(self, folder):
        self.folder = folder
        self.configure()

    def configure(self, more="", mode=None, command=COMMAND, **variables):
        """Besides the default instance there is `other`, which keeps its conversations elsewhere."""
        env = {"FAKE_FOLDER": str(self.folder), **{f"FAKE_{name.upper()}": value for name, value in variables.items()}}
        table = ", ".join(f"{name} = {json.dumps(value)}" for name, value in env.items())
        (home := Path(os.environ["TREADLE_HOME"])).mkdir(exist_ok=True)
        (home / "treadle.toml").write_text(
            f"""
            [runners.fake]
            command = {json.dumps(command)}
            terminal = [{json.dumps(str(self.folder / "terminal"))}, "{{session}}", "{{mode}}"]
            default_instance = "usual"
            instances.usual = {{ env = {{ {table} }}{f', mode = "{mode}"' if mode else ""} }}
            instances.other = {{ env = {{ {table}, FAKE_SESSIONS = "others" }}, mode = "plan", model = "large" }}
            {more}
            """
        )

    def play(self, *messages):
        """The step by which it sends these, each a message or the bytes of a line."""
        lines = (each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages)
        (path := self.folder / f"lines-{uuid.uuid4()}").write_bytes(b"\n".join([*lines, b""]))
        return f"play {path.name}"

    def replies(self, fields):
        """From its next start, its reply to each of these methods has these fields."""
        (self.folder / "replies.json").write_text(json.dumps(fields))

    def told(self, kind):
        path = self.folder / "told.jsonl"
        lines = path.read_text().split("\n")[:-1] if path.exists() else []
        return [entry for entry in map(json.loads, lines) if entry["kind"] == kind]

    @property
    def prompts(self):
        assert not any(prompt["overlapping"] for prompt in self.told("prompt"))
        return [prompt["blocks"] for prompt in self.told("prompt")]

    @property
    def effects(self):
        return [effect["what"] for effect in self.told("effect")]

    def alive(self):
        pids = [*(start["pid"] for start in self.told("start")), *(child["child"] for child in self.told("child"))]
        return [pid for pid in pids if not is_gone(pid)]

    def has_spawned(self):
        return eventually(lambda: len(self.told("child")) == 4)

    def kill(self):
        os.kill(self.told("start")[-1]["pid"], 9)

    def open(self, gate):
        (self.folder / gate).touch()

    def forget(self):
        for session in (self.folder / "sessions").iterdir():
            session.unlink()


def git(folder, *words):
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main")
    return subprocess.run(["git", "-C", folder, *who, *words], check=True, capture_output=True, text=True).stdout


def repository(folder):
    folder.mkdir()
    git(folder, "init")
    (folder / "README").write_text("A project.\n")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Begin")
    return folder
