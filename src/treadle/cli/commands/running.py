"""The commands that run an agent in this terminal."""

import asyncio
import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from treadle.cli import inputs
from treadle.cli.common import Branch, Instance, Json, NodeId, Runner, Worktree, errors, finish
from treadle.cli.terminal import note
from treadle.core.errors import TreadleError
from treadle.store.store import default_store

app = typer.Typer()


@app.command()
def run(
    message: Annotated[str | None, typer.Argument(help="What to say; - reads it from standard input.")] = None,
    agent: Annotated[
        str | None,
        typer.Option(
            metavar="MODULE:ATTRIBUTE",
            help="By default the thread's own, else a CLI that is default_runner, else assistant.",
        ),
    ] = None,
    runner: Runner = None,
    instance: Instance = None,
    node: NodeId = None,
    worktree: Worktree = False,
    thread: Annotated[str | None, typer.Option(metavar="ID", help="Carry this thread on.")] = None,
    branch: Branch = "main",
    attach: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="An image, PDF or text file.")] = None,
    budget: Annotated[list[str] | None, typer.Option(metavar="LIMIT=N", help="Such as cost_usd=2.")] = None,
    as_json: Json = False,
) -> None:
    """Run an agent or a coding CLI, and stream its answer. Ctrl-C cancels the turn."""
    from treadle.cli.run import run

    with errors(as_json):
        limits = inputs.parse_limits(budget or [])
        with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):  # tools may print
            if runner or instance or node or worktree or (not agent and _is_coding(thread, branch)):
                from treadle.cli import drive

                if agent or (thread and (runner or instance or node or worktree)):
                    problem = "--runner, --instance, --node and --worktree begin a coding CLI's thread"
                    raise TreadleError("bad_input", f"{problem}, so they do not go with --agent or --thread")
                start = drive.Start(runner, instance, node, worktree)
                result = drive.run(message, thread or start, branch, attach or [], limits, as_json)
            else:
                result = run(message, agent, thread, branch, attach or [], limits, as_json)
    finish(result, as_json)


def _is_coding(id: str | None, branch: str) -> bool:
    if id is None:
        from treadle import config
        from treadle.runners.catalog import Catalog

        default, known = (given := config.load()).default_runner, Catalog(given).runners
        if default is not None and default not in known:
            note(f"default_runner is {default!r}, which is no coding CLI, so the built-in assistant answers.", dim=True)
        return default in known
    state = asyncio.run(default_store().logs.open(id, branch)).state
    return state.cli is not None or state.report is not None


@app.command()
def demo() -> None:
    """Watch a thread survive a killed process. Needs no key."""
    from treadle.cli.demo import demo

    with errors(False):
        demo()
