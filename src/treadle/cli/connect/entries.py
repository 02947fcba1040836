"""`treadle connect` and `disconnect`: Treadle's entries in a coding CLI's own configuration."""

import codecs
import copy
import json
import os
import re
import shlex
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from treadle import settings
from treadle.cli.connect import jsonc, toml_edit
from treadle.core.errors import TreadleError
from treadle.reporting.arguments import TOOLS
from treadle.reporting.clis import CLIS, SERVER

Table = dict[str, Any]
Edit = Callable[[Table], None]

HARMLESS = (*TOOLS, "quaero")  # these need no permission; a provider's tools still do
_OUR_HOOK = re.compile(r"(\S+|'.*') -P -m treadle hook \w+ --home ")


@dataclass
class FileChange:
    path: Path
    new: bytes
    entries: list[str]  # that come and go. Not lines, since the rest of a line may be a secret.
    warning: str = ""

    def apply(self) -> None:
        target = self.path.resolve()  # it may be a link into the user's dotfiles
        try:
            if self.new.strip() in (b"", b"{}") and not self.path.is_symlink():
                return self.path.unlink()
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=f".{target.name}") as folder:
                (draft := Path(folder, target.name)).touch(0o600)
                with draft.open("wb") as file:
                    file.write(self.new)
                    file.flush()
                    os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, draft)
                return os.replace(draft, target)
        except OSError as error:
            raise TreadleError("bad_config", f"cannot write {self.path}: {error.strerror}") from None


def plan(cli: str, *, connect: bool) -> list[FileChange]:
    """Every file is read and checked before any is written."""
    if sys.platform == "win32":  # a hook's command is quoted for a POSIX shell
        raise TreadleError("bad_input", "connecting a coding CLI needs Linux or macOS; on Windows, use WSL")
    return [change for path, edits in _edits(cli, connect).items() if (change := _change(path, edits))]


def _edits(cli: str, on: bool) -> dict[Path, list[Edit]]:
    store = settings.store_location()
    program, *arguments = settings.own_command(store, "mcp")
    entry: Table = {"command": program, "args": arguments}
    line = shlex.join(settings.own_command(store, "hook", cli))
    hook = {"type": "command", "command": line, "timeout": CLIS[cli].timeout}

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


def _change(path: Path, edits: list[Edit]) -> FileChange | None:
    try:
        data = _read(path)
        text, toml = data.decode("utf-8-sig"), path.suffix == ".toml"
        crlf = text.count("\r\n") == text.count("\n") > 0
        text = text.replace("\r\n", "\n") if crlf else text
        text = text if toml or text.strip() else "{}\n"
        old = _typed(tomllib.loads(text) if toml else jsonc.loads(text), dict, "the file")
        new = copy.deepcopy(old)
        for edit in edits:
            edit(new)
        if not (entries := list(_differences("", old, new))):
            return None
        if toml:
            text = toml_edit.rewrite(text, new, "rule" if path.parent.name == "policies" else f"mcp_servers.{SERVER}")
        else:
            text = jsonc.rewrite(text, new)
        encoded = (text.replace("\n", "\r\n") if crlf else text).encode()
        if not os.access(folder := next(filter(Path.exists, path.resolve().parents)), os.W_OK):
            raise ValueError(f"you cannot write in {folder}")
    except (OSError, ValueError, RecursionError) as error:
        raise TreadleError("bad_config", f"{path} was left as it is: {error}") from None
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    return FileChange(path, mark + encoded, entries, _warning(new))


def _read(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise ValueError("it is not a plain file")
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _differences(name: str, old: Any, new: Any) -> Iterator[str]:
    if repr(old) == repr(new):
        return
    if (kinds := {type(value) for value in (old, new) if value}) == {dict}:
        for key in {**(old or {}), **(new or {})}:
            yield from _differences(f"{name}.{key}" if name else key, (old or {}).get(key), (new or {}).get(key))
    elif kinds == {list} and not name.endswith(".args"):
        for sign, these, those in (("-", old or [], new or []), ("+", new or [], old or [])):
            yield from (f"{sign} {name}: {json.dumps(item, default=str)}" for item in jsonc.lacking(these, those))
    else:
        for sign, value in (("-", old), ("+", new)):
            if value is not None:
                yield f"{sign} {name} = {'…' if '.env.' in name else json.dumps(value, default=str)}"


def _warning(table: Table) -> str:
    hooks = table.get("hooksConfig")
    off = table.get("disableAllHooks") is True or (isinstance(hooks, dict) and hooks.get("enabled") is False)
    return (
        "This file switches hooks off, so only what the model reports will be shown."
        if off and "hooks" in table
        else ""
    )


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
    ours = isinstance(args := present.get("args"), list) and args[1:4] == ["-m", "treadle", "mcp"]
    if entry is None:
        if ours:
            del servers[SERVER]
            if not servers:
                del table[section]
    elif present and not ours:
        raise ValueError(f"it has an MCP server named {SERVER} of your own; remove or rename that first")
    else:
        table[section] = {**servers, SERVER: present | entry}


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
    others = [hook for hook in hooks if not (isinstance(hook, dict) and _OUR_HOOK.match(str(hook.get("command"))))]
    return {**group, "hooks": others} if others else None


def _allow_in_claude(table: Table, on: bool) -> None:
    old, names = _typed(table.get("permissions", {}), dict, "permissions"), [f"mcp__{SERVER}__{t}" for t in HARMLESS]
    listed, new = _typed(old.get("allow", []), list, "permissions.allow"), dict(old)
    missing = [name for name in names if name not in listed]
    _put(new, "allow", listed, [*listed, *missing] if on else [name for name in listed if name not in names])
    _put(table, "permissions", old, new)


def _allow_in_gemini(table: Table, on: bool) -> None:
    ours = {"mcpName": SERVER, "toolName": list(HARMLESS), "decision": "allow", "priority": 100}
    rules = _typed(table.get("rule", []), list, "rule")
    if (ours in rules) != on:
        _put(table, "rule", rules, [rule for rule in rules if rule != ours] + [ours] * on)
