"""What only a PostgreSQL store can meet."""

import asyncio
import contextlib
import gc
import os
import signal
import time
from urllib.parse import urlsplit

import pytest
from cluster import PASSWORD, Cluster, query
from helpers import Ledger, exit_code, logged, processes, spawn, treadle, until
from served_agents import support

from treadle import Agent, Budget, Store, StoreError, events
from treadle.store import leases
from treadle.store.postgres import schema
from treadle.testing import FunctionModel, ScriptedModel, call

pytestmark = pytest.mark.only("postgres")


def echo(store):
    return Agent("echo", model=FunctionModel(lambda request: request.messages[-1].text), store=store)


def begin_together(barrier, url, migrations):
    schema.MIGRATIONS += [lambda script=script: script for script in migrations]
    barrier.wait()
    assert echo(Store(url)).run_sync("Hi").output == "Hi"


async def test_many_processes_set_up_and_then_migrate_one_store_at_once(cluster):
    url = cluster.database("test_new")
    for migrations in ([], ["CREATE TABLE once (n int); INSERT INTO once VALUES (1)"]):
        barrier = processes.Barrier(8)
        started = [spawn(begin_together, barrier, url, migrations) for _ in range(8)]
        assert [await exit_code(process) for process in started] == [0] * 8
    assert query(url, "SELECT format, n, (SELECT count(*) FROM threads) FROM meta, once") == [(2, 1, 16)]


async def test_a_migration_that_fails_changes_nothing_and_a_newer_format_is_refused(store, monkeypatch):
    thread = (await echo(store).run("Hi")).thread
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, lambda: "DELETE FROM threads; SELECT 1 / 0"])
        with pytest.raises(Exception, match="division by zero"):
            Store(store.location)
    assert (await echo(store).run("Ho", thread=thread)).output == "Ho"
    query(store.location, "UPDATE meta SET format = 99")
    with pytest.raises(StoreError, match="store_too_new"):
        await thread.send("More")
    with pytest.raises(StoreError, match="store_too_new"):
        Store(store.location)


def test_bad_locations_are_named_at_once_and_never_with_the_password(cluster, tmp_path):
    foreign = cluster.database("test_foreign")
    query(foreign, "CREATE SCHEMA treadle")
    query(foreign, "CREATE TABLE treadle.orders (id int)")
    (tmp_path / "empty.url").touch()
    for location, said in [
        (f"{cluster.url}/missing", 'database "missing" does not exist'),
        (f"{cluster.url.replace(PASSWORD, PASSWORD * 2)}/postgres", "password authentication failed"),
        (f"postgresql://treadle:{PASSWORD}/x@127.0.0.1/db", "URL cannot be read"),
        (f"postgresql://treadle:{PASSWORD}@/db?host={tmp_path}", "cannot use"),
        (cluster.database("test_latin", "ENCODING 'LATIN1' TEMPLATE template0"), "UTF8"),
        (f"{cluster.url.replace(f':{PASSWORD}', '')}/postgres?password=p@{PASSWORD}", "authentication failed"),
        (f"postgresql:/treadle:{PASSWORD}@db/x", "not 'postgresql:…'"),
        (f"host=db password={PASSWORD}", "not 'host=…'"),
        (f"{cluster.url}/postgres?sslmode=bogus", "`sslmode`"),
        (foreign, "not a Treadle store"),
        (tmp_path / "empty.url", "what that file holds"),
        (tmp_path / "missing.url", "cannot read"),
    ]:
        with pytest.raises(StoreError, match=said) as caught:
            Store(location)
        assert PASSWORD not in str(caught.value)
    assert query(foreign, "SELECT count(*) FROM pg_tables WHERE schemaname = 'treadle'") == [(1,)]


