"""`treadle copy`, `backup` and `check`."""

import asyncio
import os
import re
import stat

import pytest
from cluster import sql
from helpers import Ledger, as_json, treadle, until
from served_agents import billing, support

from treadle import Budget, Store, settings
from treadle.store.records import nodes
from treadle.store.upkeep import checking


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FOLDER", str(tmp_path))


async def fill(tmp_path):
    """Gives the threads that are parked, and ready."""
    done = (await support.run("Ünïcode \0 quokka", budget=Budget(model_requests=50), request_id="r")).thread
    await support.run("helper large 300000", thread=await done.fork())
    await done.rename("Renamed wombat")
    await billing.run(thread=(await support.run("transfer_to_billing")).to_thread)
    await (await support.run("Erased xylograph")).thread.delete()
    await (await support.run("Closed")).thread.close()
    await support.store.create_thread()
    await support.store.logs.write(nodes.create, nodes.Node("n", "owner", "Node", str(tmp_path), ("ann",)))
    treadle("token", "add", "ann")
    return (await support.run("helper refund 5")).thread, await support.submit("Later")


async def contents(location):
    with Store(location) as store:
        threads = [await store.thread(info.id) for info in await store.threads()]
        branches = [branch for thread in threads for branch in await thread.branches()]
        found = [
            [info.id for info in await store.threads(search=word)] for word in ("unicode quokka", "wombat", "xylo")
        ]
        return found, await store.logs.read(nodes.get("n")), [(await b.export(), await b.usage()) for b in branches]


async def test_a_store_goes_to_the_other_kind_and_back_with_its_parked_runs(tmp_path, cluster, monkeypatch, work):
    parked, ready = await fill(tmp_path)
    places = [str(tmp_path / "copy.db"), cluster.database(f"test_copy_{parked.id}")]
    source, before = settings.store_location(), await contents(settings.store_location())
    assert list(map(len, before[0])) == [1, 1, 0]
    for target in places if "://" in source else reversed(places):
        assert as_json("copy", source, target) == {"threads": 9}
        assert "has moved to" in treadle("threads", code=5).stderr
        assert "--again" in treadle("copy", source, str(tmp_path / "twice.db"), code=5).stderr
        source = target
        monkeypatch.setenv("TREADLE_STORE", target)
        assert (await contents(target), as_json("check")["findings"]) == (before, [])
    work("support")
    thread = await support.store.thread(parked.id)
    await thread.approve((await thread.pending())[0])
    assert [(await support.join(id)).output[:16] for id in (parked.id, ready.id)] == ["got got refunded", "echo Later"]
    assert (await support.run("Other", request_id="r")).output.endswith("quokka")
    assert ((await support.run("New")).output, Ledger(tmp_path).lines) == ("echo New", ["refund 5"])
    assert " ann " in treadle("token", "list").stdout


async def test_a_store_that_has_moved_is_copied_again_only_on_request(tmp_path):
    await support.run("Hi")
    treadle("copy", source := settings.store_location(), str(tmp_path / "lost.db"))
    assert "will run here too" in treadle("copy", "--again", source, again := str(tmp_path / "again.db")).stderr
    assert len(await Store(again).threads()) == 1


async def test_what_a_copy_refuses(tmp_path, work, cluster):
    await support.run("Hi")
    source, target = settings.store_location(), str(tmp_path / "copy.db")
    for typo in (str(tmp_path / "typo.db"), cluster.database(f"test_typo_{os.urandom(4).hex()}")):
        assert "there is no store at" in treadle("copy", typo, target, code=5).stderr
    assert "store_not_empty" in treadle("copy", source, source, code=2).stderr
    worker = work("support")
    assert "in use by a worker" in treadle("copy", source, target, code=2).stderr
    assert not os.path.exists(target)
    worker.stop()
    assert "1 thread copied" in treadle("copy", "--keep", source, target).stdout
    assert (await support.run("Ho")).output == "echo Ho"
    assert "secret" not in treadle("backup", "postgresql://me:secret@db/x", code=2).stderr
    assert "store_not_empty" in treadle("copy", source, target, code=2).stderr


async def test_a_copy_shows_its_progress_on_a_terminal(tmp_path, terminal):
    await support.run("Hi")
    child = terminal("copy", settings.store_location(), str(tmp_path / "copy.db"))
    child.expect("Copying.*100%.*1 thread copied")


