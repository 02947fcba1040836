"""The SQLite store: files, formats, faults, lists and space."""

import asyncio
import contextlib
import gc
import os
import random
import resource
import signal
import sqlite3
import stat
import subprocess
import sys
import textwrap
import threading
from pathlib import Path

import apsw
import pytest
from helpers import Ledger, exit_code, results, spawn, until

from treadle import Agent, NotFoundError, Store, StoreError, TreadleError, ask_user, events, tool
from treadle.store.sqlite import connection as sqlite
from treadle.store.sqlite import schema
from treadle.testing import FunctionModel, ScriptedModel, call


def echo(store):
    return Agent("echo", model=FunctionModel(lambda request: request.messages[-1].text), store=store)


def sql(path, statement):
    connection = apsw.Connection(str(path))
    try:
        return connection.execute(statement).get
    finally:
        connection.close()


def size(store):
    return sql(store.location, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")


@pytest.mark.only("sqlite")
def test_where_the_store_lies(tmp_path, monkeypatch):
    assert Path(Store().location) == tmp_path / "home/treadle.db"
    monkeypatch.setenv("TREADLE_STORE", "~/deep/er/x.db")
    assert Path(Store().location) == tmp_path / "user/deep/er/x.db"
    monkeypatch.delenv("TREADLE_STORE")
    monkeypatch.delenv("TREADLE_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert Path(Store().location).is_relative_to(tmp_path / "user")


@pytest.mark.only("sqlite")
async def test_only_its_owner_can_read_a_store(store):
    await echo(store).run("Private")
    assert [stat.S_IMODE(file.stat().st_mode) for file in Path(store.location).parent.glob("store.db*")] == [0o600] * 3


@pytest.mark.only("sqlite")
async def test_every_commit_is_synced(store):
    await echo(store).run("Hi")
    writer = store.logs.database._writer.open()
    assert (writer.pragma("journal_mode"), writer.pragma("synchronous")) == ("wal", 2)


@pytest.mark.parametrize(
    "content", [b"\n", b"my notes", os.urandom(10_000), None], ids=["byte", "text", "noise", "sqlite"]
)
@pytest.mark.only("sqlite")
def test_a_file_that_is_no_store_is_left_alone(tmp_path, content):
    path = tmp_path / "folder" / "file"
    path.parent.mkdir()
    path.write_bytes(content) if content else sql(path, "CREATE TABLE customers (name)")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="file is not a Treadle store"):
        Store(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.only("sqlite")
def test_other_bad_locations(tmp_path):
    (tmp_path / "file").touch()
    for location, cause in [
        (tmp_path, "not a Treadle store"),
        (tmp_path / "file/x.db", "cannot use"),
        (":memory:", "path"),
    ]:
        with pytest.raises(StoreError, match=cause):
            Store(location)
    with pytest.raises(StoreError) as refusal:
        Store("mysql://me:password@localhost/db")
    assert "password" not in str(refusal.value)


@pytest.mark.only("sqlite")
async def test_a_newer_format_is_refused_also_by_a_process_that_has_it_open(store):
    thread = (await echo(store).run("Hi")).thread
    sql(store.location, "PRAGMA user_version = 99")
    with pytest.raises(StoreError, match="format 99"):
        await thread.send("More")
    store.close()
    before = Path(store.location).read_bytes()
    with pytest.raises(StoreError, match="upgrade Treadle"):
        Store(store.location)
    assert Path(store.location).read_bytes() == before


@pytest.mark.only("sqlite")
async def test_a_migration_keeps_threads_and_one_that_fails_changes_nothing(store, monkeypatch):
    thread = (await echo(store).run("Hi")).thread
    timeline, current = await thread.timeline(), schema.MIGRATIONS
    store.close()
    monkeypatch.setattr(schema, "MIGRATIONS", [*current, "DELETE FROM events; no such statement"])
    with pytest.raises(StoreError):
        Store(store.location)
    monkeypatch.setattr(schema, "MIGRATIONS", [*current, "ALTER TABLE threads ADD COLUMN colour TEXT"])
    with Store(store.location) as migrated:
        assert await (await migrated.thread(thread.id)).timeline() == timeline
    assert sql(store.location, "PRAGMA user_version") == len(current) + 1


@pytest.mark.only("sqlite")
async def test_a_damaged_event_is_named(store):
    thread = (await echo(store).run("Hi")).thread
    sql(store.location, "UPDATE events SET body = x'c1' WHERE seq = 2")
    with pytest.raises(StoreError, match=f"store_damaged.*{thread.id}"):
        await thread.timeline()


@pytest.mark.only("sqlite")
async def test_a_full_disk_loses_nothing_and_repeats_nothing(store, tmp_path):
    ledger, writer = Ledger(tmp_path), store.logs.database._writer.open()

    @tool(approval=True)
    def pay() -> str:
        ledger.add("paid")
        return "receipt " * 100_000

    parked = await Agent("a", model=ScriptedModel(call("pay")), tools=[pay], store=store).run("Go")
    await parked.thread.approve(parked.pending[0])
    writer.pragma("max_page_count", writer.pragma("page_count") + 4)  # SQLite now answers as it does to ENOSPC
    agent = Agent("a", model=(model := ScriptedModel("Done.")), tools=[pay], store=store)
    big, small = await asyncio.gather(echo(store).run("x" * 10**6), echo(store).run("Small"), return_exceptions=True)
    assert (big.code, small.output) == ("disk_full", "Small")
    with pytest.raises(StoreError, match="no room"):
        await agent.run(thread=parked.thread)

    writer.pragma("max_page_count", 10**6)
    unknown = await agent.run("Did it work?", thread=parked.thread)
    await parked.thread.resolve(unknown.pending[0], "It was paid.")
    assert (await agent.run(thread=parked.thread)).output == "Done."
    assert (ledger.lines, results(model.requests[0])[0].content) == (["paid"], "It was paid.")
    assert sql(store.location, "PRAGMA integrity_check") == "ok"


async def write_until_refused(path, folder):
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))
    agent = echo(Store(path))
    with pytest.raises(StoreError, match="room"):  # noqa: PT012
        while True:
            Ledger(folder).add((await agent.run("x" * 10_000)).thread.id)


