"""A real conversation as an offline regression test."""

import asyncio
import contextlib
import copy
import difflib
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from treadle.agents import Agent, Middleware, ToolUse
from treadle.agents.summary import HEADING
from treadle.core import events as ev
from treadle.core.content import Input, Text
from treadle.core.parking import Pending
from treadle.core.results import RunOutcome
from treadle.core.usage import Tokens
from treadle.models import Model, ModelError, Price, Reply, Request
from treadle.store.store import Store
from treadle.store.thread import Thread
from treadle.testing.recording import Exchange, Export, Recording, load, since_last_reply

PATIENCE = 10.0  # seconds to wait for a member to be where it was in the recording


class DepartureError(AssertionError):
    """The code no longer does what it did when the thread was recorded."""


class ReplayModel(Model):
    """Gives a thread's recorded replies in turn, as long as it is sent the recorded messages and results."""

    name = "replay"

    def __init__(self, export: Export) -> None:
        self.root = load(export)
        self.recordings = {recording.id: recording for recording in self.root.tree()}
        self.played: Counter[str] = Counter()  # exchanges, by thread
        self.store: Store | None = None  # with one, it also repeats the timing of steers and reports

    def price(self, input_tokens: int) -> Price:
        return Price(0, 0)

    @property
    def window(self) -> int | None:
        return next((event.data.window for event in self.root.events if isinstance(event.data, ev.ModelReplied)), None)

    async def reply(self, request: Request) -> Reply:
        recording = self.recordings.get(request.thread_id, self.root)
        if (place := self.played[recording.id]) == len(recording.exchanges):
            if isinstance(last := recording.events[-1].data, ev.RunEnded) and last.status in ("completed", "parked"):
                raise DepartureError(f"thread {recording.id} ended {last.status}, but now the model is asked once more")
            raise ModelError("the recording ends here", code="recording_ended")
        exchange = recording.exchanges[place]
        if exchange.sent is not None:
            if request.summary and exchange.unsummarised:
                raise ModelError("the recorded summary failed", code="summary_failed")
            _compare(recording, exchange, exchange.sent, since_last_reply(request.messages))
        self.played[recording.id] += 1
        if self.store is not None:
            await self._keep_time(Thread(self.store, recording.id), recording, exchange)
        match exchange.outcome:
            case ev.ModelReplied() as replied:
                request.emit(replied.text)
                return Reply(replied.parts, replied.tokens, replied.stop)
            case ev.Summarised() as summarised:
                return Reply([Text(summarised.summary)], summarised.tokens or Tokens())
        assert exchange.outcome is not None
        raise ModelError(exchange.outcome.error.message, code=exchange.outcome.error.code)

    async def _keep_time(self, thread: Thread, recording: Recording, exchange: Exchange) -> None:
        """Let steers and reports fall between the same two requests as they did."""
        for message in exchange.steers:
            await thread.send(_input_of(message))

        await _await_reports(thread, exchange.under_way)
        if isinstance(exchange.outcome, ev.ModelReplied) and not exchange.outcome.calls:  # a member's report
            lead = self.recordings.get((await thread.info()).lead or "")
            if lead and (me := (await (above := Thread(thread.store, lead.id)).view()).state.members.get(thread.id)):
                if me.background:
                    await _until(partial(self._may_report, above, me.id))
                else:
                    await self.hold_result(above, me.call_id)

    async def hold_result(self, thread: Thread, call_id: str) -> None:
        exchange = self.recordings[thread.id].exchanges[self.played[thread.id] - 1]
        await _await_reports(thread, exchange.ahead_of.get(call_id, []))

    async def _may_report(self, lead: Thread, member: str) -> bool:
        """Whether the lead has made the request that this report followed."""
        logged = [event.data for event in await lead.timeline()]
        done = sum(
            isinstance(data, ev.MemberReported) and data.member == member and bool(data.report) for data in logged
        )
        exchanges = self.recordings[lead.id].exchanges
        places = [place for place, exchange in enumerate(exchanges) for id in exchange.reports if id == member]
        return done >= len(places) or self.played[lead.id] > places[done]

    def assert_done(self) -> None:
        for recording in self.recordings.values():
            if left := recording.exchanges[self.played[recording.id] :]:
                raise DepartureError(f"thread {recording.id} never came to its request at event {left[0].seq}")


class _InOrder(Middleware):
    def __init__(self, model: ReplayModel) -> None:
        self._model = model

    async def model(self, request: Request, proceed: Callable[[Request], Awaitable[Reply]]) -> Reply:
        return await self._model.reply(request)  # the log has what the agent's own middleware was given, and gave

    async def tool(self, use: ToolUse, proceed: Callable[[ToolUse], Awaitable[object]]) -> object:
        try:
            return await proceed(use)
        finally:
            await self._model.hold_result(use.context.thread, use.context.call_id)


