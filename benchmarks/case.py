"""Measure one contender on one case in this process, and print the figures as JSON."""

import asyncio
import contextlib
import gc
import importlib
import json
import resource
import sqlite3
import sys
import time

import workload


def stored(path):
    if "://" in str(path):
        return 0
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA page_count").fetchone()[0] * db.execute("PRAGMA page_size").fetchone()[0]


@contextlib.contextmanager
def timed(figures, name, count=1):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    figures[f"{name}_ms"] = (time.perf_counter() - wall) * 1000 / count
    figures[f"{name}_cpu_ms"] = (time.process_time() - cpu) * 1000 / count


async def measure(module, variant, path, url, threads, steps, resume):
    figures = {}
    with timed(figures, "import"):
        contender = importlib.import_module(f"contenders.{module}")
        for name in getattr(contender, "imports", lambda _: [])(variant):
            importlib.import_module(name)
    with contextlib.ExitStack() as stack:
        if resume:
            with timed(figures, "resume"):
                await stack.enter_context(contender.start(path, url, variant))("thread-0", 1, "1:")
            assert (workload.calls, workload.shown[0]) == (1, 2 * steps + 3), "it did not see the whole history"
        else:
            turn = stack.enter_context(contender.start(path, url, variant))
            await turn("warm-up", 0, "2:")
            before = stored(path)
            gc.collect()  # its imports have made a full collection due, which is no cost of a step
            with timed(figures, "step", threads * steps):
                await asyncio.gather(*(turn(f"thread-{n}", 0, f"{steps}:") for n in range(threads)))
            assert workload.calls == 2 + threads * steps, "it did not do all the work"
            figures["stored_mb"] = (stored(path) - before) / 1e6
    figures["peak_mb"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return figures


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure(**json.loads(sys.argv[1])))))
