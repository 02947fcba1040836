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
from treadle.core import modes
from treadle.core.content import result_text
from treadle.core.parking import Pending
from treadle.core.text import encodable, fair_share, name_from, one_line
from treadle.handoff.transcript import clip, entries, events, plan, transcript
from treadle.store.branch import Branch
from treadle.store.thread import MAX_NAME

SIZE = 120_000  # characters, which leaves most of any coding model's window free
ANSWERS = 3
FILES = 200
SHORTEST = 100  # of a request
LATER_MODE = "Mode by then"
_FACT = re.compile(
    rf"^(?:[-*+] ?)?\**(Thread|Runner|Instance|Mode|Device|Worktree|{LATER_MODE})\** ?:\** ?`?([^`]*)", re.I
)


@dataclass(frozen=True)
class Header:
    """What a handoff text says of itself. People edit it, so any of it may be missing."""

    name: str = ""
    thread: str = ""
    runner: str = ""
    instance: str = ""
    mode: str = ""
    device: str = ""
    worktree: str = ""  # its branch


def header_of(text: str) -> Header:
    """The first of each fact counts, wherever an edit has moved it. The mode is narrowed by any that was added."""
    name, facts, in_header = "", dict[str, str](), True
    for line in (" ".join(line[:1000].split()) for line in text.split("\n")):
        in_header &= line.lower() not in ("## requests", "## before this thread")
        if in_header and not name and line.startswith("# "):
            name = name_from(line[2:], MAX_NAME - 1)
        elif found := _FACT.match(line):
            fact, value = found[1].lower(), one_line(found[2])[:200]
            mode = modes.known(value.partition(" ")[0]) or value
            if fact == LATER_MODE.lower():
                facts["mode"] = modes.narrower(mode, facts.get("mode", ""))
            elif in_header:
                facts.setdefault(fact, mode if fact == "mode" else value)
    return Header(name, **facts)


def digest(text: str) -> str:
    """Whatever an editor or git has done to its line ends and blank lines."""
    lines = filter(None, map(str.rstrip, encodable(text).replace("\0", "\ufffd").splitlines()))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Subject:
    name: str
    node: str | None
    folder: Path | None
    cli: ev.Cli
    questions: Sequence[Pending]
    redact: Callable[[str], str]


async def summarise(branch: Branch, subject: Subject) -> str:
    requests: list[str] = []
    answers: deque[str] = deque(maxlen=ANSWERS)  # the last words of each turn
    files: dict[str, None] = {}
    before, steps, problem, continues, answered = "", "", "", False, False
    async for event in events(branch):
        match data := event.data:
            case ev.ContinuedFromHandoff() if data.thread is not None:
                continues = True
            case ev.UserMessage() if continues:
                before, continues = clip(data.text, SIZE * 2), False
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
                requests.append(clip(text, SIZE * 2))
            elif kind == "Assistant":
                if answered:
                    answers.pop()
                answers.append(clip(text, SIZE))
                answered = True
    redact, standing = subject.redact, await git.standing(subject.folder) if subject.folder else None
    changed = [f"- {path}" for path in list(files)[-FILES:]]
    if standing and standing.uncommitted:
        changed += ["", "Not committed:", "", *(f"    {line}" for line in standing.uncommitted[:FILES])]
    last = {
        "Plan": clip(redact(steps), SIZE // 20),
        "Latest answers": "\n\n---\n\n".join(clip(redact(answer), SIZE // 15) for answer in answers),
        "Files changed": clip(redact("\n".join(changed).strip("\n")), SIZE // 10),
        "Git": redact(f"- Branch: {standing.branch}\n- Commit: {standing.commit[:300]}") if standing else "",
        "Open questions": clip(redact(_open_questions(subject.questions, problem)), SIZE // 20),
    }
    room = SIZE - sum(map(len, last.values()))
    wanted = sum(map(len, requests))
    first = {"Before this thread": clip(redact(before), max(room - wanted, room // 2))} if before else {}
    first["Requests"] = _requests(list(map(redact, requests)), room - sum(map(len, first.values())))
    sections = "".join(f"\n## {title}\n\n{text or 'None.'}\n" for title, text in (first | last).items())
    return _top(branch, subject) + sections


async def extend(text: str, seq: int, branch: Branch, subject: Subject) -> str:
    """A person's version, with what has been said since `seq`."""
    mode = subject.cli.mode
    later = [
        f"- {LATER_MODE}: {mode}" if mode and mode != header_of(text).mode else "",
        await transcript(branch, SIZE // 2, after=seq, redact=subject.redact),
        subject.redact(_open_questions(subject.questions)),
    ]
    return f"{text.rstrip()}\n\n## Since then\n\n{added}\n" if (added := "\n\n".join(filter(None, later))) else text


def _open_questions(questions: Sequence[Pending], problem: str = "") -> str:
    reasons = {"approval": "Not yet approved, and not run", "effect": "Whether this took effect is unknown"}
    lines = [q.question or f"{reasons[q.kind]}: {q.tool} {result_text(q.arguments)}" for q in questions]
    return "\n".join(f"- {line}" for line in [*lines, problem] if line)


def _top(branch: Branch, subject: Subject) -> str:
    cli = subject.cli
    facts = {
        "Thread": branch.row.thread,
        "Node": subject.node and subject.redact(subject.node),
        "Runner": branch.row.agent,
        "Instance": cli.instance,
        "Mode": cli.mode,
        "Worktree": cli.worktree and git.branch_of(cli.worktree),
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
        most = max(fair_share([len(text) for _, text in middle], room - overhead * len(middle)), SHORTEST)
        numbered = sorted((ends | {number: clip(text, most) for number, text in middle}).items())
    gap = f"{len(requests) - len(numbered):,} older requests are left out.\n\n" * (len(numbered) < len(requests))
    return gap + "\n\n".join(f"### {number}\n\n{text}" for number, text in numbered)
