"""Several servers on one PostgreSQL database, each as on a machine of its own."""

import itertools
import json
import shutil
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import Ledger, eventually
from mcp_clients import Http

pytestmark = pytest.mark.only("postgres")


@pytest.fixture(autouse=True)
def one_token(environment, monkeypatch):
    monkeypatch.setenv("TREADLE_TOKEN", "the-token-that-all-servers-have")


def until_reply(frames):
    text = ""
    for _, data in frames:
        if data["type"] == "model_replied":
            return text
        text += data["text"] if data["type"] == "text_delta" else ""
    raise AssertionError("the stream has ended")


def first_delta(frames):
    return next(data["text"] for _, data in frames if data["type"] == "text_delta")


def test_any_server_streams_the_text_of_a_workers_reply(work, serve, tmp_path):
    work("support", machine="w")
    one, two = serve(machine="one"), serve(machine="two")
    id = one.post("/threads", {"runner": "support"})["id"]
    with two.events(f"/threads/{id}/events") as early:
        one.send(id, "think x")
        assert first_delta(early) == "thinking "
        with one.events(f"/threads/{id}/events") as late:  # which comes in mid-reply
            assert first_delta(late) == "thinking "
            (tmp_path / "x").touch()
            assert (until_reply(early), until_reply(late)) == ("it over", "it over")
        one.send(id, "think y")
        assert first_delta(early) == "thinking "  # and nothing late of the reply before


def test_text_that_is_longer_than_a_notification_arrives_whole(work, serve, tmp_path):
    work("support", machine="w")
    server, text = serve(machine="one"), '\x00\x01é😀"' * 4000
    id = server.begin(f"recite {text}", runner="support")
    with server.events(f"/threads/{id}/events") as frames:
        heard = ""
        while len(heard) < len(text):
            heard += first_delta(frames)
    assert heard == text


def test_answers_stops_and_repeats_work_through_any_server(serve, tmp_path):
    one, two = serve("support", machine="one"), serve(machine="two")
    id = one.begin("refund 5")
    two.answer(id, "approve")
    eventually(lambda: two.outputs(id) == ["got refunded"])
    for server in (one, two):
        server.post(f"/threads/{id}/messages", {"text": "hold x"}, key="k")
    eventually(lambda: Ledger(tmp_path).lines == ["refund 5", "hold x"])
    two.post(f"/threads/{id}/stop")
    assert [end["status"] for end in one.logged(id, "run_ended")] == ["parked", "completed", "cancelled"]
    assert len(one.logged(id, "user_message")) == 2


def test_an_accounts_stream_misses_nothing_while_two_servers_write(serve):
    servers = serve(machine="one"), serve(machine="two")
    with servers[0].events("/events") as frames:
        writers = [
            threading.Thread(target=lambda s=s: [s.post("/threads", {}) for _ in range(50)]) for s in servers * 3
        ]
        for writer in writers:
            writer.start()
        seen = list(itertools.islice(frames, 300))
        for writer in writers:
            writer.join()
    assert ([id for id, _ in seen], len({data["thread_id"] for _, data in seen})) == (list(range(1, 301)), 300)


def test_an_mcp_session_reports_through_any_server(serve):
    one, two = serve(machine="one"), serve(machine="two")
    client = Http(one, True)
    id = client.begin("Sort the mail")
    client.api = two
    assert client.call("run_step", summary="Half done")["thread_id"] == id
    assert [step["summary"] for step in one.logged(id, "step_reported")] == ["Half done"]


@pytest.fixture
def devices(fake, serve, tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"home of {name}").mkdir()
        shutil.copy(tmp_path / "home" / "treadle.toml", tmp_path / f"home of {name}")
    return serve(machine="one", lease_ms=1500), serve(machine="two")


def test_a_coding_cli_stays_on_its_device_and_actions_reach_it(devices):
    one, two = devices
    id = one.begin("Hi", runner="fake")
    one.rests(id)
    two.send(id, "Again")
    eventually(lambda: two.turns(id) == ["completed"] * 2)
    one.restart(signal.SIGTERM)
    eventually(lambda: two.http.post(f"/v1/threads/{id}/messages", json={"text": "More"}).status_code == 202)
    eventually(lambda: two.turns(id) == ["completed"] * 3)
    assert [run["device"] for run in two.logged(id, "run_started")] == ["one", "one"]


def test_a_lost_devices_thread_is_suspended_and_an_action_names_the_device(devices):
    one, two = devices
    id = one.begin("Hi", runner="fake")
    one.rests(id)
    one.stop(signal.SIGKILL)
    two.reaches(id, "suspended")
    eventually(lambda: 'treadle_processes{role="server"} 1.0' in two.http.get("/metrics").text)
    refused = eventually(lambda: (r := two.http.post(f"/v1/threads/{id}/handoff", json={})).status_code == 409 and r)
    assert "files are on one" in refused.json()["detail"]
    new = two.post(f"/threads/{id}/continue", {})["id"]
    assert two.rests(new)["device"] == "two"
    assert "is on one, where no server is up" in two.send(id, "Again", 409)["detail"]
    assert len(two.logged(id, "user_message")) == 1


def test_a_node_has_a_mirror_on_each_device(devices, tmp_path):
    one, two = devices
    (here := tmp_path / "here").mkdir(), (there := tmp_path / "there").mkdir()
    node = one.post("/nodes", {"mirror": str(here)})["id"]
    assert [each["mirror"] for each in two.items("/nodes")] == [None]
    two.call("PATCH", f"/nodes/{node}", {"mirror": str(there)})
    assert [server.items("/nodes")[0]["mirror"] for server in devices] == [str(here), str(there)]


def test_the_webhook_is_sent_by_one_server_and_then_by_the_other(serve, tmp_path):
    heard = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            heard.append(json.loads(self.rfile.read(int(self.headers["content-length"])))["data"]["thread_id"])
            self.send_response(204)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Hook) as hook:
        threading.Thread(target=hook.serve_forever, daemon=True).start()
        config = f'[webhook]\nurl = "http://127.0.0.1:{hook.server_port}"\nsecret = "a-secret-of-some-length"'
        one, two = serve("support", config=config), serve("support")
        threading.Event().wait(1)  # in which each learns of the other
        ids = [one.run("refund 1")["thread_id"]]
        for stopped, left in (one, two), (two, one):
            eventually(lambda: len(heard) >= len(ids))
            threading.Event().wait(0.5)
            stopped.stop()
            ids.append(left.run("refund 1")["thread_id"])
            eventually(lambda: len(heard) >= len(ids))
            threading.Event().wait(0.5)
            stopped.start()
        hook.shutdown()
    assert heard == ids


def test_a_draft_stays_where_its_coding_cli_was_chosen(devices, fake):
    one, two = devices
    id = one.post("/threads", {"runner": "fake"})["id"]
    two.send(id, "Hi")
    eventually(lambda: two.turns(id) == ["completed"])
    assert ([run["device"] for run in two.logged(id, "run_started")], len(fake.told("start"))) == (["one"], 1)


def test_the_assistant_needs_the_device_also_through_a_server_that_has_none(serve, provider):
    provider.script = ["Hello."]
    one = serve(machine="one")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY"):
            patch.delenv(name)
        two = serve(machine="two")
    id = one.account("ann", "--device").run("Hi", "treadle-assistant")["thread_id"]
    assert [server.account("ann").send(id, "More", 403)["code"] for server in (one, two)] == ["forbidden"] * 2
