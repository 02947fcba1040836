"""What a run does next, as a function of its branch's state.

The planner only adds events to a change. The run commits them and then does what they say, so nothing
starts that is not on disk, and recovery after a crash is this same code.
"""

import logging
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from treadle.agents import summary
from treadle.agents.builtin import ask_user
from treadle.agents.setup import Setup
from treadle.agents.team import TeamTool
from treadle.agents.tools import BaseTool, describe
from treadle.core import events as ev
from treadle.core.calls import Call, Phase
from treadle.core.change import Change
from treadle.core.history import CHARS_PER_TOKEN, History, size_of
from treadle.core.state import State
from treadle.core.usage import ReachedLimit
from treadle.store.sql import BranchRow
from treadle.store.store import new_thread_id

MAX_ATTEMPTS = 3  # of an idempotent call, before a person is asked
MAX_OVERFLOWS = 6  # in a row; each at least halves the conversation
SMALLEST_ROOM = 3000  # characters
MAX_DEPTH = 5  # of members below a root
MAX_MEMBERS = 500  # at work for one lead
MAX_HANDOFFS = 100  # of one conversation
CUT_OFF_CALL = "Your reply was cut off at the output limit, so none of its calls ran. Make them again, smaller."
CUT_OFF_ANSWER = "Your reply was cut off at the output limit. Answer again, more briefly."
_TO_TAKE_UP = (Phase.NEW, Phase.ALLOWED, Phase.LOST)

log = logging.getLogger("treadle")


