"""What a run does next, as a function of its branch's state.

The planner only adds events to a change. The run commits them and then does what they say, so nothing
starts that is not on disk, and recovery after a crash is this same code.
"""

import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from treadle.agents.builtin import ask_user
from treadle.agents.output import Output
from treadle.agents.tools import Tool, describe
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.state import Call, Phase
from treadle.core.usage import ReachedLimit

MAX_ATTEMPTS = 3  # of an idempotent call, before a person is asked
CUT_OFF_CALL = "Your reply was cut off at the output limit, so none of its calls ran. Make them again, smaller."
CUT_OFF_ANSWER = "Your reply was cut off at the output limit. Answer again, more briefly."

log = logging.getLogger("treadle")


@dataclass(frozen=True)
class Rules:
    """What the planner needs to know of an agent."""

    tools: Mapping[str, Tool[..., Any]]
    output: Output
    output_retries: int
    max_turns: int
    model_retries: int


@dataclass
class Planner:
    rules: Rules
    seconds: Callable[[], float]  # that the run has worked and not yet logged
    reached: ReachedLimit | None = None
    arguments: dict[str, dict[str, Any]] = field(default_factory=dict)  # parsed, for the calls that it starts

    def advance(self, change: Change) -> None:
        state = change.state
        if state.asking:
            return
        if state.calls:
            for call in list(state.calls.values()):
                if call.phase is not Phase.RUNNING and call.phase is not Phase.WAITING:
                    change.add(self._take_up(call, state.reply))
            if any(call.phase is Phase.RUNNING for call in state.calls.values()):
                return
        change.add(self._next(change))

    def _next(self, change: Change) -> ev.EventData:
        """With nothing in flight: end the run, or ask the model."""
        state, rules = change.state, self.rules
        if state.calls:
            return ev.RunEnded("parked", self.seconds(), pending=state.addresses)
        if state.failure and not (state.failure.retryable and state.failures <= rules.model_retries):
            return ev.RunEnded("failed", self.seconds(), error=state.failure.error)
        if state.reply and not state.due and not state.unread:
            if state.reply.stop == "cut_off":
                change.add(ev.OutputRejected(CUT_OFF_ANSWER))
                return self.fail("output_truncated", "the answer was cut off at the model's output limit")
            try:
                rules.output.parse(text := state.reply.text)
                return ev.RunEnded("completed", self.seconds(), text)
            except Exception as error:
                change.add(ev.OutputRejected(f"That answer is not valid: {describe(error)}\nGive the corrected JSON."))
                if state.repairs > rules.output_retries:
                    return self.fail("output_invalid", f"after {rules.output_retries} repairs: {describe(error)}")
        if self.reached:
            return ev.RunEnded("budget_exhausted", self.seconds(), budget=self.reached)
        if state.turns >= rules.max_turns:
            return self.fail("max_turns", f"the run has made {rules.max_turns} model requests; run again to carry on")
        return ev.ModelRequested(self.seconds())

    def fail(self, code: str, message: str) -> ev.RunEnded:
        return ev.RunEnded("failed", self.seconds(), error=ev.RunError(code, message))

    def _take_up(self, call: Call, reply: ev.ModelReplied | None) -> ev.EventData:
        tool = self.rules.tools.get(call.tool)
        if call.phase is Phase.LOST and not (self.repeatable(call) and call.attempts < MAX_ATTEMPTS):
            return ev.EffectUnknown(call.id)
        if reply is not None and reply.stop == "cut_off":
            return ev.ToolFinished(call.id, CUT_OFF_CALL, error=True)
        if tool is None:
            known = ", ".join(self.rules.tools) or "none"
            return ev.ToolFinished(
                call.id, f"There is no tool {call.tool[:100]!r}. The tools are: {known}.", error=True
            )
        try:
            arguments = tool.parse(call.arguments)
        except Exception as error:
            return ev.ToolFinished(call.id, f"Bad arguments for {tool.name}: {describe(error)}", error=True)
        if tool is ask_user:
            return ev.QuestionAsked(call.id, arguments["question"], tuple(arguments["choices"] or ()))
        if call.phase is Phase.NEW and _needs_approval(tool, arguments):
            return ev.ApprovalRequested(call.id)
        self.arguments[call.id] = arguments
        return ev.ToolStarted(call.id, call.started.key if call.started else os.urandom(12).hex(), tool.idempotent)

    def repeatable(self, call: Call) -> bool:
        """The code may have changed since the call began, so both its versions must allow a repeat."""
        tool = self.rules.tools.get(call.tool)
        return bool(tool and tool.idempotent and call.started and call.started.idempotent)


def _needs_approval(tool: Tool[..., Any], arguments: dict[str, Any]) -> bool:
    try:
        return tool.needs_approval(arguments)
    except Exception:
        log.exception("The predicate of %s failed, so a person is asked", tool.name)
        return True
