"""What a branch's log says that its rows should hold."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby

import msgspec

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.errors import TreadleError
from treadle.core.state import State
from treadle.core.usage import Spend
from treadle.store import projection, queries, search
from treadle.store.database import Session
from treadle.store.sql import BranchRow, Row, run

PAGE = 64


class DamagedError(Exception):
    """The log itself is at fault, so nothing can be made from it."""


@dataclass
class Replay:
    row: BranchRow
    state: State = field(default_factory=State)
    spend: Spend = field(default_factory=Spend)  # its own
    first: ev.Event | None = None
    at: datetime | None = None  # of its latest event
    columns: dict[str, object] = field(default_factory=dict)  # of its thread, as its own events last set them
    set_at: dict[str, datetime] = field(default_factory=dict)  # each of those
    requests: dict[str, tuple[int, int | None]] = field(default_factory=dict)
    texts: list[Row] = field(default_factory=list)
    handed_off: bool = False


def replay(read: Session, row: BranchRow) -> Replay:
    """The events of one commit have one time, so it goes commit by commit."""
    found, name = Replay(row), ""
    open_requests: list[str] = []
    for (at, own), events in groupby(_events(read, row), lambda event: (event.at, event.seq > row.shared)):
        change = Change(found.state, at)
        for event in events:
            try:
                change.add(event.data)
            except (TreadleError, KeyError, AssertionError):
                raise DamagedError(f"event {event.seq} does not follow from those before it") from None
        columns = projection.columns_of(change, name)
        found.state, found.at, name = change.state, at, str(columns.get("name", name))
        found.first = found.first or change.events[0]
        if not own:
            continue
        found.columns |= columns
        found.set_at |= dict.fromkeys(columns, at)
        found.spend += change.spend
        found.texts += search.rows(row.id, change.events)
        for event in change.events:
            if type(data := event.data) is ev.RunStarted:
                if data.request_id is not None and data.request_id not in found.requests:
                    found.requests[data.request_id] = event.seq, None
                    open_requests.append(data.request_id)
            elif type(data) is ev.RunEnded and data.final:
                found.requests |= {id: (found.requests[id][0], event.seq) for id in open_requests}
                found.handed_off |= data.to_thread is not None
                open_requests.clear()
    return found


def _events(read: Session, row: BranchRow) -> Iterator[ev.Event]:
    [(last,)] = read(run([("SELECT max(seq) FROM events WHERE branch = ?", (row.id,))]))
    for after in range(0, last := max(last or 1, row.head), PAGE):
        count, bodies = read(queries.events(row, after, end := min(after + PAGE, last), sys.maxsize))
        try:
            page = [event for event in ev.decode(count, bodies) if event]
        except msgspec.DecodeError:
            raise DamagedError(f"an event from {after + 1} to {end} is unreadable") from None
        if missing := set(range(after + 1, end + 1)) - {event.seq for event in page}:
            raise DamagedError(f"event {min(missing)} is missing")
        yield from page
