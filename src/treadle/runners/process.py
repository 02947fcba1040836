"""A coding CLI's process, which does not outlive its run, nor this process."""

import asyncio
import contextlib
import os
import selectors
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from treadle.agents.tool_threads import in_thread
from treadle.core.cli_state import CANNOT_START
from treadle.core.errors import TreadleError
from treadle.runners import reaper

MAX_FRAME = 64 * 2**20
STDERR_KEPT = 2000  # bytes
EXIT_SECONDS = 0.5  # that it is given to end by itself once its input has
# A shell, since it costs next to no memory. Each line that it reads lists the runs, and the pipe's end is ours.
_WARDEN = 'while read -r line; do runs=$line; done; [ -z "$runs" ] || exec "$0" -P -m treadle.runners.reaper $runs'


class Warden:
    """Ends the runs of this process if that is killed."""

    def __init__(self) -> None:
        self._runs: dict[str, int] = {}
        self._shell: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def note(self, mark: str, session: int | None) -> None:
        with self._lock:
            self._runs = {key: id for key, id in (self._runs | {mark: session}).items() if id is not None}
            if self._shell is None or self._shell.poll() is not None:
                self._shell = subprocess.Popen(
                    ["/bin/sh", "-c", _WARDEN, sys.executable],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    bufsize=0,
                    start_new_session=True,
                )
            line = " ".join(f"{key}={id}" for key, id in self._runs.items())
            assert self._shell.stdin is not None
            with contextlib.suppress(BrokenPipeError):
                self._shell.stdin.write(f"{line}\n".encode())
            if not self._runs:
                with self._shell:
                    self._shell.kill()
                self._shell = None


_warden = Warden()


def _require_posix() -> None:
    if sys.platform == "win32":
        raise TreadleError(CANNOT_START, "driving a coding CLI needs Linux or macOS; on Windows, use WSL")


class Child(asyncio.SubprocessProtocol):
    """Not asyncio's own, which tells of an exit only once every descendant has let go of the pipes."""

    def __init__(self, store: str) -> None:
        _require_posix()
        self.output = asyncio.StreamReader(MAX_FRAME)
        self.exited = asyncio.Event()
        self.mark = reaper.new_mark(store)
        self.pid = 0
        self._errors = b""
        self._process: asyncio.SubprocessTransport | None = None
        self._input: asyncio.WriteTransport | None = None
        self._unread, self._pipe = os.pipe()

    async def start(self, command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> None:
        loop = asyncio.get_running_loop()
        self._input, _ = await loop.connect_write_pipe(asyncio.Protocol, os.fdopen(self._pipe, "wb", 0))
        self._process, _ = await loop.subprocess_exec(
            lambda: self,
            *command,
            cwd=folder,
            env={**environment, "PWD": str(folder), reaper.MARK: self.mark},
            stdin=self._unread,
            start_new_session=True,
        )
        self.pid = self._process.get_pid()
        _warden.note(self.mark, self.pid)

    def write(self, data: bytes) -> None:
        if self._input is not None and not self._input.is_closing():
            self._input.write(data)

    def has_unread_input(self) -> bool:
        """We keep its end of the pipe open too, to know whether one that has died ever got its last message."""
        with selectors.DefaultSelector() as selector:
            selector.register(self._unread, selectors.EVENT_READ)
            return bool(selector.select(0))

    @property
    def code(self) -> int | None:
        return self._process.get_returncode() if self._process else None

    def epitaph(self) -> str:
        if (code := self.code) is None:
            return "stopped answering"
        return f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"

    @property
    def errors(self) -> str:
        return self._errors.decode(errors="replace").strip()

    async def wait(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.exited.wait(), seconds)

    async def end(self, *, gently: bool) -> None:
        if self._input is not None and not self._input.is_closing():
            self._input.abort()
        try:
            if self._process is not None:
                await self.wait(EXIT_SECONDS * gently)
                await in_thread(self._reap)  # not in a small pool: those that end together share their searches
                await self.wait(EXIT_SECONDS)
        except asyncio.CancelledError:  # the loop is closing
            self._reap()
            raise
        finally:
            os.close(self._unread)
            if self._process is not None:
                self._process.close()

    def _reap(self) -> None:
        reaper.end_run(self.mark, self.pid)
        _warden.note(self.mark, None)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == 2:
            self._errors = (self._errors + data)[-STDERR_KEPT:]
        elif self.output.exception() is None and not self.output.at_eof():
            self.output.feed_data(data)

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 1:
            self.output.feed_eof()

    def process_exited(self) -> None:
        self.exited.set()
        # What it wrote last may still be in the pipe.
        asyncio.get_running_loop().call_later(0.1, self._hang_up)

    def _hang_up(self) -> None:
        if self._process is not None and (pipe := self._process.get_pipe_transport(1)):
            pipe.close()
