"""One run of a coding CLI: log what it says, give it each message in turn, and pass on answers and stops.

As in a Python agent's run, the log comes first: a prompt is sent, and a permission given, only once that is on disk.
"""

from __future__ import annotations

import asyncio
import contextlib
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from treadle import settings
from treadle.agents.setup import Observer, Pause, TextDelta
from treadle.core import events as ev
from treadle.core import turns
from treadle.core.calls import Phase
from treadle.core.change import Change
from treadle.core.cli_state import CANNOT_START, DIED
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.state import State, is_anchor
from treadle.runners.launch import Launch
from treadle.store import leases, sql, tree
from treadle.store.branch import Branch, RefusedError
from treadle.store.logs import Logs
from treadle.store.records import grants
from treadle.store.store import new_run_id
from treadle.store.writes import Append

if TYPE_CHECKING:  # it needs the SDK, which a launch imports without holding up the loop
    from treadle.runners.prompts import Prompt
    from treadle.runners.talk import Talk

ANCHOR_EVENTS = 64
SHUT_DOWN = ev.RunError("interrupted", "the process that drove this run was shut down")


@dataclass(frozen=True)
class Terms:
    """How its owner wants a run kept."""

    observe: Observer | None = None
    pause: Pause | None = None
    under: str | None = None  # the holder of its lead; a member's run ends with its work
    keep_questions: bool = False  # if this process ends while the CLI waits on a person


