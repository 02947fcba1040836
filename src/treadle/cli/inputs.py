"""Turning what was typed on a command line into values."""

import contextlib
import importlib
import io
import os
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any

from treadle.cli.terminal import note
from treadle.core.content import MAX_MESSAGE_BYTES, Attachment, Document, Image, arguments_of
from treadle.core.errors import TreadleError
from treadle.core.text import encodable
from treadle.core.usage import LIMITS
from treadle.store.store import Store

if TYPE_CHECKING:
    from treadle.agents import Agent


def load_agent(source: str) -> "Agent[Any]":
    """Import `module:attribute`, or `path/to/file.py:attribute`, from the current folder."""
    from treadle.agents import Agent

    name, _, attribute = source.rpartition(":")
    if not name or not attribute or (name.startswith(".") and not name.endswith(".py")):
        raise TreadleError("bad_agent", f"--agent is module:attribute, such as shop:support, not {source!r}")
    folder, file = Path.cwd(), None
    if name.endswith(".py"):
        if not os.path.isfile(name):
            raise TreadleError("bad_agent", f"there is no file {folder / name}")
        file = Path(name).resolve()
        folder, name = file.parent, file.stem
        if "." in name:
            raise TreadleError("bad_agent", f"cannot import {file}, whose name has a dot before .py; rename it")
    sys.path.insert(0, str(folder))
    try:
        module = importlib.import_module(name)
    except SystemExit:
        remedy = 'put what it does as a script under `if __name__ == "__main__":`'
        raise TreadleError("bad_agent", f"{name} exits when it is imported; {remedy}") from None
    except Exception as error:
        if not isinstance(error, ModuleNotFoundError | TreadleError):
            note(traceback.format_exc())
        raise TreadleError("bad_agent", f"cannot import {name} from {folder}: {error}") from error
    if file and Path(getattr(module, "__file__", None) or "").resolve() != file:
        raise TreadleError("bad_agent", f"cannot import {file}, since {module!r} has its name; rename it")
    if not isinstance(agent := getattr(module, attribute, None), Agent):
        agents = ", ".join(key for key, value in vars(module).items() if isinstance(value, Agent)) or "none"
        raise TreadleError("bad_agent", f"{attribute} is not an Agent of {module!r}, whose agents are: {agents}")
    return agent


def load_agents(sources: list[str], store: Store) -> "list[Agent[Any]]":
    """For a server or a worker."""
    agents = list(map(load_agent, sources))
    for agent in agents:
        if agent.store.location != store.location:
            note(f"{agent.name} runs on the store that TREADLE_STORE chooses, and not on its own.")
    return agents


def parse_arguments(text: str) -> dict[str, Any]:
    if (arguments := arguments_of(encodable(text))) is None:
        raise TreadleError("bad_input", f'the arguments must be a JSON object, such as {{"cents": 5}}, not {text!r}')
    return arguments


def parse_limits(pairs: list[str]) -> dict[str, float | None]:
    limits: dict[str, float | None] = {}
    for pair in pairs:
        name, _, value = pair.partition("=")
        with contextlib.suppress(ValueError):
            if name in LIMITS:
                limits[name] = None if value == "none" else int(value) if value.isdecimal() else float(value)
                continue
        raise TreadleError("bad_input", f"--budget is LIMIT=NUMBER, with one of {', '.join(LIMITS)}, not {pair!r}")
    return limits


def read_attachment(path: Path) -> Attachment:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MESSAGE_BYTES + 1)
    except OSError as error:
        raise TreadleError("bad_input", f"cannot read {path}: {error.strerror}") from error
    if not data:
        raise TreadleError("bad_input", f"{path} is empty")
    if len(data) > MAX_MESSAGE_BYTES:
        raise TreadleError("too_large", f"{path} is larger than {MAX_MESSAGE_BYTES // 2**20} MB")
    try:
        return Image(data)
    except TreadleError:
        return Document(data, path.name)


def read_stdin() -> str:
    if sys.stdin is None:
        return ""
    try:
        return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig").read(MAX_MESSAGE_BYTES + 1)
    except UnicodeDecodeError as error:
        raise TreadleError("bad_input", f"standard input is not UTF-8 text ({error.reason})") from error
