"""Approvals, questions and unknown effects, in the inbox and above the composer."""

import json

import pytest
from helpers import Ledger, eventually
from playwright.sync_api import expect


@pytest.fixture(params=["inbox", "chat"])
def where(request):
    return lambda id: "" if request.param == "inbox" else f"threads/{id}"


def test_approve_and_deny(browser, server, tmp_path, where):
    window = browser.open(server, where(id := server.begin("refund 17")))
    expect(window.question.locator("dt, dd")).to_have_text(["text", "17"])
    window.button("Approve").click()
    expect(window.question).to_have_count(0)
    eventually(lambda: server.outputs(id))
    server.send(id, "refund 18")
    window.main.get_by_label("Reason").fill("too much")
    window.button("Approve").click()
    expect(window.question).to_contain_text("a reason to deny")
    window.main.get_by_label("Reason").press("Enter")
    assert "Reason: too much" in eventually(lambda: server.logged(id, "tool_finished")[1:])[0]["content"]
    assert Ledger(tmp_path).lines == ["refund 17"]


def test_edited_arguments_run_and_the_others_stay_exactly_as_they_were(browser, server, tmp_path):
    given = {"account": 2**63 + 1, "share": 1.0, "note": "a\r\nb", "memo": "c\r\nd", "tags": ["x"]}
    window = browser.open(server, f"threads/{server.begin(f'pay {json.dumps(given)}')}")
    expect(window.question).to_contain_text(str(2**63 + 1))
    window.button("Edit arguments").click()
    window.main.get_by_label("memo").fill("c\nnew")
    window.main.get_by_label("tags").fill('["x", y]')
    window.press("Escape")  # which must not stop the turn
    window.button("Approve").click()
    expect(window.question).to_contain_text("tags is not valid JSON")
    window.main.get_by_label("tags").fill('"x"')
    window.button("Approve").click()
    expect(window.question).to_contain_text("tags is not a JSON array")
    window.main.get_by_label("tags").fill('["x", "y"]')
    window.page.reload()
    window.button("Approve").click()
    expect(window.main.locator(".call")).to_contain_text("Edited and approved")
    paid = eventually(lambda: Ledger(tmp_path).lines)
    assert paid == [json.dumps(given | {"memo": "c\r\nnew", "tags": ["x", "y"]})]


def test_edits_that_are_discarded_do_not_run(browser, server, tmp_path):
    window = browser.open(server, f"threads/{server.begin('refund 17')}")
    window.button("Edit arguments").click()
    window.question.get_by_label("text").fill("99")
    window.button("Discard edits").click()
    window.button("Approve").click()
    assert eventually(lambda: Ledger(tmp_path).lines) == ["refund 17"]


def test_characters_that_hide_are_spelt_out(browser, server):
    window = browser.open(server, f"threads/{server.begin('refund a' + chr(0x202E) + 'b' + chr(0xA0) + chr(13) + 'é')}")
    expect(window.question.locator("dd")).to_have_text(r"a\u202eb\xa0\ré")


def test_no_part_of_an_argument_is_out_of_sight_without_a_button_that_says_so(browser, server):
    server.run("refund " + "echo\n" * 20 + "rm a"), server.run("refund " + "echo\n" * 200 + "rm b")
    window, whole = browser.open(server), "all => all.map((it) => it.scrollHeight <= it.clientHeight)"
    assert window.question.locator("pre").evaluate_all(whole) == [True, False]
    window.button("Show all 201 lines").click()
    assert window.question.locator("pre").evaluate_all(whole) == [True, True]


def test_after_an_answer_by_keyboard_the_next_question_has_the_focus(browser, server):
    server.run("refund 1"), server.run("refund 2")
    (window := browser.open(server)).press("a")
    for left in (1, 0):
        window.press("Tab"), window.press("Enter")
        expect(window.question).to_have_count(left)


def test_a_double_click_approves_only_one(browser, server, tmp_path):
    ids = [server.run(f"refund {number}")["thread_id"] for number in (1, 2)]
    window = browser.open(server)
    window.button("Approve").first.hover()
    window.page.mouse.down(), window.page.mouse.up()
    expect(window.question).to_have_count(1)
    expect(window.button("Approve")).to_be_enabled()
    window.page.mouse.down(click_count=2), window.page.mouse.up(click_count=2)
    window.button("Deny").click()
    eventually(lambda: all(map(server.outputs, ids)))
    assert Ledger(tmp_path).lines == ["refund 1"]


