import asyncio
import json
import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

from treadle import events

TREADLE = str(Path(sys.executable).with_name("treadle"))
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000d49444154789c6360606060000000050001a5f645400000000049454e44ae426082"
)

# Real processes that start fast, since the server they are forked from has done the imports.
processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(
    [
        "anthropic",
        "openai",
        "aiohttp",
        "genai_prices.data",
        "treadle.agents",
        "treadle.server.app",
        "treadle.runners.talk",
        "pgqueuer",
        "pytest",
    ]
)


def spawn(function, *args):
    process = processes.Process(target=_main, args=(dict(os.environ), function, args), daemon=True)
    process.start()
    return process


def _main(environment, function, args):
    os.environ.clear()
    os.environ.update(environment)
    if asyncio.iscoroutine(result := function(*args)):
        asyncio.run(result)


async def exit_code(process):
    await until(lambda: process.exitcode is not None)
    return process.exitcode


async def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := await found if asyncio.iscoroutine(found := condition()) else found):
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.005)
    return value


def eventually(condition, seconds=60):
    """`until`, for a test that blocks."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


def treadle(*args, code=0, input=b"", cwd=None):
    done = subprocess.run([TREADLE, *args], input=input, capture_output=True, cwd=cwd)
    assert (done.returncode, b"Traceback" in done.stderr) == (code, False), done.stderr.decode()
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def as_json(*args, **options):
    return json.loads(treadle(args[0], "--json", *args[1:], **options).stdout)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Ledger:
    """A file to which tools append each effect."""

    def __init__(self, folder, name="ledger"):
        self.path = Path(folder, name)

    def add(self, line):
        with self.path.open("a") as file:
            file.write(f"{line}\n")

    @property
    def lines(self):
        return self.path.read_text().splitlines() if self.path.exists() else []


async def logged(thread, kind):
    return [event.data for event in await thread.timeline() if isinstance(event.data, kind)]


def results(request):
    return [message for message in request.messages if isinstance(message, events.ToolFinished)]


def said(request):
    return [message.text for message in request.messages if isinstance(message, events.UserMessage)]