async def test_the_url_can_be_in_a_file_and_is_shown_without_its_password(store, tmp_path, path):
    (tmp_path / "store.url").write_text(f"\ufeff{store.location}\r\n\r\n")
    with Store(tmp_path / "store.url") as same:
        assert await same.thread((await echo(store).run("Hi")).thread.id)
        assert PASSWORD not in repr(same)
    said = [treadle(*args).stdout for args in (["doctor"], ["doctor", "--json"], ["connect", "claude"])]
    settings = "".join(file.read_text() for file in (tmp_path / "user").rglob("*.json"))
    assert (PASSWORD in "".join(said) + settings, ".url" in settings) == (False, True)


async def test_a_role_that_owns_only_its_schema_shares_a_database(cluster):
    url = cluster.database("test_shared")
    for statement in (
        "CREATE TABLE public.events (id int)",
        f"CREATE ROLE tenant LOGIN PASSWORD '{PASSWORD}'",
        "CREATE SCHEMA treadle AUTHORIZATION tenant",
        "ALTER ROLE tenant SET synchronous_commit = off",
    ):
        query(url, statement)
    with Store(url.replace("//treadle:", "//tenant:")) as store:
        assert (await echo(store).run("Hi")).output == "Hi"
        assert await store.logs.database.call(lambda c: c.fetchval("SHOW synchronous_commit")) == "on"
    assert query(url, "SELECT count(*) FROM public.events") == [(0,)]


async def hold(folder, location, id):
    async def wait():
        Ledger(folder).add("waiting")
        await until((folder / "go").exists)

    real = time.time
    time.time = lambda: real() - 3600
    await Agent("a", model=ScriptedModel(call("wait"), "Done."), tools=[wait], store=Store(location)).run(
        "Go", thread=id
    )


async def test_a_lease_goes_by_the_databases_clock(store, tmp_path, monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "1000")
    thread = await store.create_thread()
    process = spawn(hold, tmp_path, store.location, thread.id)  # whose clock is an hour behind
    await until(lambda: Ledger(tmp_path).lines)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 3600)
    for _ in range(20):
        assert not (await thread.info()).orphaned
        await asyncio.sleep(0.1)
    (tmp_path / "go").touch()
    assert await exit_code(process) == 0


