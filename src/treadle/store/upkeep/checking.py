"""Comparing the projected rows with the logs, at one moment, and mending those that differ, while others write."""

import contextlib
import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from treadle.core import events as ev
from treadle.core.calls import Phase
from treadle.core.lifecycle import ARCHIVED, CLOSED, liveliest
from treadle.core.usage import Spend
from treadle.store import projection, queries, search, writes
from treadle.store.branch import LARGE
from treadle.store.database import Session
from treadle.store.logs import Logs
from treadle.store.sql import Ancestor, BranchRow, Row, Sql, Statement, is_postgres, run
from treadle.store.upkeep.replaying import DamagedError, Replay, replay

_BRANCH = ("head", "state", "waiting", "cancelling", "agent", "duty", "taker", "holder", *Spend.__struct_fields__)
_UNSET = {"name": "", "agent": "", "task": "", "device": "", "reported": 0}  # before any event has set them
_UNSET_OR_NULL = _UNSET | dict.fromkeys(("budget", "agent_budget", "problem", "started"))
_THREAD = (*_UNSET_OR_NULL, "state", "waiting", "lead", "root", "account", "node")


@dataclass
class Finding:
    thread: str
    problem: str
    remedy: Callable[[], Sql[Any]] | None = field(default=None, repr=False)
    rows: list[BranchRow] = field(default_factory=list, repr=False)  # as they were when it was found
    guard: tuple[Statement, list[Row]] | None = field(default=None, repr=False)  # likewise
    mended: bool = False


def check(logs: Logs, progress: Callable[[int, int], None]) -> tuple[int, list[Finding]]:
    """The number of threads, and what is wrong with them."""
    with logs.database.session(write=False) as read:
        checker, findings = Checker(read), list(_check_file(read))
        threads = [id for (id,) in read(run([("SELECT thread FROM branches UNION SELECT id FROM threads", ())]))]
        for done, id in enumerate(threads, 1):
            findings += checker.thread(id)
            progress(done, len(threads))
        return len(threads), [*findings, *checker.spend()]


async def mend(logs: Logs, findings: list[Finding]) -> None:
    """A thread that has been written to since is left alone."""
    by_thread: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.remedy is not None:
            by_thread[finding.thread].append(finding)
    for found in by_thread.values():
        mended = await logs.database.write_slow(_mend, found, locks=[found[0].rows[0].origin])
        for finding in found:
            finding.mended = mended


def _mend(findings: list[Finding]) -> Sql[bool]:
    rows = findings[0].rows
    if sorted((yield from queries.heads_of([rows[0].thread]))) != [(r.id, r.thread, r.name, r.head) for r in rows]:
        return False
    for query, found in [finding.guard for finding in findings if finding.guard]:
        if (yield query) != found:
            return False
    for finding in findings:
        assert finding.remedy is not None
        yield from finding.remedy()
    return True


def _check_file(read: Session) -> Iterator[Finding]:
    if not read(is_postgres()):
        yield from (Finding("", said) for (said,) in read(run([("PRAGMA integrity_check(10)", ())])) if said != "ok")


