"""The programs that `install` put in NODE_TOOLS. None is looked for on PATH, and none inherits this environment."""

import os
from pathlib import Path

import pytest


def folder():
    if not os.environ.get("NODE_TOOLS"):
        (pytest.fail if os.environ.get("REQUIRE_NODE_TOOLS") else pytest.skip)(
            "needs NODE_TOOLS: see tests/node/install"
        )
    return Path(os.environ["NODE_TOOLS"]).resolve()


def environment(home, scratch):
    for path in (home, scratch):
        path.mkdir(exist_ok=True)
    return {
        "HOME": str(home),
        "TMPDIR": str(scratch),
        "PATH": f"{folder() / 'bin'}:/usr/bin:/bin",
        "SHELL": "/bin/bash",
    }
