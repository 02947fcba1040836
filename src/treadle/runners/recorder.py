"""What a CLI says, as events. They wait here until the run has committed them."""

import math
import time
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.content import Reasoning, Text, ToolCall
from treadle.core.text import encodable
from treadle.core.usage import Tokens
from treadle.runners import dialects
from treadle.runners.calls import CliCall
from treadle.runners.dialects import dig, text_of
from treadle.runners.link import Ask, Reply
from treadle.runners.opening import Conversation, config_option, explain

MAX_REPLY = 2**20  # characters, after which the text so far is logged
MAX_CALLS = 1000  # that are remembered once they are done
SETTLE_SECONDS = 1.0
_SHORT = {
    "max_tokens": "the answer was cut off at the model's output limit",
    "max_turn_requests": "the turn has made as many model requests as the CLI allows",
    "refusal": "the model refused to go on",
}
_BROKE_OFF = ev.RunError("runner_error", "the reply broke off, and the CLI has asked its model again")


class Recorder:
    def __init__(self, conversation: Conversation, cli: ev.Cli, emit: Callable[[str], None]) -> None:
        self.out: list[ev.EventData] = []
        self.asks: dict[str, Ask] = {}  # that are open, by call
        self.own: set[str] = set()  # those for Treadle's harmless tools
        self.spoke = False  # in this turn
        self._opened, self._dialect, self._emit = conversation.event, conversation.greeting.dialect, emit
        self._calls: dict[str, CliCall] = {}  # by the CLI's id
        self._parts: list[tuple[bool, list[str]]] = []  # of the open reply: whether it is reasoning, and its pieces
        self._size = 0
        self._message: object = None
        self._failed = False
        self._mode, self._model = self._opened.mode, self._opened.model
        self._usage = ev.UsageReported(cli.used if self._opened.resumed else 0, cli.size, 0.0, self._opened.total_usd)
        self._context: tuple[int, int | None] | None = None  # which counts only if its request turns out well
        self._context_at = self._text_at = 0.0

    def begin_turn(self) -> None:
        self.spoke = self._failed = False
        if self._dialect.reports_cost is False:  # or its thread would seem free until the turn's end
            self.out.append(replace(self._usage, cost_usd=None))

    def update(self, params: dict[str, Any]) -> bool:
        """False if it has to come again after a commit: text is streamed, so what comes before it is logged first."""
        update = params.get("update")
        if not isinstance(update, dict) or params.get("sessionId") != self._opened.session:
            return True
        kind, nested = update.get("sessionUpdate"), "_meta" in update and dig(update, dialects.OF_SUBAGENT)
        if kind in ("agent_message_chunk", "agent_thought_chunk") and not nested:
            return self._chunk(update, thought=kind == "agent_thought_chunk")
        if kind in ("tool_call", "tool_call_update"):
            self._call(update, new=kind == "tool_call")
        elif kind == "usage_update" and not nested:
            self._use(update)
        elif kind == "plan" and isinstance(entries := update.get("entries"), list) and not nested:
            self.flush()
            steps = [ev.PlanStep(str(dig(e, ("content",))), str(dig(e, ("status",)) or "pending")) for e in entries]
            self.out.append(ev.PlanChanged(tuple(steps)))
        elif kind == "current_mode_update":
            self._change_mode(update.get("currentModeId"))
        elif kind == "config_option_update":
            self._change_mode(dig(config_option(update, "mode"), ("currentValue",)))
            self._change_model(dig(config_option(update, "model"), ("currentValue",)))
        elif dig(update, dialects.FAILED[0]) == dialects.FAILED[1]:
            self._failed = True
        return True

    def ask(self, ask: Ask) -> None:
        given = ask.params.get("toolCall")
        given = given if isinstance(given, dict) else {}
        call = self._calls.setdefault(str(given.get("toolCallId")), CliCall(Path(self._opened.folder), self._dialect))
        if call.asked and call.id:  # an answer is for one question, so this is another call in the log
            self.out.append(ev.ToolFinished(call.id, "It asks for a further permission."))
            call.id = ""
        call.update({**given, "status": "pending"})
        call.asked = self.spoke = True
        self._log(call)
        self.asks[call.id] = ask
        if option(ask, "allow_once") is None:
            problem = "Treadle denied this call: the CLI offers no way to allow it just once."
            self.out.append(ev.ToolFinished(call.id, problem, error=True))
            return
        self.out.append(ev.ApprovalRequested(call.id, call.rule()))
        if call.harmless:
            self.own.add(call.id)

    def keep_only(self, open_calls: Container[str]) -> None:
        """The others have their result in the log, so more news of them is passed over."""
        for call in self._calls.values():
            if call.id not in open_calls and not call.done:
                call.retire()

    def finish(self, reply: Reply | ev.RunError, *, cancelled: bool) -> ev.TurnEnded:
        stop = str(dig(reply.result, ("stopReason",)) or "") if isinstance(reply, Reply) else ""
        error = None if cancelled else reply if isinstance(reply, ev.RunError) else self._error(reply, stop)
        cancelled |= stop == "cancelled" and error is None
        if error is not None and stop not in _SHORT:
            self._context = None
            self._discard(error)  # a CLI tells of its error as if it were an answer
        self.flush("interrupted" if cancelled else "cut_off" if stop == "max_tokens" else "end")
        self._confirm()
        if isinstance(reply, Reply):
            self.count(reply)
        return ev.TurnEnded("cancelled" if cancelled else "failed" if error else "completed", error=error)

    def count(self, reply: Reply) -> None:
        tokens = _tokens(dig(reply.result, ("usage",)), self._dialect)
        priced = self._dialect.reports_cost or self._usage.total_usd is not None
        if tokens or not (priced or reply.error):
            self.out.append(replace(self._usage, cost_usd=0.0 if priced else None, tokens=tokens or Tokens()))

    def flush(self, stop: ev.Stop = "end", *calls: ToolCall) -> None:
        if parts := (*self._take(), *calls):
            self.out.append(ev.ModelReplied(parts, self._model, Tokens(), None, stop, origin=ev.FROM_CLI))

    def settle(self, *, in_turn: bool) -> float:
        """Log what has had nothing after it for a while. Gives the seconds until there may be more of that."""
        now, waits = time.monotonic(), [math.inf]
        if self._context is not None:
            if in_turn and (left := self._context_at + SETTLE_SECONDS - now) > 0:
                waits.append(left)
            else:
                self._confirm()
        if self._parts and not in_turn:  # from work in the background, which has no end that we hear of
            if (left := self._text_at + SETTLE_SECONDS - now) > 0:
                waits.append(left)
            else:
                self.flush()
        return min(waits)

    def _chunk(self, update: dict[str, Any], *, thought: bool) -> bool:
        if not (text := text_of(update.get("content"))):
            return True
        notice = self._dialect.mode_notice
        # A model could write the same words, but not while one of its calls is running.
        if notice and text.startswith(notice) and not all(call.done for call in self._calls.values()):
            self._change_mode(text.removeprefix(notice))
            return True
        if not thought:
            if self._size and dig(update, dialects.BEGINS_AGAIN) is True:
                self._discard(_BROKE_OFF, retryable=True)
            if (self._size and update.get("messageId") != self._message) or self._size > MAX_REPLY:
                self.flush()
            if self.out:
                return False
            self._message, self._size = update.get("messageId"), self._size + len(text)
            self._emit(encodable(text))
        if not self._parts or self._parts[-1][0] != thought:
            self._parts.append((thought, []))
        self._parts[-1][1].append(text)
        self.spoke, self._text_at = True, time.monotonic()
        return True

    def _take(self) -> list[Text | Reasoning]:
        parts, self._parts, self._size = self._parts, [], 0
        return [Reasoning("".join(pieces)) if thought else Text("".join(pieces)) for thought, pieces in parts]

    def _discard(self, error: ev.RunError, *, retryable: bool = False) -> None:
        if said := "".join(part.text for part in self._take() if isinstance(part, Text)):
            self.out.append(ev.ModelFailed(error, retryable, said))

    def _call(self, update: dict[str, Any], *, new: bool) -> None:
        call = self._calls.get(id := str(update.get("toolCallId")))
        if call is None and not new and "title" not in update:
            return  # it says nothing of what the call is
        if call is None or (call.done and new):
            self._calls.pop(id, None)
            call = self._calls[id] = CliCall(Path(self._opened.folder), self._dialect)
            if len(self._calls) > MAX_CALLS and self._calls[oldest := next(iter(self._calls))].done:
                del self._calls[oldest]
        elif call.done:
            return
        call.update(update)
        self.spoke = True
        # Claude Code announces a call before the model has written its input.
        unwritten = update.get("rawInput") == {} and call.fields.get("status", "pending") == "pending"
        if not call.id and not unwritten:
            self._log(call)
        elif call.id and call.done and not call.asked and "rawInput" in call.fields and (revised := call.revision()):
            self.out.append(revised)
        if call.done:
            self.out += [*(call.changes() if call.fields["status"] == "completed" else ()), call.result()]
            call.retire()

    def _log(self, call: CliCall) -> None:
        self._confirm()
        if not call.id:
            self.flush("end", call.begin())
        elif revised := call.revision():
            self.out.append(revised)

    def _use(self, update: dict[str, Any]) -> None:
        if used := _count(update.get("used")):
            self._context_at = self._context_at if self._context else time.monotonic()
            self._context = used, _count(update.get("size")) or None
        total, before = dig(update, ("cost", "amount")), self._usage.total_usd
        if dig(update, ("cost", "currency")) == "USD" and type(total) in (int, float) and 0 <= total < 1e9:
            if total == before or (not total and before):
                return
            cost = total if before is None or total < before else total - before  # it has begun to count anew
            self._usage = replace(self._usage, total_usd=float(total))
            self.out.append(replace(self._usage, cost_usd=round(float(cost), 10)))

    def _confirm(self) -> None:
        context, self._context = self._context, None
        if context is not None and context != (self._usage.used, self._usage.size):
            self._usage = replace(self._usage, used=context[0], size=context[1])
            self.out.append(self._usage)

    def _change_mode(self, mode: object) -> None:
        """Not for a CLI that has offered none, which could never be put into that mode again."""
        if isinstance(mode, str) and mode and self._mode not in ("", mode):
            self._mode = mode
            self.out.append(ev.ModeChanged(mode))

    def _change_model(self, model: object) -> None:
        if isinstance(model, str) and model != self._model:
            self.flush()
            self._model = model

    def _error(self, reply: Reply, stop: str) -> ev.RunError | None:
        if (error := reply.error) is not None:
            return ev.RunError(dialects.error_code(error.code, text := explain(error)[:2000], error.data), text)
        if self._failed:  # what it said last is no answer, but the error
            said = "".join(self._parts[-1][1]).strip()[-2000:] if self._parts else "its provider failed"
            return ev.RunError(dialects.error_code(None, said, None), said)
        if stop in _SHORT:
            return ev.RunError(stop, _SHORT[stop])
        if stop in ("end_turn", "cancelled"):
            return None
        return ev.RunError("runner_error", f"it ended the turn for a reason that the protocol lacks: {stop[:100]!r}")


def option(ask: Ask, kind: str) -> str | None:
    """Their ids differ between CLIs."""
    options = dialects.objects(ask.params.get("options"))
    return next((str(each.get("optionId")) for each in options if each.get("kind") == kind), None)


def ends_run(ended: ev.TurnEnded) -> bool:
    return ended.error is not None and ended.error.code not in _SHORT


def _count(value: object) -> int:
    return value if type(value) is int and 0 <= value < 2**40 else 0


def _tokens(usage: Any, dialect: dialects.Dialect) -> Tokens | None:
    if not isinstance(usage, dict):
        return None
    given, output, thought, read, written = (
        _count(usage.get(f"{name}Tokens")) for name in ("input", "output", "thought", "cachedRead", "cachedWrite")
    )
    if dialect.counts_as_google:
        return Tokens(given, output + thought, read, written)
    return Tokens(given + read + written, output, read, written)