def test_a_click_does_not_answer_a_question_that_has_just_slid_under_it(browser, server, tmp_path):
    first, second = [server.run(f"refund {number}")["thread_id"] for number in (1, 2)]
    window = browser.open(server)
    window.page.clock.install(time=0)
    window.page.clock.pause_at(10)
    window.button("Approve").first.hover()
    server.answer(first, "deny")
    expect(window.question).to_have_count(1)
    window.page.mouse.down(), window.page.mouse.up()
    window.page.clock.resume()
    window.button("Deny").click()
    assert (server.rests(second)["state"], Ledger(tmp_path).lines) == ("suspended", [])


def test_a_question_takes_a_choice_or_text(browser, server, where):
    window = browser.open(server, where(id := server.begin("ask_user Which size?|small|large")))
    expect(window.question).to_contain_text("Which size?")
    window.button("large").click()
    eventually(lambda: server.outputs(id))
    server.send(id, "ask_user Which **colour**?")
    expect(window.question.locator("strong")).to_have_text("colour")
    window.main.get_by_label("Your answer").fill("green")
    window.page.reload()
    window.main.get_by_label("Your answer").press("Enter")
    assert eventually(lambda: len(found := server.outputs(id)) == 2 and found) == ["got large", "got green"]


@pytest.mark.parametrize(
    ("answer", "said", "runs"),
    [("It happened", "got paid", 1), ("Run it again", "got held", 2), ("Go on without it", "got This call was int", 1)],
)
def test_an_unknown_effect_is_explained_and_has_three_answers(browser, server, tmp_path, answer, said, runs):
    window = browser.open(server, f"threads/{server.begin('hold go')}")
    eventually(lambda: Ledger(tmp_path).lines)
    server.restart()
    (tmp_path / "go").touch()
    expect(window.question).to_contain_text("It had started when its process ended")
    window.main.get_by_label("Its result").fill("paid")
    window.button(answer).click()
    expect(window.replies).to_contain_text([said])
    assert Ledger(tmp_path).lines == ["hold go"] * runs


def test_a_members_question_is_answered_at_its_lead_where_its_work_is_nested(browser, server, tmp_path):
    window = browser.open(server, f"threads/{server.begin('helper refund 17')}")
    expect(window.question.get_by_role("link")).to_have_text("helper")
    expect(window.main.get_by_label("Members").get_by_role("link")).to_contain_text(["Waiting on me"])
    window.main.locator(".call summary").click()
    expect(window.main.locator(".nested .call.waiting")).to_contain_text("refund")
    board = window.another("quaero")
    expect(board.main.locator("li.card .who")).to_have_text(["support", "helper"])
    window.button("Approve").click()
    expect(window.main.locator(".nested .reply .prose")).to_have_text("got refunded")
    window.link("Open this member’s thread").click()
    expect(window.main).to_contain_text("It takes its tasks from its lead")
    expect(window.button("Close thread")).to_have_count(0)


def test_a_clis_request_can_be_allowed_always_and_that_revoked(browser, driving, fake, folder):
    node = driving.post("/nodes", {"mirror": str(folder)})["id"]
    window = browser.open(driving, f"threads/{driving.begin('edit a.txt; edit b.txt; ask make', node_id=node)}")
    expect(window.question.locator(".line.added")).to_have_text("+c")
    expect(window.button("Edit arguments")).to_have_count(0)
    window.button("Always allow…").click()
    for _ in range(2):
        window.press("Escape")  # which folds that, and does not stop the turn
    window.button("Always allow…").click()
    expect(window.question).to_contain_text("edit files in its folder")
    window.button("Allow on this node").click()
    expect(window.question).to_contain_text("make")
    assert fake.effects == ["Edit a.txt", "Edit b.txt"]
    expect(window.main.locator(".items .diff-title")).to_have_text(["a.txt+1 −1", "b.txt+1 −1"])
    expect(window.go(f"threads/{window.thread}/changes").main.locator("ins:not(.counts *)")).to_have_text(["c", "c"])
    window.go(f"nodes/{node}/settings").button("Revoke").click()
    expect(window.button("Revoke")).to_have_count(0)
    assert driving.items("/grants") == []


def test_the_overview_counts_and_then_lists_what_waits_runs_and_is_suspended(browser, server):
    server.post(f"/threads/{server.run('done')['thread_id']}/close")
    server.run("resting"), server.run("refund 1"), server.begin("think go")
    window = browser.open(server)
    expect(window.main.locator(".counter")).to_have_text(["Waiting on me1", "Running1", "Suspended1", "Done1"])
    expect(window.main.locator("section h2")).to_have_text(["Waiting on me", "Running", "Suspended"])
    expect(window.main.locator("h3 a, .row .name")).to_have_text(["refund 1", "think go", "resting"])