class Checker:
    def __init__(self, read: Session) -> None:
        self._read = read
        self._spend: dict[int, Spend] = defaultdict(Spend)  # as logged, with that of descendants
        self._stored: list[tuple[BranchRow, Spend, list[BranchRow]]] = []
        self._open_ended: set[str] = set()  # origins with spend whose log may be gone or damaged

    def _row(self, table: str, columns: tuple[str, ...], id: object) -> dict[str, Any]:
        rows = self._read(run([(f"SELECT {', '.join(columns)} FROM {table} WHERE id = ?", (id,))]))
        return dict(zip(columns, rows[0], strict=True)) if rows else {}

    def thread(self, id: str) -> list[Finding]:
        rows = self._read(queries.bare_branches(id))
        if not rows:
            return [Finding(id, "it has no branch")]
        try:
            replays = [replay(self._read, row) for row in rows]
        except DamagedError as error:
            self._open_ended.add(rows[0].origin)
            return [Finding(id, f"its log is damaged: {error}")]
        found = [*self._listing(replays), *(each for one in replays for each in self._branch(one, replays))]
        return [Finding(id, problem, remedy, rows) for problem, remedy in found]

    def _listing(self, replays: list[Replay]) -> Iterator[tuple[str, Callable[[], Sql[Any]]]]:
        main, stored = replays[0], self._row("threads", _THREAD, replays[0].row.thread)
        id, leads, first = main.row.thread, main.row.leads, main.first
        assert first is not None
        wanted: dict[str, Any] = dict(_UNSET_OR_NULL)
        for _, number, name in sorted((at, n, name) for n, r in enumerate(replays) for name, at in r.set_at.items()):
            wanted[name] = replays[number].columns[name]
        for each in replays:  # the clocks of two machines cannot say which of two branches was written last
            wanted |= {name: value for name, value in each.columns.items() if stored.get(name, ...) == value}
        wanted["state"] = liveliest([each.state.status for each in replays]).value
        wanted["waiting"] = any(each.state.waiting for each in replays)
        wanted["lead"], wanted["root"] = (leads[0].thread, leads[-1].thread) if leads else (None, None)
        wanted |= self._place(main.row.ancestors[0]) if main.row.ancestors else _place_in(first)
        if not stored:
            last = projection.micros(max(each.at or first.at for each in replays))
            closed = last if wanted["state"] in (CLOSED, ARCHIVED) else None
            times = {"created": projection.micros(first.at), "updated": last, "closed": closed}
            wanted = {"id": id, "account": ev.OWNER, **times, **wanted}
            insert = f"INSERT INTO threads ({', '.join(wanted)}) VALUES ({', '.join('?' * len(wanted))})"
            yield "it is in no list", _doing((insert, tuple(wanted.values())))
        else:
            yield from _differences("threads", id, "its", stored, wanted)
        if not leads:
            yield from self._indexed(
                [*search.name_row(main.row.id, wanted["name"]), *(t for r in replays for t in r.texts)]
            )

    def _place(self, origin: Ancestor) -> dict[str, object]:
        """Nothing, if that thread has been deleted."""
        count, body = self._read(queries.events(BranchRow(origin.thread, id=origin.id), 0, 1, LARGE))
        with contextlib.suppress(msgspec.DecodeError):
            for event in filter(None, ev.decode(count, body)):
                return _place_in(event)
        return {}

    def _indexed(self, texts: list[tuple[Any, ...]]) -> Iterator[tuple[str, Callable[[], Sql[Any]]]]:
        if lacking := self._read(search.lacking(texts)):
            yield f"a search would miss {len(lacking)} of its texts", lambda: search.add(lacking)

    def _branch(self, one: Replay, replays: list[Replay]) -> Iterator[tuple[str, Callable[[], Sql[Any]]]]:
        row, state, stored = one.row, one.state, self._row("branches", _BRANCH, one.row.id)
        self._stored.append(
            (row, Spend(*[stored[name] for name in Spend.__struct_fields__]), [each.row for each in replays])
        )
        self._spend[row.id] += one.spend
        for ancestor in row.ancestors:
            self._spend[ancestor.id] += replace(one.spend, seconds=0) if row.leads else one.spend
        if one.handed_off:
            self._open_ended.add(row.origin)
        agent, duty = str(one.columns.get("agent", stored["agent"])), projection.duty_of(state)
        devices = [str(each.columns.get("device", "")) for each in (one, *replays)]
        device = row.device if row.device and len(replays) > 1 else next(filter(None, devices), "")
        wanted = {"head": state.seq, "state": state.status.value, "waiting": state.waiting, "duty": duty}
        wanted |= {"cancelling": state.cancelling, "agent": agent, "holder": stored["holder"] if state.live else None}
        taker = "" if row.leads else projection.taker(agent, device, cli=bool(state.cli))
        wanted |= {"taker": taker} if duty == "ready" else {}
        yield from _differences("branches", row.id, f"on {row.name}, its", stored, wanted)

        select = "SELECT id, ended FROM requests WHERE branch = ?", (row.id,)
        ends: dict[str, int | None] = dict(self._read(run([select]))) if one.requests else {}
        for id, (started, ended) in one.requests.items():
            if ends.get(id, ...) != ended:
                end = "UPDATE requests SET ended = ? WHERE branch = ? AND id = ?", (ended, row.id, id)
                yield (
                    f"request {id!r} is not noted as it was logged",
                    _doing(projection.request(row.key, id, started), end),
                )
        for call in state.calls.values() if row.leads else ():
            if call.phase is Phase.WAITING and not self._read(queries.owner_of_call(row.root, call.id)):
                note = writes.NOTE_CALL, (row.root, call.id, row.thread)
                yield f"its lead cannot find call {call.id}", _doing(note)
        if stored["duty"] == duty == "ready" and taker and not self._read(_is_queued(row.id)):
            again = [("UPDATE branches SET duty = ? WHERE id = ?", (value, row.id)) for value in (None, duty)]
            yield f"{row.name} is ready, and not in the queue", _doing(*again)

    def spend(self) -> Iterator[Finding]:
        for row, stored, rows in self._stored:
            for (name, wanted), found in zip(asdict(self._spend[row.id]).items(), asdict(stored).values(), strict=True):
                if math.isclose(found, wanted, abs_tol=1e-6) or (found > wanted and row.origin in self._open_ended):
                    continue
                update = f"UPDATE branches SET {name} = ? WHERE id = ?", (wanted, row.id)
                unchanged: tuple[Statement, list[Row]] = (
                    (f"SELECT {name} FROM branches WHERE id = ?", (row.id,)),
                    [(found,)],
                )
                problem = f"on {row.name}, its {name} is {found:g}, and the logs say {wanted:g}"
                yield Finding(row.thread, problem, _doing(update), rows, unchanged)


def _place_in(first: ev.Event) -> dict[str, object]:
    return {"account": first.data.account, "node": first.data.node} if type(first.data) is ev.ThreadCreated else {}


def _differences(
    table: str, id: object, whose: str, stored: dict[str, Any], wanted: dict[str, Any]
) -> Iterator[tuple[str, Callable[[], Sql[Any]]]]:
    for name, value in wanted.items():
        if stored[name] not in (value, value.replace("\0", "\ufffd") if isinstance(value, str) else value):
            shown = [json.dumps(int(each) if isinstance(each, bool) else each)[:80] for each in (stored[name], value)]
            update = f"UPDATE {table} SET {name} = ? WHERE id = ?", (value, id)
            yield f"{whose} {name} is {shown[0]}, and the log says {shown[1]}", _doing(update)


def _doing(*statements: Statement) -> Callable[[], Sql[Any]]:
    return lambda: run(statements)


def _is_queued(branch: int) -> Sql[bool]:
    select = "SELECT 1 FROM pgqueuer WHERE dedupe_key = ? AND status IN ('queued', 'picked')"
    return not (yield from is_postgres()) or bool((yield select, (str(branch),)))