@contextlib.asynccontextmanager
async def cutting(location):
    """A proxy. Yields its URL and a list of counts: it cuts a connection at that many-th answer from now."""
    parts, cuts, tasks = urlsplit(location), [], set()

    async def pump(source, sink, answers):
        with contextlib.closing(sink), contextlib.suppress(ConnectionError):
            while data := await source.read(2**16):
                if answers and cuts and data.endswith((b"Z\0\0\0\5I", b"Z\0\0\0\5T")):
                    cuts[0] -= 1
                    if not cuts[0]:
                        cuts.pop(0)
                        return
                sink.write(data)

    async def serve(reader, writer):
        tasks.add(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection(parts.hostname, parts.port)
        await asyncio.gather(pump(reader, far_writer, False), pump(far_reader, writer, True))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield location.replace(f":{parts.port}/", f":{server.sockets[0].getsockname()[1]}/") + "?sslmode=disable", cuts
    await asyncio.wait(tasks)


@pytest.mark.parametrize("budget", [None, Budget(model_requests=9)])
async def test_a_connection_that_is_cut_at_any_answer_loses_nothing_and_repeats_nothing(store, budget):
    """Among those answers are the ones to commits, which are then on disk with nobody told."""
    made = []

    def respond(request):
        return "Done." if len(request.messages) > 4 else call("act")

    async with cutting(store.location) as (url, cuts):
        with await asyncio.to_thread(Store, url) as cut:
            agent = Agent("a", model=FunctionModel(respond), tools=[_act(made)], store=cut, budget=budget)
            for point in range(1, 200):
                cuts[:], made[:] = [point], []
                thread = (await agent.run("Go")).thread
                await thread.send("Next")
                unused, cuts[:] = bool(cuts), []
                types = [event.type for event in await thread.timeline()]
                counts = [types.count(name) for name in ("user_message", "tool_started", "tool_finished", "run_ended")]
                assert (counts, len(made), (await thread.usage()).model_requests) == ([2, 2, 2, 1], 2, 3), point
                if unused:
                    break
    assert 30 < point < 199


def _act(made):
    async def act() -> None:
        made.append(1)

    return act


async def test_a_run_outlasts_a_crash_of_the_database(tmp_path, monkeypatch):
    monkeypatch.setenv("TREADLE_LEASE_MS", "500")
    monkeypatch.setattr(leases, "_calm_until", 0.0)
    with Cluster() as cluster, Store(cluster.database("own")) as store:
        restarts = []

        async def crash() -> str:
            cluster.stop()
            restarts.append(asyncio.create_task(asyncio.to_thread(lambda: (time.sleep(1.5), cluster.start()))))
            return "kept"

        result = await Agent("a", model=ScriptedModel(call("crash"), "Done."), tools=[crash], store=store).run("Go")
        await restarts[0]
        assert (result.output, [d.content for d in await logged(result.thread, events.ToolFinished)]) == (
            "Done.",
            ["kept"],
        )
        cluster.stop()
        store.logs.database.target.patience = 0.5
        with pytest.raises(StoreError, match="store_unavailable"):
            await result.thread.send("More")


async def test_an_outage_is_told_and_a_worker_that_is_stopped_in_it_names_what_it_loses(
    work, serve, tmp_path, monkeypatch
):
    with Cluster() as cluster:
        monkeypatch.setenv("TREADLE_STORE", cluster.database("own"))
        server, worker = serve(drain_ms=500), work("support")
        thread = await support.submit("hold x")
        await until(lambda: Ledger(tmp_path).lines)
        [started] = await logged(thread, events.ToolStarted)
        cluster.stop()
        (tmp_path / "x").touch()
        await until(lambda: server.http.get("/healthz").status_code == 503 and "not answer" in worker.log.read_text())
        assert "treadle_store_up 0.0" in server.http.get("/metrics").text
        worker.stop()
        assert f"their results are not saved: {started.call_id}" in worker.log.read_text()
        cluster.start()
        await until(
            lambda: server.http.get("/healthz").status_code == 200 and "answers again" in server.log.read_text()
        )
        work("support")
        assert (await support.join(thread)).reason == "effect_unknown"


async def freeze_in_transaction(location, id):
    def stuck():
        yield "UPDATE threads SET name = 'never' WHERE id = ?", (id,)
        os.kill(os.getpid(), signal.SIGSTOP)
        time.sleep(600)  # this thread may run on for a moment

    with Store(location) as store:
        await store.logs.write(stuck, locks=[id])


async def test_a_process_frozen_in_a_transaction_holds_up_only_its_tree_and_not_for_long(store):
    thread = await store.create_thread(name="kept")
    process = spawn(freeze_in_transaction, store.location, thread.id)
    await until(
        lambda: query(
            store.location,
            "SELECT 1 FROM pg_stat_activity WHERE query LIKE '%''never''%' AND state = 'idle in transaction'",
        )
    )
    held_up = asyncio.create_task(thread.send("Hi"))
    assert ((await echo(store).run("Ho")).output, held_up.done()) == ("Ho", False)
    await held_up
    assert (await thread.info()).name == "kept"
    process.kill()


async def test_work_is_taken_without_any_notification(work):
    query(support.store.location, "ALTER TABLE pgqueuer DISABLE TRIGGER tg_pgqueuer_changed")
    work("support")
    assert (await support.join(await support.submit("Hi"))).output == "echo Hi"


async def test_a_bad_write_fails_alone(store):
    def bad():
        yield "INSERT INTO threads (id) VALUES (?)", ("no account",)

    outcomes = await asyncio.gather(
        store.create_thread("a"), store.logs.write(bad), store.create_thread("b"), return_exceptions=True
    )
    assert [isinstance(outcome, Exception) for outcome in outcomes] == [False, True, False]


async def test_a_store_that_is_dropped_lets_go_of_its_connections(cluster):
    url = cluster.database("test_dropped")
    await echo(Store(url)).run("Hi")
    await until(
        lambda: (
            gc.collect() is not None
            and query(url, "SELECT count(*) FROM pg_stat_activity WHERE datname = 'test_dropped'") == [(1,)]
        )
    )
