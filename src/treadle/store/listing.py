"""Lists of threads. Each is read from an index, in order, so a page costs the same among any number."""

import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from treadle.core.errors import TreadleError
from treadle.core.events import OWNER
from treadle.core.lifecycle import DRAFT, RUNNING, ThreadState
from treadle.core.text import encodable, one_line
from treadle.core.usage import Budget
from treadle.store import leases, queries, search
from treadle.store.records import workers
from treadle.store.sql import LEASE_LEFT, THREAD_ID, Lease, Row, Sql, is_postgres

T = TypeVar("T")

MAX_PAGE = 10_000
MAX_QUERY = 10_000  # characters
FEW = 2000
_END = 2**63 - 1, ""
_READY_FOR_NONE_OF = """t.id IN (
    SELECT thread FROM branches WHERE duty = 'ready' AND taker != '' AND NOT taker IN (SELECT value FROM json_each(?))
)"""
_COLUMNS = f"""
    t.id, t.name, t.agent, t.state, t.waiting, t.budget, t.lead, t.account, t.node, t.task, t.device, t.reported,
    CASE WHEN t.reported = 1 THEN
        t.state = 'running' OR EXISTS (SELECT 1 FROM clients WHERE thread = t.id AND +attached = 1)
    END,
    CASE WHEN t.state = 'running' THEN (
        SELECT string_agg({LEASE_LEFT} || ' ' || holder, '\n') FROM branches b WHERE thread = t.id
    ) END,
    CASE WHEN t.state = 'running' THEN
        EXISTS (SELECT 1 FROM branches WHERE thread = t.id AND state = 'running' AND duty IS DISTINCT FROM 'idle')
    END,
    t.created, t.started, t.updated, t.problem,
    (SELECT string_agg(taker, '\n') FROM branches WHERE thread = t.id AND duty || '' = 'ready' AND taker != '')
"""
_BRANCHES = "SELECT id, thread FROM branches WHERE thread IN (SELECT value FROM json_each(?)) ORDER BY id DESC"
# FTS5 gives its rows in order. PostgreSQL's planner starts from the index or from the newest branch, as the words suit.
_FROM_INDEX = """
    SELECT DISTINCT b.id, t.id
    FROM search s CROSS JOIN branches b ON b.id = s.rowid >> 32 CROSS JOIN threads t ON t.id = b.thread
    WHERE s.search MATCH ?1 AND s.rowid < ?2 << 32 {} ORDER BY s.rowid DESC LIMIT ?
"""
_PLANNED = """
    SELECT b.id, t.id FROM branches b JOIN threads t ON t.id = b.thread
    WHERE EXISTS (SELECT 1 FROM search WHERE search MATCH ?1 AND rowid >> 32 = b.id) AND b.id < ?2 {}
    ORDER BY b.id DESC LIMIT ?
"""
_VISIBLE = """
    AND (t.account = ?3 OR ?3 IS NULL OR (t.state != 'draft' AND t.node IN (SELECT value FROM json_each(?4))))
    AND NOT EXISTS (
        SELECT 1 FROM branches later WHERE later.thread = t.id AND later.id > b.id AND EXISTS (
            SELECT 1 FROM search WHERE search MATCH ?1 AND rowid >= later.id << 32 AND rowid < (later.id + 1) << 32
        )
    )
"""


class ThreadInfo(Struct, frozen=True):
    """A thread as a list shows it."""

    id: str
    name: str
    agent: str
    state: ThreadState
    waiting: bool  # on a person
    budget: Budget | None  # its own, if a run has given it one
    lead: str | None  # the thread whose member it is
    account: str
    node_id: str | None
    task: str  # how its latest request began
    device: str  # of its latest run, or on which its coding CLI was chosen
    reported: bool  # an agent elsewhere does the work
    attached: bool  # that agent is still there
    orphaned: bool  # a run's process has died, and nothing has carried it on
    working: bool  # a turn is in flight or queued; a coding CLI is running between its turns too
    stranded: bool  # it is ready to go on, and no server or worker that is up has its agent
    created_at: datetime
    started_at: datetime | None  # of its latest run
    updated_at: datetime  # when a list last had something new to show of it
    problem: str | None  # the error's code, or budget_exhausted, if its latest run or turn fell short


class Page(list[T]):
    """A list, with the cursor of the next page if there is one."""

    next: str | None = None


