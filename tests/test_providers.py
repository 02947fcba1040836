"""The three APIs, through the real SDKs, against the strict mock."""

import asyncio
import base64
import json
import socket
import struct

import genai_prices
import pytest
from helpers import PNG, logged
from provider import APIS, Fail, Provider, Raw, Say, anthropic_api, chat_api, responses_api
from provider.chat_api import chunk
from provider.script import Rejected

from treadle import Agent, Budget, Document, Image, Store, TextDelta, Tokens, TreadleError, events, tool
from treadle.models import AnthropicModel, OpenAIChatModel, OpenAIModel, Price, model_named
from treadle.testing import replay


def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


def adding(**more):
    return Say(calls=[("add", {"a": 1, "b": 2})], **more)


async def test_a_tool_call_streams_and_completes(store, provider, model):
    provider.script = [Say("Let me see.", [("add", {"a": 1, "b": 2}), ("add", {"a": 3, "b": 4})]), "It is 3 and 7."]
    agent = Agent("a", model=model, instructions="Be brief.", tools=[add], store=store)
    items = [item async for item in agent.stream("Add.")]
    assert items[-1].output == "It is 3 and 7."
    deltas = [item.text for item in items if isinstance(item, TextDelta)]
    assert deltas == ["Let ", "me ", "see.", "It ", "is ", "3 ", "and ", "7."]
    last = provider.seen[-1]
    assert (last.system, last.results, last.of("assistant")) == ("Be brief.", ["3", "7"], ["Let me see."])
    assert last.tools["add"]["required"] == ["a", "b"]


async def test_reasoning_goes_back_and_the_prefix_is_stable_across_processes(store, provider, model):
    provider.script = [adding(thinking="first"), Say("Three.", thinking="second"), "Yes."]
    first = await Agent("a", model=model, instructions="Think.", tools=[add], store=store).run("Add.")
    with Store(store.location) as other:
        await Agent("a", model=model, instructions="Think.", tools=[add], store=other).run(
            "Sure?", thread=first.thread.id
        )
    assert provider.seen[-1].of("reasoning") == ["first", "second"]
    for earlier, later in zip(provider.seen, provider.seen[1:], strict=False):
        assert later.raw.startswith(earlier.raw[:-2])


async def test_anthropic_requests_ask_for_caching(store, provider):
    provider.script = ["Hi."]
    await Agent("a", model=APIS["anthropic"], instructions="Be brief.", store=store).run("Hi")
    body = provider.seen[0].body
    assert body["cache_control"] == body["system"][0]["cache_control"] == {"type": "ephemeral"}


async def test_responses_are_not_stored_at_the_provider_and_keep_their_phase(store, provider):
    provider.script = [adding(text="Adding."), "Three."]
    await Agent("a", model=APIS["openai"], tools=[add], store=store).run("Add.")
    assert provider.seen[1].body["store"] is False
    assert provider.seen[1].body["input"][1]["phase"] == "commentary"


@pytest.mark.parametrize("second", APIS.values())
async def test_a_thread_changes_provider_without_foreign_reasoning(store, provider, model, second):
    odd_id = "functions.add:0" if model.startswith("openai-chat") else "call_" + "x" * 50
    provider.script = [Say(calls=[("add", {"a": 1, "b": 2}, odd_id)], thinking="private"), "Three.", "Yes."]
    first = await Agent("a", model=model, tools=[add], store=store).run("Add.")
    result = await Agent("b", model=second, tools=[add], store=store).run("Sure?", thread=first.thread)
    assert result.output == "Yes."
    assert provider.seen[1].of("call")[0][0] == odd_id
    assert provider.seen[2].of("reasoning") == (["private"] if second == model else [])
    assert provider.seen[2].results == ["3"]


async def test_changed_instructions_do_not_void_a_thread_with_signed_thinking(store, provider):
    provider.script = [Say(f"Answer {n}.", thinking=f"thought {n}") for n in range(4)]
    thread = None
    for instructions in "ABAB":
        result = await Agent("a", model=APIS["anthropic"], instructions=instructions, store=store).run(
            "Go", thread=thread
        )
        thread = result.thread
    assert [seen.of("reasoning") for seen in provider.seen] == [[], [], ["thought 0"], ["thought 1"]]


