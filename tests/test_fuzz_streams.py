"""Whatever a provider streams, a run ends in a result, takes no part for the whole, and leaves its thread usable."""

import copy
import itertools
import json
import random
import re

import pytest
from helpers import logged
from provider import APIS, Conversation, Raw, Say, anthropic_api, chat_api, frame, responses_api
from provider.chat_api import chunk

from treadle import Agent, events
from treadle.models import AnthropicModel, OpenAIChatModel, OpenAIModel

pytestmark = pytest.mark.only("sqlite")

ROUNDS = 60
MOCKS = {"anthropic": anthropic_api, "openai": responses_api, "openai-chat": chat_api}
TEXT = "Café 😀 \u2028 is open."
CALLS = [("add", {"a": 1, "b": 2}, "call_1"), ("add", {"a": 3, "b": 4}, "call_2")]
# Strings in braces are replaced in the bytes, since `json` cannot write all that they stand for.
JUNK = [None, True, -1, 0, 2**70, 1.5, float("nan"), "", "x", "\0", "\ud83d", [], [None], [[]], {}, {"type": "x"}]
JUNK += ["{deep 150}", "{deep 900}", "{deep 100000}", "{digits}"]
CODES = {"model_unavailable", "model_rejected", "output_truncated"}


def add(a: int, b: int) -> int:
    return a + b


@pytest.fixture(params=APIS)
def api(request):
    return request.param


@pytest.fixture
def agent(api, provider, store):
    provider.respond = lambda _: "Fine."
    return Agent("a", model=APIS[api], tools=[add], model_retries=0, store=store)


def events_of(api, say):
    seen = Conversation({"model": APIS[api].split(":")[1], "messages": [], "stream_options": {"include_usage": True}})
    return [json.loads(json.dumps(event)) for event, _ in MOCKS[api].stream(say, seen)]


def encoded(stream):
    data = b"".join(map(frame, stream)).replace(b'"{digits}"', b"9" * 5000)
    return re.sub(rb'"\{deep (\d+)\}"', lambda found: b"[" * int(found[1]) + b"]" * int(found[1]), data)


async def run(agent, provider, step):
    """The result of a run that is first answered by `step`, and the reply that was taken from that, if any."""
    provider.script = [step]
    result = await agent.run("Go")
    assert result.status == "completed" or (result.error.code in CODES and 20 < len(result.error.message) < 2200)
    first, *_ = await logged(result.thread, events.ModelReplied) or [None]
    assert (await agent.run("And?", thread=result.thread)).output == "Fine."
    assert (await result.thread.usage()).cost_usd >= 0
    # Reasoning that was garbled is rejected once, and then left out.
    provider.rejected[:] = [why for why in provider.rejected if not re.search("signature|encrypted|its required", why)]
    assert provider.rejected == []
    return result, first


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def garbled(stream, rng):
    holder, key = rng.choice([place for place in places(stream) if place[0] is not stream])
    if rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice(JUNK))


def disordered(stream, rng):
    event = stream.pop(at := rng.randrange(len(stream)))
    for place in rng.choice([[], [at, at], [rng.randrange(len(stream))], [at, rng.randrange(len(stream))]]):
        stream.insert(place, copy.deepcopy(event))


