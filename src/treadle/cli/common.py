"""What all commands share: how they fail, and how they are asked for JSON."""

import contextlib
from collections.abc import Iterator
from typing import Annotated

import typer

from treadle.cli.terminal import note, print_json
from treadle.core.errors import StoreError, TreadleError

EXIT_CODES = {
    "completed": 0,
    "failed": 1,
    "refused": 2,
    "parked": 3,
    "budget_exhausted": 4,
    "store": 5,
    "cancelled": 130,
}

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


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
