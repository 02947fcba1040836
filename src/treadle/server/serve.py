"""`treadle serve`: the app on uvicorn."""

import signal
import socket
from collections.abc import Callable

import uvicorn

from treadle.core.errors import TreadleError
from treadle.dispatch.tuning import prepare
from treadle.server.app import App


class Server(uvicorn.Server):
    def __init__(self, app: App, ready: Callable[[], None]) -> None:
        # Not uvloop, which forks to start a coding CLI, and a SQLite store must close its connections at each fork.
        super().__init__(
            uvicorn.Config(
                app, loop="asyncio", log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=5
            )
        )
        self._app = app
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Runs are paused first, since uvicorn would wait for the requests that wait for them."""
        host = self._app.host
        await host.dispatcher.shut_down(host.drain_seconds, lambda: self.force_exit)
        self.force_exit = False  # the rest is quick, and gives waiting clients their answer
        await super().shutdown(sockets)


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0] if ":" in host else socket.AF_INET
        bound = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, UnicodeError) as error:
        raise TreadleError(
            "cannot_listen", f"cannot listen on {host}:{port} ({error}); choose another --port"
        ) from None
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio sets it only on sockets that it has made
    return bound


def serve(app: App, bound: socket.socket, ready: Callable[[], None]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises the signal again once it has shut down
        signal.signal(number, lambda *_: None)
    prepare()
    Server(app, ready).run([bound])
