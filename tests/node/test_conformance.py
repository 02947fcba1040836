"""The MCP conformance suite's scenarios for any server. Its others need tools and prompts of its own."""

import contextlib
import re
import socket
import subprocess
import threading
from socketserver import BaseRequestHandler, ThreadingTCPServer

import node_tools
import pytest

RELEASE, NEXT = "@modelcontextprotocol/conformance", "conformance-next"
SCENARIOS = [
    *[(RELEASE, name) for name in ("server-initialize", "ping", "tools-list", "resources-list", "prompts-list")],
    *[(RELEASE, name) for name in ("server-sse-multiple-streams", "dns-rebinding-protection")],
    *[(NEXT, name) for name in ("server-session-lifecycle", "server-stateless", "caching", "http-header-validation")],
]


@contextlib.contextmanager
def with_token(server):
    """The suite cannot send a token, so this adds one to each request, and changes nothing else."""

    def pump(source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                line = b"/mcp HTTP/1.1\r\n"
                sink.sendall(data.replace(line, line + f"Authorization: Bearer {server.token}\r\n".encode()))
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", int(server.port))) as upstream:
                threading.Thread(target=pump, args=(self.request, upstream), daemon=True).start()
                pump(upstream, self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}/mcp"
        finally:
            proxy.shutdown()


@pytest.mark.parametrize(("package", "scenario"), SCENARIOS)
def test_scenario(serve, tmp_path, package, scenario):
    program = [node_tools.folder() / "bin/node", node_tools.folder() / "node_modules" / package / "dist/index.js"]
    with with_token(serve()) as url:
        done = subprocess.run(
            [*program, "server", "--url", url, "--scenario", scenario],
            env=node_tools.environment(tmp_path / "user", tmp_path / "scratch"),
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    passed, total = map(int, re.search(r"Passed: (\d+)/(\d+)", done.stdout).groups())
    errors = re.findall(r"^ +Error: (.*)", done.stdout, re.M)
    untestable = [
        error for error in errors if error.startswith("Not testable: server does not list the diagnostic tool")
    ]
    assert (errors, passed + len(untestable)) == (untestable, total)
    assert passed > 0
