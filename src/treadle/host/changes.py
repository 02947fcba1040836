"""What a thread has changed."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from treadle import git
from treadle.core import events as ev
from treadle.core.content import arguments_of
from treadle.core.lifecycle import DRAFT
from treadle.core.text import encodable
from treadle.handoff.transcript import events
from treadle.runners.calls import diff
from treadle.runners.place import on_other_device, place_of
from treadle.store.branch import Branch
from treadle.store.thread import Thread


@dataclass(frozen=True)
class Changes:
    branch: str | None  # of its worktree
    base: str | None
    files: list[str]
    diff: str
    truncated: bool


async def changes(thread: Thread, *, from_git: bool = True, as_patch: bool = False) -> Changes:
    """A folder that others work in too tells nothing of one thread, so there its log is asked.

    A patch has binary files too, and bytes that are not UTF-8 as surrogates.
    """
    branch = await thread.view()
    place = await place_of(thread.store.logs, branch)
    if as_patch and place.worktree and branch.is_elsewhere:
        raise on_other_device(branch.row, "take the patch")
    if from_git and place.worktree and not branch.is_elsewhere and branch.state.status is not DRAFT:
        base, text, names = await git.diff(place.repository(), place.worktree, binary=as_patch)
        cut = len(text.encode(errors="replace")) >= git.MAX_OUTPUT
        shown = text if as_patch else encodable(text)
        return Changes(git.branch_of(place.worktree), base, list(map(encodable, names)), shown, cut)
    files: dict[str, None] = {}
    pieces, size = [], 0
    async for edit in edits(branch):
        files[edit.path] = None
        if (size := size + len(edit.diff)) <= git.MAX_OUTPUT:
            pieces.append(f"--- {edit.path}\n+++ {edit.path}\n{edit.diff}\n")
    return Changes(None, None, list(files), "".join(pieces), size > git.MAX_OUTPUT)


async def edits(branch: Branch) -> AsyncIterator[ev.FileChanged]:
    """Those in its log, and then those of its members."""
    calls: dict[str, tuple[str, str]] = {}
    members: dict[str, None] = {}
    async for event in events(branch):
        match data := event.data:
            case ev.FileChanged():
                yield data
            case ev.ModelReplied():
                calls = {call.id: (call.name, call.arguments) for call in data.calls}
            case ev.Answered(arguments=str(edited)):
                calls[data.call_id] = calls[data.call_id][0], edited
            case ev.ToolFinished() if data.call_id in calls and (edit := edit_made(*calls[data.call_id], data)):
                yield edit
            case ev.MemberStarted():
                members[data.member] = None
    for id in members:
        if member := await branch.relative(id):
            async for edit in edits(member):
                yield edit


def edit_made(tool: str, arguments: str, result: ev.ToolFinished) -> ev.FileChanged | None:
    """By the built-in assistant, whose calls say all that there is to know. A file that it writes counts as new."""
    if tool in ("edit_file", "write_file") and not result.error:
        match arguments_of(arguments):
            case {"path": str(path), "old": str(old), "new": str(new)} if result.content == f"Edited {path}.":
                return ev.FileChanged(result.call_id, path, diff(old, new))
            case {"path": str(path), "content": str(new)} if result.content == f"Wrote {path}.":
                return ev.FileChanged(result.call_id, path, diff("", new))
    return None
