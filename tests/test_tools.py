"""Tools: schemas, concurrency, errors, timeouts and long results."""

import asyncio
import contextvars
import datetime
import enum
import functools
import re
import sys
import threading
from dataclasses import dataclass
from typing import Annotated

import pytest
from helpers import PNG, Ledger, logged, results
from pydantic import BaseModel, Field

from treadle import Agent, Document, Image, ToolCall, ToolContext, TreadleError, events, tool
from treadle.testing import FunctionModel, ScriptedModel, call


async def shown(store, tools, *calls):
    """The results that the model is shown for one reply's calls."""
    with ScriptedModel(list(calls), "Done.") as model:
        assert (await Agent("a", model=model, tools=tools, store=store).run("Go")).output == "Done."
    return results(model.requests[1])


class Size(enum.StrEnum):
    SMALL = "small"


class Item(BaseModel):
    size: Size
    due: datetime.date


async def test_the_schema_comes_from_the_signature_and_docstring(store):
    @tool
    def order(context: ToolContext, item: "Item", schema: str = "v1", count: Annotated[int, Field(ge=1)] = 1) -> Item:
        """Place an order.

        It cannot be undone.

        Args:
            count: How many.
        """
        assert (item.due.year, schema, count) == (2030, "v1", 1)
        return item

    assert order.spec.description == "Place an order.\n\nIt cannot be undone."
    assert order.spec.parameters["required"] == ["item"]
    assert order.spec.parameters["properties"].keys() == {"item", "schema", "count"}
    assert order.spec.parameters["properties"]["count"] == {
        "type": "integer",
        "minimum": 1,
        "default": 1,
        "description": "How many.",
    }
    [result] = await shown(store, [order], call("order", item={"size": "small", "due": "2030-01-02"}))
    assert result.content == '{"size":"small","due":"2030-01-02"}'


async def test_every_kind_of_callable(store):
    class Shop:
        def __init__(self):
            self.stock = 7

        @tool(idempotent=True)
        def decorated(self, extra: int) -> int:
            return self.stock + extra

        async def plain(self) -> int:
            return self.stock

        async def __call__(self, n: int) -> int:
            return n

    def scale(factor: int, n: int) -> int:
        return factor * n

    shop = Shop()
    tools = [shop.decorated, shop.plain, shop, functools.partial(scale, factor=3)]
    found = await shown(store, tools, call("decorated", extra=1), call("plain"), call("Shop", n=2), call("scale", n=5))
    assert [result.content for result in found] == ["8", "7", "2", "15"]
    assert shop.decorated(2) == 9


@dataclass
class Point:
    x: int


def circular():
    loop = []
    loop.append(loop)
    return loop


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (None, "null"),
        ("", ""),
        (Size.SMALL, "small"),
        ([Point(1), "é"], '[{"x":1},"é"]'),
        ("nul \0 and \udc80", "nul \0 and \ufffd"),
        ({"caf\udce9.txt": {3}}, '{"caf\ufffd.txt":[3]}'),
        ({"k": "\ud800"}, '{"k":"\ufffd"}'),
        (range, "<class 'range'>"),
        (circular(), "The call succeeded, but"),
    ],
    ids=lambda value: type(value).__name__,
)
async def test_any_result_can_be_stored(store, value, text):
    [result] = await shown(store, [tool(lambda: value, name="give")], call("give"))
    assert text in result.content
    assert not result.error


async def test_what_goes_wrong_becomes_an_error_result(store):
    def fail(how: str) -> None:
        if how == "exit":
            sys.exit(3)
        raise {"value": ValueError("nul \0 \udc80"), "stop": StopIteration(), "timeout": TimeoutError("mine")}[how]

    async def cancelled() -> None:
        raise asyncio.CancelledError

    calls = [call("fail", how=how) for how in ("value", "exit", "stop", "timeout")]
    calls += [
        call("cancelled"),
        call("nope"),
        call("fail", how=1, more=2),
        ToolCall("", "fail", "{"),
        ToolCall("", "cancelled", "[]"),
    ]
    found = await shown(store, [tool(fail, timeout=30), cancelled], *calls)
    expected = ["ValueError: nul \0 \ufffd", "SystemExit: 3", "StopIteration", "TimeoutError: mine", "CancelledError"]
    expected += [
        "no tool 'nope'. The tools are: fail",
        "how: Input should be a valid string; more: Unexpected",
        "JSON",
        "object",
    ]
    for result, text in zip(found, expected, strict=True):
        assert result.error
        assert text in result.content


async def test_a_failing_task_group_is_an_ordinary_error(store):
    async def child():
        raise ValueError

    async def gather() -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(child())

    assert "ExceptionGroup" in (await shown(store, [gather], call("gather")))[0].content


async def test_a_test_that_fails_inside_a_tool_fails(store):
    with pytest.raises(pytest.fail.Exception):
        await shown(store, [tool(lambda: pytest.fail("no"), name="check")], call("check"))


