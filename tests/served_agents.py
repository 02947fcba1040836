"""Agents for the server's tests. A message that starts with a tool's name has it called; any other is echoed."""

import asyncio
import json
import os
from pathlib import Path

from helpers import Ledger, results, until

from treadle import Agent, Budget, CodingCli, Middleware, ask_user, events, tool
from treadle.models import ModelError, Price
from treadle.testing import FunctionModel, call


def gate(name):
    return Path(os.environ["FOLDER"], name)


@tool(approval=True)
def refund(text: str) -> str:
    Ledger(os.environ["FOLDER"]).add(f"refund {text}")
    return "refunded"


@tool(approval=True)
def pay(account: int, share: float, note: str, memo: str, tags: list[str]) -> str:
    Ledger(os.environ["FOLDER"]).add(json.dumps(locals()))
    return "paid"


async def hold(text: str) -> str:
    """Works until the file `text` exists."""
    Ledger(os.environ["FOLDER"]).add(f"hold {text}")
    await until(gate(text).exists)
    return "held"


def environment(text: str) -> str:
    return os.environ.get(text, "unset")


def large(text: str) -> str:
    return "x" * int(text)


async def respond(request):
    last = request.messages[-1]
    if isinstance(last, events.ToolFinished):
        return f"got {last.content[:100]}"
    word, _, text = last.text.partition(" ")
    if word == "fail":
        raise ModelError("it is down", code="model_rejected")
    if word == "think":
        request.emit("thinking ")
        await until(gate(text).exists)
        for piece in ("it ", "over"):
            request.emit(piece)
            await asyncio.sleep(0)
        return "thinking it over"
    if word == "raise":
        await until(gate(text).exists)
        raise RuntimeError("a bug")
    if word == "recite":
        request.emit(text)
        await asyncio.Event().wait()
    question, *choices = text.split("|")
    arguments = {
        "pay": word == "pay" and json.loads(text),
        "ask_user": {"question": question, **({"choices": choices} if choices else {})},
        "helper": {"task": text},
        "fake": {"task": text},
        "transfer_to_billing": {},
    }
    if word in [spec.name for spec in request.tools]:
        return call(word, **arguments.get(word, {"text": text}))
    return f"echo {last.text}"


async def slow_deps(thread):
    Ledger(os.environ["FOLDER"], "deps").add("asked")
    await until(gate("deps-ready").exists)
    if gate("deps-broken").exists():
        broken_deps(thread)


def broken_deps(thread):
    raise RuntimeError("no database")


model = FunctionModel(respond, price=Price(1, 1), window=10_000_000)
tools = [refund, pay, hold, environment, large, ask_user]
billing = Agent("billing", model=FunctionModel(lambda request: "billing here"))
helper = Agent("helper", model=model, tools=tools)
support = Agent("support", model=model, tools=tools, subagents=[helper], handoffs=[billing])
other = Agent("other", model=model, tools=tools)
slow = Agent("slow", model=model, tools=tools, deps=slow_deps)
broken = Agent("broken", model=model, deps=broken_deps)
typed = Agent("typed", model=FunctionModel(lambda request: "```json\n[1, 2]\n```"), output=list[int])


def fan_out(request):
    """A message is a number of members, and their task; or several such."""
    if isinstance(last := request.messages[-1], events.ToolFinished):
        return " ".join(result.content.partition("\n")[0] for result in results(request))
    parts = [part.partition(" ") for part in last.text.split("; ")]
    return [call("helper", task=task) for count, _, task in parts for _ in range(int(count))]


class Noting(Middleware):
    async def tool(self, use, proceed):
        Ledger(os.environ["FOLDER"], "seen").add(f"{use.name} for {use.context.deps}")
        return await proceed(use)


team = Agent("team", model=FunctionModel(fan_out), subagents=[helper], middleware=[Noting()], deps=lambda t: t.id)
capped = Agent("capped", model=FunctionModel(lambda request: "Done."), budget=Budget(tokens=900))


def __getattr__(name):
    """Its member is a runner of the test's own treadle.toml."""
    if name not in ("coder", "support_with_coder"):
        raise AttributeError(name)
    return Agent(name.partition("_")[0], model=model, subagents=[CodingCli("fake")])
