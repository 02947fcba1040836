"""Events, addresses and usage as lines for people."""

import json
import shlex
from collections.abc import Iterator

from msgspec import Struct

from treadle import settings
from treadle.cli.terminal import brief, say
from treadle.core import events as ev
from treadle.core.content import Text
from treadle.core.parking import Pending
from treadle.core.usage import Usage
from treadle.store.listing import ThreadInfo
from treadle.store.thread import Thread

_HEADINGS = {
    "approval": "{tool} needs your approval:",
    "effect": "{tool} was interrupted after it had started, so nobody knows whether it took effect:",
}


class Narrator:
    """Tells a log's events. When `live`, it leaves out what was streamed, and the person's own acts."""

    def __init__(self, *, live: bool) -> None:
        self._live = live
        self._tools: dict[str, str] = {}

    def tell(self, event: ev.Event) -> None:
        for text, colour in self._lines(event.data):
            if self._live:
                say(text, err=True, fg=colour, dim=colour is None)
            else:
                say(f"{event.seq:>4}  ", nl=False, dim=True)
                say(text.replace("\r\n", "\n").replace("\n", "\n      "), fg=colour, dim=colour is None)

    def _lines(self, data: ev.EventData) -> list[tuple[str, str | None]]:
        match data:
            case ev.ModelReplied():
                self._tools |= {call.id: call.name for call in data.calls}
                return [
                    *([(data.text, "reset")] if data.text and not self._live else []),
                    *([(f"[{data.stop.replace('_', ' ')}]", "yellow")] if data.stop != "end" else []),
                    *[(f"→ {brief(f'{call.name} {call.arguments}')}", None) for call in data.calls],
                ]
            case ev.ToolFinished():
                line = brief(f"{self._tools.pop(data.call_id, data.call_id)}: {data.content[:1000]}")
                return [(f"✗ {line}", "red") if data.error else (f"← {line}", None)]
            case ev.ToolInterrupted():
                return [(f"✗ {self._tools.get(data.call_id, data.call_id)}: {data.reason}", "yellow")]
            case ev.ModelFailed() if data.retryable or not self._live:
                own = data.text.strip() not in data.error.message  # a coding CLI says its error as text too
                shown = [(data.text, "reset")] if own and not self._live else []
                return [*shown, (f"[{data.error.message}]", "yellow")]
            case ev.MemberStarted():
                return [(f"member {data.member} ({data.agent}) takes a task", None)]
            case ev.MemberReported() if data.report:
                return [(f"← {brief(f'member {data.member}, {data.status}: {data.report[:1000]}')}", None)]
            case ev.Summarised():
                return [
                    ("[older messages were summarised]" if data.summary else "[long results were shortened]", "yellow")
                ]
            case ev.RunEnded() if data.to_thread:
                return [(f"handed off to thread {data.to_thread}", "yellow")]
            case ev.CallRevised():
                self._tools[data.call_id] = data.tool
                return [(f"→ {brief(f'{data.tool} {data.arguments}')}", None)]
            case ev.FileChanged():
                marks = [line[:1] for line in data.diff.split("\n")]
                return [(f"± {data.path} (+{marks.count('+')} -{marks.count('-')})", None)]
            case ev.PlanChanged():
                return [(f"[{'x' if step.status == 'completed' else ' '}] {step.content}", None) for step in data.steps]
            case ev.MilestoneReported():
                return [(data.summary, None)]
            case ev.ConversationOpened() if data.unmatched:
                now = f"its mode {data.mode} may allow more" if data.mode else "it has no modes"
                return [(f"[this runner has nothing like the mode {data.unmatched}, and {now}]", "yellow")]
            case ev.ModeChanged():
                return [(f"[its permission mode is now {data.mode}]", "yellow")]
            case ev.ContinuedFromHandoff():
                source = (
                    data.path if data.source == "file" else f"thread {data.thread}" if data.thread else "the transcript"
                )
                return [(f"[continued from {source}{data.reason and f'; {data.reason}'}]", "yellow")]
            case ev.Answered() if self._live and data.by == "grant":
                return [(f"always allowed, by grant {data.grant}", None)]
            case ev.OutputRejected():
                return [(f"[{brief(data.reason)}]", "yellow")]
        return [] if self._live else self._acts(data)

    def _acts(self, data: ev.EventData) -> list[tuple[str, str | None]]:
        match data:
            case ev.UserMessage():
                return [(f"> {part.text if isinstance(part, Text) else repr(part)}", "cyan") for part in data.parts]
            case ev.QuestionAsked():
                return [(f"? {data.question}", "yellow")]
            case ev.ApprovalRequested():
                return [(f"{self._tools.get(data.call_id, data.call_id)} asks for approval", "yellow")]
            case ev.EffectUnknown():
                return [(f"the effect of {self._tools.get(data.call_id, data.call_id)} is unknown", "yellow")]
            case ev.Answered():
                detail = brief(data.arguments or data.text or (data.grant and f"always ({data.grant})"))
                return [(f"{data.by}: {data.verdict} {detail}".rstrip(), "cyan")]
            case ev.CancelRequested():
                return [(f"{data.by}: cancel", "cyan")]
            case ev.StateChanged():
                return [(f"{data.by}: {data.action}" + (f" in {data.to_thread}" if data.to_thread else ""), "cyan")]
            case ev.ConversationOpened():
                facts = [
                    "resumed" if data.resumed else "began",
                    data.folder,
                    data.model,
                    data.mode and f"{data.mode} mode",
                ]
                return [(" · ".join(filter(None, facts)), None)]
            case ev.TurnEnded() if data.status != "completed":
                return [(f"turn {data.status}" + (f": {data.error.code}" if data.error else ""), "yellow")]
            case ev.TakenOver():
                return [(f"{data.by}: took the thread over from its terminal", "cyan")]
            case ev.ReportingBegan() if data.cli is not None:
                return [(f"{data.by}: took the thread to a terminal", "cyan")]
            case ev.HandoffWritten():
                return [(f"wrote {data.path}", None)]
            case ev.RunEnded() if data.by and not (data.budget or data.pending):
                why = f": {data.error.code}: {data.error.message}" if data.error else ""
                return [(f"run ended by {data.by}{why}", "red" if why else None)]
            case ev.HandedOver():
                return [(f"handed over from thread {data.source}, with {len(data.messages) - 1} messages", "yellow")]
            case ev.TaskReported() if data.task or data.prompt:
                return [(f"task: {data.task}" if data.task else f"> {data.prompt}", "cyan")]
            case ev.StepReported():
                return [(data.summary, "reset" if data.by == "agent" else None)]
            case ev.EndReported():
                said = [(data.summary, "reset")] if data.summary else []
                return [*said, (f"{data.by}: {data.outcome}", "red" if data.outcome == "failed" else None)]
            case ev.Forked():
                return [(f"forked from {data.parent}", None)]
            case ev.RunEnded():
                why = data.error.code if data.error else data.budget.limit if data.budget else ""
                return [(f"{data.status.replace('_', ' ')}: {why}".removesuffix(": "), "red" if why else None)]
        return []


