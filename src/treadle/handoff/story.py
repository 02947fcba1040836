"""What an agent is told when a thread goes on without its conversation."""

import contextlib
from collections.abc import Container

from treadle.core import events as ev
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.history import CHARS_PER_TOKEN
from treadle.handoff import files, summary
from treadle.handoff.transcript import transcript
from treadle.store.branch import Branch

USUAL_WINDOW = 200_000  # tokens
CONTINUING = """\
You are taking over work that was begun in another conversation. Below is its handoff. Check it against the files \
as they are now, and do not repeat what has been done. Then carry on with whatever is unfinished; if nothing is, say \
in a few lines where the work stands.

"""
_RESUMING = """\
This conversation began earlier, and you no longer have it. Below is its record. It is background: do not repeat \
what it shows as done. The message to answer comes after it.

<earlier_conversation>
{}
</earlier_conversation>"""


def room(window: int | None) -> int:
    """In characters. The other half is for the work."""
    return (window or USUAL_WINDOW) * CHARS_PER_TOKEN // 2


async def last_written(branch: Branch) -> tuple[int, ev.HandoffWritten] | None:
    """A fork has none of its own, since the file follows the main branch."""
    found = await branch.latest(lambda data: type(data) in (ev.HandoffWritten, ev.Forked), branch.state.seq)
    return (found.seq, found.data) if found and isinstance(found.data, ev.HandoffWritten) else None


async def edited(branch: Branch, mirror: str, ours: str) -> tuple[str, int] | None:
    """The file, if a person has changed or written it, and the seq up to which it tells. `ours` is not logged yet."""
    try:
        text = files.read(mirror, files.path_for(branch.row.thread))
    except NotFoundError:
        return None
    seq, written = await last_written(branch) or (0, None)
    return None if summary.digest(text) in (summary.digest(ours), written and written.digest) else (text, seq)


async def retell(
    branch: Branch, mirror: str | None, size: int, without: Container[int], reason: str
) -> tuple[str, ev.ContinuedFromHandoff] | None:
    """The handoff file with all that was logged after it, or else the transcript. None if there is nothing to tell."""
    if not await branch.latest(lambda data: type(data) in (ev.TurnStarted, ev.TaskReported), branch.state.seq):
        return None
    if mirror is not None and (written := await last_written(branch)):
        with contextlib.suppress(TreadleError):
            text = files.read(mirror, path := written[1].path)
            later = await transcript(branch, max(size - len(text), size // 4), after=written[0], without=without)
            text += f"\n## Since then\n\n{later}" if later else ""
            return _RESUMING.format(text), ev.ContinuedFromHandoff("file", path, reason=reason)
    if text := await transcript(branch, size, without=without):
        return _RESUMING.format(text), ev.ContinuedFromHandoff("transcript", reason=reason)
    return None