async def test_a_backup_of_a_store_in_use_is_whole(tmp_path, monkeypatch):
    acknowledged, stop = [], asyncio.Event()

    async def keep_running():
        while not stop.is_set():
            acknowledged.append((await support.run("helper large 10")).thread.id)
            await asyncio.sleep(0.01)

    busy = asyncio.gather(keep_running(), keep_running())
    await until(lambda: len(acknowledged) > 5)
    before = set(acknowledged)
    await asyncio.to_thread(treadle, "backup", str(file := tmp_path / "backup.db"))
    assert (await asyncio.to_thread(as_json, "check"))["findings"] == []
    stop.set()
    await busy
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "exists already" in treadle("backup", str(file), code=2).stderr
    assert "cannot write" in treadle("backup", str(tmp_path / "no" / "backup.db"), code=5).stderr
    monkeypatch.setenv("TREADLE_STORE", str(file))
    assert as_json("check")["findings"] == []
    assert before <= {info.id for info in await support.store.threads(limit=10_000)}


HARM = {
    "its state is": "UPDATE threads SET state = 'closed', waiting = 0",
    "its name is": "UPDATE threads SET name = 'x', budget = NULL, lead = NULL",
    "in no list": "DELETE FROM threads",
    "its model_requests is": "UPDATE branches SET model_requests = 0, cost_usd = 0",
    "its head is": "UPDATE branches SET head = head - 1, duty = NULL",
    "not noted": "DELETE FROM requests",
    "cannot find call": "DELETE FROM call_ids",
    "a search would miss": {
        "sqlite": "INSERT INTO search (search) VALUES ('delete-all')",
        "postgres": "DELETE FROM search",
    },
    "queue": {"sqlite": None, "postgres": "DELETE FROM pgqueuer"},
}


async def test_check_finds_what_differs_from_the_logs_and_rebuilds_it(tmp_path, kind_of_store):
    def timeless(found):
        return found[:2], sorted(re.sub(r"'updated_at': '[^']+'", "", repr(each)) for each in found[2])

    await fill(tmp_path)
    before = await contents(location := settings.store_location())
    assert "9 threads checked. Problems: none." in treadle("check").stdout
    for said, harm in HARM.items():
        if harm := harm[kind_of_store] if isinstance(harm, dict) else harm:
            sql(location, harm)
            assert said in treadle("check", code=1).stdout
            assert all(finding["rebuilt"] for finding in as_json("check", "--rebuild")["findings"])
            assert (as_json("check")["findings"], timeless(await contents(location))) == ([], timeless(before)), said


async def test_check_names_a_damaged_log_and_leaves_it(tmp_path):
    thread = (await support.run("Hi")).thread
    sql(settings.store_location(), "DELETE FROM events WHERE seq = 3")
    done = treadle("check", "--rebuild", code=1)
    assert (
        f"{thread.id}: its log is damaged: event 3 is missing" in done.stdout,
        "restore a backup" in done.stderr,
    ) == (True, True)


async def test_two_rebuilds_at_once_leave_the_right_totals():
    thread, logs = (await support.run("helper Hi")).thread, support.store.logs
    sql(settings.store_location(), "UPDATE branches SET model_requests = 1000")
    for _, findings in [checking.check(logs, lambda *_: None) for _ in range(2)]:
        await checking.mend(logs, findings)
    assert (await thread.usage()).model_requests == 3


@pytest.mark.only("postgres")
async def test_a_backup_keeps_each_devices_mirror_wherever_it_is_restored(tmp_path, cluster, monkeypatch):
    await support.store.logs.write(nodes.create, nodes.Node("n", "owner", "Node"))
    for device in "ba":
        monkeypatch.setenv("TREADLE_DEVICE", device)
        await support.store.logs.write(nodes.update, "n", {"mirror": f"/on/{device}"}, None)
    treadle("backup", file := str(tmp_path / "backup.db"))
    monkeypatch.setenv("TREADLE_DEVICE", "b")
    treadle("copy", "--keep", file, restored := cluster.database("test_restored"))
    assert sql(restored, "SELECT device, folder FROM mirrors ORDER BY 1") == [("a", "/on/a"), ("b", "/on/b")]
