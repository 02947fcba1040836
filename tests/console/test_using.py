"""The first run, the chat's details, search, the keyboard, phones, themes and accounts."""

import json
import re
import socket
import threading
from types import SimpleNamespace

import uvicorn
from fastapi import FastAPI
from helpers import PNG, Ledger, eventually, treadle
from playwright.sync_api import expect
from provider import Say
from serving import Api
from windows import PHONE

from treadle import Agent, Document, Image, Store
from treadle.core.content import Text
from treadle.core.usage import Tokens
from treadle.models import Reply
from treadle.server import create_app
from treadle.testing import FunctionModel


def test_serve_opens_the_console_signed_in_and_prints_another_link(browser, terminal, path, tmp_path, monkeypatch):
    (path / "xdg-open").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    (path / "xdg-open").chmod(0o755)
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.delenv("BROWSER", raising=False)
    (child := terminal("serve", "--port", "0")).expect(r"Sign in: ((\S+)/login\?code=[\w-]+)[^\w-]")
    printed, url = child.match.groups()
    for link in (eventually(lambda: Ledger(tmp_path, "opened").lines)[0], printed):
        (window := browser.stranger(SimpleNamespace(url=url))).page.goto(link)
        expect(window.title).to_have_text("Overview")


def test_the_first_run_with_no_runner(browser, serve, folder):
    window = browser.stranger(server := serve())
    window.page.goto(server.link)
    expect(window.main).to_contain_text("No runner was found")
    expect(window.main.get_by_label("Runners")).to_contain_text(re.compile("claude-agent-acp.*ANTHROPIC_API_KEY", re.S))
    window.main.get_by_label("Folder").fill(f"{folder}/nothing")
    window.press("Enter")
    expect(window.main.get_by_role("alert")).to_contain_text("folder")
    window.main.get_by_label("Folder").fill(f" {folder} ")
    window.press("Enter")
    expect(window.side("shop")).to_be_visible()

    window.button("Try the scripted demo").click()
    expect(window.composer).to_have_value(re.compile("Refund order 17"))
    window.press("Enter")
    expect(window.main.locator("#composer")).to_contain_text("Scripted demo: no model is called")
    window.button("Half").click()
    window.button("Approve").click()
    expect(window.replies.last).to_contain_text("Pretended to refund 1200 cents")
    assert list(folder.iterdir()) == []

    window.new_task()
    window.send("Real work")
    expect(window.toast).to_contain_text("no runner")
    expect(window.composer).to_have_value("Real work")
    expect(window.main).to_contain_text("Nothing here can do the work yet")


def test_with_a_key_the_assistant_works_in_the_nodes_folder(browser, serve, provider, folder, monkeypatch):
    (folder / "a.txt").write_text("one\ntwo\n")
    provider.script = [Say(calls=[("edit_file", {"path": "a.txt", "old": "two", "new": "three"})]), "Changed."]
    monkeypatch.setenv("TREADLE_MODEL", "anthropic:claude-sonnet-5-6")
    (server := serve()).post("/nodes", {"mirror": str(folder)})
    window = browser.open(server)
    window.button("Start with Built-in assistant").click()
    window.send("Change it")
    expect(window.question.locator("pre:visible")).to_have_text(["a.txt", "-two +three"])
    window.button("Show both").click()
    expect(window.question.locator("pre:visible")).to_have_text(["a.txt", "two", "three"])
    window.button("Approve").click()
    expect(window.replies).to_have_text(["Changed."])
    expect(window.main.locator(".diff .line")).to_have_text(["two", "three"])
    window.link("Changes").click()
    expect(window.main.locator(".diff-title")).to_have_text(["a.txt+1 −1"])
    assert (folder / "a.txt").read_text() == "one\nthree\n"


def test_reasoning_calls_and_plans_are_folded(browser, driving):
    window = browser.open(driving, f"threads/{driving.begin('think Hmm, **so**.; plan Tidy up; calls 1; say Done')}")
    expect(window.replies).to_have_text(["Done"])
    expect(window.main.locator(".unfolded:visible")).to_have_count(0)
    for title in ("Reasoning", "Plan", "execute"):
        window.main.locator("summary", has_text=title).click()
    expect(window.main.locator(".unfolded:visible")).to_contain_text(["Hmm, so.", "Tidy up", "x" * 100])


