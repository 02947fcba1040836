"""A scripted model for the real coding CLIs. Unlike the strict mock, it takes whatever they send."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from provider import Conversation, Say, anthropic_api, frame, responses_api


class Model(ThreadingHTTPServer):
    """A request that offers tools waits for the test's reply. It is also the CLIs' proxy, and passes nothing on."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked, self.replies, self.status = queue.Queue(), queue.Queue(), None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def request(self):
        """The next one, as text."""
        return self.asked.get(timeout=90)

    def call(self, tool, **arguments):
        """Calls the offered tool whose name ends so."""
        self.replies.put((tool, arguments))

    def say(self, text):
        self.replies.put((None, text))

    def fail(self, status):
        """Every request from now on, until this is called with None."""
        self.status = status

    def handle_error(self, *_):
        pass  # a CLI that is killed hangs up

    def close(self):
        self.say("The test is over.")
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        raw = self.rfile.read(int(self.headers["content-length"])).decode()
        body, path = json.loads(raw), self.path.partition("?")[0]
        if "ount" in path.rpartition("/")[2]:  # count_tokens, countTokens
            return self.answer("application/json", b'{"input_tokens": 100, "totalTokens": 100}')
        if self.server.status:
            error = {"type": "rate_limit_error", "message": "Slow down", "code": self.server.status}
            return self.answer(
                "application/json", json.dumps({"type": "error", "error": error}).encode(), self.server.status
            )
        offered, (tool, given) = dict(_offered(body)), (None, "ok")
        if offered:
            self.server.asked.put(raw)
            tool, given = self.server.replies.get()
        name = tool and min((name for name in offered if name.endswith(tool)), key=len)
        if "enerateContent" in path:
            part = {"functionCall": {"name": name, "args": given}} if name else {"text": given}
            events = [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]
            if ":stream" not in path:
                return self.answer("application/json", json.dumps(events[0]).encode())
        else:
            api = anthropic_api if path.endswith("/messages") else responses_api
            say = Say(calls=[(name, given)]) if name else Say(given)
            events = [event for event, _ in api.stream(say, Conversation(body))]
            for event in events:
                if "message" in event:
                    event["message"]["id"] = f"msg_{len(raw)}"  # Claude Code joins replies that share an id
                if offered.get(name) and "item" in event:
                    event["item"]["namespace"] = offered[name]
        return self.answer("text/event-stream", b"".join(map(frame, events)))

    def answer(self, kind, data, status=200):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.end_headers()
        self.wfile.write(data)


def _offered(body):
    """Each tool's name, with its namespace if it has one."""
    for entry in body.get("tools") or []:
        for tool in entry.get("tools") or entry.get("functionDeclarations") or [entry]:
            if "name" in tool:
                yield tool["name"], entry["name"] if "tools" in entry else None
