"""Threads as rows of a list."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from treadle.core.lifecycle import Action
from treadle.host import acting, projects
from treadle.host.offers import title_of
from treadle.host.session import Session
from treadle.server.console import labels
from treadle.store import listing
from treadle.store.listing import Page, ThreadInfo
from treadle.store.records import nodes
from treadle.store.records.nodes import Node

MAX_NODES = 1000


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    name: str
    status: labels.Status
    runner: str
    node: str | None
    at: datetime
    moves: list[Action]


class Lists:
    """What one account sees, for one drawing of a page."""

    def __init__(self, session: Session, found: list[Node], shelved: set[str]) -> None:
        self.session, self.me, self.read = session, session.who.account, session.host.logs.read
        self.nodes = {n.id: projects.as_seen(session, n) for n in sorted(found, key=lambda n: n.name.casefold())}
        self.shelved = shelved

    @classmethod
    async def of(cls, session: Session) -> "Lists":
        read, me = session.host.logs.read, session.who.account
        return cls(session, await read(nodes.visible(me, "", MAX_NODES)), await read(nodes.shelved(me)))

    @cached_property
    def open_nodes(self) -> list[Node]:
        return [node for node in self.nodes.values() if node.id not in self.shelved]

    async def page(self, limit: int, cursor: str | None = None, **wanted: Any) -> Page[ThreadInfo]:
        return await self.read(listing.page(listing.Filter(account=self.me, **wanted), limit, cursor))

    async def ids(self, **wanted: Any) -> list[str]:
        return await self.read(listing.ids(listing.Filter(account=self.me, **wanted), labels.MOST_COUNTED + 1))

    async def waiting(self) -> list[str]:
        """On me, the longest first."""
        return (await self.ids(waiting=True, own=True))[::-1]

    def row(self, info: ThreadInfo) -> Row:
        node = self.nodes.get(info.node_id or "")
        facts = labels.status(info, self.me), title_of(info.agent), node.name if node else None, info.updated_at
        return Row(info.id, name_of(info), *facts, acting.moves(self.session, info))


def name_of(info: ThreadInfo) -> str:
    return info.name or "Untitled"