class Filter(Struct, frozen=True, kw_only=True):
    account: str | None = None  # only what this one may see
    node: str | None = None
    state: str | None = None
    agent: str | None = None
    waiting: bool | None = None
    stranded: bool = False
    text: str | None = None
    among: tuple[ThreadState, ...] = tuple(ThreadState)  # if `state` names none; not for a search
    loose: bool = False  # only those on no node; not for a search
    own: bool = False  # without those that are shared with the account


def _infos(rest: str, *values: object) -> Sql[list[ThreadInfo]]:
    select = f"SELECT {_COLUMNS} FROM threads t WHERE {rest}", values
    rows = yield select
    served = (yield from workers.served()) if any(row[-1] for row in rows) else set()
    found = [_info(row, served) for row in rows]
    if any(info.orphaned for info in found):  # or a run of this process has ended since its row was read
        still = {row[0] for row in (yield select) if _info(row, served).orphaned}
        return [replace(info, orphaned=info.orphaned and info.id in still) for info in found]
    return found


def one(id: str) -> Sql[ThreadInfo | None]:
    return next(iter((yield from _infos("id = ?", one_line(id)))), None)


def several(ids: Sequence[str]) -> Sql[list[ThreadInfo]]:
    found = {info.id: info for info in (yield from _infos("id IN (SELECT value FROM json_each(?))", json.dumps(ids)))}
    return [found[id] for id in ids if id in found]


def members(lead: str, limit: int) -> Sql[list[ThreadInfo]]:
    """The latest, oldest first."""
    return (yield from _infos("lead = ? ORDER BY created DESC LIMIT ?", lead, limit))[::-1]


def running_members(root: str) -> Sql[list[ThreadInfo]]:
    return _infos("root = ? AND state = 'running' ORDER BY created", root)


def accounts() -> Sql[list[str]]:
    """Those that have threads."""
    found = [""]
    while rows := (
        yield "SELECT account FROM threads WHERE lead IS NULL AND account > ? ORDER BY 1 LIMIT 1", (found[-1],)
    ):
        found.append(rows[0][0])
    return found[1:]


def shared_with(account: str) -> Sql[list[str]]:
    return [node for (node,) in (yield "SELECT node FROM shares WHERE account = ?", (account,))]


def page(wanted: Filter, limit: int, cursor: str | None) -> Sql[Page[ThreadInfo]]:
    """Threads other than members: the latest to change first, or in a search the latest to begin."""
    if wanted.state is not None and wanted.state not in tuple(ThreadState):
        raise TreadleError("bad_input", f"state is one of {', '.join(ThreadState)}, not {wanted.state!r}")
    if not (isinstance(limit, int) and 1 <= limit <= MAX_PAGE):
        raise TreadleError("bad_input", f"limit is from 1 to {MAX_PAGE}, not {limit!r}")
    for name, value in {"agent": wanted.agent, "search": wanted.text, "cursor": cursor}.items():
        if not isinstance(value, str | None):
            raise TreadleError("bad_input", f"{name} is text, not {value!r:.200}")
    if len(wanted.text or "") > MAX_QUERY:
        raise TreadleError("bad_input", f"a search has at most {MAX_QUERY:,} characters")
    before = _END
    if cursor is not None:
        if not (found := re.fullmatch(rf"(\d{{1,18}})/({THREAD_ID.pattern})", cursor, re.ASCII)):
            raise TreadleError("bad_input", f"cursor is the `next` of a page, not {cursor[:100]!r}")
        before = int(found[1]), found[2]
    filters, shared = yield from _scope(wanted)
    find = _search if wanted.text and wanted.text.strip() else _latest
    places = yield from find(wanted, filters, shared, before, limit + 1)
    result = Page((yield from several([id for _, id in places[:limit]])))
    result.next = "{}/{}".format(*places[limit - 1]) if len(places) > limit else None
    return result


def ids(wanted: Filter, limit: int) -> Sql[list[str]]:
    """The latest to change first. It is far cheaper than a page, so it serves to count."""
    return [id for _, id in (yield from _latest(wanted, *(yield from _scope(wanted)), _END, limit))]


def _scope(wanted: Filter) -> Sql[tuple[dict[str, object], list[str]]]:
    """Conditions on the thread `t`, each with its value; and the nodes that are shared with the account."""
    given = {"node": wanted.node, "state": wanted.state, "agent": wanted.agent, "waiting": wanted.waiting}
    filters: dict[str, object]
    filters = {f"t.{name} = ?": one_line(v) if isinstance(v, str) else v for name, v in given.items() if v is not None}
    if wanted.stranded:
        filters[_READY_FOR_NONE_OF] = json.dumps(sorted((yield from workers.served())))
    return filters, [] if wanted.account is None or wanted.own else (yield from shared_with(wanted.account))


