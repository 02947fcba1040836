"""What each page shows, apart from a thread's."""

import asyncio
import contextlib
import os
from dataclasses import dataclass, field, replace
from typing import Any

from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import ARCHIVED, CLOSED, DRAFT, RUNNING, SUSPENDED, ThreadState
from treadle.dispatch import builtin
from treadle.host import continuing, projects
from treadle.host.board import Card, board
from treadle.host.offers import offers
from treadle.server.console import labels
from treadle.server.console.excerpts import with_excerpts
from treadle.server.console.questions import Question, questions
from treadle.server.console.rows import Lists
from treadle.store import listing, queries
from treadle.store.listing import ThreadInfo
from treadle.store.records import grants

ROWS = 50
INBOX = 30
CARDS = 1000


@dataclass
class Page:
    template: str
    title: str
    facts: dict[str, Any] = field(default_factory=dict)
    node: str | None = None  # on which New task begins one
    thread: ThreadInfo | None = None


async def overview(lists: Lists) -> Page:
    waiting = await lists.waiting()
    ids = {state: await lists.ids(state=state) for state in (RUNNING, SUSPENDED, CLOSED, ARCHIVED)}
    if not any(ids.values()):
        return Page("welcome.html", "Overview", setup(lists))
    counts = {state: len(found) for state, found in ids.items()}
    asking = set(waiting)
    ids[RUNNING] = [id for id in ids[RUNNING] if id not in asking]
    counts[RUNNING] = counts[RUNNING] if counts[RUNNING] > labels.MOST_COUNTED else len(ids[RUNNING])
    first = await lists.read(listing.several(waiting[:INBOX]))
    asked = await asyncio.gather(*(_asked(lists, info) for info in first))
    inbox = [(lists.row(info), *each) for info, each in zip(first, asked, strict=True)]
    running, suspended = [await lists.read(listing.several(ids[state][:ROWS])) for state in (RUNNING, SUSPENDED)]
    running.sort(key=lambda info: info.created_at, reverse=True)  # so that rows stay where they are while they work
    sections = {RUNNING: list(map(lists.row, running)), SUSPENDED: list(map(lists.row, suspended))}
    return Page("overview.html", "Overview", {"counts": counts, "inbox": inbox, "sections": sections})


async def _asked(lists: Lists, info: ThreadInfo) -> tuple[list[Question], str | None]:
    """Its questions; or for one that only reports, what its terminal asks."""
    found, prompt = [], None
    with contextlib.suppress(NotFoundError):  # it has just been deleted
        for name, _, waiting, _ in await lists.read(queries.branch_states(info.id)):
            if waiting:
                branch = await lists.session.host.logs.open(info.id, name)
                found += await questions(branch, on_node=info.node_id is not None)
                prompt = branch.state.step if info.reported else None
    return found, prompt


async def quaero(lists: Lists) -> Page:
    def flat(card: Card, depth: int) -> list[tuple[Card, int]]:
        """The browser counts its age, so that the row is the same from one second to the next."""
        below = [each for member in card.members for each in flat(member, depth + 1)]
        return [(replace(card, age_seconds=0, members=[]), depth), *below]

    found = await board(lists.session.host.logs, lists.me, CARDS)
    cards = [each for card in sorted(found, key=lambda card: card.started_at) for each in flat(card, 0)]
    return Page("quaero.html", "Quaero", {"cards": cards, "more": found.next is not None})


async def threads(lists: Lists, query: str, state: ThreadState | None, cursor: str | None) -> Page:
    found = await lists.page(ROWS, cursor, text=query, state=state, among=(DRAFT, RUNNING, SUSPENDED, CLOSED))
    rows = await with_excerpts(lists, found, query)
    facts = {"rows": rows, "next": found.next, "query": query, "state": state}
    return Page("threads.html", "Threads", facts)


async def every_node(lists: Lists) -> Page:
    return Page("nodes.html", "Nodes")


async def node(lists: Lists, id: str, archived: bool, cursor: str | None, older: str | None) -> Page:
    page = await _node_page(lists, id, "node.html")
    found = await lists.page(ROWS, cursor, node=page.node, among=(RUNNING, SUSPENDED, CLOSED))
    page.facts |= {"rows": list(map(lists.row, found)), "next": found.next, "archived": None, "problem": None}
    if archived:
        old = await lists.page(ROWS, older, node=page.node, state=ARCHIVED)
        page.facts |= {"archived": list(map(lists.row, old)), "older": old.next}
    try:
        page.facts["handoffs"] = await continuing.handoffs(lists.session, id, ROWS, None)
    except TreadleError as error:  # its threads can be shown all the same
        page.facts |= {"handoffs": [], "problem": error.message}
    return page


async def node_settings(lists: Lists, id: str) -> Page:
    page = await _node_page(lists, (await lists.session.own_node(id)).id, "node_settings.html")
    page.facts["grants"] = [grant for grant in await lists.read(grants.every(lists.me)) if grant.node_id == page.node]
    return page


async def _node_page(lists: Lists, id: str, template: str) -> Page:
    found = await lists.session.node(id)
    return Page(template, found.name, {"node": projects.as_seen(lists.session, found)}, found.id)


async def runners(lists: Lists) -> Page:
    return Page("runners.html", "Runners", setup(lists))


def setup(lists: Lists) -> dict[str, Any]:
    found, known = offers(lists.session), lists.session.host.runners
    return {
        "offers": [offer for offer in found if offer.name != builtin.DEMO],
        "demo": builtin.DEMO if any(offer.name == builtin.DEMO for offer in found) else None,
        # Only `treadle serve` brings the built-in agents.
        "needs_key": builtin.DEMO in known and builtin.ASSISTANT not in known and lists.session.who.device,
        "folder": os.getcwd() if lists.session.who.device else "",
    }
