"""Continue in a new thread, Hand off, and Continue from handoff; and worktrees."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from cluster import location
from fakes import COMMAND, git, repository
from helpers import TREADLE, as_json, eventually, treadle


@pytest.fixture
def project(tmp_path, path):
    return repository(tmp_path / "project")


def node_of(server, folder):
    return server.post("/nodes", {"name": "Shop", "mirror": str(folder)})["id"]


def told(fake):
    return "\n".join(eventually(lambda: [blocks for blocks in fake.prompts if "taking over" in blocks[-1]])[-1])


def test_a_thread_of_500_turns_goes_to_another_device_through_git(fake, serve, project, tmp_path, monkeypatch):
    fake.configure(mode="plan")
    laptop = serve(device="laptop")
    first = "Build the checkout.\nIt must never charge twice. " + "Details. " * 500
    id = laptop.begin(first, node_id=node_of(laptop, project))
    for number in range(498):
        laptop.run(f"Request {number}: {'more words ' * 100}", "fake", thread_id=id)
    laptop.send(id, "plan Write tests; write new.py; edit old.py; say The latest answer; ask deploy now")
    laptop.answer(id, "approve")
    eventually(lambda: laptop.asks(id)["tool"] == "execute")
    path = laptop.post(f"/threads/{id}/handoff")["path"]
    assert (path, laptop.thread(id)["state"], fake.alive()) == (f"wip/sessions/{id}-handoff.md", "suspended", [])
    commit = git(project, "rev-parse", "HEAD").strip()
    git(project, "add", ".")
    git(project, "commit", "-m", "Hand off")
    git(tmp_path, "clone", "-c", "core.autocrlf=true", str(project), "clone")
    assert b"\r\n" in (tmp_path / "clone" / path).read_bytes()

    monkeypatch.setenv("TREADLE_HOME", str(tmp_path / "desktop"))
    monkeypatch.setenv("TREADLE_STORE", location(tmp_path / "desktop" / "treadle.db"))
    fake.configure(mode="yolo")
    desktop = serve(device="desktop")
    node = node_of(desktop, tmp_path / "clone")
    assert "handoff file" in desktop.post(f"/threads/{id}/continue", status=404)["detail"]
    [listed] = desktop.items(f"/nodes/{node}/handoffs")
    assert (listed["path"], listed["name"], listed["device"], listed["mode"]) == (
        path,
        "Build the checkout.",
        "laptop",
        "plan",
    )
    new = desktop.post(f"/nodes/{node}/handoffs", {"path": path}, 201)
    assert (new["state"], new["name"], new["node_id"], new["mode"]) == ("running", "Build the checkout.", node, "plan")
    text = told(fake)
    for part in (
        first,
        "Request 0:",
        "Request 497:",
        "Write tests",
        "The latest answer",
        "old.py",
        "new.py",
        commit,
        "deploy now",
    ):
        assert part in text
    assert (len(text) < 125_000, "\r" in text, fake.told("prompt")[-1]["mode"]) == (True, False, "plan")
    assert desktop.logged(new["id"], "continued_from_handoff") == [{"source": "file", "path": path, "thread": id}]
    assert laptop.thread(id)["state"] == "suspended"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: ("\n\n" + text.replace("\n", "  \n\n")).encode(),
        lambda text: text.replace("\n", "\r").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(driving, fake, project, save):
    node = node_of(driving, project)
    id = driving.begin("Paint the shed", node_id=node, instance="other")
    file = project / (path := driving.post(f"/threads/{id}/handoff")["path"])
    file.write_bytes(
        save(file.read_text().replace("# Paint the shed\n", "# Paint it blue\n", 1) + "Use the small brush.\n")
    )
    new = driving.post(f"/nodes/{node}/handoffs", {"path": path})
    assert (new["name"], new["instance"], "Use the small brush." in told(fake)) == ("Paint it blue", "other", True)
    assert not {"\r", "\ufeff"} & set(told(fake))


def test_a_file_written_by_hand_needs_no_header(driving, fake, project):
    (project / "wip/sessions").mkdir(parents=True)
    (project / "wip/sessions/mine-handoff.md").write_text("Just fix the tests.")
    new = driving.post(f"/nodes/{node_of(driving, project)}/handoffs", {"path": "wip/sessions/mine-handoff.md"})
    assert (new["name"], new["runner"], told(fake).endswith("Just fix the tests.")) == ("mine-handoff", "fake", True)


def test_a_persons_edit_survives_and_is_what_a_resumed_cli_is_told(driving, fake, project):
    id = driving.run("say one", "fake", node_id=node_of(driving, project))["thread_id"]
    file = project / driving.post(f"/threads/{id}/handoff")["path"]
    file.write_text("# Mine\n\nOnly this matters.\n")
    driving.run("say two", "fake", thread_id=id)
    assert driving.logged(id, "continued_from_handoff") == []  # its own conversation came first
    driving.post(f"/threads/{id}/close")
    fake.forget()
    driving.run("say three", "fake", thread_id=id)
    story = fake.prompts[-1][0]
    assert ("Only this matters." in story, "say two" in story, "say one" in story) == (True, True, False)
    assert [marker["source"] for marker in driving.logged(id, "continued_from_handoff")] == ["file"]
    driving.post(f"/threads/{id}/handoff")
    driving.post(f"/threads/{id}/continue")
    assert (told(fake).count("say three"), "Only this matters." in file.read_text()) == (1, True)


def test_the_file_holds_no_secret(fake, serve, project, monkeypatch):
    secrets = ["instance-value", "from-the-environment", "ghp_" + "a1" * 18, "hunter2"]
    monkeypatch.setenv("SHOP_API_KEY", secrets[1])
    fake.configure(private=secrets[0])
    server = serve()
    said = f"{' '.join(secrets[:3])} postgres://shop:hunter2@db/x {server.token}"
    id = server.run(said, "fake", node_id=node_of(server, project))["thread_id"]
    text = (project / server.post(f"/threads/{id}/handoff")["path"]).read_text()
    assert ([secret for secret in (*secrets, server.token, "ghp_a1") if secret in text], "@db/x" in text) == ([], True)


def test_a_path_cannot_leave_the_sessions_folder(driving, fake, project, tmp_path):
    node, sessions = node_of(driving, project), project / "wip/sessions"
    sessions.mkdir(parents=True)
    (tmp_path / "secret.md").write_text("secret")
    (sessions / "link-handoff.md").symlink_to(tmp_path / "secret.md")
    os.mkfifo(sessions / "pipe-handoff.md")
    (sessions / "wide-handoff.md").write_text("# Wide", "utf-16")
    (sessions / "large-handoff.md").write_text("x" * 3_000_000)
    for path, status in [
        *((f"wip/sessions/{name}-handoff.md", 422) for name in ("link", "pipe", "wide")),
        *(
            (path, 422)
            for path in ("wip/sessions/../../../secret.md", str(tmp_path / "secret.md"), "wip/sessions/\0.md")
        ),
        ("wip/sessions/large-handoff.md", 413),
        ("wip/sessions/none-handoff.md", 404),
    ]:
        driving.post(f"/nodes/{node}/handoffs", {"path": path}, status)
    assert [bool(file["problem"]) for file in driving.items(f"/nodes/{node}/handoffs")] == [True, True]
    sessions.rename(tmp_path / "moved")
    sessions.symlink_to(tmp_path)
    driving.post(f"/nodes/{node}/handoffs", {"path": "wip/sessions/secret.md"}, 422)
    id = driving.begin("wait never", node_id=node)
    for action in ("handoff", "continue"):
        assert "link" in driving.post(f"/threads/{id}/{action}", status=422)["detail"]
    assert (driving.thread(id)["working"], len(driving.items("/threads")), len(fake.told("start"))) == (True, 1, 1)


def test_at_a_limit_one_action_goes_on_under_another_runner(fake, serve):
    fake.configure('[runners.broken]\ncommand = ["sh", "-c", "echo no >&2"]')
    server = serve("support")
    id = server.run("write notes.txt; error 429", "fake")["thread_id"]
    assert server.post(f"/threads/{id}/handoff", status=409)["code"] == "no_mirror"
    assert server.post(f"/threads/{id}/continue", {"runner": "broken"}, 409)["code"] == "runner_failed"
    assert [thread["state"] for thread in server.items("/threads")] == ["suspended"]

    new = server.post(f"/threads/{id}/continue", {"runner": "support"}, 201, key="k")
    assert server.post(f"/threads/{id}/continue", {"runner": "support"}, key="k")["id"] == new["id"]
    [output] = eventually(lambda: server.outputs(new["id"]))
    assert ("write notes.txt" in output, "rate_limited" in output, server.thread(id)["state"]) == (True, True, "closed")
    assert server.logged(id, "state_changed") == [{"action": "continue", "by": "owner", "to_thread": new["id"]}]

    third = server.post(f"/threads/{new['id']}/continue", {"runner": "fake"})
    assert ("write notes.txt" in told(fake), third["name"]) == (True, new["name"])
    assert len({session["cwd"] for session in fake.told("session")}) == 1  # where its file is


def test_what_each_state_allows(fake, serve, project):
    server = serve("support", archive_after_ms=300)
    node = node_of(server, project)
    draft = server.post("/threads", {"node_id": node})["id"]
    for action in ("continue", "handoff"):
        assert server.post(f"/threads/{draft}/{action}", status=409)["state"] == "draft"
    parked = server.run("ask_user Which colour?", node_id=node)["thread_id"]
    assert (
        "Which colour?"
        in (project / server.post(f"/threads/{parked}/handoff")["path"]).read_text().partition("Open questions")[2]
    )
    assert (server.thread(parked)["state"], server.items(f"/threads/{parked}/pending")) == ("suspended", [])
    server.post(f"/threads/{parked}/fork")
    server.post(f"/threads/{parked}/continue")
    server.post(f"/threads/{parked}/handoff", status=409)
    server.reaches(parked, "archived")
    assert server.post(f"/threads/{parked}/continue")["runner"] == "support"
    assert server.thread(parked)["state"] == "archived"


def test_worktrees_keep_threads_apart_and_nothing_deletes_their_work(driving, fake, project, tmp_path):
    (project / "app").mkdir()
    (project / "README").write_text("Not committed.\n")
    node = node_of(driving, project / "app")
    assert (
        driving.post("/threads", {"node_id": node_of(driving, tmp_path), "worktree": True}, 409)["code"]
        == "no_repository"
    )
    assert driving.post("/threads", {"worktree": True}, 409)["code"] == "no_mirror"
    one, two = (driving.begin(f"write {name}", node_id=node, worktree=True) for name in ("a.txt", "b b.txt"))
    folders = [session["cwd"] for session in fake.told("session")]
    assert (driving.rests(one)["worktree"], driving.rests(two)["worktree"]) == (f"treadle/{one}", f"treadle/{two}")
    git(folders[0], "add", ".")
    git(folders[0], "commit", "-m", "Add")
    driving.run("write ../README", "fake", thread_id=one)
    diffs = [driving.get(f"/threads/{id}/diff") for id in (one, two)]
    assert [diff["files"] for diff in diffs] == [["README", "app/a.txt"], ["app/b b.txt"]]
    assert ("-A project." in diffs[0]["diff"], git(folders[1], "status", "--short").startswith("??")) == (True, True)
    assert (treadle("diff", one).stdout, os.listdir(project / "app")) == (diffs[0]["diff"], [])

    new = driving.post(f"/threads/{two}/continue")["id"]
    assert (fake.told("session")[-1]["cwd"], f"treadle/{two}" in told(fake)) == (folders[1], True)
    for id in (two, new):
        driving.call("DELETE", f"/threads/{id}")
    assert os.listdir(folders[1]) == ["b b.txt"]

    driving.post(f"/threads/{one}/close")
    git(project, "worktree", "remove", "--force", os.path.dirname(folders[0]))
    assert driving.get(f"/threads/{one}/diff")["files"] == ["app/a.txt"]
    driving.run("hi", "fake", thread_id=one)
    assert os.listdir(folders[0]) == ["a.txt"]


def test_the_command_line_runs_hands_off_and_continues_with_no_server(fake, project, tmp_path, monkeypatch):
    done = treadle("run", "--runner", "fake", "say Hello; calls 1; say Bye", cwd=project)
    assert (done.stdout, fake.told("session")[0]["cwd"], fake.alive()) == ("Hello\nBye\n", str(project), [])
    [thread] = as_json("threads")["items"]
    id = thread["id"]
    assert (thread["state"], "node" in treadle("handoff", id, code=2).stderr) == ("suspended", True)
    assert treadle("node", "add", cwd=project).stdout == treadle("node", "add", str(project)).stdout
    path = treadle("handoff", id).stdout.strip()
    assert path in treadle("handoffs", cwd=project).stdout
    assert as_json("continue", id, "--instance", "other")["output"] == "taken over"
    output = as_json("continue", id, "--agent", "served_agents:other", cwd=os.path.dirname(__file__))["output"]
    assert ("say Hello" in output, as_json("show", id)["state"]) == (True, "closed")

    monkeypatch.setenv("TREADLE_HOME", str(tmp_path / "desktop"))
    monkeypatch.setenv("TREADLE_STORE", location(tmp_path / "desktop" / "treadle.db"))
    fake.configure()
    assert treadle("continue", path, cwd=project).stdout == "taken over\n"
    assert str(project) in treadle("node", "list").stdout


def test_no_handoff_overwrites_what_a_person_wrote(fake, serve, project):
    fake.configure(quirks="deaf")
    server = serve()
    id = server.run("say rm -rf build /tmp", "fake", node_id=node_of(server, project))["thread_id"]
    file = project / server.post(f"/threads/{id}/handoff")["path"]
    file.write_text(file.read_text().replace("build /tmp", "build/tmp"))
    server.run("ask cat .env; say Read", "fake", thread_id=id)
    server.answer(id, "approve")
    server.send(id, "wait go")
    eventually(lambda: fake.prompts[-1] == ["wait go"])
    with ThreadPoolExecutor() as pool:
        leaving = pool.submit(server.post, f"/threads/{id}/handoff")
        eventually(lambda: server.logged(id, "cancel_requested"))
        file.write_text(file.read_text() + "Saved meanwhile.\n")
        fake.open("go")
        leaving.result()
    text = file.read_text()
    assert ("build /tmp" in text, "Saved meanwhile." in text, "completed: cat" in text) == (False, True, False)
    server.post(f"/threads/{id}/continue", branch=server.post(f"/threads/{id}/fork")["branch"])
    assert file.read_text() == text

    other = server.run("hi", "fake", node_id=node_of(server, project))["thread_id"]
    (own := file.with_name(f"{other}-handoff.md")).write_text("Written first.\n")
    server.post(f"/threads/{other}/handoff")
    assert own.read_text().startswith("Written first.\n")


@pytest.mark.parametrize(
    ("usual", "facts", "mode"),
    [
        ("yolo", "## A note\n\n  *\u00a0**Mode:** Plan (keep it)", "plan"),
        ("yolo", "- Mode: acceptEdits\n## Requests\n- Mode: yolo", "acceptEdits"),
        ("yolo", "- Mode: yolo\n## Requests\n## Since then\n- Mode by then: plan", "plan"),
        ("yolo", "", "default"),
        ("plan", "- Instance: wide\n- Mode: yolo", "plan"),
        ("plan", "- Instance: wide\n- Mode: anything", "plan"),
    ],
)
def test_a_file_cannot_widen_the_mode(fake, serve, project, usual, facts, mode):
    fake.configure(f'instances.wide = {{ env = {{ FAKE_FOLDER = "{fake.folder}" }}, mode = "yolo" }}', mode=usual)
    server = serve()
    (project / "wip/sessions").mkdir(parents=True)
    (project / (path := "wip/sessions/a-handoff.md")).write_text(f"# Work\n\n- Runner: fake\n{facts}\n")
    route = f"/nodes/{node_of(server, project)}/handoffs"
    assert server.post(route, {"path": path})["mode"] == mode
    assert server.post(route, {"path": path, "instance": "wide"})["mode"] == "yolo"


def test_a_secret_is_taken_out_in_any_form_and_nothing_else_is(fake, serve, project, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", key := "0123abcd" * 8)
    monkeypatch.setenv("DB_PASSWORD", password := 'pa"ss\\word77')
    server = serve()
    pem = "-----BEGIN PRIVATE KEY-----\nMIIEvQ\n-----END PRIVATE KEY-----"
    id = server.begin(
        f"KEY={key} fails\nredis://:hunter2@db {pem} Never on production; ask login {password}",
        node_id=node_of(server, project),
    )
    server.asks(id)
    text = (project / server.post(f"/threads/{id}/handoff")["path"]).read_text()
    assert (
        [part for part in ("0123abcd", "word77", "hunter2", "MIIEvQ") if part in text],
        "Never on production" in text,
    ) == ([], True)


def test_a_worktree_is_the_owners_and_a_refusal_leaves_none(fake, serve, project, tmp_path):
    fake.configure('[runners.broken]\ncommand = ["sh", "-c", "exit 1"]')
    server = serve("coder")
    node, ana = node_of(server, project), server.account("ana")
    server.call("PATCH", f"/nodes/{node}", {"shared_with": ["ana"]})
    server.send(server.post("/threads", {"node_id": node, "runner": "broken", "worktree": True})["id"], "hi", 409)
    assert git(project, "branch").split() == ["*", "main"]
    id = server.begin("write secret", node_id=node, runner="fake", worktree=True)
    server.rests(id)
    server.post(f"/threads/{id}/continue", {"runner": "nope"}, 404)
    assert (ana.get(f"/threads/{id}/diff")["files"], (project / "wip").exists()) == ([], False)

    folder, content = Path(fake.told("session")[0]["cwd"]), {"latin": b"caf\xe9\n", "binary": b"\0\1\2"}
    for name, data in content.items():
        (folder / name).write_bytes(data)
    assert server.get(f"/threads/{id}/diff")["files"] == ["binary", "latin", "secret"]
    (tmp_path / "patch").write_bytes(subprocess.check_output([TREADLE, "diff", id]))
    git(project, "apply", str(tmp_path / "patch"))
    assert {name: (project / name).read_bytes() for name in content} == content
    new = server.post(f"/threads/{id}/continue", {"runner": "coder"})["id"]
    assert server.logged(new, "thread_created")[0]["folder"] == str(folder)

    theirs = server.account("ana", "--device").run("hi", "coder")["thread_id"]
    ana.post(f"/threads/{theirs}/continue", status=403)


def test_a_worktrees_handoff_goes_on_from_its_branch(driving, fake, project, tmp_path, serve, monkeypatch):
    id = driving.begin("write a.txt", node_id=node_of(driving, project), worktree=True)
    driving.rests(id)
    path, folder = driving.post(f"/threads/{id}/handoff")["path"], fake.told("session")[0]["cwd"]
    for place in (project, folder):
        git(place, "add", ".")
        git(place, "commit", "-m", "Hand off")
    git(tmp_path, "clone", "--single-branch", str(project), "clone")
    monkeypatch.setenv("TREADLE_HOME", str(tmp_path / "desktop"))
    monkeypatch.setenv("TREADLE_STORE", location(tmp_path / "desktop" / "treadle.db"))
    fake.configure()
    route = f"/nodes/{node_of(desktop := serve(), tmp_path / 'clone')}/handoffs"
    assert f"treadle/{id}" in desktop.post(route, {"path": path}, 409)["detail"]
    git(tmp_path / "clone", "remote", "set-branches", "origin", "*")
    git(tmp_path / "clone", "fetch")
    assert desktop.post(route, {"path": path})["worktree"] == f"treadle/{id}"
    assert Path(fake.told("session")[-1]["cwd"], "a.txt").exists()


def test_a_detour_through_another_runner_widens_no_mode_and_repeats_no_message(fake, serve):
    own = f'env = {{ FAKE_FOLDER = "{fake.folder}", FAKE_MODES = "careful wild", FAKE_MODE = "wild" }}'
    fake.configure(
        f'[runners.own]\ncommand = {json.dumps(COMMAND)}\ndefault_instance = "a"\ninstances.a = {{ {own} }}\n'
        f'instances.b = {{ {own}, mode = "careful" }}'
    )
    server = serve("support")
    first = id = server.begin("wait never", runner="fake", instance="other")
    server.send(id, "say queued")
    for choice, mode in [
        ({"runner": "own"}, "wild"),
        ({"runner": "own", "instance": "b"}, "careful"),
        ({"runner": "support"}, None),
        ({"runner": "fake"}, "plan"),
        ({"runner": "own"}, "careful"),
    ]:
        id = (new := server.post(f"/threads/{id}/continue", choice))["id"]
        assert new["mode"] == mode
        if mode == "wild":
            assert "nothing like the mode plan" in treadle("show", id).stdout
    server.run("hi", "fake", thread_id=first)
    assert fake.prompts[-1] == ["hi"]
