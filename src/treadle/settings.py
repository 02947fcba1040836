"""Settings, which come from the environment and are read when they are needed."""

import os
from pathlib import Path

from treadle.core.errors import TreadleError


def home() -> Path:
    if given := os.environ.get("TREADLE_HOME"):
        return Path(given).expanduser()
    from platformdirs import user_data_path

    return user_data_path("treadle", appauthor=False)


def store_location() -> str:
    return os.environ.get("TREADLE_STORE") or str(home() / "treadle.db")


def store_path() -> Path:
    return Path(store_location()).expanduser().resolve()


def lease_seconds() -> float:
    given = os.environ.get("TREADLE_LEASE_MS") or "15000"
    if not given.strip().isdecimal() or int(given) < 100:
        raise TreadleError("bad_setting", f"TREADLE_LEASE_MS is a whole number of milliseconds from 100, not {given!r}")
    return int(given) / 1000
