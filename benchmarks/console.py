"""The console in Chromium, each figure beside a small case in the same run."""

import asyncio
import contextlib
import itertools
import random
import shutil
import statistics
import time

import aiohttp
from harness import AUTH, compare, heading, main, medians, missed, serving, store_of
from playwright.async_api import async_playwright
from server import Reporter, agent, fill

from treadle import Agent, Store
from treadle.testing import FunctionModel

REPLY = """\
The retry made a **new key** each time, so the gateway saw two charges. I changed `charge()`:

```python
def charge(order):
    return gateway.charge(order.total, key=f"order-{order.id}")
```

- One order now has one key.
- The test covers a timeout.
"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
SWITCH = f"""async (link) => {{
    const began = performance.now();
    await new Promise((done) => (document.addEventListener("treadle:arrived", done, {{ once: true }}), link.click()));
    return (await {PAINTED}) - began;
}}"""
# Each step's summary is the time at which it was sent.
WATCH = """() => {
    window.delays = [];
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            if (/^\\d{13}$/.test(target.data)) delays.push(Date.now() - target.data);
        }
    }).observe(document.querySelector(".cards"), { characterData: true, subtree: true });
}"""


@contextlib.asynccontextmanager
async def window(*urls):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 1360, "height": 860})
        for url in urls:
            await page.request.post(f"{url}/login", form={"token": "benchmark"})
        yield page


async def load(page, url):
    await page.goto("about:blank")
    await page.goto(url)
    return await page.evaluate(PAINTED)


async def in_turn(*actions, rounds=15):
    """The median of what each gives."""
    found = [[await action() for action in actions] for _ in range(rounds)]
    return map(statistics.median, zip(*found, strict=True))


async def opening(home):
    heading("ms to open a thread", "10,000 events", "10", "Ratio", "At most")
    with Store(store_of(home)) as store:
        talker = Agent("talker", model=FunctionModel(lambda request: REPLY))
        talks = [await store.create_thread() for _ in range(2)]
        for thread, turns in zip(talks, (2000, 2), strict=True):
            for _ in range(turns):
                await talker.run("Why was the order charged twice?", thread=thread)
        works = [(await agent.run(f"steps {n}", thread=await store.create_thread())).thread for n in (2500, 1)]
        for long, short in (talks, works):
            assert (len(await long.timeline()) >= 10_000, len(await short.timeline()) <= 11) == (True, True)
    with serving(home) as (url, _):
        async with window(url) as page:

            async def switch(thread):
                await page.goto(f"{url}/runners")  # afresh, so that the window has kept nothing of the thread
                await asyncio.sleep(0.1)
                return await page.locator(f"#sidebar [href='threads/{thread.id}']").evaluate(SWITCH)

            for shape, threads in (("Markdown replies", talks), ("tool calls", works)):
                loads = [lambda thread=thread: load(page, f"{url}/threads/{thread.id}") for thread in threads]
                compare(f"By its address, {shape}", *await in_turn(*loads), 2)
                switches = [lambda thread=thread: switch(thread) for thread in threads]
                compare(f"From the sidebar, {shape}", *await in_turn(*switches), 2)


async def board(home):
    heading("Agents", "ms to open", "ms from a step", "p99", "ms for a key", "p95", "ms for Stop", "Server CPU added")
    for count in (5, 500):
        with serving(f"{home}/{count}") as (url, server):
            async with aiohttp.ClientSession(url, headers=AUTH, connector=aiohttp.TCPConnector(limit=0)) as http:
                team = await asyncio.gather(*(Reporter().open(http) for _ in range(count)))
                tasks = [asyncio.create_task(step_each_second(each)) for each in team]
                try:
                    await watch_board(url, server, count)
                finally:
                    for task, each in zip(tasks, team, strict=True):
                        task.cancel()
                        each.stream.close()


async def step_each_second(reporter):
    await asyncio.sleep(random.random())
    for _ in itertools.count():
        await asyncio.gather(reporter.call("run_step", summary=f"{time.time() * 1000:.0f}"), asyncio.sleep(1))


async def watch_board(url, server, count):
    async def cpu(seconds):
        server.cpu_percent()
        await asyncio.sleep(seconds)
        return server.cpu_percent()

    alone = await cpu(8)
    async with window(url) as page:
        [opened] = await in_turn(lambda: load(page, f"{url}/quaero"), rounds=5)
        assert await page.locator("li.card").count() == count
        await asyncio.sleep(1)
        await page.evaluate(WATCH)
        watched, delays = await cpu(15), await page.evaluate("delays")
        keys, stops = [], []
        for _ in range(100):
            began = time.perf_counter()
            await page.keyboard.press("j")
            await page.evaluate(PAINTED)
            keys.append((time.perf_counter() - began) * 1000)
            await asyncio.sleep(random.random() / 10)
        for row in range(5):
            stops.append(await page.locator("li.card").nth(row).evaluate(STOP))
            await asyncio.sleep(random.random())
    delay, key = statistics.quantiles(delays, n=100), statistics.quantiles(keys, n=100)
    figures = opened, delay[49], delay[98], key[49], key[94], statistics.median(stops)
    print(f"| {count} | {' | '.join(f'{each:.0f}' for each in figures)} | {watched - alone:.0f} % |", flush=True)
    missed.extend([f"a board of {count}"] * (key[94] > 100 or delay[98] > 2000))


STOP = """async (row) => {
    const began = performance.now();
    row.querySelector("button").click();
    while (!row.textContent.includes("Stopping")) await new Promise((done) => setTimeout(done, 2));
    return performance.now() - began;
}"""


async def pages(home):
    heading("ms to draw a page", "100,000 threads", "1,000", "Ratio", "At most")
    await fill(f"{home}/many", 100_000)
    await fill(f"{home}/few", 1000)
    with serving(f"{home}/many") as (many, _), serving(f"{home}/few") as (few, _):
        async with aiohttp.ClientSession(headers=AUTH, raise_for_status=True) as http:
            for name, path in {
                "Overview, with 250 waiting": "/",
                "Threads": "/threads",
                "Search, for a word in nearly all": "/threads?q=order",
                "The palette, for the start of a word": "/ui/palette?q=ord",
            }.items():

                async def get(url, path=path):
                    await (await http.get(url + path)).read()

                compare(name, *await medians(lambda: get(many), lambda: get(few), each=5), 2)


if __name__ == "__main__":
    main(opening, board, pages)
