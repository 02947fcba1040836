"""What driving a coding CLI costs, beside a bare client of the same agent: `runners.py [stream] [actions]`."""

import asyncio
import contextlib
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

import acp
import aiohttp
from acp import schema
from harness import AUTH, HERE, compare, heading, main, medians, missed, serving

COMMAND = [sys.executable, "-S", str(HERE / "streaming_agent.py")]
AGENTS, UPDATES, ROUNDS = 50, 200, 3


class Bare:
    """The SDK's client, which only notes how late each update is."""

    def __init__(self):
        self.delays = []

    async def session_update(self, session_id, update, **_):
        if update.session_update == "tool_call":
            self.delays.append(time.monotonic() - update.raw_input["at"])
        elif update.content.text[0].isdigit():
            self.delays.append(time.monotonic() - float(update.content.text))

    async def start(self, stack):
        agent, _ = await stack.enter_async_context(acp.spawn_agent_process(self, *COMMAND))
        await agent.initialize(protocol_version=1)
        session = (await agent.new_session(cwd=str(HERE))).session_id
        return lambda text: agent.prompt(session_id=session, prompt=[schema.TextContentBlock(type="text", text=text)])


@contextlib.asynccontextmanager
async def treadle(home):
    Path(home, "treadle.toml").write_text(f"[runners.quick]\ncommand = {json.dumps(COMMAND)}")
    with serving(home) as (url, process):
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(
            f"{url}/v1/", headers=AUTH, connector=connector, raise_for_status=True
        ) as http:

            async def post(path, **body):
                async with http.post(path, json=body or None) as response:
                    return await response.json()

            yield http, post, process


async def streamed(http, post, id, after, text, delays):
    async with http.get(f"threads/{id}/events", params={"after": after}) as events:
        await post(f"threads/{id}/messages", text=text)
        async for line in events.content:
            event = json.loads(line[6:]) if line.startswith(b"data: ") else {"type": ""}
            if event["type"] == "text_delta":
                delays += [time.monotonic() - float(at) for at in event["text"].split()]
            elif event["type"] == "model_replied":
                calls = [part for part in event["data"]["parts"] if part["type"] == "tool_call"]
                delays += [time.monotonic() - json.loads(call["arguments"])["at"] for call in calls]
            elif event["type"] == "turn_ended":
                return event["seq"]
    raise AssertionError("the stream ended")


def own_megabytes(server):
    """With its warden, and without the agents."""
    own = [server, *(child for child in server.children() if child.name() == "sh")]
    return sum(process.memory_info().rss for process in own) / 1e6


def p99(delays):
    assert len(delays) == AGENTS * UPDATES, "an update was lost or repeated"
    return statistics.quantiles(delays, n=100)[98] * 1000


async def stream(home):
    async with treadle(home) as (http, post, server), contextlib.AsyncExitStack() as stack:
        await post("runs", agent="quick", input="hello")  # so that what is imported once is not counted
        before, bare = own_megabytes(server), Bare()
        prompts = [await bare.start(stack) for _ in range(AGENTS)]
        places = {(await post("runs", agent="quick", input="stream 0 1"))["thread_id"]: 0 for _ in range(AGENTS)}
        for id in places:
            async with http.get(f"threads/{id}/timeline") as response:
                places[id] = (await response.json())["items"][-1]["seq"]
        heading("Updates a second", "Treadle: median ms", "p99 ms", "Bare: median ms", "p99 ms", "Added", "At most")
        for rate in (20, 50):
            rounds, text = [], f"stream {UPDATES} {rate}"
            for _ in range(ROUNDS):
                bare.delays, ours = [], []
                await asyncio.gather(*(prompt(text) for prompt in prompts))
                seqs = await asyncio.gather(*(streamed(http, post, *at, text, ours) for at in places.items()))
                places = dict(zip(places, seqs, strict=True))
                rounds.append([f(d) for d in (ours, bare.delays) for f in (lambda d: statistics.median(d) * 1000, p99)])
            row = [statistics.median(column) for column in zip(*rounds, strict=True)]
            print(
                f"| {rate * AGENTS:,} | {' | '.join(f'{ms:.2f}' for ms in (*row, row[1] - row[3]))} | 10 |", flush=True
            )
            missed.extend([f"p99 at {rate} a second"] * (row[1] - row[3] >= 10))
        print(f"\nMB for each thread: {(each_thread := (own_megabytes(server) - before) / AGENTS):.2f}, of at most 2")
        missed.extend(["memory"] * (each_thread >= 2))


async def actions(home):
    async with treadle(home) as (http, post, _), contextlib.AsyncExitStack() as stack:
        node = (await post("nodes", name="Shop", mirror=stack.enter_context(tempfile.TemporaryDirectory())))["id"]
        ids = [(await post("runs", agent="quick", input="hello", node_id=node))["thread_id"] for _ in range(2)]

        def say(id, text="Please go on. " * 20):
            return post("runs", agent="quick", thread_id=id, input=text)

        async def approve(id):
            [asked] = (await say(id, "ask"))["pending"]
            await post(f"threads/{id}/answers", **asked, action="approve")
            await post("runs", agent="quick", thread_id=id)

        async def stop(id):
            await post(f"threads/{id}/messages", text="hang")
            await post(f"threads/{id}/stop")

        async def reopen(id):
            await post(f"threads/{id}/close")
            await say(id)

        async def get(id):
            async with http.get(f"threads/{id}") as response:
                await response.read()

        for _ in range(2000):
            await say(ids[0])
        heading("ms through HTTP", "After 2,000 turns", "After a few", "Ratio", "At most")
        for name, action in {
            "Get a thread": get,
            "Hand off": lambda id: post(f"threads/{id}/handoff"),
            "A turn": say,
            "Ask, approve and finish": approve,
            "Send and stop": stop,
            "Close, start its process again, and a turn": reopen,
        }.items():
            compare(name, *await medians(*(lambda id=id, action=action: action(id) for id in ids), each=1))


if __name__ == "__main__":
    main(stream, actions)
