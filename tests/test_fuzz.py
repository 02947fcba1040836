"""Whatever Treadle is given to parse, it works or it says what is wrong, and nothing is lost."""

import asyncio
import contextlib
import copy
import json
import os
import re
import shutil
import tomllib
from pathlib import Path
from urllib.parse import quote

import pytest
import tomlkit
from helpers import PNG, treadle
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from treadle import Agent, TreadleError, ask_user, config
from treadle.cli import inputs
from treadle.cli.connect import entries, jsonc
from treadle.host.board import board
from treadle.reporting.clis import CLIS
from treadle.reporting.listener import answer
from treadle.reporting.reporter import Reporter
from treadle.runners.catalog import Catalog
from treadle.testing import DepartureError, ScriptedModel, call, replay

MORE = int(os.environ.get("FUZZ", "1"))  # FUZZ=20 tries twenty times as much
ODD = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "\udcff",
    "\ufeff",
    "\r",
    "\n",
    "\x1b[2J",
    "é",
    "ß",
    "İ",
    "٣",
    "²",
    "中文",
    "🙂",
]
SYNTAX = [*"\"'\\*-/:()&|!%~.", "..", "//", "/*", "NEAR(", " OR ", "<->", "{}", "0", "-1", "9" * 30, "word", "x" * 3000]
TEXTS = st.lists(st.sampled_from(ODD + SYNTAX) | st.text(max_size=3), max_size=4).map("".join)
NUMBERS = st.sampled_from([0, -1, 1, 1.5, 2**31, 2**63, -(2**63) - 1, 10**400, float("inf"), float("nan")])
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=3,
)
BYTES = st.sampled_from(
    [b"", b"\xff", b"\0", b"\r", b"\xef\xbb\xbf", b'"', b"/*", b"//", b",", b"[" * 5000, b"9" * 5000]
)


def tries(count):
    return settings(max_examples=count * MORE, phases=[Phase.explicit, Phase.generate])


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@st.composite
def changed(draw, sample, values=VALUES):
    """With a value or two, at any depth, replaced, repeated or gone."""
    sample = copy.deepcopy(sample)
    for _ in range(draw(st.integers(1, 2))):
        if found := list(places(sample)):
            parent, key = found[draw(st.randoms(use_true_random=True)).randrange(len(found))]
            match draw(st.integers(0, 5)):
                case 4 if isinstance(parent, list):
                    parent.append(copy.deepcopy(parent[key]))
                case 5:
                    del parent[key]
                case _:
                    parent[key] = draw(TEXTS | values if isinstance(parent[key], str) else values)
    return sample


