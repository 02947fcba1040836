"""Quaero: who is working now, whatever drives them."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from treadle import settings
from treadle.core import events as ev
from treadle.core.calls import Phase
from treadle.core.errors import NotFoundError
from treadle.core.lifecycle import RUNNING
from treadle.core.reports import closes_gap
from treadle.core.state import State
from treadle.core.text import name_from
from treadle.store import duties, listing, queries
from treadle.store.branch import Branch
from treadle.store.listing import Page, ThreadInfo
from treadle.store.logs import Logs
from treadle.store.records import nodes

STEP_LENGTH = 1000
AT_ONCE = 50  # on PostgreSQL they share round trips; on SQLite, more would hold up every stream


@dataclass(frozen=True, slots=True)
class Card:
    thread_id: str
    branch: str
    name: str
    account: str
    agent: str
    node_id: str | None
    node: str | None
    device: str
    task: str | None
    latest_step: str | None
    progress: float | None
    started_at: datetime
    last_step_at: datetime
    age_seconds: float
    cost_usd: float | None
    telemetry_gap_open: bool
    working: bool
    waiting: bool
    stop_requested: bool
    orphaned: bool
    members: list["Card"]


async def board(logs: Logs, account: str | None, limit: int = 200, cursor: str | None = None) -> Page[Card]:
    """For one account, or with None for all."""
    found = await logs.read(listing.page(listing.Filter(account=account, state=RUNNING), limit, cursor))
    reader, cards = _Reader(logs), Page[Card]()
    for start in range(0, len(found), AT_ONCE):
        cards += filter(None, await asyncio.gather(*map(reader.tree, found[start : start + AT_ONCE])))
    cards.next = found.next
    return cards


class _Reader:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._now = datetime.now(UTC)
        self._gap = settings.gap_seconds()
        self._nodes: dict[str | None, str | None] = {None: None}

    async def tree(self, root: ThreadInfo) -> Card | None:
        """Its card, with those of its members that are at work."""
        by_lead: dict[str | None, list[ThreadInfo]] = {}
        for member in [] if root.reported else await self._logs.read(listing.running_members(root.id)):
            by_lead.setdefault(member.lead, []).append(member)
        return await self.card(root, by_lead)

    async def card(self, info: ThreadInfo, tree: dict[str | None, list[ThreadInfo]]) -> Card | None:
        """None if it has stopped running since the list was read."""
        name = "main" if info.reported else await self._logs.read(duties.running_branch(info.id))
        try:
            branch = await self._logs.open(info.id, name or "main")
            step, progress, at = await (_reported_step if info.reported else _driven_step)(branch)
        except NotFoundError:
            return None
        if (state := branch.state).status is not RUNNING:
            return None
        members = list(filter(None, await asyncio.gather(*(self.card(each, tree) for each in tree.get(info.id, ())))))
        at = max([at, *(member.last_step_at for member in members)])
        spend = None if info.reported else await self._logs.read(queries.totals(info.id))
        started = info.started_at or info.created_at
        expected = state.live and (state.cli is None or (state.unfinished and not state.waiting))  # to show progress
        return Card(
            thread_id=info.id,
            branch=branch.row.name,
            name=info.name,
            account=info.account,
            agent=info.agent,
            node_id=info.node_id,
            node=await self._node(info.node_id),
            device=info.device,
            task=info.task or (None if info.reported else info.name),
            latest_step=step,
            progress=progress,
            started_at=started,
            last_step_at=at,
            age_seconds=round(max((self._now - started).total_seconds(), 0), 3),
            cost_usd=spend.known_cost if spend else None,
            telemetry_gap_open=expected and (self._now - at).total_seconds() >= self._gap,
            working=info.working,
            waiting=state.waiting,
            stop_requested=state.stopped or state.cancelling,
            orphaned=info.orphaned,
            members=members,
        )

    async def _node(self, id: str | None) -> str | None:
        if id is not None and id not in self._nodes:
            node = await self._logs.read(nodes.get(id))
            self._nodes[id] = node.name if node else None
        return self._nodes[id]


async def _reported_step(branch: Branch) -> tuple[str | None, float | None, datetime]:
    event = await branch.latest(closes_gap, branch.state.seq) or await branch.event(1)
    if isinstance(event.data, ev.StepReported):
        return event.data.summary[:STEP_LENGTH], event.data.progress, event.at
    return None, None, event.at


async def _driven_step(branch: Branch) -> tuple[str | None, float | None, datetime]:
    return doing(branch.state), None, (await branch.event(branch.state.seq)).at


def doing(state: State) -> str | None:
    """Names only: agents read the board too, and may not read a transcript."""
    if state.cli is not None and not state.unfinished:
        return "Idle"
    if state.step and not state.waiting:  # which it reported for the board
        return state.step[:STEP_LENGTH]
    for phase, verb in ((Phase.RUNNING, "Calling"), (Phase.WAITING, "Waiting on a person for")):
        if tools := dict.fromkeys(call.tool for call in state.calls.values() if call.phase is phase):
            return name_from(f"{verb} {', '.join(tools)}", 200)
    if state.cli is not None:
        return "Working" if state.cli.turn else "Starting"
    if state.asking:
        return "Summarising" if state.summarising else "Asking the model"
    return "Waiting for its members" if state.members else None
