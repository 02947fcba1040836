"""The rows that lists, search and the host read in place of the log. They are written in the log's transaction."""

from datetime import datetime

import msgspec

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.lifecycle import CLOSED, DRAFT, liveliest
from treadle.core.state import State
from treadle.core.text import name_from
from treadle.store import search
from treadle.store.sql import NO_LEASE, NOW, BranchRow, Key, Lease, Sql, Statement

TASK_LENGTH = 1000
NOTICE = (
    "INSERT INTO changes (thread, branch, seq, account, node, state, waiting, ready, alarm)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
# A row for each way in which the thread's other branches stand, or one with nulls.
_STANDING = """
    SELECT DISTINCT o.state, o.waiting, t.name, t.state, t.account, t.node, t.lead, t.device, b.agent
    FROM branches b CROSS JOIN threads t ON t.id = b.thread LEFT JOIN branches o ON o.thread = t.id AND o.id != b.id
    WHERE b.id = ?
"""
_END_REQUESTS = "UPDATE requests SET ended = ? WHERE branch = ? AND ended IS NULL AND started <= ?"
_MAIN = "SELECT id FROM branches WHERE thread = ? AND name = 'main'"
_SET_BRANCH = (
    "UPDATE branches SET state = ?1, waiting = ?2, cancelling = ?3, duty = ?4, agent = ?5, taker = ?6,"
    f" holder = CASE WHEN ?7 THEN holder ELSE ?8 END, expires = CASE WHEN ?7 THEN expires ELSE {NOW} + ?9 END"
    " WHERE id = ?10"
)


def project(id: int, branch: BranchRow, change: Change, lease: Lease | None) -> Sql[None]:
    state, holding, thread = change.state, lease or NO_LEASE, branch.thread
    rows = yield _STANDING, (id,)
    name, before, account, node, lead, device, agent = rows[0][2:]
    status = liveliest([state.status, *(row[0] for row in rows)])
    waiting = state.waiting or any(row[1] for row in rows)
    columns = columns_of(change, name) | {"state": status.value, "waiting": waiting, "updated": micros(change.at)}
    duty, agent, device = duty_of(state), str(columns.get("agent", agent)), str(columns.get("device", device))
    own = state.status.value, state.waiting, state.cancelling, duty, agent
    keeps_lease, takes = state.live and not lease, "" if lead else taker(agent, device, cli=bool(state.cli))
    yield _SET_BRANCH, (*own, takes, keeps_lease, holding.holder, holding.seconds, id)
    for event in change.events:
        if type(data := event.data) is ev.RunStarted and data.request_id is not None:
            yield request(branch.key, data.request_id, event.seq)
        elif type(data) is ev.RunEnded and data.final:
            last = state.heard if state.ready else event.seq  # a message that has come since is for the next run
            yield _END_REQUESTS, (event.seq, id, last)
    if status is CLOSED and before != CLOSED:
        columns["closed"] = micros(change.at)
    yield f"UPDATE threads SET {' = ?, '.join(columns)} = ? WHERE id = ?", (*columns.values(), thread)
    yield (
        NOTICE,
        (thread, branch.name, state.seq, account, node, status.value, waiting, duty == "ready", _alarm(change)),
    )
    if lead is None:
        found = search.rows(id, change.events)
        if (renamed := str(columns.get("name", name))) != name:
            main = id if branch.name == "main" else (yield _MAIN, (thread,))[0][0]
            yield from search.remove(search.name_row(main, name))
            found[:0] = search.name_row(main, renamed)
        yield from search.add(found)


def taker(agent: str, device: str, *, cli: bool) -> str:
    """Who can take a branch up. A coding CLI stays on its device, with its conversation and its folder."""
    return f"{agent}\t{device}" if device and (cli or agent == ev.ASSISTANT) else agent


def request(branch: Key, id: str, seq: int) -> Statement:
    select = "SELECT id, ?, ?, NULL FROM branches WHERE thread = ? AND name = ?"
    return f"INSERT INTO requests {select} ON CONFLICT DO NOTHING", (id, seq, *branch)


def duty_of(state: State) -> str | None:
    if state.live:
        return "reported" if state.report else "held" if state.unfinished else "idle"
    return "cancelling" if state.cancelling else "ready" if state.ready else None


def columns_of(change: Change, name: str) -> dict[str, object]:
    """What a change sets in its thread's row."""
    columns: dict[str, object] = {}
    first = ""
    for event in change.events:
        match data := event.data:
            case ev.ThreadCreated() | ev.ThreadRenamed():
                columns["name"] = name = data.name
            case ev.UserMessage() if any(type(each.data) is ev.ContinuedFromHandoff for each in change.events):
                columns["task"] = name  # the message is the handoff, which begins the same for all
            case ev.UserMessage():
                columns["task"] = line = name_from(data.text, TASK_LENGTH // 5)
                first = first or (line if change.before.status is DRAFT else "")
            case ev.HandedOver():
                columns["agent"] = data.agent
            case ev.RunnerChosen():
                columns |= {"agent": data.agent, "device": data.device}
            case ev.TakenOver():
                columns |= {"agent": data.agent, "reported": False}
            case ev.RunStarted():
                columns |= {"agent": data.agent, "device": data.device, "started": micros(change.at)}
                columns |= {"agent_budget": data.budget and as_json(data.budget), "problem": None}
            case ev.TurnStarted() | ev.CancelRequested():
                columns["problem"] = None
            case ev.RunEnded(status="budget_exhausted"):
                columns["problem"] = data.status
            case ev.RunEnded(status="failed", resume=None) | ev.TurnEnded(status="failed", again=False) if data.error:
                columns["problem"] = data.error.code
            case ev.EndReported(outcome="failed"):
                columns["problem"] = data.outcome
            case ev.BudgetSet():
                columns["budget"] = as_json(data.budget)
            case ev.ReportingBegan():
                columns |= {"agent": data.agent, "device": data.device, "reported": True}
            case ev.TaskReported():
                columns["task"] = first = data.task[:TASK_LENGTH] or name_from(data.prompt, TASK_LENGTH // 5)
                if not data.late:
                    columns |= {"started": micros(change.at), "problem": None}
    if first and not name:
        columns["name"] = name_from(first)
    return columns


def _alarm(change: Change) -> str | None:
    """Why a person should look at it, if that has just come about."""
    if change.state.waiting and not change.before.waiting:
        return "waiting"
    last = change.events[-1].data
    if type(last) is ev.RunEnded and last.error is not None and last.resume != "paused":
        return "failed"
    return "failed" if type(last) is ev.EndReported and last.outcome == "failed" else None


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def micros(at: datetime) -> int:
    return round(at.timestamp() * 1e6)