@pytest.mark.parametrize(
    ("api", "why"),
    [
        ("anthropic", "Invalid `signature` in `thinking` block"),
        ("anthropic", "Invalid `data` in `redacted_thinking` block"),
        ("anthropic", "`thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified"),
        ("openai", "The encrypted content could not be verified"),
        ("openai", "Item 'rs_1' of type 'reasoning' was provided without its required following item"),
    ],
)
async def test_reasoning_that_the_provider_no_longer_accepts_is_left_out(store, provider, api, why):
    provider.script = [adding(thinking="old"), Fail(400, why), adding(thinking="new"), "Done."]
    result = await Agent("a", model=APIS[api], tools=[add], store=store).run("Add.")
    assert result.output == "Done."
    assert [seen.of("reasoning") for seen in provider.seen] == [[], ["old"], [], ["new"]]


async def test_thinking_does_not_go_to_another_host(store, provider, monkeypatch):
    provider.script = [Say("Hi.", thinking="signed")]
    first = await Agent("a", model=APIS["anthropic"], store=store).run("Hi")
    with Provider("127.0.0.2") as other:
        other.script = ["Yes."]
        monkeypatch.setenv("ANTHROPIC_BASE_URL", other.url)
        result = await Agent("a", model=APIS["anthropic"], store=store).run("Sure?", thread=first.thread)
    assert (result.output, other.seen[0].of("reasoning")) == ("Yes.", [])


async def test_thinking_that_ends_a_reply_is_left_out(store, provider):
    blocks = [{"type": "text", "text": "Hm."}, {"type": "thinking", "thinking": "more", "signature": "s"}]
    starts = [{"type": "content_block_start", "index": n, "content_block": block} for n, block in enumerate(blocks)]
    ending = [{"type": "message_delta", "delta": {"stop_reason": "end_turn"}}, {"type": "message_stop"}]
    provider.script = [starts + ending, "Yes."]
    agent = Agent("a", model=APIS["anthropic"], store=store)
    assert (await agent.run("Sure?", thread=(await agent.run("Hi")).thread)).output == "Yes."


async def test_a_tuple_parameter_has_a_schema_that_providers_take(store, provider, model):
    def move(to: tuple[int, int], via: list[tuple[int, int]]) -> None: ...

    provider.script = ["Hi."]
    assert (await Agent("a", model=model, tools=[move], store=store).run("Hi")).output == "Hi."
    assert len(provider.seen[0].tools["move"]["properties"]["to"]["prefixItems"]) == 2


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(("height", "padding"), [(8001, 0), (1, 8 * 2**20)])
async def test_an_image_past_anthropics_limits_does_not_jam_the_thread(store, provider, height, padding):
    def screenshot() -> list[Image]:
        return [Image(PNG[:20] + struct.pack(">I", height) + PNG[24:] + bytes(padding)), Image(PNG)]

    provider.script = [Say(calls=[("screenshot", {})]), "Too large."]
    result = await Agent("a", model=APIS["anthropic"], tools=[screenshot], store=store).run("Look.")
    assert (result.output, len(provider.seen[1].of("file"))) == ("Too large.", 1)
    assert "cannot be shown" in provider.seen[1].of("user")[-1]


def rejecting(*bad):
    def respond(seen):
        if any(base64.b64decode(data) in bad for _, data in seen.of("file")):
            return Fail(400, "Could not process image")
        return Say(calls=[("screenshot", {})]) if seen.of("user")[-1] == "Take one." else "Seen."

    return respond


