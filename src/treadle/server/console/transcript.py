"""A log's events as the items of a chat.

No call is open at an anchor of the fold, so a stretch that begins at one can be told without what came before.
"""

import json
import re
from dataclasses import dataclass, field
from datetime import datetime

from treadle.core import actions, turns
from treadle.core import events as ev
from treadle.core.content import Attachment, Reasoning, Text, arguments_of
from treadle.core.state import is_anchor
from treadle.core.text import one_line
from treadle.handoff.story import CONTINUING
from treadle.host.changes import edit_made
from treadle.server.console import markers
from treadle.server.console.markers import Marker
from treadle.store.branch import Branch

FIRST, EARLIER = 24, 200  # events, at least, that a chat opens with, and that it then loads at once
_TELLING = ("command", "file_path", "path", "pattern", "query", "url", "task", "question", "title")


@dataclass
class Item:
    kind: str  # the macro that draws it
    seqs: list[int]  # of the events that it is made from
    index: int  # among the items of its first event
    at: datetime
    text: str = ""
    fork_at: int = 0
    attachments: tuple[Attachment, ...] = ()
    marker: Marker | None = None
    steps: tuple[ev.PlanStep, ...] = ()
    # Of a call, whose result is its text:
    tool: str = ""
    arguments: str = ""
    status: str = ""  # running, waiting, done, failed, denied, skipped, lost or unknown
    begun: bool = False
    verdict: str = ""
    question: str | None = None
    member: str | None = None
    remark: "Item | None" = None  # that came with it
    edits: list[ev.FileChanged] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"{self.seqs[0]}-{self.index}"

    @property
    def gist(self) -> str:
        """What tells this call from others of its tool."""
        given = arguments_of(self.arguments) or {}
        if isinstance(diff := given.get("diff"), str) and (
            paths := re.findall(r"^--- (.+)\n\+\+\+ \1$", diff, re.MULTILINE)
        ):
            return one_line(", ".join(dict.fromkeys(paths))[:200])
        told = next((given[name] for name in _TELLING if isinstance(given.get(name), str)), None)
        if told is None:
            told = ", ".join(f"{name}: {json.dumps(value, ensure_ascii=False)[:200]}" for name, value in given.items())
        return one_line(told[:200])


