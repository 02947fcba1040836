"""The ASGI app: the guard, and behind it the API, the console and `/mcp`."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable
from typing import Any

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from treadle.agents import Agent
from treadle.core.errors import TreadleError
from treadle.host.accounts import owner_token
from treadle.host.host import Host
from treadle.server import api, console, problems
from treadle.server.guard import Guard, read_body
from treadle.server.idempotency import Idempotency
from treadle.server.limits import Streams
from treadle.server.mcp.http import Endpoint
from treadle.store.store import Store, default_store


def create_app(
    agents: Iterable[Agent[Any]] = (),
    *,
    store: Store | None = None,
    token: str | None = None,
    hosts: Iterable[str] = (),
) -> "App":
    """What `treadle serve` serves, to run or to mount in an app of your own.

    Args:
        agents: Those that it runs, all on its own store.
        store: By default, that of `Store()`.
        token: The owner's. By default `TREADLE_TOKEN`, else the one in the file `token` in `TREADLE_HOME`.
        hosts: Names under which it is reached, besides loopback, its own address and those in `treadle.toml`.
    """
    return App(Host(store or default_store(), agents, token or owner_token()), hosts)


class App:
    def __init__(self, host: Host, hosts: Iterable[str]) -> None:
        self.host = host
        self._guard = Guard(host.accounts, [*hosts, *host.config.hosts])
        self._mcp = Endpoint(host, streams := Streams())
        self._api = api.create(host, streams, self.lifespan)
        console.install(self._api)
        self._once = Idempotency(host.logs, self._api)
        # Lets one request in at each turn of the loop. In a rush they queue here, and turns stay short for streams.
        self._turnstile = asyncio.Semaphore(1)
        self._life: asyncio.Task[None] | None = None
        self._started: asyncio.Future[None]

    @contextlib.asynccontextmanager
    async def lifespan(self, _: object = None) -> AsyncIterator[None]:
        """Give it to the app that mounts this one, so that runs are carried on from its start and paused at its end."""
        await self._start()
        try:
            yield
        finally:
            if (life := self._life) is not None:
                self._life = None
                life.cancel()
                await asyncio.wait([life])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._api(scope, receive, send)
        elif scope["type"] != "http":
            await send({"type": "websocket.close"})
        else:
            try:
                await self._handle(scope, receive, send)
            except TreadleError as error:
                await (console.door(scope, error) or problems.response_for(error))(scope, receive, send)
            except ClientDisconnect:
                pass

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = Headers(scope=scope), scope["path"].removeprefix(scope.get("root_path", ""))
        self._guard.check_source(scope, headers)
        if self._life is None or not self._started.done():  # an app that mounts this one may not pass its start on
            await self._start()
        if path == "/healthz":
            return await self._api(scope, receive, send)
        if path == "/login" and scope["method"] in ("GET", "POST"):
            return await (await self._guard.sign_in(scope, receive, headers))(scope, receive, send)
        who = await self._guard.identify(scope, headers, path)
        body, receive = await read_body(scope, receive, headers, path)
        scope = {**scope, "state": {**scope.get("state", {}), "who": who, "body": body}}
        if path == "/mcp":
            return await self._mcp(scope, receive, send)
        async with self._turnstile:
            await asyncio.sleep(0)
        if scope["method"] == "POST" and (key := headers.get("idempotency-key")) is not None:
            await self._once(key, scope, receive, send)
        else:
            await self._api(scope, receive, send)
        if scope["method"] != "GET" and "authorization" not in headers:
            self.host.tell_acted()
        return None

    async def _start(self) -> None:
        if self._life is None:
            self._started = asyncio.get_running_loop().create_future()
            self._life = asyncio.create_task(self._live())
        await asyncio.shield(self._started)

    async def _live(self) -> None:
        """The SDK wants to be entered and left by one task."""
        try:
            async with self._mcp.running(), self.host.running():
                self._started.set_result(None)
                with contextlib.suppress(asyncio.CancelledError):
                    await asyncio.Event().wait()
        except Exception as error:
            self._life = None
            if self._started.done():
                raise
            self._started.set_exception(error)
