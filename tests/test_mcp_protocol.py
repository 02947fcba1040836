"""`McpTools` against what the protocol allows a server to say, and what networks add."""

import asyncio
import base64
import contextlib
import json
import re
import threading

import pytest
from helpers import PNG, is_gone, results, until
from raw_mcp import NEW, OLD, Raw, tool

from treadle import Agent, Document, Image, McpTools
from treadle.agents import mcp_link
from treadle.testing import ScriptedModel, call

pytestmark = pytest.mark.only("sqlite")
both_eras = pytest.mark.parametrize("version", [OLD, NEW])


@pytest.fixture
def raw(tmp_path):
    (raw := Raw(tmp_path)).script()
    return raw


@pytest.fixture
async def stdio(raw):
    async with contextlib.aclosing(McpTools(raw.command, approval=False)) as source:
        yield source


@pytest.fixture
async def http(raw):
    with raw.serving() as url:
        async with contextlib.aclosing(McpTools(url, approval=False)) as source:
            yield source


@pytest.fixture
def run(store):
    """Gives the run's result, and the model's last request."""

    async def go(source, *steps):
        model = ScriptedModel(*steps, "Done.")
        result = await Agent("a", model=model, tools=[source], store=store).run("Go")
        return result, model.requests[-1] if model.requests else None

    return go


def names(request):
    return [spec.name for spec in request.tools if spec.name != "read_result"]


def texts(request):
    return [result.content for result in results(request)]


@pytest.mark.parametrize("version", ["2024-11-05", "2025-03-26", "2025-06-18", OLD, NEW])
async def test_each_version_and_arguments_as_they_were_written(raw, stdio, run, version):
    raw.script(version=version)
    given = {"none": None, "deep": [{"none": None}], "big": 2**70, "text": "a\n\u2028\0é"}
    assert texts((await run(stdio, call("act", **given)))[1]) == ["act"]
    assert [message["params"]["arguments"] for message in raw.heard("tools/call")] == [given]


async def test_an_empty_cursor_or_page_is_not_the_end(raw, stdio, run):
    raw.script(pages=[(None, [tool("a")], ""), ("", [], "2"), ("2", [tool("a"), tool("b")], None)])
    assert names((await run(stdio))[1]) == ["a", "b"]


async def test_a_cursor_that_comes_again_is_the_end(raw, stdio, run):
    raw.script(pages=[(None, [tool("a")], ""), ("", [tool("b")], "")])
    assert (names((await run(stdio))[1]), len(raw.heard("tools/list"))) == (["a", "b"], 2)


async def test_too_many_pages_are_refused_and_not_cut_short(raw, stdio, run, monkeypatch):
    monkeypatch.setattr(mcp_link, "MAX_PAGES", 3)
    raw.script(pages=[(str(n) if n else None, [tool(f"t{n}")], str(n + 1) if n < 3 else None) for n in range(4)])
    assert "more than 3 pages" in (await run(stdio))[0].error.message


@both_eras
async def test_each_run_has_the_tools_of_its_time(raw, stdio, run, version):
    raw.script(tool("old"), version=version)
    await run(stdio)
    raw.script(tool("new"), version=version)
    assert texts((await run(stdio, call("new")))[1]) == ["new"]
    assert len({message["pid"] for message in raw.heard("tools/list")}) == 1


async def test_a_tool_that_runs_only_as_a_task_is_not_offered(raw, stdio, run):
    raw.script(*[{**tool(how), "execution": {"taskSupport": how}} for how in ("required", "optional", "forbidden")])
    assert names((await run(stdio))[1]) == ["forbidden", "optional"]


async def test_names_that_providers_refuse_stay_apart(raw, stdio, run):
    remote = ["a.b", "a_b", "a/b", "x" * 64, "x" * 100 + "1", "x" * 100 + "2", "天気", "時間", ""]
    raw.script(*map(tool, remote))
    offered = names((await run(stdio))[1])
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in offered)
    reached = dict(zip(offered, texts((await run(stdio, [call(name) for name in offered]))[1]), strict=True))
    assert (sorted(reached.values()), reached["a_b"], reached["x" * 64]) == (sorted(remote), "a_b", "x" * 64)


