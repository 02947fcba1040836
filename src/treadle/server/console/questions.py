"""What a thread waits on, with all that a person needs to answer it."""

import hashlib
from dataclasses import dataclass

import msgspec

from treadle.core import events as ev
from treadle.core.parking import Pending
from treadle.store import tree
from treadle.store.branch import Branch


@dataclass(frozen=True)
class Question:
    key: str  # another for other arguments, so that what is shown is what is answered
    thread: str
    branch: str
    pending: Pending
    asker: str | None  # the agent of the member that waits
    editable: bool
    on_node: bool
    cause: str  # of an unknown effect


async def questions(branch: Branch, *, on_node: bool) -> list[Question]:
    found = []
    for pending in await tree.pending(branch):
        if (owner := await branch.relative(pending.member) if pending.member else branch) is None:
            continue
        place = branch.row.key
        attempts = call.attempts if (call := owner.state.calls.get(pending.id)) else 0  # a retry can fail the same way
        key = hashlib.sha256(msgspec.json.encode([place, pending, attempts])).hexdigest()[:16]
        cause = await _cause(owner, pending.id) if pending.kind == "effect" else ""
        asker = owner.row.agent if pending.member else None
        found.append(Question(key, *place, pending, asker, owner.state.cli is None, on_node, cause))
    return found


async def _cause(branch: Branch, call: str) -> str:
    def tells(data: ev.EventData) -> bool:
        about = isinstance(data, ev.ToolInterrupted | ev.ToolStarted) and data.call_id == call
        return about or isinstance(data, ev.Forked | ev.ModelReplied)

    match (event := await branch.latest(tells, branch.state.seq)) and event.data:
        case ev.ToolInterrupted(reason=reason):
            return f"It had started, and gave no result: {reason.removesuffix('.')}."
        case ev.Forked():
            return "It had started when this branch was forked, so its result went to the other branch."
    return "It had started when its process ended, so its result was never recorded."
