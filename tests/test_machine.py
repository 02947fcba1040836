"""Random mixes of run, answer, cancel, steer, fork and crash, through the Anthropic client to the strict mock.

Members go three levels deep. Requests and calls stop at gates, so that every action can fall while they are in flight.
"""

import asyncio
import itertools
import json
import re
import tempfile
from collections import Counter
from pathlib import Path

import httpx2
import pytest
from anthropic import AsyncAnthropic
from cluster import location
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from provider import Say, anthropic_api, frame

from treadle import Agent, NotFoundError, Store, Thread, ToolContext, ask_user, events, tool
from treadle.core.state import State
from treadle.models import AnthropicModel

pick = st.integers(0, 99)
replies = st.lists(
    st.sampled_from(["plain", "plain", "safe", "gated", "ask_user", "missing", "member", "member", "later"]), max_size=3
)
chains = st.sampled_from([0, 3, 3, 2]).flatmap(
    lambda n: st.lists(st.sampled_from([["member"], ["later"]]), min_size=n, max_size=n)
)


class Threads(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.store = Store(location(Path(self.folder.name, "store.db")))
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
        if seen.system == "level 0":
            self.last_request = seen
        names = self.script.pop(0) if self.script else []
        calls = {"ask_user": ("ask_user", {"question": "?"}), "member": ("member", {"task": "Work"})}
        calls["later"] = ("member", {"task": "Work", "background": True})
        say = Say("Words.", [calls.get(name, (name, {})) for name in names], "thought")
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
        below = []
        for level in (3, 2, 1, 0):
            options = {"instructions": f"level {level}", "tools": tools, "model_retries": 0, "store": store}
            below = [Agent("member", model=self.model, subagents=below, **options)]
        return below[0]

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
            states = [state for branch, *_ in self.runs for state in await at_work(branch)]
            phases = Counter(call.phase.name for state in states if state for call in state.calls.values())
            in_flight = phases["RUNNING"] + sum(state.asking for state in states if state)
            busy = phases["ALLOWED"] or not all(state and state.live and waits_on_work(state) for state in states)
            gated = [gate for gate in self.gates.values() if not gate.done()]
            calm = 0 if busy or in_flight != len(gated) else calm + 1

    def branch(self, n):
        return self.branches[n % len(self.branches)]

    def message(self, branch):
        self.sent[branch.branch].append(text := f"message {next(self.numbers)}")
        return text

    async def start(self, branch, text):
        store = Store(self.store.location)  # each run is a process of its own
        task = asyncio.create_task(self.agent(store).run(text, thread=Thread(store, branch.id, branch.branch)))
        self.runs.append((branch, task, store))
        seq = (await branch.view()).state.seq
        while not task.done() and (await branch.view()).state.seq == seq:
            await asyncio.sleep(0.001)

    @initialize(script=st.lists(replies, min_size=3, max_size=8), first=replies.filter(bool), depth=chains)
    def begin(self, script, first, depth):
        self.script = [*depth, first, *script]
        self.run(0, True)
        for _ in range(len(depth) + 1):
            self.release(-1)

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
        if len(self.branches) == 1:
            assert not self.gates
            assert {self.do(member.info()).state for member in self.do(descendants(branch))} <= {"suspended"}

    @rule(n=pick)
    def cancel_member(self, n):
        if members := self.do(descendants(self.main)):
            self.do(members[n % len(members)].cancel())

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
            tail = self.runner.run(branch.view()).state  # folded from the last request on
            for field in set(State.__struct_fields__) - {
                "run_id",
                "turns",
                "repairs",
                "failures",
                "overflows",
                "context",
            }:
                assert getattr(tail, field) == getattr(whole, field), field
            own = itertools.takewhile(lambda event: event.type != "forked", reversed(timeline))
            requests += sum(isinstance(event.data, events.ModelRequested) for event in own)
        for member in self.runner.run(descendants(self.main)):
            requests += sum(event.type == "model_requested" for event in self.runner.run(member.timeline()))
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
                for _ in range(60):
                    self.answer(n, 0, 2)
                    self.run(n, False)
                    while self.gates:
                        self.release(0)
                    if not self.do(branch.pending()):
                        break
                assert self.do(self.agent(self.store).run(thread=branch)).output == "Words."
                heard = self.last_request.of("user")
                assert [text for text in heard if text.startswith("message")] == self.sent[branch.branch]
                log = [event.data for event in self.do(branch.timeline())]
                started = [data.member for data in log if isinstance(data, events.MemberStarted) and data.background]
                assert sorted(re.findall(r"Report from member (\w+)", str(heard))) == sorted(started)
            self.logs_only_grow_and_projections_agree_with_them()
            self.the_provider_accepts_every_request()
            self.no_effect_happens_twice_or_without_approval_unless_a_person_said_so()
        finally:
            self.runner.close()
            self.store.close()
            self.folder.cleanup()


async def at_work(thread):
    """The states of a thread and of the members that it has to run; None for one that has not begun."""
    try:
        state = (await thread.view()).state
    except NotFoundError:
        return [None]
    members = [Thread(thread.store, id) for id, member in state.members.items() if member.runnable]
    return [state, *[below for member in members for below in await at_work(member)]]


def waits_on_work(state):
    running = any(call.phase.name == "RUNNING" for call in state.calls.values())
    idle = state.calls or not (state.due or state.unread)
    return state.asking or running or (idle and any(member.runnable for member in state.members.values()))


async def descendants(thread):
    return [below for member in await thread.members() for below in [member, *await descendants(member)]]


async def _ended(task):
    await asyncio.gather(task, return_exceptions=True)


@pytest.mark.timeout(600)
def test_any_mix_of_actions(kind_of_store):
    run_state_machine_as_test(
        Threads, settings=settings(max_examples=50 if kind_of_store == "sqlite" else 20, stateful_step_count=30)
    )
