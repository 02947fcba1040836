"""The process behind a hook or a stdio connection. Both are children of their CLI, which is how they meet."""

import contextlib
import os
from pathlib import PurePath

import psutil

from treadle import settings
from treadle.store.leases import pid_space

_WRAPPERS = {
    "sh",
    "bash",
    "dash",
    "zsh",
    "fish",
    "ash",
    "ksh",
    "env",
    "timeout",
    "uv",
    "uvx",
    "cmd",
    "pwsh",
    "powershell",
}
CLOCK_SLACK = 2.0  # a start time is counted from the boot time, which is known to a second


def cli_of(pid: int) -> psutil.Process | None:
    """The nearest ancestor that is more than a way to start a command."""
    try:
        process = psutil.Process(pid).parent()
        while process is not None and PurePath(process.name()).stem in _WRAPPERS:
            process = process.parent()
    except psutil.Error:
        return None
    return process


def driven_thread(cli: psutil.Process | None) -> tuple[str, str] | None:
    """The thread and branch, if Treadle drives that CLI. Codex does not pass its environment on to an MCP server."""
    found = os.environ.get(settings.DRIVEN, "")
    with contextlib.suppress(psutil.Error):
        found = found or (cli.environ().get(settings.DRIVEN, "") if cli else "")
    thread, _, branch = found.partition("/")
    return (thread, branch) if branch else None


def is_gone(process: str, seen: float) -> bool:
    """One that started after it was last seen only has the same id. One elsewhere cannot be checked."""
    space, _, pid = process.rpartition(" ")
    if space != pid_space():
        return False
    try:
        found = psutil.Process(int(pid))
        return found.status() == psutil.STATUS_ZOMBIE or found.create_time() > seen + CLOCK_SLACK
    except psutil.AccessDenied:
        return False
    except psutil.NoSuchProcess:
        return True
