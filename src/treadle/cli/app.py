"""The `treadle` command, put together from its groups."""

import sys
from typing import Annotated

import typer

from treadle.cli.commands import acting, coding, looking, operating, running, serving
from treadle.cli.terminal import say

app = typer.Typer(
    help="Durable threads for AI agents.",
    epilog="Exit codes: 0 done, 1 failed, 2 refused, 3 parked, 4 budget exhausted, 5 store error, 130 cancelled.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for group in (running, serving, looking, acting, coding, operating):
    app.add_typer(group.app)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    app(prog_name="treadle")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"treadle {version('treadle')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass
