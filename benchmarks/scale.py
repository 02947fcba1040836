"""A thread of 10,000 steps that is summarised as it goes, and a lead with 200 members.

    uv run python benchmarks/scale.py

Each figure is the median of five rounds. The exit code is 1 if a target is missed.
"""

import asyncio
import collections
import statistics
import sys
import tempfile
import time
from pathlib import Path

import workload
from case import stored

from treadle import Agent, Store, Text, Tokens, events
from treadle.models import Reply
from treadle.testing import FunctionModel, call

WINDOW, STEP_TOKENS, MEMBERS = 200_000, 400, 200
ROWS = [  # label, what it is compared with, and the most that their ratio may be
    ("ms a step, last 1,000 of 10,000", "first 1,000", 1.5),
    ("ms to open 10,000 steps and take a turn", "300 steps, not summarised", None),
    ("KB read for that", "all of its log", 0.1),
    ("ms to fork 10,000 steps", "10 steps", 1.5),
    ("bytes stored by that fork", "10 steps", 1.5),
    ("ms a step, of a lead's 200 members", "200 threads without a lead", None),
    ("ms to cancel 200 members", "200 threads, all at once", None),
]


def stepper(store, clock):
    """Takes as many steps as its message says, and notes the time of each."""
    left = 0

    def respond(request):
        nonlocal left
        tokens = Tokens(len(request.messages) * STEP_TOKENS // 2, 50)
        if not request.tools:
            return Reply([Text("What has happened so far. " * 100)], tokens)
        if isinstance(last := request.messages[-1], events.UserMessage):
            left = int(last.text) + 1
        clock.append(time.perf_counter())
        left -= 1
        return Reply([call("async_step", remaining=left, note="x" * 170) if left else Text("Done.")], tokens)

    model = FunctionModel(respond, window=WINDOW)
    return Agent("a", model=model, tools=[workload.async_step], max_turns=10**6, store=store)


async def milliseconds(work):
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


async def one_thread(path, steps):
    clock = []
    with Store(path) as store:
        thread = (await stepper(store, clock).run(str(steps))).thread
        size = stored(path)
        forks = [await milliseconds(thread.fork()) for _ in range(300)]
        figures = {"clock": clock, "log": size, "fork": statistics.median(forks), "forked": (stored(path) - size) / 300}
    began = time.perf_counter()
    with Store(path) as store:
        assert (await stepper(store, []).run("1", thread=thread.id)).output == "Done."
        figures["resume"] = (time.perf_counter() - began) * 1000
        [view] = store.logs._kept.values()
    return figures | {"read": view.bytes_seen}


async def team(path, lead):
    def work(request):
        return call("async_step", remaining=0, note="x" * 170) if len(request.messages) < 11 else "Done."

    async def hang(_):
        hanging.append(None)
        await asyncio.Event().wait()

    async def start(respond):
        worker = Agent("worker", model=FunctionModel(respond), tools=[workload.async_step], store=store)
        tasks = [call("worker", task="Work", background=True)] * MEMBERS
        model = FunctionModel(lambda request: "Done." if request.messages[1:] else tasks)
        agent = Agent("lead", model=model, subagents=[worker], store=store) if lead else worker
        threads = await asyncio.gather(*(store.create_thread() for _ in range(1 if lead else MEMBERS)))
        return threads, asyncio.gather(*(agent.run("Work", thread=thread) for thread in threads))

    with Store(path) as store:
        hanging, calls = [], workload.calls
        step = await milliseconds((await start(work))[1]) / MEMBERS / 5
        assert workload.calls - calls == MEMBERS * 5
        threads, running = await start(hang)
        while len(hanging) < MEMBERS:
            await asyncio.sleep(0.01)
        cancel = await milliseconds(asyncio.gather(running, *(thread.cancel() for thread in threads)))
    return step, cancel


async def one_round(folder):
    long, medium, short = [await one_thread(folder / f"{steps}.db", steps) for steps in (10_000, 300, 10)]
    clock, with_lead, without = long["clock"], await team(folder / "a.db", True), await team(folder / "b.db", False)
    return [
        (clock[-1] - clock[-1001], clock[1000] - clock[0]),
        (long["resume"], medium["resume"]),
        (long["read"] / 1000, long["log"] / 1000),
        (long["fork"], short["fork"]),
        (long["forked"], short["forked"]),
        *zip(with_lead, without, strict=True),
    ]


def main():
    samples, missed = collections.defaultdict(list), False
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            for row, pair in zip(ROWS, asyncio.run(one_round(Path(folder))), strict=True):
                samples[row].append(pair)
    print("| | | Compared with | | Ratio | At most |\n|---|---|---|---|---|---|")
    for (label, other, most), pairs in samples.items():
        ours, theirs = (statistics.median(values) for values in zip(*pairs, strict=True))
        over = most is not None and ours / theirs > most
        a, b = (f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in (ours, theirs))
        print(f"| {label} | {a} | {other} | {b} | {ours / theirs:.2g} | {most or ''}{', MISSED' * over} |")
        missed |= over
    return missed


if __name__ == "__main__":
    sys.exit(main())