async def replay(agent: Agent[Any], export: Export, *, deps: Any = None) -> RunOutcome:
    """Run `agent` through an exported thread in a temporary store, and raise `DepartureError` where it departs.

    The models are replaced by the recording, and messages and answers are given as they were. The tools really run.
    """
    model = ReplayModel(export)
    root, agent = model.root, _with_model(agent, model)
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder, "replay.db")) as model.store:
        thread = await model.store.create_thread(root.id)
        for handed in [event.data for event in root.events if isinstance(event.data, ev.HandedOver)]:
            await (await thread.view()).write(lambda change: change.add(handed))  # noqa: B023 - awaited at once
        result = await _play(agent, thread, model, deps)
        for recording in model.recordings.values():
            if model.played[recording.id]:
                await _check_approvals(Thread(model.store, recording.id), recording)
        model.assert_done()
        if isinstance(last := root.events[-1].data, ev.RunEnded) and last.status == "completed" != result["status"]:
            raise DepartureError(f"thread {root.id} completed, but now it ends with {result}")
        return result


async def _play(agent: Agent[Any], thread: Thread, model: ReplayModel, deps: Any) -> RunOutcome:
    exchanges, told = model.root.exchanges, -1
    budgets = [event.data.budget for event in model.root.events if isinstance(event.data, ev.BudgetSet)]
    budget = replace(budgets[-1], seconds=None) if budgets else None
    while True:
        played, place = model.played.total(), model.played[thread.id]
        if told < place < len(exchanges):
            for message in exchanges[told := place].before:
                await thread.send(_input_of(message))
        result = await agent.run(thread=thread, deps=deps, budget=budget)
        _check_ending(model, result.outcome())
        answered = [await _answer(thread, p, model.recordings[p.member or thread.id]) for p in await thread.pending()]
        more = model.played.total() > played and model.played[thread.id] < len(exchanges)
        if not (more or any(answered)):
            return result.outcome()


def _check_ending(model: ReplayModel, outcome: RunOutcome) -> None:
    """A run may stop short only where the recorded one did, before it was carried on."""
    why = outcome.get("error", {}).get("code") or outcome.get("budget", {}).get("limit")
    played = model.root.exchanges[: model.played[model.root.id]]
    if why and why != "recording_ended" and not (played and why in played[-1].failures):
        raise DepartureError(f"thread {model.root.id} went on after {len(played)} requests, but now it ends: {outcome}")


async def _answer(thread: Thread, pending: Pending, recording: Recording) -> bool:
    about = [event.data for event in recording.events if getattr(event.data, "call_id", None) == pending.id]
    for data in about:
        if isinstance(data, ev.Answered) and data.kind == pending.kind:
            await thread._answer(pending, data.verdict, data.by, data.text, data.arguments)
            return True
    if pending.kind == "effect" or not any(isinstance(data, ev.ApprovalRequested | ev.QuestionAsked) for data in about):
        raise DepartureError(f"in thread {recording.id}, {pending.tool} now waits for {pending.kind}, and it did not")
    return False  # it still waited when it was exported


async def _check_approvals(thread: Thread, recording: Recording) -> None:
    asked = {event.data for event in await thread.timeline() if isinstance(event.data, ev.ApprovalRequested)}
    for event in recording.events:
        if isinstance(event.data, ev.ApprovalRequested) and event.data not in asked:
            raise DepartureError(f"thread {recording.id} asked for approval at event {event.seq}, and now it does not")


def _compare(recording: Recording, exchange: Exchange, then: Sequence[ev.Message], now: Sequence[ev.Message]) -> None:
    if (recorded := _lines(then)) != (sent := _lines(now)):
        difference = "\n".join(difflib.unified_diff(recorded, sent, "recorded", "now", lineterm=""))
        raise DepartureError(f"thread {recording.id} departs in its request at event {exchange.seq}:\n{difference}")


def _lines(messages: Sequence[ev.Message]) -> list[str]:
    texts: list[str] = []
    reports: list[str] = []
    for message in messages:
        if isinstance(message, ev.ToolFinished):
            texts.append(f"{'error' if message.error else 'result'} of {message.call_id}:\n{message.content}")
        elif isinstance(message, ev.UserMessage):
            text = "\n".join(part.text if isinstance(part, Text) else repr(part) for part in message.parts)
            if not text.startswith(HEADING):  # it names an event's number, which retries shift
                (reports if message.note else texts).append(f"message:\n{text}")
    return "\n".join([*texts, *sorted(reports)]).split("\n")  # reports that came together have no order


def _input_of(message: ev.UserMessage) -> Input:
    return [part.text if isinstance(part, Text) else part for part in message.parts]


def _with_model(agent: Agent[Any], model: ReplayModel) -> Agent[Any]:
    copies = {other: copy.copy(other) for other in agent.team()}
    for other in copies.values():
        other.model, other.budget = model, other.budget and replace(other.budget, seconds=None)
        other.subagents = {name: copies[m] for name, m in other.subagents.items() if isinstance(m, Agent)}  # no CLI
    copies[agent].middleware = (_InOrder(model), *agent.middleware)
    return copies[agent]


async def _await_reports(lead: Thread, members: list[str]) -> None:
    async def reported() -> bool:
        return not (await lead.view()).state.members.keys() & members

    if members:
        await _until(reported)


async def _until(condition: Callable[[], Awaitable[bool]]) -> None:
    with contextlib.suppress(TimeoutError):  # then the comparison says what is different
        async with asyncio.timeout(PATIENCE):
            while not await condition():
                await asyncio.sleep(0.005)