async def test_a_rejected_file_is_sent_again_by_a_retry_and_left_out_after_a_message(store, provider, model):
    def screenshot() -> Image:
        return Image(corrupt)

    corrupt = PNG + b"corrupt"
    provider.respond = rejecting(corrupt)
    agent = Agent("a", model=model, tools=[screenshot], store=store)
    thread = (await agent.run([Image(PNG), "Look."])).thread
    assert (await agent.run("Take one.", thread=thread)).error.code == "file_rejected"
    assert "send a message" in (await agent.run(thread=thread)).error.message
    assert (await agent.run([Image(PNG + b"new"), "This instead."], thread=thread)).output == "Seen."
    assert [base64.b64decode(data) for _, data in provider.seen[-1].of("file")] == [PNG, PNG + b"new"]
    assert sum("is left out" in text for text in provider.seen[-1].of("user")) == 1
    with Store(store.location) as other:  # which folds the log anew
        await Agent("a", model=model, tools=[screenshot], store=other).run("And?", thread=thread.id)
    assert provider.seen[-1].raw.startswith(provider.seen[-2].raw[:-2])
    assert (await replay(agent, await thread.export()))["output"] == "Seen."


@pytest.mark.parametrize(
    "failure",
    [
        Fail(404, "No endpoints found that support image input"),
        Fail(500, "image input is not supported"),
        Fail(400, "Unsupported MIME type"),
    ],
)
async def test_a_message_leaves_a_rejected_file_out_also_after_an_outage(store, provider, failure):
    provider.script = [failure, Fail(503), "Seen."]
    agent = Agent("a", model=APIS["anthropic"], model_retries=0, store=store)
    assert (first := await agent.run([Image(PNG), "Look."])).error.code == "file_rejected"
    assert (await agent.run(thread=first.thread)).error.code == "model_unavailable"
    assert ((await agent.run("Go on.", thread=first.thread)).output, provider.seen[-1].of("file")) == ("Seen.", [])


async def test_an_old_file_is_left_out_even_if_each_message_brings_a_new_one(store, provider):
    provider.respond = rejecting()
    agent = Agent("a", model=APIS["anthropic"], store=store)
    thread = (await agent.run([Image(PNG + b"old"), "Look."])).thread
    provider.respond = rejecting(PNG + b"old")
    ends = [(await agent.run([Image(PNG), "And this."], thread=thread)).status for _ in range(3)]
    assert (ends, len(provider.seen[-1].of("file"))) == (["failed", "failed", "completed"], 1)


async def test_a_fallback_that_takes_no_images_costs_the_thread_none(store, provider):
    blind = Fail(400, "This model takes no image")
    provider.script = [Fail(503), blind, blind, "Seen.", blind, blind]
    agent = Agent("a", model=[APIS["anthropic"], "openai-chat:gpt-4o"], model_retries=0, store=store)
    assert (first := await agent.run([Image(PNG), "Look."])).error.code == "model_unavailable"
    assert ((await agent.run("Well?", thread=first.thread)).output, len(provider.seen[-1].of("file"))) == ("Seen.", 1)
    assert (await agent.run("Again.", thread=first.thread)).error.code == "file_rejected"


async def test_a_model_that_takes_no_images_can_go_on_with_a_thread_that_has_some(store, provider):
    provider.respond = rejecting()
    agent = Agent("a", model=APIS["anthropic"], store=store)
    thread = (await agent.run([Image(PNG), Document(b"Some notes"), "Look."])).thread
    provider.respond = rejecting(PNG)
    assert (await agent.run("Again.", thread=thread)).error.code == "file_rejected"
    assert (await agent.run("Never mind.", thread=thread)).output == "Seen."
    assert any("Some notes" in text for text in provider.seen[-1].of("user"))


@pytest.mark.parametrize(
    ("message", "failure"),
    [
        ("Hi", Fail(400, "Could not process image")),
        (Image(PNG), Fail(400, "temperature: range is 0 to 1")),
        (Image(PNG), Fail(400, "Invalid schema for function 'image'")),
        (Image(PNG), Fail(401, "This key may not send an image")),
    ],
)
async def test_other_rejections_are_not_blamed_on_a_file(store, provider, message, failure):
    provider.script = [failure]
    assert (await Agent("a", model=APIS["anthropic"], store=store).run(message)).error.code == "model_rejected"


async def test_too_many_images_are_summarised_away(store, provider):
    def screenshot() -> Image:
        return Image(PNG)

    def respond(seen):
        if len(seen.of("file")) > 5:
            return Fail(400, "Too much media: 0 document pages + 6 images > 5")
        return Say(calls=[("screenshot", {})]) if seen.tools and len(provider.seen) < 11 else "Done."

    provider.respond = respond
    assert (await Agent("a", model=APIS["anthropic"], tools=[screenshot], store=store).run("Look.")).output == "Done."


