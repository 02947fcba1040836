"""Every row of the tables of states and actions, from the console."""

import re

import pytest
from fakes import repository
from helpers import Ledger, eventually
from playwright.sync_api import expect

from treadle.core.lifecycle import TRANSITIONS, Action

BUTTONS = {
    Action.CONTINUE: "Continue in a new thread",
    Action.HAND_OFF: "Hand off to another device",
    Action.CLOSE: "Close thread",
    Action.RENAME: "Rename",
}
LABELS = {
    "draft": ("New", "New"),
    "running": ("Running", "Running"),
    "suspended": ("Suspended", "Suspended"),
    "closed": ("Done", "Closed"),
    "archived": ("Archived", "Archived"),
}


def prepare(serve, folder, state):
    """A server, a node, and on it the thread `Task` in that state."""
    server = serve("support", "other", **({"archive_after_ms": 100} if state == "archived" else {}))
    node = server.post("/nodes", {"mirror": str(folder)})["id"]
    id = server.post("/threads", {"node_id": node})["id"]
    server.call("PATCH", f"/threads/{id}", {"name": "Task"})
    if state != "draft":
        server.send(id, "think go" if state == "running" else "hello")
        server.reaches(id, "running" if state == "running" else "suspended")
    if state in ("closed", "archived"):
        server.post(f"/threads/{id}/close")
    server.reaches(id, state)
    return server, node, id


@pytest.mark.parametrize("state", LABELS)
def test_each_state_has_its_labels_its_places_and_the_actions_of_the_table(browser, serve, folder, state):
    server, node, id = prepare(serve, folder, state)
    window, is_open = browser.open(server, f"threads/{id}"), state in ("running", "suspended")
    expect(window.state).to_have_text(LABELS[state][1])
    window.main.get_by_label("More actions").click()
    for action, name in BUTTONS.items():
        expect(window.button(name)).to_have_count(int(state in TRANSITIONS[action]))
    expect(window.composer).to_have_count(int(state in TRANSITIONS[Action.SEND]))
    expect(window.button("Stop")).to_have_count(int(state == "running"))
    expect(window.button("Send")).to_have_count(int(state in ("draft", "suspended", "closed")))
    expect(window.main.get_by_label("Runner")).to_have_count(int(state in TRANSITIONS[Action.CONFIGURE]))
    expect(window.button("Fork from here").first).to_have_count(int(state in TRANSITIONS[Action.FORK]))
    expect(window.main.get_by_text("This thread is archived")).to_have_count(int(state == "archived"))
    expect(window.side("Task")).to_have_count(int(is_open or state == "draft"))

    expect(window.go("").row("Task")).to_have_count(int(is_open))
    expect(window.go(f"nodes/{node}").row("Task")).to_have_count(int(is_open or state == "closed"))
    window.link("Show archived").click()
    expect(window.link("Hide archived")).to_be_visible()
    expect(window.row("Task").locator(".state")).to_have_text([] if state == "draft" else [LABELS[state][0]])
    for action, name in ((Action.CLOSE, "Close"), (Action.RENAME, "Rename"), (Action.CONTINUE, "Continue")):
        expect(window.button(name)).to_have_count(int(state != "draft" and state in TRANSITIONS[action]))


def test_every_page_has_new_task_which_focuses_the_composer_of_a_draft(browser, serve, folder):
    server, node, id = prepare(serve, folder, "suspended")
    server.post("/nodes", {"name": "another"})
    window = browser.open(server)
    on_node = [f"nodes/{node}", f"nodes/{node}/settings", f"threads/{id}", f"threads/{id}/changes"]
    for path in ["", "quaero", "threads", "nodes", "runners", "threads/t_0", *on_node]:
        draft = server.thread(window.go(path).new_task())
        expect(window.composer).to_be_focused()
        assert (draft["state"], draft["runner"]) == ("draft", "support")
        assert draft["node_id"] == (node if path in on_node else None)


