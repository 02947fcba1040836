"""The limits that the manual states, at and past each. Those that other tests reach on their way are not here."""

import json
import subprocess
from pathlib import Path

import pytest
from fakes import repository
from helpers import TREADLE, results, treadle

from treadle import Agent, TreadleError, ask_user, events
from treadle.testing import FunctionModel, ScriptedModel, call

MB = 2**20
on_sqlite = pytest.mark.only("sqlite")


def calling(name, tool, store, **options):
    """It makes one call, and answers with the result."""

    def respond(request):
        return last.content if isinstance(last := request.messages[-1], events.ToolFinished) else tool

    return Agent(name, model=FunctionModel(respond), store=store, **options)


async def test_ids_names_and_pages(store):
    agent = Agent("a", model=FunctionModel(lambda request: "Done."), store=store)
    for most, attempt in {
        128: lambda size: store.create_thread("x" * size),
        500: lambda size: store.create_thread(name="x" * size),
        256: lambda size: agent.run("Go", request_id="x" * size),
        10_000: lambda size: store.threads(limit=size),
    }.items():
        await attempt(most)
        with pytest.raises(TreadleError, match=f"bad_input.* to {most}"):
            await attempt(most + 1)
    thread = (await agent.run("Go")).thread
    for attempt in (thread.send("More", request_id="x" * 257), thread.fork(request_id="x" * 257)):
        with pytest.raises(TreadleError, match="1 to 256"):
            await attempt


async def test_calls_in_one_reply(store):
    async def nothing() -> str:
        return ""

    model = ScriptedModel([call("nothing")] * 1000, [call("nothing")] * 1001)
    result = await Agent("a", model=model, tools=[nothing], store=store).run("Go")
    assert (len(results(model.requests[1])), "more than 1000" in result.error.message) == (1000, True)


@pytest.mark.parametrize(("levels", "told"), [(5, "Bottom."), (6, "Members go no deeper than 5")])
async def test_levels_of_members(store, levels, told):
    agent = Agent("a0", model=ScriptedModel("Bottom."))
    for level in range(1, levels + 1):
        agent = calling(f"a{level}", call(agent.name, task="Go"), store, subagents=[agent])
    assert (await agent.run("Go")).output.startswith(told)


@on_sqlite
async def test_handoffs_of_one_conversation(store):
    agents = [Agent("a0", model=ScriptedModel(), store=store)]
    for number in range(1, 102):
        agents.append(calling(f"a{number}", call(f"transfer_to_a{number - 1}"), store, handoffs=agents[-1:]))
    result = await agents.pop().run("Go")
    while result.status == "handed_off":
        result = await agents.pop().run(thread=result.outcome()["to_thread_id"])
    assert (len(agents), "handed off 100 times" in result.output) == (1, True)


@on_sqlite
async def test_a_tool_result_as_stored(store):
    def large() -> str:
        return "x" * 65 * MB

    result = await calling("a", call("large"), store, tools=[large]).run("Go")
    [stored] = [e.data.content for e in await result.thread.timeline() if isinstance(e.data, events.ToolFinished)]
    assert (len(stored.rpartition("xx")[0]) + 2, len(result.output) <= 50_000) == (64 * MB, True)


async def test_what_is_searched(store):
    await Agent("a", model=ScriptedModel("Done."), store=store).run(f"Go\n{' ' * 99_990}early late")
    found = [len(await store.threads(search=text)) for text in ("early", "late", "go " * 31 + "no", "go " * 32 + "no")]
    assert found == [1, 0, 0, 1]


@on_sqlite
def test_requests(server):
    for size, status in ((1000, 200), (1001, 422)):
        server.get("/threads", status, limit=size)
        server.get("/threads", status, q="x" * size)
    for size, status in ((256, 201), (257, 422)):
        server.post("/threads", {}, status, key="x" * size)
    for path, most in (("/v1/threads", 32 * MB), ("/mcp", 4 * MB)):
        for more in (0, 1):
            pieces = iter([b"{}", b" " * (most - 2 + more)])  # with no length to go by
            reply = server.http.post(path, content=pieces, headers={"content-type": "application/json"})
            assert (reply.status_code == 413) == bool(more)
    [error] = server.post("/threads", dict.fromkeys(range(100_000), 0), 422)["errors"]
    assert "100,000 fields" in error["message"]


def test_a_page_of_events_ends_early(server):
    id = server.run(f"large {9 * MB}")["thread_id"]
    server.run("More", thread_id=id)
    first = server.get(f"/threads/{id}/timeline")
    rest = server.items(f"/threads/{id}/timeline", cursor=first["next"])
    assert [event["seq"] for event in first["items"] + rest] == list(range(1, rest[-1]["seq"] + 1))