async def test_gemini_takes_over_from_a_model_that_signed_no_calls(store, provider):
    provider.script = [adding(), Fail(503), "Three."]
    models = [APIS["anthropic"], "openai-chat:gemini-3-pro"]
    assert (await Agent("a", model=models, tools=[add], model_retries=0, store=store).run("Add.")).output == "Three."


async def test_images_and_documents(store, provider, model):
    def photo() -> Image:
        return Image(PNG)

    provider.script = [Say(calls=[("photo", {})]), "A dot."]
    pdf, notes = b"%PDF-1.4 tiny", "\ufeffcaf\u00e9".encode()
    message = ["What is it?", Image(PNG), Document(pdf, "a.pdf"), Document(notes, "notes.txt")]
    assert (await Agent("a", model=model, tools=[photo], store=store).run(message)).output == "A dot."
    files = [(kind, base64.b64decode(data)) for kind, data in provider.seen[1].of("file")]
    assert files == [("image/png", PNG), ("application/pdf", pdf), ("image/png", PNG)]
    assert "<document name='notes.txt'>\ncafé\n</document>" in provider.seen[1].of("user")


async def test_whatever_a_model_writes_the_next_request_is_valid(store, provider, model):
    calls = [("add", '{"a": 1, '), ("no such.tool", {}), ("add", "[1, 2]"), ("add", ""), ("add", "[" * 5000)]
    same_id = [("add", {"a": 1, "b": 1}, "call_0")] * 2
    provider.script = [Say(" \n", calls), Say(calls=same_id), Say(calls=same_id), Say(thinking="only this"), "Fine."]
    agent = Agent("a", model=model, tools=[add], store=store)
    first = await agent.run("NUL \0, and half a pair \ud83d")
    assert first.output == ""
    assert (await agent.run("Well?", thread=first.thread)).output == "Fine."
    assert provider.seen[-1].of("user")[0] == "NUL \0, and half a pair \ufffd"
    assert provider.seen[-1].results[5:] == ["2"] * 4


async def test_a_reply_that_was_cut_off_runs_no_call(store, provider, model):
    ran = []
    calls = [("append", {"object": 1}), ("append", '{"object": ')]
    provider.script = [Say(calls=calls, stop="cut_off"), Say("Half an", stop="cut_off"), "Short."]
    agent = Agent("a", model=model, tools=[tool(lambda object: ran.append(object), name="append")], store=store)
    result = await agent.run("Go")
    assert (result.error.code, ran) == ("output_truncated", [])
    assert all("cut off" in content for content in provider.seen[1].results)
    assert (await agent.run(thread=result.thread)).output == "Short."


@pytest.mark.parametrize("status", [408, 429, 500, 529])
async def test_passing_errors_are_retried_and_then_carried_on(store, provider, model, status):
    provider.script = [Fail(status, "busy")] * 4 + ["Here."]
    agent = Agent("a", model=model, model_retries=2, store=store)
    failed = await agent.run("Go")
    assert (failed.error.code, len(provider.seen)) == ("model_unavailable", 3)
    assert f"HTTP {status}: busy" in failed.error.message
    assert (await agent.run(thread=failed.thread)).output == "Here."
    assert provider.seen[-1].of("user") == ["Go"]


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (Fail(400), "model_rejected"),
        (Fail(404, "no such model", "not_found_error"), "model_rejected"),
        (Fail(429, "no credit", "insufficient_quota", {"x-should-retry": "false"}), "model_rejected"),
        (Fail(400, "prompt is too long: 250000 tokens > 200000 maximum"), "context_overflow"),
        (Fail(400, "too much", "context_length_exceeded"), "context_overflow"),
        (
            Fail(429, "come back tomorrow", headers={"retry-after": "86400", "retry-after-ms": "86400000"}),
            "model_unavailable",
        ),
        (Fail(429, headers={"retry-after-ms": "86400000"}), "model_unavailable"),
        (
            Fail(503, headers={"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT", "retry-after-ms": ""}),
            "model_unavailable",
        ),
        (Fail(429, "capped", "enforced_spend_limit_reached", {"x-should-retry": "false"}), "model_rejected"),
        (Fail(400, "The decoder prompt is longer than the maximum model length of 8192."), "context_overflow"),
        (Raw([b"<h1>Request Entity Too Large</h1>"], 413), "context_overflow"),
        (Say(stop="refusal"), "model_rejected"),
    ],
)
async def test_errors_that_no_retry_mends(store, provider, model, step, code):
    provider.script = [step]
    assert (await Agent("a", model=model, store=store).run("Go")).error.code == code
    assert len(provider.seen) == 1


