"""The other end of `relay`: answers hooks on a socket that only the user can reach."""

import asyncio
import contextlib
import json
import logging
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from treadle.core.errors import TreadleError
from treadle.reporting import hooks
from treadle.reporting.relay import socket_prefix
from treadle.reporting.reporter import Reporter

log = logging.getLogger("treadle")


async def answer(reporter: Reporter, request: bytes) -> bytes:
    try:
        return json.dumps(await hooks.handle(reporter, *json.loads(request))).encode()
    except TreadleError as error:
        return json.dumps({"problem": str(error)}).encode()


@contextlib.asynccontextmanager
async def listening(reporter: Reporter, store: str) -> AsyncIterator[None]:
    if sys.platform == "win32":  # there each hook opens the store itself
        yield
        return

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            writer.write(b"\n")
            if request := await reader.read():
                writer.write(await answer(reporter, request))

    path = Path(f"{socket_prefix(store)}-{os.urandom(3).hex()}")
    with contextlib.ExitStack() as stack:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.callback((await asyncio.start_unix_server(serve, path)).close)
            stack.callback(path.unlink, missing_ok=True)
        except OSError as error:  # such as a path that is too long for a socket
            log.warning("Hooks will be slower, since %s cannot be listened on: %s", path, error)
        yield