def corrupted(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + rng.choice([b"", b"\xff", b"\xed\xa0\xbd", b"\0", b"\r", b"\n\n", b'"']) + data[at + 1 :]


async def test_any_damage_ends_in_a_result_and_a_usable_thread(api, agent, provider):
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        stream = events_of(api, Say(TEXT, CALLS[: rng.randrange(3)], rng.choice(["", "Hm."])))
        if api == "openai" and rng.random() < 0.5:  # as at servers that list the items only once
            stream[-1]["response"]["output"] = []
        for _ in range(rng.randint(1, 3)):
            rng.choice([garbled, garbled, disordered])(stream, rng)
        data = encoded(stream)
        await run(agent, provider, Raw([corrupted(data, rng) if rng.random() < 0.15 else data]))


async def test_a_stream_that_is_cut_anywhere_is_not_taken_for_whole(api, agent, provider):
    data, rng = encoded(events_of(api, Say(TEXT, CALLS))), random.Random(0)
    ends = [found.end() for found in re.finditer(b"\n\n", data)]
    for end in [0, *ends, *rng.sample(range(len(data)), ROUNDS // 10)]:
        _, reply = await run(agent, provider, Raw([data[:end]], then=rng.choice([None, "drop"])))
        if reply:
            assert (reply.text, [json.loads(call.arguments)["b"] for call in reply.calls]) == (TEXT, [2, 4])


async def test_a_cut_off_reply_stays_so_without_any_one_event(api, agent, provider):
    stream = events_of(api, Say("Half", stop="cut_off"))
    for at in range(len(stream)):
        result, _ = await run(agent, provider, Raw([encoded(stream[:at] + stream[at + 1 :])]))
        assert result.status == "failed"


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("times", [0, 2])
async def test_an_item_that_is_missing_or_repeated_changes_no_call(store, provider, listed, times):
    stream = events_of("openai", Say(calls=CALLS))
    stream[1:2] = stream[1:2] * times
    if not listed:
        stream[-1]["response"]["output"] = []
    provider.script = [stream, "Fine."]
    result = await Agent("a", model=APIS["openai"], tools=[add], model_retries=0, store=store).run("Go")
    expected = ("completed", ["3", "7"]) if listed or times else ("failed", [])
    assert (result.status, provider.seen[-1].results) == expected


async def test_every_legal_framing_reads_the_same(api, store, provider):
    from anthropic import AsyncAnthropic
    from openai import AsyncOpenAI

    stream, rng = events_of(api, Say(TEXT, tokens=(77, 5, 0))), random.Random(0)
    kind = {"anthropic": AnthropicModel, "openai": OpenAIModel, "openai-chat": OpenAIChatModel}[api]
    extras = ["", ": comment\n\n", ":\n", "id: 7\n\n", "retry: 5\n\n", "event: ping\ndata: pong\n\n", "\n", "data:\n\n"]
    # The SDKs' plain clients hand on each write as it is, where aiohttp joins them.
    async with AsyncAnthropic() if api == "anthropic" else AsyncOpenAI() as client:
        agent = Agent("a", model=kind("m", client=client), model_retries=0, store=store)
        for ending, bom, size in itertools.product(["\n", "\r\n", "\r"], ["", "\ufeff"], [1, 7, 10**6]):
            text = ""
            for event in stream:
                name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
                body = event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)
                lines = body.replace(", ", ",\ndata:", rng.randrange(2))
                text += f"{name}data:{rng.choice(['', ' '])}{lines}\n\n{rng.choice(extras)}"
            data = (bom + text.replace("\n", ending)).encode()
            cut = 700 if size == 1 else len(data)  # single bytes are slow
            provider.script = [Raw([*(data[:cut][at : at + size] for at in range(0, cut, size)), data[cut:]])]
            result = await agent.run("Go")
            assert (result.output, (await result.thread.usage()).input_tokens) == (TEXT, 77)


@pytest.mark.parametrize("then", ["hang", "drop", "more"])
async def test_nothing_after_the_last_event_matters(api, agent, provider, then):
    more = itertools.repeat(b"data: junk\n\n" * 100) if then == "more" else ()
    provider.script = [Raw(itertools.chain([encoded(events_of(api, Say(TEXT)))], more), then=then)]
    result = await agent.run("Go")
    # A reset may overtake what was sent before it.
    assert result.output == TEXT if result.status == "completed" else then == "drop"


async def test_an_endless_reply_is_refused(api, agent, provider):
    stream = events_of(api, Say("x" * 100_000))
    at = next(at for at, event in enumerate(stream) if len(str(event)) > 100_000)
    endless = itertools.chain([encoded(stream[:at])], itertools.repeat(frame(stream[at])))
    result, _ = await run(agent, provider, Raw(endless))
    assert result.error.code == "model_rejected"
    assert "more than 8,000,000 characters" in result.error.message


@pytest.mark.parametrize(
    ("piece", "limit", "said"),
    [
        (b"x" * 2**16, {}, "bytes in one event"),
        (b"data: " + b"x" * 2**16 + b"\n", {}, "bytes in one event"),
        (b"\n" * 2**12, {"MAX_LINES": 10_000}, "lines in its stream"),
        (b":" * 2**16 + b"\n\n", {"MAX_STREAM": 2**20}, "bytes in its stream"),
        (b"event: ping\ndata: {}\n\n", {"MAX_QUIET": 0.05}, "nothing but keep-alives"),
    ],
    ids=["line", "event", "blanks", "comments", "pings"],
)
async def test_an_endless_stream_is_refused(agent, provider, monkeypatch, piece, limit, said):
    for name, value in limit.items():
        monkeypatch.setattr(f"treadle.models.sse.{name}", value)
    provider.script = [Raw(itertools.repeat(piece))]
    assert said in (await agent.run("Go")).error.message


@pytest.mark.parametrize(
    ("pieces", "headers"),
    [(itertools.repeat(b"x" * 4096), {}), ([b"not zipped"], {"content-encoding": "gzip"}), ([b"[" * 50_000], {})],
    ids=["endless", "undecodable", "deep"],
)
async def test_an_error_whose_body_is_unreadable(agent, provider, pieces, headers):
    result, _ = await run(agent, provider, Raw(pieces, 500, headers))
    assert result.error.code == "model_unavailable"


async def test_a_number_that_the_log_cannot_hold(store, provider):
    provider.respond = lambda _: "Fine."
    agent = Agent("a", model=APIS["openai-chat"], model_retries=0, store=store)
    result, _ = await run(agent, provider, [chunk({"reasoning_details": [{"index": 2**70}]}, "stop")])
    assert "64 bits" in result.error.message


@pytest.mark.parametrize("depth", [90, 300, 900, 940, 960, 980])
async def test_nesting_near_the_interpreters_limit(store, provider, depth):
    call = {"id": "a", "function": {"name": "add", "arguments": '{"a": ' + "[" * depth + "]" * depth + "}"}}
    provider.respond = lambda _: "Fine."
    agent = Agent("a", model=APIS["openai-chat"], tools=[add], model_retries=0, store=store)
    for extra in ({}, {"extra_content": f"{{deep {depth}}}"}):
        await run(agent, provider, Raw([encoded([chunk({"tool_calls": [call | extra]}, "tool_calls")])]))
