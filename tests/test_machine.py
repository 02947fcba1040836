"""Random mixes of run, answer, cancel, steer, fork and crash, through the Anthropic client to the strict mock.

Requests and calls stop at gates, so that every action can fall while they are in flight.
"""

import asyncio
import itertools
import json
import tempfile
from collections import Counter
from pathlib import Path

import httpx2
from anthropic import AsyncAnthropic
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from provider import Say, anthropic_api, frame

from treadle import Agent, Store, Thread, ToolContext, ask_user, events, tool
from treadle.core.state import State
from treadle.models import AnthropicModel

pick = st.integers(0, 99)
replies = st.lists(st.sampled_from(["plain", "plain", "safe", "gated", "ask_user", "missing"]), max_size=3)


class Threads(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.store = Store(Path(self.folder.name, "store.db"))
        self.main = self.runner.run(self.store.create_thread())
        self.branches = [self.main]
        self.numbers = itertools.count()
        self.runs = []  # (branch, task, its own store), for those that have not ended
        self.gates = {}  # what is in flight → the future that lets it go on
        self.plain, self.gated = Counter(), Counter()  # call id → executions, on all branches together
        self.leave = Counter()  # call id → approvals and retries that were given
        self.acknowledged = {}  # branch → its timeline as last seen
        self.sent = {"main": []}  # branch → the messages that were accepted
        self.last_request = None
        self.script = []
        http = httpx2.AsyncClient(transport=httpx2.MockTransport(self.serve))
        self.model = AnthropicModel("claude-sonnet-4-5", client=AsyncAnthropic(api_key="k", http_client=http))
        self.rejections = []

    async def gate(self, name):
        self.gates[name] = asyncio.get_running_loop().create_future()
        try:
            return await self.gates[name]
        finally:
            del self.gates[name]

    async def serve(self, request):
        try:
            seen = anthropic_api.read(json.loads(request.content))
        except Exception as error:
            self.rejections.append(error)
            raise
        await self.gate(("model", next(self.numbers)))
        self.last_request = seen
        names = self.script.pop(0) if self.script else []
        say = Say("Words.", [(name, {"question": "?"} if name == "ask_user" else {}) for name in names], "thought")
        return httpx2.Response(200, content=b"".join(frame(event) for event, _ in anthropic_api.stream(say, seen)))

    def agent(self, store):
        async def plain(context: ToolContext) -> None:
            self.plain[context.call_id] += 1
            await safe()

        async def gated(context: ToolContext) -> None:
            self.gated[context.call_id] += 1
            await safe()

        async def safe() -> None:
            await self.gate(("tool", next(self.numbers)))

        tools = [plain, tool(gated, approval=True), tool(safe, idempotent=True), ask_user]
        return Agent("a", model=self.model, tools=tools, model_retries=0, store=store)

    def do(self, coroutine):
        result = self.runner.run(coroutine)
        self.runner.run(self.settle())
        return result

    async def settle(self):
        """Wait until each run has ended, or has read the whole log and has all its work at the gates."""
        calm = 0
        while calm < 2:
            await asyncio.sleep(0.001)
            for run in [run for run in self.runs if run[1].done()]:
                self.runs.remove(run)
                assert run[1].result().status in ("completed", "parked", "cancelled")
                run[2].close()
            states = [(await branch._open()).state for branch, *_ in self.runs]
            phases = Counter(call.phase.name for state in states for call in state.calls.values())
            in_flight = phases["RUNNING"] + sum(state.asking for state in states)
            busy = phases["ALLOWED"] or not all(s.live and (s.asking or s.calls) for s in states)
            gated = [gate for gate in self.gates.values() if not gate.done()]
            calm = 0 if busy or in_flight != len(gated) else calm + 1

    def branch(self, n):
        return self.branches[n % len(self.branches)]

    def message(self, branch):
        self.sent[branch.branch].append(text := f"message {next(self.numbers)}")
        return text

    async def start(self, branch, text):
        store = Store(self.store.path)  # each run is a process of its own
        task = asyncio.create_task(self.agent(store).run(text, thread=Thread(store, branch.id, branch.branch)))
        self.runs.append((branch, task, store))
        seq = (await branch._open()).state.seq
        while not task.done() and (await branch._open()).state.seq == seq:
            await asyncio.sleep(0.001)

    @initialize(script=st.lists(replies, min_size=3, max_size=8), first=replies.filter(bool))
    def begin(self, script, first):
        self.script = [first, *script]
        self.run(0, True)
        self.release(0)

    @rule(n=pick, with_input=st.booleans())
    def run(self, n, with_input):
        branch = self.branch(n)
        if any(branch == other for other, *_ in self.runs):
            assert self.do(self.agent(self.store).run("refused", thread=branch)).error.code == "branch_busy"
        else:
            self.do(self.start(branch, self.message(branch) if with_input or not self.sent[branch.branch] else None))

    @rule(n=pick)
    def release(self, n):
        if self.gates:
            list(self.gates.values())[n % len(self.gates)].set_result(None)
            self.do(asyncio.sleep(0.001))

    @rule(n=pick, which=pick, how=pick)
    def answer(self, n, which, how):
        branch = self.branch(n)
        if not (waiting := self.do(branch.pending())):
            return
        pending = waiting[which % len(waiting)]
        if pending.kind == "input":
            self.do(branch.answer(pending, "Yes"))
        elif how % 3 == 1:
            self.do(branch.deny(pending))
        elif pending.kind == "effect" and how % 3 == 2:
            self.do(branch.resolve(pending, "It happened."))
        else:
            self.leave[pending.id] += 1
            self.do(branch.approve(pending) if pending.kind == "approval" else branch.retry(pending))

    @rule(n=pick)
    def cancel(self, n):
        branch = self.branch(n)
        self.do(branch.cancel())
        assert self.do(branch.pending()) == []
        assert all(branch != other for other, *_ in self.runs)

    @rule(n=pick)
    def steer(self, n):
        self.do(self.branch(n).send(self.message(self.branch(n))))

    @rule(n=pick, back=st.integers(0, 12))
    def fork(self, n, back):
        if len(self.branches) < 4:
            timeline = self.do(self.branch(n).timeline())
            fork = self.do(self.branch(n).fork(at=(at := max(len(timeline) - back, 2))))
            self.branches.append(fork)
            shared = self.do(fork.timeline())
            assert shared[:at] == timeline[:at]
            self.sent[fork.branch] = [event.data.text for event in shared if event.type == "user_message"]

    @rule(n=pick, polite=st.booleans())
    def crash(self, n, polite):
        if self.runs:
            _, task, store = self.runs.pop(n % len(self.runs))
            if not polite:
                store.close()  # from here on the run can write nothing, as if its process were gone
            task.cancel()
            self.runner.run(_ended(task))
            store.close()
            self.do(asyncio.sleep(0))

    @invariant()
    def the_provider_accepts_every_request(self):
        assert self.rejections == []

    @invariant()
    def no_effect_happens_twice_or_without_approval_unless_a_person_said_so(self):
        assert all(count <= 1 + self.leave[id] for id, count in self.plain.items())
        assert all(count <= self.leave[id] for id, count in self.gated.items())

    @invariant()
    def logs_only_grow_and_projections_agree_with_them(self):
        states, requests = [], 0
        for branch in self.branches:
            timeline, before = self.runner.run(branch.timeline()), self.acknowledged.get(branch.branch, [])
            assert timeline[: len(before)] == before
            self.acknowledged[branch.branch] = timeline
            assert [event.data.text for event in timeline if event.type == "user_message"] == self.sent[branch.branch]
            states.append(whole := State())
            for event in timeline:
                whole.apply(event.data)
            tail = self.runner.run(branch._open()).state  # folded from the last request on
            for field in set(State.__struct_fields__) - {"run_id", "turns", "repairs", "failures"}:
                assert getattr(tail, field) == getattr(whole, field), field
            own = itertools.takewhile(lambda event: event.type != "forked", reversed(timeline))
            requests += sum(isinstance(event.data, events.ModelRequested) for event in own)
        info = self.runner.run(self.main.info())
        assert (info.state == "running") == any(state.live or state.waiting for state in states)
        assert info.waiting == any(state.waiting for state in states)
        assert self.runner.run(self.main.usage()).model_requests == requests

    def teardown(self):
        """Every branch can be finished, and its model has then heard each message once."""
        try:
            self.script = []
            while self.gates:
                self.release(0)
            for n, branch in enumerate(self.branches):
                self.steer(n)
                for _ in range(20):
                    self.answer(n, 0, 2)
                    self.run(n, False)
                    while self.gates:
                        self.release(0)
                    if not self.do(branch.pending()):
                        break
                assert self.do(self.agent(self.store).run(thread=branch)).output == "Words."
                assert self.last_request.of("user") == self.sent[branch.branch]
            self.logs_only_grow_and_projections_agree_with_them()
            self.the_provider_accepts_every_request()
            self.no_effect_happens_twice_or_without_approval_unless_a_person_said_so()
        finally:
            self.runner.close()
            self.store.close()
            self.folder.cleanup()


async def _ended(task):
    await asyncio.gather(task, return_exceptions=True)


TestThreads = Threads.TestCase
TestThreads.settings = settings(max_examples=40, stateful_step_count=30)