@pytest.mark.only("sqlite")
async def test_writes_that_the_system_refuses_damage_nothing(tmp_path):
    assert await exit_code(spawn(write_until_refused, tmp_path / "s.db", tmp_path)) == 0
    with Store(tmp_path / "s.db") as store:
        assert Ledger(tmp_path).lines
        for id in Ledger(tmp_path).lines:
            assert (await echo(store).run(thread=id)).output == "x" * 10_000
    assert sql(store.location, "PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize("written_anyway", [False, True])
@pytest.mark.only("sqlite")
async def test_a_result_whose_write_fails_once_is_kept(store, tmp_path, monkeypatch, written_anyway):
    ledger, real = Ledger(tmp_path), sqlite.Connection.transact

    def fail_once(*args):
        monkeypatch.setattr(sqlite.Connection, "transact", real)
        if written_anyway:
            real(*args)
        raise StoreError("store_unavailable", "disk I/O error")

    def pay() -> str:
        ledger.add("paid")
        monkeypatch.setattr(sqlite.Connection, "transact", fail_once)
        return "receipt"

    thread = await store.create_thread()
    with pytest.raises(StoreError):
        await Agent("a", model=ScriptedModel(call("pay")), tools=[pay], store=store).run("Go", thread=thread)
    with Store(store.location) as other:
        await Agent("a", model=(model := ScriptedModel("Yes.")), tools=[pay], store=other).run(
            "Paid?", thread=thread.id
        )
    assert (ledger.lines, results(model.requests[0])[0].content) == (["paid"], "receipt")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's open file description locks")
@pytest.mark.parametrize("meddler", ["reads the files", "another SQLite"])
@pytest.mark.only("sqlite")
async def test_nothing_is_lost_when_the_process_opens_the_file_by_other_means(store, meddler):
    def count_elsewhere():
        return subprocess.check_output([sys.executable, "-m", "treadle", "threads"], env=environment).count(b"echo")

    environment = {**os.environ, "TREADLE_STORE": store.location}
    await echo(store).run("Before")
    if meddler == "another SQLite":
        with contextlib.closing(sqlite3.connect(store.location)) as connection:
            connection.execute("SELECT * FROM threads").fetchall()
    else:
        for file in Path(store.location).parent.glob("store.db*"):
            file.read_bytes()
    assert count_elsewhere() == 1
    await echo(store).run("After")
    assert count_elsewhere() == 2


@pytest.mark.only("sqlite")
async def test_the_loop_does_not_wait_for_another_writer(store):
    other = apsw.Connection(store.location)
    other.execute("BEGIN IMMEDIATE")
    running = asyncio.create_task(echo(store).run("Hi"))
    await asyncio.sleep(0.1)
    assert await store.threads() == []
    other.close()
    assert (await running).output == "Hi"


@pytest.mark.only("sqlite")
async def test_concurrent_threads_share_commits(store):
    commits = []
    store.logs.database._writer.open().set_commit_hook(lambda: commits.append(1) or False)
    done = await asyncio.gather(*(echo(store).run(f"{n}") for n in range(200)))
    assert [result.output for result in done] == [f"{n}" for n in range(200)]
    assert 0 < len(commits) < 20


@pytest.mark.only("sqlite")
async def test_space_grows_with_the_turns_and_a_fork_takes_none(store):
    agent, thread, sizes = Agent("a", model=FunctionModel(lambda _: "Noted."), store=store), None, [size(store)]
    for turn in range(1, 1001):
        thread = (await agent.run(os.urandom(1024).hex(), thread=thread)).thread
        sizes += [size(store)] * (turn in (100, 1000))
    assert 8 < (sizes[2] - sizes[0]) / (sizes[1] - sizes[0]) < 12
    forks = [await thread.fork() for _ in range(20)]
    assert size(store) - sizes[2] <= 4 * 8192
    assert len(await forks[-1].timeline()) == 5002


@pytest.mark.only("sqlite")
async def test_delete_erases_every_branch_from_the_disk(store):
    kept, doomed = [(await echo(store).run(text)).thread for text in ("Keep this", "xyzzy " * 5000)]
    fork = await doomed.fork()
    await echo(store).run("xyzzy again", thread=fork)
    await doomed.delete()
    for thread in (doomed, fork):
        with pytest.raises(NotFoundError):
            await echo(store).run("Hi", thread=thread)
    assert [info.id for info in await store.threads()] == [kept.id]
    grep = subprocess.run(["grep", "-l", "xyzzy", *Path(store.location).parent.glob("store.db*")], capture_output=True)
    assert (grep.returncode, grep.stdout) == (1, b"")
    assert len(await (await store.create_thread(doomed.id)).timeline()) == 1


async def test_lists_filter_and_page(store):
    ids = [(await echo(store).run(f"Number {n}")).thread.id for n in range(5)]
    asker = Agent("asker", model=ScriptedModel(call("ask_user", question="?")), tools=[ask_user], store=store)
    parked = await asker.run("Ask")
    for filters in ({"state": "running"}, {"agent": "asker"}, {"waiting": True}):
        assert [info.id for info in await store.threads(**filters)] == [parked.thread.id]
    pages = [await store.threads(state="suspended", limit=2)]
    while pages[-1].next:
        pages.append(await store.threads(state="suspended", limit=2, cursor=pages[-1].next))
    assert [[info.id for info in page] for page in pages] == [[ids[4], ids[3]], [ids[2], ids[1]], [ids[0]]]
    for bad in ({"state": "busy"}, {"limit": 0}, {"cursor": "1' OR 1"}):
        with pytest.raises(TreadleError, match="bad_input"):
            await store.threads(**bad)


async def test_chosen_ids(store):
    await store.create_thread("user@example.com:17")
    for id, cause in [("user@example.com:17", "thread_exists"), ("../x", "bad_input"), ("", "bad_input")]:
        with pytest.raises(TreadleError, match=cause):
            await store.create_thread(id)


async def test_a_closed_store_says_so(store):
    thread = (await echo(store).run("Hi")).thread
    store.close()
    for attempt in (thread.timeline(), echo(store).run("Hi")):
        with pytest.raises(StoreError, match="store_closed"):
            await attempt


@pytest.mark.only("sqlite")
async def test_a_store_that_is_dropped_lets_go_of_its_file_and_threads(tmp_path):
    before, agent = set(threading.enumerate()), echo(Store(tmp_path / "s.db"))
    await asyncio.gather(*(agent.run("Hi") for _ in range(20)))
    del agent
    await until(lambda: gc.collect() is not None and not (tmp_path / "s.db-wal").exists())
    await until(lambda: set(threading.enumerate()) <= before)


@pytest.mark.parametrize("run", ["agent.run_sync('Hi')", "asyncio.run(agent.run('Hi'))"])
def test_a_script_that_closes_nothing_exits_cleanly(provider, model, run):
    provider.script = ["Hello."]
    program = f"import asyncio, treadle\nagent = treadle.Agent('a', model={model!r})\nprint({run}.output)"
    done = subprocess.run([sys.executable, "-X", "dev", "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "Hello.\n")
    assert [line for line in done.stderr.splitlines() if not line.startswith("Executing <")] == []
    assert [info.name for info in Store().sync.threads()] == ["Hi"]


def test_a_store_survives_a_fork():
    program = """
        import multiprocessing, treadle, treadle.testing
        agent = treadle.Agent("a", model=treadle.testing.FunctionModel(lambda _: "Hi."))
        def work(n): return agent.run_sync(f"Child {n}").output
        agent.run_sync("Before")
        with multiprocessing.get_context("fork").Pool(3) as pool:
            assert pool.map(work, range(6)) == ["Hi."] * 6
        agent.run_sync("After")
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(program)], check=True, timeout=60)
    assert len(Store().sync.threads(state="suspended")) == 8


def test_a_bad_lease_setting(monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "15s")
    with pytest.raises(TreadleError, match="TREADLE_LEASE_MS"):
        Store()


async def test_forks_of_forks_read_as_the_events_that_they_share_and_then_their_own(store):
    agent, chance = Agent("a", model=FunctionModel(lambda request: "Done."), store=store), random.Random(1)
    logs = {(main := (await agent.run("Go")).thread): await main.timeline()}
    for number in range(60):
        parent = list(logs)[-1] if chance.random() < 0.8 else chance.choice(list(logs))
        at = chance.randint(2, len(logs[parent])) if chance.random() < 0.2 else len(logs[parent])
        await agent.run(f"Go {number}", thread=(fork := await parent.fork(at)))
        logs[fork] = await fork.timeline()
        assert logs[fork][:at] == logs[parent][:at]
        assert logs[fork][at].data == events.Forked(parent.branch)
    for thread, log in logs.items():
        after, limit = chance.randrange(len(log)), chance.randint(0, 40)
        assert await thread.timeline(after=after, limit=limit) == log[after : after + limit]
