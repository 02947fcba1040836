"""What the benchmarks share: a store and a server for each home, timing in turns, and tables."""

import argparse
import asyncio
import contextlib
import functools
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import scratch

HERE = Path(__file__).resolve().parent
TREADLE = str(Path(sys.executable).with_name("treadle"))
AUTH = {"authorization": "Bearer benchmark"}
missed = []
options = argparse.Namespace(postgres=None)
_stores = contextlib.ExitStack()


def heading(*names):
    print(f"\n| {' | '.join(names)} |\n|{'---|' * len(names)}")


def compare(name, ours, baseline, most=None):
    print(f"| {name} | {ours:.3g} | {baseline:.3g} | {ours / baseline:.2f} | {most or ''} |", flush=True)
    missed.extend([name] * bool(most and ours / baseline > most))


@functools.cache
def store_of(home):
    return _stores.enter_context(scratch.location(options.postgres))


def environment(home):
    return {**os.environ, "TREADLE_HOME": home, "TREADLE_STORE": store_of(home), "TREADLE_TOKEN": "benchmark"}


@contextlib.contextmanager
def running(command, **options):
    """The command's last word is to be a port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL, cwd=HERE, **options) as process:
        try:
            while process.poll() is None:
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}", psutil.Process(process.pid)
        finally:
            process.kill()


def serving(home, *words):
    return running([TREADLE, "serve", "--no-browser", *words, "--port"], env=environment(home))


async def medians(*actions, rounds=9, each=100):
    """The median time of each in ms. They take turns, so that a slow moment hits all."""
    times = [[] for _ in actions]
    for _ in range(rounds):
        for action, taken in zip(actions, times, strict=True):
            for _ in range(each):
                began = time.perf_counter()
                await action()
                taken.append((time.perf_counter() - began) * 1000)
    return map(statistics.median, times)


def main(*given):
    """Runs the parts that are named, or all, each with a new home. The exit code is 1 if a limit is missed."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    parts = {part.__name__: part for part in given}
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--postgres", metavar="postgresql://USER@HOST:PORT", help="who may make databases there")
    parser.add_argument("--rows", default="", help="only the rows whose label holds this, where a part can skip any")
    for name in parser.parse_args(namespace=options).parts or parts:
        with tempfile.TemporaryDirectory() as home, _stores:
            asyncio.run(parts[name](home))
    sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
