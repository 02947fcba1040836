"""Changing one table of a TOML file that people keep by hand. Every other line stays as it is."""

import contextlib
import re
import tomllib
from typing import Any

import tomlkit

_HEADER = re.compile(r"""\s*\[\[?((?:[\w. \t-]|"(?:[^"\\]|\\.)*"|'[^']*')+)\]\]?\s*(#.*)?""", re.S)
_PADDING = re.compile(r"""[\s"']""")


def rewrite(text: str, new: dict[str, Any], name: str) -> str:
    """Make it hold `new`, which differs only in the table `name`. That is taken out, and put at the end."""
    kept: list[str] = []
    inside = False
    for line in text.splitlines(keepends=True):
        if header := _HEADER.fullmatch(line):
            inside = f"{_PADDING.sub('', header[1])}.".startswith(f"{name}.")
            if inside and kept and not kept[-1].strip():
                kept.pop()
        if not inside or line.lstrip().startswith("#") or not line.strip():
            kept.append(line)
    table: Any = new
    for key in name.split("."):
        table = table.get(key, {})
    result = "".join(kept)
    if table:
        for key in reversed(name.split(".")):
            table = {key: table}
        gap = "\n" if result.endswith("\n") else "\n\n" if result else ""
        result += gap + tomlkit.dumps(table)
    with contextlib.suppress(tomllib.TOMLDecodeError):
        empty: dict[str, Any] = {name.partition(".")[0]: {}}  # the user's own header for the parent may be left
        if tomllib.loads(result) in (new, empty | new):
            return result
    raise ValueError(f"its layout leaves no safe way to change [{name}]; write each server as a table of its own")