@pytest.mark.parametrize(
    ("step", "code", "said"),
    [
        ([chunk({"content": "Ha"}, "content_filter: RECITATION")], "model_rejected", "RECITATION"),
        ([chunk({}, "function_call_filter: MALFORMED_FUNCTION_CALL")], "model_unavailable", "MALFORMED"),
        ([chunk({"content": "Ha ha ha"}, "repetition")], "model_unavailable", "repetition"),
        ([chunk({"content": "Ha"}, "length"), chunk({}, "stop")], "output_truncated", "cut off"),
        ([chunk({"content": "Ha"}, "stop"), chunk({"content": "lf"})], "model_unavailable", "broke off"),
        ([{"error": {"code": 402, "message": "No credit"}}], "model_rejected", "reply: No credit"),
        (
            [{"error": {"code": 502, "message": "Provider returned error", "metadata": {"raw": "on fire"}}}],
            "model_unavailable",
            "error: on fire",
        ),
        (Raw([b'[{"error": {"code": 400, "message": "Bad key"}}]'], 400), "model_rejected", "HTTP 400: Bad key"),
        (Raw([b'{"error": {"code": 401, "message": "Bad key"}}']), "model_rejected", "reply: Bad key"),
        (Raw([b"<html>Sign in</html>"]), "model_unavailable", "no stream of events: '<html>Sign in"),
    ],
)
async def test_how_compatible_servers_fail(store, provider, step, code, said):
    provider.script = [step]
    result = await Agent("a", model=APIS["openai-chat"], model_retries=0, store=store).run("Go")
    assert result.error.code == code
    assert said in result.error.message


@pytest.mark.parametrize("then", ["drop", None, Fail(0, "overloaded", "overloaded_error")])
async def test_a_stream_that_breaks_is_made_again(store, provider, model, then):
    provider.script = [Say("One two three.", [("add", {"a": 1, "b": 2})], after=2, then=then), "Whole."]
    result = await Agent("a", model=model, tools=[add], store=store).run("Go")
    assert result.output == "Whole."
    assert provider.seen[1].items == [("user", "Go")]
    assert await logged(result.thread, events.ToolStarted) == []
    assert (await result.thread.usage()).model_requests == 2


@pytest.mark.parametrize(
    "stream",
    [
        ["not json"],
        ["[1, 2]"],
        [chunk({"content": 7}, "stop")],
        [chunk({"tool_calls": [{"id": 1, "function": {"name": 2}}]}, "tool_calls")],
        [chunk({"content": "x"}, "stop", usage={"prompt_tokens": "many"})],
        [chunk({"content": "x"}, "error")],
    ],
)
async def test_a_malformed_stream_fails_the_run_and_leaves_the_thread_usable(store, provider, stream):
    provider.script = [stream, "Fine."]
    agent = Agent("a", model=APIS["openai-chat"], model_retries=0, store=store)
    failed = await agent.run("Go")
    assert failed.error.code == "model_unavailable"
    assert (await agent.run(thread=failed.thread)).output == "Fine."


async def test_cancel_keeps_the_streamed_text_and_what_it_cost(store, provider, model):
    provider.script = [Say("word " * 100, after=20, then="hang"), "Next."]
    agent, chunks = Agent("a", model=model, store=store), 0
    async for item in (stream := agent.stream("Go")):
        chunks += isinstance(item, TextDelta)
        if isinstance(item, TextDelta) and chunks == 20:
            await stream.thread.cancel()
    assert item.status == "cancelled"
    with Store(store.location) as other:
        [reply] = await logged(await other.thread(item.thread.id), events.ModelReplied)
    assert (reply.text, reply.stop, reply.tokens.estimated) == ("word " * 20, "interrupted", True)
    assert reply.cost_usd > 0
    assert (await agent.run("And?", thread=item.thread)).output == "Next."
    assert provider.seen[1].of("assistant") == ["word " * 20 + "\n[Interrupted by the user.]"]


