"""`treadle connect` and `disconnect`, on files as people keep them."""

import json
import os
import stat
import subprocess
from pathlib import Path

import pytest
from helpers import TREADLE, treadle
from hypothesis import given
from hypothesis import strategies as st

from treadle.cli.connect import jsonc

OWN_HOOK = '{"hooks": [{"type": "command", "command": "notify"}]}'
FILES = {
    "claude": {
        ".claude.json": '{\n  "apiKey": "secret",\n  "mcpServers": {\n    "mine": {"command": "é"}\n  }\n}',
        ".claude/settings.json": f'{{\n\t"hooks": {{"Stop": [{OWN_HOOK}]}},\n'
        f'\t"permissions": {{\n\t\t"allow": ["Read"]\n\t}}\n}}\n',
    },
    "codex": {
        ".codex/config.toml": '# mine\nmodel = "secret"  # why\n\n[mcp_servers.mine]\ncommand = "x"\n\n[tui]\na = 1\n',
        ".codex/hooks.json": f'{{"hooks": {{"Stop": [{OWN_HOOK}]}}}}',
    },
    "gemini": {
        ".gemini/settings.json": '// mine\n{\n    /* } */ "key": "no // comment",\n\n    "size": 1.50 // why\n}\n'
    },
}


def files():
    return {path: path.read_bytes() for path in Path.home().rglob("*") if path.is_file()}


def write(name, data):
    (path := Path.home() / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("saved", ["not at all", "plain", "on Windows"])
@pytest.mark.parametrize("cli", FILES)
def test_connect_shows_its_change_is_harmless_twice_and_is_undone(cli, saved):
    for name, text in FILES[cli].items() if saved != "not at all" else ():
        write(name, text.encode() if saved == "plain" else text.replace("\n", "\r\n").encode("utf-8-sig")).chmod(0o640)
    before = files()
    shown = treadle("connect", cli, "--dry-run").stdout
    assert (files(), f"treadle hook {cli}" in shown, '"mcp"' in shown) == (before, True, True)
    assert "secret" not in shown
    assert treadle("connect", cli).stdout.startswith(shown)
    connected = files()
    for path, data in connected.items():
        assert stat.S_IMODE(path.stat().st_mode) == (0o640 if path in before else 0o600)
        assert saved != "on Windows" or b"\r\n" not in before.get(path, b"") or data.count(b"\n") == data.count(b"\r\n")
    assert "Nothing to change" in treadle("connect", cli).stdout
    assert files() == connected
    treadle("disconnect", cli)
    assert files() == before
    assert "Nothing to change" in treadle("disconnect", cli).stdout


@pytest.mark.only("sqlite")
def test_connect_follows_a_new_home_a_link_and_a_config_folder(monkeypatch, tmp_path):
    real = write("dotfiles/claude.json", b'{"theme": "dark"}')
    (folder := tmp_path / "my claude").mkdir()
    (folder / "settings.json").symlink_to(real)
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(folder))
    treadle("connect", "claude")
    monkeypatch.setenv("TREADLE_HOME", str(tmp_path / "it's moved"))
    treadle("connect", "claude")
    [group] = json.loads(real.read_text())["hooks"]["SessionStart"]
    assert (
        os.environ["TREADLE_HOME"] in json.loads((folder / ".claude.json").read_text())["mcpServers"]["treadle"]["args"]
    )
    event = '{"session_id": "s", "hook_event_name": "SessionStart"}'
    assert os.system(f"echo '{event}' | env -u TREADLE_HOME {group['hooks'][0]['command']} >/dev/null") == 0
    assert ((tmp_path / "it's moved" / "treadle.db").exists(), (folder / "settings.json").is_symlink()) == (True, True)


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        (".claude/settings.json", '{"hooks": {\n', "line 2"),
        (".claude/settings.json", '{"hooks": []}', "hooks"),
        (".claude/settings.json", "[]", "object"),
        (".claude.json", '{"mcpServers": {"treadle": {"url": "http://localhost"}}}', "of your own"),
        (".codex/config.toml", "model = \n", "line 1"),
        (".codex/config.toml", 'mcp_servers = { mine = { command = "x" } }', "layout"),
    ],
)
def test_a_file_that_is_wrong_is_named_and_nothing_is_written(name, text, named):
    path = write(name, text.encode())
    said = treadle("connect", "codex" if "codex" in name else "claude", code=2).stderr
    assert (str(path) in said, named in said, files()) == (True, True, {path: text.encode()})


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("kind", ["a pipe", "a link to itself", "in no folder"])
def test_a_second_file_that_cannot_be_used_leaves_the_first_unwritten(kind):
    path = write(".claude/other", b"").with_name("settings.json")
    if kind == "a pipe":
        os.mkfifo(path)
    else:
        path.symlink_to(path if kind == "a link to itself" else "other/settings.json")
    before = files()
    assert (str(path) in treadle("connect", "claude", code=2).stderr, files()) == (True, before)


