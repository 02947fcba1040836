"""Workers on PostgreSQL: many threads in flight, many parked, a killed worker, and small and large inputs.

    uv run python benchmarks/workers.py postgresql://user@host:port [flight] [parked] [killed] [shapes]

The user must be able to make databases. The exit code is 1 if a target is missed.
"""

import asyncio
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import scratch
from worker_agents import gated, lead, quick, slow

from treadle import Budget

TREADLE = Path(sys.executable).with_name("treadle")
IN_FLIGHT, STEPS, PARKED = 10_000, 30, 100_000
# So that only a lease can tell that it has died.
ELSEWHERE = "import socket; socket.gethostname = lambda: 'elsewhere'; from treadle.__main__ import main; main()"


@contextlib.contextmanager
def database(server):
    with scratch.location(server) as url:
        os.environ["TREADLE_STORE"] = url
        with quick.store:
            yield url


@contextlib.contextmanager
def worker(concurrency=200, command=(TREADLE,)):
    agents = [word for name in ("quick", "slow", "gated", "lead") for word in ("--agent", f"worker_agents:{name}")]
    command = [*command, "worker", *agents, "--concurrency", str(concurrency)]
    with psutil.Popen(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            yield process
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def count(url, where):
    return scratch.query(url, f"SELECT count(*) FROM branches WHERE {where}")[0][0]


async def each(work, times, at_once=500):
    found = []
    for start in range(0, times, at_once):
        found += await asyncio.gather(*(work() for _ in range(min(at_once, times - start))))
    return found


async def milliseconds(work):
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


def cpu(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def flight(server):
    with database(server) as url:
        threads = await each(lambda: slow.submit(f"{STEPS}:"), IN_FLIGHT)
        with worker(IN_FLIGHT) as one:
            began, samples = time.monotonic(), []
            while not samples or count(url, "duty IS NOT NULL"):
                await asyncio.sleep(1)
                [(held, requests)] = scratch.query(url, "SELECT count(holder), sum(model_requests) FROM branches")
                samples.append((held, int(requests), time.monotonic() - began, one.memory_info().rss / 1e6))
        logs = [[event.type for event in await thread.timeline()] for thread in threads]
    full = [sample for sample in samples if sample[0] == max(samples)[0]]
    rate = (full[-1][1] - full[0][1]) / max(full[-1][2] - full[0][2], 1e-9)
    whole = sum((log.count("run_started"), log.count("tool_finished")) == (1, STEPS) for log in logs)
    print("| In flight | Seconds to start all | Steps a second | Seconds a step | Worker MB | Finished in one run |")
    print("|---|---|---|---|---|---|")
    figures = f"{full[0][2]:.0f} | {rate:,.0f} | {full[0][0] / max(rate, 1):.2f} | {max(s[3] for s in samples):.0f}"
    print(f"| {full[0][0]:,} | {figures} | {whole:,} |\n")
    return full[0][0] < IN_FLIGHT or whole < IN_FLIGHT


async def parked(server):
    async def approve_and_finish(result):
        await result.thread.approve(result.pending[0])
        await gated.join(result.thread)

    figures = []
    for number in (1000, PARKED):
        with database(server) as url:
            results = await each(lambda: gated.run(f"1: the order of {os.urandom(4).hex()}"), number)
            rare = (await results[0].thread.info()).name.split()[-1]
            scratch.query(url, "VACUUM ANALYZE")  # as autovacuum would, while the worker is being measured
            with worker() as one:
                await asyncio.sleep(3)
                rows = scratch.query(url, "SELECT pid FROM pg_stat_activity WHERE application_name = 'treadle'")
                local = [psutil.Process(pid) for (pid,) in rows if psutil.pid_exists(pid)]
                before = cpu([one]), cpu(local)
                await asyncio.sleep(30)
                found = {"Worker MB": one.memory_info().rss / 1e6}
                found["Worker, % of a core"] = (cpu([one]) - before[0]) / 0.3
                found["Its connections in PostgreSQL, % of a core"] = (cpu(local) - before[1]) / 0.3
                times = [await milliseconds(approve_and_finish(result)) for result in results[-20:]]
                found["ms to approve and finish"] = statistics.median(times)
            for label, given in {
                "a page of 200": {},
                "a page of those that wait": {"waiting": True},
                "a search for a word in one": {"search": rare},
                "a search for a word in all": {"search": "order"},
            }.items():
                times = [await milliseconds(gated.store.threads(**given)) for _ in range(15)]
                found[f"ms for {label}"] = statistics.median(times)
            figures.append(found)
    print(f"| | {PARKED:,} parked | 1,000 | Ratio |\n|---|---|---|---|")
    for label, many in figures[1].items():
        print(f"| {label} | {many:.3g} | {figures[0][label]:.3g} | {many / max(figures[0][label], 1e-9):.2f} |")
    print()
    return figures[1]["Worker MB"] > figures[0]["Worker MB"] * 1.05 or figures[1]["Worker, % of a core"] > 1


async def killed(server):
    """Just after it has taken its leases, which is the worst moment."""
    with database(server) as url, worker(command=(sys.executable, "-c", ELSEWHERE)) as doomed:
        with worker() as heir:
            heir.suspend()
            threads = await each(lambda: slow.submit("2:"), 200)
            while count(url, "holder IS NOT NULL") < 200:
                await asyncio.sleep(0.02)
            doomed.kill()
            at = time.time()
            heir.resume()
            await asyncio.gather(*map(slow.join, threads))
        again = [[e.at for e in await thread.timeline() if e.type == "run_started"][1] for thread in threads]
    print(f"All 200 threads of a killed worker ran again after {(seconds := max(again).timestamp() - at):.1f} s.\n")
    return seconds > 20


async def shapes(server):
    async def through_worker(agent, text):
        assert (await agent.join(await agent.submit(text))).output == "Done."

    async def command(*args):
        subprocess.run([TREADLE, *args], check=True, capture_output=True)

    async def upkeep(name, steps):
        with database(server), tempfile.TemporaryDirectory() as folder, scratch.location(server) as empty:
            await each(lambda: quick.run("10:"), steps // 10)
            file = f"{folder}/backup.db"
            if name == "copy":
                await command("backup", file)
            return await milliseconds(command(name, *{"check": [], "backup": [file], "copy": [file, empty]}[name]))

    budget = Budget(model_requests=10**6)
    rows = [
        ("a step, in a run of n", 100, 5000, lambda n: quick.run(f"{n}:")),
        ("the same under a budget", 100, 5000, lambda n: quick.run(f"{n}:", budget=budget)),
        ("a step, of n threads of 5 at once", 20, 2000, lambda n: each(lambda: quick.run("5:"), n // 5, n)),
        ("a step, of n in members of one lead", 20, 2000, lambda n: lead.run(str(n // 5))),
        ("the same over two workers", 20, 2000, lambda n: through_worker(lead, str(n // 5))),
        ("a turn through a worker, of n at once", 1, 2000, lambda n: each(lambda: through_worker(quick, "0:"), n, n)),
    ]
    print("| ms for | Small n | | Large n | | Ratio |\n|---|---|---|---|---|---|")

    def show(label, small, large, costs):
        print(f"| {label} | {small:,} | {costs[0]:.3g} | {large:,} | {costs[1]:.3g} | {costs[1] / costs[0]:.2f} |")

    with database(server), worker(), worker():
        for label, small, large, work in rows:
            costs = [statistics.median([await milliseconds(work(n)) / n for _ in range(3)]) for n in (small, large)]
            show(label, small, large, costs)
    for name in ("check", "backup", "copy"):
        show(
            f"`treadle {name}`, for each of n steps", 5000, 50_000, [await upkeep(name, n) / n for n in (5000, 50_000)]
        )
    print()
    return False


async def main(server, *chosen):
    parts = [part for part in (flight, parked, killed, shapes) if not chosen or part.__name__ in chosen]
    return any([await part(server) for part in parts])


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])) if sys.argv[1:] else __doc__)