def _latest(
    wanted: Filter, filters: dict[str, object], shared: Sequence[str], before: tuple[int, str], limit: int
) -> Sql[list[Row]]:
    """Each account or node has a stretch of an index for each state, and the page is the latest of them all."""
    if wanted.node is not None:
        sources = [("node", one_line(wanted.node))]
        if wanted.account is not None and wanted.node not in shared:
            filters = {**filters, "account || '' = ?": wanted.account}  # so that its index is not chosen
    else:
        owners = (yield from accounts()) if wanted.account is None else [wanted.account]
        sources = [*(("account", owner) for owner in owners), *(("node", node) for node in shared)]
    states = [wanted.state] if wanted.state else [RUNNING] if wanted.waiting else wanted.among
    rest = "".join(f" AND {condition}" for condition in filters) + " AND node IS NULL" * wanted.loose
    places: list[Row] = []
    for column, value in sources:
        select = f"SELECT updated, id FROM threads t WHERE {column} = ? AND state = ? AND lead IS NULL{rest}"
        stretch = f"SELECT * FROM ({select} AND (updated, id) < (?, ?) ORDER BY updated DESC, id DESC LIMIT ?) AS s"
        if seen := [state for state in states if not (state == DRAFT and column == "node" and value in shared)]:
            # In one statement, so that a thread which is changing its state is found once.
            given = [each for state in seen for each in (value, str(state), *filters.values(), *before, limit)]
            places += yield " UNION ALL ".join([stretch] * len(seen)), tuple(given)
    return sorted(places, reverse=True)[:limit]


def _search(
    wanted: Filter, filters: dict[str, object], shared: Sequence[str], before: tuple[int, str], limit: int
) -> Sql[list[Row]]:
    """A thread is found at the last of its branches that matches, so on one page only."""
    few: list[Row] | None = None
    planned = yield from is_postgres()
    # Where most matches may be in threads that are not meant, SQLite needs help that PostgreSQL's planner does not.
    if not planned and (filters or wanted.account not in (None, OWNER)):
        threads = yield from _latest(wanted, filters, shared, _END, FEW + 1)
        if len(threads) <= FEW:
            few = yield _BRANCHES, (json.dumps([id for _, id in threads]),)
    rest, text = "".join(f" AND {condition}" for condition in filters), encodable(wanted.text or "")

    def find(expression: str, before: int, limit: int) -> Sql[list[Row]]:
        if few is not None and '"*' not in expression:  # each lookup of a prefix would read all that it matches
            return (yield from search.among(few, expression, before, limit))
        given = expression, min(before, 2**31 - 1), wanted.account, json.dumps(shared)
        select = (_PLANNED if planned else _FROM_INDEX).format(_VISIBLE + rest)
        return (yield select, (*given, *filters.values(), limit))

    # Whole words, if those find anything. If not, the last may be unfinished.
    found = yield from find(whole := (yield from search.expression(text)), before[0], limit)
    if found or (before != _END and (yield from find(whole, _END[0], 1))):
        return found
    wider = yield from search.expression(text, unfinished=True)
    return [] if wider == whole else (yield from find(wider, before[0], limit))


def _info(row: Row, served: set[str]) -> ThreadInfo:
    id, name, agent, state, waiting, budget, lead, account, node, task, device, *rest = row
    reported, attached, held, working, created, started, updated, problem, takers = rest
    lines = [line.split(" ", 1) for line in (held or "").splitlines()]
    return ThreadInfo(
        id=id,
        name=name,
        agent=agent,
        state=ThreadState(state),
        waiting=bool(waiting),
        budget=queries.budget_of(budget),
        lead=lead,
        account=account,
        node_id=node,
        task=task,
        device=device,
        reported=bool(reported),
        attached=bool(attached),
        orphaned=not all(leases.alive(Lease(holder, float(left))) for left, holder in lines),
        working=bool(working),
        stranded=bool(takers) and not served.issuperset(takers.split("\n")),
        created_at=_time(created),
        started_at=_time(started) if started else None,
        updated_at=_time(updated),
        problem=problem,
    )


def _time(micros: int) -> datetime:
    return datetime.fromtimestamp(micros / 1e6, UTC)
