"""Server-sent events, within limits. The SDKs' decoders have none, and one takes quadratic time over a long line."""

import codecs
import time
from collections.abc import Iterator

from treadle.models.base import ModelError
from treadle.models.failures import too_large

MAX_EVENT = 16 * 2**20  # bytes
MAX_STREAM = 256 * 2**20  # bytes; a token takes about 300 with its envelope
MAX_LINES = 4_000_000
MAX_QUIET = 3600.0  # seconds of nothing but keep-alives, which is all that shows of hidden reasoning
_KEEP_ALIVE = (b"ping", b"keepalive")


class Decoder:
    def __init__(self) -> None:
        self._begun = bytearray()  # a line whose end is yet to come
        self._after_cr = False
        self._name = b""
        self._data: list[bytes] = []
        self._event_size = self._stream_size = self._lines = 0
        self._heard = time.monotonic()

    def events(self, chunk: bytes) -> Iterator[tuple[bytes, str]]:
        """The name and data of each event that this chunk completes."""
        lines = (chunk.removeprefix(b"\n") if self._after_cr else chunk).splitlines(keepends=True)
        self._after_cr = chunk.endswith(b"\r")
        self._stream_size += len(chunk)
        self._lines += len(lines)
        for line in lines:
            self._event_size += len(line)
            if not line.endswith((b"\n", b"\r")):
                self._begun += line
                break
            if self._begun:
                line, self._begun = b"".join((self._begun, line)), bytearray()
            if line := line.rstrip(b"\r\n").removeprefix(codecs.BOM_UTF8):
                field, _, value = line.partition(b":")
                if field == b"data":
                    self._data.append(value)
                elif field == b"event":
                    self._name = value.strip()
                continue
            name, data = self._name, b"\n".join(self._data).strip()
            self._name, self._data, self._event_size = b"", [], 0
            if data and name not in _KEEP_ALIVE:
                self._heard = time.monotonic()
                yield name, data.decode()
        self._check_limits()

    def _check_limits(self) -> None:
        if self._event_size > MAX_EVENT:
            raise too_large(f"{MAX_EVENT:,} bytes in one event")
        if self._stream_size > MAX_STREAM:
            raise too_large(f"{MAX_STREAM:,} bytes in its stream")
        if self._lines > MAX_LINES:
            raise too_large(f"{MAX_LINES:,} lines in its stream")
        if time.monotonic() - self._heard > MAX_QUIET:
            raise ModelError(f"the server has sent nothing but keep-alives for {MAX_QUIET:g} seconds")