def test_a_draft_takes_another_node_runner_instance_and_worktree(browser, driving, fake, tmp_path):
    node = driving.post("/nodes", {"mirror": str(repository(tmp_path / "shop"))})["id"]
    first = (window := browser.open(driving)).new_task()
    window.composer.fill("write made.txt")
    window.main.get_by_label("Instance").select_option("other")
    eventually(lambda: driving.thread(first)["instance"] == "other")
    window.main.get_by_label("Runner").select_option("treadle-demo")
    expect(window.main.get_by_label("Instance")).to_have_count(0)
    window.main.get_by_label("Runner").select_option("fake")
    window.main.get_by_label("Instance").select_option("other")
    expect(window.main.get_by_role("complementary")).to_contain_text("other")
    window.main.get_by_label("Node").select_option(label="shop")
    expect(window.page).not_to_have_url(re.compile(first))  # a node is chosen by making another draft
    expect(window.main).to_contain_text(str(tmp_path / "shop"))
    eventually(lambda: len(driving.items("/threads")) == 1)
    window.main.get_by_label("Own worktree").check()
    expect(window.main).to_contain_text("in a git worktree")
    assert [(t["id"], t["node_id"]) for t in driving.items("/threads")] == [(window.thread, node)]
    window.button("Send").click()
    expect(window.title).to_have_text("write made.txt")
    assert driving.rests(window.thread)["instance"] == "other"
    window.link("Changes").click()
    expect(window.main.locator(".diff-title")).to_have_text(["made.txtnew file+1 −0"])
    expect(window.main.locator(".line.added")).to_have_attribute("data-number", "1")


def test_a_choice_that_is_made_while_another_is_on_its_way_is_kept(browser, driving):
    id, held = (window := browser.open(driving)).new_task(), []
    window.page.route(f"**/v1/threads/{id}", lambda route: held.append((route, route.fetch())), times=1)
    window.main.get_by_label("Runner").select_option("treadle-demo")
    expect(window.main.get_by_label("Instance")).to_have_count(0)
    window.main.get_by_label("Runner").select_option("fake")
    [(route, answer)] = eventually(lambda: window.page.evaluate("true") and held)
    route.fulfill(response=answer)
    expect(window.main.get_by_label("Instance")).to_have_count(1)


def test_a_refused_choice_is_explained_and_goes_back(browser, driving, folder):
    id = driving.post("/threads", {"node_id": driving.post("/nodes", {"mirror": str(folder)})["id"]})["id"]
    window = browser.open(driving, f"threads/{id}")
    window.main.get_by_label("Own worktree").click()
    expect(window.toast).to_contain_text("git")
    expect(window.main.get_by_label("Own worktree")).not_to_be_checked()


@pytest.mark.parametrize("state", TRANSITIONS[Action.SEND])
def test_send(browser, serve, folder, tmp_path, state):
    server, _, id = prepare(serve, folder, state)
    window = browser.open(server, f"threads/{id}")
    window.composer.press_sequentially("one")
    window.press("Shift+Enter")
    window.composer.press_sequentially("two")
    window.press("Enter")
    expect(window.composer).to_have_value("")
    expect(window.messages.last).to_have_text("one\ntwo")
    (tmp_path / "go").touch()
    expect(window.replies.last).to_have_text("echo one two")
    assert [m["parts"][0]["text"] for m in server.logged(id, "user_message")].count("one\ntwo") == 1
    expect(window.page.locator(".outbox > *")).to_have_count(0)


def test_a_draft_is_named_by_its_first_line_and_messages_queue_behind_a_turn(browser, driving, fake):
    id = (window := browser.open(driving)).new_task()
    window.send("wait gate; say " + "many words " * 10)
    expect(window.title).to_have_text("wait gate; say many words many words many words many words…")
    for text in ("say two", "say three"):
        window.send(text)
    expect(window.main).to_contain_text("2 messages queued")
    fake.open("gate")
    expect(window.replies).to_contain_text(["many words", "two", "three"])
    assert driving.turns(driving.rests(id)["id"]) == ["completed"] * 3


@pytest.mark.parametrize("how", ["Stop", "Escape"])
@pytest.mark.parametrize("text", ["think go", "refund 17"])
def test_stop_ends_a_python_run_and_its_questions(browser, server, tmp_path, how, text):
    window = browser.open(server, f"threads/{(id := server.begin(text))}")
    expect(window.state).to_have_text("Running" if text == "think go" else "Waiting on me")
    window.button("Stop").click() if how == "Stop" else window.press("Escape")
    expect(window.state).to_have_text("Suspended")
    expect(window.question).to_have_count(0)
    expect(window.markers).to_have_text(["Stopped"])
    expect(window.composer).to_be_focused()
    assert (server.logged(id, "run_ended")[-1]["status"], Ledger(tmp_path).lines) == ("cancelled", [])


def test_stop_leaves_a_cli_running_and_the_next_message_is_ordinary(browser, driving, fake):
    window = browser.open(driving, f"threads/{driving.begin('say so far; wait never')}")
    expect(window.main).to_contain_text("so far")
    window.press("Escape")
    expect(window.button("Send")).to_be_visible()
    expect(window.state).to_have_text("Running")
    window.send("say next")
    expect(window.replies).to_have_text(["so far", "next"])
    assert len(fake.told("start")) == 1


