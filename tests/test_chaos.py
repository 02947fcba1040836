"""Three workers and two servers, each as on its own machine, are killed and frozen while PostgreSQL restarts.

CHAOS_THREADS, CHAOS_FAULTS and CHAOS_SEED choose a longer run. The seed fixes the plans and the faults; when each
fault meets which step is left to the machine.
"""

import asyncio
import contextlib
import os
import random
import signal
import time
from collections import Counter

import httpx2
import pytest
from cluster import Cluster, query
from helpers import Ledger, as_json

from treadle import Store, events

THREADS, FAULTS = int(os.environ.get("CHAOS_THREADS", 250)), int(os.environ.get("CHAOS_FAULTS", 20))
SEED = int(os.environ.get("CHAOS_SEED", 1))
LEASE_SECONDS = 2
TOKEN = "the-token-that-both-servers-have"
KINDS = [
    *["kill a worker", "freeze a worker"] * 2,
    *["drain a worker", "kill a server", "freeze a server"],
    *["crash the database", "restart the database", "cut all connections"],
]

pytestmark = [pytest.mark.only("sqlite"), pytest.mark.timeout(300 + 10 * FAULTS)]  # it brings a cluster of its own


class Chaos:
    def __init__(self, cluster, url, workers, servers, folder):
        self.cluster, self.url, self.workers, self.servers, self.folder = cluster, url, workers, servers, folder
        self.random = random.Random(SEED)
        self.http = httpx2.AsyncClient(headers={"authorization": f"Bearer {TOKEN}"}, timeout=1.5, verify=False)
        self.room = asyncio.Semaphore(8)
        self.faults = Counter()
        # What has been acknowledged.
        self.tasks, self.budgets, self.steers, self.answers, self.seen = {}, {}, {}, {}, {}
        self.unanswered = set()  # on purpose
        self.answering = set()

    async def call(self, method, path, body=None, key=None, **params):
        """As a careful client does: through any server, and again with the same key until it has an answer."""
        async with self.room:
            while True:
                with contextlib.suppress(httpx2.TransportError):
                    url, headers = (
                        f"{random.choice(self.servers).url}/v1{path}",
                        {"idempotency-key": key} if key else {},
                    )
                    response = await self.http.request(method, url, json=body, headers=headers, params=params)
                    if response.status_code != 503:
                        assert response.is_success, response.text
                        return response.json()
                await asyncio.sleep(0.05)

    async def begin(self, name):
        draw = random.Random(f"{SEED} {name}")
        plan = draw.choices(["effect", "pair", "safe", "gated", "team"], [4, 2, 2, 2, 1], k=draw.randint(1, 4))
        id = (await self.call("POST", "/threads", {"runner": "lead"}, f"create {name}"))["id"]
        if draw.random() < 0.25:
            budget = self.budgets[id] = draw.randint(2, 8)
            await self.call("PATCH", f"/threads/{id}", {"budget": {"model_requests": budget}})
        await self.call("POST", f"/threads/{id}/messages", {"text": (task := " ".join([name, *plan]))}, f"send {name}")
        self.tasks[id] = task
        if draw.random() < 0.2:
            await asyncio.sleep(draw.random())
            await self.call("POST", f"/threads/{id}/messages", {"text": f"steer {name}"}, f"steer {name}")
            self.steers[id] = f"steer {name}"
            self.seen[id] = (await self.call("GET", f"/threads/{id}/timeline"))["items"]

    async def answer(self, id):
        """An unknown effect is never retried: a frozen worker may yet make a call that it had logged."""
        for pending in (await self.call("GET", f"/threads/{id}/pending"))["items"]:
            name = f"{pending['kind']} {pending['arguments']['name']}"
            if random.Random(f"{SEED} {name}").random() < 0.1:
                self.unanswered.add(name)
            elif name not in self.answers:
                action = "approve" if pending["kind"] == "approval" else "deny"
                body = {"kind": pending["kind"], "id": pending["id"], "action": action}
                await self.call("POST", f"/threads/{id}/answers", body, name)
                self.answers[name] = pending["id"]

    async def keep_answering(self):
        looked = {}
        while True:
            waiting = (await self.call("GET", "/threads", waiting=True, limit=1000))["items"]
            new = {row["id"]: row["updated_at"] for row in waiting if looked.get(row["id"]) != row["updated_at"]}
            self.answering = set(new)
            await asyncio.gather(*map(self.answer, new))
            looked |= new
            self.answering = set()
            self.check_effects()
            await asyncio.sleep(0.3)

    async def strike(self, kind):
        victim = self.random.choice(self.servers if "server" in kind else self.workers)
        if kind.startswith("freeze"):
            victim.freeze()
            await asyncio.sleep(LEASE_SECONDS * self.random.uniform(0.5, 2.5))
            victim.thaw()
        elif kind.startswith(("kill", "drain")):
            await asyncio.to_thread(victim.restart, signal.SIGKILL if "kill" in kind else signal.SIGTERM)
        elif "database" in kind:
            await asyncio.to_thread(self.cluster.stop, "immediate" if "crash" in kind else "fast")
            await asyncio.sleep(self.random.choice([0, 0, 1.5 * LEASE_SECONDS]))
            await asyncio.to_thread(self.cluster.start)
        else:
            cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'treadle'"
            assert await asyncio.to_thread(query, self.url, cut)
        self.faults[kind] += 1

    async def run(self, kinds):
        """Each fault comes in the midst of its share of the threads."""
        async with self.http, asyncio.TaskGroup() as group:
            answering = group.create_task(self.keep_answering())
            for number in range(FAULTS):
                if number % len(kinds) == 0:
                    order = self.random.sample(kinds, len(kinds))
                begun = [group.create_task(self.begin(f"n{n}")) for n in range(number, THREADS, FAULTS)]
                await asyncio.wait(begun, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.sleep(self.random.random() * 0.5)
                await self.strike(order[number % len(kinds)])
            quiet_since = deadline = time.monotonic()
            while time.monotonic() - quiet_since < 2 * LEASE_SECONDS:
                busy = await asyncio.to_thread(query, self.url, "SELECT thread, duty FROM branches WHERE duty != ''")
                if busy or self.answering or len(self.tasks) < THREADS:
                    quiet_since = time.monotonic()
                assert time.monotonic() < deadline + 180, f"some never came to rest: {busy[:5]}"
                await asyncio.sleep(0.2)
            answering.cancel()

    def check_effects(self):
        effects = Counter(Ledger(self.folder, "effects").lines)
        assert not (twice := [name for name, count in effects.items() if count > 1]), f"an effect twice: {twice}"
        return effects

    async def check(self, store):
        effects, requests = self.check_effects(), Counter(Ledger(self.folder, "requests").lines)
        assert {info.id for info in await store.threads(limit=10_000)} == set(self.tasks)
        tally, answered, started = Counter(), set(), set()
        for id, task in self.tasks.items():
            thread, name = await store.thread(id), task.split()[0]
            timeline = await thread.timeline()
            said = [event.data.text for event in timeline if event.type == "user_message"]
            assert said == [task, *([self.steers[id]] if id in self.steers else [])]
            seen = self.seen.get(id, [])
            assert timeline[: len(seen)] == list(map(events.Event.from_dict, seen))

            logs = [timeline, *[await member.timeline() for member in await thread.members()]]
            logged = [event.data for log in logs for event in log]
            names = {c.id: c.arguments.split('"')[3] for d in logged if type(d) is events.ModelReplied for c in d.calls}
            approved = {d.call_id for d in logged if type(d) is events.Answered and d.verdict == "approve"}
            answered |= {d.call_id for d in logged if type(d) is events.Answered}
            for data in logged:
                if type(data) is events.ToolStarted:
                    started.add(names[data.call_id])
                elif type(data) is events.ApprovalRequested and data.call_id not in approved:
                    assert names[data.call_id] not in effects
                elif type(data) is events.ToolFinished and data.content == names[data.call_id]:
                    plain = any(
                        type(d) is events.ToolStarted and d.call_id == data.call_id and not d.idempotent for d in logged
                    )
                    assert (data.content in effects) == plain
            for log in logs:
                _check_unknown_effects(log)

            spent = (await thread.usage()).model_requests
            assert requests[name] <= spent == sum(type(data) is events.ModelRequested for data in logged)
            assert spent <= self.budgets.get(id, spent)
            ended = next(event.data for event in reversed(timeline) if event.type == "run_ended")
            if pending := await thread.pending():
                assert {f"{each.kind} {each.arguments['name']}" for each in pending} <= self.unanswered, id
            elif ended.status == "budget_exhausted":
                assert spent == self.budgets[id]
            else:
                assert (ended.status, ended.output) == ("completed", "Done."), id
            tally[f"parked on {pending[0].kind}" if pending else ended.status] += 1
            tally["members"] += len(logs) - 1
            starts = [[event.data for event in log if event.type == "run_started"] for log in logs]
            tally["members on another worker"] += sum(bool(s and s[0].device != starts[0][0].device) for s in starts)
            tally["unknown effects"] += sum(type(data) is events.EffectUnknown for data in logged)
        assert set(effects) <= started
        assert set(self.answers.values()) <= answered
        return tally + Counter(effects=len(effects), answers=len(self.answers))


def _check_unknown_effects(log):
    """Each is of a call whose run was cut off after it had begun."""
    run, running = None, {}
    for data in (event.data for event in log):
        if type(data) is events.RunStarted:
            run = data.run_id
        elif type(data) is events.ToolStarted:
            running[data.call_id] = run
        elif type(data) is events.EffectUnknown:
            assert running[data.call_id] != run


@pytest.fixture
def chaos(tmp_path, monkeypatch, request):
    with Cluster() as cluster:
        monkeypatch.setenv("TREADLE_STORE", url := cluster.database("chaos"))
        monkeypatch.setenv("TREADLE_TOKEN", TOKEN)
        monkeypatch.setenv("TREADLE_LEASE_MS", str(LEASE_SECONDS * 1000))
        work, serve = request.getfixturevalue("work"), request.getfixturevalue("serve")
        started = []

        def start():
            workers = [work("chaos_agents:lead", machine=f"worker-{n}", concurrency=100) for n in range(3)]
            servers = [serve(machine=f"server-{n}") for n in range(2)]
            started.extend([*workers, *servers])
            return Chaos(cluster, url, workers, servers, tmp_path)

        yield start
        for process in started:
            process.close()


async def test_chaos(chaos):
    await (chaos := chaos()).run(KINDS)
    with Store() as store:
        tally = await chaos.check(store)
    print(f"\n{THREADS} threads, seed {SEED}\n{dict(chaos.faults)}\n{dict(tally)}")
    assert as_json("check")["findings"] == []
    assert query(chaos.url, "SELECT * FROM pgqueuer") == []
    assert all(tally[each] for each in ("completed", "budget_exhausted", "members on another worker"))


def _regardless(method):
    """Logs that two runs have written make no sense, so a server may refuse anything about them."""

    async def call(*args):
        with contextlib.suppress(AssertionError, KeyError):
            await method(*args)

    return call


async def test_without_the_fence_an_effect_is_made_twice(chaos, monkeypatch):
    monkeypatch.setenv("CHAOS_UNFENCED", "1")
    monkeypatch.setattr(Chaos, "begin", _regardless(Chaos.begin))
    monkeypatch.setattr(Chaos, "answer", _regardless(Chaos.answer))
    for process in (*(chaos := chaos()).workers, *chaos.servers):
        process.may_fail = True
    with pytest.raises(ExceptionGroup) as caught:
        await chaos.run(["freeze a worker"])
    assert caught.group_contains(AssertionError, match="an effect twice")