class Transcript:
    def __init__(self) -> None:
        self._changed: dict[str, Item] = {}
        self._calls: dict[str, Item] = {}
        self._reply: Item | None = None  # the latest, while nothing has come after it
        self._error: ev.RunError | None = None  # which a request, its turn and its run may each end with
        self._live = False
        self._reported = False
        self._count = 0

    def take(self) -> list[Item]:
        """Those that are new or different since the last time, in order."""
        taken, self._changed = self._changed, {}
        return list(taken.values())

    def read(self, event: ev.Event) -> None:
        self._count = 0
        if is_anchor(data := event.data):
            self._live, self._error, self._reported = True, None, isinstance(data, ev.TaskReported | ev.StepReported)
        if (call := self._calls.get(getattr(data, "call_id", None) or "")) and self._follow(call, event):
            call.seqs.append(event.seq)
            self._changed[call.key] = call
        match data:
            case ev.UserMessage() if data.text.startswith(CONTINUING):
                self._add("aside", event, data.text.removeprefix(CONTINUING)).tool = "What it was told"
            case ev.UserMessage():
                files = tuple(part for part in data.parts if not isinstance(part, Text))
                self._add("message", event, data.text).attachments = files
            case ev.ModelReplied():
                self._read_reply(event, data)
            case ev.ModelFailed() if data.text.strip() not in data.error.message:  # a CLI says its error as text too
                self._add("reply", event, data.text)
            case ev.ToolStarted() if call is not None:
                call.begun = True
            case ev.MemberChanged():
                for call in [each for each in self._calls.values() if each.member == data.member]:
                    call.status, self._changed[call.key] = "waiting" if data.waiting else "running", call
            case ev.PlanChanged() if data.steps:
                self._add("plan", event).steps = data.steps
            case ev.TaskReported() if data.task or data.prompt:
                self._add("message", event, data.task or data.prompt)
            case ev.StepReported() | ev.MilestoneReported():
                self._add("step", event, data.summary)
            case ev.EndReported() if data.summary:
                self._add("reply", event, data.summary)
            case ev.MemberReported() if data.report:
                self._add("aside", event, data.report).tool = "A member has reported"
            case ev.HandedOver():
                asked = [each.text for each in data.messages if isinstance(each, ev.UserMessage) and not each.note]
                self._add("aside", event, "\n\n---\n\n".join(asked)).tool = "What had been asked"
            case ev.RunEnded(status="completed") | ev.TurnEnded(status="completed") if self._reply is not None:
                self._reply.fork_at = event.seq  # so that a fork finds nothing left to do
                self._changed[self._reply.key], self._reply = self._reply, None
        self._mark(event)

    def _mark(self, event: ev.Event) -> None:
        marker, error = markers.of(data := event.data), getattr(data, "error", None)
        if isinstance(data, ev.RunStarted):
            marker, self._live, self._error = markers.CRASHED if self._live else None, True, None
        elif isinstance(data, ev.CancelRequested) and self._reported:
            marker = markers.ASKED_TO_STOP
        elif isinstance(data, ev.RunEnded | ev.EndReported | ev.Forked | ev.TakenOver):
            self._live = False
            for call in [each for each in self._calls.values() if each.begun and each.status == "running"]:
                call.status, call.begun, self._changed[call.key] = "lost", False, call
        if isinstance(error, ev.RunError):
            marker, self._error = None if error == self._error else marker, error
        if marker is not None:
            self._add("marker", event).marker = marker
        if isinstance(data, ev.Summarised) and data.summary:
            self._add("aside", event, data.summary).tool = "The summary"

    def _read_reply(self, event: ev.Event, reply: ev.ModelReplied) -> None:
        if thought := "\n\n".join(part.text for part in reply.parts if isinstance(part, Reasoning) and part.text):
            self._add("aside", event, thought).tool = "Reasoning"
        remark = None
        if reply.text.strip():
            remark = self._reply = self._add("reply", event, reply.text)
        for call in reply.calls:
            item = self._calls[call.id] = self._add("call", event)
            item.tool, item.arguments, item.status, item.remark = call.name, call.arguments, "running", remark

    def _follow(self, call: Item, event: ev.Event) -> bool:
        match data := event.data:
            case ev.CallRevised():
                call.tool, call.arguments = data.tool, data.arguments
            case ev.ApprovalRequested() | ev.EffectUnknown():
                call.status = "waiting"
            case ev.QuestionAsked():
                call.status, call.question = "waiting", data.question
            case ev.Answered():
                refused = "unknown" if data.kind == "effect" else "denied"
                call.status, call.verdict = refused if data.verdict == "deny" else "running", markers.verdict(data)
                call.arguments = data.arguments or call.arguments
            case ev.ToolStarted() if call.status == "lost":
                call.status = "running"
            case ev.MemberStarted():
                call.member = data.member
            case ev.FileChanged():
                call.edits.append(data)
            case ev.ToolFinished():
                call.text, call.attachments = data.content, data.attachments
                _settle(call, data)
                if not call.edits and (edit := edit_made(call.tool, call.arguments, data)):
                    call.edits.append(edit)
                del self._calls[data.call_id]
                if call.remark and not self._calls:  # a fork before its results would have to ask what became of them
                    call.remark.fork_at, self._changed[call.remark.key] = event.seq, call.remark
            case _:
                return False
        return True

    def _add(self, kind: str, event: ev.Event, text: str = "") -> Item:
        item = Item(kind, [event.seq], self._count, event.at, text, event.seq)
        self._changed[item.key], self._count, self._reply = item, self._count + 1, None
        return item


def _settle(call: Item, result: ev.ToolFinished) -> None:
    """A call that may have taken effect must not look like one that failed, or it would be made again."""
    text = result.content if result.error else ""
    if call.status == "unknown" or text == actions.MAYBE_RUN or text.endswith(turns.UNKNOWN):
        call.status, call.verdict = "unknown", "May have taken effect"
    elif text == actions.NOT_RUN or text.endswith(turns.NOT_RUN):
        call.status, call.verdict = "skipped", "Did not run"
    elif call.status != "denied":
        call.status = "failed" if result.error else "done"


async def stretch(view: Branch, last: int, events: int) -> tuple[int, Transcript]:
    """Reads so many events up to `last`, and back from there to an anchor. Also gives how many come before them."""
    anchor = await view.latest(is_anchor, last - events) if last - events > FIRST or not events else None
    before, transcript = anchor.seq - 1 if anchor else 0, Transcript()
    async for page in view.pages(before, last):
        for event in page:
            transcript.read(event)
    return before, transcript
