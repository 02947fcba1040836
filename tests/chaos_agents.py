"""The team of the chaos test. A task is a name and a plan, and each effect and model request leaves a line."""

import asyncio
import os
import random

from helpers import Ledger

from treadle import Agent, events, tool
from treadle.models import Price
from treadle.store import leases, writes
from treadle.testing import FunctionModel, call


async def effect(name: str) -> str:
    await asyncio.sleep(random.random() * 0.05)
    Ledger(os.environ["FOLDER"], "effects").add(name)
    await asyncio.sleep(random.random() * 0.1)
    return name


@tool(approval=True)
async def gated(name: str) -> str:
    return await effect(name)


@tool(idempotent=True)
async def safe(name: str) -> str:
    await asyncio.sleep(random.random() * 0.2)
    return name


def calls_for(name, step):
    if step == "team":
        return [call("helper", task=f"{name}/{n} {plan}") for n, plan in enumerate(["effect", "gated safe", "effect"])]
    if step == "pair":
        return [call("effect", name=f"{name}/0"), call("effect", name=f"{name}/1")]
    return [call(step, name=name)]


async def respond(request):
    name, *plan = request.messages[0].text.split()
    Ledger(os.environ["FOLDER"], "requests").add(name.partition("/")[0])
    await asyncio.sleep(0.1 + random.random() * 0.5)
    done = sum(isinstance(message, events.ModelReplied) for message in request.messages)
    return calls_for(f"{name}/{done}", plan[done]) if done < len(plan) else "Done."


model = FunctionModel(respond, price=Price(1, 1))
helper = Agent("helper", model=model, tools=[effect, gated, safe])
lead = Agent("lead", model=model, tools=[effect, gated, safe], subagents=[helper])


def unfenced(order, append=writes.append):
    """A run that has lost its branch writes all the same, at the end of the log."""
    change = order.change
    rows = yield "SELECT head, holder FROM branches WHERE id = ?", (order.branch.id,)
    for head, holder in rows:
        if type(change.events[0].data) is events.ModelReplied and holder not in leases.HELD:
            late = [(order.branch.id, seq, body) for seq, body in enumerate(change.bodies, head + 1)]
            yield "INSERT INTO events VALUES (?, ?, ?)", late
            yield "UPDATE branches SET head = ? WHERE id = ?", (late[-1][1], order.branch.id)
            return order.branch.id
    return (yield from append(order))


if os.environ.get("CHAOS_UNFENCED"):
    writes.append, writes.Append.is_bare = unfenced, False