class Run:
    def __init__(self, logs: Logs, branch: Branch, launch: Launch, terms: Terms) -> None:
        self.id = new_run_id()
        self.logs, self.branch, self.launch, self.terms = logs, branch, launch, terms
        self.holder = leases.holder(self.id)
        self.talk: Talk | None = None
        self.started = False
        self.ended: ev.RunEnded | None = None
        self.caught_up = 0  # the seq up to which it has done all that the log asks for
        self.stepped = asyncio.Event()
        self._woken = asyncio.Event()
        self._stale = False
        self._idle = settings.idle_seconds()
        self._quiet = settings.gap_seconds() / 3
        self._logged_at = time.monotonic()
        self._anchor = 0
        self._output = ""
        self._rules: list[sql.Row] = []
        place, row = launch.plan.place, branch.row
        scopes = [
            row.thread,
            *(lead.thread for lead in row.leads),
            *([place.node.id] if place.node and place.filed else []),
        ]
        self._covering = grants.covering(scopes, launch.plan.profile.name)

    async def run(self) -> None:
        leases.HELD.add(self.holder)
        self.branch.on_event, self.launch.wake = self._saw, self._woken.set
        if pause := self.terms.pause:
            pause.wakers.add(self._woken.set)
        try:
            await self._begin()
            if self.started:
                with self.branch.watching(self.changed, self.holder):
                    await self._loop()
        except NotFoundError:
            pass
        except BaseException as error:
            await self._give_up(SHUT_DOWN if isinstance(error, asyncio.CancelledError) else _crash(error))
            raise
        finally:
            if pause:
                pause.wakers.discard(self._woken.set)
            leases.HELD.discard(self.holder)
            self.branch.on_event = None
            self.stepped.set()
            await self.launch.end()

    def changed(self) -> None:
        self._stale = True
        self._woken.set()

    @property
    def pausing(self) -> bool:
        return self.terms.pause is not None and self.terms.pause.asked

    async def _begin(self) -> None:
        branch, plan = self.branch, self.launch.plan
        while not self.started:
            await branch.refresh()
            if branch.held or self.pausing or branch.state.cli is None or branch.state.cli.session != plan.cli.session:
                return
            if (change := branch.change()).state.live or change.state.cancelling:
                turns.end_run(change, "recovery", keep_questions=self.terms.keep_questions)
            order = Append(branch.row, change)
            if runnable := change.state.runnable:
                change.add(ev.RunStarted(self.id, plan.profile.name, device=settings.device()))
                order.lease = sql.Lease(self.holder, branch.lease_seconds, self.terms.under)
            try:
                if await branch.commit(order) and not runnable:
                    return
            except RefusedError:  # its lead has been cancelled, or has too many members at work
                await tree.cancel(branch, "its lead")
                return

    async def _loop(self) -> None:
        while self.ended is None:
            self._woken.clear()
            if self._stale:
                self._stale = False
                await self.branch.refresh()
                continue
            seconds = await self._step()
            if self._woken.is_set() or seconds <= 0:
                await asyncio.sleep(0)  # in which a prompt that has just been logged is written
            elif self.ended is None:
                self.caught_up = self.branch.state.seq
                self.stepped.set()
                timer = None if seconds == math.inf else asyncio.get_running_loop().call_later(seconds, self._woken.set)
                await self._woken.wait()
                if timer is not None:
                    timer.cancel()
        await tree.tell_leads(self.branch)

    async def _step(self) -> float:
        """Do what there is to do, and say how soon there may be more if nothing happens."""
        state, opening = self.branch.state, self.launch.opening
        if self.talk is None and opening.done():
            if (error := opening.exception()) is not None:
                problem = error.message if isinstance(error, TreadleError) else _crash(error).message
                return await self._finish("runner", ev.RunError(CANNOT_START, problem))
            from treadle.runners.talk import Talk

            self.talk = Talk(self.launch, opening.result(), self.branch, self._emit)
        talk = self.talk
        seconds = await talk.listen() if talk else math.inf
        if talk and talk.over is not None:
            return await self._finish("runner", talk.over)
        if self.pausing and not any(call.phase is Phase.RUNNING for call in state.calls.values()):
            return await self._finish("shutdown", SHUT_DOWN)
        prompt = await talk.next_prompt() if talk and not self.pausing else None
        if talk and talk.recorder.asks:
            self._rules = await self.logs.read(sql.run([self._covering]))
        due = prompt or state.cancelling or self._is_done() or (talk and talk.has_news(self._silence() >= self._quiet))
        if due and not await self._commit(lambda change: self._decide(change, prompt), prompt):
            return 0
        if talk and self.ended is None:
            talk.act()
        return min(seconds, math.inf if self._in_use(self.branch.state) else self._idle - self._silence())

    def _silence(self) -> float:
        return time.monotonic() - self._logged_at

    def _is_done(self) -> bool:
        return not self._in_use(self.branch.state) and (self.terms.under is not None or self._silence() >= self._idle)

    def _in_use(self, state: State) -> bool:
        """A call from work in the background does not count, since its end may never be reported."""
        cli = state.cli or ev.Cli()
        return bool(cli.turn or cli.queue or state.cancelling or state.waiting)

    def _decide(self, change: Change, prompt: Prompt | None) -> None:
        """It may be made again, on a newer state, so it has no effect of its own."""
        state, talk = change.state, self.talk
        ended = self._log_talk(change, allow=True)
        if state.cancelling and not (talk and talk.prompted):
            turns.end(change, ended := ev.TurnEnded("cancelled"))
        elif prompt is not None:
            for data in prompt.events:
                change.add(data)
            turns.start(change, prompt.along)
        elif talk and talk.prompted and not state.cancelling:
            if not state.calls and state.seq - self._anchor > ANCHOR_EVENTS:
                change.add(ev.TurnProgressed(state.cli))
            elif not change.events and talk.stirred and self._silence() >= self._quiet:
                change.add(ev.TurnProgressed())
        if self._in_use(state):
            return
        if self.terms.under is not None:
            turns.close_calls(change, "Its run ended")
            status, error = (ended.status, ended.error) if ended else ("completed", None)
            change.add(ev.RunEnded(status, output=self._answer(change), error=error, by="its lead"))
        elif not change.events and self._silence() >= self._idle:
            turns.close_calls(change, "Its run ended")
            turns.end_run(change, "idle sweep")

    def _log_talk(self, change: Change, *, allow: bool) -> ev.TurnEnded | None:
        """Also gives the end of the turn, if that is among it."""
        if self.talk is None:
            return None
        self.talk.log(change, dict(self._rules), allow=allow)
        if (ended := self.talk.ended) is not None:
            if change.state.cancelling:
                ended = replace(ended, status="cancelled", error=None, again=False)
            turns.end(change, ended)
        return ended

    def _answer(self, change: Change) -> str:
        """A member's last words, which are its report."""
        said = [event.data.text for event in change.events if isinstance(event.data, ev.ModelReplied)]
        return next((text for text in reversed(said) if text), self._output) if self.terms.under else ""

    async def _commit(self, decide: Callable[[Change], None], prompt: Prompt | None = None) -> bool:
        branch, talk = self.branch, self.talk
        decide(change := branch.change())
        order = Append(branch.row, change)
        if any(type(event.data) is ev.Answered and event.data.grant for event in change.events):
            order.guards = [(self._covering, self._rules)]  # one that has just been revoked allows nothing
        if branch.row.leads:  # so that an answer finds its way through the lead
            replies = [event.data for event in change.events if isinstance(event.data, ev.ModelReplied)]
            change.old_ids = [call.id for reply in replies for call in reply.calls]
        try:
            done = await branch.commit(order)
        except RefusedError as refused:
            await self.launch.end()
            ended = ev.RunEnded("budget_exhausted", budget=refused.refusal.reached, by="budget")
            await branch.write(lambda change: change.add(ended) if self.ended is None else None)
            return True
        if not done:
            self.changed()
            return False
        if talk is not None:
            began = any(type(event.data) is ev.TurnStarted for event in change.events)
            talk.committed(change, prompt if began else None)
        if change.events:
            self._woken.set()
        if change.state.waiting != change.before.waiting:
            await tree.tell_leads(branch)
        return True

    async def _finish(self, by: str, error: ev.RunError) -> float:
        """The process goes first, so that nothing is still at work once the log says that the run is over."""
        if self.talk is not None:
            await self.talk.hang_up()
        await self.launch.end(gently=not self.branch.state.cancelling)

        def decide(change: Change) -> None:
            stopped, ended = change.state.cancelling, self._log_talk(change, allow=False)
            if not stopped and (error.code == CANNOT_START or _has_failed(ended, error, change.state)):
                change.add(ev.RunEnded("failed", error=error, by=by))
            elif turns.in_turn(change.state):
                turns.end_run(change, by, error, keep_questions=self.terms.keep_questions and by == "shutdown")
            else:
                change.add(ev.RunEnded("cancelled" if stopped else "completed", output=self._answer(change), by=by))

        while self.ended is None:
            if not await self._commit(decide):
                await self.branch.refresh()
        return 0

    async def _give_up(self, error: ev.RunError) -> None:
        """If the store allows. If not, the next run or a sweep finds a crash."""
        if self.started and self.ended is None:
            with contextlib.suppress(TreadleError):
                await self.branch.refresh()
                await self._finish("shutdown" if error is SHUT_DOWN else "runner", error)
                await tree.tell_leads(self.branch)

    def _emit(self, text: str) -> None:
        if self.terms.observe is not None:
            self.terms.observe(TextDelta(text))

    def _saw(self, event: ev.Event) -> None:
        """Every event passes here once it is on disk, whoever wrote it."""
        data, self._logged_at = event.data, time.monotonic()
        if self.terms.observe is not None:
            self.terms.observe(event)
        if is_anchor(data):
            self._anchor = event.seq
        if not self.started:
            self.started = type(data) is ev.RunStarted and data.run_id == self.id
        elif type(data) is ev.RunEnded:
            self.ended = self.ended or data
        elif type(data) is ev.ModelReplied and self.terms.under is not None:
            self._output = data.text or self._output


def _has_failed(ended: ev.TurnEnded | None, error: ev.RunError, state: State) -> bool:
    """Its last turn has, or it has died between turns."""
    if ended is None:
        return error.code == DIED and not turns.in_turn(state)
    return ended.error == error and not ended.again


def _crash(error: BaseException) -> ev.RunError:
    return ev.RunError("interrupted", f"the run was stopped by {type(error).__name__}: {error}")