async def test_files_in_a_result_cannot_outgrow_a_request(store):
    files = ["Two files:", Image(PNG), Image(PNG + bytes(30 * 2**20)), Document(b"x" * 10**6)]
    [result] = await shown(store, [tool(lambda: files, name="files")], call("files"))
    assert (result.attachments, len(result.content) <= 50_000) == ((Image(PNG),), True)
    assert "too large" in result.content


async def test_calls_run_together_and_sync_ones_leave_the_loop_free(store):
    barrier, who = threading.Barrier(51), contextvars.ContextVar("who")
    who.set("caller")

    def meet(n: int) -> str:
        barrier.wait(30)
        return f"{who.get()} {n}"

    async def release() -> None:
        while barrier.n_waiting < 50:
            await asyncio.sleep(0.01)
        barrier.wait()

    found = await shown(store, [meet, release], *(call("meet", n=n) for n in range(50)), call("release"))
    assert [result.content for result in found[:50]] == [f"caller {n}" for n in range(50)]


async def test_a_start_is_on_disk_before_the_tool_runs(store):
    async def look(context: ToolContext) -> str:
        return (await context.thread.timeline())[-1].type

    assert (await shown(store, [look], call("look")))[0].content == "tool_started"


@pytest.mark.parametrize("is_async", [True, False])
async def test_a_plain_call_that_times_out_has_an_unknown_effect(store, tmp_path, is_async):
    ledger, release = Ledger(tmp_path), threading.Event()

    def blocking() -> None:
        ledger.add("paid")
        release.wait(30)

    async def awaiting() -> None:
        ledger.add("paid")
        await asyncio.sleep(30)

    pay = tool(awaiting if is_async else blocking, timeout=0.2, name="pay")
    result = await Agent("a", model=ScriptedModel(call("pay")), tools=[pay], store=store).run("Go")
    release.set()
    assert (result.reason, ledger.lines) == ("effect_unknown", ["paid"])


async def test_an_idempotent_call_is_tried_three_times_with_one_key(store):
    keys = []

    @tool(idempotent=True, timeout=0.05)
    async def fetch(context: ToolContext) -> str:
        keys.append(context.idempotency_key)
        await asyncio.sleep(30 if len(keys) < 4 else 0)
        return "got it"

    agent = Agent("a", model=ScriptedModel(call("fetch"), call("fetch"), "Done."), tools=[fetch], store=store)
    parked = await agent.run("Go")
    assert (parked.reason, len(keys)) == ("effect_unknown", 3)
    await parked.thread.retry(parked.pending[0])
    assert (await agent.run(thread=parked.thread)).output == "Done."
    assert keys[:4] == [keys[0]] * 4
    assert keys[4] != keys[0]


async def test_a_huge_result_is_stored_whole_and_read_in_pieces(store, tmp_path):
    ledger, whole = Ledger(tmp_path), "".join(f"{n:09d}\n" for n in range(2**20))

    def dump() -> str:
        ledger.add("dumped")
        return whole

    def respond(request):
        match [result.content for result in results(request)]:
            case []:
                return call("dump")
            case [first]:
                id, offset = re.search(r'call read_result with call_id="(.+)" and offset=(\d+)', first).groups()
                assert first.startswith(whole[: int(offset)])
                return [call("read_result", call_id=id, offset=n) for n in (int(offset), len(whole) - 10)]
            case [first, second, last]:
                assert max(len(first), len(second)) <= 50_000
                return f"{second[:10]}{last}"

    result = await Agent("a", model=FunctionModel(respond), tools=[dump], store=store).run("Go")
    assert (result.output, ledger.lines) == ("000004900\n001048575\n", ["dumped"])
    assert (await logged(result.thread, events.ToolFinished))[0].content == whole


async def test_a_call_keeps_its_id_unless_that_is_missing_or_used(store):
    steps = [[ToolCall(id, "noop", "{}") for id in ids] for ids in (["a", "a", ""], ["a", "b"])]
    model = ScriptedModel(*steps, "Done.")
    await Agent("a", model=model, tools=[tool(lambda: None, name="noop")], store=store).run("Go")
    ids = [result.call_id for result in results(model.requests[2])]
    assert (ids[0], ids[4], len(set(ids))) == ("a", "b", 5)


def positional(a: int, /): ...
def starred(*values: int): ...
def unresolved(a: "Missing"): ...  # noqa: F821
def opaque(a: asyncio.Queue): ...
def fine(a: int, b: int): ...
async def maybe(a): ...
def generator():
    yield


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: positional, "by name"),
        (lambda: starred, "by name"),
        (lambda: unresolved, "Missing"),
        (lambda: opaque, "no JSON form"),
        (lambda: generator, "yield"),
        (lambda: lambda: None, "pass name="),
        (lambda: "fine", "is a function"),
        (lambda: tool(fine, timeout=0), "timeout"),
        (lambda: tool(fine, approval=maybe), "async"),
        (lambda: tool(fine, approval=lambda a, c: True), "predicate"),
    ],
)
def test_a_bad_tool_is_refused_when_the_agent_is_made(make, cause):
    with pytest.raises(TreadleError, match=cause):
        Agent("a", model="openai:x", tools=[make()])
