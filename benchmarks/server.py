"""The server's costs, each beside its baseline in the same run."""

import asyncio
import contextlib
import json
import random
import statistics
import subprocess
import sys
import time
import uuid
from datetime import datetime

import aiohttp
import httpx2
from harness import AUTH, HERE, TREADLE, compare, heading, main, medians, missed, running, serving, store_of
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from treadle import Agent, Store, tool
from treadle.testing import FunctionModel, call


@tool(approval=True)
def refund() -> str:
    return "done"


async def note(n: int) -> str:
    return "x" * 1000


def respond(request):
    last = request.messages[-1]
    if getattr(last, "text", "").startswith("park"):
        return call("refund")
    steps = int(request.messages[0].text.split()[1]) if request.messages[0].text.startswith("steps") else 0
    return call("note", n=1) if len(request.messages) < 2 * steps else "The order has been sent."


agent = Agent("shop", model=FunctionModel(respond), tools=[refund, note], max_turns=100_000)


async def step(home):
    heading("ms a call, from the SDK's client", "`run_step`", "Empty tool", "Ratio", "At most")
    bare = [sys.executable, str(HERE / "bare_mcp.py")]
    with serving(home) as (url, _), running(bare) as (bare_url, _):
        for transport in ("HTTP", "stdio"):
            for mode, protocol in (("legacy", "2025-11-25"), ("auto", "2026-07-28")):
                async with contextlib.AsyncExitStack() as stack:
                    http = await stack.enter_async_context(httpx2.AsyncClient(headers=AUTH))
                    ends = [streamable_http_client(f"{each}/mcp", http_client=http) for each in (url, bare_url)]
                    if transport == "stdio":
                        commands = [TREADLE, "mcp", "--home", home, "--store", store_of(home)], bare
                        ends = [StdioServerParameters(command=first, args=rest) for first, *rest in commands]
                    ours, theirs = [await stack.enter_async_context(Client(end, mode=mode)) for end in ends]
                    compare(f"{transport}, {protocol}", *await time_steps(ours, theirs), 1.5)


async def time_steps(ours, theirs):
    began = await ours.call_tool("thread_begin", {"request_id": str(uuid.uuid4())})
    thread = {"thread_id": began.structured_content["thread_id"]}
    await ours.call_tool("run_begin", {"task": "Benchmark", **thread})
    given = {"summary": "Ran the tests, and three of them fail", **thread}
    found = await medians(lambda: ours.call_tool("run_step", given), lambda: theirs.call_tool("empty", {}))
    assert (await ours.call_tool("run_step", given)).structured_content["state_version"] == 903
    return found


