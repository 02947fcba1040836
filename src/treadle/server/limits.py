"""How much one request, and one account, may ask of the server."""

import contextlib
from collections import Counter
from collections.abc import Iterator

from treadle.core.errors import TreadleError
from treadle.host.accounts import Principal

MAX_BODY = 32 * 2**20
BODY_LIMITS = {"/mcp": 4 * 2**20, "/login": 2**20}
MAX_FIELDS = 100  # of a body, past which the unknown ones are not named
MAX_STREAMS = 1000  # of one account
PAGE_BYTES = 8 * 2**20  # after which a page of events ends early


class Streams:
    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    def check(self, who: Principal) -> None:
        if self._open[who.account] >= MAX_STREAMS:
            raise TreadleError("too_many_streams", f"this account has {MAX_STREAMS} streams open; close some")

    @contextlib.contextmanager
    def counting(self, who: Principal) -> Iterator[None]:
        self._open[who.account] += 1
        try:
            yield
        finally:
            self._open[who.account] -= 1