def test_stop_asks_a_reporter_from_the_board(browser, server, connect):
    window = browser.open(server, "quaero")
    (client := connect(server)).begin("Port the importer")
    client.call("run_step", summary="Read the code", progress=0.5)
    expect(window.row("Port the importer")).to_contain_text("Read the code")
    window.button("Stop").click()
    expect(window.row("Port the importer")).to_contain_text("Stopping")
    assert client.call("run_step", summary="More")["runtime"]["stop_requested"]
    client.call("run_end", outcome="killed")
    expect(window.main).to_contain_text("Nobody is working now")


@pytest.mark.parametrize("where", ["chat", "sidebar"])
@pytest.mark.parametrize("state", TRANSITIONS[Action.CLOSE])
def test_close(browser, serve, folder, state, where):
    server, node, id = prepare(serve, folder, state)
    window = browser.open(server, f"threads/{id}")
    if where == "sidebar":
        window.side("Task").hover()
    (window.button("Close thread") if where == "chat" else window.button("Close Task", window.sidebar)).click()
    expect(window.side("Task")).to_have_count(0)
    if state == "draft":
        expect(window.page).to_have_url(f"{server.url}/nodes/{node}")
        server.get(f"/threads/{id}", 404)
    else:
        expect(window.state).to_have_text("Closed")
        assert not server.thread(id)["working"]


def test_a_node_is_taken_off_the_open_list_and_its_threads_go_on(browser, serve, folder):
    server, node, id = prepare(serve, folder, "running")
    window = browser.open(server)
    window.side("shop").hover()
    window.button("Take shop off the sidebar", window.sidebar).click()
    expect(window.sidebar.locator(".side-row")).to_have_count(0)
    assert (server.get(f"/nodes/{node}")["open"], server.thread(id)["state"]) == (False, "running")
    window.button("By state", window.sidebar).click()
    expect(window.sidebar.get_by_role("group", name="Running")).to_contain_text("Task")
    expect(window.go("nodes").button("By state", window.sidebar)).to_have_attribute("aria-pressed", "true")
    window.main.get_by_label("In the sidebar").check()
    window.button("By node", window.sidebar).click()
    window.button("Add a task to shop", window.sidebar).click()
    assert server.thread(window.thread)["node_id"] == node
    expect(window.sidebar.get_by_role("group", name="shop").locator(".name")).to_have_text(["shop", "Untitled", "Task"])


@pytest.mark.parametrize(("state", "after"), TRANSITIONS[Action.CONTINUE].items())
def test_continue_in_a_new_thread(browser, serve, folder, state, after):
    server, node, id = prepare(serve, folder, state)
    window = browser.open(server, f"threads/{id}")
    window.button("Continue in a new thread").click()
    expect(window.markers).to_contain_text(["Continued from the handoff"])
    expect(window.replies).to_contain_text(["echo You are taking over"])
    assert (server.thread(window.thread)["node_id"], server.thread(id)["state"]) == (node, after)
    assert (folder / f"wip/sessions/{id}-handoff.md").exists()
    window.link("Open that thread").click()
    expect(window.state).to_have_text(LABELS[after][1])


def test_continue_with_another_runner_and_the_rows_of_a_node(browser, serve, folder):
    server, node, id = prepare(serve, folder, "suspended")
    (window := browser.open(server, f"threads/{id}")).choose("Continue with other")
    expect(window.markers).to_contain_text(["Continued from"])
    assert server.thread(window.thread)["runner"] == "other"
    window.go(f"nodes/{node}").button("Close").click()
    expect(window.main.locator(".row .state")).to_have_text(["Done", "Done"])
    window.button("Rename").first.click()
    window.page.keyboard.type("Second\n")
    window.button("Continue", window.row("Second")).click()
    expect(window.title).to_have_text("Second")


def test_continue_is_accented_from_four_fifths_of_the_context(browser, driving):
    window = browser.open(driving, f"threads/{driving.begin('use 799 0.25')}")
    expect(window.main.get_by_role("meter")).to_have_text("79%")
    expect(window.page.locator("header")).to_contain_text("$0.25")
    expect(window.button("Continue in a new thread")).not_to_contain_class("primary")
    window.send("use 800 0.5")
    expect(window.button("Continue in a new thread")).to_contain_class("primary")


