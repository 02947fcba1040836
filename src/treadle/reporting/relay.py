"""`treadle hook`: hands a hook's input to a Treadle process that is running already.

It runs twice for each tool call of a CLI, so it imports next to nothing. Every `treadle serve` and `treadle mcp`
listens on a socket in the user's own folder. With none there, the hook opens the store itself, which is slower.
"""

import _thread
import contextlib
import json
import os
import select
import socket
import sys
import time
import zlib
from pathlib import Path

from treadle import settings

DEADLINE = 2.5  # seconds, after which the CLI goes on without us
GREETING_SECONDS = 0.5
MAX_INPUT = 64 * 2**20
_OUTPUTS = ("tool_response", "error", "llm_request", "llm_response")


def socket_prefix(store: str) -> Path:
    return settings.home() / "hooks" / f"{zlib.crc32(os.fsencode(store)):08x}"


def main(words: list[str]) -> None:
    """Whatever happens, the exit code is 0: any other would fail or block the CLI."""
    _thread.start_new_thread(_give_up, ())
    try:
        cli = words[0] if len(words) % 2 else ""
        options = dict(zip(words[bool(cli) :: 2], words[bool(cli) + 1 :: 2], strict=True))
        settings.use(options.get("--home"), options.get("--store"))
        if len(given := sys.stdin.buffer.read(MAX_INPUT + 1)) > MAX_INPUT:
            raise ValueError(f"its input is larger than {MAX_INPUT // 2**20} MB")
        payload = json.loads(given)
        for name in _OUTPUTS if isinstance(payload, dict) else ():
            payload.pop(name, None)
        if os.environ.get(settings.DRIVEN):  # Treadle logs that CLI's work itself
            return
        request = json.dumps([cli, os.getpid(), payload]).encode()
        reply = json.loads(_relay(request) or _alone(request))
        if "problem" in reply:
            print(f"treadle hook: {reply['problem']}", file=sys.stderr)
        elif reply:
            print(json.dumps(reply), flush=True)
    except Exception as error:
        print(f"treadle hook: {type(error).__name__}: {error}", file=sys.stderr)


def _give_up() -> None:
    time.sleep(DEADLINE)
    os._exit(0)


def _relay(request: bytes) -> bytes:
    """Several are tried at once, and the first to greet is used, since Ctrl-Z on a CLI freezes its server too."""
    if sys.platform == "win32":  # Python has no Unix sockets there
        return b""
    prefix, sockets = socket_prefix(settings.store_location()), []
    with contextlib.ExitStack() as stack, contextlib.suppress(OSError):
        for path in prefix.parent.glob(f"{prefix.name}-*"):
            link = stack.enter_context(socket.socket(socket.AF_UNIX))
            link.setblocking(False)
            try:
                link.connect(str(path))
                sockets.append(link)
            except ConnectionRefusedError:  # its process was killed
                path.unlink(missing_ok=True)
            except OSError:
                continue
            if len(sockets) == 4:
                break
        for link in select.select(sockets, [], [], GREETING_SECONDS)[0][:1] if sockets else []:
            link.setblocking(True)
            link.recv(1)
            link.sendall(request)
            link.shutdown(socket.SHUT_WR)
            return b"".join(iter(lambda: link.recv(65536), b""))  # noqa: B023 - used at once
    return b""


def _alone(request: bytes) -> bytes:
    import asyncio

    from treadle.reporting.listener import answer
    from treadle.reporting.reporter import Reporter
    from treadle.store.store import default_store

    # Not `asyncio.run`, which would wait for a commit that a denial has not waited for.
    return asyncio.new_event_loop().run_until_complete(answer(Reporter(default_store().logs), request))
