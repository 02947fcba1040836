"""Threads for sync tools.

The standard executor would queue a reply's calls behind a few workers, and at exit would wait for ever
on a call that has timed out. Here each call has a daemon thread, and an idle one is reused.
"""

import asyncio
import contextlib
import contextvars
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
Job = tuple[Future[Any], contextvars.Context, Callable[[], Any]]

IDLE_SECONDS = 30.0

_idle: dict[int, list[SimpleQueue[Job]]] = {}  # by pid: a fork inherits no threads


def in_thread(function: Callable[[], T]) -> asyncio.Future[T]:
    future: Future[T] = Future()
    idle = _idle.setdefault(os.getpid(), [])
    try:
        inbox = idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_work, args=(inbox, idle), name="treadle-tool", daemon=True).start()
    inbox.put((future, contextvars.copy_context(), function))
    return asyncio.wrap_future(future)


def _work(inbox: SimpleQueue[Job], idle: list[SimpleQueue[Job]]) -> None:
    while True:
        try:
            _do(*inbox.get(timeout=IDLE_SECONDS))
            idle.append(inbox)
        except Empty:
            with contextlib.suppress(ValueError):  # it has just been taken, so a job is on its way
                idle.remove(inbox)
                return


def _do(future: Future[Any], context: contextvars.Context, function: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(context.run(function))
        except StopIteration as error:  # an asyncio future cannot carry it
            future.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            future.set_exception(error)
