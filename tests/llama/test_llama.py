"""A real model behind a real llama-server. CI provides both; elsewhere this is skipped without them."""

import os
import shutil
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest

from treadle import Agent, TextDelta
from treadle.models import OpenAIChatModel
from treadle.testing import ScriptedModel, call

PROGRAM, MODEL = shutil.which(os.environ.get("LLAMA_SERVER", "llama-server")), os.environ.get("LLAMA_MODEL")


@pytest.fixture
def server(monkeypatch):
    if not (PROGRAM and MODEL):
        (pytest.fail if os.environ.get("REQUIRE_LLAMA") else pytest.skip)("needs llama-server and LLAMA_MODEL")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    template = Path(__file__).with_name("template.jinja")
    options = ["--host", "127.0.0.1", "--port", str(port), "-c", "2048", "-t", "1", "--offline"]
    with subprocess.Popen([PROGRAM, "-m", MODEL, "--jinja", "--chat-template-file", template, *options]) as process:
        try:
            while not healthy(port):
                assert process.poll() is None
                time.sleep(0.1)
            monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
            yield
        finally:
            process.kill()


def healthy(port):
    try:
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
            return True
    except OSError as error:
        getattr(error, "close", lambda: None)()
        return False


async def test_a_real_model_calls_a_tool(store, server):
    asked = []

    def weather(city: str) -> str:
        """The weather in a city."""
        asked.append(city)
        return {"Paris": "rainy", "Cairo": "sunny"}.get(city, "snowy")

    # A model this small calls tools only by example, so the thread begins with two scripted turns.
    thread = None
    for city, sky in [("Paris", "rainy"), ("Cairo", "sunny")]:
        teacher = ScriptedModel(call("weather", city=city), f"It is {sky} in {city}.")
        agent = Agent("teacher", model=teacher, tools=[weather], store=store)
        thread = (await agent.run(f"What is the weather in {city}?", thread=thread)).thread

    model = OpenAIChatModel("smollm2", settings={"temperature": 0, "max_tokens": 100})
    agent = Agent("real", model=model, tools=[weather], store=store)
    *items, result = [item async for item in agent.stream("What is the weather in Oslo?", thread=thread)]
    assert asked[2:] == ["Oslo"]
    assert "snowy" in result.output
    assert "".join(item.text for item in items if isinstance(item, TextDelta)) == result.output
    assert (await thread.usage()).cached_tokens > 0

    assert (await agent.run("word " * 5000, thread=thread)).error.code == "context_overflow"
