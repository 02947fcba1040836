"""What the protocol allows and the real adapters do, and the limits on what a CLI may send."""

import json
from pathlib import Path

import pytest
from fakes import chunk, reply, request, update
from helpers import eventually

from treadle import Store

pytestmark = pytest.mark.only("sqlite")

GEMINI, CODEX = "gemini-cli", "@agentclientprotocol/codex-acp"
SLOW_TO_LOG = [json.dumps(chunk("a", messageId=name)).encode() for name in "xy"]  # each takes a commit


def content(block):
    return [{"type": "content", "content": {"type": "text", "text": block} if isinstance(block, str) else block}]


def nested(levels):
    return b"[" * levels + b"]" * levels


@pytest.fixture
def named(fake, serve):
    """A server whose CLI calls itself so."""

    def start(agent):
        fake.configure(mode="default", quirks="buffered")
        fake.replies({"initialize": {"agentInfo": {"name": agent}}})
        return serve()

    return start


@pytest.mark.parametrize(("agent", "expected"), [(GEMINI, (1000, 80, 900)), (CODEX, (1900, 50, 900))])
def test_cached_and_reasoning_tokens_count_once(fake, named, agent, expected):
    usage = {"inputTokens": 1000, "outputTokens": 50, "cachedReadTokens": 900, "thoughtTokens": 30}
    id = (server := named(agent)).run(fake.play(reply(usage=usage)), "fake")["thread_id"]
    spent = server.get(f"/threads/{id}/usage")
    assert (spent["input_tokens"], spent["output_tokens"], spent["cached_tokens"]) == expected


def test_an_answer_that_gemini_begins_again_is_not_joined_to_its_first_try(fake, named):
    again = chunk("The answer", _meta={"retry": True, "reset": True})
    script = fake.play(chunk("The ans"), chunk("Retrying", "agent_thought_chunk"), again, chunk(" is 42"))
    id = (server := named(GEMINI)).run(script, "fake")["thread_id"]
    [failed] = server.logged(id, "model_failed")
    assert (server.said(id), failed["text"], server.turns(id)) == (["The answer is 42"], "The ans", ["completed"])


@pytest.mark.parametrize(("agent", "deletes"), [(GEMINI, None), (CODEX, ["a.py"])])
def test_a_file_that_gemini_empties_is_not_said_to_be_deleted(fake, named, agent, deletes):
    edit = {"type": "diff", "path": "a.py", "oldText": "a\n", "newText": "", "_meta": {"kind": "delete"}}
    id = (server := named(agent)).begin(fake.play(request(kind="edit", content=[edit])))
    assert server.asks(id)["arguments"].get("deletes") == deletes


def test_an_update_leaves_the_content_that_it_does_not_name(driving, fake):
    def call(id, *changes):
        yield update("tool_call", toolCallId=id, title="Search", content=content("About to search"))
        yield from (update("tool_call_update", toolCallId=id, **change) for change in changes)

    found, done = {"status": "in_progress", "content": content("3 files")}, {"status": "completed"}
    script = fake.play(*call("a", found, done), *call("b", found, done | {"content": []}), *call("c", done))
    id = driving.run(script, "fake")["thread_id"]
    assert [result["content"] for result in driving.logged(id, "tool_finished")] == ["3 files", "", ""]


def test_content_that_is_not_plain_text_is_named(driving, fake):
    blocks = [
        {"type": "resource_link", "name": "plot", "uri": "file:///plot.png"},
        {"type": "resource", "resource": {"uri": "file:///a", "text": "Its text"}},
        {"type": "image", "mimeType": "image/png", "data": "AAAA"},
    ]
    call = update("tool_call", toolCallId="c", status="completed", content=[content(block)[0] for block in blocks])
    outcome = driving.run(fake.play(call, chunk("See "), update("agent_message_chunk", content=blocks[0])), "fake")
    [result] = driving.logged(outcome["thread_id"], "tool_finished")
    assert (result["content"], outcome["output"]) == ("[file:///plot.png]\nIts text\n[image]", "See [file:///plot.png]")


def test_config_options_are_followed_by_id_or_by_the_first_of_their_category(driving, fake):
    def options(*each):
        return update("config_option_update", configOptions=each)

    by_id = options({"id": "mode", "currentValue": "acceptEdits"}, {"id": "model", "currentValue": "fallback"})
    two = options(*({"id": value, "category": "mode", "currentValue": value} for value in ("plan", "terse")))
    id = driving.run(fake.play(chunk("One"), by_id, chunk("Two"), two), "fake")["thread_id"]
    assert [change["mode"] for change in driving.logged(id, "mode_changed")] == ["acceptEdits", "plan"]
    assert [said["model"] for said in driving.logged(id, "model_replied")] == ["small", "fallback"]