async def test_a_wrong_key_a_missing_key_and_a_dead_server(store, provider, model, monkeypatch):
    package = model.split(":")[0].split("-")[0].upper()
    monkeypatch.setenv(f"{package}_API_KEY", "wrong")
    result = await Agent("a", model=model, store=store).run("Go")
    assert (result.error.code, "401" in result.error.message) == ("model_rejected", True)

    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv(f"{package}_BASE_URL", f"http://127.0.0.1:{unused.getsockname()[1]}")
        result = await Agent("a", model=model, model_retries=0, store=store).run("Go")
    assert (result.error.code, "cannot reach 127.0.0.1" in result.error.message) == ("model_unavailable", True)

    monkeypatch.delenv(f"{package}_API_KEY")
    monkeypatch.delenv(f"{package}_BASE_URL")
    monkeypatch.setattr("treadle.models.sdk.post", lambda *_: pytest.fail("a request without a key"))
    result = await Agent("a", model=model, store=store).run("Go")
    assert (result.error.code, f"set {package}_API_KEY" in result.error.message) == ("model_rejected", True)


async def test_usage_and_cost(store, provider, model):
    provider.script = [adding(tokens=(1000, 50, 0)), Say("Three.", tokens=(1200, 10, 900))]
    usage = await (await Agent("a", model=model, tools=[add], store=store).run("Add.")).thread.usage()
    assert (usage.model_requests, usage.input_tokens, usage.output_tokens, usage.cached_tokens) == (2, 2200, 60, 900)
    listed = genai_prices.calc_price(
        genai_prices.Usage(input_tokens=2200, output_tokens=60, cache_read_tokens=900), model.split(":")[1]
    )
    assert usage.cost_usd == pytest.approx(float(listed.total_price))
    assert (usage.context.used, usage.context.size) == (1210, listed.model.context_window)


async def test_thinking_that_only_the_total_counts_is_paid_for(store, provider):
    usage = {"prompt_tokens": 20, "completion_tokens": 5, "total_tokens": 425}
    provider.script = [[chunk({"content": "Hi."}, "stop", usage=usage)]]
    result = await Agent("a", model=APIS["openai-chat"], store=store).run("Hi")
    assert (await result.thread.usage()).output_tokens == 405


def test_a_cache_for_twelve_hours_costs_twice_the_input():
    price = OpenAIModel("gpt-6.2-sol", settings={"prompt_cache_options": {"ttl": "12h"}}).price(1000)
    assert price.cache_write == 2 * price.input


@pytest.mark.parametrize("api", ["anthropic", "openai"])
def test_prices_agree_with_the_library_for_every_listed_model(api):
    [listed] = [provider for provider in genai_prices.data_snapshot.get_snapshot().providers if provider.id == api]
    compared = 0
    for info in listed.models:
        for tokens in (Tokens(5000, 300, 1000, 2000), Tokens(400_000, 300, 1000, 2000)):
            if price := model_named(f"{api}:{info.id}").price(tokens.input):
                counts = {"cache_read_tokens": tokens.cached, "cache_write_tokens": tokens.cache_write}
                usage = genai_prices.Usage(input_tokens=tokens.input, output_tokens=tokens.output, **counts)
                assert price.cost(tokens) == pytest.approx(
                    float(genai_prices.calc_price(usage, info.id, provider_id=api).total_price)
                )
                compared += 1
    assert compared > 20


