"""The tool that runs a command."""

import asyncio
import contextlib
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from treadle.agents import Tool, tool
from treadle.settings import without_secrets

MAX_OUTPUT = 2**20
# Runs the command, and kills its group when our end of the pipe closes, as it does however this process dies.
_TETHERED = 'exec 3<&0; (read _ <&3; kill -KILL 0) & exec sh -c "$1" </dev/null 3<&-'
_KEYS = {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY", "OPENAI_ADMIN_KEY"}


def shell_tool(folder: Path) -> Tool[..., Any]:
    @tool(approval=True)
    async def run_command(command: str, seconds: Annotated[float, Field(gt=0, le=3600)] = 120) -> str:
        """Run a shell command in the working folder, with no input. It is stopped after `seconds`."""
        if sys.platform == "win32":
            raise OSError("running a command needs Linux or macOS, and this is Windows")
        lifeline, ours = os.pipe()
        # The output goes to a file, since a pipe would stay open for as long as any child of the command lives.
        with open(lifeline, "rb") as theirs, open(ours, "wb"), tempfile.TemporaryFile() as output:
            process = await asyncio.create_subprocess_exec(
                *("sh", "-c", _TETHERED, "sh", command),
                cwd=folder,
                env={name: value for name, value in without_secrets(os.environ).items() if name not in _KEYS},
                stdin=theirs,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
            try:
                ending = f"Exit code {await asyncio.wait_for(process.wait(), seconds)}."
            except TimeoutError:
                ending = f"Stopped after {seconds:g} seconds; it may have done part of its work."
            finally:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                await process.wait()
            skipped = output.seek(max(output.seek(0, os.SEEK_END) - MAX_OUTPUT, 0))
            text = output.read(MAX_OUTPUT).decode(errors="replace")
        return (
            f"{ending}\n[The first {skipped} bytes of output are left out.]\n{text}" if skipped else f"{ending}\n{text}"
        )

    return run_command
