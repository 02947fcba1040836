"""Races and deaths of coding CLIs. After each test the `fake` fixture checks that no process is left."""

import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from helpers import eventually, is_gone, treadle


@pytest.fixture
def bystander(path):
    """A process that looks as much like a run's as an unrelated one can."""
    marked = {**os.environ, "TREADLE_RUN": "elsewhere:999999999:0"}
    with subprocess.Popen(["sleep", "600"], env=marked, start_new_session=True) as process:
        yield
        assert process.poll() is None
        process.kill()


@pytest.mark.parametrize("logged_first", [True, False])
@pytest.mark.parametrize("action", ["messages", "stop", "close", "handoff", "continue", "answers"])
def test_an_action_while_the_runner_starts_takes_effect_in_order(fake, serve, tmp_path, action, logged_first):
    fake.configure(quirks="slow")
    server = serve()
    node = server.post("/nodes", {"name": "P", "mirror": str(tmp_path)})["id"]
    id = server.post("/threads", {"node_id": node})["id"]
    body = {"messages": {"text": "say second"}, "answers": {"kind": "approval", "id": "x", "action": "approve"}}.get(
        action
    )
    with ThreadPoolExecutor() as pool:
        first = pool.submit(treadle, "send", id, "wait go") if logged_first else pool.submit(server.send, id, "wait go")
        eventually(lambda: fake.told("start"))
        second = pool.submit(server.post, f"/threads/{id}/{action}", body, 409 if action == "answers" else None)
        if logged_first and action != "continue":
            second.result()
        else:
            time.sleep(0.1)  # for it to arrive; it does the same if it is late
        fake.open("ready")
        first.result(), second.result()
    fake.open("go")
    state = {"close": "closed", "continue": "closed", "handoff": "suspended"}.get(action, "running")
    assert (server.rests(id)["state"], len(fake.told("start"))) == (state, 1 + (action == "continue"))
    assert server.turns(id) == {"messages": ["completed"] * 2, "answers": ["completed"]}.get(action, ["cancelled"])
    assert server.run("say last", "fake", thread_id=id)["output"] == "last"
    own = [block for blocks in fake.prompts for block in blocks if "taking over" not in block]
    passed_on = action == "continue" and any("taking over" in b and "wait go" in b for [*_, b] in fake.prompts)
    assert sum("wait go" in block for block in own) in ((0, 1) if passed_on else (1,))


def test_a_slow_start_does_not_hold_a_message_up(fake, serve):
    fake.configure(quirks="slow")
    server = serve()
    id = server.begin("say hello")
    server.reaches(id, "running")
    assert (server.thread(id)["working"], server.items("/board")[0]["latest_step"]) == (True, "Starting")
    fake.open("ready")
    server.rests(id)
    assert server.said(id) == ["hello"]


def test_a_message_to_a_process_that_is_leaving_goes_to_the_next_run(driving, fake):
    id = driving.run("say bye; leave now", "fake")["thread_id"]
    driving.send(id, "say hello")
    fake.open("now")
    eventually(lambda: driving.said(id) == ["bye", "hello"])
    assert (fake.prompts, len(driving.logged(id, "user_message"))) == ([["say bye; leave now"], ["say hello"]], 2)


def test_messages_that_race_the_idle_sweep_each_arrive_once(fake, serve):
    server = serve(run_idle_ms=30)
    id, texts = server.begin("wait long"), [f"say {number}" for number in range(25)]
    eventually(lambda: fake.prompts)
    time.sleep(0.2)  # several times as long as it may be idle
    assert server.thread(id)["state"] == "running"  # a turn is in flight
    fake.open("long")
    for number, text in enumerate(texts):
        server.send(id, text)
        time.sleep(number * 0.004)
    server.rests(id)
    server.reaches(id, "suspended")
    assert (fake.prompts[1:], set(server.turns(id))) == ([[text] for text in texts], {"completed"})
    assert {end["by"] for end in server.logged(id, "run_ended")} == {"idle sweep"}


def test_two_servers_start_one_process(fake, serve):
    one, two = serve(), serve()
    id = one.post("/threads")["id"]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda number: (one, two)[number % 2].send(id, f"say {number}"), range(8)))
    two.rests(id)
    assert (sorted(one.said(id)), len(fake.told("start"))) == (list("01234567"), 1)
    one.send(id, "ask make")
    for server in (one, two):
        server.answer(id, "approve")
        server.rests(id)
        server.send(id, "wait never")
        server.post(f"/threads/{id}/stop")
        server.send(id, "ask make")
    assert (fake.effects, len(fake.told("start"))) == (["make"] * 2, 1)


@pytest.mark.parametrize("how", ["close", "delete", "kill", "stop", "sigterm", "ctrl-c"])
def test_no_child_outlives_its_run(fake, serve, bystander, how):
    fake.configure(quirks="stubborn deaf" if how in ("close", "stop") else "stubborn")
    server = serve()
    id = server.begin("spawn; say Working; wait never")
    with server.events(f"/threads/{id}/events") as events:
        next(event for _, event in events if event["type"] == "text_delta")
    if how == "kill":  # its children keep its pipes open
        fake.kill()
        assert "killed by signal 9" in eventually(lambda: server.logged(id, "run_ended"))[0]["error"]["message"]
    elif how in ("sigterm", "ctrl-c"):
        os.kill(server.process.pid, signal.SIGINT if how == "ctrl-c" else signal.SIGTERM)
        server.process.join(60)
    else:
        server.call(*(("DELETE", f"/threads/{id}") if how == "delete" else ("POST", f"/threads/{id}/{how}")))
    if how in ("close", "stop"):  # whose request waits only so long for a CLI that is deaf
        eventually(lambda: not fake.alive())
    assert (len(fake.told("child")), fake.alive()) == (4, [])
    if how in ("sigterm", "ctrl-c"):
        server.start()
    eventually(lambda: not psutil.Process(server.process.pid).children())
    if how != "delete":
        assert (server.thread(id)["state"], server.said(id)) == (
            "closed" if how == "close" else "suspended",
            ["Working"],
        )


