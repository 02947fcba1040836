"""Searching names and messages."""

import asyncio

import pytest
from cluster import stored

from treadle import Agent
from treadle.testing import FunctionModel, ScriptedModel, call


@pytest.fixture
def agent(store):
    return Agent("a", model=FunctionModel(lambda request: "Noted, marmalade."), store=store)


async def found(store, words):
    return [info.id for info in await store.threads(search=words)]


async def test_what_is_found(store, agent):
    one = (await agent.run("Refunds for the Café\nin Zürich: order-17, 東京タワー")).thread
    two = (await agent.run("A refund in Paris")).thread
    for words, threads in {
        "refund": [two, one],
        "REFUND paris": [two],
        "marmalad": [two, one],
        "zurich cafe": [one],
        "order-17": [one],
        "京タ": [one],
        "marmalade": [two, one],
        "Zür": [one],
        "par*": [two],
        "paris zurich": [],
        'refund" OR "x': [],
        "NEAR( * \0 \ud800": [],
        "-": [],
    }.items():
        assert await found(store, words) == [thread.id for thread in threads], ascii(words)


async def test_a_steer_and_a_new_name_are_found_and_a_tools_result_is_not(store):
    async def look() -> str:
        await thread.send("gooseberry")
        return "rhubarb"

    thread = await store.create_thread(name="Quince")
    await Agent("a", model=ScriptedModel(call("look"), "Done."), tools=[look], store=store).run("Go", thread=thread)
    await thread.rename("Medlar")
    assert [await found(store, word) for word in ("gooseberry", "medlar", "rhubarb", "quince")] == [[thread.id]] * 2 + [
        []
    ] * 2


async def test_a_prefix_with_few_completions_and_with_many(store, agent):
    threads = [(await agent.run(f"Payment{number} deployment")).thread.id for number in range(20)]
    for words, expected in {"pay*": threads, "DEPLOY": threads, "payment1*": [threads[1], *threads[10:]]}.items():
        for state in (None, "suspended"):
            assert [info.id for info in await store.threads(search=words, state=state)] == expected[::-1]


@pytest.mark.parametrize("state", [None, "suspended"])
async def test_a_thread_is_on_one_page_whichever_branches_match(store, agent, state):
    await agent.run("pear")
    if state:
        await (await agent.run("plum")).thread.close()
    threads = [(await agent.run("plum")).thread for _ in range(3)]
    await agent.run("plum", thread=await threads[0].fork())
    seen, cursor = [], None
    while not seen or cursor:
        page = await store.threads(search="plum", state=state, limit=1, cursor=cursor)
        seen, cursor = seen + [info.id for info in page], page.next
    assert sorted(seen) == sorted(thread.id for thread in threads)


async def test_a_long_thread_is_erased_in_pieces_and_a_crash_leaves_the_rest_for_later(store, agent):
    thread = (await agent.run("start")).thread
    for number in range(60):
        await agent.run(f"xylograph{number} " * 100, thread=thread)
    erasing = asyncio.create_task(thread.delete())
    while await store.threads():
        await asyncio.sleep(0)
    erasing.cancel()
    await asyncio.wait([erasing])
    assert b"xylograph" in stored(store.location)
    await (await store.create_thread()).delete()
    assert b"xylograph" not in stored(store.location)


async def test_an_erased_thread_leaves_no_word_in_the_index(store, agent):
    kept, erased = [(await agent.run(text)).thread for text in ("plum", "plum xylograph")]
    await agent.run("quokka", thread=await erased.fork())
    await erased.rename("wombat")
    await erased.delete()
    assert await found(store, "plum") == [kept.id]
    assert [word for word in (b"xylograph", b"quokka", b"wombat", b"plum") if word in stored(store.location)] == [
        b"plum"
    ]


async def test_a_phrase_is_found_after_many_of_its_characters_and_a_huge_term_is_harmless(store, agent):
    thread = (await agent.run("的了" * 400 + "我的书 ΟΔΟΣ й")).thread
    for query, ids in [("我的书", [thread.id]), ("书的", []), ("οδοσ", [thread.id]), ("и", []), ("a-" * 5000, [])]:
        assert await found(store, query) == ids, query[:10]
