"""One run of an agent on a branch: log what has finished, plan, commit, start what was logged, wait."""

import contextlib
import logging
import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from treadle.agents import jobs
from treadle.agents.plan import Planner
from treadle.agents.setup import Setup
from treadle.agents.team import TeamTool
from treadle.agents.tools import describe
from treadle.agents.work import Work
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.calls import Phase
from treadle.core.change import Change
from treadle.core.content import Text
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.history import History
from treadle.core.lifecycle import Action
from treadle.core.state import State
from treadle.core.usage import Tokens
from treadle.settings import device
from treadle.store import leases, tree
from treadle.store.branch import Branch, RefusedError
from treadle.store.sql import Lease
from treadle.store.store import new_run_id
from treadle.store.writes import MAX_WORKING, Append, Refusal

BUSY = ev.RunError("branch_busy", "another run holds this branch; wait for it, steer it with send(), or cancel it")
LOST = ev.RunError("lease_lost", "this run stalled for longer than its lease, and another has taken the branch over")
PAUSED = ev.RunError("interrupted", "its server or worker shut down; the next that has its agent carries it on")
CROWDED = ev.RunError("too_many_members", f"{MAX_WORKING} members are at work in this tree already")

log = logging.getLogger("treadle")


class Run:
    def __init__(self, setup: Setup, branch: Branch, history: History, *, unasked: bool) -> None:
        self.id = new_run_id()
        self.unasked = unasked
        self.setup = setup
        self.branch = branch
        self.history = history
        self.holder = leases.holder(self.id)
        self.planner = Planner(self.id, setup, branch.row, history, self._seconds)
        self.work = Work(setup, branch, history, self.planner, self.holder)
        self.logged_until = self.now = time.monotonic()
        self.offered: tuple[Change, int] | None = None  # the latest change, and how many finished jobs it holds
        self.in_tree = bool(branch.row.leads) or any(isinstance(tool, TeamTool) for tool in setup.tools.values())
        self.lost_seconds = 0.0
        self.stale = False  # someone else has written
        self.started = False
        self.ended: ev.RunEnded | None = None

    async def run(self, opening: list[ev.EventData], request_id: str | None) -> ev.RunEnded:
        """Log `opening`, work until the run ends, and return how it did."""
        leases.HELD.add(self.holder)
        self.branch.on_event = self._saw
        if pause := self.setup.pause:
            pause.wakers.add(self.work.wake)
        try:
            await self._start(opening, request_id)
            if self.ended is None:
                with self.branch.watching(self._changed, self.holder):
                    await self._loop()
        except NotFoundError:
            self.ended = ev.RunEnded("cancelled")
        except BaseException as error:
            await self._interrupt(error)
            raise
        finally:
            for task in self.work.tasks:
                task.cancel()
            self.branch.on_event = None
            if pause:
                pause.wakers.discard(self.work.wake)
            leases.HELD.discard(self.holder)
            self._tell_losses()
        assert self.ended is not None
        return self.ended

    @property
    def pausing(self) -> bool:
        return self.setup.pause is not None and self.setup.pause.asked

    def _tell_losses(self) -> None:
        """The log cannot say these things, since the run may not write to it."""
        if not self.started or (self.ended is not None and self.ended.error != LOST and self.ended.resume != "lost"):
            return
        made = [data.call_id for data in self.work.finished if type(data) is ev.ToolFinished]
        why = "could not log its end" if self.ended is None else "has lost its lease"
        unsaved = f"; these calls have finished, and their results are not saved: {', '.join(made)}" * bool(made)
        log.warning("The run of thread %s %s%s", self.branch.row.thread, why, unsaved)

    async def _start(self, opening: list[ev.EventData], request_id: str | None) -> None:
        branch = self.branch
        if branch.state.live:  # its lease may have been renewed since we read it
            await branch.refresh()
        if branch.state.members and not branch.held:
            self.lost_seconds = await tree.unlogged_seconds(branch)
            await tree.check_members(branch)
        while not self.started and self.ended is None:
            known, self.ended = (False, None) if request_id is None else await branch.request(request_id)
            if self.ended is not None:
                pass
            elif self.pausing:
                self.ended = ev.RunEnded("failed", error=PAUSED, resume="paused")
            elif branch.held and known:
                await branch.wait(0.25)  # wakes also to see whether that run has died
                self.logged_until = time.monotonic()
            elif branch.held:
                self.ended = ev.RunEnded("failed", error=BUSY)
            elif branch.state.cancelling:  # its run died before it could end itself
                await tree.cancel(branch, "its lead", new=False)
            elif await self._commit(partial(self._begin, [] if known else opening, request_id)) and not self.started:
                self.ended = branch.state.outcome  # there was nothing to do

    async def _loop(self) -> None:
        work = self.work
        while self.ended is None:
            if work.tasks:
                await work.sleep()
            if work.error is not None:
                raise work.error
            if self.stale:
                self.stale = False
                await self.branch.refresh()
            if (reached := self.planner.reached) and await self.branch.has_changed(reached):
                work.resume_stalled()
            if self.branch.state.cancelling and self.ended is None:
                await tree.cancel_members(self.branch, "its lead")
                await work.stop()
            elif self.pausing and not work.acting:
                await work.stop()
            if self.ended is None:
                await self._commit(self._step)

    async def _interrupt(self, error: BaseException) -> None:
        """Leave the branch ready for another run, if the store allows. If not, that run finds a crash."""
        if isinstance(error, GeneratorExit) or not (self.started or self.offered):
            return
        await self.work.stop()
        with contextlib.suppress(TreadleError):
            await self.branch.refresh()
            while self.started and self.ended is None:
                if self.branch.state.cancelling:
                    await tree.cancel_members(self.branch, "its lead")
                await self._commit(partial(self._give_up, f"the run was stopped by {describe(error)}"))

    # The three decisions. Each may be made again, on a newer state, so none has any effect of its own.

    def _begin(self, opening: list[ev.EventData], request_id: str | None, change: Change) -> None:
        state = change.state
        if state.report is not None:
            state.check(Action.SEND)
        if state.cli is not None:
            problem = f"{self.branch.row.agent} runs this thread; to change the runner, continue it in a new one"
            raise TreadleError("other_runner", problem)
        if (state.calls or state.members) and (own := self.branch.row.agent) not in ("", self.setup.name):
            problem = f"{own} has open calls or members in this thread, which {self.setup.name} cannot take over"
            raise TreadleError("other_runner", f"{problem}; run {own}, or cancel its turn first")
        if not state.seq:
            change.add(self.branch.creation)
        for data in opening:
            change.add(data)
        overtaken = self.unasked and not (state.ready or state.live)  # another process has had its run meanwhile
        if (state.runnable or (state.unread and opening)) and not overtaken:
            setup = self.setup
            change.add(ev.RunStarted(self.id, setup.name, request_id, setup.budget, self.lost_seconds, device()))
            self.planner.advance(change)
        elif state.outcome is None:
            raise actions.no_message()

    def _step(self, change: Change) -> None:
        self._log_finished(change)
        if change.state.cancelling:
            self._end_cancelled(change)
        elif not self.pausing:
            self.planner.advance(change)
        elif not self.work.tasks:
            self._leave(PAUSED.message, change)

    def _give_up(self, why: str, change: Change) -> None:
        self._log_finished(change)
        if change.state.cancelling:
            self._end_cancelled(change)
        else:
            self._leave(PAUSED.message if self.pausing else why, change)

    def _leave(self, why: str, change: Change) -> None:
        if change.state.asking:
            change.add(self.work.unfinished_request(why))
        for call in list(change.state.calls.values()):
            if call.phase is Phase.RUNNING and not self.planner.repeatable(call):
                change.add(ev.EffectUnknown(call.id))
        change.add(replace(self.planner.fail("interrupted", why), resume="paused" if self.pausing else None))

    def _log_finished(self, change: Change) -> None:
        state = change.state
        for data in self.work.finished:
            if type(data) is ev.MemberReported:
                actions.report(change, data)
            elif type(data) is not ev.ModelReplied:
                change.add(data)
            elif state.summarising:
                change.add(self.planner.summary_from(change, data))
            else:
                change.add(data)
                if self.in_tree or state.start:
                    change.new_ids = list(state.calls)

    def _end_cancelled(self, change: Change) -> None:
        if change.state.asking:
            cut = self.work.unfinished_request("cancelled")
            parts, cost = (Text(cut.text),) if cut.text else (), cut.cost_usd if cut.tokens else 0.0
            change.add(ev.ModelReplied(parts, self.setup.model.name, cut.tokens or Tokens(), cost, "interrupted"))
        actions.end_cancelled(change, self._seconds())

    async def _commit(self, decide: Callable[[Change], None]) -> bool:
        """Try to commit a decision, and start what it logged. After a miss the run wakes to decide again."""
        self.now, change = time.monotonic(), self.branch.change()
        decide(change)
        self.offered = change, len(self.work.finished)
        order = Append(self.branch.row, change, budget=self.setup.budget)
        if not self.started and change.state.run_id == self.id:
            order.lease = Lease(self.holder, self.branch.lease_seconds, self.setup.under)
        if (ended := change.state.ended) and ended.to_thread and change.before.handoff:
            order.along = self._successor(change, ended.to_thread)
        try:
            if await self.branch.commit(order):
                if self.started and self.ended is None:
                    self.work.start(change.events)
                    assert change.events or self.work.tasks, "the run has nothing to wait for, and does not end"
                    if change.events and not change.state.asking and not change.state.calls:
                        self.work.wake()  # the planner may have been waiting for the history to catch up
                return True
            await self.branch.refresh()
        except RefusedError as error:
            self._refused(error.refusal)
        self.work.wake()
        return False

    def _refused(self, refusal: Refusal) -> None:
        if refusal.reached:
            self.planner.reached = refusal.reached
        elif refusal.taken:
            self.work.finished[:] = [
                replace(data, parts=jobs.with_new_ids(data.parts, refusal.taken))
                if type(data) is ev.ModelReplied
                else data
                for data in self.work.finished
            ]
        else:
            self.ended = ev.RunEnded("failed", error=CROWDED) if refusal.crowded else ev.RunEnded("cancelled")

    def _successor(self, change: Change, id: str) -> Append:
        """The thread that takes the conversation over. It begins in the commit that ends this run."""
        assert change.before.handoff is not None
        first = Change(State(), change.at)
        messages = (*self.history.messages, *self.history.unsent())
        actions.hand_over(first, self.branch.row.thread, self.branch.row.name, change.before.handoff, messages)
        return Append(self.branch.row.child(id, member=False), first)

    def _saw(self, event: ev.Event) -> None:
        """Every event passes here once it is on disk, whoever wrote it."""
        data = event.data
        if self.offered is not None and event in self.offered[0].events[:1]:
            # A commit can be on disk although its wait ended in an error, so this goes by the log.
            (change, reported), self.offered = self.offered, None
            self.work.logged(reported)
            if change.spend.model_requests:
                self.logged_until = self.now
        if self.setup.observe is not None:
            self.setup.observe(event)
        if not self.started:
            self.started = type(data) is ev.RunStarted and data.run_id == self.id
        elif type(data) is ev.RunEnded:
            self.ended = self.ended or data
        elif type(data) is ev.RunStarted:
            self.ended = self.ended or ev.RunEnded("failed", error=LOST)

    def _changed(self) -> None:
        self.stale = True
        self.work.wake()

    def _seconds(self) -> float:
        return round(max(self.now - self.logged_until, 0), 4)
