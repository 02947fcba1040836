"""The built-in agent's tools, and their bounds."""

import os

import pytest
from helpers import exit_code, is_gone, results, spawn, until

from treadle import Store, TreadleError
from treadle.assistant import assistant
from treadle.testing import ScriptedModel, call


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "work" / "src").mkdir(parents=True)
    (folder / "a.py").write_bytes(b"\xef\xbb\xbfone\r\nNeedle two\r\n\r\nthree\r\n")
    (tmp_path / "outside.txt").write_text("needle outside")
    return folder.parent


async def use(folder, *calls, approve=False, store=None):
    agent = assistant(folder, model=(model := ScriptedModel(list(calls), "Done.")), store=store)
    result = await agent.run("Go")
    if approve:
        assert len(result.pending) == len(calls)
        for address in result.pending:
            await result.thread.approve(address)
        result = await agent.run(thread=result.thread)
    assert result.status == "completed"
    return [found.content for found in results(model.requests[1])]


async def test_it_lists_reads_and_searches_without_asking(folder):
    (folder / "blob.bin").write_bytes(b"\0 needle")
    os.mkfifo(folder / "pipe")
    calls = [call("list_files", pattern="*.py"), call("read_file", path="src/a.py"), call("search", text="NEEDLE")]
    assert await use(folder, *calls) == ["src/a.py", "1\tone\n2\tNeedle two\n3\t\n4\tthree", "src/a.py:2: Needle two"]


async def test_it_goes_no_further_than_its_folder(folder, tmp_path):
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    (folder / "up").symlink_to(tmp_path)
    (folder / "dangling").symlink_to(tmp_path / "new.txt")
    paths = ["../outside.txt", str(tmp_path / "outside.txt"), "link.txt", "up/outside.txt", "dangling"]
    calls = [call(name, path=path) for name in ("read_file", "list_files") for path in paths]
    calls += [call("write_file", path=path, content="x") for path in paths]
    *refusals, found, listed = await use(folder, *calls, call("search", text="outside"), call("list_files"))
    assert all("outside the working folder" in text for text in refusals)
    assert (found, listed) == ("[Nothing.]", "src/a.py")


async def test_it_never_reads_treadles_own_files(folder, monkeypatch):
    monkeypatch.setenv("TREADLE_HOME", str(folder / "home"))
    (folder / "home").mkdir()
    (folder / "home/token").write_text("needle")
    with Store(folder / "s.db") as store:
        calls = [call("read_file", path="home/token"), call("read_file", path="s.db-wal"), call("list_files")]
        *refusals, listed = await use(folder, *calls, store=store)
    assert all("Treadle's own" in text for text in refusals)
    assert listed == "src/a.py"


async def test_files_that_hold_secrets_are_read_only_with_approval(folder):
    (folder / ".env").write_text("KEY=hunter2")
    (folder / "alias").symlink_to(".env")
    assert await use(folder, call("search", text="hunter2")) == ["[Nothing.]"]
    calls = [call("read_file", path=path) for path in (".env", "alias")]
    assert await use(folder, *calls, approve=True) == ["1\tKEY=hunter2"] * 2


async def test_it_writes_and_edits_with_approval_and_keeps_line_ends(folder):
    (folder / "src/a.py").chmod(0o755)
    edit = call("edit_file", path="src/a.py", old="one\nNeedle", new="1\n2")
    await use(folder, call("write_file", path="new/b.txt", content="é\n"), edit, approve=True)
    assert (folder / "new/b.txt").read_bytes() == "é\n".encode()
    assert (folder / "src/a.py").read_bytes() == b"\xef\xbb\xbf1\r\n2 two\r\n\r\nthree\r\n"
    assert os.access(folder / "src/a.py", os.X_OK)
    [refusal] = await use(folder, call("edit_file", path="src/a.py", old="t", new="x"), approve=True)
    assert "2 times" in refusal


async def test_a_stray_byte_hides_nothing_and_survives_an_edit(folder):
    (folder / "old.txt").write_bytes(b"caf\xe9 menu")
    assert await use(folder, call("search", text="menu")) == ["old.txt:1: caf\ufffd menu"]
    await use(folder, call("edit_file", path="old.txt", old="menu", new="bar"), approve=True)
    assert (folder / "old.txt").read_bytes() == b"caf\xe9 bar"


async def test_edits_of_one_file_in_one_reply_all_take_effect(folder):
    (folder / "many.txt").write_text("".join(f"<{n}>" for n in range(20)))
    await use(folder, *(call("edit_file", path="many.txt", old=f"<{n}>", new="x") for n in range(20)), approve=True)
    assert (folder / "many.txt").read_text() == "x" * 20


async def test_commands_run_in_the_folder_without_the_providers_keys(folder, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    calls = [
        call("run_command", command='ls; echo "[$OPENAI_API_KEY]" >&2; cat; exit 3'),
        call("run_command", command="sleep 30", seconds=0.1),
    ]
    first, second = await use(folder, *calls, approve=True)
    assert first == "Exit code 3.\nsrc\n[]\n"
    assert second.startswith("Stopped after 0.1 seconds")


async def carry_on(folder, id):
    await assistant(folder, model=ScriptedModel()).run(thread=id)


@pytest.mark.parametrize("how", ["cancel", "kill"])
async def test_a_command_and_its_children_end_with_their_run(folder, how):
    script = ScriptedModel(call("run_command", command="sleep 60 & echo $! > tmp; mv tmp pid; wait"))
    parked = await assistant(folder, model=script).run("Go")
    await parked.thread.approve(parked.pending[0])
    worker = spawn(carry_on, folder, parked.thread.id)
    await until((folder / "pid").exists)
    child = int((folder / "pid").read_text())
    await parked.thread.cancel() if how == "cancel" else worker.kill()
    await exit_code(worker)
    await until(lambda: is_gone(child), 10)


def test_the_model_follows_from_the_environment(monkeypatch):
    with pytest.raises(TreadleError, match="treadle demo"):
        assistant()
    for name, value, api in [("OPENAI_API_KEY", "k", "openai"), ("ANTHROPIC_API_KEY", "k", "anthropic")]:
        monkeypatch.setenv(name, value)
        assert assistant().model.name.startswith(f"{api}:")
        assert assistant().model.price(0) is not None
    monkeypatch.setenv("TREADLE_MODEL", "openai-chat:local")
    assert assistant().model.name == "openai-chat:local"