@pytest.mark.only("sqlite")
def test_a_write_that_fails_leaves_nothing_behind():
    path = write(".claude.json", b"{}")
    done = subprocess.run(["sh", "-c", 'ulimit -f 0; exec "$0" connect claude', TREADLE], capture_output=True)
    assert (done.returncode, b"cannot write" in done.stderr, files()) == (2, True, {path: b"{}"})


@pytest.mark.only("sqlite")
def test_our_entry_is_mended_whatever_it_has_come_to_hold():
    ours = {"command": {"a": 1}, "type": [1], "args": ["-P", "-m", "treadle", "mcp"]}
    path = write(".claude.json", json.dumps({"mcpServers": {"treadle": ours}}).encode())
    treadle("connect", "claude")
    assert json.loads(path.read_text())["mcpServers"]["treadle"]["type"] == "stdio"


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers.mine.command = "x"\nmodel = "m"\n',
        '[mcp_servers]\n\n# About work\n[profiles.work]\nnote = """\n[mcp_servers.other]\n"""\n',
    ],
)
def test_toml_keeps_what_came_before_and_after(text):
    path = write(".codex/config.toml", text.encode())
    treadle("connect", "codex")
    assert path.read_text().startswith(f"{text}\n[mcp_servers.treadle]\n")
    later = '\n# Added since\n[projects."/app/[id]=1"]\na = 1\n'
    path.write_text(f"{path.read_text()}\n[mcp_servers.treadle.env]\nA = 'secret'\n{later}")
    assert "secret" not in treadle("disconnect", "codex").stdout
    assert path.read_text() == text + later


def test_a_users_own_hook_stays_and_hooks_that_are_off_are_mentioned():
    own = {
        "disableAllHooks": True,
        "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "echo treadle hook"}]}]},
    }
    path = write(".claude/settings.json", json.dumps(own).encode())
    assert "switches hooks off" in treadle("connect", "claude").stdout
    treadle("disconnect", "claude")
    assert json.loads(path.read_text()) == own


KEYS = st.sampled_from(["a", "b", '/*"', "//"])
OBJECTS = st.dictionaries(
    KEYS, st.recursive(st.integers() | KEYS, lambda inner: st.dictionaries(KEYS, inner) | st.lists(KEYS, unique=True))
)


def filled(value):
    """Without what is empty, as a container may be that stays for its comment."""
    if not isinstance(value, dict):
        return value
    return {key: filled(item) for key, item in value.items() if filled(item) not in ({}, [])}


@given(OBJECTS, OBJECTS, st.sampled_from([None, 2, "\t"]), st.sampled_from(["\n", " // , }\n", " /* ] */\n"]))
def test_a_rewritten_file_holds_the_new_value(old, new, indent, line_end):
    before = json.dumps(old, indent=indent).replace("\n", line_end)
    after = jsonc.rewrite(before, new)
    found = jsonc.loads(after)
    assert found == new if line_end == "\n" else filled(found) == filled(new)


def test_disconnect_keeps_what_holds_only_a_comment():
    path = write(".gemini/settings.json", b'{\n  "mcpServers": {\n    // "old": {}\n  }\n}\n')
    before = path.read_bytes()
    treadle("connect", "gemini")
    treadle("disconnect", "gemini")
    assert path.read_bytes() == before
