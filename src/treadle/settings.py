"""Settings, which come from the environment and are read when they are needed."""

import os
from pathlib import Path

from treadle.core.errors import TreadleError

DRIVEN = "TREADLE_THREAD"  # in the environment of a coding CLI that Treadle drives: its thread and branch


def home() -> Path:
    if given := os.environ.get("TREADLE_HOME"):
        return Path(given).expanduser()
    from platformdirs import user_data_path

    return user_data_path("treadle", appauthor=False)


def store_location() -> str:
    return os.environ.get("TREADLE_STORE") or str(home() / "treadle.db")


def scratch() -> Path:
    """Where threads with no node have their folders."""
    return home().resolve() / "work"


def worktrees() -> Path:
    return home().resolve() / "worktrees"


def store_path() -> Path:
    return Path(store_location()).expanduser().resolve()


def use(home: str | None, store: str | None) -> None:
    """For a process that a coding CLI starts, which may not pass the environment on."""
    os.environ.update({name: value for name, value in (("TREADLE_HOME", home), ("TREADLE_STORE", store)) if value})


def device() -> str:
    """The name under which this machine's runs are shown."""
    import socket

    return os.environ.get("TREADLE_DEVICE") or socket.gethostname()


def seconds(name: str, default: float, least_ms: int = 1) -> float:
    """A setting that is given in milliseconds."""
    if not (given := os.environ.get(name)):
        return default
    if not given.strip().isdecimal() or not least_ms <= int(given[:20]) < 10**13:
        raise TreadleError("bad_setting", f"{name} is a whole number of milliseconds from {least_ms}, not {given!r}")
    return int(given) / 1000


def gap_seconds() -> float:
    return seconds("TREADLE_TELEMETRY_GAP_MS", 45)


def idle_seconds() -> float:
    return seconds("TREADLE_RUN_IDLE_MS", 30 * 60)


def start_seconds() -> float:
    return seconds("TREADLE_START_MS", 60)


def lease_seconds() -> float:
    return seconds("TREADLE_LEASE_MS", 15, least_ms=100)
