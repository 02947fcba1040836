"""Each shape of work through each interface, at its usual size and at ten times that.

A cell has the median ms at the usual size, and how many times as long ten times the size takes.
"""

import asyncio
import contextlib
import itertools
import os
import statistics
import sys
import time

import aiohttp
import wide_agents
from console import PAINTED, window
from harness import AUTH, HERE, TREADLE, environment, heading, main, missed, options, running, serving

from treadle import McpTools, Store
from treadle.models import AnthropicModel, OpenAIChatModel, OpenAIModel

ROUNDS = 5
MOST = 13  # times as long, with room for noise
SHAPES = {
    "20 steps": ("steps", 20),
    "50 tools, 5 steps": ("tools", 50),
    "20 calls at once": ("calls", 20),
    "A result of 1 MB": ("megabytes", 1),
    "A reply of 5,000 chunks": ("chunks", 5000),
    "2 images of 0.5 MB": ("images", 2),
    "A turn, 100 forks deep": ("forks", 100),
    "A turn after 1,000 runs": ("runs", 1000),
}
APIS = {
    "Anthropic": (AnthropicModel, "/v1/messages"),
    "Responses": (OpenAIModel, "/v1/responses"),
    "Chat": (OpenAIChatModel, "/v1/chat/completions"),
}
marks = itertools.count()


@contextlib.contextmanager
def timed(figures, name):
    began = time.perf_counter()
    yield
    figures.setdefault(name, []).append((time.perf_counter() - began) * 1000)


class Case:
    """One shape at one size."""

    def __init__(self, store, shape, size):
        self.store, self.shape, self.size = store, shape, size
        self.tools = size if shape == "tools" else 2
        self.agent = wide_agents.agent(self.tools)
        self.figures, self.long = {}, None

    async def prepare(self):
        if self.shape in ("forks", "runs"):
            thread = await self.thread()
            for _ in range(self.size):
                thread = await thread.fork() if self.shape == "forks" else thread
                await self.agent.run("hello 1 before", thread=thread)
            self.long = thread

    async def thread(self):
        return self.long or (await self.agent.run("hello 1 before", thread=await self.store.create_thread())).thread

    async def turn(self):
        """A thread, a message for it, and the answer that must come."""
        return await self.thread(), f"{self.shape} {self.size} {(mark := next(marks))}.", f"Finished {mark}."

    async def library(self, name="Library", agent=None, before=None):
        thread, message, answer = await self.turn()
        if before:  # one mark for all rounds, so that the provider makes its streams once
            await before(message := f"{self.shape} {self.size} all.")
        with timed(self.figures, name):
            *_, result = [item async for item in (agent or self.agent).stream(message, thread=thread)]
        assert result.output == ("Finished all." if before else answer), result

    async def blocking(self):
        thread, message, answer = await self.turn()
        with timed(self.figures, "Blocking"):
            *_, result = await asyncio.to_thread(list, self.agent.stream(message, thread=thread))
        assert result.output == answer

    async def http(self, http):
        thread, message, answer = await self.turn()
        place, head = f"/v1/threads/{thread.id}", (await thread.view()).state.seq
        async with http.get(f"{place}/events", params={"branch": thread.branch, "after": head}) as events:
            with timed(self.figures, "HTTP"):
                await asyncio.gather(self.post(http, thread, message, answer), until_the_end(events))
        with timed(self.figures, "HTTP timeline"):
            cursor = "0"
            while cursor:
                page = await http.get(f"{place}/timeline", params={"branch": thread.branch, "cursor": cursor})
                cursor = (await page.json())["next"]

    async def post(self, http, thread, message, answer):
        body = {"agent": self.agent.name, "thread_id": thread.id, "branch": thread.branch, "input": message}
        assert (await (await http.post("/v1/runs", json=body)).json())["output"] == answer

    async def commands(self, home):
        thread, message, answer = await self.turn()
        for name, words in {
            "`run`": ["run", "--agent", f"wide_agents:{self.agent.name}", "--thread", thread.id, message],
            "`show`": ["show", thread.id],
        }.items():
            pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
            with timed(self.figures, name):
                line = TREADLE, *words, "--branch", thread.branch
                command = await asyncio.create_subprocess_exec(*line, env=environment(home), cwd=HERE, **pipes)
                printed, _ = await command.communicate()
            assert answer in printed.decode(), printed[-1000:]

    async def console(self, http, page, url):
        thread, message, answer = await self.turn()
        address = f"{url}/threads/{thread.id}?branch={thread.branch}"
        async with page.expect_response(lambda response: "live=" in response.url):
            await page.goto(address)
        with timed(self.figures, "Console, live"):
            await asyncio.gather(self.post(http, thread, message, answer), page.evaluate(SHOWS, answer))
        await page.goto("about:blank")
        with timed(self.figures, "Console, open"):
            await page.goto(address)
            await page.evaluate(PAINTED)
        await page.goto("about:blank")
        await asyncio.sleep(0.15)  # in which the browser tidies up, on the cores that the next step needs