class Planner:
    def __init__(
        self, run_id: str, setup: Setup, row: BranchRow, history: History, seconds: Callable[[], float]
    ) -> None:
        self.run_id = run_id
        self.setup = setup
        self.row = row
        self.history = history  # as committed, so without the change in hand
        self.seconds = seconds  # that the run has worked and not yet logged
        self.reached: ReachedLimit | None = None
        self.stalled: set[str] = set()  # members that are held up by `reached`
        self.arguments: dict[str, dict[str, Any]] = {}  # parsed, for the calls that it starts
        self.split: summary.Split | None = None  # for the summary that it asks for
        self._since = 0  # the seq of that request
        self._take_precautions = True  # until a summary fails: from then on only an overflow calls for one

    def advance(self, change: Change) -> None:
        state = change.state
        if state.asking:
            return None
        if self.setup.broken:
            return change.add(ev.RunEnded("failed", error=self.setup.broken))
        if state.calls:
            for call in list(state.calls.values()):
                if call.phase in _TO_TAKE_UP:
                    self._take_up(change, call)
            for call in state.calls.values():
                if call.phase is Phase.RUNNING:
                    return None
        if data := self._next(change):
            change.add(data)
        return None

    def _next(self, change: Change) -> ev.EventData | None:
        """With no request or call in flight: ask the model, end the run, or wait."""
        state = change.state
        if ending := self._reason_not_to_ask(change):
            if any(m.runnable and m.id not in self.stalled for m in state.members.values()):
                return None  # a run outlives the work of its members
            return ending
        return self._request(change) if self._wants_reply(state) else self._wait_or_end(change)

    def _wants_reply(self, state: State) -> bool:
        return (state.due or state.unread) and not state.calls and state.handoff is None

    def _reason_not_to_ask(self, change: Change) -> ev.RunEnded | None:
        state, limits = change.state, self.setup.limits
        if self.reached and (self.stalled or self._wants_reply(state)):
            return ev.RunEnded("budget_exhausted", self.seconds(), budget=self.reached)
        if not self._wants_reply(state):
            return None
        if (failure := state.failure) and not self._can_mend(state, failure):
            return ev.RunEnded("failed", self.seconds(), error=failure.error)
        if state.turns >= limits.max_turns:
            return self.fail("max_turns", f"the run has made {limits.max_turns} model requests; run again to carry on")
        return None

    def _can_mend(self, state: State, failure: ev.ModelFailed) -> bool:
        if failure.error.code == "context_overflow":
            return state.overflows <= MAX_OVERFLOWS
        # A summary that was only a precaution can be done without.
        return self._may_retry(state, failure) or (state.summarising and not state.overflows)

    def _may_retry(self, state: State, failure: ev.ModelFailed) -> bool:
        return failure.retryable and state.failures <= self.setup.limits.model_retries

    def _wait_or_end(self, change: Change) -> ev.EventData | None:
        state, limits = change.state, self.setup.limits
        if any(member.runnable for member in state.members.values()):
            return None
        if state.calls or state.members:
            return ev.RunEnded("parked", self.seconds(), pending=state.addresses)
        if state.handoff is not None:  # the run copies the conversation from the history, so that must be up to date
            return None if change.events else ev.RunEnded("handed_off", self.seconds(), to_thread=new_thread_id())
        assert state.reply is not None
        if state.reply.stop == "cut_off":
            change.add(ev.OutputRejected(CUT_OFF_ANSWER))
            return self.fail("output_truncated", "the answer was cut off at the model's output limit")
        try:
            self.setup.output.parse(text := state.reply.text)
        except Exception as error:
            change.add(ev.OutputRejected(f"That answer is not valid: {describe(error)}\nGive the corrected JSON."))
            if state.repairs > limits.output_retries:
                return self.fail("output_invalid", f"after {limits.output_retries} repairs: {describe(error)}")
            return self._next(change)
        return ev.RunEnded("completed", self.seconds(), text)

    def _request(self, change: Change) -> ev.EventData | None:
        state, members = change.state, change.state.members
        if self._needs_room(state):
            if change.events:  # the split is made from the history
                return None
            if (split := self._split(state)) and split.older:
                self.split, self._since = split, state.seq + 1
                return ev.ModelRequested(self.seconds(), state.start, tuple(members.values()), summary=True)
            if split:
                change.add(self._summarised(change, split, "", state.seq))
            elif state.failure and state.overflows:
                why = state.failure.error.message
                return self.fail(
                    "context_overflow", f"the newest message is too long by itself, or with what must be kept. {why}"
                )
        # Listing the members now and then keeps the fold short, at a constant cost for each request.
        listed = len(members) <= 4 or state.turns % len(members) == 0
        return ev.ModelRequested(self.seconds(), state.start, tuple(members.values()) if listed else None)

    def _needs_room(self, state: State) -> bool:
        if (failure := state.failure) is not None:
            retry = self._may_retry(state, failure)
            self._take_precautions &= retry or not state.summarising
            return failure.error.code == "context_overflow" or (state.summarising and retry)
        window = self.setup.model.window
        return self._take_precautions and window is not None and state.context > window * summary.FULL

    def _split(self, state: State) -> summary.Split | None:
        messages = [*self.history.messages, *self.history.unsent()]
        room = sum(map(size_of, messages))
        if (window := self.setup.model.window) is not None:
            fixed = len(self.setup.instructions) + len(repr(self.setup.specs))
            room = min(room, max(window * CHARS_PER_TOKEN - fixed, window))
        # Each overflow after the first halves the room. The last tries must fit any window, whatever they began at.
        last_tries = SMALLEST_ROOM * 4 ** (MAX_OVERFLOWS - state.overflows)
        return summary.split(messages, min(room >> max(state.overflows - 1, 0), last_tries))

    def _summarised(self, change: Change, split: summary.Split, text: str, since: int) -> ev.Summarised:
        team = dict(self.history.team)
        change.old_ids = list(self.history.call_ids)
        return ev.Summarised(since, split.messages(text, since, team, list(change.state.members)), team, text)

    def summary_from(self, change: Change, reply: ev.ModelReplied) -> ev.Summarised | ev.ModelFailed:
        assert self.split is not None
        if not reply.text.strip():
            error = ev.RunError("summary_failed", "the conversation is too long, and the model gave no summary of it")
            return ev.ModelFailed(error, change.state.overflows > 0, "", reply.tokens, reply.cost_usd)
        return replace(
            self._summarised(change, self.split, reply.text, self._since), tokens=reply.tokens, cost_usd=reply.cost_usd
        )

    def fail(self, code: str, message: str) -> ev.RunEnded:
        return ev.RunEnded("failed", self.seconds(), error=ev.RunError(code, message))

    def repeatable(self, call: Call) -> bool:
        """The code may have changed since the call began, so both its versions must allow a repeat."""
        tool = self.setup.tools.get(call.tool)
        return bool(tool and tool.idempotent and call.started and call.started.idempotent)

    def _take_up(self, change: Change, call: Call) -> None:
        tool, reply = self.setup.tools.get(call.tool), change.state.reply
        if call.phase is Phase.LOST and not (self.repeatable(call) and call.attempts < MAX_ATTEMPTS):
            return change.add(ev.EffectUnknown(call.id))
        if reply is not None and reply.stop == "cut_off":
            return _refuse(change, call, CUT_OFF_CALL)
        if tool is None:
            known = ", ".join(self.setup.tools) or "none"
            return _refuse(change, call, f"There is no tool {call.tool[:100]!r}. The tools are: {known}.")
        try:
            arguments = tool.parse(call.arguments)
        except Exception as error:
            return _refuse(change, call, f"Bad arguments for {tool.name}: {describe(error)}")
        if tool is ask_user:
            return change.add(ev.QuestionAsked(call.id, arguments["question"], tuple(arguments["choices"] or ())))
        if isinstance(tool, TeamTool):
            return (self._hand_off if tool.handoff else self._delegate)(change, call, tool.agent, **arguments)
        if call.phase is Phase.NEW and _needs_approval(tool, arguments):
            return change.add(ev.ApprovalRequested(call.id))
        self.arguments[call.id] = arguments
        key = call.started.key if call.started else f"{self.run_id}-{change.state.seq}"
        return change.add(ev.ToolStarted(call.id, key, tool.idempotent))

    def _delegate(
        self, change: Change, call: Call, agent: str, task: str, background: bool, member: str | None
    ) -> None:
        working = change.state.members
        if not task.strip():
            return _refuse(change, call, "The task is empty.")
        if member and self.history.team.get(member) != agent:
            return _refuse(change, call, f"You have no member {member[:100]!r} of {agent}. Leave it out to start one.")
        if member in working:
            return _refuse(change, call, f"Member {member} is still at work. Wait for its report.")
        if len(self.row.leads) >= MAX_DEPTH:
            return _refuse(change, call, f"Members go no deeper than {MAX_DEPTH} levels. Do this yourself.")
        if len(working) >= MAX_MEMBERS:
            return _refuse(change, call, f"{MAX_MEMBERS} members are at work already. Wait for their reports.")
        # The id follows from the call, so a replay finds the same. Only a fork can be told to make a call again.
        id = member or new_thread_id(self.row.thread, call.id, self.row.name if call.phase is Phase.ALLOWED else "")
        change.add(ev.MemberStarted(call.id, id, agent, task, background))
        if background:
            change.add(ev.ToolFinished(call.id, f"Member {id} is at work, and will send you its report."))
        return None

    def _hand_off(self, change: Change, call: Call, agent: str, note: str) -> None:
        if chosen := change.state.handoff:
            return _refuse(change, call, f"The conversation is already going to {chosen.agent}.")
        if len(self.row.ancestors) >= MAX_HANDOFFS:
            return _refuse(
                change, call, f"This conversation has been handed off {MAX_HANDOFFS} times, which is the limit."
            )
        change.add(ev.HandoffChosen(agent, note))
        return change.add(ev.ToolFinished(call.id, f"The conversation goes to {agent}."))


def _refuse(change: Change, call: Call, why: str) -> None:
    change.add(ev.ToolFinished(call.id, why, error=True))


def _needs_approval(tool: BaseTool, arguments: dict[str, Any]) -> bool:
    try:
        return tool.needs_approval(arguments)
    except Exception:
        log.exception("The predicate of %s failed, so a person is asked", tool.name)
        return True
