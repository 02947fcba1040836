"""Writing to a terminal. Text from users, models and tools is shown, never obeyed."""

import contextlib
import json
import logging
import re
import sys
from collections.abc import Sequence
from typing import Any

import msgspec
import typer

# Control characters but tab and newline, lone surrogates, and the marks that hide or reorder text.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff\U000e0000-\U000e007f]"
)


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def brief(text: str, width: int = 160) -> str:
    line = " ".join(text[: width * 4].split())
    return line if len(line) <= width and len(text) <= width * 4 else f"{line[: width - 1]}…"


def say(text: str = "", *, err: bool = False, nl: bool = True, **style: Any) -> None:
    typer.secho(safe(text), err=err, nl=nl, **style)


def note(text: str = "", **style: Any) -> None:
    """Say something that is not the answer, so that stdout can be piped."""
    say(text, err=True, **style)


class _SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return safe(super().format(record))


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_SafeFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))


def print_json(value: object) -> None:
    typer.echo(json.dumps(msgspec.to_builtins(value)))


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def forget_typing() -> None:
    """What was typed before a question was shown is no answer to it."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def ask(prompt: str) -> str:
    """Raises EOFError at Ctrl-D."""
    if not sys.stdout.isatty():  # `input` would write its prompt there
        note(f"{prompt} ", nl=False)
        return input().strip()
    with contextlib.suppress(ImportError):
        import readline  # gives `input` editing, long lines, and pastes of several

        if sys.platform != "win32" and "libedit" not in (readline.__doc__ or ""):
            readline.parse_and_bind("set enable-bracketed-paste on")
    return input(f"{prompt} ").strip()
