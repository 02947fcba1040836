"""A CLI's tool call, which arrives in pieces, as the log and a person see it."""

import difflib
import json
import os
from collections import Counter
from pathlib import Path
from typing import Any

from treadle.core import events as ev
from treadle.core.content import ToolCall, arguments_of
from treadle.core.text import encodable
from treadle.reporting.clis import DRIVEN_TOOLS, SERVER
from treadle.runners import dialects
from treadle.runners.dialects import Dialect, dig, text_of

MAX_OUTPUT = 2**20  # characters that are kept of a command's streamed output
MAX_COMPARED = 30_000  # pairs of equal lines, beyond which a diff replaces one stretch whole
MAX_PATH = 4096
EXACTLY = " with exactly "
EDITS = "edit files in its folder, apart from hidden ones"
OTHERS = "also moves or changes"
_FIELDS = ("title", "name", "kind", "status", "content", "locations", "rawInput", "rawOutput")
_COMMENTS = ("description", "justification")  # a model words these anew each time


class CliCall:
    def __init__(self, folder: Path, dialect: Dialect) -> None:
        self.id = ""  # in the log, once it is there; a CLI's own ids may repeat
        self.logged = ("", "")  # its tool and arguments there
        self.asked = False
        self.fields: dict[str, Any] = {}
        self._folder = folder
        self._dialect = dialect
        self._output = ""
        self._has_result = False  # its content came while it ran, and so is no mere description of it
        self._diffs: list[tuple[str, str]] | None = None

    def update(self, given: dict[str, Any]) -> None:
        status, content = given.get("status") or self.fields.get("status"), given.get("content")
        if status in ("completed", "failed") and (content == [] or not self._has_result):
            self.fields.pop("content", None)
        if content:
            self._has_result = bool(self.id) and status == "in_progress"
        if isinstance(meta := given.get("_meta"), dict):
            self.fields["_meta"] = self.fields.get("_meta", {}) | meta
        self.fields |= {name: given[name] for name in _FIELDS if given.get(name) not in (None, [], {})}
        edits = [item for item in self._content() if item.get("type") == "diff"]
        if edits and edits != self.fields.get("edits"):
            self.fields["edits"], self._diffs = edits, None  # its result may replace the content
        for path in dialects.OUTPUT:
            if isinstance(piece := dig(given, path), str):
                self._output = (self._output + piece)[-MAX_OUTPUT:]

    @property
    def done(self) -> bool:
        return self.fields.get("status") in ("completed", "failed")

    @property
    def kind(self) -> str:
        return str(self.fields.get("kind") or "other")

    @property
    def tool(self) -> str:
        if found := self._mcp_tool():
            return "__".join(found)
        title = self.fields.get("title") if self.kind == "other" else None
        return str(self.fields.get("name") or title or self.kind)[:200]

    def arguments(self) -> str:
        """The call's own input, with whatever else the CLI says of it that this lacks."""
        raw = self.fields.get("rawInput")
        if isinstance(raw, dict):
            found = dict(raw)
            if self.kind == "execute" and "command" not in raw and not self._mcp_tool():
                found.setdefault("title", self.fields.get("title"))
        else:
            found = {"title": self.fields.get("title"), "input": raw, "details": "" if self.done else self._text()}
            found = {
                name: value
                for name, value in found.items()
                if value and (name != "title" or "edits" not in self.fields)
            }
        edits, given = self.fields.get("edits", ()), {value for value in found.values() if isinstance(value, str)}
        if not all(isinstance(text := edit.get("newText"), str) and text in given for edit in edits):
            found.setdefault("diff", "\n".join(f"--- {path}\n+++ {path}\n{lines}" for path, lines in self._compare()))
        marked = [edit for edit in edits if self._dialect.marks_deletes and dig(edit, ("_meta", "kind")) == "delete"]
        deleted, named = [self._relative(str(edit.get("path"))) for edit in marked], set(map(self._relative, given))
        others = [path for path in self._others() if path not in named]
        found |= {name: paths for name, paths in (("deletes", deleted), (OTHERS, others)) if paths}
        return _json(found)

    def _others(self) -> list[str]:
        """Files that an edit names and has no diff for: Codex gives none for one that it moves away, or a large one."""
        named = [self._relative(str(item.get("path"))) for item in self._listed("locations") if self.kind == "edit"]
        shown = {path for path, _ in self._compare()} if named else set()
        return [path for path in named if path not in shown]

    def begin(self) -> ToolCall:
        self.id, self.logged = f"call_{os.urandom(12).hex()}", (self.tool, self.arguments())
        return ToolCall(self.id, *self.logged)

    def retire(self) -> None:
        self.id, self.fields, self._output, self._diffs = "", {"status": "completed"}, "", None

    def revision(self) -> ev.CallRevised | None:
        now = self.tool, self.arguments()
        if now[0] == self.logged[0] and arguments_of(now[1]) == (arguments_of(self.logged[1]) or {}):
            return None
        self.logged = now
        return ev.CallRevised(self.id, *now)

    def result(self) -> ev.ToolFinished:
        raw = self.fields.get("rawOutput")
        text = raw if isinstance(raw, str) else self._output or self._text() or ("" if raw is None else _json(raw))
        return ev.ToolFinished(self.id, text, error=self.fields.get("status") == "failed")

    def changes(self) -> list[ev.FileChanged]:
        return [ev.FileChanged(self.id, *each) for each in (*self._compare(), *((path, "") for path in self._others()))]

    def _compare(self) -> list[tuple[str, str]]:
        if self._diffs is None:
            self._diffs = [
                (self._relative(str(edit.get("path"))), diff(edit.get("oldText"), edit.get("newText")))
                for edit in self.fields.get("edits", ())
            ]
        return self._diffs

    @property
    def harmless(self) -> bool:
        """One of Treadle's own tools, which `treadle connect` allows too."""
        found = self._mcp_tool()
        return found is not None and found[0] == SERVER and found[1] in DRIVEN_TOOLS

    def rule(self) -> str:
        """What a grant made from this call would cover, in words. A later call is covered if its words are the same."""
        if found := self._mcp_tool():
            return f"call {found[1]} of the MCP server {found[0]}"
        paths = [item.get("path") for item in (*self.fields.get("edits", ()), *self._listed("locations"))]
        if self.kind == "edit" and paths and all(map(self._is_plain, paths)):
            return EDITS
        arguments = json.loads(self.arguments())
        if self.kind == "execute" and "command" in arguments:
            arguments = {name: value for name, value in arguments.items() if name not in _COMMENTS}
            if arguments.get("cwd") == str(self._folder):
                del arguments["cwd"]
        elif self.kind == "execute" and "details" in arguments and not isinstance(self.fields.get("rawInput"), dict):
            where = arguments["details"].partition("] (")[0]  # Gemini CLI: [the folder] (a comment)
            arguments["details"] = where.replace(str(self._folder), ".").removesuffix("]") + "]"
        exactly = json.dumps(arguments, sort_keys=True, ensure_ascii=False)
        return f"call {self.tool}{EXACTLY}{exactly}" if arguments and len(exactly) < 10_000 else ""

    def _mcp_tool(self) -> tuple[str, str] | None:
        match self._dialect.mcp_tool(self.fields):
            case str(server), str(tool):
                return server, tool
        return None

    def _is_plain(self, path: object) -> bool:
        """A hidden file may be a hook or a setting, and so be as good as any command."""
        if not isinstance(path, str) or len(path) > MAX_PATH or not path.isprintable() or path.startswith("~"):
            return False
        real, root = Path(os.path.realpath(self._folder / path)), self._folder.resolve()
        return real.is_relative_to(root) and not any(part.startswith(".") for part in real.relative_to(root).parts)

    def _relative(self, path: str) -> str:
        return path.removeprefix(f"{self._folder}{os.sep}")

    def _listed(self, name: str) -> list[dict[str, Any]]:
        return dialects.objects(self.fields.get(name))

    def _content(self) -> list[dict[str, Any]]:
        return self._listed("content")

    def _text(self) -> str:
        return "\n".join(filter(None, (text_of(item.get("content")) for item in self._content())))


def _json(value: object) -> str:
    return encodable(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def diff(old: object, new: object) -> str:
    """Unified, without line numbers: some CLIs send a whole file, and others only the part that changes."""
    before, after = str(old or "").splitlines(), str(new or "").splitlines()
    start = max(_shared(before, after) - 3, 0)
    end = max(_shared(before[start:][::-1], after[start:][::-1]) - 3, 0)
    before, after = before[start : len(before) - end], after[start : len(after) - end]
    counts = Counter(after)
    most = len(after) // 100 + 1 if len(after) >= 200 else len(after)  # difflib passes over commoner lines
    if len(before) + sum(counts[line] for line in before if counts[line] <= most) > MAX_COMPARED:
        return "\n".join(["@@", *(f"-{line}" for line in before), *(f"+{line}" for line in after)])
    lines = list(difflib.unified_diff(before, after, lineterm=""))[2:]
    return "\n".join("@@" if line.startswith("@@") else line for line in lines)


def _shared(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (ours, theirs) in pairs if ours != theirs), min(len(one), len(other)))