class Reporter:
    async def open(self, http):
        self.http, self.id, self.headers = http, 0, {"accept": "application/json, text/event-stream"}
        client = {"name": "benchmark", "version": "1"}
        await self.request("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        self.stream = await http.get("/mcp", headers=self.headers)
        self.thread = (await self.call("thread_begin", request_id=str(uuid.uuid4())))["thread_id"]
        await self.call("run_begin", task="Benchmark")
        return self

    async def request(self, method, params):
        self.id += 1
        message = {"jsonrpc": "2.0", "id": self.id, "method": method, "params": params}
        async with self.http.post("/mcp", json=message, headers=self.headers) as response:
            self.headers.setdefault("mcp-session-id", response.headers.get("mcp-session-id"))
            return (await response.json())["result"]

    async def call(self, name, **arguments):
        return (await self.request("tools/call", {"name": name, "arguments": arguments}))["structuredContent"]

    async def work(self, steps, pause):
        await asyncio.sleep(random.random() * pause)
        for number in range(steps):
            await asyncio.gather(self.call("run_step", summary=str(number)), asyncio.sleep(pause))
        await self.call("run_end", outcome="completed")


async def frames(response):
    async for line in response.content:
        if line.startswith(b"data: "):
            yield json.loads(line[6:])


async def under_load(home, reporters, streams, steps, pause):
    """A tenth of the streams are of the account, and the rest of a thread each."""
    delays = []

    async def of_thread(response):
        seen = []
        async for event in frames(response):
            if event["type"] == "end_reported":
                break
            if event["type"] == "step_reported":
                delays.append(time.time() - datetime.fromisoformat(event["at"]).timestamp())
                seen.append(event["data"]["summary"])
        assert seen == list(map(str, range(steps))), "a step was lost or repeated"

    async def of_account(response):
        left = {each.thread for each in team}
        async for change in frames(response):
            left.discard(change["id"] if change["state"] == "suspended" else None)
            if not left:
                return

    with serving(home) as (url, server):
        async with aiohttp.ClientSession(url, headers=AUTH, connector=aiohttp.TCPConnector(limit=0)) as http:
            team = await asyncio.gather(*(Reporter().open(http) for _ in range(reporters)))
            readers = [of_account(await http.get("/v1/events")) for _ in range(streams // 10)]
            readers += [
                of_thread(await http.get(f"/v1/threads/{e.thread}/events")) for e in team[len(readers) : streams]
            ]
            began = time.perf_counter()
            await asyncio.wait_for(asyncio.gather(*readers, *(each.work(steps, pause) for each in team)), 300)
            rate, memory = reporters * steps / (time.perf_counter() - began), server.memory_info().rss / 1e6
            for each in team:
                log = await (await http.get(f"/v1/threads/{each.thread}/timeline?limit=1000")).json()
                assert sum(event["type"] == "step_reported" for event in log["items"]) == steps, "a step was lost"
                each.stream.close()
    p99 = statistics.quantiles(delays, n=100)[98] * 1000
    return rate, statistics.median(delays) * 1000, p99, memory


async def load(home):
    heading("Reporters", "Streams", "Steps a second", "Median ms", "p99 ms", "Server MB")
    for reporters, streams, steps, pause in ((1, 1, 300, 0.01), (500, 200, 20, 1), (500, 200, 20, 0)):
        rate, median, p99, memory = await under_load(home, reporters, streams, steps, pause)
        flat_out = "" if pause else ", without a pause"
        print(
            f"| {reporters}{flat_out} | {streams} | {rate:.0f} | {median:.1f} | {p99:.1f} | {memory:.0f} |", flush=True
        )
        missed.extend([f"{reporters} reporters{flat_out}"] * (p99 >= 100 or memory >= 300))


async def fill(home, count):
    """Threads with a question and an answer each. 250 of them are parked, spread over the store."""
    random.seed(count)
    words = [f"word{n}" for n in range(5000)]
    with Store(store_of(home)) as store:

        async def one(n):
            text = f"{'park' if n % (count // 250) == 0 else 'order'} number{n}x {' '.join(random.sample(words, 12))}"
            await agent.run(text, thread=await store.create_thread())

        for start in range(0, count, 250):
            await asyncio.gather(*map(one, range(start, start + 250)))


async def lists(home):
    heading("ms a request", "100,000 threads", "1,000", "Ratio", "At most")
    await fill(f"{home}/many", 100_000)
    await fill(f"{home}/few", 1000)
    with serving(f"{home}/many") as (many, _), serving(f"{home}/few") as (few, _):
        async with aiohttp.ClientSession(headers=AUTH) as http:
            for name, path, count, most in [
                ("A page of 200 threads", "/v1/threads", 200, 2),
                ("The same, of one state", "/v1/threads?state=running", 200, 2),
                ("A board of 200", "/v1/board", 200, 2),
                ("Search, for a word in one thread", "/v1/threads?q=number77x", 1, 2),
                ("Search, for two words in nearly all", "/v1/threads?q=order+sent", 200, 2),
                ("Search, for a rare word and a common one", "/v1/threads?q=order+number77x", 1, 2),
                ("Search, for a word in none", "/v1/threads?q=marmalade", 0, 2),
                ("Search, for the start of a common word", "/v1/threads?q=ord", 200, 2),
                ("Search among the running, for a word in the others", "/v1/threads?q=order&state=running", 0, 2),
            ]:

                async def get(url, path=path, count=count):
                    assert len((await (await http.get(url + path)).json())["items"]) == count, path

                compare(name, *await medians(lambda: get(many), lambda: get(few), each=5), most)


async def hook(home):
    heading("ms a command", "`treadle hook`", "`python -c pass`", "Ratio", "At most")
    event = {"session_id": "s", "hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}

    async def run(command, **more):
        done = subprocess.run(command, input=json.dumps(event | more).encode(), capture_output=True, check=True)
        assert not done.stderr

    async def row(name, most, **more):
        ours = [
            sys.executable,
            "-P",
            "-m",
            "treadle",
            "hook",
            "claude",
            "--home",
            home,
            "--store",
            store_of(home),
        ]  # as `connect` writes it
        bare = [sys.executable, "-c", "pass"]
        compare(name, *await medians(lambda: run(ours, **more), lambda: run(bare), each=5), most)

    with serving(home):
        await asyncio.sleep(1)
        await row("Beside `treadle serve`", 6)
        await row("The same, with 1 MB of tool output", 6, hook_event_name="PostToolUse", tool_response="x" * 10**6)
    async with Client(StdioServerParameters(command=TREADLE, args=["mcp", "--home", home, "--store", store_of(home)])):
        await row("Beside `treadle mcp`", 6)
    await row("With neither", None)
    with Store(store_of(home)) as store:
        assert len(await (await store.thread((await store.threads())[0].id)).timeline()) > 4 * 45


async def api(home):
    heading("ms through HTTP", "After 10,000 steps", "After 10", "Ratio", "At most")
    with serving(home, "--agent", "server:agent") as (url, _):
        async with aiohttp.ClientSession(url, headers=AUTH, raise_for_status=True) as http:

            async def post(path, **body):
                return await (await http.post(f"/v1{path}", json=body)).json()

            async def get(path):
                return await (await http.get(f"/v1{path}")).json()

            async def approval(id):
                [address] = (await post("/runs", agent="shop", thread_id=id, input="park"))["pending"]
                await post(f"/threads/{id}/answers", **address, action="approve")
                assert (await post("/runs", agent="shop", thread_id=id))["status"] == "completed"

            ids = [(await post("/runs", agent="shop", input=f"steps {n}"))["thread_id"] for n in (10_000, 10)]
            for name, action in {
                "Get a thread": lambda id: get(f"/threads/{id}"),
                "A page of 40 events": lambda id: get(f"/threads/{id}/timeline?limit=40"),
                "A run of one turn": lambda id: post("/runs", agent="shop", thread_id=id, input="hello"),
                "Park, approve and finish": approval,
                "Fork": lambda id: post(f"/threads/{id}/fork"),
            }.items():
                compare(name, *await medians(*(lambda id=id, action=action: action(id) for id in ids), each=3))


if __name__ == "__main__":
    main(step, load, lists, hook, api)
