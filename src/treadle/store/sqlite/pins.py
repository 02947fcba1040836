"""Keep a store visibly in use, whatever else its process does with the file.

SQLite marks a database as open with POSIX locks, which a process loses when it closes any descriptor of
the file: a tool that searches the store's folder is enough. The next SQLite to close the database then
believes itself the last, and deletes the WAL under us, with all that we commit from then on. Linux has
locks that belong to one descriptor, so there we take the same two locks again in that form.
"""

import contextlib
import os
import struct
import sys
import threading
from collections.abc import Callable
from pathlib import Path

# From SQLite's file formats: the database's shared lock, and the WAL index's "dead man switch".
_RANGES = {"": (0x40000002, 510), "-shm": (128, 1)}

_lock = threading.RLock()  # the garbage collector may release a pin at any point
_pins: dict[tuple[int, int], "Pin"] = {}


class Pin:
    """One for each file, shared by the process's connections to it: closing its descriptors would cost them too."""

    def __init__(self, key: tuple[int, int]) -> None:
        self._key = key
        self._users = 0
        self._descriptors: list[int] = []

    @classmethod
    def of(cls, path: Path) -> "Pin":
        """Call this before connecting."""
        status = path.stat()
        with _lock:
            pin = _pins.setdefault(key := (status.st_dev, status.st_ino), cls(key))
            pin._users += 1
            return pin

    def hold(self, path: Path) -> None:
        """Call this once the connection has read from the WAL."""
        with _lock:
            if sys.platform == "linux" and not self._descriptors:
                for suffix, (start, length) in _RANGES.items():
                    self._descriptors.append(os.open(f"{path}{suffix}", os.O_RDONLY))
                    _set_lock(self._descriptors[-1], True, start, length)

    def release(self, disconnect: Callable[[], None]) -> None:
        with _lock:
            self._users -= 1
            if self._users:
                return disconnect()
            del _pins[self._key]
            for descriptor in self._descriptors:  # so that the last connection can tidy up
                _set_lock(descriptor, False, 0, 0)
            disconnect()
            for descriptor in self._descriptors:
                os.close(descriptor)
            return None


def _set_lock(descriptor: int, held: bool, start: int, length: int) -> None:
    if sys.platform == "linux":
        import fcntl

        flock = struct.pack("hhqqi4x", fcntl.F_RDLCK if held else fcntl.F_UNLCK, os.SEEK_SET, start, length, 0)
        with contextlib.suppress(OSError):  # some file systems have no such locks
            fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, flock)
