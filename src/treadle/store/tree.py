"""What crosses from one thread of a tree to another: cancels go down, and news of answers goes up.

Each thread has its own log, so these take several commits. They are ordered so that the next run can
finish whatever a crash leaves half done.
"""

import asyncio
import time

from msgspec.structs import replace

from treadle.core import actions
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.parking import Pending
from treadle.store.branch import Branch
from treadle.store.writes import Append

CANCEL_SECONDS = 5.0  # that a run is given to end itself


async def members_of(lead: Branch) -> list[Branch]:
    """Those that owe it a report, and whose threads have begun."""
    return list(filter(None, await asyncio.gather(*map(lead.relative, lead.state.members))))


async def pending(branch: Branch) -> list[Pending]:
    found = branch.state.pending()
    for member in await members_of(branch):
        found += [replace(item, member=item.member or member.row.thread) for item in await pending(member)]
    return found


async def cancel(
    branch: Branch, by: str, deadline: float | None = None, *, new: bool = True, queued: bool = False
) -> None:
    """End a turn, with those of its members. A run that is alive ends itself, so that it can log its streamed text.

    From the first commit on the branch starts no member, and it stays `cancelling` until all have ended.
    """
    deadline = deadline or time.monotonic() + CANCEL_SECONDS
    if new:  # else only finish one that is under way
        await branch.write(lambda change: actions.cancel(change, by, queued=queued or bool(branch.row.leads)))
    if branch.state.cancelling:
        await cancel_members(branch, by, deadline)
    while branch.state.cancelling and branch.held and time.monotonic() < deadline:
        await branch.wait(0.1)
    while branch.state.cancelling:
        await cancel_members(branch, by, deadline)  # it may be a later turn's cancel by now
        actions.end_cancelled(change := branch.change())
        if not await branch.commit(Append(branch.row, change)):
            await branch.refresh()


async def cancel_members(lead: Branch, by: str, deadline: float | None = None) -> None:
    if lead.state.members:
        await asyncio.gather(*(cancel(member, by, deadline) for member in await members_of(lead)))


async def tell_leads(member: Branch) -> None:
    """Someone has acted on a member, so its leads may no longer be waiting."""
    while member.row.name == "main" and (leads := member.row.leads):
        if (lead := await member.relative(leads[0].thread, leads[0].branch)) is None:
            return
        await _tell(lead, member)
        member = lead


async def check_members(lead: Branch) -> None:
    """Learn of answers whose news a crash kept from coming up."""
    for id in [member.id for member in lead.state.members.values() if not member.runnable]:
        if member := await lead.relative(id):
            await check_members(member)
            await _tell(lead, member, always=False)


async def unlogged_seconds(lead: Branch) -> float:
    """How long the members of a run that crashed had worked since it last logged its time."""
    return round(await _last_seen(lead) - lead.row.clock, 4) if lead.state.live else 0.0


async def _last_seen(branch: Branch) -> float:
    return max([branch.row.clock, *[await _last_seen(member) for member in await members_of(branch)]])


async def _tell(lead: Branch, member: Branch, always: bool = True) -> None:
    news = news_of(member)

    def decide(change: Change) -> None:
        if news.member in change.state.members and (always or news.runnable):
            change.add(news)

    await lead.write(decide)


def news_of(member: Branch) -> ev.MemberChanged:
    state = member.state  # one that has ended is runnable too: it has a report to fetch
    return ev.MemberChanged(member.row.thread, state.seq, state.runnable or not state.waiting, state.waiting)
