"""A branch's log as text for a model, whichever driver wrote it."""

from collections import deque
from collections.abc import AsyncIterator, Callable, Container, Iterator
from typing import Literal

from treadle.core import events as ev
from treadle.core.content import Text
from treadle.store.branch import Branch

Kind = Literal["User", "Assistant", "Tool call", "Tool result", "Note"]
Entry = tuple[Kind, str]

SHORT = {"User": 600, "Assistant": 300, "Tool call": 120, "Tool result": 80, "Note": 200}


async def events(branch: Branch, after: int = 0) -> AsyncIterator[ev.Event]:
    async for page in branch.pages(after, branch.state.seq):
        for event in page:
            yield event


def entries(data: ev.EventData) -> Iterator[Entry]:
    match data:
        case ev.UserMessage():
            text = "\n\n".join(p.text if isinstance(p, Text) else f"[attached: {p!r}]" for p in data.parts)
            yield "Note" if data.note else "User", text
        case ev.ModelReplied():
            if data.text.strip():
                yield "Assistant", data.text + ("\n[Interrupted by the user.]" if data.stop == "interrupted" else "")
            yield from (("Tool call", f"{call.name} {call.arguments}") for call in data.calls)
        case ev.CallRevised():
            yield "Tool call", f"(more exactly) {data.tool} {data.arguments}"
        case ev.ToolFinished():
            yield "Tool result", data.content
        case ev.MemberReported() if data.report:
            yield "Tool result", data.report
        case ev.Answered() if data.text and data.verdict in ("answer", "deny"):
            yield "User", f"({'In answer to a question' if data.kind == 'input' else 'Denying a call'}) {data.text}"
        case ev.PlanChanged():
            yield "Note", f"The plan:\n{plan(data)}"
        case ev.HandedOver():
            for message in data.messages:
                yield from entries(message)
        case ev.TaskReported() if data.prompt or data.task:
            yield ("User", data.prompt) if data.prompt else ("Note", f"The task: {data.task}")
        case ev.StepReported() | ev.MilestoneReported():
            yield "Note", data.summary
        case ev.EndReported() if data.summary:
            yield "Assistant", data.summary
        case ev.RunEnded(error=ev.RunError() as error):
            yield "Note", f"The work broke off here ({error.code})."


def plan(data: ev.PlanChanged) -> str:
    marks = {"completed": "- [x] {}", "in_progress": "- [ ] {} (in progress)"}
    return "\n".join(marks.get(step.status, "- [ ] {}").format(step.content) for step in data.steps)


def clip(text: str, size: int) -> str:
    """Its start and its end."""
    if len(text) <= size + 40:
        return text
    tail = size // 4
    return f"{text[: size - tail]} […{len(text) - size:,} characters left out…] {text[len(text) - tail :]}"


async def transcript(
    branch: Branch,
    size: int,
    *,
    after: int = 0,
    without: Container[int] = (),
    redact: Callable[[str], str] | None = None,
) -> str:
    """All of it if it fits in `size` characters. If not, the oldest is shortened, then left out, but for the first
    request. Memory does not grow with the log. With `redact` it is for a file, and has nothing of tools."""
    first: list[str] = []
    short: deque[str] = deque()
    whole: deque[Entry] = deque()
    total = shortened = dropped = 0
    async for event in events(branch, after):
        for kind, said in () if event.seq in without else entries(event.data):
            if redact and kind.startswith("Tool"):
                continue
            text = redact(said) if redact else said
            if kind == "User" and not (first or short or whole):
                first.append(_line(kind, clip(text, size // 2)))
                size -= len(first[0])
                continue
            whole.append(entry := (kind, clip(text, size // 2)))
            total += len(_line(*entry))
            while total > size and whole:
                if shortened > size // 3:
                    gone = len(short.popleft())
                    total, shortened, dropped = total - gone, shortened - gone, dropped + 1
                    continue
                old = whole.popleft()
                short.append(line := _line(old[0], clip(old[1], SHORT[old[0]])))
                total, shortened = total - len(_line(*old)) + len(line), shortened + len(line)
    gap = [f"[{dropped:,} older entries are left out.]\n\n"] if dropped else []
    return "".join([*first, *gap, *short, *(_line(*entry) for entry in whole)]).strip()


def _line(kind: str, text: str) -> str:
    return f"**{kind}:** {text}\n\n"