async def test_schemas_are_put_as_providers_take_them(raw, stdio, run):
    text, number, array = {"type": "string"}, {"type": "number"}, {"type": "array"}
    named = {"$defs": {"Named": {"properties": {"id": number, "name": text}}}}
    either = [{"properties": {"id": text}, "required": ["id"]}, {"$ref": "#/$defs/Named"}]
    nested = {"type": {"anyOf": [array, text], "default": array}, "items": {"type": ["array", "null"]}}
    raw.script(
        tool("either", oneOf=either, properties={"note": text}, **named),
        tool("lists", properties=nested),
        tool("none", properties=None, required=None),
    )
    specs = {spec.name: spec for spec in (await run(stdio))[1].tools}
    assert "oneOf" not in specs["either"].parameters
    assert specs["either"].parameters["properties"] == {"id": {"anyOf": [text, number]}, "name": text, "note": text}
    assert json.loads(specs["either"].description.partition(": ")[2]) == {"oneOf": either}
    assert specs["lists"].parameters["properties"] == {
        "type": {"anyOf": [{**array, "items": {}}, text], "default": array},
        "items": {"type": ["array", "null"], "items": {}},
    }
    assert specs["none"].parameters == {"type": "object", "properties": {}}


@both_eras
async def test_every_kind_of_content(raw, stdio, run, version):
    def blob(data, kind):
        resource = {"uri": "file:///f", "mimeType": kind, "blob": base64.b64encode(data).decode()}
        return {"type": "resource", "resource": resource}

    def answer(*content, **more):
        return call("act", reply={"result": {"content": content, **more}})

    raw.script(version=version)
    link = {"type": "resource_link", "name": "Plan", "uri": "file:///plan", "description": "For May"}
    calls = [
        answer(link, {"type": "resource", "resource": {"uri": "file:///f", "text": "Within"}}),
        answer({"type": "audio", "data": "AAAA", "mimeType": "audio/wav"}, blob(b"\xff\0", "application/zip")),
        answer(blob(PNG, "image/png"), blob(b"%PDF-1.7", "application/pdf"), blob(b"a,b", "text/csv")),
        answer(structuredContent={"rows": 2}),
        answer(link, structuredContent={"rows": 2}),
        answer({"type": "text", "text": '{"rows": 2}'}, structuredContent={"rows": 2}),
        answer(structuredContent={"why": "full"}, isError=True),
    ]
    linked, unshown, files, bare, beside, both, failed = results((await run(stdio, calls))[1])
    assert linked.content == "[Plan: file:///plan] For May\nWithin"
    assert re.findall(r"\w+/\w+", unshown.content) == ["audio/wav", "application/zip"]
    assert (files.attachments, "a,b" in files.content) == ((Image(PNG), Document(b"%PDF-1.7", "file:///f")), True)
    assert (bare.content, beside.content.splitlines()[1:], both.content) == (
        '{"rows":2}',
        ['{"rows":2}'],
        '{"rows": 2}',
    )
    assert (failed.error, "full" in failed.content) == (True, True)


def error(code):
    return {"error": {"code": code, "message": "Because"}}


@pytest.mark.parametrize(
    "arguments",
    [
        {"http": (200, "application/json", '{"jsonrpc": "2.0", "id": 4, "res')},
        {"http": (200, "text/event-stream", "data: {\n\n")},
        {"http": (200, "text/event-stream", "")},
        {"http": (200, "text/html", "<p>Done</p>")},
        {"http": (202, "application/json", "")},
        {"http": (504, "text/html", "<p>Timeout</p>")},
        {"http": (502, "application/json", json.dumps({"jsonrpc": "2.0", "id": None, **error(-32050)}))},
        {"reply": {"result": {"content": [{"type": "hologram"}]}}},
        {"reply": error(-32603)},
    ],
)
async def test_an_answer_that_cannot_be_read_is_an_unknown_effect(raw, http, run, arguments):
    result, _ = await run(http, call("act", **arguments))
    assert (getattr(result, "reason", None), len(raw.heard("tools/call"))) == ("effect_unknown", 1)


