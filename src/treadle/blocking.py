"""Call async code from code that is not, also where the caller's thread already runs a loop."""

import asyncio
import atexit
import contextlib
import os
import sys
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future, wait
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from treadle.core.errors import TreadleError

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R")


class LoopThread:
    """An event loop on a thread of its own, which starts when it is first wanted."""

    def __init__(self, name: str, new_loop: Callable[[], asyncio.AbstractEventLoop]) -> None:
        self._name = name
        self._new_loop = new_loop
        self._lock = threading.Lock()
        self._loops: dict[int, asyncio.AbstractEventLoop] = {}  # by pid: a fork inherits no threads

    @property
    def started(self) -> bool:
        return os.getpid() in self._loops

    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        with self._lock:
            if not self.started:
                loop = self._loops[os.getpid()] = self._new_loop()
                threading.Thread(target=loop.run_forever, name=self._name, daemon=True).start()
            return self._loops[os.getpid()]


_background = LoopThread("treadle-loop", asyncio.new_event_loop)  # one for all calls, so that they share connections


@atexit.register
def shut_down() -> None:
    if _background.started:
        wait([asyncio.run_coroutine_threadsafe(_wind_down(), _background.loop)], timeout=5)


async def _wind_down() -> None:
    """As `asyncio.run` does."""
    tasks = [task for task in asyncio.all_tasks() if task is not asyncio.current_task() and task.cancel()]
    await asyncio.gather(*tasks, return_exceptions=True)
    await asyncio.get_running_loop().shutdown_asyncgens()


def block_on(function: Callable[P, Awaitable[R]], /, *args: P.args, **kwargs: P.kwargs) -> R:
    """Run `function` to its end. Ctrl-C cancels it, and waits for it to clean up."""
    loop = _background.loop
    if asyncio._get_running_loop() is loop:
        raise TreadleError("would_deadlock", "a blocking call was made on the run's own loop; await the async form")
    outcome: Future[R] = Future()
    tasks: list[asyncio.Task[None]] = []

    async def call() -> None:
        try:
            outcome.set_result(await function(*args, **kwargs))
        except BaseException as error:  # it belongs to the caller, and must not stop the shared loop
            outcome.set_exception(error)

    loop.call_soon_threadsafe(lambda: tasks.append(loop.create_task(call())))
    try:
        return outcome.result()
    except KeyboardInterrupt:
        loop.call_soon_threadsafe(lambda: tasks[0].cancel())
        with contextlib.suppress(TimeoutError):
            outcome.exception(timeout=10)
        raise


def clean_up(function: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """`block_on` for a generator's `finally`, which the collector may run on any thread, or at exit."""
    if not sys.is_finalizing():
        done = asyncio.run_coroutine_threadsafe(function(), _background.loop)
        if not threading.current_thread().name.startswith(("treadle-", "Dummy-")):  # ours may hold what it needs
            done.result()


class Blocking(Generic[T]):
    """The base of the blocking form of a handle."""

    def __init__(self, target: T) -> None:
        self._target = target


def blocking(method: Callable[Concatenate[T, P], Coroutine[Any, Any, R]]) -> Callable[Concatenate[Blocking[T], P], R]:
    @wraps(method)
    def call(self: Blocking[T], /, *args: P.args, **kwargs: P.kwargs) -> R:
        return block_on(method, self._target, *args, **kwargs)

    return call
