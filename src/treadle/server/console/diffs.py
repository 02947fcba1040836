"""Unified diffs, as lines to draw."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from treadle.core.events import FileChanged
from treadle.runners.calls import diff

MAX_LINES, MAX_LINE = 2000, 2000  # that are drawn of one file
_KINDS = {"+": "added", "-": "removed", "@": "gap", "\\": "gap"}
_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")


class Line(NamedTuple):
    kind: str
    text: str
    number: int | None  # a coding CLI's own diffs have none


@dataclass
class File:
    path: str
    lines: list[Line] = field(default_factory=list)
    added: int = 0
    removed: int = 0
    left_out: int = 0
    note: str = ""

    def read(self, unified: str) -> "File":
        old = new = None
        for line in unified.removesuffix("\n").split("\n") if unified else ():
            kind, number = _KINDS.get(line[:1], "same"), None
            if hunk := _HUNK.match(line):
                old, new = int(hunk[1]), int(hunk[2])
            elif kind != "gap" and old is not None and new is not None:
                number = old if kind == "removed" else new
                old, new = old + (kind != "added"), new + (kind != "removed")
            self.added += kind == "added"
            self.removed += kind == "removed"
            if len(self.lines) >= MAX_LINES:
                self.left_out += 1
            elif kind != "gap" or self.lines:
                text = line.rpartition("@@")[2].strip() if kind == "gap" else line[1:].removesuffix("\r")
                self.lines.append(Line(kind, text[:MAX_LINE] + "…" * (len(text) > MAX_LINE), number))
        return self


def of_edit(edit: FileChanged) -> File:
    return File(edit.path).read(edit.diff)


def replacement(arguments: dict[str, Any]) -> tuple[tuple[str, ...], str]:
    """The two arguments that are a text before and after, and their diff, if that leaves no difference out."""
    for names in (("old_string", "new_string"), ("old", "new")):
        old, new = map(arguments.get, names)
        if isinstance(old, str) and isinstance(new, str) and old.endswith("\n") == new.endswith("\n"):
            plain = all("\n".join(text.splitlines()) == text.removesuffix("\n") for text in (old, new))
            if plain and (lines := diff(old, new).removeprefix("@@\n")) and lines.count("\n") < MAX_LINES:
                return names, lines
    return (), ""


def of_git(names: list[str], unified: str) -> list[File]:
    """Git gives names and diffs in the same order, and quotes odd names only in the diffs."""
    files: list[File] = []
    unnamed, previous = iter(names), None
    for piece in re.split(r"^diff --git ", unified, flags=re.MULTILINE)[1:]:
        heading, _, rest = piece.partition("\n")
        if heading != previous:  # a file that has become a link comes twice
            files.append(File(next(unnamed, heading)))
        facts, mark, hunks = rest.partition("\n@@")
        told = re.findall(r"^(?:new file|deleted file|rename from .*|new mode \d+|Binary)", facts, re.MULTILINE)
        files[-1].note, previous = ", ".join(told), heading
        files[-1].read(mark[1:] + hunks)
    return [*files, *(File(name, note="left out") for name in unnamed)]
