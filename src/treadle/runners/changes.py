"""What a thread has changed."""

from dataclasses import dataclass

from treadle import git
from treadle.core import events as ev
from treadle.core.lifecycle import DRAFT
from treadle.core.text import encodable
from treadle.handoff.transcript import events
from treadle.runners.place import place_of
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
    if from_git and place.worktree and branch.state.status is not DRAFT:
        base, diff, names = await git.diff(place.repository(), place.worktree, binary=as_patch)
        cut = len(diff.encode(errors="replace")) >= git.MAX_OUTPUT
        shown = diff if as_patch else encodable(diff)
        return Changes(git.branch_of(place.worktree), base, list(map(encodable, names)), shown, cut)
    files: dict[str, None] = {}
    pieces, size = [], 0
    async for event in events(branch):
        if isinstance(data := event.data, ev.FileChanged):
            files[data.path] = None
            if (size := size + len(data.diff)) <= git.MAX_OUTPUT:
                pieces.append(f"--- {data.path}\n+++ {data.path}\n{data.diff}\n")
    return Changes(None, None, list(files), "".join(pieces), size > git.MAX_OUTPUT)
