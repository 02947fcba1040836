"""Whether the run that holds a branch is still there.

A lease only tells others when they may take over. Safety does not rest on it, or on any clock: see
`writes.append`.
"""

import os
import socket
import time
from collections.abc import Callable
from functools import cache, partial

from treadle.store.sql import Lease

CLOCK_SLACK = 2.0  # a start time is counted from the boot time, which is known to a second
HELD: set[str] = set()  # by the runs of this process, in any store
_calm_until = 0.0


@cache
def pid_space() -> str:
    """Names the space in which our process id means something. Containers can share a host name."""
    try:
        return f"{socket.gethostname()}/{os.stat('/proc/self/ns/pid').st_ino}"
    except OSError:
        return socket.gethostname()


def process(pid: int | None = None) -> str:
    """Names one of this machine, by default this one."""
    return f"{pid_space()} {pid or os.getpid()}"


def is_here(process: str) -> bool:
    return process.rpartition(" ")[0] == pid_space()


def has_died(process: str, seen: float | None = None) -> bool:
    """That can be known only of one on this machine. One that started after it was `seen` only has the same id."""
    return is_here(process) and not _exists(int(process.rpartition(" ")[2]), seen)


def holder(run_id: str) -> str:
    return f"{process()} {run_id}"


def alive(lease: Lease, exists: Callable[[int], bool] | None = None) -> bool:
    if lease.holder is None:
        return False
    device, pid, _ = lease.holder.rsplit(" ", 2)
    if device == pid_space() and int(pid) == os.getpid():
        return lease.holder in HELD
    return (lease.seconds > 0 or time.monotonic() < _calm_until) and (
        device != pid_space() or (exists or _exists)(int(pid))
    )


def judge() -> Callable[[Lease], bool]:
    """`alive` for many leases at one moment, which looks each process up once."""
    return partial(alive, exists=cache(_exists))


def calm(seconds: float) -> None:
    """After a time in which nobody could renew a lease, give those who are alive the time to."""
    global _calm_until
    _calm_until = max(_calm_until, time.monotonic() + seconds)


def _exists(pid: int, seen: float | None = None) -> bool:
    import psutil

    try:
        found = psutil.Process(pid)
        return found.status() != psutil.STATUS_ZOMBIE and (seen is None or found.create_time() <= seen + CLOCK_SLACK)
    except psutil.AccessDenied:
        return True
    except psutil.NoSuchProcess:
        return False
