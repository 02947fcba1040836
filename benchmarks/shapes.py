"""Time each feature on a small and a large input. A ratio near 1 means that the cost of a unit is flat.

uv run python benchmarks/shapes.py [WORD]
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from treadle import Agent, Store, tool
from treadle.testing import FunctionModel, call

CASES = []
KB = "x" * 1024


def case(label, small, large):
    return lambda function: CASES.append((label, small, large, function))


async def timed(work, units=1):
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) / units


async def step() -> str:
    return KB


def sync_step() -> str:
    return KB


@tool(approval=True)
def gated() -> None: ...


def agent_for(store, replies, tools=(step, sync_step, gated)):
    replies = iter(replies)
    return Agent("a", model=FunctionModel(lambda _: next(replies, "Done.")), tools=tools, max_turns=10**6, store=store)


async def parked_after(store, steps):
    return await agent_for(store, [*[call("step")] * steps, call("gated")]).run("Go")


@case("a step, in a run of n", 100, 10_000)
async def steps(store, n):
    return await timed(agent_for(store, [call("step")] * n).run("Go"), n)


@case("a step with a sync tool, through run_sync", 100, 2000)
async def blocking(store, n):
    return await timed(asyncio.to_thread(agent_for(store, [call("sync_step")] * n).run_sync, "Go"), n)


@case("a call, of n in one reply", 20, 1000)
async def parallel(store, n):
    return await timed(agent_for(store, [[call("sync_step")] * n]).run("Go"), n)


@case("a step, of n threads at once", 50, 5000)
async def threads(store, n):
    tools = [tool(step)]
    agents = [agent_for(store, [call("step")] * 5, tools) for _ in range(n)]
    return await timed(asyncio.gather(*(agent.run("Go") for agent in agents)), n * 5)


@case("a megabyte, in a result of n", 1, 30)
async def results(store, n):
    big = tool(lambda: os.urandom(n * 2**19).hex(), name="big")
    return await timed(agent_for(store, [call("big")], [big]).run("Go"), n)


@case("approve, after n steps", 10, 10_000)
async def approve(store, n):
    parked = await parked_after(store, n)
    return await timed(parked.thread.approve(parked.pending[0]))


@case("fork, after n steps", 10, 10_000)
async def fork(store, n):
    return await timed((await parked_after(store, n)).thread.fork())


@case("a page of 50, among n threads", 100, 20_000)
async def page(store, n):
    await asyncio.gather(*(store.create_thread() for _ in range(n)))
    return await timed(store.threads(limit=50))


def command(store, *words):
    environment = {**os.environ, "TREADLE_STORE": store.location}
    line = [sys.executable, "-m", "treadle", *words]
    return timed(asyncio.to_thread(subprocess.run, line, env=environment, stdout=subprocess.DEVNULL, check=True))


@case("`treadle approve`, after n steps", 10, 10_000)
async def approve_command(store, n):
    parked = await parked_after(store, n)
    return await command(store, "approve", parked.thread.id, parked.pending[0].id)


@case("`treadle show`, for each of n steps", 1000, 10_000)
async def show_command(store, n):
    return await command(store, "show", (await parked_after(store, n)).thread.id) / n


def median(function, n):
    times = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder, Store(Path(folder, "bench.db")) as store:
            times.append(asyncio.run(function(store, n)))
    return statistics.median(times) * 1000


if __name__ == "__main__":
    print("| Cost of | Small n | ms | Large n | ms | Ratio |\n|---|---|---|---|---|---|")
    for label, small, large, function in CASES:
        if all(word in label for word in sys.argv[1:]):
            low, high = median(function, small), median(function, large)
            print(f"| {label} | {small:,} | {low:.3g} | {large:,} | {high:.3g} | {high / low:.2f} |", flush=True)
