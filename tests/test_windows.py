"""With Python made to look as it does on Windows: the server works, and what needs POSIX says so.

Each case has a process of its own, since a library that is imported meanwhile keeps what it has seen.
"""

import asyncio
import os
import socket
import sys

import httpx2
import pytest
from helpers import exit_code, results, spawn

import treadle.runners.talk  # noqa: F401 - its libraries must be imported for the real platform
from treadle import Agent
from treadle.assistant import assistant
from treadle.server.app import create_app
from treadle.testing import ScriptedModel, call

pytestmark = pytest.mark.only("sqlite")


def become_windows():
    sys.platform, sys.modules["fcntl"] = "win32", None
    del os.getsid, os.killpg, socket.AF_UNIX, asyncio.start_unix_server


async def serve():
    become_windows()
    app = create_app([Agent("greeter", model=ScriptedModel("Hello."))], token="secret")
    options = {"base_url": "http://localhost", "headers": {"authorization": "Bearer secret"}}
    async with app.host.running(), httpx2.AsyncClient(transport=httpx2.ASGITransport(app), **options) as client:
        assert (await client.post("/v1/runs", json={"agent": "greeter", "input": "Hi"})).json()["output"] == "Hello."
        assert "needs Linux or macOS" in (await client.post("/v1/runs", json={"agent": "fake", "input": "Hi"})).text


async def run_a_command(folder):
    become_windows()
    agent = assistant(folder, model=(model := ScriptedModel(call("run_command", command="echo"), "I cannot.")))
    parked = await agent.run("Go")
    await parked.thread.approve(parked.pending[0])
    await agent.run(thread=parked.thread)
    assert "needs Linux or macOS" in results(model.requests[1])[0].content


async def test_the_server_runs_python_agents_and_no_coding_cli(fake):
    assert await exit_code(spawn(serve)) == 0
    assert fake.told("start") == []


async def test_the_assistant_is_told_that_it_has_no_shell(tmp_path):
    assert await exit_code(spawn(run_a_command, tmp_path)) == 0
