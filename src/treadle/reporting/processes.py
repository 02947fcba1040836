"""The process behind a hook or a stdio connection. Both are children of their CLI, which is how they meet."""

import contextlib
import os
import re
from pathlib import PurePath

import psutil

from treadle import settings

_WRAPPERS = re.compile(r"(ba|da|z|fi|a|k|pw)?sh|env|timeout|uvx?|cmd|powershell")


def cli_of(pid: int) -> psutil.Process | None:
    """The nearest ancestor that is more than a way to start a command."""
    try:
        process = psutil.Process(pid).parent()
        while process is not None and _WRAPPERS.fullmatch(PurePath(process.name()).stem):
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
