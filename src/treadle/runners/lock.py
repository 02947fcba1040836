"""One process for each branch on a device.

The lease says who may write. This lock is held for longer: from before a CLI starts, which is before anything is
logged, until the last of its children has gone.
"""

import contextlib
import os
import sys
from typing import BinaryIO

from treadle import settings
from treadle.store.records import receipts


class Lock:
    def __init__(self, store: str, thread: str, branch: str) -> None:
        self._path = settings.home() / "locks" / receipts.key(store, thread, branch).hex()
        self._file: BinaryIO | None = None
        self.was_left = False  # by a process that was killed, whose CLI may still be there

    def take(self) -> bool:
        if sys.platform == "win32":  # there is no process to guard, and `Child` says why
            return True
        import fcntl

        while self._file is None:
            settings.home().mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.parent.mkdir(exist_ok=True)
            self.was_left = self._path.exists()
            file = self._path.open("ab")
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                file.close()
                return False
            if os.fstat(file.fileno()).st_nlink:
                self._file = file
            else:  # its last holder has removed it
                file.close()
        return True

    def release(self) -> None:
        if self._file is not None:
            with contextlib.suppress(OSError):
                self._path.unlink()
            self._file.close()
            self._file = None
