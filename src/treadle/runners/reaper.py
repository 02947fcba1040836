"""Ending all that a run has started, and nothing else.

A CLI's children leave its process group, and outlive it. So each inherits a mark in its environment, and a run's
family is whoever has the mark, shares a session with one that has, or descends from those. The mark names the
process that made it, so what a killed one has left is found with no record, and no stale id is ever signalled.
"""

import contextlib
import os
import sys
import threading
import time
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

import psutil

from treadle.store.leases import pid_space

MARK = "TREADLE_RUN"
TERM_SECONDS = 1.0  # that a process is given to save its work


def place(store: str) -> str:
    return f"{zlib.crc32(os.fsencode(f'{pid_space()} {store}')):08x}"


def new_mark(store: str) -> str:
    return f"{place(store)}:{os.getpid()}:{os.urandom(8).hex()}"


def end_run(mark: str, session: int) -> None:
    _end(lambda found, _: found == mark, [session])


def end_abandoned(store: str) -> None:
    """Those whose Treadle process has gone."""
    ours = place(store)

    def abandoned(mark: str, process: psutil.Process) -> bool:
        where, pid, *_ = *mark.split(":"), ""
        if where != ours or not pid.isdecimal():
            return False
        try:
            owner = psutil.Process(int(pid))
            return owner.status() == psutil.STATUS_ZOMBIE or owner.create_time() > process.create_time()
        except psutil.NoSuchProcess:
            return True

    _end(abandoned)


def members(mark: str, session: int) -> set[psutil.Process]:
    return _family(lambda found, _: found == mark, [session])


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            process.kill()  # psutil checks that the id is still this process's


def _end(wanted: Callable[[str, psutil.Process], bool], sessions: Collection[int] = ()) -> None:
    for process in (found := _family(wanted, sessions)):
        with contextlib.suppress(psutil.Error):
            process.terminate()
    _wait(found, TERM_SECONDS)
    for _ in range(20 if found else 0):  # one may have forked meanwhile
        if not (found := set(filter(_alive, found)) | _family(wanted, sessions)):
            break
        kill(found)
        _wait(found, 0.1)


def _wait(processes: Collection[psutil.Process], seconds: float) -> None:
    """Not psutil's, which would take the exit code of a child from whoever waits for it."""
    deadline = time.monotonic() + seconds
    while any(map(_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.005)


def _alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _family(wanted: Callable[[str, psutil.Process], bool], sessions: Collection[int]) -> set[psutil.Process]:
    if sys.platform == "win32":  # it has no sessions, so no CLI is started there
        return set()
    everyone, kin, theirs = _census.take(), dict[int, psutil.Process](), set(sessions)
    for seen in everyone:
        with contextlib.suppress(psutil.Error):
            if seen.mark and wanted(seen.mark, seen.process):
                kin[seen.pid] = seen.process
                theirs.add(seen.session)
    theirs -= {os.getsid(0), 0}
    while more := [s for s in everyone if s.pid not in kin and (s.parent in kin or s.session in theirs)]:
        kin |= {seen.pid: seen.process for seen in more}
    return set(kin.values())


class _Seen(NamedTuple):
    process: psutil.Process
    pid: int
    parent: int
    session: int
    mark: str


class _Census:
    """Those who ask while one is being taken share the next, so that ending many runs does not take one for each."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._begun = 0
        self._latest: list[_Seen] = []

    def take(self) -> list[_Seen]:
        begun = self._begun
        with self._lock:
            if self._begun == begun:
                self._begun += 1
                self._latest = list(_everyone())
            return self._latest


_census = _Census()


def _everyone() -> Iterator[_Seen]:
    if sys.platform == "win32":
        return
    me = psutil.Process()
    spared = {me.pid, *(parent.pid for parent in me.parents())}  # a server may have been started by an agent
    for pid in set(psutil.pids()) - spared:
        with contextlib.suppress(psutil.Error, OSError), (process := psutil.Process(pid)).oneshot():
            if process.status() != psutil.STATUS_ZOMBIE:
                yield _Seen(process, pid, process.ppid(), os.getsid(pid), _mark_of(process))


def _mark_of(process: psutil.Process) -> str:
    with contextlib.suppress(psutil.Error, OSError):  # it may still descend from one that has a mark
        return process.environ().get(MARK, "")
    return ""


if __name__ == "__main__":  # run by the warden, with the mark and the session of each run that there was
    marks = dict(word.split("=") for word in sys.argv[1:])
    _end(lambda found, _: found in marks, list(map(int, marks.values())))
