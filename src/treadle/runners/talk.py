"""A run's side of an open conversation: what it has heard and not yet logged, and what it owes the CLI."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Mapping

import psutil
from msgspec.structs import replace

from treadle.core import actions, turns
from treadle.core import events as ev
from treadle.core.calls import Call, Phase
from treadle.core.change import Change
from treadle.core.cli_state import CANNOT_START, DIED
from treadle.runners import dialects, prompts, reaper
from treadle.runners.calls import EXACTLY
from treadle.runners.launch import Launch
from treadle.runners.link import Ask, Reply
from treadle.runners.opening import Conversation
from treadle.runners.prompts import Prompt
from treadle.runners.recorder import Recorder, ends_run, option
from treadle.store.branch import Branch
from treadle.store.tree import CANCEL_SECONDS

BATCH = 500  # of what the CLI has said, for one commit
MAX_OPEN_CALLS = 1000
PATIENCE = CANCEL_SECONDS - 1.5  # with a CLI that ignores a stop; it is killed before the canceller gives up
REMIND_SECONDS = 0.5  # a stop that comes right behind its prompt may be missed
LAST_SECONDS = 0.5
DEAF = ev.RunError("interrupted", "it did not stop when it was told to")
_ABOUT_CALLS = (ev.CallRevised, ev.ApprovalRequested, ev.ToolFinished)


class Talk:
    def __init__(self, launch: Launch, conversation: Conversation, branch: Branch, emit: Callable[[str], None]) -> None:
        assert launch.link is not None
        self.recorder = Recorder(conversation, turns.cli_of(branch.state), emit)
        self.prompted = False  # and not yet answered
        self.stirred = False  # the CLI has said something since the last commit
        self.ended: ev.TurnEnded | None = None  # and not yet logged
        self.over: ev.RunError | None = None  # why the run cannot go on
        self._link, self._plan, self._conversation, self._branch = launch.link, launch.plan, conversation, branch
        self._turns = 0
        self._began = self._stopped = self._reminded = 0.0
        self._approved: list[str] = []
        self._before: set[psutil.Process] = set()

    async def listen(self) -> float:
        """Take in what has come, up to the end of a turn. Gives the seconds until there may be more to do."""
        inbox, recorder, cancelling = self._link.inbox, self.recorder, self._branch.state.cancelling
        for _ in range(BATCH):
            if not inbox or self.ended is not None:
                break
            if isinstance(item := inbox.popleft(), dict):
                if self._turns and not recorder.update(item):  # before its first prompt, it can only be a replay
                    inbox.appendleft(item)
                    break
            elif isinstance(item, Ask):
                recorder.ask(item)
            elif isinstance(item, Reply):
                await self._end_turn(item, cancelling)
            else:
                await self._mourn(cancelling)
            self.stirred = True
        for id, ask in recorder.asks.items():
            if ask.answer.cancelled() and self._phase(id) in (Phase.WAITING, Phase.ALLOWED):
                recorder.out.append(ev.ToolFinished(id, "The CLI withdrew its request.", error=True))
        if len(self._branch.state.calls) > MAX_OPEN_CALLS:  # each commit has to go through them all
            self.over = self.over or ev.RunError("runner_error", f"it has more than {MAX_OPEN_CALLS:,} calls open")
        seconds = recorder.settle(in_turn=self.prompted)
        if cancelling and self.prompted:
            seconds = min(seconds, await self._stop())
        return 0 if inbox else seconds

    def has_news(self, long_quiet: bool) -> bool:
        answered = any(self._phase(id) in (Phase.WAITING, Phase.ALLOWED) for id in self.recorder.asks)
        return bool(self.recorder.out or self.ended or answered or (long_quiet and self.stirred))

    async def next_prompt(self) -> Prompt | None:
        cli = turns.cli_of(state := self._branch.state)
        busy = self.prompted or self.ended or self.recorder.asks or self._link.inbox or self._link.gone
        if busy or state.cancelling or state.waiting or not (cli.turn or cli.queue):
            return None
        self.recorder.flush()
        prompt = await prompts.compose(self._branch, self._conversation, self._plan.place.mirror, first=not self._turns)
        if self._conversation.greeting.dialect.leaves_commands:
            self._before = await self._family()
        return prompt

    def log(self, change: Change, rules: Mapping[str, str], *, allow: bool = True) -> None:
        """Add what the CLI has said, and let the calls start that may."""
        state = change.state
        for data in self.recorder.out:
            if not isinstance(data, _ABOUT_CALLS) or data.call_id in state.calls:  # a person may have been first
                change.add(data)
        approved = list(self._approved)
        for id, ask in self.recorder.asks.items() if allow and not state.cancelling else ():
            if (call := state.calls.get(id)) is None or ask.answer.done():
                continue
            by = "treadle" if id in self.recorder.own else "grant" if call.rule in rules else ""
            if not by and call.phase is Phase.WAITING and _identity(call) in approved:
                approved.remove(_identity(call))
                by = "earlier approval"
            if by:
                actions.answer(change, ev.Answered("approval", id, "approve", by, grant=rules.get(call.rule, "")))
            if state.calls[id].phase is Phase.ALLOWED:
                change.add(ev.ToolStarted(id, id))

    def committed(self, change: Change, prompt: Prompt | None) -> None:
        self.recorder.out.clear()
        self.ended, self.stirred = None, self.stirred and not change.events
        for event in change.events:
            if type(data := event.data) is ev.Answered and data.by == "earlier approval":
                call = change.state.calls[data.call_id]
                self._approved.remove(_identity(call))
            elif type(data) is ev.TurnEnded:
                self._approved = []
                self.recorder.keep_only(change.state.calls)
        if prompt is not None:
            self.recorder.keep_only(())
            self.recorder.begin_turn()
            self.prompted, self._approved, self._turns = True, list(map(_identity, prompt.approved)), self._turns + 1
            self._began, self._stopped, self._reminded = time.monotonic(), 0.0, 0.0
            self._link.prompt(self._conversation.event.session, prompt.blocks)

    def act(self) -> None:
        """Give the CLI the answers that are on disk."""
        state, asks = self._branch.state, self.recorder.asks
        for id, ask in list(asks.items()):
            if (phase := self._phase(id)) in (Phase.WAITING, Phase.ALLOWED) and not state.cancelling:
                continue
            del asks[id]
            self.recorder.own.discard(id)
            if not ask.answer.done():
                kind = "allow_once" if phase is Phase.RUNNING else "reject_once"
                ask.answer.set_result(None if state.cancelling else option(ask, kind))

    async def hang_up(self) -> None:
        """Keep the text that was shown. A CLI tells what a turn has cost only at its end, so it is asked to end it."""
        self.recorder.flush("interrupted" if self.prompted else "end")
        if not self.prompted or self.over is not None:
            return
        await self._link.cancel(self._conversation.event.session)
        for ask in self.recorder.asks.values():
            if not ask.answer.done():
                ask.answer.set_result(None)
        deadline, inbox = time.monotonic() + LAST_SECONDS, self._link.inbox
        while time.monotonic() < deadline and not self._link.gone:
            while inbox:
                if isinstance(item := inbox.popleft(), Reply):
                    self.recorder.count(item)
                    return
                if isinstance(item, dict) and dialects.dig(item, ("update", "sessionUpdate")) == "usage_update":
                    self.recorder.update(item)
            await asyncio.sleep(0.005)

    def _phase(self, id: str) -> Phase | None:
        return call.phase if (call := self._branch.state.calls.get(id)) else None

    async def _stop(self) -> float:
        now = time.monotonic()
        self._stopped = self._stopped or now
        if now - self._stopped > PATIENCE:
            self.over = DEAF
        elif now - self._reminded >= REMIND_SECONDS:
            self._reminded = now
            await self._link.cancel(self._conversation.event.session)
        return REMIND_SECONDS / 2

    async def _end_turn(self, reply: Reply | ev.RunError, cancelling: bool) -> None:
        running = any(call.phase is Phase.RUNNING for call in self._branch.state.calls.values())
        if cancelling and running and self._conversation.greeting.dialect.leaves_commands:
            pid = self._link.child.pid  # a command has a session of its own, and an MCP server has not
            reaper.kill(process for process in await self._family() - self._before if _session(process) != pid)
        ended = self.recorder.finish(reply, cancelled=cancelling)
        self.ended, self.prompted = replace(ended, seconds=round(time.monotonic() - self._began, 4)), False
        first = self._turns == 1 and self._conversation.event.resumed
        if first and ended.error and ended.error.code == "runner_error" and dialects.is_gone(ended.error.message):
            self.ended = replace(self.ended, again=True, forgotten=True)
        if ends_run(ended):
            self.over = ended.error

    async def _mourn(self, cancelling: bool) -> None:
        error = ev.RunError(DIED, f"{self._plan.profile.name} {await self._link.last_words()}")
        # Not at its first prompt, or one that never reads any would be started for ever.
        missed = self._turns > 1 and not (self.recorder.spoke or cancelling) and self._link.child.has_unread_input()
        if not self.prompted and self._link.child.code == 0:
            error = replace(error, code="exited")  # having answered, which is no failure
        elif self.prompted and missed:
            self.ended, self.prompted = ev.TurnEnded("failed", error=error, again=True), False
        elif self.prompted:
            self.recorder.flush("interrupted")
            await self._end_turn(error, cancelling)
        self.over = error if self._turns else replace(error, code=CANNOT_START)

    async def _family(self) -> set[psutil.Process]:
        return await asyncio.to_thread(reaper.members, self._link.child.mark, self._link.child.pid)


def _identity(call: Call) -> str:
    """A rule that is for just this call leaves out the comment, which a model words anew."""
    return call.rule if call.rule.startswith(f"call {call.tool}{EXACTLY}") else f"{call.tool} {call.arguments}"


def _session(process: psutil.Process) -> int:
    if sys.platform == "win32":
        return 0
    try:
        return os.getsid(process.pid)
    except OSError:
        return 0
