"""The handoff text: what the next agent needs to know of a thread, in Markdown."""

import hashlib
import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from treadle import git, settings
from treadle.core import events as ev
from treadle.core.content import result_text
from treadle.core.parking import Pending
from treadle.core.text import name_from, one_line
from treadle.handoff.transcript import clip, entries, events, plan
from treadle.store.branch import Branch

SIZE = 120_000  # characters, which leaves most of any coding model's window free
ANSWERS = 3
FILES = 200
SHORTEST = 100  # of a request
_FACT = re.compile(r"^[-*+] +\**(Thread|Runner|Instance|Mode|Device)\**:\** *`?(.*?)`? *$", re.M | re.I)


@dataclass(frozen=True)
class Header:
    """What a handoff text says of itself. People edit it, so any of it may be missing."""

    name: str = ""
    thread: str = ""
    runner: str = ""
    instance: str = ""
    mode: str = ""
    device: str = ""


def header_of(text: str) -> Header:
    top = text[:10_000].partition("\n## ")[0]
    title = re.search(r"^ {0,3}# +(.*\S)", top, re.M)
    facts = {name.lower(): one_line(value)[:200] for name, value in reversed(_FACT.findall(top))}
    return Header(name_from(title[1], 500 - 1) if title else "", **facts)


def digest(text: str) -> str:
    """Whatever an editor or git has done to its line ends and blank lines."""
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True)
class Subject:
    name: str
    node: str | None
    folder: Path | None
    questions: Sequence[Pending]
    redact: Callable[[str], str]


async def summarise(branch: Branch, subject: Subject, size: int = SIZE) -> str:
    requests: list[str] = []
    answers: deque[str] = deque(maxlen=ANSWERS)  # the last words of each turn
    files: dict[str, None] = {}
    before, steps, problem, continues, answered = "", "", "", False, False
    async for event in events(branch):
        match data := event.data:
            case ev.ContinuedFromHandoff() if data.thread is not None:
                continues = True
            case ev.UserMessage() if continues:
                before, continues = clip(data.text, size * 2), False
                continue
            case ev.PlanChanged():
                steps = plan(data)
            case ev.FileChanged():
                files[one_line(data.path)] = files.pop(one_line(data.path), None)
            case ev.TurnStarted() | ev.RunStarted() | ev.TaskReported():
                problem, answered = "", False
            case ev.RunEnded(error=ev.RunError() as error):
                problem = f"The last turn broke off ({error.code}), so its request may not be done."
            case ev.CancelRequested():
                problem = "The last turn was stopped, so its request may not be done."
        for kind, text in entries(data):
            if kind == "User" or (isinstance(data, ev.TaskReported) and not requests):
                requests.append(clip(text, size * 2))
            elif kind == "Assistant":
                if answered:
                    answers.pop()
                answers.append(clip(text, size))
                answered = True
    redact, standing = subject.redact, await git.standing(subject.folder) if subject.folder else None
    changed = [*(f"- {path}" for path in list(files)[-FILES:])]
    if standing and standing.uncommitted:
        changed += ["", "Not committed:", "", *(f"    {line}" for line in standing.uncommitted[:FILES])]
    last = {
        "Plan": clip(redact(steps), size // 20),
        "Latest answers": "\n\n---\n\n".join(clip(redact(answer), size // 15) for answer in answers),
        "Files changed": clip(redact("\n".join(changed).strip("\n")), size // 10),
        "Git": redact(f"- Branch: {standing.branch}\n- Commit: {standing.commit[:300]}") if standing else "",
        "Open questions": clip(redact(open_questions(subject.questions, problem)), size // 20),
    }
    room = size - sum(map(len, last.values()))
    wanted = sum(map(len, requests))
    first = {"Before this thread": clip(redact(before), max(room - wanted, room // 2))} if before else {}
    first["Requests"] = _requests(list(map(redact, requests)), room - sum(map(len, first.values())))
    sections = "".join(f"\n## {title}\n\n{text or 'None.'}\n" for title, text in (first | last).items())
    return _top(branch, subject) + sections


def open_questions(questions: Sequence[Pending], problem: str = "") -> str:
    reasons = {"approval": "Not yet approved, and not run", "effect": "Whether this took effect is unknown"}
    lines = [q.question or f"{reasons[q.kind]}: {q.tool} {result_text(q.arguments)}" for q in questions]
    return "\n".join(f"- {line}" for line in [*lines, problem] if line)


def _top(branch: Branch, subject: Subject) -> str:
    cli = branch.state.cli or ev.Cli()
    facts = {
        "Thread": branch.row.thread,
        "Node": subject.node and subject.redact(subject.node),
        "Runner": branch.row.agent,
        "Instance": cli.instance,
        "Mode": cli.mode,
        "Device": settings.device(),
        "Written": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
    }
    listed = "".join(f"- {name}: {one_line(value)}\n" for name, value in facts.items() if value)
    return f"# {subject.redact(subject.name) or branch.row.thread}\n\n{listed}"


def _requests(requests: list[str], room: int) -> str:
    """The first and the last keep most. The others are cut to one length, and the oldest go if that is too short."""
    numbered = list(enumerate(requests, 1))
    overhead = 60  # a heading, and the notice of a cut
    if sum(len(text) + 10 for text in requests) > room:
        ends = {number: clip(text, room // 4) for number, text in (numbered[0], numbered[-1])}
        room -= sum(map(len, ends.values()))
        middle = numbered[1:-1][-max(room // (SHORTEST + overhead), 1) :]
        left, most = room - overhead * len(middle), room
        for count, length in enumerate(sorted(len(text) for _, text in middle)):
            if length > (share := left // (len(middle) - count)):
                most = max(share, SHORTEST)
                break
            left -= length
        numbered = sorted((ends | {number: clip(text, most) for number, text in middle}).items())
    gap = f"{len(requests) - len(numbered):,} older requests are left out.\n\n" * (len(numbered) < len(requests))
    return gap + "\n\n".join(f"### {number}\n\n{text}" for number, text in numbered)