async def test_so_is_one_over_stdio_with_half_a_character(stdio, run):
    result, _ = await run(stdio, call("act", reply={"result": {"content": [{"type": "text", "text": "HALF"}]}}))
    assert getattr(result, "reason", None) == "effect_unknown"


async def test_a_refusal_is_an_error_that_names_its_cause(raw, http, run):
    raw.script(version=NEW)
    form = {"message": "Sure?", "requestedSchema": {"type": "object", "properties": {}}}
    asks = {"resultType": "input_required", "inputRequests": {"q": {"method": "elicitation/create", "params": form}}}
    refusals = {
        "HTTP 401 Unauthorized": {"http": (401, "application/json", '{"error": "invalid_token"}')},
        "HTTP 413": {"http": (413, "text/html", "<p>Too large</p>")},
        "HTTP 429 Too Many Requests": {"http": (429, "text/plain", "")},
        "Because": {"reply": error(-32602)},
        "Elicitation not supported": {"reply": {"result": asks}},
    }
    _, request = await run(http, [call("act", **arguments) for arguments in refusals.values()])
    assert [(r.error, why in r.content) for why, r in zip(refusals, results(request), strict=True)] == [
        (True, True)
    ] * 5
    assert len(raw.heard("tools/call")) == 5


@pytest.mark.parametrize("status", [401, 404, 503])
async def test_a_failure_to_connect_names_the_status(raw, http, run, status):
    raw.script(status=status)
    assert f"HTTP {status}" in (await run(http))[0].error.message


@both_eras
async def test_calls_cost_no_listing_and_share_a_check(raw, stdio, run, version):
    raw.script(version=version)
    await run(stdio, [call("act") for _ in range(20)], call("act"))
    checks = raw.heard("ping") if version == OLD else raw.heard("server/discover")[1:]
    assert (len(raw.heard("tools/list")), len(checks), len(raw.heard("tools/call"))) == (1, 2, 21)


@both_eras
async def test_a_call_that_is_stopped_is_cancelled_at_the_server(raw, stdio, store, version):
    raw.script(version=version, ignores=["tools/call"])
    running = asyncio.create_task(Agent("a", model=ScriptedModel(call("act")), tools=[stdio], store=store).run("Go"))
    [made] = await until(lambda: raw.heard("tools/call"))
    running.cancel()
    await asyncio.wait([running])
    [cancelled] = await until(lambda: raw.heard("notifications/cancelled"))
    assert cancelled["params"]["requestId"] == made["id"]


async def test_a_server_without_ping_keeps_its_process(raw, stdio, run):
    raw.script(lacks=["ping"])
    await run(stdio, call("act"), call("act"))
    assert len(raw.heard("initialize")) == 1


async def test_no_call_waits_for_anothers_connection(raw, http, run):
    raw.meeting = threading.Barrier(110)
    assert texts((await run(http, [call("act", meet=True) for _ in range(110)]))[1]) == ["act"] * 110


async def test_closing_does_not_wait_for_ever_on_a_silent_server(raw, http, run, monkeypatch):
    monkeypatch.setattr(mcp_link, "CLOSE_SECONDS", 0.1)
    raw.script(ignores=["DELETE"])
    await run(http)
    closing = asyncio.create_task(http.aclose())
    await until(closing.done, 30)


async def test_a_silent_process_is_ended_before_the_next_begins(raw, stdio, run, monkeypatch):
    monkeypatch.setattr(mcp_link, "PROBE_SECONDS", 0.1)
    raw.script(lingers=True, ignores=["ping"])
    assert texts((await run(stdio, call("act")))[1]) == ["act"]
    assert [is_gone(message["pid"]) for message in raw.heard("initialize")] == [True, False]
    raw.script()


async def test_closing_ends_calls_in_flight_and_a_process_that_outstays_its_input(raw, stdio, run):
    raw.script(lingers=True, ignores=["tools/call"])
    running = asyncio.create_task(run(stdio, [call("act"), call("act")]))
    await until(lambda: len(raw.heard("tools/call")) == 2)
    await stdio.aclose()
    assert (await running)[0].reason == "effect_unknown"
    await until(lambda: is_gone(raw.heard("initialize")[0]["pid"]), 20)