def test_typed_output_is_shown_as_data(browser, driving):
    window = browser.open(driving, f"threads/{driving.begin('say ' + json.dumps({'item': '__init__ *fee*'}))}")
    expect(window.replies.locator("pre")).to_have_text('{ "item": "__init__ *fee*" }')


def test_attachments_and_a_compaction_show(browser, server):
    model = FunctionModel(lambda request: Reply([Text("A reply.")], Tokens(900 * len(request.messages))), window=8000)
    with Store() as store:
        agent = Agent("script", model=model, store=store)
        thread = agent.run_sync(["Look", Image(PNG), Document(b"<script>alert(1)</script>", "page.html")]).thread
        window = browser.open(server, f"threads/{thread.id}")
        expect(window.main.get_by_alt_text("Attached image")).to_have_js_property("naturalWidth", 1)
        saved = server.http.get(window.link("page.html").get_attribute("href"))
        assert (saved.headers["content-disposition"], saved.headers["content-type"][:10]) == (
            "attachment",
            "text/plain",
        )
        for _ in range(6):
            agent.run_sync("More words. " * 300, thread=thread)
    expect(window.markers.first).to_contain_text("Compacted")


def test_spend_is_drawn_against_a_budget_that_can_be_raised(browser, server):
    window = browser.open(server, f"threads/{(id := server.run('helper hello')['thread_id'])}")
    window.button("Budget…").click()
    window.main.get_by_label("Tokens", exact=True).fill("45")
    window.press("Enter")
    usage = server.get(f"/threads/{id}/usage")
    assert usage["input_tokens"] + usage["output_tokens"] == 45  # with its member's
    expect(window.main.get_by_role("img", name="Tokens over time: 45 of 45")).to_be_visible()
    window.send("more")
    expect(window.markers).to_have_text(["It has used up its budget: tokens 45"])
    window.button("Raise the budget…").click()
    window.main.get_by_label("Tokens", exact=True).fill("100")
    window.press("Enter")
    window.button("Carry on").click()
    expect(window.replies.last).to_have_text("echo more")
    server.post(f"/threads/{id}/fork")
    server.run("on a branch", thread_id=id, branch="fork-1")
    expect(window.main.get_by_role("img", name="Tokens over time: 75 of 100")).to_be_visible()


def test_search_and_the_palette(browser, server):
    server.run("the teapot arrived broken", thread_id=(id := server.run("Order 17")["thread_id"]))
    server.run("Order 18")
    window = browser.open(server, "threads")
    window.page.keyboard.type("teap")
    expect(window.main.locator(".row .name")).to_have_text(["Order 17"])
    expect(window.main.locator("mark")).to_have_text("teapot")
    expect(window.main.get_by_label("Search")).to_be_focused()
    window.main.get_by_label("State").select_option("closed")
    expect(window.main).to_contain_text("Nothing found")

    window.press("Control+k")
    window.page.keyboard.type('broken "\n')
    expect(window.title).to_have_text("Order 17")
    window.press("Control+k")
    window.page.keyboard.type("close thr\n")
    expect(window.state).to_have_text("Closed")
    window.press("Control+k")
    window.page.keyboard.type("close thr")
    expect(window.page.get_by_role("option")).to_have_text(["No thread found"])
    assert server.thread(id)["state"] == "closed"