SHOWS = """(text) => new Promise(function look(done) {
    requestAnimationFrame(() => (document.querySelector("main").textContent.includes(text) ? done() : look(done)));
})"""


async def until_the_end(events):
    tail = b""
    async for data in events.content.iter_any():
        if b'"run_ended"' in (tail := tail[-20:] + data):
            return


async def table(home, steps_of):
    """`steps_of(case)` gives the actions that time it, within a context that holds what they need."""
    os.environ["TREADLE_STORE"], named = environment(home)["TREADLE_STORE"], False
    with Store() as store:
        for label, (shape, size) in SHAPES.items():
            if options.rows not in label:
                continue
            cases = [Case(store, shape, size), Case(store, shape, size * 10)]
            async with contextlib.AsyncExitStack() as stack:
                for case in cases:
                    await case.prepare()
                steps = [step for case in cases for step in await steps_of(case, stack)]
                for _ in range(ROUNDS + 1):  # the first warms up
                    for step in steps:
                        await step()
            small, large = [{name: statistics.median(ms[1:]) for name, ms in case.figures.items()} for case in cases]
            if not named:
                heading("", *(named := list(small)))
            cells = [f"{small[name]:,.{1 * (small[name] < 10)}f} ({large[name] / small[name]:.1f}x)" for name in small]
            print(f"| {label} | {' | '.join(cells)} |", flush=True)
            missed.extend(f"{label}, {name}" for name in small if large[name] / small[name] > MOST)


async def library(home):
    async def steps_of(case, stack):
        served = McpTools([sys.executable, str(HERE / "wide_agents.py"), str(case.tools)], approval=False)
        stack.push_async_callback(served.aclose)
        over_mcp = wide_agents.agent(case.tools, given=[served])
        steps = [case.library, case.blocking, lambda: case.library("MCP tools", over_mcp)]
        for name, (kind, path) in APIS.items():
            agent = wide_agents.agent(case.tools, kind("model", window=10**8))

            async def before(message, path=path):
                await http.post("/script", json={"path": path, "message": message})

            steps.append(lambda name=name, agent=agent, before=before: case.library(name, agent, before))
        return steps

    with running([sys.executable, "wide_provider.py"]) as (url, _):
        os.environ.update(ANTHROPIC_BASE_URL=url, OPENAI_BASE_URL=f"{url}/v1", NO_PROXY="127.0.0.1")
        os.environ.update(ANTHROPIC_API_KEY="none", OPENAI_API_KEY="none")
        async with aiohttp.ClientSession(url, raise_for_status=True) as http:
            await table(home, steps_of)


async def served(home):
    async def steps_of(case, _):
        return [lambda: case.http(http), lambda: case.commands(home), lambda: case.console(http, page, url)]

    with serving(home, *(f"--agent=wide_agents:with_{count}" for count in (2, 50, 500))) as (url, _):
        async with aiohttp.ClientSession(url, headers=AUTH, raise_for_status=True) as http, window(url) as page:
            await table(home, steps_of)


if __name__ == "__main__":
    main(library, served)
