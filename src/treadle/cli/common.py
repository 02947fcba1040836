"""What all commands share: how they fail, and how they are asked for JSON."""

import contextlib
from collections.abc import Iterator
from typing import Annotated, Any, NoReturn

import typer

from treadle.cli.terminal import note, print_json
from treadle.core.errors import StoreError, TreadleError
from treadle.core.results import RunResult

EXIT_CODES = {
    "completed": 0,
    "failed": 1,
    "refused": 2,
    "parked": 3,
    "budget_exhausted": 4,
    "store": 5,
    "cancelled": 130,
}

ThreadId = Annotated[str, typer.Argument(metavar="THREAD", show_default=False)]
Branch = Annotated[str, typer.Option(metavar="NAME", help="The thread's branch.")]
Runner = Annotated[str | None, typer.Option(metavar="NAME", help="A coding CLI: claude, codex, gemini, or your own.")]
Instance = Annotated[str | None, typer.Option(metavar="NAME", help="The runner's profile, from treadle.toml.")]
NodeId = Annotated[str | None, typer.Option(metavar="ID", help="By default, the node that holds this folder.")]
Worktree = Annotated[bool, typer.Option("--worktree", help="Work in a git worktree of its own.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def finish(result: RunResult[Any] | None, as_json: bool) -> NoReturn:
    if result and as_json:
        print_json(result.outcome())
    raise typer.Exit(EXIT_CODES[result.status] if result else 0)


@contextlib.contextmanager
def errors(as_json: bool) -> Iterator[None]:
    try:
        yield
    except TreadleError as error:
        note(str(error), fg="red")
        if as_json:
            print_json({"error": {"code": error.code, "message": error.message}})
        raise typer.Exit(EXIT_CODES["store" if isinstance(error, StoreError) else "refused"]) from None
    except KeyboardInterrupt:
        raise typer.Exit(EXIT_CODES["cancelled"]) from None
