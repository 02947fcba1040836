"""`treadle mcp`: one client's connection, straight on the store, so it needs no server."""

import asyncio
import contextlib
import io
import json
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator
from functools import partial

import anyio
from mcp import types
from mcp.server.stdio import stdio_server

from treadle import config
from treadle.core.errors import TreadleError
from treadle.core.events import OWNER
from treadle.reporting import listener, processes
from treadle.reporting.clis import CLIS
from treadle.reporting.reporter import Caller, Reporter
from treadle.server.mcp.providers import Providers
from treadle.server.mcp.tools import Context, Origin, Tools
from treadle.store import leases, queries, sql
from treadle.store.records import clients, receipts
from treadle.store.records.clients import Client
from treadle.store.store import Store

MAX_LINE = 32_000_000  # characters
EXIT_SECONDS = 0.5  # that a CLI which has closed its end is given to be gone

log = logging.getLogger("treadle")


class _Output(anyio.AsyncFile[str]):
    """The SDK's own takes each reply to a worker thread and back twice, which costs as much as our commit."""

    async def write(self, text: str) -> int:
        return sys.stdout.buffer.write(text.encode())

    async def flush(self) -> None:
        sys.stdout.buffer.flush()


class _Input(anyio.AsyncFile[str]):
    """The SDK passes over a line that is no JSON object in silence, which leaves its sender waiting."""

    async def __aiter__(self) -> AsyncIterator[str]:
        read = partial(anyio.to_thread.run_sync, self.wrapped.readline, MAX_LINE + 1)
        while line := await read():
            if line.isspace():
                continue
            if (error := _error_of(line)) is None:
                yield line
            else:
                print(json.dumps({"jsonrpc": "2.0", "id": None, "error": error}), flush=True)
            while line and not line.endswith("\n"):  # the rest of one that is too long
                line = await read()


def _error_of(line: str) -> dict[str, object] | None:
    if len(line) > MAX_LINE:
        return {"code": types.INVALID_REQUEST, "message": f"A line may have at most {MAX_LINE:,} characters"}
    try:
        if not isinstance(json.loads(line), dict):
            return {"code": types.INVALID_REQUEST, "message": "A line must be a single JSON-RPC message"}
    except json.JSONDecodeError as error:
        return {"code": types.PARSE_ERROR, "message": f"Parse error: {error}"}
    except (ValueError, RecursionError):  # past a limit, which the SDK does answer
        pass
    return None


class Connection:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._reporter = Reporter(store.logs)
        self._key = f"stdio {os.urandom(12).hex()}"
        self._process = leases.process()
        self._cli = processes.cli_of(os.getpid())
        self._cli_name = leases.process(self._cli.pid) if self._cli else ""
        self._cli_since = self._cli.create_time() - leases.CLOCK_SLACK if self._cli else 0.0
        self._served: set[str] = set()
        try:
            providers = config.load().providers
        except TreadleError as error:  # Codex would not start without us
            log.error("No provider is served: %s", error.message)
            providers = {}
        self._driven = processes.driven_thread(self._cli)
        self._tools = Tools(self._reporter, Providers(providers), self._origin, for_driven=self._driven is not None)

    async def serve(self) -> None:
        loop, server, signalled = asyncio.get_running_loop(), self._tools.server, asyncio.Event()
        if sys.platform != "win32":  # there a client only closes the pipe
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                loop.add_signal_handler(number, signalled.set)

        assert isinstance(sys.stdin, io.TextIOWrapper)
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")

        async def talk() -> None:
            try:
                async with stdio_server(_Input(sys.stdin), _Output(sys.stdout)) as (reading, writing):
                    await server.run(reading, writing, server.create_initialization_options())
            except* BrokenPipeError:
                signalled.set()

        async with listener.listening(self._reporter, self._store.location):
            tasks = [asyncio.create_task(talk()), asyncio.create_task(signalled.wait())]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await self._drop()
        await self._tools.providers.aclose()
        if signalled.is_set():
            self._store.close()
            os._exit(0)  # a thread is blocked on standard input, and would be waited for

    async def _origin(self, _: Context) -> Origin:
        if self._driven is not None:
            row = await self._store.logs.read(queries.branch(*self._driven))
            return Origin(Caller(row.account if row else OWNER), self._key, True, driven=self._driven)
        caller = Caller(OWNER, self._key, process=self._process)
        if hooked := await self._hooked():  # so that hook and model share one thread
            caller = Caller(OWNER, hooked[0].key, hooked[0].agent, hooked[0].process)
        return Origin(caller, self._key, True, self._served)

    async def _hooked(self) -> list[Client]:
        """The conversations that this CLI's hooks report on, the latest first."""
        found = await self._store.logs.read(clients.conversations(self._cli_name, self._cli_since))
        return [client for client in found if CLIS[client.agent].one_conversation]

    async def _drop(self) -> None:
        await self._reporter.leave(self._key, "drop", forget=True)
        for key in self._served | {client.key for client in await self._hooked()}:
            await self._reporter.leave(key, "drop")
        await self._store.logs.write(sql.run, [receipts.forget(self._key)])
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(EXIT_SECONDS):
                while await self._store.logs.read(clients.conversations(self._cli_name, self._cli_since)):
                    await self._reporter.drop_dead()
                    await asyncio.sleep(0.02)