@pytest.mark.parametrize("warden_too", [False, True])
def test_after_sigkill_of_the_server_nothing_is_left_and_a_queued_message_arrives_once(
    fake, serve, bystander, warden_too
):
    fake.configure(quirks="stubborn")
    server = serve()
    id = server.begin("spawn; call make; ask deploy")
    server.asks(id)
    server.send(id, "say queued")
    old = fake.alive()
    [warden] = [child for child in psutil.Process(server.process.pid).children() if child.pid not in old]
    if warden_too:
        warden.kill()
    server.stop(signal.SIGKILL)
    if warden_too:
        assert fake.alive() == old
    else:
        eventually(lambda: not fake.alive())
    server.start()
    assert all(map(is_gone, old))
    eventually(lambda: server.said(id) == ["queued"])
    assert (server.turns(id), fake.prompts[1:], fake.effects) == (["interrupted", "completed"], [["say queued"]], [])
    assert (server.logged(id, "run_ended")[0]["by"], server.thread(id)["waiting"]) == ("sweep", False)


def test_a_shutdown_lets_a_call_finish(driving, fake):
    id = driving.begin("call make; wait made; calls 1; wait never")
    eventually(lambda: driving.logged(id, "model_replied"))
    os.kill(driving.process.pid, signal.SIGTERM)
    eventually(lambda: "Waiting up to" in driving.log.read_text())
    fake.open("made")
    driving.process.join(60)
    assert [result.get("error") for result in driving.start().logged(id, "tool_finished")] == [None]


def test_there_is_a_way_back_after_its_folder_has_gone(driving, fake, tmp_path):
    (mirror := tmp_path / "project").mkdir()
    node = driving.post("/nodes", {"name": "P", "mirror": str(mirror)})["id"]
    id = driving.run("hi", "fake", node_id=node)["thread_id"]
    mirror.rmdir()
    assert driving.restart().thread(id)["state"] == "suspended"
    assert "give the node another mirror" in driving.send(id, "hi", 409)["detail"]
    driving.call("PATCH", f"/nodes/{node}", {"mirror": str(tmp_path)})
    assert driving.run("say back", "fake", thread_id=id)["output"] == "back"


def test_other_windows_follow(driving):
    with driving.events("/events") as changes:
        id = driving.begin("wait never")
        next(row for _, row in changes if row["working"])
        driving.post(f"/threads/{id}/stop")
        next(row for _, row in changes if row["state"] == "running" and not row["working"])
        treadle("rename", id, "Better")
        next(row for _, row in changes if row["name"] == "Better")
        treadle("close", id)
        assert next(row for _, row in changes if row["state"] == "closed")["name"] == "Better"


@pytest.mark.parametrize("earlier", ["read it, then go on to the tests", "go on"])
def test_a_message_that_the_cli_never_read_is_not_mistaken_for_an_earlier_one(driving, fake, earlier):
    id = driving.run(earlier, "fake")["thread_id"]
    os.kill(fake.told("start")[0]["pid"], signal.SIGSTOP)
    driving.send(id, "go on")
    eventually(lambda: len(driving.logged(id, "turn_started")) == 2)
    driving.restart().run("next", "fake", thread_id=id)
    assert (fake.prompts[-1][0].endswith("\ngo on"), fake.prompts[-1][1]) == (True, "next")


def test_a_second_server_ends_what_a_killed_one_has_left_before_it_starts_its_own(fake, serve):
    fake.configure(quirks="stubborn")
    one, two = serve(), serve()
    id = one.begin("spawn; wait never")
    fake.has_spawned()
    old = fake.alive()
    one.stop(signal.SIGKILL)
    assert (two.run("say mine", "fake", thread_id=id)["output"], all(map(is_gone, old))) == ("mine", True)


@pytest.mark.parametrize("late", ["progress", "call forever"])
def test_news_of_a_call_between_turns_does_not_keep_the_run(fake, serve, late):
    server = serve(run_idle_ms=500)
    id = server.run(f"call make; later {late}", "fake")["thread_id"]
    fake.open("later")
    server.reaches(id, "suspended")
    assert (server.turns(id), server.logged(id, "run_ended")[0]["by"]) == (["completed"], "idle sweep")


def test_an_approval_that_races_its_withdrawal_jams_nothing(driving, fake):
    id = driving.run("hi", "fake")["thread_id"]
    for number in range(30):
        driving.send(id, f"withdraw {number}")
        body = {"kind": "approval", "id": driving.asks(id)["id"], "action": "approve"}
        fake.open(str(number))
        time.sleep(number * 0.0002)
        assert driving.http.post(f"/v1/threads/{id}/answers", json=body).status_code in (200, 409)
        driving.rests(id)