def test_a_mode_from_a_cli_that_has_none_does_not_keep_it_from_resuming(driving, fake):
    fake.replies({method: {"modes": None} for method in ("session/new", "session/load")})
    id = driving.run("mode odd", "fake")["thread_id"]
    driving.post(f"/threads/{id}/close")
    assert (driving.run("say Back", "fake", thread_id=id)["output"], driving.logged(id, "mode_changed")) == ("Back", [])


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("stop error", "runner_error"),
        ("stop refusal", "refusal"),
        ("stop max_turn_requests", "max_turn_requests"),
        ("error -32603 oauth_org_not_allowed", "signed_out"),
        ("error -32603 account_on_hold", "rate_limited"),
    ],
)
def test_a_turn_that_does_not_end_well_has_failed(driving, script, code):
    assert driving.run(f"say So far; {script}", "fake")["error"]["code"] == code


def test_what_is_not_offered_is_refused(driving, fake):
    methods = ["fs/read_text_file", "fs/write_text_file", "terminal/create", "elicitation/create", "_custom"]
    driving.run(fake.play(*({"id": method, "method": method, "params": {}} for method in methods)), "fake")
    eventually(lambda: len(fake.told("response")) == len(methods))
    assert {told["message"]["error"]["code"] for told in fake.told("response")} == {-32601}


def test_a_rule_for_exactly_one_call_has_all_of_its_input(driving, fake):
    id = driving.begin(fake.play(request(kind="execute", rawInput={"details": "a] (b"})))
    assert "a] (b" in driving.asks(id)["rule"]


def test_half_a_character_in_the_name_of_an_argument_is_mended(driving, fake):
    id = driving.begin(fake.play(request(rawInput={"\ud800": 1})))
    assert driving.asks(id)["arguments"] == {"\ufffd": 1}


def test_a_stop_reaches_a_cli_that_is_far_ahead_of_the_log(driving, fake):
    id = driving.begin(f"{fake.play(*SLOW_TO_LOG * 30_000)}; write sent; wait never")
    eventually(lambda: fake.told("session") and Path(fake.told("session")[0]["cwd"], "sent").exists())
    driving.post(f"/threads/{id}/stop")
    driving.rests(id)
    assert fake.told("cancel")


@pytest.mark.parametrize(
    ("value", "problem"),
    [
        (nested(96), None),
        (nested(97), "nested more than 100 levels"),
        (nested(100_000), "nested more than 100 levels"),
        (b"1" * 5000, "a number that is too long"),
    ],
    ids=["at the limit", "past it", "far past it", "digits"],
)
def test_a_request_that_cannot_be_read_fails_the_run_and_is_not_left_waiting(driving, fake, value, problem):
    line = json.dumps(request(rawInput={"a": "$"})).encode().replace(b'"$"', value)
    outcome = driving.run(fake.play(line) + "; wait never" * (problem is None), "fake")
    assert problem in outcome["error"]["message"] if problem else outcome["status"] == "parked"
    assert driving.http.get(f"/threads/{outcome['thread_id']}").status_code == 200


def test_a_cli_that_never_ends_its_calls_is_ended(driving, fake):
    calls = [update("tool_call", toolCallId=str(number), title="look") for number in range(1001)]
    outcome = driving.run(fake.play(*calls) + "; wait never", "fake")
    assert "more than 1,000 calls open" in outcome["error"]["message"]
    assert driving.run("say Back", "fake", thread_id=outcome["thread_id"])["output"] == "Back"


def test_a_cli_that_outruns_the_log_for_good_is_ended(driving, fake):
    outcome = driving.run(fake.play(*SLOW_TO_LOG * 75_000), "fake")
    assert "more than can be logged" in outcome["error"]["message"]


def test_a_message_that_is_too_large_for_a_cli_fails_only_its_own_turn(fake, serve):
    fake.configure(quirks="buffered")
    id = (server := serve()).run("hi", "fake")["thread_id"]
    with Store() as store:
        (thread := store.sync.thread(id).sync).send("quota " + "я" * 6_000_000)  # in escapes, 36 MB
        server.rests(id)
        thread.send('"' * 17_000_000)  # each needs an escape
        server.reaches(id, "suspended")
        ends = [event.data for event in thread.timeline() if event.type == "turn_ended"]
    assert ([end.status for end in ends[:2]], "more than 32 MB" in ends[2].error.message) == (["completed"] * 2, True)
    assert server.run("say Back", "fake", thread_id=id)["output"] == "Back"
    assert fake.prompts[-1][0].endswith('"\n[The rest is left out.]')


def test_a_transcript_for_codex_fits_its_prompt_whatever_the_window(fake, named):
    said = [chunk(f"{number} " * 5000, messageId=str(number)) for number in range(100, 160)]
    script = fake.play(update("usage_update", used=1, size=1_000_000), *said)
    id = (server := named(CODEX)).run(script, "fake")["thread_id"]
    server.post(f"/threads/{id}/close")
    fake.forget()
    server.run("hi", "fake", thread_id=id)
    assert 100_000 < len(fake.prompts[-1][0]) < 2**20