@on_sqlite
def test_queued_messages(driving):
    driving.asks(id := driving.begin("ask deploy"))
    for _ in range(200):
        driving.send(id, "More")
    assert driving.send(id, "More", 429)["code"] == "queue_full"


@on_sqlite
def test_a_diff(driving, tmp_path):
    node = driving.post("/nodes", {"mirror": str(repository(tmp_path / "project"))})["id"]
    driving.rests(id := driving.begin("say Hello", node_id=node, worktree=True))
    [worktree] = (tmp_path / "home" / "worktrees").iterdir()
    for size, cut in ((7 * MB, False), (9 * MB, True)):
        (worktree / "large").write_text("x" * size)
        found = driving.get(f"/threads/{id}/diff")
        assert (found["truncated"], 7 * MB < len(found["diff"]) <= 8 * MB) == (cut, True)


@on_sqlite
def test_a_handoff_makes_no_file_too_large_to_go_on_from(server, tmp_path):
    node = server.post("/nodes", {"mirror": str(repository(project := tmp_path / "project"))})["id"]
    id = server.run("One", node_id=node)["thread_id"]
    (file := project / (path := server.post(f"/threads/{id}/handoff")["path"])).write_text("x" * 2 * MB)
    server.run("Two", thread_id=id)
    assert path in server.post(f"/threads/{id}/handoff", status=413)["detail"]
    assert file.stat().st_size == 2 * MB
    server.post(f"/nodes/{node}/handoffs", {"path": path}, 201)


@on_sqlite
def test_an_endless_attachment():
    options = "--agent", "served_agents:other", "--attach", "/dev/zero"
    assert "larger than 20 MB" in treadle("run", *options, "Go", code=2, cwd=Path(__file__).parent).stderr


LARGE_SETTINGS = {
    "open comments": (".gemini/settings.json", lambda: "/* " * 200_000, 2),
    "an open string": (".gemini/settings.json", lambda: '"' + '\\"' * 200_000, 2),
    "a long string": (".claude.json", lambda: json.dumps({"pasted": "x" * 20 * MB}), 0),
    "a long list": (
        ".claude/settings.json",
        lambda: json.dumps({"permissions": {"allow": [f"Bash({number})" for number in range(30_000)]}}),
        0,
    ),
    "a long line": (".codex/config.toml", lambda: f'note = """\n[a]{" " * 500_000}b"""\n', 0),
}


@on_sqlite
@pytest.mark.parametrize(("name", "text", "code"), LARGE_SETTINGS.values(), ids=LARGE_SETTINGS)
def test_connect_takes_time_and_memory_in_proportion(name, text, code):
    (path := Path.home() / name).parent.mkdir(parents=True)
    path.write_text(text())
    capped = 'ulimit -t 20; ulimit -v 1000000; exec "$0" connect "$1"'  # seconds of CPU, so load does not count
    done = subprocess.run(["sh", "-c", capped, TREADLE, Path(name).parts[0].split(".")[1]], capture_output=True)
    assert done.returncode == code, done.stderr


@on_sqlite
async def test_messages_that_wait_for_a_python_agent(store):
    agent = Agent("a", model=FunctionModel(lambda request: str(len(request.messages))), store=store)
    thread = (await agent.run("Go")).thread
    for _ in range(1000):
        await thread.send("More")
    for attempt in (thread.send("More"), agent.submit("More", thread=thread)):
        with pytest.raises(TreadleError, match="queue_full"):
            await attempt
    assert (await agent.run(thread=thread)).output == "1002"
    await thread.send("More")


@on_sqlite
async def test_messages_answers_and_searches(store):
    agent = Agent("a", model=ScriptedModel(call("ask_user", question="What?")), tools=[ask_user], store=store)
    parked = await agent.run("Go")
    for attempt in (parked.thread.send("🫖" * (5 * MB + 1)), parked.thread.answer(parked.pending[0], "x" * 21 * MB)):
        with pytest.raises(TreadleError, match="too_large"):
            await attempt
    assert await store.threads(search="x" * 10_000) == []
    with pytest.raises(TreadleError, match="at most 10,000"):
        await store.threads(search="x" * 10_001)


@on_sqlite
@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("STORE", "~nobody-at-all/a.db", 0),
        ("HOME", "~nobody-at-all", 0),
        ("STORE", "\udcff.db", 5),
        ("LEASE_MS", " " * 30 + "500", 0),
        ("LEASE_MS", "1" * 5000, 2),
    ],
    ids=range(5),
)
def test_an_odd_setting_gives_no_traceback(tmp_path, monkeypatch, name, value, code):
    monkeypatch.setenv(f"TREADLE_{name}", value)
    treadle("threads", code=code, cwd=tmp_path)
