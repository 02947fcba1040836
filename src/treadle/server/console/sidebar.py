"""The Work sidebar, by node or by state."""

from dataclasses import dataclass
from typing import Any

from treadle.core.lifecycle import DRAFT, RUNNING, SUSPENDED
from treadle.server.console import labels
from treadle.server.console.rows import Lists, Row
from treadle.store import listing
from treadle.store.listing import ThreadInfo
from treadle.store.records.nodes import Node

ARRANGEMENTS = ("node", "state")
SHOWN = 12  # threads of one group
LOOKED_AT = 200  # of the threads that wait


@dataclass(frozen=True)
class Group:
    key: str
    title: str
    rows: list[Row]
    more: str | None  # the page that has the rest
    node: Node | None = None


async def groups(lists: Lists, arrangement: str, waiting: list[str], current: ThreadInfo | None) -> list[Group]:
    def group(key: str, title: str, infos: list[ThreadInfo], rest: str, node: Node | None = None) -> Group:
        """The most urgent are kept, and then put in an order that does not change while they work."""
        kept = infos[:SHOWN] + [info for info in infos[SHOWN:] if current and info.id == current.id]
        kept.sort(key=lambda info: info.created_at, reverse=True)
        return Group(key, title, list(map(lists.row, kept)), rest if len(infos) > len(kept) else None, node)

    async def latest(limit: int = SHOWN + 1, **wanted: Any) -> list[ThreadInfo]:
        return list(await lists.page(limit, **wanted))

    asking = await lists.read(listing.several(waiting[:LOOKED_AT]))
    here = [current] if current and current.lead is None and current.state in (DRAFT, RUNNING, SUSPENDED) else []
    if arrangement == "state":
        found, seen = [group("waiting", labels.WAITING, asking, "./")], set(waiting)
        for state in (DRAFT, RUNNING, SUSPENDED):
            infos = await latest(SHOWN + 1 + len(waiting) * (state is RUNNING), state=state) + here
            infos = [info for info in _once(infos) if info.state is state and info.id not in seen]
            found.append(group(state, labels.IN_ROWS[state], infos, f"threads?state={state}"))
        return [each for each in found if each.rows]

    async def on(node: str | None) -> list[ThreadInfo]:
        where: dict[str, Any] = {"node": node} if node else {"loose": True, "own": True}
        infos = await latest(state=RUNNING, **where) + await latest(among=(DRAFT, SUSPENDED), **where)
        return [info for info in _once(asking + infos + here) if info.node_id == node]

    found = [group(node.id, node.name, await on(node.id), f"nodes/{node.id}", node) for node in lists.open_nodes]
    return found + [each for each in [group("none", "No node", await on(None), "threads")] if each.rows]


def _once(infos: list[ThreadInfo]) -> list[ThreadInfo]:
    return list({info.id: info for info in infos}.values())
