"""Windows follow the server and each other, and find their way back after a restart."""

import re
import signal

import pytest
from helpers import eventually
from playwright.sync_api import expect

from treadle import Store

TOP = "scroller => scroller.scrollTop"


def long_thread(server, turns):
    id = server.run("turn 0")["thread_id"]
    for turn in range(1, turns):
        server.run(f"turn {turn}", thread_id=id)
    return id


def lose(route):
    """The request arrives, and its answer does not."""
    route.fetch()
    route.abort()


def test_two_windows_follow_each_other(browser, server, tmp_path):
    one = browser.open(server)
    other = one.another(f"threads/{one.new_task()}")
    one.main.get_by_label("Runner").select_option("treadle-demo")
    expect(other.main.get_by_label("Runner")).to_have_value("treadle-demo")
    other.main.get_by_label("Runner").select_option("support")
    expect(one.main.get_by_label("Runner")).to_have_value("support")
    other.composer.fill("half a thought")
    one.send("think go")
    for window in (one, other):
        expect(window.main.locator(".typing")).to_have_text("thinking")
    (tmp_path / "go").touch()
    expect(other.replies).to_have_text(["thinking it over"])
    expect(other.main.locator(".typing")).to_have_text("")
    one.send("refund 17")
    other.button("Approve").click()
    expect(one.replies.last).to_have_text("got refunded")
    expect(one.question).to_have_count(0)
    other.choose("Rename")
    other.page.keyboard.type("Teapot\n")
    expect(one.side("Teapot")).to_be_visible()
    one.button("Close thread").click()
    expect(other.state).to_have_text("Closed")
    expect(other.side("Teapot")).to_have_count(0)
    expect(other.composer).to_have_value("half a thought")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_restart_in_mid_stream(browser, server, tmp_path, how):
    server.send(id := server.run("hello")["thread_id"], "think go")
    window = browser.open(server, f"threads/{id}")
    loads = []
    window.page.on("load", lambda _: loads.append(1))
    expect(window.main.locator(".typing")).to_have_text("thinking")
    server.stop(how)
    expect(window.page.get_by_text("Reconnecting")).to_be_visible()
    window.send("while it is away")
    window.button("Take it back").click()
    expect(window.composer).to_have_value("while it is away")
    server.start()
    expect(window.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(window.markers).to_contain_text(["Interrupted"])
    expect(window.main.locator(".typing")).to_have_text("thinking")
    (tmp_path / "go").touch()
    expect(window.replies.last).to_have_text("thinking it over")
    window.composer.press("Enter")
    expect(window.replies.last).to_have_text("echo while it is away")
    expect(window.messages).to_have_text(["hello", "think go", "while it is away"])
    assert (window.replies.all_inner_texts(), loads) == (window.another(f"threads/{id}").replies.all_inner_texts(), [])


def test_a_message_whose_answer_was_lost_is_not_sent_twice(browser, server):
    window = browser.open(server, f"threads/{(id := server.run('hello')['thread_id'])}")
    lost = []
    window.page.route("**/messages", lambda route: lost.append(lose(route)))
    for text in ("yes", "then this"):
        window.send(text)
    expect(window.messages).to_have_text(["hello", "yes"])
    eventually(lambda: window.page.wait_for_timeout(20) or len(lost) > 1)
    window.page.reload()
    window.page.unroute_all(behavior="ignoreErrors")
    window.send("yes")
    expect(window.messages).to_have_text(["hello", "yes", "then this", "yes"])
    expect(window.page.locator(".outbox > *")).to_have_count(0)
    assert len(server.logged(id, "user_message")) == 4


def test_live_changes_do_not_disturb_what_is_being_typed(browser, server):
    asking, other = server.run("ask_user Which?")["thread_id"], server.run("other")["thread_id"]
    window = browser.open(server)
    window.main.get_by_label("Your answer").press_sequentially("do ")
    server.post(f"/threads/{asking}/stop")
    expect(window.question).to_have_count(0)
    window.page.keyboard.type("not delete the files\n")  # in which n would be New task
    window.go("threads").button("Rename", window.row("other")).click()
    window.page.keyboard.type("Ha")
    server.run("which moves its row", thread_id=other)
    window.page.keyboard.type("lf done\n", delay=50)
    expect(window.main.locator(".row .name")).to_have_text(["Half done", "ask_user Which?"])


def test_a_chat_stays_at_its_end_while_a_long_message_is_written(browser, server):
    window = browser.open(server, f"threads/{long_thread(server, 10)}")
    for _ in range(6):
        window.page.keyboard.type("line", delay=20)
        window.press("Shift+Enter")
    window.press("Enter")
    expect(window.replies.last).to_contain_text("echo line")
    expect(window.replies.last).to_be_in_viewport(ratio=1)


def test_a_window_has_one_stream_and_many_windows_do_not_use_up_the_browsers_connections(browser, server):
    first, streams = browser.open(server), set()
    first.page.on("request", lambda request: request.resource_type == "eventsource" and streams.add(request))
    for ending in ("requestfailed", "requestfinished"):
        first.page.on(ending, lambda request: streams.discard(request))
    first.new_task()
    first.send("hello")
    expect(first.replies).to_have_text(["echo hello"])
    assert len(streams) == 1
    others = [first.another(f"threads/{first.thread}") for _ in range(7)]
    others[-1].send("again")
    for window in (first, *others):
        expect(window.replies).to_have_text(["echo hello", "echo again"])


def test_the_title_counts_what_waits_and_notifications_are_opt_in(browser, server):
    window = browser.open(server, "quaero", permissions=["notifications"])
    window.page.evaluate(
        """() => {
            window.told = [];
            document.hasFocus = () => false;
            window.Notification = new Proxy(Notification, {
                construct: (real, given) => (told.push([given[0], given[1].body]), new real(...given)),
            });
        }"""
    )
    first = server.run("refund 1")["thread_id"]
    expect(window.page).to_have_title("(1) Quaero · Treadle")
    window.button("Desktop notifications", window.sidebar).click()
    expect(window.button("Desktop notifications", window.sidebar)).to_have_attribute("aria-pressed", "true")
    window.page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    server.run("helper refund 2")
    expect(window.page).to_have_title("(2) Quaero · Treadle")
    server.run("fail")
    server.answer(first, "deny")
    expect(window.page).to_have_title("(1) Quaero · Treadle")
    assert window.page.evaluate("told")[1:] == [["helper refund 2", "Waiting on me"], ["fail", "Its run has failed"]]


def test_switching_threads_keeps_the_scroll_position_and_unsent_text(browser, server):
    long, short = long_thread(server, 30), server.run("short")["thread_id"]
    window = browser.open(server, f"threads/{long}")
    scroller = window.main.locator(".scroller")
    scroller.evaluate("scroller => scroller.scrollTop = 0")
    expect(window.replies).to_have_count(30)
    window.composer.fill("for the long one")
    scroller.evaluate("scroller => scroller.scrollTop = 900")
    expect(window.button("Go to the latest")).to_be_visible()
    window.side("short").click()
    expect(window.page).to_have_url(re.compile(short))
    expect(window.composer).to_have_value("")
    server.run("meanwhile", thread_id=long)
    window.page.go_back()
    expect(window.replies.last).to_have_text("echo meanwhile")
    expect(window.composer).to_have_value("for the long one")
    assert scroller.evaluate(TOP) == 900
    window.button("Go to the latest").click()
    server.run("and then", thread_id=long)
    expect(window.replies.last).to_have_text("echo and then")
    expect(window.replies.last).to_be_in_viewport()


def test_a_long_thread_opens_at_its_end_and_scrolls_back_to_its_start(browser, server):
    window = browser.open(server, f"threads/{long_thread(server, 150)}")
    expect(window.replies.last).to_be_in_viewport()
    assert window.replies.count() < 60

    def at_the_start():
        window.main.locator(".scroller").evaluate("scroller => scroller.scrollTop = 0")
        return not window.main.locator(".earlier").count()

    eventually(at_the_start)
    expect(window.main.locator(".items > * > :first-child")).to_have_text(
        [text for turn in range(150) for text in (f"turn {turn}", f"echo turn {turn}")]
    )


def test_a_window_that_has_missed_a_great_deal_starts_again_from_the_end(browser, driving):
    id = driving.begin("say first")
    window = browser.open(driving, f"threads/{id}")
    expect(window.replies).to_have_text(["first"])
    window.link("Quaero", window.sidebar).click()
    expect(window.title).to_have_text("Quaero")
    driving.run("calls 1100; say last", "fake", thread_id=id)
    window.page.go_back()
    expect(window.replies.last).to_have_text("last")
    assert window.main.locator(".call").count() < 1000


def test_what_other_processes_do_shows_and_an_agent_goes_stale_by_itself(browser, serve, connect):
    server = serve("support", telemetry_gap_ms=1500)
    window = browser.open(server, "quaero")
    (client := connect(server, "stdio")).begin("By hand")
    expect(window.row("By hand")).to_contain_text("Stale")
    client.call("run_step", summary="Back again")
    expect(window.row("By hand")).to_contain_text("Back again")
    window.link("By hand").click()
    expect(window.main).to_contain_text("only reports here")
    expect(window.main.locator(".item.step")).to_contain_text(["Back again"])
    with Store() as store:
        store.sync.thread(window.thread).sync.delete()
    expect(window.title).to_have_text("Overview")


def test_a_first_message_waits_for_the_choices_before_it(browser, server, folder):
    draft, held = server.post("/threads")["id"], []
    node = server.post("/nodes", {"mirror": str(folder)})["id"]
    window = browser.open(server, f"threads/{draft}")
    window.page.route("**/v1/threads", lambda route: held.append(route))
    window.main.get_by_label("Node").select_option(label="shop")
    window.send("hello")
    held[0].continue_()
    expect(window.replies).to_have_text(["echo hello"])
    assert [(t["node_id"], t["state"]) for t in server.items("/threads")] == [(node, "suspended")]


def test_continue_is_done_once_and_does_not_pull_away_whoever_has_gone_elsewhere(browser, server):
    window, held = browser.open(server, f"threads/{server.run('hello')['thread_id']}"), []
    window.page.route("**/continue", lambda route: held.append(route) if window.toast.count() else lose(route))
    window.button("Continue in a new thread").click()
    expect(window.toast).to_contain_text("cannot be reached")
    window.button("Continue in a new thread").click()
    window.link("Nodes", window.sidebar).click()
    expect(window.title).to_have_text("Nodes")
    with window.page.expect_response("**/continue"):
        held[0].continue_()
    window.page.wait_for_timeout(300)
    expect(window.title).to_have_text("Nodes")
    assert len(server.items("/threads")) == 2


def test_text_for_a_draft_that_has_gone_is_kept_for_the_next(browser, server):
    id = (window := browser.open(server)).new_task()
    window.composer.fill("a long thought")
    server.post(f"/threads/{id}/close")
    expect(window.title).to_have_text("Overview")
    expect(window.toast).to_contain_text("next new task")
    window.new_task()
    expect(window.composer).to_have_value("a long thought")
