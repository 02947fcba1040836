"""The panel beside a chat: spend, members, branches and grants."""

from dataclasses import dataclass
from typing import Any

from treadle.core.lifecycle import SUSPENDED
from treadle.core.usage import Budget, Limit
from treadle.host.offers import title_of
from treadle.server.console import labels
from treadle.server.console.chart import chart
from treadle.server.console.rows import Lists, name_of
from treadle.store import listing, queries
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.records import grants

MEMBERS = 100


@dataclass(frozen=True)
class Member:
    id: str
    agent: str
    name: str
    status: labels.Status
    head: int
    members: list["Member"]


async def details(lists: Lists, info: ThreadInfo, view: Branch, *, live: bool) -> dict[str, Any]:
    """The chart takes a reading of every log, so it is left to the stream, and the page does not wait for it."""
    budget, spend = await lists.read(queries.budget(view.row.id)) or Budget(), await lists.read(queries.totals(info.id))
    payments = await lists.session.host.spending.of(info.id) if live else []
    meters: list[tuple[Limit, float | None, float | None]] = [
        (limit, spend.known_cost if limit == "cost_usd" else getattr(spend, limit), getattr(budget, limit))
        for limit in labels.LIMITS
    ]
    branches = [
        (name, "waiting" if waiting else labels.tone(state, working=working))
        for name, state, waiting, working in await lists.read(queries.branch_states(info.id))
    ]
    granted = await lists.read(grants.every(lists.me)) if view.state.cli is not None else []
    return {
        "budget": budget,
        "used_up": budget.reached(spend, info.id, own=True) is not None,
        "meters": meters,
        "spent": bool(spend.tokens or spend.cost_usd),
        "chart": chart(info.created_at, payments, spend, budget),
        "branches": branches,
        "members": await _members(lists, info.id, room := [MEMBERS]),
        "more_members": not room[0],
        "grants": [grant for grant in granted if grant.thread_id == info.id],
    }


def _member_status(info: ThreadInfo, me: str) -> labels.Status:
    """One that has reported is suspended, since its lead may give it another task."""
    return (
        labels.Status("rested", "Reported") if info.state is SUSPENDED and not info.problem else labels.status(info, me)
    )


async def _members(lists: Lists, lead: str, room: list[int]) -> list[Member]:
    found = await lists.read(listing.members(lead, room[0]))
    room[0] -= len(found)
    heads = {thread: head for _, thread, _, head in await lists.read(queries.heads_of([info.id for info in found]))}
    return [
        Member(
            id=info.id,
            agent=title_of(info.agent),
            name=name_of(info),
            status=_member_status(info, lists.me),
            head=heads.get(info.id, 0),
            members=await _members(lists, info.id, room) if room[0] else [],
        )
        for info in found
    ]
