"""Settings, which come from the environment and are read when they are needed."""

import os
import sys
import zlib
from collections.abc import Mapping
from pathlib import Path

from treadle.core.errors import StoreError, TreadleError
from treadle.core.text import encodable, one_line

DRIVEN = "TREADLE_THREAD"  # in the environment of a coding CLI that Treadle drives: its thread and branch
_MISTAKEN = ("postgresql:", "postgres:", "host=", "dbname=", "user=", "password=")  # beginnings of no file's name


def home() -> Path:
    if given := os.environ.get("TREADLE_HOME"):
        return Path(os.path.expanduser(given))
    from platformdirs import user_data_path

    return user_data_path("treadle", appauthor=False)


def store_location(given: str | os.PathLike[str] | None = None) -> str:
    """An absolute path or a URL. A path that ends in .url is of a file that holds the URL."""
    location = (os.environ.get("TREADLE_STORE") or str(home() / "treadle.db")) if given is None else os.fspath(given)
    if pointer := location.endswith(".url") and "://" not in location:
        try:
            location = Path(os.path.expanduser(location)).read_text("utf-8-sig", "replace").strip()
        except OSError as error:
            raise StoreError("bad_location", f"cannot read a store's URL from {location}: {error.strerror}") from None
    if is_url(location):
        return location
    start = next(filter(location.startswith, _MISTAKEN), "".join(location.partition("://")[:2]))  # with no password
    if pointer or "://" in location or location.startswith(_MISTAKEN) or location in ("", ":memory:"):
        seen = "what that file holds" if pointer else repr(start if start == location else f"{start}…")
        raise StoreError("bad_location", f"a store is the path of a SQLite file or a postgresql:// URL, not {seen}")
    if (path := os.path.realpath(os.path.expanduser(location))) != encodable(path):
        raise StoreError("bad_location", f"a store's path must be valid UTF-8, and {path!a} is not")
    return path


def is_url(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def shown(location: str) -> str:
    """Without the parts of a URL that may hold a password. With a ? before an @, any of it may."""
    if not is_url(location):
        return location
    secret, _, rest = location.partition("://")[2].rpartition("@")
    return f"postgresql://{'…' if '?' in secret else rest.partition('?')[0]}"


def without_secrets(environment: Mapping[str, str]) -> dict[str, str]:
    """For a program that a model controls, and may have print its variables."""
    kept = {name: value for name, value in environment.items() if name != "TREADLE_TOKEN"}
    return kept | {"TREADLE_STORE": as_argument(store)} if (store := kept.get("TREADLE_STORE")) else kept


def as_argument(location: str) -> str:
    """For a command line or another program's settings, where others could read a URL: a private file that holds it."""
    if not is_url(location):
        return location
    path = home().resolve() / "stores" / f"{zlib.crc32(os.fsencode(location)):08x}.url"
    if not path.exists():
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
        (draft := path.with_suffix(f".{os.getpid()}")).write_text(location, "utf-8")
        draft.replace(path)
    return str(path)


def own_command(store: str, *words: str) -> list[str]:
    """`treadle` for a coding CLI to start, which may not pass the environment on. -P keeps its project's files out."""
    places = ["--home", str(home().resolve()), "--store", as_argument(store)]
    return [sys.executable, "-P", "-m", "treadle", *words, *places]


def scratch() -> Path:
    """Where threads with no node have their folders."""
    return home().resolve() / "work"


def worktrees() -> Path:
    return home().resolve() / "worktrees"


def use(home: str | None, store: str | None) -> None:
    """For a process that a coding CLI starts, which may not pass the environment on."""
    os.environ.update({name: value for name, value in (("TREADLE_HOME", home), ("TREADLE_STORE", store)) if value})


def device() -> str:
    """The name under which this machine's runs are shown."""
    import socket

    return one_line(os.environ.get("TREADLE_DEVICE", "")) or socket.gethostname()


def seconds(name: str, default: float, least_ms: int = 1) -> float:
    """A setting that is given in milliseconds."""
    if not (given := os.environ.get(name, "").strip()):
        return default
    if not given.isdecimal() or len(given) > 13 or int(given) < least_ms:
        raise TreadleError(
            "bad_setting", f"{name} is a whole number of milliseconds from {least_ms}, not {given!r:.100}"
        )
    return int(given) / 1000


def gap_seconds() -> float:
    return seconds("TREADLE_TELEMETRY_GAP_MS", 45)


def idle_seconds() -> float:
    return seconds("TREADLE_RUN_IDLE_MS", 30 * 60)


def start_seconds() -> float:
    return seconds("TREADLE_START_MS", 60)


def drain_seconds() -> float:
    return seconds("TREADLE_DRAIN_MS", 25, least_ms=0)


def lease_seconds() -> float:
    return seconds("TREADLE_LEASE_MS", 15, least_ms=100)