@st.composite
def damaged(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(BYTES) + data[start + draw(st.sampled_from([0, 1, len(data)])) :]


def as_json(value):
    return json.dumps(value, indent=1).encode()


def as_toml(value):
    with contextlib.suppress(ValueError, TypeError):  # TOML has no null
        return tomlkit.dumps(value).encode(errors="surrogatepass")
    return b""


@contextlib.contextmanager
def refusable(*codes, naming=""):
    try:
        yield
    except TreadleError as error:
        if error.code not in codes or str(naming) not in error.message:
            raise


HOOK = {
    "session_id": "s1",
    "cwd": "/shop",
    "prompt": "Fix it",
    "permission_mode": "plan",
    "tool_name": "CronCreate",
    "tool_input": {"command": "npm test", "prompt": "Again"},
    "background_tasks": [{"type": "shell"}],
    "last_assistant_message": "Done",
}


@pytest.mark.parametrize("cli", CLIS)
def test_hook_input(store, cli):
    async def send(payloads):
        for payload in payloads:
            reply = json.loads(await answer(Reporter(store.logs), json.dumps([cli, os.getpid(), payload]).encode()))
            assert reply.get("problem", "bad_input").startswith("bad_input")
        await board(store.logs, None)

    events = st.sampled_from(list(CLIS[cli].events)).flatmap(lambda name: changed(HOOK | {"hook_event_name": name}))

    @tries(20)
    @given(st.lists(events | events | VALUES, min_size=1, max_size=5))
    @example([{"\ud800": 1}])
    def check(payloads):
        asyncio.run(send(payloads))

    check()


CONFIG = {
    "default_runner": "mine",
    "hosts": ["shop.example.com"],
    "providers": {"bank": {"command": ["bank"], "env": {"A": "b"}, "timeout": 5}},
    "runners": {
        "mine": {
            "command": ["agent", "--acp"],
            "terminal": ["agent", "{session}"],
            "default_instance": "work",
            "instances": {"work": {"env": {"PATH": "~/bin"}, "model": "large", "mode": "plan"}},
        }
    },
    "webhook": {"url": "http://127.0.0.1:1/", "secret": "secret"},
}


@pytest.mark.only("sqlite")
@tries(100)
@given(changed(CONFIG).map(as_toml) | damaged(as_toml(CONFIG)))
@example(b"hosts = " + b"[" * 5000)
def test_the_configuration(data):
    config.path().parent.mkdir(exist_ok=True)
    config.path().write_bytes(data)
    with refusable("bad_config", naming=config.path()):
        Catalog(config.load()).first_installed()


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("table", ["[providers.bank]", '[webhook]\nsecret = "s"'])
@pytest.mark.parametrize("url", ["http://[::1/mcp", "https://ana:hidden/mcp"])
def test_an_address_that_cannot_be_used_is_refused_without_being_shown(table, url):
    config.path().parent.mkdir()
    config.path().write_text(f'{table}\nurl = "{url}"')
    with pytest.raises(TreadleError, match="`url` has no valid host and port") as caught:
        config.load()
    assert "hidden" not in str(caught.value)


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("cli", CLIS)
def test_a_clis_own_settings(cli):
    def files():
        return {path: path.read_bytes() for path in Path.home().rglob("*") if path.is_file()}

    def read(path, data):
        return (tomllib.loads if path.suffix == ".toml" else jsonc.loads)(data.decode("utf-8-sig"))

    def apply(on):
        for change in entries.plan(cli, connect=on):
            change.apply()
        assert entries.plan(cli, connect=on) == []

    apply(True)
    samples = {path: {"theirs": [1, {"a": "b"}], **read(path, data)} for path, data in sorted(files().items())}

    @tries(40)
    @given(st.data(), st.sampled_from(list(samples)), st.booleans())
    def check(data, path, on):
        shutil.rmtree(Path.home())
        path.parent.mkdir(parents=True)
        dump = as_toml if path.suffix == ".toml" else as_json
        path.write_bytes(given := data.draw(changed(samples[path]).map(dump) | damaged(dump(samples[path]))))
        with refusable("bad_config", naming=path):
            apply(on)
            apply(not on)
        if (now := files().get(path, b"")) != given and b"theirs" in given:
            assert repr(read(path, now).get("theirs")) == repr(read(path, given).get("theirs"))

    check()


HANDOFF = {"Thread": "t_1", "Runner": "other", "Instance": "work", "Mode": "plan", "Worktree": "", "Device": "laptop"}


def test_a_handoff_file(serve, tmp_path):
    server = serve("other")
    node = server.post("/nodes", {"mirror": str(tmp_path)})["id"]
    (file := tmp_path / (path := "wip/sessions/a-handoff.md")).parent.mkdir(parents=True)

    def written(facts, name="Paint"):
        return f"# {name}\n\n{''.join(f'- {k}: {v}{os.linesep}' for k, v in facts.items())}".encode(errors="ignore")

    @tries(15)
    @given(st.builds(written, changed(HANDOFF, TEXTS), TEXTS) | damaged(written(HANDOFF)))
    def check(data):
        file.write_bytes(data)
        [listed] = server.items(f"/nodes/{node}/handoffs")
        reply = server.http.post(f"/v1/nodes/{node}/handoffs", json={"path": path, "runner": "other"})
        assert reply.status_code == (422 if listed["problem"] else 201), reply.text
        assert (file.read_bytes(), not listed["problem"] or path in reply.text) == (data, True)

    check()


CURSORS = TEXTS | NUMBERS.map(str) | st.builds("{}/{}".format, NUMBERS, st.just("t_1") | TEXTS)


def test_cursors_and_searches_in_the_library(store):
    thread = Agent("a", model=ScriptedModel("word é 中文"), store=store).run_sync("Some words").thread

    @tries(50)
    @given(st.none() | TEXTS, st.none() | CURSORS, st.none() | TEXTS, NUMBERS.filter(lambda n: type(n) is int))
    def check(search, cursor, agent, number):
        store.sync.threads(search=search, agent=agent)
        with refusable("bad_input", naming="cursor"):
            store.sync.threads(search=search, cursor=cursor)
        with refusable("bad_input", naming="limit"):
            store.sync.threads(limit=number)
        with refusable("bad_input", naming="after"):
            assert thread.sync.timeline(after=number) == thread.sync.timeline()[number:]
            assert thread.sync.timeline(limit=number) == thread.sync.timeline()[:number]

    check()


@pytest.mark.only("sqlite")
def test_a_body_that_cannot_be_read_is_told_why(server):
    for body, why in {b"[" * 10**5: "depth", b"9" * 10**5: "digits", b'"\xff"': "utf-8"}.items():
        reply = server.http.post("/v1/runs", content=body, headers={"content-type": "application/json"})
        assert (reply.status_code, why in reply.json()["detail"]) == (400, True)


def test_cursors_and_searches_over_http(server, tmp_path):
    node = server.post("/nodes", {"mirror": str(tmp_path)})["id"]
    id = server.run("Some words", node_id=node)["thread_id"]
    routes = {
        "/threads": ["q", "q", "cursor", "limit", "node_id", "state"],
        "/board": ["cursor"],
        "/nodes": ["cursor"],
        "/grants": ["cursor", "thread_id"],
        f"/nodes/{node}/handoffs": ["cursor"],
        f"/threads/{id}/timeline": ["cursor", "limit", "branch"],
        f"/threads/{id}/events": ["after", "last-event-id"],
        "/events": ["after", "last-event-id"],
    }

    @tries(100)
    @given(st.sampled_from([(route, name) for route, names in routes.items() for name in names]), CURSORS)
    def check(where, text):
        (route, name), raw = where, text.encode(errors="surrogatepass")
        headers = {name: re.sub(rb"[\0-\x20\x7f]", b"", raw)} if name == "last-event-id" else {}
        with server.http.stream("GET", f"/v1{route}?{name}={quote(raw)}", headers=headers) as reply:
            assert reply.status_code == 200 or (
                reply.status_code in (404, 422) and name in reply.read().decode().lower()
            )

    check()


@pytest.mark.only("sqlite")
def test_a_recording(store, tmp_path):
    def desk(*script):
        helper = Agent("helper", model=ScriptedModel("Helped."))
        return Agent("desk", model=ScriptedModel(*script), tools=[ask_user], subagents=[helper], store=store)

    agent = desk(call("helper", task="Help"), call("ask_user", question="Card?"), "Done.")
    parked = agent.run_sync("Refund it")
    parked.thread.sync.answer(parked.thread.sync.pending()[0], "Visa")
    export = agent.run_sync(thread=parked.thread).thread.sync.export()
    export["thread"] = {"id": export["thread"]["id"], "lead": None}

    @tries(30)
    @given(changed(export).map(as_json) | damaged(as_json(export)))
    @example(as_json(export).replace(b'"input": 10', b'"input": %d' % 2**63))
    def check(data):
        (path := tmp_path / "thread.json").write_bytes(data)
        with contextlib.suppress(DepartureError), refusable("bad_input", "cannot_replay"):
            asyncio.run(replay(desk(), path))

    check()


@pytest.mark.only("sqlite")
def test_what_is_typed_on_the_command_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # so that the path is put back
    typed = TEXTS.filter(lambda text: not {"\0", "\ud800"} & set(text))  # as no argument can hold
    names = st.builds("{}{}".format, typed.filter(lambda text: not text.isidentifier()), st.sampled_from(["", ".py"]))

    @tries(60)
    @given(names, typed, damaged(PNG) | damaged(b"%PDF-1") | damaged(b"Some text"), damaged(b'{"cents": 5}'))
    @example("", "", b"", b"")
    def check(name, text, data, arguments):
        with refusable("bad_agent"):
            inputs.load_agent(f"{name}:{text}")
        with refusable("bad_input", naming="--budget"):
            inputs.parse_limits([text, f"tokens={text}"])
        with refusable("bad_input", naming="arguments"):
            inputs.parse_arguments(os.fsdecode(arguments))
        (path := tmp_path / "notes").write_bytes(data)
        with refusable("bad_input", naming="notes"):
            assert inputs.read_attachment(path).data == data

    check()


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("shop.py", "raise SystemExit", "exits when it is imported"),
        ("shop.v2.py", "", "a dot"),
        ("json.py", "", "has its name"),
        ("other.py", None, "there is no file"),
    ],
)
def test_an_agents_file_that_cannot_be_imported(tmp_path, file, text, told):
    if text is not None:
        (tmp_path / file).write_text(text)
    assert told in treadle("run", "--agent", f"{tmp_path / file}:support", "Hello", code=2).stderr
