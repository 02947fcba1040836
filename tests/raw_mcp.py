"""An MCP server without the SDK, which says just what a test wants: `raw_mcp.py FOLDER`, or `Raw.serving()`.

It reads its script afresh for each request. A call's arguments say how that call is answered.
"""

import contextlib
import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

OLD, NEW = "2025-11-25", "2026-07-28"


def tool(name, **schema):
    return {"name": name, "inputSchema": {"type": "object", **schema}}


class Raw:
    def __init__(self, folder):
        self.folder, self.command = Path(folder), [sys.executable, __file__, str(folder)]
        self.ended, self.meeting = threading.Event(), None
        (self.folder / "heard").touch()

    def script(self, *tools, version=OLD, pages=None, **more):
        """`pages` is a list of (cursor, tools, next cursor). `lacks`, `ignores` name methods; `status` is for all."""
        pages = pages or [(None, tools or [tool("act")], None)]
        (self.folder / "script.new").write_text(json.dumps({"version": version, "pages": pages, **more}))
        (self.folder / "script.new").replace(self.folder / "script.json")

    @property
    def now(self):
        return json.loads((self.folder / "script.json").read_text())

    def heard(self, method):
        messages = map(json.loads, (self.folder / "heard").read_text().split("\n")[:-1])
        return [message for message in messages if message["method"] == method]

    def answer(self, message):
        with (self.folder / "heard").open("a") as heard:
            heard.write(json.dumps({**message, "pid": os.getpid()}) + "\n")
        script, method, params = self.now, message["method"], message.get("params", {})
        if "id" not in message or method in script.get("ignores", ()):
            return None
        version, reply = script["version"], {"error": {"code": -32601, "message": "Method not found"}}
        if method in script.get("lacks", ()):
            pass
        elif method == ("server/discover" if version == NEW else "initialize"):
            versions = {"supportedVersions": [NEW]} if version == NEW else {"protocolVersion": version}
            reply = {"result": {**versions, "capabilities": {"tools": {}}, "serverInfo": {"name": "r", "version": "1"}}}
        elif method == "ping" and version != NEW:
            reply = {"result": {}}
        elif method == "tools/list":
            [(tools, following)] = [page[1:] for page in script["pages"] if page[0] == params.get("cursor")]
            reply = {"result": {"tools": tools} | ({} if following is None else {"nextCursor": following})}
        elif method == "tools/call":
            said = {"content": [{"type": "text", "text": params["name"]}]}
            reply = params["arguments"].get("reply", {"result": said})
        if version == NEW and "result" in reply:
            reply = {"result": {"resultType": "complete", "ttlMs": 0, "cacheScope": "private", **reply["result"]}}
        return json.dumps({"jsonrpc": "2.0", "id": message["id"], **reply}).replace("HALF", r"\ud83d")

    @contextlib.contextmanager
    def serving(self):
        with _Server(("127.0.0.1", 0), _Handler) as server:
            server.raw = self
            threading.Thread(target=server.serve_forever, args=(0.01,)).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/mcp"
            finally:
                self.ended.set()
                server.shutdown()


class _Server(ThreadingHTTPServer):
    request_queue_size = 512


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw, message = self.server.raw, json.loads(self.rfile.read(int(self.headers["content-length"])))
        if status := raw.now.get("status"):
            return self.respond(status, "text/plain", "No")
        reply, arguments = raw.answer(message), message.get("params", {}).get("arguments", {})
        if "meet" in arguments:
            raw.meeting.wait(60)
        return self.respond(*arguments.get("http", (200 if reply else 202, "application/json", reply or "")))

    def do_GET(self):
        self.respond(405, "text/plain", "")

    def do_DELETE(self):
        if "DELETE" in self.server.raw.now.get("ignores", ()):
            self.server.raw.ended.wait()
        else:
            self.respond(200, "text/plain", "")

    def respond(self, status, kind, body):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("mcp-session-id", "one")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    raw = Raw(sys.argv[1])
    for line in sys.stdin:
        if reply := raw.answer(json.loads(line)):
            print(reply, flush=True)
    if raw.now.get("lingers"):
        raw.ended.wait(120)
