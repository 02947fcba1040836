"""Stores that earlier versions wrote, which every later one must open. `write.py` adds the folder of a new format."""

import asyncio
import json
import re
import shutil

import asyncpg
import pytest
from cluster import sql
from helpers import treadle
from markupsafe import escape
from mcp_clients import Http
from provider import APIS
from stored_formats import DEVICE, EVENT_TYPES, HERE, dump, exports_in, folder_of, read_back, types_in

from treadle import Agent, Store, ask_user, tool
from treadle.models import Price
from treadle.store.postgres import schema as postgres
from treadle.store.sqlite import schema as sqlite
from treadle.testing import ScriptedModel

FOLDERS = sorted(HERE.glob("format-*"))
NEVER_MS = 10**13 - 1


def expected_in(folder):
    return json.loads((folder / "expected.json").read_bytes())


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def expected(folder):
    return expected_in(folder)


@pytest.fixture
def old(folder, kind_of_store, request, tmp_path, monkeypatch):
    """The location of a copy that nothing has opened yet. It is the default store."""
    if kind_of_store == "sqlite":
        location = str(shutil.copyfile(folder / "store.db", tmp_path / "old.db"))
    else:
        location = request.getfixturevalue("cluster").database("test_old")
        asyncio.run(restore(location, (folder / "store.sql").read_bytes().decode()))
    monkeypatch.setenv("TREADLE_STORE", location)
    monkeypatch.setenv("TREADLE_DEVICE", DEVICE)
    return location


async def restore(url, script):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(script)
    finally:
        await connection.close()


def differences(found, expected, path=""):
    """A later version may add fields, and nothing else."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for name, value in expected.items():
            yield from (
                differences(found[name], value, f"{path}/{name}") if name in found else [f"{path}/{name} is gone"]
            )
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif found != (pytest.approx(expected) if isinstance(expected, float) else expected):  # sums may round otherwise
        yield f"{path} is {found!r:.200}, and was {expected!r:.200}"


def definitions(location):
    """Tables, indexes, triggers and functions, without their comments and layout."""
    if "://" in location:
        text = dump(location, "--schema-only")
    else:  # FTS5's own tables are SQLite's to change
        shadows = "SELECT name FROM pragma_table_list WHERE type = 'shadow'"
        rows = sql(
            location, f"SELECT sql FROM sqlite_schema WHERE sql NOT NULL AND name NOT IN ({shadows}) ORDER BY name"
        )
        text = ";".join(statement for (statement,) in rows)
    return [" ".join(statement.split()) for statement in re.sub(r"--.*", "", text).split(";")]


@pytest.mark.only("sqlite")
def test_each_format_has_its_folder():
    assert len(sqlite.MIGRATIONS) == len(postgres.MIGRATIONS)
    wanted = {folder_of(format + 1) for format in range(len(sqlite.MIGRATIONS))}
    assert set(FOLDERS) == wanted, "a new format needs its folder: run tests/stored/write.py"


@pytest.mark.only("sqlite")
def test_each_type_of_event_is_in_a_committed_store():
    missing = EVENT_TYPES.difference(*(types_in(expected_in(folder)["read"]) for folder in FOLDERS))
    assert not missing, "a new type of event needs a migration, and a place in tests/stored/write.py"


def test_once_opened_it_has_the_tables_of_a_new_store(old, store):
    Store(old).close()
    assert definitions(old) == definitions(store.location), "a change of the tables needs a new migration"


async def test_it_reads_back_as_it_was_written(old, expected):
    assert list(differences(await read_back(old, expected["read"]["searches"]), expected["read"])) == []
    treadle("check")


async def test_a_repeat_of_a_request_from_then_applies_nothing(old, expected):
    with Store(old) as store:
        talk = await store.thread("talk")
        await (await talk.fork(request_id="first")).send("Again", request_id="first")
        clerk = Agent("clerk", model=ScriptedModel(price=Price(3, 15)), store=store)
        assert (await clerk.run("Again", thread=talk, request_id="first")).output == "Remboursé ✓"
    assert list(differences(await read_back(old, expected["read"]["searches"]), expected["read"])) == []


def test_it_is_served(old, expected, fake, serve):
    server = serve(draft_ttl_ms=NEVER_MS, archive_after_ms=NEVER_MS, run_idle_ms=NEVER_MS)  # however old it is by now
    browsers = {}
    for name, account in expected["accounts"].items():
        browser = browsers[name] = server.with_token(None)
        assert browser.http.post("/login", data={"token": account["token"]}).status_code == 303
        assert sorted(row["id"] for row in browser.items("/threads")) == account["threads"]
        assert list(differences(browser.items("/nodes"), account["nodes"])) == []
        for page in ("/", "/quaero", *(f"/nodes/{node['id']}" for node in account["nodes"])):
            assert browser.http.get(page).status_code == 200, page
    for export in exports_in(expected["read"]):
        row, branch = export["thread"], export["branch"]
        browser, path = browsers[row["account"]], f"/threads/{row['id']}"
        page = browser.http.get(path, params={"branch": branch})
        assert (page.status_code, escape(row["name"]) in page.text) == (200, True), path
        timeline = browser.items(f"{path}/timeline", branch=branch, limit=1000)
        assert list(differences(timeline, export["events"], path)) == []

    reporter = server.with_token(expected["report_only"])
    reporter.get("/threads", 403)
    step = Http(reporter, False).call("run_step", summary="Shelf 2", thread_id=expected["reported"])
    assert step["state"] == "RUNNING"

    server.send(expected["cli"], "say Still here.")
    server.rests(expected["cli"])
    assert server.said(expected["cli"])[-1] == "Still here."
    assert "The kettle is fine." in fake.prompts[0][0]  # its CLI has forgotten, so it is told the transcript


async def test_each_parked_run_is_finished_and_each_conversation_goes_on(old, expected, provider):
    made = []

    def plain(name, **options):
        def function(text: str) -> str:
            made.append(f"{name} {text}")
            return "done"

        return tool(function, name=name, **options)

    tools = [plain("refund", approval=True), plain("look_up"), plain("ship"), plain("hold"), ask_user]
    provider.respond = lambda conversation: "Finished."  # unless the history breaks its rules, which fails the test

    async def finish(thread, *message):
        helper = Agent("helper", model=APIS["anthropic"], tools=tools)
        name = (await thread.info()).agent
        agent = Agent(name, model=APIS["anthropic"], tools=tools, subagents=[helper], store=store)
        assert (await agent.run(*message, thread=thread)).outcome().get("output") == "Finished.", thread

    with Store(old) as store:
        assert {row.id for row in await store.threads(waiting=True)} <= set(expected["parked"])
        for id, calls in expected["parked"].items():
            thread = await store.thread(id)
            for pending in await thread.pending():
                match pending.kind:
                    case "approval":
                        await thread.approve(pending.address)
                    case "input":
                        await thread.answer(pending.address, pending.choices[0])
                    case "effect":
                        await thread.retry(pending.address)
            await finish(thread)
            assert (made, await thread.pending()) == (calls, []), id
            made.clear()
        for each in expected["carried_on"]:
            await finish(await store.thread(each["thread"], each["branch"]), "Go on.")
            assert [words for words in each["history"] if words not in str(provider.seen[-1].items)] == []
    assert made == []
    treadle("check")
