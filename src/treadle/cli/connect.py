"""`treadle connect` and `disconnect`: Treadle's entries in a coding CLI's own configuration."""

import codecs
import difflib
import json
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from treadle import settings
from treadle.cli import jsonc
from treadle.core.errors import TreadleError
from treadle.reporting.arguments import TOOLS
from treadle.reporting.clis import CLIS, SERVER

Table = dict[str, Any]
Edit = Callable[[Table], None]

HARMLESS = (*TOOLS, "quaero")  # these need no permission; a provider's tools still do
_OUR_HOOK = re.compile(r"\btreadle'? hook\b")


@dataclass
class FileChange:
    path: Path
    old: bytes
    new: bytes

    def diff(self) -> list[str]:
        """Without the lines around, which may hold secrets."""
        old, new = (data.decode("utf-8-sig").splitlines() for data in (self.old, self.new))
        return [line for line in difflib.unified_diff(old, new, n=0) if not line.startswith(("---", "+++", "@@"))]

    def apply(self) -> None:
        target = self.path.resolve()  # it may be a link into the user's dotfiles
        try:
            if self.new.strip() in (b"", b"{}") and not self.path.is_symlink():
                return self.path.unlink()
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=target.parent, prefix=f".{target.name}", delete=False) as file:
                file.write(self.new)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, file.name)
            return os.replace(file.name, target)
        except OSError as error:
            raise TreadleError("bad_config", f"cannot write {self.path}: {error.strerror}") from None


def plan(cli: str, *, connect: bool) -> list[FileChange]:
    """Every file is read and checked before any is written."""
    changes = [_change(path, edits) for path, edits in _edits(cli, connect).items()]
    return [change for change in changes if change.new != change.old]


def _edits(cli: str, on: bool) -> dict[Path, list[Edit]]:
    start = [sys.executable, "-P", "-m", "treadle"]  # -P keeps a project's own files from being imported
    # A CLI may not pass the environment on.
    places = ["--home", str(settings.home().resolve()), "--store", str(settings.store_path())]
    entry: Table = {"command": start[0], "args": (*start[1:], "mcp", *places)}
    hook = {"type": "command", "command": shlex.join([*start, "hook", cli, *places]), "timeout": CLIS[cli].timeout}

    def hooks(table: Table) -> None:
        _set_hooks(table, list(CLIS[cli].events) if on else [], hook)

    def server(section: str, **more: Any) -> Edit:
        return lambda table: _set_server(table, section, entry | more if on else None)

    def folder(variable: str, default: Path) -> Path:
        return Path(os.environ.get(variable) or default).expanduser()

    home = Path.home()
    if cli == "claude":
        return {
            folder("CLAUDE_CONFIG_DIR", home) / ".claude.json": [server("mcpServers", type="stdio")],
            folder("CLAUDE_CONFIG_DIR", home / ".claude") / "settings.json": [
                hooks,
                lambda table: _allow_in_claude(table, on),
            ],
        }
    if cli == "codex":  # it asks for no permission where a tool says that it is harmless
        codex = folder("CODEX_HOME", home / ".codex")
        return {codex / "config.toml": [server("mcp_servers", required=True)], codex / "hooks.json": [hooks]}
    gemini = folder("GEMINI_CLI_HOME", home) / ".gemini"
    return {
        gemini / "settings.json": [server("mcpServers"), hooks],
        gemini / "policies" / "treadle.toml": [lambda table: _allow_in_gemini(table, on)],
    }


def _change(path: Path, edits: list[Edit]) -> FileChange:
    try:
        old = path.read_bytes() if path.exists() else b""
        text, toml = old.decode("utf-8-sig"), path.suffix == ".toml"
        crlf = text.count("\r\n") == text.count("\n") > 0
        text = text.replace("\r\n", "\n") if crlf else text
        source = text if toml or text.strip() else "{}\n"
        table = _typed(tomlkit.parse(source) if toml else jsonc.loads(source), dict, "the file")
        for edit in edits:
            edit(table)
        new = tomlkit.dumps(table) if toml else jsonc.rewrite(source, table)
    except (OSError, ValueError, RecursionError, TOMLKitError) as error:
        raise TreadleError("bad_config", f"{path} was left as it is: {error}") from None
    if new == source:
        return FileChange(path, old, old)
    new = new.rstrip("\n") + "\n" if toml else new  # tomlkit leaves the blank line before a table that has gone
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return FileChange(path, old, mark + (new.replace("\n", "\r\n") if crlf else new).encode())


def _typed(value: Any, kind: type, name: str) -> Any:
    if not isinstance(value, kind):
        raise ValueError(f"{name} should hold {'an array' if kind is list else 'an object'}")
    return value


def _put(table: Table, key: str, old: Any, new: Any) -> None:
    """What we have emptied goes, and what we have not touched stays as it is."""
    if new != old and new:
        table[key] = new
    elif new != old:
        del table[key]


def _set_server(table: Table, section: str, entry: Table | None) -> None:
    servers = _typed(table.get(section, {}), dict, section)
    present = _typed(servers.get(SERVER, {}), dict, f"{section}.{SERVER}")
    ours = present.get("args", [])[1:4] == ["-m", "treadle", "mcp"]
    if entry is None:
        if ours:
            del servers[SERVER]
            if not servers:
                del table[section]
    elif present and not ours:
        raise ValueError(f"it has an MCP server named {SERVER} of your own; remove or rename that first")
    elif present:
        present.update(
            {key: value for key, value in entry.items() if json.dumps(present.get(key)) != json.dumps(value)}
        )
    elif section in table:
        servers[SERVER] = entry
    else:
        table[section] = {SERVER: entry}


def _set_hooks(table: Table, events: list[str], hook: Table) -> None:
    old = _typed(table.get("hooks", {}), dict, "hooks")
    new = dict(old)
    for event in [*old, *(event for event in events if event not in old)]:
        groups = old.get(event, [])
        if event in events or isinstance(groups, list):
            others = [
                kept for group in _typed(groups, list, f"hooks.{event}") if (kept := _without_ours(group)) is not None
            ]
            _put(new, event, groups, others + [{"hooks": [hook]}] * (event in events))
    _put(table, "hooks", old, new)


def _without_ours(group: Any) -> Any:
    hooks = group.get("hooks") if isinstance(group, dict) else None
    if not isinstance(hooks, list) or not hooks:
        return group
    others = [hook for hook in hooks if not (isinstance(hook, dict) and _OUR_HOOK.search(str(hook.get("command"))))]
    return {**group, "hooks": others} if others else None


def _allow_in_claude(table: Table, on: bool) -> None:
    old, names = _typed(table.get("permissions", {}), dict, "permissions"), [f"mcp__{SERVER}__{t}" for t in HARMLESS]
    listed, new = _typed(old.get("allow", []), list, "permissions.allow"), dict(old)
    _put(new, "allow", listed, [name for name in listed if name not in names] + names * on)
    _put(table, "permissions", old, new)


def _allow_in_gemini(table: Table, on: bool) -> None:
    ours = {"mcpName": SERVER, "toolName": list(HARMLESS), "decision": "allow", "priority": 100}
    rules = _typed(table.get("rule", []), list, "rule")
    if (ours in rules) != on:
        _put(table, "rule", rules, [rule for rule in rules if rule != ours] + [ours] * on)
