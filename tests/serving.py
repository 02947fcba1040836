"""`treadle serve` and `treadle worker` as real processes, with clients for its API and its event streams."""

import contextlib
import json
import os
import re
import signal
import socket
import sys
from pathlib import Path

import httpx2
from helpers import eventually, spawn, treadle

from treadle import settings
from treadle.__main__ import main


def _run(log, args, device=None):
    with open(log, "a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.chdir(Path(__file__).parent)
    if device is not None:  # as on a machine of its own, where no other can see that its process has died
        socket.gethostname = lambda: device
        os.environ["TREADLE_STORE"] = settings.store_location()
        os.environ["TREADLE_HOME"] = str(log.with_name(f"home of {device}"))
    sys.argv = ["treadle", *args]
    main()


class Api:
    def __init__(self, url, token):
        self.url, self.token = url, token
        headers = {"authorization": f"Bearer {token}"} if token else {}
        self.http = httpx2.Client(base_url=url, headers=headers, timeout=60, verify=False)  # loads no certificates

    def call(self, method, path, body=None, status=None, key=None, **params):
        headers = {"content-type": "application/json", **({"idempotency-key": key} if key else {})}
        content = None if body is None else json.dumps(body)
        response = self.http.request(method, f"/v1{path}", content=content, headers=headers, params=params)
        assert response.status_code == status if status else response.is_success, (response.status_code, response.text)
        if response.is_error:
            assert response.headers["content-type"] == "application/problem+json"
            assert response.json()["status"] == status
        return response.json() if response.content else None

    def get(self, path, status=None, **params):
        return self.call("GET", path, None, status, **params)

    def post(self, path, body=None, status=None, **more):
        return self.call("POST", path, body, status, **more)

    def items(self, path, **params):
        return self.get(path, **params)["items"]

    def thread(self, id):
        return self.get(f"/threads/{id}")

    def run(self, text, agent="support", **more):
        return self.post("/runs", {"agent": agent, "input": text, **more})

    def begin(self, text, **draft):
        id = self.post("/threads", draft)["id"]
        self.send(id, text)
        return id

    def send(self, id, text, status=202):
        return self.post(f"/threads/{id}/messages", {"text": text}, status)

    def rests(self, id):
        return eventually(lambda: not (thread := self.thread(id))["working"] and not thread["queued"] and thread)

    def asks(self, id):
        return eventually(lambda: self.items(f"/threads/{id}/pending"))[0]

    def answer(self, id, action, status=None, **more):
        pending = self.asks(id)
        body = {"kind": pending["kind"], "id": pending["id"], "action": action, **more}
        return self.post(f"/threads/{id}/answers", body, status)

    def said(self, id, **params):
        parts = [part for reply in self.logged(id, "model_replied", **params) for part in reply["parts"]]
        return [part["text"] for part in parts if part["type"] == "text"]

    def turns(self, id):
        return [end.get("error", {}).get("code", end["status"]) for end in self.logged(id, "turn_ended")]

    def logged(self, id, type, **params):
        return [e["data"] for e in self.items(f"/threads/{id}/timeline", limit=1000, **params) if e["type"] == type]

    def outputs(self, id, **params):
        return [end["output"] for end in self.logged(id, "run_ended", **params) if end["status"] == "completed"]

    def reaches(self, id, state):
        return eventually(lambda: (thread := self.thread(id))["state"] == state and thread)

    @contextlib.contextmanager
    def events(self, path, last=None):
        """Yields (id, data)."""
        with self.http.stream(
            "GET", f"/v1{path}", headers={} if last is None else {"last-event-id": str(last)}
        ) as reply:
            assert reply.status_code == 200, reply.read()
            yield _frames(reply.iter_lines())


def _frames(lines):
    id = None
    for line in lines:
        if line.startswith("id: "):
            id = int(line[4:])
        elif line.startswith("data: "):
            yield id, json.loads(line[6:])
            id = None


class Process:
    may_fail = False

    def __init__(self, log, agents, device=None, *options):
        self.log, self.device = log, device
        sources = [name if ":" in name else f"served_agents:{name}" for name in agents]
        self.options = [*(word for source in sources for word in ("--agent", source)), *options]

    def launch(self, command, said):
        self.log.touch()
        known = len(self.log.read_text())
        self.process = spawn(_run, self.log, [*command, *self.options], self.device)

        def started():
            assert self.process.is_alive(), self.log.read_text()
            return re.search(said, self.log.read_text()[known:])

        return eventually(started)

    def stop(self, how=signal.SIGTERM):
        os.kill(self.process.pid, how)
        self.process.join(60)
        assert self.process.exitcode == (0 if how == signal.SIGTERM else -how), self.log.read_text()

    def freeze(self):
        os.kill(self.process.pid, signal.SIGSTOP)

    def thaw(self):
        os.kill(self.process.pid, signal.SIGCONT)

    def restart(self, how=signal.SIGKILL):
        self.stop(how)
        return self.start()

    def close(self):
        self.process.kill()
        self.process.join()


class Worker(Process):
    def start(self):
        self.launch(["worker"], "Agents: ")
        return self


class Server(Process, Api):
    def __init__(self, *args):
        super().__init__(*args)
        self.port, self.clients = 0, []

    def start(self):
        command = ["serve", "--no-browser", "--port", str(self.port)]
        self.link, url, self.port = self.launch(command, r"Sign in: ((http://[\d.]+:(\d+))\S+)\n").groups()
        token = os.environ.get("TREADLE_TOKEN") or Path(os.environ["TREADLE_HOME"], "token").read_text().strip()
        Api.__init__(self, url, token)
        self.clients.append(self.http)
        return self

    def with_token(self, token):
        self.clients.append((api := Api(self.url, token)).http)
        return api

    def account(self, *words):
        return self.with_token(treadle("token", "add", *words).stdout.strip())

    def close(self):
        super().close()
        for client in self.clients:
            client.close()