@pytest.mark.parametrize("state", TRANSITIONS[Action.HAND_OFF])
def test_hand_off_and_continue_from_the_handoff_on_another_device(browser, serve, folder, tmp_path, state):
    server, _, id = prepare(serve, folder, state)
    window = browser.open(server, f"threads/{id}")
    window.button("Hand off to another device").click()
    expect(window.toast).to_contain_text(f"wip/sessions/{id}-handoff.md")
    expect(window.state).to_have_text("Suspended")
    expect(window.markers.last).to_contain_text("Handoff written")

    elsewhere = serve("support", home=tmp_path / "elsewhere")
    there = browser.open(elsewhere, f"nodes/{elsewhere.post('/nodes', {'mirror': str(folder)})['id']}")
    there.button("Continue from handoff", there.main.get_by_role("region", name="Handoffs to continue from")).click()
    expect(there.title).to_have_text("Task")
    expect(there.markers).to_contain_text([f"Continued from handoff wip/sessions/{id}"])
    assert server.thread(id)["state"] == "suspended"


def test_hand_off_without_a_mirror_is_refused_and_changes_nothing(browser, server):
    window = browser.open(server, f"threads/{(id := server.begin('think go'))}")
    window.choose("Hand off to another device")
    expect(window.toast).to_contain_text("mirror")
    assert server.thread(id)["working"]


@pytest.mark.parametrize("state", TRANSITIONS[Action.RENAME])
def test_rename(browser, serve, folder, state):
    server, _, id = prepare(serve, folder, state)
    window = browser.open(server, f"threads/{id}")
    window.title.dblclick()
    window.page.keyboard.type("Not this")
    window.press("Escape")
    expect(window.title).to_have_text("Task")
    window.choose("Rename")
    window.page.keyboard.type("Better\n")
    expect(window.page).to_have_title("Better · Treadle")
    assert (server.thread(id)["name"], server.thread(id)["state"]) == ("Better", state)


def test_a_double_click_in_the_sidebar_renames_a_thread_or_a_node(browser, serve, folder):
    server, node, id = prepare(serve, folder, "suspended")
    window = browser.open(server)
    for before, after in (("Task", "Chore"), ("shop", "store")):
        window.side(before).get_by_role("link").dblclick()
        expect(window.title).to_have_text(before)
        window.page.keyboard.type(f"{after}\n")
        expect(window.side(after)).to_be_visible()
    assert (server.thread(id)["name"], server.get(f"/nodes/{node}")["name"]) == ("Chore", "store")


def test_fork_from_here(browser, server):
    server.run("second", thread_id=(id := server.run("first")["thread_id"]))
    window = browser.open(server, f"threads/{id}")
    window.button("Fork from here", window.main.locator(".reply").first).click()
    expect(window.markers).to_have_text(["Forked from main"])
    expect(window.button("Carry on")).to_have_count(0)
    window.send("another")
    expect(window.replies).to_have_text(["echo first", "echo another"])
    window.link("main", window.main.get_by_label("Branches")).click()
    expect(window.replies).to_have_text(["echo first", "echo second"])
    window.button("Fork from here", window.main.locator(".message").last).click()
    window.button("Carry on").click()
    expect(window.replies).to_have_text(["echo first", "echo second"])
    assert server.thread(id)["branches"] == ["main", "fork-1", "fork-2"]


def test_a_fork_from_a_remark_has_the_results_of_its_calls(browser, driving):
    id = driving.run("say Looking; calls 1; say Found", "fake")["thread_id"]
    window = browser.open(driving, f"threads/{id}")
    window.button("Fork from here", window.main.locator(".reply").first).click()
    expect(window.markers).to_have_text(["Forked from main"])
    expect(window.main.locator(".call")).to_contain_class("done")


def test_a_cli_whose_turn_broke_off_can_carry_on_and_its_open_call_is_not_shown_as_failed(browser, driving):
    window = browser.open(driving, f"threads/{(id := driving.begin('call make; exit 1'))}")
    expect(window.main.locator(".call")).to_contain_text("May have taken effect")
    assert driving.rests(id)["problem"] == "runner_died"
    window.button("Carry on").click()
    expect(window.replies).to_contain_text(["Carry on from where"])
    assert driving.rests(id)["problem"] is None


def test_unfinished_work_can_be_dropped_and_a_thread_deleted(browser, server):
    window = browser.open(server, f"threads/{(id := server.begin('fail'))}")
    expect(window.markers).to_contain_text(["it is down"])
    expect(window.another().row("fail")).to_contain_text("Failed")
    window.button("Drop it").click()
    expect(window.button("Carry on")).to_have_count(0)
    window.choose("Delete for good…")
    window.button("Delete").click()
    expect(window.title).to_have_text("Overview")
    server.get(f"/threads/{id}", 404)
