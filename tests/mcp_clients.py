"""MCP clients that speak the wire format themselves, so that a test chooses each id and header."""

import itertools
import json
import subprocess
import uuid

from helpers import TREADLE

OLD, NEW = "2025-11-25", "2026-07-28"
INFO = {"name": "tester", "version": "1"}
STYLES = ["http-session", "http-sessionless", "stdio-old", "stdio-new"]


class Refused(Exception):
    def __init__(self, code, message, data=None):
        super().__init__(code, message, data)
        self.code, self.message, self.data = code, message, data


class Client:
    thread = None  # which it passes, if it has no connection

    def __init__(self, version):
        self.version, self.ids = version, itertools.count(1)

    def shake_hands(self):
        if self.version == OLD:
            self.request("initialize", {"protocolVersion": OLD, "capabilities": {}, "clientInfo": INFO}, id=0)
            self.exchange({"jsonrpc": "2.0", "method": "notifications/initialized"})

    def request(self, method, params, id=None, meta=None):
        meta = dict(meta or {})
        if self.version == NEW:
            envelope = {"protocolVersion": NEW, "clientInfo": INFO, "clientCapabilities": {}}
            meta |= {f"io.modelcontextprotocol/{key}": value for key, value in envelope.items()}
        id = next(self.ids) if id is None else id
        reply = self.exchange({"jsonrpc": "2.0", "id": id, "method": method, "params": {**params, "_meta": meta}})
        if "error" in reply:
            raise Refused(**reply["error"])
        return reply["result"]

    def tool(self, name, id=None, meta=None, **arguments):
        arguments = {"thread_id": self.thread, **arguments} if self.thread else arguments
        return self.request("tools/call", {"name": name, "arguments": arguments}, id, meta)

    def call(self, name, **arguments):
        result = self.tool(name, **arguments)
        assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
        if name == "thread_begin" and not self.connected:
            self.thread = result["structuredContent"]["thread_id"]
        return result["structuredContent"]

    def refused(self, name, **arguments):
        try:
            result = self.tool(name, **arguments)
        except Refused as error:
            return error
        raise AssertionError(f"{name} was accepted: {result}")

    def begin(self, task=None, **more):
        id = self.call("thread_begin", request_id=str(uuid.uuid4()), **more)["thread_id"]
        if task:
            self.call("run_begin", task=task)
        return id


class Http(Client):
    def __init__(self, api, session):
        super().__init__(OLD if session else NEW)
        self.api, self.connected, self.headers = api, session, {"accept": "application/json, text/event-stream"}
        self.shake_hands()

    def exchange(self, message):
        headers = dict(self.headers)
        if self.version == NEW:
            headers |= {"mcp-protocol-version": NEW, "mcp-method": message["method"]}
            headers |= {"mcp-name": message["params"]["name"]} if "name" in message["params"] else {}
        response = self.api.http.post("/mcp", json=message, headers=headers)
        if session := response.headers.get("mcp-session-id"):
            self.headers |= {"mcp-session-id": session, "mcp-protocol-version": OLD}
        assert response.status_code in (200, 202, 404), response.text
        return response.json() if response.content else None

    def close(self):
        if self.connected:
            assert self.api.http.delete("/mcp", headers=self.headers).status_code == 200


class Stdio(Client):
    connected = True

    def __init__(self, version=OLD):
        super().__init__(version)
        self.process = subprocess.Popen([TREADLE, "mcp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.shake_hands()

    def exchange(self, message):
        print(json.dumps(message), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline()) if "id" in message else None

    def close(self):
        if not self.process.stdin.closed:
            self.process.communicate(timeout=60)