async def test_an_unknown_price_is_none_and_refuses_a_cost_budget(store, provider):
    provider.script = ["Hi.", "Hi."]
    agent = Agent("a", model="openai-chat:my-own", store=store)
    assert (await (await agent.run("Hi")).thread.usage()).cost_usd is None
    with pytest.raises(TreadleError, match="unknown_price"):
        await agent.run("Hi", budget=Budget(cost_usd=1))
    priced = Agent("a", model=OpenAIChatModel("my-own", price=Price(1000, 5000)), store=store)
    assert (await (await priced.run("Hi", budget=Budget(cost_usd=1))).thread.usage()).cost_usd == pytest.approx(0.2)


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}])
async def test_a_server_that_reports_no_usage_still_uses_up_a_budget(store, provider, usage):
    call = {"index": 0, "id": "a", "function": {"name": "add", "arguments": '{"a": 1, "b": 2}'}}
    provider.respond = lambda _: [chunk({"tool_calls": [call]}, "tool_calls", usage=usage), "[DONE]"]
    result = await Agent("a", model=APIS["openai-chat"], tools=[add], store=store).run("Go", budget=Budget(tokens=1000))
    assert result.budget.limit == "tokens"


async def test_the_habits_of_compatible_servers(store, provider):
    """Gemini sends whole calls without an index, and a signature; OpenRouter streams reasoning in pieces."""
    signature = {"google": {"thought_signature": "abc"}}
    whole = [{"id": "", "function": {"name": "add", "arguments": json.dumps({"a": n, "b": n})}} for n in (1, 2)]
    pieces = [{"text": "I "}, {"text": "add."}, {"signature": "sig"}]
    provider.script = [
        [
            *(chunk({"reasoning_details": [{"type": "reasoning.text", "index": 0, **piece}]}) for piece in pieces),
            chunk({"tool_calls": [{**whole[0], "extra_content": signature}]}),
            chunk({"tool_calls": [whole[1]]}, "stop"),
        ],
        "Done.",
    ]
    await Agent("a", model=APIS["openai-chat"], tools=[add], store=store).run("Go")
    sent = provider.seen[1].body["messages"][1]
    assert provider.seen[1].results == ["2", "4"]
    assert sent["tool_calls"][0]["extra_content"] == signature
    assert sent["reasoning_details"] == [{"type": "reasoning.text", "index": 0, "text": "I add.", "signature": "sig"}]


async def test_ones_own_client_and_settings(store, provider):
    from anthropic import AsyncAnthropic

    provider.script = ["Hi."]
    async with AsyncAnthropic() as client:
        model = AnthropicModel(
            "claude-opus-5", client=client, settings={"max_tokens": 99, "thinking": {"type": "adaptive"}}
        )
        assert (await Agent("a", model=model, store=store).run("Hi")).output == "Hi."
    assert (provider.seen[0].body["max_tokens"], provider.seen[0].body["thinking"]) == (99, {"type": "adaptive"})


def test_one_agent_serves_one_loop_after_another(store, provider, model):
    provider.respond = lambda _: "Hi."
    agent = Agent("a", model=model, store=store)
    assert [asyncio.run(agent.run("Hi")).output, agent.run_sync("Hi").output, asyncio.run(agent.run("Hi")).output] == [
        "Hi."
    ] * 3


@pytest.mark.parametrize("name", ["gpt-4o", "mistral:large", "openai:", None])
def test_a_bad_model_name(name):
    with pytest.raises(TreadleError, match="PROVIDER:NAME"):
        Agent("a", model=name)


USER = {"role": "user", "content": [{"type": "text", "text": "Hi"}]}
USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "a", "name": "t", "input": {}}]}


@pytest.mark.parametrize(
    ("api", "fields", "why"),
    [
        (anthropic_api, {"max_tokens": 1, "messages": [USER, USE, USER]}, "without a result"),
        (anthropic_api, {"max_tokens": 1, "messages": [USER], "temperatur": 1}, "unknown key"),
        (anthropic_api, {"messages": [USER]}, "lacks max_tokens"),
        (chat_api, {"messages": [USER, {"role": "tool", "tool_call_id": "a", "content": ""}]}, "no open call"),
        (chat_api, {"messages": [USER, {"role": "assistant", "content": "Hi"}]}, "end with the assistant"),
        (responses_api, {"input": [USER]}, "input"),
    ],
)
def test_the_mock_is_strict(api, fields, why):
    with pytest.raises(Rejected, match=why):
        api.read({"model": "m", "stream": True, **fields})