def test_the_keyboard_alone(browser, server, tmp_path):
    window = browser.open(server)
    keys = window.page.keyboard
    keys.type("n")
    expect(window.composer).to_be_focused()
    keys.type("refund 17\n")
    expect(window.question).to_be_visible()
    for opens in (lambda: keys.press("Control+k"), lambda: window.main.get_by_label("More actions").press("Enter")):
        opens()
        keys.press("Escape")  # closes that, and does not stop the turn
    keys.type("go")
    expect(window.title).to_have_text("Overview")
    keys.type("j")
    for key in ("Tab", "Enter"):
        keys.press(key)
    expect(window.row("refund 17")).to_contain_text("Suspended")
    assert Ledger(tmp_path).lines == ["refund 17"]
    keys.type("j")
    keys.press("F2")
    keys.type("Teapot\n")
    expect(window.link("Teapot")).to_be_focused()
    keys.press("Alt+ArrowDown")
    expect(window.title).to_have_text("Teapot")
    keys.press("Escape")
    keys.type("gq")
    expect(window.title).to_have_text("Quaero")
    keys.type("?")
    expect(window.page.get_by_role("dialog", name="Keyboard")).to_be_visible()


def test_a_phone(browser, server, tmp_path):
    window = browser.open(server, **PHONE)
    window.button("New task").tap()
    window.composer.fill("refund " + "17" * 200)
    window.button("Send").tap()
    expect(window.button("Approve")).to_be_in_viewport()
    window.button("Approve").tap()
    expect(window.replies).to_have_text(["got refunded"])
    assert window.main.locator(".scroller").evaluate("it => it.scrollWidth <= it.clientWidth")
    window.choose("Close thread")
    expect(window.state).to_have_text("Closed")
    window.button("Menu").tap()
    window.link("Quaero", window.sidebar).tap()
    expect(window.title).to_have_text("Quaero")
    expect(window.sidebar).to_be_hidden()


def test_the_theme_follows_the_system_until_one_is_chosen(browser, server):
    window = browser.open(server, color_scheme="dark")
    expect(window.main).to_have_css("background-color", "rgb(24, 24, 27)")
    window.sidebar.get_by_label("Theme").click()
    window.button("Light", window.sidebar).click()
    for each in (window, window.another()):
        expect(each.main).to_have_css("background-color", "rgb(255, 255, 255)")


def test_an_account_signs_in_reads_what_is_shared_and_loses_it(browser, server, folder):
    reader = server.account("reader")
    node = server.post("/nodes", {"mirror": str(folder)})["id"]
    shared, own = server.begin("refund 17", node_id=node), server.begin("private")
    owner = browser.open(server, f"nodes/{node}/settings")
    owner.main.get_by_label("Shared with").fill("reader, ")
    owner.button("Save").click()
    expect(owner.toast).to_have_text("Saved.")

    window = browser.stranger(server).go("quaero")
    for token, shown in (("wrong", "no token"), (reader.token, "Overview")):
        window.page.get_by_label("Token").fill(token)
        window.press("Enter")
        expect(window.main).to_contain_text(shown)
    expect(window.page).to_have_title("Overview · Treadle")
    expect(window.go(f"threads/{own}").main).to_contain_text("There is no thread")
    for path in ("nodes", f"nodes/{node}", f"threads/{shared}"):
        assert str(folder) not in window.go(path).page.content()
    expect(window.state).to_have_text("Waiting on owner")
    expect(window.question).to_contain_text("17")
    expect(window.main.locator("[data-api]:visible, #composer")).to_have_count(0)
    server.call("PATCH", f"/nodes/{node}", {"shared_with": []})
    expect(window.title).to_have_text("Overview")
    treadle("token", "revoke", "reader")
    expect(window.title).to_have_text("Sign in to Treadle")


def test_it_works_under_a_path_of_another_app(browser, path):
    served = create_app([Agent("echo", model=FunctionModel(lambda request: "Hello."))], token="secret")
    (app := FastAPI(lifespan=served.lifespan)).mount("/agents", served)
    running = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as bound:
        (thread := threading.Thread(target=running.run, args=([bound],))).start()
        api = Api(f"http://127.0.0.1:{bound.getsockname()[1]}/agents", "secret")
        try:
            eventually(lambda: running.started)
            (window := browser.open(api)).new_task()
            window.send("Hi")
            expect(window.replies).to_have_text(["Hello."])
            window.link("Overview", window.sidebar).click()
            expect(window.row("Hi")).to_be_visible()
        finally:
            browser.close()
            api.http.close()
            running.should_exit = True
            thread.join()