def show_pending(pending: Pending, *, err: bool) -> None:
    """Show in full what is asked: an approval covers exactly these arguments."""
    if pending.member is not None:
        say(f"From member {pending.member}:", err=err, dim=True)
    if pending.question is not None:
        say(pending.question, err=err, fg="yellow", bold=True)
        for number, choice in enumerate(pending.choices, 1):
            say(f"  {number}. {choice}", err=err)
        return
    say(_HEADINGS[pending.kind].format(tool=pending.tool), err=err, fg="yellow", bold=True)
    for name, value in pending.arguments.items():
        if isinstance(value, str) and "\n" in value:
            say(f"  {name}:\n    | " + value.replace("\n", "\n    | "), err=err)
        else:
            say(f"  {name}: {json.dumps(value, ensure_ascii=False)}", err=err)


def show_waiting(thread: Thread, waiting: list[Pending], *, err: bool) -> None:
    """Each address, with the commands that answer it."""
    for pending in waiting:
        show_pending(pending, err=err)
        ways: dict[str, list[tuple[str, ...]]] = {
            "approval": [("approve",), ("deny",)],
            "input": [("answer", "TEXT")],
            "effect": [("resolve", "RESULT"), ("retry",), ("deny",)],
        }
        for verb, *rest in ways[pending.kind]:
            say(f"  $ {command(thread, verb, thread.id, pending.id, *rest)}", err=err)
        if pending.rule:
            say(f"  With --always thread or --always node, it may always {brief(pending.rule)}", err=err, dim=True)


def command(thread: Thread, verb: str, *words: str) -> str:
    """A command line that acts on this branch, in this store."""
    own_store = thread.store.location != settings.store_location()
    branch = ["--branch", thread.branch] if thread.branch != "main" else []
    dashed = verb not in ("run", "fork") and any(word.startswith("-") for word in words)  # as a call's id may be
    guard = ["--"] if dashed else []
    line = shlex.join(["treadle", verb, *branch, *guard, *words])
    return f"TREADLE_STORE={shlex.quote(settings.as_argument(thread.store.location))} {line}" if own_store else line


def carry_on(thread: Thread) -> str:
    return command(thread, "run", "--thread", thread.id)


class Node(Struct):
    thread: ThreadInfo
    usage: Usage  # with that of its own members
    members: list["Node"]


async def member_tree(thread: Thread) -> list[Node]:
    return [
        Node(await member.info(), await member.usage(), await member_tree(member)) for member in await thread.members()
    ]


def tree_lines(nodes: list[Node], indent: str = "") -> Iterator[str]:
    for node in nodes:
        stem, below = ("└─ ", "   ") if node is nodes[-1] else ("├─ ", "│  ")
        facts = [node.thread.agent, node.thread.id, state_label(node.thread), usage_line(node.usage, context=False)]
        yield f"{indent}{stem}{' · '.join(facts)} · {brief(node.thread.name, 40)}"
        yield from tree_lines(node.members, indent + below)


def state_label(info: ThreadInfo, *, shared: bool = False) -> str:
    if info.stranded and shared:  # on one machine, it is usual to carry a thread on by hand
        return "stranded"
    if info.attached and info.state == "suspended":
        return "attached"
    idle = info.state == "running" and not info.working
    return "orphaned" if info.orphaned else "waiting" if info.waiting else "idle" if idle else info.state


def usage_line(usage: Usage, *, context: bool = True) -> str:
    parts = [
        f"{usage.model_requests} request{'s' * (usage.model_requests != 1)}",
        f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out",
        "price unknown" if usage.cost_usd is None else f"${usage.cost_usd:.4f}",
    ]
    if context and usage.context.fraction is not None:
        parts.append(f"context {usage.context.fraction:.0%} full")
    return " · ".join(parts)
